import type { Direction } from "../../direction.ts";
import { say, type Text } from "../../text.ts";
import { asSeen } from "../darkness.ts";
import { describeOffset, neighbour } from "../grid.ts";
import { isInBlast } from "../mechanics/bombs.ts";
import { isSeat, partnerOf, standsOn } from "../position.ts";
import type { PuzzleSetup } from "../setup.ts";
import { currentLevel, type PuzzleState } from "../state.ts";
import { SEATS, WALL } from "../tiles.ts";
import { type Attempt, type Decision, makeAttempt } from "./plan.ts";
import { survey } from "./survey.ts";
import { type Target, targetOf } from "./targets.ts";

const MOST_DESTINATIONS = 25;

export interface Destination extends Pick<Target, "id" | "kind" | "label"> {
  /** Where it is from the player: "3 right, 2 up". */
  readonly where: Text;
  /** In steps. */
  readonly distance: number;
}

type Route = { readonly destination: Destination; readonly next?: Direction; moves(): Direction[] };

/** The nearest objects that the player can see and walk to without setting anything off. */
export function destinations(setup: PuzzleSetup, state: PuzzleState, seat: number): Destination[] {
  return routes(setup, state, seat)
    .slice(0, MOST_DESTINATIONS)
    .map((route) => route.destination);
}

/** Walks onto a key, item or switch, into a door or riddle, and up to a crate, a spring or the partner. */
export function goTo(setup: PuzzleSetup, state: PuzzleState, seat: number, id: string): Attempt {
  const route = routes(setup, state, seat).find(({ destination }) => destination.id === id);
  const moves = route?.moves();
  const attempt = makeAttempt(setup, state, seat, ({ level, position, seat: walker, taken, events }): Decision => {
    if (moves === undefined) return { stopped: say("goto-no-way") };
    const move = moves[taken];
    if (move === undefined) return undefined;
    const { cell } = position.players[walker];
    const next = neighbour(level, cell, move);
    // A step into a leaning partner would be a push.
    if (standsOn(position.players[partnerOf(walker)], next)) return { stopped: say("goto-partner-first") };
    if (taken === 0) return move;
    if (events.length > 0) return { stopped: say("goto-interrupted") };
    const entersBlast = isInBlast(level, position.bombs, next) && !isInBlast(level, position.bombs, cell);
    return entersBlast ? { stopped: say("goto-blast-ahead") } : move;
  });
  return route?.next && attempt.stopped === undefined ? { ...attempt, next: route.next } : attempt;
}

function routes(setup: PuzzleSetup, state: PuzzleState, seat: number): Route[] {
  if (state.status !== "playing" || !isSeat(seat) || state.position.players[seat].out) return [];
  const level = currentLevel(setup, state);
  const seen = asSeen(level, state.position, WALL);
  const ways = survey(level, seen, seat);
  const surroundings = { level, seen, seat, ways, bodies: new Map() };
  const found = new Map<string, Route>();
  for (const approach of ways.approaches) {
    const target = targetOf(surroundings, approach);
    if (target === null || found.has(target.id)) continue;
    const { id, kind, via } = target;
    const { cell, from, direction, steps, isPastPartner } = approach;
    const walk = via === from ? steps : (ways.stepsTo(via) ?? steps);
    const stopsShort = kind === "crate" || kind === "spring";
    // Once the player has arrived, the same entry takes the last step.
    const isThere = stopsShort && walk + target.straight === 0;
    const straight = isThere ? 1 : target.straight;
    let { label } = target;
    if (isThere) label = say("goto-arrived", { label });
    else if (isPastPartner) label = say("goto-past-partner", { label, partner: SEATS[partnerOf(seat)] });
    const where = describeOffset(level, seen.players[seat].cell, cell);
    found.set(id, {
      destination: { id, kind, label, where, distance: walk + straight },
      next: stopsShort && !isThere ? direction : undefined,
      moves: () => [...ways.routeTo(via), ...new Array<Direction>(straight).fill(direction)],
    });
  }
  return [...found.values()]
    .filter((route) => route.destination.distance > 0)
    .sort((a, b) => a.destination.distance - b.destination.distance);
}
