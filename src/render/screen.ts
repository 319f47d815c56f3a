/** All that Warren shows and asks, as plain data in no language. `discord/message.ts` presents it. */

import type { Direction } from "../engine/direction.ts";
import type { Part, Text } from "../engine/text.ts";
import type { Upload } from "./upload.ts";

export const ARROWS: Record<Direction, string> = { up: "⬆️", down: "⬇️", left: "⬅️", right: "➡️" };
/** The order of a row of direction buttons. */
export const PAD: readonly Direction[] = ["left", "up", "down", "right"];

/** One for each plan that a board can hold. `PLAN_COLOURS` has the same colours. */
export const PLAN_SIGNS: readonly string[] = ["🟥", "🟩", "🟪"];

export interface Button {
  readonly id: string;
  readonly label?: Text;
  readonly emoji?: string;
  readonly style?: "main" | "good" | "danger";
  readonly disabled?: boolean;
  /** The option that replaces this button in the overflow menu if its row is too wide for a phone. */
  readonly option?: MenuOption;
}

export interface MenuOption {
  readonly value: string;
  readonly label: Text;
  readonly description?: Text;
  readonly emoji?: string;
}

export interface Menu {
  readonly id: string;
  readonly placeholder: Text;
  /** A menu without options is disabled, and keeps its place. */
  readonly options: readonly MenuOption[] | "people";
  /** Whether it takes the buttons that do not fit. It is left out while it has no options. */
  readonly isOverflow?: boolean;
  /** Whether one pick may hold any number of its options. */
  readonly takesSeveral?: boolean;
}

export type Row = readonly (Button | false | undefined)[] | Menu;

/** A whole message: whatever is left out is removed by an update. */
export interface Screen {
  /** If they are too long together, the longest lists among them are shortened. */
  readonly lines: readonly Part[];
  readonly controls?: readonly (Row | false | undefined)[];
  readonly files?: readonly Upload[];
  /** Though others see it, it is the caller's alone to use, and so in their language and not the server's. */
  readonly isPersonal?: boolean;
  /** The only users that it may ping. */
  readonly ping?: readonly string[];
  readonly pingRole?: string;
  /** By name. With them, a command that is quoted without options, as `/daily`, can be clicked. */
  readonly commandIds?: ReadonlyMap<string, string>;
}

export interface Form {
  readonly id: string;
  readonly title: Text;
  readonly menus?: readonly {
    readonly label: Text;
    readonly options: readonly MenuOption[];
    readonly chosen?: MenuOption;
  }[];
  /** It comes below the menus. */
  readonly field?: TextField;
}

export interface TextField {
  readonly label: Text;
  readonly help: Text;
  readonly example: string;
  readonly maxLength: number;
  /** Whether the field takes several lines. */
  readonly isLong?: boolean;
  readonly isOptional?: boolean;
  /** What the field holds at first. */
  readonly text?: string;
}

/** What a command asks for. */
export interface Option {
  readonly name: string;
  readonly type: "string" | "integer" | "boolean" | "user" | "role" | "channel" | "attachment";
  readonly about: Text;
  readonly required?: boolean;
  /** A bare value is named by the message `choice`. */
  readonly choices?: readonly (string | { readonly value: string; readonly name: string })[];
  readonly suggests?: boolean;
  /** Of an integer. */
  readonly least?: number;
  readonly most?: number;
  /** Of a channel: offers only the kinds that can hold messages. */
  readonly holdsMessages?: boolean;
}

/** A value that autocomplete offers for an option. */
export interface Suggestion {
  readonly name: Text;
  readonly value: string | number;
}

/** The id of a control. On a message, its first part names the command that handles it. */
export function controlId(...parts: (string | number)[]): string {
  return parts.join(":");
}
