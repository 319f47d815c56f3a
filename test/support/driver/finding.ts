import { flatten, isSelect } from "../../../src/playground/shared/components.ts";
import { type Component, Kind } from "../../../src/playground/shared/shapes.ts";
import type { Reply } from "./reply.ts";

function absent(what: string, wanted: string, offered: unknown[], message?: Reply): Error {
  const context = message ? `\nThe message says:\n${message.text}` : "";
  return new Error(`No ${what} "${wanted}" among ${JSON.stringify(offered)}.${context}`);
}

function withoutVariation(emoji: string | undefined) {
  return emoji?.replaceAll("\uFE0F", "");
}

export function findButton(message: Reply, name: string): Component {
  const buttons = flatten(message.raw.components).filter(({ type }) => type === Kind.button);
  const button =
    buttons.find(({ emoji }) => withoutVariation(emoji?.name) === withoutVariation(name)) ??
    buttons.find(({ label }) => label === name);
  if (button) return button;
  const names = buttons.map(({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" "));
  throw absent("button", name, names, message);
}

export function findMenu(message: Reply, placeholder: string): Component {
  const menus = flatten(message.raw.components).filter(isSelect);
  const menu = menus.find((candidate) => (candidate.placeholder ?? "").startsWith(placeholder));
  if (menu) return menu;
  const placeholders = menus.map((candidate) => candidate.placeholder);
  throw absent("menu", placeholder, placeholders, message);
}

export function findOptionValue({ options = [] }: Component, name: string): string {
  const option =
    options.find(({ label }) => label === name) ??
    options.find(({ label }) => label.startsWith(name)) ??
    options.find(({ value }) => value === name);
  if (option) return option.value;
  const labels = options.map(({ label }) => label);
  throw absent("option", name, labels);
}

export function findField<Field extends { label: string }>(fields: Field[], name: string): Field {
  const field = fields.find(({ label }) => label === name) ?? fields.find(({ label }) => label.startsWith(name));
  if (field) return field;
  const labels = fields.map(({ label }) => label);
  throw absent("field", name, labels);
}

/**
 * A control by its id, without the parts that name its command, game, step and turn: `undo`, `answer:b`, `hand:1`.
 * For an option of More, `within` is how the values that belong to it start.
 */
export function findControl(message: Reply, id: string): { component: Component; within?: string } | undefined {
  const [name, ...args] = id.split(":");
  const components = flatten(message.raw.components).filter(({ custom_id }) => custom_id !== undefined);
  const component = components.find(({ custom_id = "" }) => {
    const parts = custom_id.split(":");
    // A control of another command goes by that command's name.
    return parts.includes(name) && custom_id.endsWith(args.map((arg) => `:${arg}`).join(""));
  });
  if (component) return { component };
  const more = components.find(({ options }) => options?.some(({ value }) => `${value}:`.startsWith(`${id}:`)));
  return more && { component: more, within: id };
}
