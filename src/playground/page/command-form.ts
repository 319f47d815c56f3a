import type { Outcome, Value } from "../shared/protocol.ts";
import { type Choice, type CommandOption, OptionKind, type Runnable } from "../shared/shapes.ts";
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
  userOptions,
} from "./fields.ts";
import { clearNotice, showOutcome } from "./outcomes.ts";
import { scrollToEnd } from "./timeline.ts";

type Suggester = (typed: string) => Promise<Choice[]>;

function fixedChoices({ type, choices }: CommandOption): { name: string; value: Value }[] | undefined {
  if (type === OptionKind.boolean) return [true, false].map((value) => ({ name: value ? "True" : "False", value }));
  if (type !== OptionKind.user && type !== OptionKind.mentionable) return choices;
  return userOptions().map(({ label, value }) => ({ name: label, value }));
}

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

function typedField(option: CommandOption, caption: Caption, suggest: Suggester): Field {
  const isNumber = option.type === OptionKind.integer || option.type === OptionKind.number;
  const { min_value: min, max_value: max } = option;
  const placeholder = min !== undefined && max !== undefined ? `${min} to ${max}` : "";
  const box = element("input", { placeholder, autocomplete: "off", inputMode: isNumber ? "decimal" : "text" });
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

function optionField(option: CommandOption, suggest: Suggester): Field {
  const { name, description, required = false } = option;
  const caption = { label: name, description, required };
  if (option.type === OptionKind.attachment) {
    const { node, read } = filePicker(caption, false);
    return { name, node, read: async () => (await read())[0] };
  }
  const choices = fixedChoices(option);
  if (!choices) return typedField(option, caption, suggest);
  const menu = dropdown(choices.map((choice) => ({ label: choice.name, value: String(choice.value) })));
  return { name, node: labelled(caption, menu), read: () => choices[menu.selectedIndex - 1]?.value };
}

/** A command's options, ready to run. `onDone` is called when the form has no more to do. */
export function commandForm({ path, description, options }: Runnable, onDone: () => void): HTMLFormElement {
  const fields: Field[] = options.map((option) => optionField(option, (typed) => suggest(option.name, typed)));

  async function suggest(option: string, typed: string): Promise<Choice[]> {
    const values = await readFields(fields.filter((_, index) => options[index]?.type !== OptionKind.attachment));
    return (await act({ kind: "suggest", path, option, typed, values })).choices ?? [];
  }

  async function submit(values: Record<string, Value>): Promise<Outcome> {
    clearNotice();
    scrollToEnd();
    // Out of the way while the bot works, and back if the options need mending.
    form.hidden = true;
    const outcome = await act({ kind: "command", path, values });
    form.hidden = false;
    if (outcome.blocked) return outcome;
    onDone();
    showOutcome(outcome);
    return outcome;
  }

  const form = buildForm({ nodes: fields.map(({ node }) => node), fields, verb: "Run", submit, cancel: onDone });
  form.ariaLabel = `/${path}`;
  form.prepend(element("header", "", element("b", "", `/${path}`), element("small", "hint", description)));
  return form;
}
