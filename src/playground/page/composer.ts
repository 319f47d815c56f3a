/** The box at the foot of the page, with its attached files and the panel above it. */
import type { Runnable } from "../shared/shapes.ts";
import { commandForm } from "./command-form.ts";
import { act } from "./connection.ts";
import { choiceButton } from "./dialogs.ts";
import { button, byId, element, named } from "./dom.ts";
import { type ChosenFile, filePicker, readFiles } from "./fields.ts";
import { clearNotice, showOutcome } from "./outcomes.ts";
import { scrollToEnd } from "./timeline.ts";
import { commandIn, isCommandLine, readCommand, slashCommands } from "./typed-command.ts";

const panel = byId("panel", HTMLElement);
const composer = byId("composer", HTMLFormElement);
const box = byId("text", HTMLTextAreaElement);
let attached: ChosenFile[] = [];
/** The commands in the open list, and which of them Enter takes. */
let listed: Runnable[] = [];
let highlighted = 0;

/** Not on a touch screen, where the keyboard would rise over the answer. */
export function focusComposer(): void {
  if (!matchMedia("(pointer: coarse)").matches) box.focus();
}

export function closePanel(): void {
  panel.replaceChildren();
  listed = [];
  box.removeAttribute("aria-activedescendant");
}

function setAttached(files: ChosenFile[]): void {
  attached = files;
  const chips = files.map((file) => {
    const remove = (): void => {
      setAttached(attached.filter((other) => other !== file));
      focusComposer();
    };
    return element(
      "li",
      "",
      element("span", "", file.name),
      named(`Remove ${file.name}`, button("quiet", remove, "✕")),
    );
  });
  byId("attached", HTMLElement).replaceChildren(...chips);
}

function toggleAttaching(): void {
  const wasOpen = panel.querySelector(".attaching") !== null;
  closePanel();
  if (wasOpen) return;
  const caption = { label: "Files", description: "For your next message or command", required: false };
  const { node, chosen } = filePicker(caption, { multiple: true });
  node.onchange = () => {
    setAttached([...attached, ...chosen()]);
    closePanel();
    focusComposer();
  };
  panel.append(element("div", "form-fields attaching", node));
}

/** Opens the form of the command in a line. Says why not, and returns false, if the line cannot be read. */
function openLine(line: string, runs: boolean): boolean {
  const filled = readCommand(line, attached);
  closePanel();
  clearNotice();
  if (typeof filled === "string") {
    showOutcome({ blocked: filled });
    return false;
  }
  const { form, start } = commandForm(filled, {
    onLeave: focusComposer,
    onRun: () => setAttached(attached.filter((file) => ![...filled.files.values()].includes(file))),
  });
  panel.append(form);
  start(runs);
  return true;
}

/** Runs a command as if it had been typed, and leaves the draft alone. */
export function runLine(line: string): void {
  openLine(line, true);
}

/** A command typed in the box moves into its form. Any other text is a draft, and stays. */
function pick({ path }: Runnable): void {
  const line = commandIn(box.value)?.path === path ? box.value : `/${path}`;
  if (openLine(line, false) && isCommandLine(box.value)) box.value = "";
}

function matchingCommands(): Runnable[] {
  const typed = isCommandLine(box.value) ? box.value.trim().slice(1).toLowerCase() : "";
  const whole = commandIn(box.value);
  const others = slashCommands()
    .filter(({ path }) => path.includes(typed) && path !== whole?.path)
    .sort((a, b) => a.path.indexOf(typed) - b.path.indexOf(typed));
  return whole ? [whole, ...others] : others;
}

function highlight(index: number): void {
  highlighted = (index + listed.length) % listed.length;
  for (const [position, choice] of [...panel.querySelectorAll(".commands .choice")].entries()) {
    choice.ariaSelected = String(position === highlighted);
    if (position !== highlighted) continue;
    box.setAttribute("aria-activedescendant", choice.id);
    choice.scrollIntoView({ block: "nearest" });
  }
}

function listCommands(): void {
  closePanel();
  listed = matchingCommands();
  const whole = commandIn(box.value);
  const choices = listed.map((command, index) => {
    const choice = choiceButton(`/${command.path}`, command.description, () => pick(command));
    const names = command.options.map(({ name }) => `${name}:`).join(" ");
    if (command.path === whole?.path) choice.append(element("small", "", names));
    return Object.assign(choice, { id: `command-${index}`, role: "option" });
  });
  const properties = { className: "choices commands", role: "listbox", ariaLabel: "Matching commands" };
  panel.append(element("div", properties, ...choices, choices.length === 0 && "No command matches."));
  highlight(0);
}

function isListOpen(): boolean {
  return panel.querySelector(".commands") !== null;
}

/** The box empties at once, so that nothing is sent twice, and nothing typed meanwhile is lost. */
async function post(): Promise<void> {
  const [text, files] = [box.value, attached];
  if (!text.trim() && files.length === 0) return;
  box.value = "";
  setAttached([]);
  clearNotice();
  if (!panel.querySelector("form")) closePanel();
  focusComposer();
  composer.ariaBusy = "true";
  const outcome = await readFiles(files).then(
    (read) => act({ kind: "post", text, files: read }),
    (error: Error) => ({ blocked: error.message, failed: undefined }),
  );
  composer.ariaBusy = "false";
  showOutcome(outcome);
  if (!outcome.blocked && !outcome.failed) return scrollToEnd();
  box.value = text + box.value;
  setAttached([...files, ...attached]);
}

function send(): void {
  const command = listed[highlighted];
  if (!isCommandLine(box.value)) void post();
  else if (command && command.path !== commandIn(box.value)?.path) pick(command);
  else if (openLine(box.value, true)) box.value = "";
}

function onKey(event: KeyboardEvent): void {
  const { key, shiftKey, isComposing } = event;
  const command = listed[highlighted];
  if (shiftKey || isComposing) return;
  if (command && key === "ArrowDown") highlight(highlighted + 1);
  else if (command && key === "ArrowUp") highlight(highlighted - 1);
  else if (command && (key === "Tab" || (key === "Enter" && !isCommandLine(box.value)))) pick(command);
  else if (key === "Enter") send();
  else return;
  event.preventDefault();
}

export function startComposer(): void {
  byId("commands", HTMLElement).onclick = () => {
    if (isListOpen()) closePanel();
    else listCommands();
    focusComposer();
  };
  byId("attach", HTMLElement).onclick = toggleAttaching;
  box.oninput = () => {
    if (isCommandLine(box.value)) listCommands();
    else if (isListOpen()) closePanel();
  };
  box.onkeydown = onKey;
  composer.onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  byId("bottom", HTMLElement).onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    closePanel();
    box.focus();
  };
  byId("messages", HTMLElement).onclick = ({ target }) => {
    const path = target instanceof HTMLElement && target.dataset.command;
    if (path) openLine(`/${path}`, false);
  };
}
