/** Checks a built level against its standard, by the solver and on the real rules. */

import type { Level } from "../level.ts";
import { BOTH_SEATS, startPosition } from "../position.ts";
import { problemOf } from "../solver/stages.ts";
import { LIVES } from "../state.ts";
import { needsPartner } from "./cooperation.ts";
import { type Assessment, assess } from "./deeds.ts";
import { needsForesight } from "./foresight.ts";
import { guidedWin, unguidedWin } from "./lean-search.ts";
import type { Sketch } from "./sketch.ts";
import type { Standard } from "./standards.ts";
import { waypointsOf } from "./waypoints.ts";

const NODES = { guided: 20_000, shortcut: 8_000, cooperation: 20_000 } as const;

/** Null unless the level can be won, meets the standard, asks for foresight, and makes each player need the other. */
export function inspect(level: Level, sketch: Sketch, standard: Standard): Assessment | null {
  const problem = problemOf(level, startPosition(level), LIVES, Infinity);
  const { atlas } = problem;
  const { budget } = atlas;
  const intended = budget.within(NODES.guided, () => guidedWin(problem, waypointsOf(atlas, sketch)));
  if (intended === null) return null;
  const assessment = assess(problem, intended);
  const isWorthy =
    meets(assessment, standard) &&
    needsForesight(problem) &&
    budget.within(NODES.cooperation, () => BOTH_SEATS.every((seat) => needsPartner(problem, seat)));
  if (!isWorthy) return null;
  // The cells may allow what the sketch did not foresee, and a level is only as hard as its easiest win.
  const found = budget.within(NODES.shortcut, () => unguidedWin(problem));
  const shortcut = found === null ? assessment : assess(problem, found);
  if (shortcut.dependent >= assessment.dependent) return assessment;
  return meets(shortcut, standard) ? shortcut : null;
}

function meets({ dependent, mechanics }: Assessment, standard: Standard): boolean {
  const [least, most] = standard.dependent;
  const isVaried = mechanics.length >= standard.leastMechanics;
  return dependent >= least && dependent <= most && isVaried;
}
