/** What deciding a press is given, and what it gives back. Both are plain data. */

import type { GameEvent } from "../../engine/game.ts";
import type { Frame } from "../../engine/log.ts";
import { type Part, say, type Text } from "../../engine/text.ts";
import type { Action, Control, Rematch } from "../../games/back-end.ts";
import type { Button, Form, Row, Screen } from "../../render/screen.ts";
import type { Player } from "../../store/games.ts";
import type { Preferences } from "../../store/people.ts";
import type { StoredEntry } from "../../store/steps.ts";
import type { Actor, Person } from "../seating/seating.ts";
import type { Table } from "../table.ts";
import type { TableState } from "../table-state.ts";

export interface TablePress extends Actor {
  readonly table: Table;
  readonly control: Control;
  /** What the pressed board showed. */
  readonly shown: { readonly step: number; readonly turn: number };
  /** The same for each tap on one control of one board. */
  readonly signature: string;
  readonly interaction: string;
  /** The pressed one. A form may have none. */
  readonly message?: string;
  /** The presser, if nobody else sees the pressed message. */
  readonly viewer?: string;
  /** From a menu of people. */
  readonly picked?: Person & { readonly bot: boolean };
  /** In a DM with the bot. */
  readonly isAlone: boolean;
  readonly preferences: Preferences;
  readonly lookups: Lookups;
}

/** The place before a press, to which an undo can return. */
export interface Rewind {
  /** The first step of that press. */
  readonly entry: StoredEntry;
  readonly state: unknown;
  /** How many presses that still stand would be taken back. */
  readonly presses: number;
}

/** What some controls need from the store. `lookups.ts` fetches it beforehand. */
export interface Lookups {
  /** The steps since the pressed board, where turns are free. */
  readonly since?: readonly StoredEntry[];
  /** For an undo: before the last press, and where an open vote would lead. */
  readonly last?: Rewind;
  readonly voted?: Rewind;
  /** For Go back: the latest position that can be won. */
  readonly winnable?: Rewind;
  /** For a hint: whether the stage is a copy of a contest that is still open. */
  readonly isCopyOfOpen?: boolean;
}

/** Stored in one write, or not at all. */
export interface Change {
  readonly frames?: readonly Frame<unknown, GameEvent>[];
  readonly tableState?: Partial<TableState>;
  readonly players?: readonly Player[];
  /** The user whose steps they are, if not the presser. */
  readonly mover?: string;
}

/** A question that is asked on the board, because a private prompt could not update it. */
export interface Prompt {
  readonly question: Text;
  readonly rows: readonly Row[];
}

/** What one answer adds to a board. */
export interface Extras {
  readonly note?: Part;
  readonly prompt?: Prompt;
  /** Leaves out the news of the last stored press. */
  readonly isQuiet?: boolean;
  /** A way on to another game, below an ending's own buttons. */
  readonly onward?: Button;
  /** A control of the game's command, which comes first among the board's own. */
  readonly offer?: Action;
  /** The players whom it mentions, and so notifies. */
  readonly ping?: readonly string[];
}

/** What must succeed before anything is stored. */
export type Requirement =
  | { readonly kind: "invitation"; readonly guest: Person }
  | { readonly kind: "worker" }
  /** A thread on the pressed message, with a board in it. */
  | { readonly kind: "thread"; readonly message: string };

export type Effect =
  | { readonly kind: "send" | "whisper"; readonly screen: Screen }
  | { readonly kind: "form"; readonly form: Form }
  | { readonly kind: "hint"; readonly isPublic: boolean; readonly isRepeated: boolean }
  | { readonly kind: "pingTurn"; readonly user: string }
  | { readonly kind: "rematch" | "nextGame"; readonly name: string; readonly rematch: Rematch }
  | { readonly kind: "trial"; readonly channel: number }
  | { readonly kind: "addToThread"; readonly thread: string }
  | { readonly kind: "warnIfUnseen" | "leadToLiveBoard" | "privateBoard" };

/** Carried out in this order. If the game has changed meanwhile, it stops at `change`, and the press is decided anew. */
export interface Decision {
  readonly requires?: Requirement;
  readonly change?: Change;
  readonly prefer?: Preferences;
  /** For a refusal that still changes a preference. Any other is thrown. */
  readonly refusal?: Text;
  /** Draws the board anew, or puts another screen in its place. Without it, the pressed message is left alone. */
  readonly show?: Extras | Screen;
  /** They run outside the game's queue, so that slow work does not hold up its other presses. */
  readonly effects?: readonly Effect[];
}

export type Handler = (press: TablePress) => Decision;

export const CANCEL: Button = { id: "cancel", label: say("cancel") };
/** It does what Cancel does, and may stand beside one. */
export const REFRESH: Action = { id: "cancel:refresh", label: say("refresh") };

/** Stores a change, and shows the board with it. */
export function changed(change: Change, note?: Text): Decision {
  return { change, show: { note } };
}

export function confirmation(question: Text, label: Text, id: string): Prompt {
  return { question, rows: [[{ id, label, style: "danger" }, CANCEL]] };
}
