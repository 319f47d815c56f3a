import type { GameEvent, Step } from "../engine/game.ts";
import { BrokenLog, type Frame, playLog } from "../engine/log.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Table } from "./table.ts";

/** Plays steps on from a table, and stores nothing. Refuses with the rules' objection. An undo returns to `earlier`. */
export function framesAfter(table: Table, steps: readonly Step[], earlier?: unknown): Frame<unknown, GameEvent>[] {
  try {
    return [...playLog(table.rules, table.setup, { number: table.steps, state: table.state }, steps, () => earlier)];
  } catch (error) {
    throw error instanceof BrokenLog ? new Refusal(error.objection) : error;
  }
}

export function stateAfter(table: Table, steps: readonly Step[]): unknown {
  return framesAfter(table, steps).at(-1)?.state ?? table.state;
}
