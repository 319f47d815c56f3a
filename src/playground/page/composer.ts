import { CommandKind, type Runnable, runnables } from "../shared/shapes.ts";
import { commandForm } from "./command-form.ts";
import { act, currentView } from "./connection.ts";
import { choiceButton } from "./dialogs.ts";
import { byId, element } from "./dom.ts";
import { filePicker } from "./fields.ts";
import { clearNotice, showOutcome } from "./outcomes.ts";
import { scrollToEnd } from "./timeline.ts";

const panel = byId("panel", HTMLElement);
const composer = byId("composer", HTMLFormElement);
const box = byId("text", HTMLTextAreaElement);
let attaching: ReturnType<typeof filePicker> | undefined;

export function closePanel(): void {
  panel.replaceChildren();
  attaching = undefined;
}

function openForm(runnable: Runnable): void {
  const form = commandForm(runnable, () => form.remove());
  box.value = "";
  panel.replaceChildren(form);
  form.querySelector<HTMLElement>("input, select, .primary")?.focus();
}

function matchingCommands(): Runnable[] {
  const typed = box.value.startsWith("/") ? box.value.slice(1).trim().toLowerCase() : "";
  return currentView()
    .commands.filter(({ type }) => type === CommandKind.slash)
    .flatMap((command) => runnables(command))
    .filter(({ path }) => path.includes(typed))
    .sort((a, b) => a.path.indexOf(typed) - b.path.indexOf(typed));
}

function isListOpen(): boolean {
  return panel.querySelector(".commands") !== null;
}

function listCommands(): void {
  const choices = matchingCommands().map((it) => choiceButton(`/${it.path}`, it.description, () => openForm(it)));
  closePanel();
  panel.append(element("div", "choices commands", ...choices, choices.length === 0 && "No command matches."));
}

function toggleAttaching(): void {
  const wasOpen = attaching !== undefined;
  closePanel();
  if (wasOpen) return;
  attaching = filePicker({ label: "Files", description: "Sent with your next message", required: false }, true);
  panel.append(element("div", "form-fields", attaching.node));
}

async function send(): Promise<void> {
  const [command] = box.value.startsWith("/") ? matchingCommands() : [];
  if (command) return openForm(command);
  clearNotice();
  const outcome = await act({ kind: "post", text: box.value, files: (await attaching?.read()) ?? [] });
  showOutcome(outcome);
  if (outcome.blocked || outcome.failed) return;
  box.value = "";
  closePanel();
  scrollToEnd();
}

export function startComposer(): void {
  byId("commands", HTMLElement).onclick = () => (isListOpen() ? closePanel() : listCommands());
  byId("attach", HTMLElement).onclick = toggleAttaching;
  box.oninput = () => {
    if (/^\/[^/\n]*$/.test(box.value)) listCommands();
    else if (isListOpen()) closePanel();
  };
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    composer.requestSubmit();
  };
  composer.onsubmit = async (event) => {
    event.preventDefault();
    composer.ariaBusy = "true";
    await send().catch((error: Error) => showOutcome({ blocked: error.message }));
    composer.ariaBusy = "false";
  };
  byId("bottom", HTMLElement).onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    closePanel();
    box.focus();
  };
}
