/** The presenter: a screen and a language become a Discord message. */

import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
  TextInputStyle,
} from "discord.js";
import { joined, present, say, type Text, truncate } from "../engine/text.ts";
import type { Button, Form, Menu, MenuOption, Screen, TextField } from "../render/screen.ts";
import { type Language, printable } from "../text/language.ts";
import { fittedRows } from "./rows.ts";

// Plain data instead of builders: these are made on every press, and builders validate on every call.

export const MAX_CONTENT = 2000;
export const MAX_OPTIONS = 25;
/** Fewer parts than this are a heading with its line, and no list. */
const SHORTEST_LIST = 3;

const STYLES = { main: ButtonStyle.Primary, good: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

/** As discord.js's REST client takes it. */
export interface Message {
  readonly body: RESTPostAPIChannelMessageJSONBody;
  readonly files: RawFile[];
}

export function messageOf(screen: Screen, language: Language): Message {
  const { lines, controls = [], files = [], ping = [], pingRole, commandIds } = screen;
  const rows = fittedRows(present(controls), language).map(
    (row): APIActionRowComponent<APIComponentInMessageActionRow> => ({
      type: ComponentType.ActionRow,
      components: "id" in row ? [menuOf(row, language)] : row.map((button) => buttonOf(button, language)),
    }),
  );
  const write = (text: Text): string => {
    const line = language.markdown(text);
    return commandIds ? withClickable(line, commandIds) : line;
  };
  const body = {
    content: fitted(present(lines), write),
    components: rows,
    attachments: files.map(({ name, description }, id) => ({
      id: `${id}`,
      filename: printable(name),
      description: description === undefined ? undefined : labelOf(description, language, 1024),
    })),
    allowed_mentions: { parse: [], users: [...ping], roles: pingRole === undefined ? undefined : [pingRole] },
  };
  return { body, files: files.map(({ name, bytes }) => ({ name: printable(name), data: bytes })) };
}

function withClickable(line: string, commandIds: ReadonlyMap<string, string>): string {
  return line.replace(/`\/(([a-z]+)(?: [a-z]+)?)`/g, (quoted, path, name) =>
    commandIds.has(name) ? `</${path}:${commandIds.get(name)}>` : quoted,
  );
}

export function messageLink({
  guildId,
  channelId,
  id,
}: {
  guildId: string | null;
  channelId: string;
  id: string;
}): string {
  return `https://discord.com/channels/${guildId ?? "@me"}/${channelId}/${id}`;
}

/** Takes entries off the longest lists until the message fits. A lone text is cut. */
function fitted(sections: readonly Text[], write: (text: Text) => string): string {
  let text = joined("line", sections);
  let content = write(text);
  const isLone = sections.length === 1 && !(typeof sections[0] === "object" && "parts" in sections[0]);
  while (content.length > MAX_CONTENT && !isLone) {
    text = shortened(text, write);
    content = write(text);
  }
  return truncate(content, MAX_CONTENT);
}

/** With one entry less in its longest list, which then says how many it lacks. What is no list is left out, and says so. */
function shortened(text: Text, write: (text: Text) => string): Text {
  if (typeof text !== "object" || !("parts" in text) || text.parts.length === 0) return say("left-out");
  const { parts, separator } = text;
  const lengths = parts.map((part) => write(part).length);
  const at = lengths.indexOf(Math.max(...lengths));
  const [longest = "", last] = [parts[at], parts.at(-1)];
  const isList = typeof longest === "object" && "parts" in longest && longest.parts.length > SHORTEST_LIST;
  if (isList || 2 * (lengths[at] as number) > write(text).length) {
    return { separator, parts: parts.with(at, shortened(longest, write)) };
  }
  const lacking =
    typeof last === "object" && "code" in last && last.code === "list-shortened" ? Number(last.args?.count) : 0;
  return {
    separator,
    parts: [...parts.slice(0, lacking > 0 ? -2 : -1), say("list-shortened", { count: lacking + 1 })],
  };
}

function labelOf(text: Text, language: Language, length: number): string {
  return truncate(language.plain(text), length);
}

function emojiOf(name: string | undefined): { name: string } | undefined {
  return name === undefined ? undefined : { name };
}

function buttonOf({ id, label, emoji, style, disabled }: Button, language: Language): APIComponentInMessageActionRow {
  return {
    type: ComponentType.Button,
    custom_id: id,
    style: style ? STYLES[style] : ButtonStyle.Secondary,
    label: label === undefined ? undefined : labelOf(label, language, 80),
    emoji: emojiOf(emoji),
    disabled,
  };
}

function menuOf({ id, options, ...menu }: Menu, language: Language): APIComponentInMessageActionRow {
  const placeholder = labelOf(menu.placeholder, language, 150);
  if (options === "people") return { type: ComponentType.UserSelect, custom_id: id, placeholder };
  // Discord wants an option even in a disabled menu.
  const listed =
    options.length > 0 ? options.slice(0, MAX_OPTIONS) : [{ value: "nothing", label: say("menu-nothing") }];
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder,
    disabled: options.length === 0 || undefined,
    max_values: menu.takesSeveral ? listed.length : undefined,
    options: listed.map((option) => optionOf(option, language)),
  };
}

function optionOf({ value, label, description, emoji }: MenuOption, language: Language): APISelectMenuOption {
  return {
    value: printable(value),
    label: labelOf(label, language, 100),
    description: description === undefined ? undefined : labelOf(description, language, 100),
    emoji: emojiOf(emoji),
  };
}

export function modalOf(
  { id, title, menus = [], field }: Form,
  language: Language,
): APIModalInteractionResponseCallbackData {
  const components = menus.map(({ label, options, chosen }, index): APILabelComponent => {
    const listed = options.map((option) => ({ ...optionOf(option, language), default: option === chosen }));
    const component = { type: ComponentType.StringSelect as const, custom_id: `menu ${index}`, options: listed };
    return { type: ComponentType.Label, label: labelOf(label, language, 45), component };
  });
  if (field) components.push(fieldOf(field, language));
  return { custom_id: id, title: labelOf(title, language, 45), components };
}

function fieldOf(field: TextField, language: Language): APILabelComponent {
  const component = {
    type: ComponentType.TextInput as const,
    custom_id: "text",
    style: field.isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
    placeholder: field.example,
    max_length: field.maxLength,
    required: !field.isOptional,
    value: field.text && printable(field.text),
  };
  const [label, description] = [labelOf(field.label, language, 45), labelOf(field.help, language, 100)];
  return { type: ComponentType.Label, label, description, component };
}
