/** A hint gives the idea, and the move only when it is asked for again. Both are of a shortest line with the most gems. */

import { type Chase, placeName } from "../../engine/chase/chase.ts";
import { type Leg, legsOf, trapOf } from "../../engine/chase/ideas.ts";
import { type ChaseState, catcherOf, chaseRules } from "../../engine/chase/rules.ts";
import { explore, type Line, shortestLines } from "../../engine/chase/solve.ts";
import { say, spaced, type Text } from "../../engine/text.ts";
import { ARROWS } from "../../render/screen.ts";
import type { Hint } from "../back-end.ts";
import type { ChasePlay } from "./play.ts";

const MOST_MOVES = 5;

function canTakeAll(chase: Chase, state: ChaseState): boolean {
  return !catcherOf(chase, state) && shortestLines(explore(chase, state), state.gems).at(-1) !== undefined;
}

export function findHint({ setup, state }: ChasePlay, earlier: readonly ChaseState[], isRepeated: boolean): Hint {
  const graph = explore(setup, state);
  const lines = catcherOf(setup, state) ? [] : shortestLines(graph, state.gems);
  const line = lines.findLast((each) => each !== undefined);
  if (!line) return { text: spaced(say("chase-hint-lost"), wayBack(setup, earlier)) };
  const leg = legsOf({ ...setup, gems: state.gems }, graph, line)[0] as Leg;
  const advice = isRepeated ? movesOf(line, leg) : spaced(ideaOf(setup, leg), say("chase-hint-again"));
  if (line === lines.at(-1)) return { text: advice };
  return { text: spaced(say("chase-hint-gem-lost"), wayBack(setup, earlier), say("chase-hint-else"), advice) };
}

/** Names the moves up to the end of the first detour, so that nobody has to ask for each. */
function movesOf({ moves }: Line, { detours }: Leg): Text {
  const end = detours.findIndex((isDetour, step) => isDetour && !detours[step + 1]) + 1 || detours.length;
  const buttons = moves
    .slice(0, Math.min(end, MOST_MOVES))
    .map((move) => (move === "wait" ? say("puzzle-wait") : ARROWS[move]));
  return say("chase-hint-move", { move: spaced(...buttons) });
}

function wayBack(chase: Chase, earlier: readonly ChaseState[]): Text | false {
  const count = earlier.findIndex((state) => canTakeAll(chase, state)) + 1;
  if (count > 0) return say("chase-hint-undo", { count });
  return canTakeAll(chase, chaseRules.start(chase, "")) && say("chase-hint-restart");
}

function ideaOf(chase: Chase, leg: Leg): Text {
  const goal = say("chase-goal", { what: leg.goal === chase.exit ? "exit" : "gem", place: placeName(chase, leg.goal) });
  const trap = trapOf(chase, leg);
  if (!trap) return say(leg.detours.includes(true) ? "chase-hint-detour" : "chase-hint-direct", { goal });
  return say("chase-hint-trap", {
    goal,
    monster: say("chase-lured", { what: trap.kind }),
    place: placeName(chase, trap.location),
    wall: say("chase-wall-side", { side: trap.side }),
  });
}
