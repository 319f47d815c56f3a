/** `/games largest`: what fills a person's allowance, and deleting it. */

import { unknownControl } from "../discord/command.ts";
import { bold, dotted, lines, present, say, small, spaced, type Text } from "../engine/text.ts";
import { controlId, type Screen } from "../render/screen.ts";
import type { Watchable } from "../sessions/access.ts";
import { USER_ALLOWANCE } from "../store/allowances.ts";
import type { Call, Press } from "../table/services.ts";
import { nameOf, originOf, stageNameOf } from "./listing.ts";

/** The ids of all the listed games must fit in the custom id of the button that deletes them all. */
const LISTED = 7;
const LARGEST = controlId("games", "largest");

function sizeOf(bytes: number): Text {
  return bytes >= 2 ** 20
    ? say("mebibytes", { count: Math.round((10 * bytes) / 2 ** 20) / 10 })
    : say("kibibytes", { count: Math.ceil(bytes / 1024) });
}

async function find({ services: { store } }: Call, id: string): Promise<Watchable | undefined> {
  return (await store.games.find(id)) ?? (await store.solves.find(id));
}

function describe(one: Watchable): Text {
  return dotted(spaced(nameOf(one), stageNameOf(one)), originOf(one));
}

export async function largestScreen(call: Call, note?: Text): Promise<Screen> {
  const { bytes, largest } = await call.services.store.people.holdings(call.user, LISTED);
  const listed = present(
    await Promise.all(
      largest.map(async ({ id, bytes: size }) => {
        const one = size > 0 && (await find(call, id));
        return one && { value: id, label: describe(one), description: dotted(sizeOf(size), say("game-id", { id })) };
      }),
    ),
  );
  const all = { id: controlId(LARGEST, "ask", ...listed.map(({ value }) => value)), label: say("largest-delete-all") };
  return {
    lines: [
      say("largest-heading", { used: sizeOf(bytes), most: sizeOf(USER_ALLOWANCE) }),
      note,
      ...listed.map(({ label, description }) => lines(bold(label), small(description))),
    ],
    controls: [
      listed.length > 0 && { id: controlId(LARGEST, "ask"), placeholder: say("largest-delete"), options: listed },
      [listed.length > 1 && all],
    ],
  };
}

/** The controls name the games, so a second press deletes nothing more. */
export async function pressLargest(press: Press): Promise<void> {
  const { answer, services, user, value, parts } = press;
  const [, action, ...named] = parts;
  const ids = value ? [value] : named;
  if (action === "list") return answer.update(await largestScreen(press));
  if (action === "ask") {
    const doomed = present(await Promise.all(ids.map((id) => find(press, id))));
    const yes = { id: controlId(LARGEST, "yes", ...ids), label: say("largest-yes"), style: "danger" } as const;
    return answer.update({
      lines: [say("largest-question", { count: ids.length }), ...doomed.map(describe)],
      controls: [[yes, { id: controlId(LARGEST, "list"), label: say("cancel") }]],
    });
  }
  if (action !== "yes") throw unknownControl();
  const count = await services.store.people.deleteGames(user, ids);
  await services.store.upkeep.erase();
  return answer.update(await largestScreen(press, say("largest-deleted", { count })));
}
