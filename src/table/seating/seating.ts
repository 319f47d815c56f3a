/** A seating is a way for people to share a game. It alone knows who may move, who is next, and whose consent counts. */

import type { Step } from "../../engine/game.ts";
import type { Part, Text } from "../../engine/text.ts";
import type { Action } from "../../games/back-end.ts";
import type { Player } from "../../store/games.ts";
import type { Audience } from "../controls.ts";
import type { Decision, TablePress } from "../decide/decision.ts";
import type { Table } from "../table.ts";
import type { NewSeating, TableState } from "../table-state.ts";

/** What a seating is made from. */
export type Seated = Pick<
  Table,
  "game" | "backEnd" | "setup" | "state" | "lead" | "channel" | "members" | "tableState"
>;

/** What is known of the members of the game's server. */
export interface Members {
  isBarred(user: string): boolean;
  /** Tells someone from most others, also after `/forget`. */
  markOf(user: string): string;
}

export interface Person {
  readonly user: string;
  readonly name: string;
}

/** Someone at the moment of their press. */
export interface Actor extends Person {
  readonly now: number;
  /** Of the game's server. */
  readonly isModerator: boolean;
}

/** `lobby`: nobody moves until a seat is filled. `alone`: one person moves every seat, for good or for now. */
export type Order = "lobby" | "alone" | "turns" | "free";

/** A motion is an action that affects everyone. One's word decides it, counts as a vote, or does not count. */
export type Voice = "decides" | "votes" | "none";

/** An `answer` confirms a move that someone was asked about. A `look` is at their hand. */
export type Act = "move" | "pass" | "answer" | "own plan" | "look";

export interface Turn {
  /** A `motion` takes nobody's turn. */
  readonly kind: "move" | "pass" | "motion";
  readonly steps: readonly Step[];
  /** The seat that is up now. Undefined if the game is over. */
  readonly next: number | undefined;
  readonly isNewStage?: boolean;
  /** The player whose plan the steps are. */
  readonly author?: number;
}

export interface AfterTurn {
  readonly tableState: Partial<TableState>;
  readonly players: readonly Player[];
  /** Someone who is away, and whose turn it has become. */
  readonly ping?: string;
}

export interface Seating {
  /** The names of the seats in use. */
  readonly seats: readonly Text[];
  readonly order: Order;
  /** Who uses the board. A game that is for `anyone` has no team to rank, and goes on by itself when it is lost. */
  readonly audience: "one" | "seated" | "anyone";
  /** The one person who moves this seat, if it is anyone's in particular. */
  ownerOf(seat: number): Player | undefined;
  /** The seat that this person acts for. Refuses one who must wait. */
  seatFor(actor: Actor, act?: Act): number;
  afterTurn(actor: Actor, turn: Turn): AfterTurn;
  voiceOf(actor: Actor, motion: string): Voice;
  /** How many must agree in all, given those who have. */
  votesNeeded(voters: readonly number[], now: number): number;
  /** The seating of the game that follows, and who is in it. `person` is whoever asked for it, if anyone did. */
  next(now: number, person?: Person): { readonly seating: NewSeating; readonly players: readonly Player[] };
  /** Two lines for the board. Those in `ping` are mentioned, and `isQuiet` leaves out the last press. */
  describe(ping: readonly string[], isQuiet: boolean): { readonly lastMoves?: Part; readonly turn: Part };
  /** Its own controls, and what a press on one does. Undefined for any other control. */
  actions(audience: Audience): Action[];
  press(press: TablePress): Decision | undefined;
}
