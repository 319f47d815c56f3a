/** Kinds of step that a level's idea is made of, and whether the solver can win without one. */

import { DIRECTIONS, isDirection } from "../../src/engine/direction.ts";
import { neighbour } from "../../src/engine/puzzle/grid.ts";
import { LIVES, partnerOf, startPosition } from "../../src/engine/puzzle/index.ts";
import { bodyAt } from "../../src/engine/puzzle/mechanics/crates.ts";
import { springEffect } from "../../src/engine/puzzle/mechanics/flight.ts";
import { standsOn } from "../../src/engine/puzzle/position.ts";
import { singleSteps } from "../../src/engine/puzzle/solver/repertoire.ts";
import { search } from "../../src/engine/puzzle/solver/search.ts";
import { problemOf } from "../../src/engine/puzzle/solver/stages.ts";

const has = ({ events }, type, test = (_event) => true) => events.some((event) => event.type === type && test(event));
const cellOf = (position, seat) => position.players[seat].cell;
const isHit = (step) => has(step, "flight", ({ launch }) => launch === "hit");
const hasPartnerMoved = ({ before, after, seat }) => cellOf(before, partnerOf(seat)) !== cellOf(after, partnerOf(seat));
const byPartner = (step, type) => isHit(step) && has(step, type, ({ seat }) => seat !== step.seat);
const isKnock = (step) => isHit(step) && hasPartnerMoved(step);

/** The spring that the step walks onto, if that is backed. */
function springAhead({ level, before, seat, move }) {
  if (!isDirection(move)) return undefined;
  const cell = neighbour(level, cellOf(before, seat), move);
  const effect = before.grid[cell] === "#" && springEffect(level, before.grid, cell, move);
  return effect?.kind === "spring" ? effect.cells : undefined;
}

/** Where the step's last flight would have gone next, past any of these tiles. */
function cellAhead({ level, after, events }, over) {
  const flight = events.findLast(({ type }) => type === "flight");
  if (!flight || flight.power === 1) return undefined;
  let cell = neighbour(level, cellOf(after, flight.seat), flight.direction);
  while (over.includes(after.grid[cell])) cell = neighbour(level, cell, flight.direction);
  return cell;
}

export const TRICKS = {
  "pushing together": (step) => has(step, "push", ({ together }) => together),
  "pushing in single file": ({ level, after, events }) =>
    events.some(
      ({ together, direction }) =>
        together && [0, 1].some((seat) => neighbour(level, cellOf(after, seat), direction) === cellOf(after, 1 - seat)),
    ),
  "joining crates": (step) =>
    has(
      step,
      "push",
      ({ cell, direction, mass }) =>
        bodyAt(step.level, step.after.grid, neighbour(step.level, cell, direction)).length > mass,
    ),
  "ramming several crates": (step) => has(step, "push", ({ mass, together }) => mass > 1 && !together),
  "backing a spring with a crate": (step) => {
    const coils = has(step, "flight") && springAhead(step);
    return coils && step.before.grid[neighbour(step.level, coils.at(-1), step.move)] === "*";
  },
  "walking over a spring that the partner stands on": (step) => !has(step, "flight") && springAhead(step) !== undefined,
  "being stopped by a crate": (step) => step.after.grid[cellAhead(step, ["~"])] === "*",
  "being stopped by the partner": (step) => isHit(step) && !hasPartnerMoved(step),
  "a landing blocked by the partner": (step) =>
    !isHit(step) &&
    !has(step, "vault") &&
    standsOn(step.after.players[partnerOf(step.seat)], cellAhead(step, ["~", "W"])),
  knocking: isKnock,
  "$ knocking": (step) => step.seat === 0 && isKnock(step),
  "& knocking": (step) => step.seat === 1 && isKnock(step),
  "knocking over a wall": (step) => byPartner(step, "vault"),
  "knocking into a crate": (step) => byPartner(step, "push"),
  "flying while one's fuse burns": (step) =>
    has(step, "flight") && step.before.bombs.some(({ seat }) => seat === step.seat),
  "blasting crates": (step) =>
    has(step, "blast", ({ destroyed }) => destroyed.some((cell) => step.before.grid[cell] === "*")),
  "blasting beside a spring": (step) =>
    has(step, "blast", ({ destroyed }) =>
      destroyed.some((cell) => DIRECTIONS.some((side) => step.after.grid[neighbour(step.level, cell, side)] === "#")),
    ),
};

/** Searches every single step but those that are banned. Lives may be spent. */
export function searchWithout(level, isBanned) {
  const problem = problemOf(level, startPosition(level), LIVES, 5_000_000);
  const isAllowed = ({ legs: [{ task, before, moves, events }], position }) =>
    !isBanned({ level, before, after: position, seat: task.seat, move: moves[0], events });
  return search(problem, {
    errandsFrom: (position) => singleSteps(problem.atlas, position, problem.seats).filter(isAllowed),
    estimate: () => 0,
  });
}
