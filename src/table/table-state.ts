/** What is stored beside a game's log. The engine knows nothing of it, so a replay does not depend on it. */

import { z } from "zod";
import type { BackEnd } from "../games/back-end.ts";

const numbers = z.array(z.int()).readonly().default([]);

/** Whether each may move at any time. Someone alone keeps this for when a partner comes. */
const isFree = z.boolean().default(false);

const COMPANY = z.object({
  isFree,
  /** Seats of idle players, which the others play until they are back. */
  covered: numbers,
  /** Seats whose holders were nudged and have not acted since. */
  nudged: numbers,
  /** Likewise, those who were pinged for their turn. */
  pinged: numbers,
  /** When the holder of each seat last acted. */
  activeAt: numbers,
});

/** A `player` is a place in the game's list of players. */
const CROWD = z.object({
  /** Those who moved lately, the last one last. Only that one has a `mark`, which outlasts `/forget`. */
  movers: z
    .array(z.object({ player: z.int(), at: z.int(), isPass: z.boolean().optional(), mark: z.string().optional() }))
    .default([]),
  /** The last few presses, each as runs of one move. That of a plan has only its `picker`. */
  recentMoves: z
    .array(
      z.object({
        player: z.int(),
        seat: z.int(),
        runs: z.array(z.tuple([z.string(), z.int()])),
        picker: z.int().optional(),
      }),
    )
    .default([]),
});

const SEATING = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("solo"), isFree }),
  COMPANY.extend({ kind: z.literal("partners") }),
  /** `size` is how many of the game's seats are in use. */
  COMPANY.extend({ kind: z.literal("party"), size: z.int() }),
  CROWD.extend({ kind: z.literal("crowd") }),
]);

const VOTE = z.object({
  motion: z.string(),
  until: z.int(),
  voters: numbers,
  /** An undo would return to step `to`, which is before a press by `player`. */
  to: z.int().optional(),
  player: z.int().nullish(),
  /** The move that would end the game. */
  move: z.string().optional(),
});

const PLAN = z.object({
  /** The game's revision when it was proposed, which no other plan has. */
  id: z.int(),
  /** Its place on the board. */
  slot: z.int(),
  player: z.int(),
  at: z.int(),
  steps: z.array(z.object({ seat: z.int(), move: z.string() })).readonly(),
});

/** A new field needs a default. Any other change needs a new version, and a step in `readTableState`. */
const TABLE_STATE = z.object({
  version: z.literal(2),
  seating: SEATING,
  /** The seat that moves next. With free turns, the one that moved last. */
  turn: z.int().default(0),
  /** Seats that have passed, and are skipped until they act or are handed the turn. */
  resting: numbers,
  votes: z.array(VOTE).default([]),
  /** The voters who carried the last stored step. Empty if it took no vote. */
  carriedBy: numbers,
  /** For the present position, the oldest first. */
  plans: z.array(PLAN).default([]),
  /** The players who have picked another's plan. */
  pickers: numbers,
  /** The length of the log when this stage began. */
  stageStart: z.int().default(0),
  /** The stages on which a hint was asked for. */
  hinted: numbers,
  /** The length of the log when a hint was last given. */
  hintGivenAt: z.int().optional(),
  /** The length of the log when a hint was last shown to all. */
  hintShownAt: z.int().optional(),
  /** Whether the back end has shown that the stage cannot be won from here. */
  isLost: z.boolean().default(false),
  /** The player and control of the last stored press, by which a double tap is known. */
  lastPress: z.string().default(""),
  /** Whether a daily's result has been posted. */
  isShared: z.boolean().default(false),
  /** In a game with hands: for each seat, the marks of those who were shown its hand. */
  hands: z.array(z.array(z.string())).default([]),
  /** The thread that the board was moved to. */
  thread: z.string().optional(),
});

export type TableState = Readonly<z.infer<typeof TABLE_STATE>>;
export type Plan = TableState["plans"][number];
export type Vote = TableState["votes"][number];
export type SeatingState<Kind = TableState["seating"]["kind"]> = Extract<TableState["seating"], { kind: Kind }>;
/** A seating, with any of its defaults left out. */
export type NewSeating = z.input<typeof SEATING>;

export function newTableState(seating: NewSeating, rest: Partial<TableState> = {}): TableState {
  return TABLE_STATE.parse({ ...rest, version: 2, seating });
}

/** Version 1 stored the fields of every seating in one object. Those that kept their names pass through. */
const VERSION_1 = z.looseObject({
  version: z.literal(1),
  turns: z.enum(["alternate", "free", "channel"]),
  solo: z.boolean(),
  seatCount: z.int().default(1),
});

export function readTableState(stored: unknown, { rules, turns: turnRules }: BackEnd): TableState {
  if ((stored as { version?: unknown }).version !== 1) return TABLE_STATE.parse(stored);
  const { turns, solo, seatCount, deeds, toldAt, ...old } = VERSION_1.parse(stored);
  const size = turnRules?.isParty ? seatCount : rules.seats.length;
  const company = turnRules?.isParty ? "party" : "partners";
  const kind = turns === "channel" ? "crowd" : solo || size === 1 ? "solo" : company;
  const seating = { ...old, kind, size, isFree: turns === "free", recentMoves: deeds };
  return TABLE_STATE.parse({ ...old, version: 2, seating, hintShownAt: toldAt });
}
