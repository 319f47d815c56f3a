/**
 * A player needs their partner if they cannot get out by their own moves: neither with the partner off the map, nor
 * with the partner standing still at their start. So the partner has to do something, and more than step aside.
 */

import { type Position, partnerOf, type Seat } from "../position.ts";
import { errandsFrom } from "../solver/errands.ts";
import { guess, HOPEFUL } from "../solver/estimate.ts";
import { repeatFilter } from "../solver/novelty.ts";
import { disproof } from "../solver/proofs.ts";
import { type Problem, search } from "../solver/search.ts";
import { UNREACHABLE } from "../solver/terrain.ts";
import { withoutDithering } from "./lean-search.ts";

/** Says so only after a proof, or a search that has run out of things to try. Running out of budget is a no. */
export function needsPartner(problem: Problem, seat: Seat): boolean {
  const { atlas, start } = problem;
  // Only to a flier is a partner who stands still anything but an obstacle.
  const starts = atlas.layoutOf(start.grid).springs.length > 0 ? [start] : [];
  return [withoutPartner(start, seat), ...starts].every((from) => isStuck({ ...problem, start: from, seats: [seat] }));
}

export function withoutPartner(position: Position, seat: Seat): Position {
  const gone = { ...position.players[partnerOf(seat)], out: true };
  return { ...position, players: seat === 0 ? [position.players[0], gone] : [gone, position.players[1]] };
}

function isStuck(problem: Problem): boolean {
  const { atlas, start, seats } = problem;
  if (disproof(atlas, start, seats) !== null) return true;
  const stepsToGo = guess(atlas, seats, HOPEFUL);
  // The hopeful map knows nothing of a partner who is knocked onto a key or a switch.
  const isAlone = start.players.some(({ out }) => out);
  const result = search(problem, {
    errandsFrom: (position) =>
      withoutDithering(problem, position, () => errandsFrom(atlas, position, { seats, breadth: "thorough" })),
    estimate: (position) => (isAlone && stepsToGo(position) >= UNREACHABLE ? UNREACHABLE : 0),
    delay: repeatFilter(atlas, false),
  });
  return result === "exhausted";
}
