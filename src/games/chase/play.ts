import { z } from "zod";
import { type Chase, MOVES } from "../../engine/chase/chase.ts";
import { DIFFICULTIES } from "../../engine/chase/options.ts";
import type { ChaseEvent, ChaseState } from "../../engine/chase/rules.ts";
import type { Grade } from "../../engine/scoring.ts";
import type { Play } from "../back-end.ts";
import { OPTIONS as WALK_OPTIONS } from "../dungeon/back-end.ts";

export const OPTIONS = WALK_OPTIONS.omit({ mode: true }).extend({ difficulty: z.enum(DIFFICULTIES).optional() });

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
