/** A table is a stored game that is open for play: its session, its back end, and what is remembered beside its log. */

import { z } from "zod";
import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import type { BackEnd, Play } from "../games/back-end.ts";
import { backEndOf } from "../games/index.ts";
import type { Session } from "../sessions/sessions.ts";
import type { Channel } from "../store/channels.ts";
import type { Game } from "../store/games.ts";
import type { Services } from "./services.ts";

export const TURNS = ["alternate", "free", "channel"] as const;
export type Turns = (typeof TURNS)[number];

const numbers = z.array(z.int()).readonly();

/** The engine knows nothing of this, so a replay does not depend on it. A new field needs a default; any other change, a migration. */
const MEMORY = z.object({
  version: z.literal(1),
  turns: z.enum(TURNS),
  /** One person plays every seat. */
  solo: z.boolean(),
  /** In a party's game, how many of its seats are in use. */
  seatCount: z.int().default(1),
  /** The seat that moves next; with free turns, the one that moved last. */
  turn: z.int(),
  /** Seats of idle players, which the others play until they are back. */
  covered: numbers,
  /** Seats whose holders were nudged and have not acted since. */
  nudged: numbers,
  /** Likewise, those who were pinged for their turn. */
  pinged: numbers.default([]),
  /** Seats that have passed, and are skipped until they act or are handed the turn. */
  resting: numbers.default([]),
  /** When the holder of each seat last acted. */
  activeAt: numbers,
  /** The length of the log when this stage began. */
  stageStart: z.int(),
  /** The stages on which a hint was asked for. */
  hinted: numbers,
  /** Whether the back end has shown that the stage cannot be won from here. */
  isLost: z.boolean().default(false),
  /** The player and control of the last stored press, by which a double tap is known. */
  lastPress: z.string().default(""),
  /** In a game of the whole channel, those who moved lately, by their place among the players. The last comes last. */
  movers: z.array(z.object({ player: z.int(), at: z.int(), isPass: z.boolean().optional() })).default([]),
  /** There too, the last few presses, each as runs of one move. */
  deeds: z
    .array(z.object({ player: z.int(), seat: z.int(), runs: z.array(z.tuple([z.string(), z.int()])) }))
    .default([]),
  /** The length of the log when a hint was last shown to all. */
  toldAt: z.int().optional(),
  /** An undo would return to step `to`, which is before a press by `player`. */
  votes: z
    .array(
      z.object({
        motion: z.string(),
        to: z.int().optional(),
        player: z.int().nullish(),
        until: z.int(),
        voters: numbers,
      }),
    )
    .default([]),
  /** Whether a daily's result has been posted. */
  isShared: z.boolean().default(false),
  /** The thread that the board was moved to. */
  thread: z.string().optional(),
});
export type Memory = Readonly<z.infer<typeof MEMORY>>;

export function newMemory(chosen: Partial<Memory> = {}): Memory {
  const lists = { covered: [], nudged: [], activeAt: [], hinted: [] };
  return MEMORY.parse({ version: 1, turns: "alternate", solo: false, turn: 0, stageStart: 0, ...lists, ...chosen });
}

export interface Table extends Session, Play {
  readonly backEnd: BackEnd;
  readonly memory: Memory;
  /** Their names. */
  readonly seats: readonly Text[];
  /** Of a standing game. */
  readonly channel?: Channel;
}

/** Opens a game under the version of the rules that it was started with. */
export async function openTable({ sessions, store }: Pick<Services, "sessions" | "store">, game: Game): Promise<Table> {
  const backEnd = backEndOf(game);
  const session = await sessions.open(backEnd.rules, game);
  const details = game.details === null ? backEnd.detailsOf(session.setup) : backEnd.details.parse(game.details);
  const channel = game.channel === null ? undefined : await store.channels.find(game.channel);
  return tableOf(session, { backEnd, details, channel }, MEMORY.parse(game.memory));
}

export function tableOf(
  { game, rules, setup, state, events, lead }: Session,
  { backEnd, details, channel }: Pick<Table, "backEnd" | "details" | "channel">,
  memory: Memory,
): Table {
  return {
    game,
    rules,
    setup,
    state,
    events,
    lead,
    backEnd,
    details,
    seats: backEnd.isParty ? backEnd.seats(setup).slice(0, memory.seatCount) : backEnd.seats(setup),
    channel,
    memory,
    title: game.title,
    steps: game.steps,
  };
}

/** For an id on one of our own controls. */
export async function findGame({ store }: Pick<Services, "store">, id: string): Promise<Game> {
  const game = await store.games.find(id);
  if (!game) throw new Refusal(say("game-no-longer-stored"));
  return game;
}

export function stageOf({ backEnd, state }: Pick<Table, "backEnd" | "state">): number {
  return backEnd.stageOf?.(state) ?? 0;
}

export function turnsOf({ memory }: Game): Turns {
  return MEMORY.parse(memory).turns;
}
