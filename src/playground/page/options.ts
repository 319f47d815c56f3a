import type { Value } from "../shared/protocol.ts";
import { type Choice, type CommandOption, OptionKind } from "../shared/shapes.ts";
import { choiceButton } from "./dialogs.ts";
import { element } from "./dom.ts";
import { type Caption, dropdown, type Field, filePicker, labelled, userOptions } from "./fields.ts";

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

export function optionField(option: CommandOption, suggest: Suggester): Field {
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
