import type { Direction } from "../direction.ts";
import { GIVE_UP, type Rules, refuse, type Status, type StepResult } from "../game.ts";
import { say } from "../text.ts";
import { type Chase, MOVES, type Monster, type Move, moved, type Position, pursue, startOf } from "./chase.ts";
import { readChase, writeChase } from "./setup.ts";

export const RESTART = "restart";

export interface Trail {
  readonly from: number;
  readonly ways: readonly Direction[];
}

export interface ChaseState extends Position {
  /** A chase is never lost: someone who is caught can undo or restart. */
  readonly status: Exclude<Status, "lost">;
  /** The gems that are still to be taken. */
  readonly gems: readonly number[];
  readonly taken: number;
  /** How the player and then each monster came here. Empty at the start, and without the monsters if they had no turn. */
  readonly trails: readonly Trail[];
}

export interface ChaseEvent {
  readonly type: "gem" | "caught" | "won" | "undone" | "restarted" | "gave up";
}

type Result = StepResult<ChaseState, ChaseEvent>;

export function isMove(text: string): text is Move {
  return MOVES.includes(text as Move);
}

export function catcherOf(chase: Chase, { player, monsters }: Position): Monster | undefined {
  return chase.monsters[monsters.indexOf(player)]?.kind;
}

function start(chase: Chase): ChaseState {
  return { ...startOf(chase), status: "playing", gems: chase.gems, taken: 0, trails: [] };
}

/** Moves are a direction, `wait`, `restart` and `give up`. Rules 1 of the same kind are the walk. */
export const chaseRules: Rules<Chase, ChaseState, ChaseEvent> = {
  kind: "dungeon",
  version: 2,
  seats: ["@"],
  milestones: ["gem", "caught", "won", "restarted"],
  readSetup: readChase,
  writeSetup: writeChase,
  start,

  step(chase, state, { seat, move }): Result {
    if (state.status !== "playing") return refuse(say("game-ended"));
    if (seat !== 0) return refuse(say("unknown-seat"));
    if (move === GIVE_UP) return { ok: true, state: { ...state, status: "given up" }, events: [{ type: "gave up" }] };
    if (move === RESTART) return { ok: true, state: start(chase), events: [{ type: "restarted" }] };
    if (!isMove(move)) return refuse(say("dungeon-unknown-move"));
    if (catcherOf(chase, state)) return refuse(say("chase-still-caught"));
    const player = moved(chase, state.player, move);
    return player === undefined ? refuse(say("chase-wall")) : takeTurn(chase, state, move, player);
  },

  undo: (_chase, present, past) =>
    present.status === "playing" ? { ok: true, state: past, events: [{ type: "undone" }] } : refuse(say("game-ended")),

  status: (state) => state.status,
  tally: ({ player, taken }) => ({ score: taken, location: player }),
};

function takeTurn(chase: Chase, before: ChaseState, move: Move, player: number): Result {
  const own = { from: before.player, ways: move === "wait" ? [] : [move] };
  const state = { ...before, player, trails: [own] };
  if (catcherOf(chase, state)) return { ok: true, state, events: [{ type: "caught" }] };
  if (player === chase.exit) return { ok: true, state: { ...state, status: "won" }, events: [{ type: "won" }] };

  const turns = chase.monsters.map(({ kind }, index) => {
    const from = before.monsters[index] as number;
    return { from, ...pursue(chase, kind, from, player) };
  });
  const monsters = turns.map(({ to }) => to);
  const chased = { ...state, monsters, trails: [own, ...turns.map(({ from, ways }) => ({ from, ways }))] };
  if (monsters.includes(player)) return { ok: true, state: chased, events: [{ type: "caught" }] };
  if (!before.gems.includes(player)) return { ok: true, state: chased, events: [] };
  const gems = before.gems.filter((gem) => gem !== player);
  return { ok: true, state: { ...chased, gems, taken: before.taken + 1 }, events: [{ type: "gem" }] };
}
