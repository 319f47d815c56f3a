/** What the press loop hands to a control, and what it gets back. */

import type { GameEvent } from "../engine/game.ts";
import type { Frame } from "../engine/log.ts";
import type { Text } from "../engine/text.ts";
import type { Control } from "../games/back-end.ts";
import type { Screen } from "../render/screen.ts";
import type { Player } from "../store/games.ts";
import type { Preferences } from "../store/people.ts";
import type { Extras } from "./board.ts";
import type { Press } from "./services.ts";
import type { Memory, Table } from "./table.ts";

export interface TablePress extends Press {
  readonly table: Table;
  readonly control: Control;
  /** Of the person who pressed. */
  readonly preferences: Preferences;
}

/** Stored in one write, or not at all. */
export interface Change {
  readonly frames?: readonly Frame<unknown, GameEvent>[];
  readonly memory?: Partial<Memory>;
  readonly players?: readonly Player[];
}

/** Carried out in this order. If the game has changed meanwhile, none of it is, and the control is asked again. */
export interface Decision {
  readonly change?: Change;
  readonly prefer?: Preferences;
  /** Draws the board anew, or puts another screen in its place. Without it, the pressed message is left alone. */
  readonly show?: Extras | Screen;
  /** Runs outside the game's queue, so that slow work does not hold up its other presses. */
  afterwards?(table: Table): Promise<void>;
}

export type Handler = (press: TablePress) => Decision | Promise<Decision>;

/** Stores a change, and shows the board with it. */
export function changed(change: Change, note?: Text): Decision {
  return { change, show: { note } };
}
