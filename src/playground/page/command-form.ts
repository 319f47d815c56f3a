import type { Outcome, Value } from "../shared/protocol.ts";
import { type Choice, type CommandOption, OptionKind } from "../shared/shapes.ts";
import { act } from "./connection.ts";
import { choiceButton } from "./dialogs.ts";
import { element } from "./dom.ts";
import {
  buildForm,
  type Caption,
  dropdown,
  type Field,
  filePicker,
  labelled,
  readFields,
  readFiles,
  samplesFor,
} from "./fields.ts";
import { clearNotice, showOutcome } from "./outcomes.ts";
import { scrollToEnd } from "./timeline.ts";
import { type FilledCommand, fixedChoices } from "./typed-command.ts";

type Suggester = (typed: string) => Promise<Choice[]>;

/** The box shows a picked suggestion's name, and its value is what gets sent. */
function offerSuggestions(box: HTMLInputElement, suggest: Suggester, onPick: (choice: Choice) => void): HTMLElement {
  const list = element("div", "choices suggestions");
  let latest = 0;
  async function refresh(): Promise<void> {
    const request = ++latest;
    const choices = await suggest(box.value);
    if (request !== latest) return;
    const pick = (choice: Choice): void => {
      latest++;
      box.value = choice.name;
      list.replaceChildren();
      onPick(choice);
    };
    list.replaceChildren(...choices.map((choice) => choiceButton(choice.name, undefined, () => pick(choice))));
    if (document.activeElement === box) list.scrollIntoView({ block: "nearest" });
  }
  box.onfocus = box.oninput = refresh;
  return list;
}

function typedField(option: CommandOption, caption: Caption, value: string, suggest: Suggester): Field {
  const isNumber = option.type === OptionKind.integer || option.type === OptionKind.number;
  const { min_value: min, max_value: max } = option;
  const placeholder = min !== undefined && max !== undefined ? `${min} to ${max}` : "";
  const box = element("input", { value, placeholder, autocomplete: "off", inputMode: isNumber ? "decimal" : "text" });
  let picked: Choice | undefined;
  const node = labelled(caption, box);
  const remember = (choice: Choice): void => {
    picked = choice;
  };
  if (option.autocomplete) node.append(offerSuggestions(box, suggest, remember));
  function read(): Value | undefined {
    if (picked?.name === box.value) return picked.value;
    const text = box.value.trim();
    if (!text) return undefined;
    return isNumber && Number.isFinite(Number(text)) ? Number(text) : text;
  }
  return { name: option.name, node, read };
}

function optionField(option: CommandOption, { runnable, texts, files }: FilledCommand, suggest: Suggester): Field {
  const { name, description, required = false } = option;
  const caption = { label: name, description, required };
  if (option.type === OptionKind.attachment) {
    const samples = samplesFor(`${runnable.path} ${name}`);
    const { node, chosen } = filePicker(caption, { samples, first: files.get(name) });
    return { name, node, read: async () => (await readFiles(chosen()))[0] };
  }
  const text = texts.get(name) ?? "";
  const choices = fixedChoices(option);
  if (!choices) return typedField(option, caption, text, suggest);
  const menu = dropdown(choices.map((choice) => ({ label: choice.name, value: String(choice.value) })));
  menu.value = text;
  return { name, node: labelled(caption, menu), read: () => choices[menu.selectedIndex - 1]?.value };
}

interface FormListener {
  /** The form has gone out of sight, and so has the focus that it held. */
  onLeave(): void;
  onRun(): void;
}

/** A command's options. Once it is on the page, `start` runs it if asked and nothing is amiss, or else focuses it. */
export function commandForm(
  filled: FilledCommand,
  { onLeave, onRun }: FormListener,
): { form: HTMLFormElement; start(runs: boolean): void } {
  const { path, description, options } = filled.runnable;
  const fields: Field[] = options.map((option) => optionField(option, filled, (typed) => suggest(option.name, typed)));

  async function suggest(option: string, typed: string): Promise<Choice[]> {
    const values = await readFields(fields.filter((_, index) => options[index]?.type !== OptionKind.attachment));
    return (await act({ kind: "suggest", path, option, typed, values })).choices ?? [];
  }

  async function submit(values: Record<string, Value>): Promise<Outcome> {
    clearNotice();
    scrollToEnd();
    // The style hides a busy form. It comes back if the options need mending.
    onLeave();
    const outcome = await act({ kind: "command", path, values });
    if (outcome.blocked) return outcome;
    form.remove();
    if (!outcome.failed) onRun();
    showOutcome(outcome);
    return outcome;
  }

  function cancel(): void {
    form.remove();
    onLeave();
  }

  function start(runs: boolean): void {
    const amiss = fields.find(({ name }) => filled.problems.has(name));
    if (runs && !amiss) form.requestSubmit();
    else (amiss?.node ?? form).querySelector<HTMLElement>("input, select, .primary")?.focus();
  }

  const reason = [...filled.problems.values()].join(" ");
  const form = buildForm({ nodes: fields.map(({ node }) => node), fields, verb: "Run", submit, cancel, reason });
  form.ariaLabel = `/${path}`;
  form.prepend(element("header", "", element("b", "", `/${path}`), element("small", "hint", description)));
  return { form, start };
}
