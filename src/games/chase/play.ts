import { z } from "zod";
import { type Chase, MOVES } from "../../engine/chase/chase.ts";
import { DIFFICULTIES } from "../../engine/chase/options.ts";
import type { ChaseEvent, ChaseState } from "../../engine/chase/rules.ts";
import type { Grade } from "../../engine/scoring.ts";
import type { Play } from "../back-end.ts";

const count = z.int().optional();

export const OPTIONS = z.object({
  difficulty: z.enum(DIFFICULTIES).optional(),
  rows: count,
  columns: count,
  wrapping: z.boolean().optional(),
  interconnectivity: count,
  treasure: count,
  monsters: count,
});

/** An imported game has neither. The solution is kept out of the setup, which an export shows. */
export const DETAILS = z.object({
  options: OPTIONS.optional(),
  solution: z.array(z.enum(MOVES)).readonly().optional(),
});
export type Details = z.infer<typeof DETAILS>;

export type ChasePlay = Play<Chase, ChaseState, ChaseEvent, Details>;

/** Every entry of the log is a step, an undo too. So par can only be made without a wrong move. */
export function gradeOf({ state, details, steps }: ChasePlay): Grade {
  if (state.status !== "won") return "failed";
  if (state.gems.length > 0) return "finished";
  return steps <= (details.solution?.length ?? 0) ? "perfect" : "good";
}
