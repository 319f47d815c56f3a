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
