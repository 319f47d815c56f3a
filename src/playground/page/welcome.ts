/** The empty chat: commands that run at one tap. */
import type { Starter } from "../shared/protocol.ts";
import { runLine } from "./composer.ts";
import { act, currentView } from "./connection.ts";
import { choiceButton } from "./dialogs.ts";
import { byId, present } from "./dom.ts";
import { slashCommands } from "./typed-command.ts";

const list = byId("starters", HTMLElement);
let latest = 0;

async function starterButton({ path, suggested: option, preset }: Starter): Promise<HTMLElement | undefined> {
  const offer = (options: string, about: string): HTMLElement =>
    choiceButton(`/${path}`, about, () => runLine(`/${path} ${options}`));
  if (option) {
    const [first] = (await act({ kind: "suggest", path, option, typed: "", values: {} })).choices ?? [];
    if (first) return offer(`${option}:"${first.value}"`, first.name);
  }
  return preset && offer(preset.options, preset.about);
}

/** They appear all at once, so that none moves from under a finger. */
export async function drawStarters(): Promise<void> {
  const request = ++latest;
  const { starters, online } = currentView();
  list.replaceChildren();
  if (!online || byId("messages", HTMLElement).hasChildNodes()) return;
  const offered = starters.filter(({ path }) => slashCommands().some((command) => command.path === path));
  const buttons = await Promise.all(offered.map(starterButton));
  if (request === latest) list.replaceChildren(...present(buttons));
}
