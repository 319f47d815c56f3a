import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Direction } from "../engine/direction.ts";
import { shorten } from "../engine/words.ts";

// Plain data instead of builders: these are made on every press, and builders validate on every call.

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;

export const ARROWS: Record<Direction, string> = { up: "⬆️", down: "⬇️", left: "⬅️", right: "➡️" };
/** The order of a row of direction buttons. */
export const PAD: readonly Direction[] = ["left", "up", "down", "right"];

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

interface ButtonLook {
  readonly label?: string;
  readonly emoji?: string;
  readonly style?: keyof typeof STYLES;
  readonly disabled?: boolean;
}

export interface Choice {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
  readonly emoji?: string;
}

/** The first part names the command that handles it. No part may hold a colon. */
export function customId(...parts: (string | number)[]): string {
  return parts.join(":");
}

export function button(id: string, { label, emoji, style = "plain", disabled }: ButtonLook): Button {
  const icon = emoji === undefined ? undefined : { name: emoji };
  return { type: ComponentType.Button, custom_id: id, style: STYLES[style], label, emoji: icon, disabled };
}

export function row(...buttons: (Button | false)[]): Row {
  return { type: ComponentType.ActionRow, components: buttons.filter((entry) => entry !== false) };
}

export function menu(id: string, placeholder: string, choices: readonly (Choice | false)[]): Row {
  const options = choices
    .filter((choice) => choice !== false)
    .map(({ label, value, description, emoji }) => ({
      label: shorten(label, 100),
      value,
      description: description && shorten(description, 100),
      emoji: emoji === undefined ? undefined : { name: emoji },
    }));
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options }],
  };
}

/** Keeps a menu's place, so that the controls below it do not move. Discord wants an option even so. */
export function emptyMenu(id: string, placeholder: string): Row {
  const options = [{ label: "Nothing", value: "nothing" }];
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options, disabled: true }],
  };
}

export function userMenu(id: string, placeholder: string): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.UserSelect, custom_id: id, placeholder }],
  };
}

interface Question {
  readonly title: string;
  readonly label: string;
  readonly help: string;
  readonly example: string;
  readonly maxLength: number;
}

export const FIELD_ID = "text";

/** A form with one text field. */
export function question(id: string, ask: Question): APIModalInteractionResponseCallbackData {
  const field = {
    type: ComponentType.TextInput as const,
    custom_id: FIELD_ID,
    style: TextInputStyle.Short,
    placeholder: ask.example,
    max_length: ask.maxLength,
  };
  return {
    custom_id: id,
    title: ask.title,
    components: [{ type: ComponentType.Label, label: ask.label, description: ask.help, component: field }],
  };
}
