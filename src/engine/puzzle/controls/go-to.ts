/** Go to: which objects a player can walk to, what each is called in the menu, and how the walk to it ends. */

import { DIRECTIONS, type Direction, OPPOSITE } from "../../direction.ts";
import { say, type Text } from "../../text.ts";
import { asSeen } from "../darkness.ts";
import { describeOffset, nameDirection, neighbour, OUTSIDE, tileAt } from "../grid.ts";
import type { Level } from "../level.ts";
import { admitsCrate, bodyAt, FORCE_OF_BOTH } from "../mechanics/crates.ts";
import { describeMissing, missingFor, needsNothing } from "../mechanics/doors.ts";
import { LONGEST_RUN_UP, runUpWith, springEffect } from "../mechanics/flight.ts";
import { isInBlast } from "../mechanics/hazards.ts";
import { isInert } from "../mechanics/walk.ts";
import { isSeat, type Position, partnerOf, type Seat, standsOn } from "../position.ts";
import type { PuzzleSetup } from "../setup.ts";
import { currentLevel, type PuzzleState } from "../state.ts";
import {
  BOMB,
  CRATE,
  DROPPED_KEY,
  FLOOR,
  GAP,
  isDoor,
  isWall,
  KEY,
  RIDDLE,
  SEATS,
  SPRING,
  SWITCH_OFF,
  SWITCH_ON,
  TORCH,
  WALL,
} from "../tiles.ts";
import { type Attempt, type Decision, makeAttempt } from "./attempt.ts";

const MOST_DESTINATIONS = 25;

export interface Destination extends Pick<Target, "id" | "kind" | "label"> {
  /** Where it is from the player: "3 right, 2 up". */
  readonly where: Text;
  /** In steps. */
  readonly distance: number;
}

type Trip = { readonly destination: Destination; readonly next?: Direction; moves(): Direction[] };

/** The nearest objects that the player can see and walk to without setting anything off. */
export function destinations(setup: PuzzleSetup, state: PuzzleState, seat: number): Destination[] {
  return trips(setup, state, seat)
    .slice(0, MOST_DESTINATIONS)
    .map((trip) => trip.destination);
}

/** Walks onto a key, item or switch, into a door or riddle, and up to a crate, a spring or the partner. */
export function goTo(setup: PuzzleSetup, state: PuzzleState, seat: number, id: string): Attempt {
  const trip = trips(setup, state, seat).find(({ destination }) => destination.id === id);
  const moves = trip?.moves();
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
  return trip?.next && attempt.stopped === undefined ? { ...attempt, next: trip.next } : attempt;
}

function trips(setup: PuzzleSetup, state: PuzzleState, seat: number): Trip[] {
  if (state.status !== "playing" || !isSeat(seat) || state.position.players[seat].out) return [];
  const level = currentLevel(setup, state);
  const seen = asSeen(level, state.position, WALL);
  const ways = survey(level, seen, seat);
  const surroundings = { level, seen, seat, ways, bodies: new Map() };
  const found = new Map<string, Trip>();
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
    .filter((trip) => trip.destination.distance > 0)
    .sort((a, b) => a.destination.distance - b.destination.distance);
}

/** A way to meet an object: stand on `from`, which is `steps` away, and face `direction`. */
export interface Approach {
  readonly cell: number;
  readonly from: number;
  readonly direction: Direction;
  readonly steps: number;
  /** The way there is open only once the partner has stepped aside. */
  readonly isPastPartner: boolean;
}

export interface Survey {
  /** Nearest first; but those past the partner come after all the others. */
  readonly approaches: readonly Approach[];
  /** The length of the way to a cell, if it can be reached without passing the partner. */
  stepsTo(cell: number): number | undefined;
  /** The moves to a cell that the survey reached. */
  routeTo(cell: number): Direction[];
}

const UNREACHED = -1;

/** Searches outward from a player over the cells where a step does nothing but move them. */
function survey(level: Level, position: Position, seat: Seat): Survey {
  const { grid, players, ghosts } = position;
  const { cell: start } = players[seat];
  const partner = players[partnerOf(seat)];
  const cameFrom: number[] = new Array(grid.length).fill(OUTSIDE);
  const distances: number[] = new Array(grid.length).fill(UNREACHED);
  const approaches: Approach[] = [];

  function spread(origin: number, isPastPartner: boolean): void {
    const queue = [origin];
    for (const from of queue) {
      const steps = distances[from] ?? 0;
      for (const direction of DIRECTIONS) {
        const cell = neighbour(level, from, direction);
        const tile = tileAt(grid, cell);
        if (isWall(tile) || tile === GAP || cell === start || ghosts.includes(cell)) continue;
        const isObject = !isInert(level, grid, cell, direction, players[seat]) || standsOn(partner, cell);
        if (isObject) approaches.push({ cell, from, direction, steps, isPastPartner });
        else if (distances[cell] === UNREACHED) {
          cameFrom[cell] = from;
          distances[cell] = steps + 1;
          queue.push(cell);
        }
      }
    }
  }

  distances[start] = 0;
  spread(start, false);
  const direct = distances.slice();
  const meeting = approaches.find(({ cell }) => standsOn(partner, cell));
  if (meeting && grid[meeting.cell] === FLOOR) {
    cameFrom[meeting.cell] = meeting.from;
    distances[meeting.cell] = meeting.steps + 1;
    spread(meeting.cell, true);
  }
  return {
    approaches,
    stepsTo: (cell) => (direct[cell] === UNREACHED ? undefined : direct[cell]),
    routeTo: (cell) => traceBack(level, cameFrom, start, cell),
  };
}

function traceBack(level: Level, cameFrom: readonly number[], start: number, end: number): Direction[] {
  const moves: Direction[] = [];
  for (let cell = end; cell !== start; cell = cameFrom[cell] ?? start) {
    moves.push(...DIRECTIONS.filter((direction) => neighbour(level, cameFrom[cell] ?? start, direction) === cell));
  }
  return moves.reverse();
}

export type DestinationKind = "key" | "bomb" | "torch" | "switch" | "riddle" | "door" | "crate" | "spring" | "partner";

export interface Target {
  /** Unique in its list, and what `goTo` takes: letters, digits and dashes. */
  readonly id: string;
  readonly kind: DestinationKind;
  /** "Key", "Door 1 (needs 1 more key)", "Crate, to push it left". */
  readonly label: Text;
  /** The walk goes to `via`, and then `straight` steps towards the object. */
  readonly via: number;
  readonly straight: number;
}

/** One player's view of the map. */
export interface Surroundings {
  readonly level: Level;
  readonly seen: Position;
  readonly seat: Seat;
  readonly ways: Survey;
  /** The body of each crate that has been met, because a large one is met from many sides. */
  readonly bodies: Map<number, readonly number[]>;
}

const SIMPLE_TARGETS: Readonly<Record<string, Pick<Target, "kind" | "label">>> = {
  [KEY]: { kind: "key", label: say("goto-key") },
  [DROPPED_KEY]: { kind: "key", label: say("goto-key") },
  [BOMB]: { kind: "bomb", label: say("goto-bomb") },
  [TORCH]: { kind: "torch", label: say("goto-torch") },
  [SWITCH_OFF]: { kind: "switch", label: say("goto-switch-off") },
  [SWITCH_ON]: { kind: "switch", label: say("goto-switch-on") },
  [RIDDLE]: { kind: "riddle", label: say("goto-riddle") },
};

/** Null where there is nothing to be done from that side. */
function targetOf(surroundings: Surroundings, approach: Approach): Target | null {
  const { level, seen, seat } = surroundings;
  const { cell, from: via, direction } = approach;
  const tile = tileAt(seen.grid, cell);
  const partner = partnerOf(seat);
  if (standsOn(seen.players[partner], cell)) {
    if (approach.isPastPartner) return null;
    const isBehind = seen.players[partner].leaning === direction;
    const label = say(isBehind ? "goto-behind-partner" : "goto-beside-partner", { partner: SEATS[partner] });
    return { id: isBehind ? "behind" : "partner", kind: "partner", label, via, straight: 0 };
  }
  if (isDoor(tile)) {
    const missing = missingFor(level, seen, Number(tile));
    const label = needsNothing(missing)
      ? say("goto-open-door", { door: tile })
      : say("goto-locked-door", { door: tile, missing: describeMissing(missing) });
    return { id: `${cell}`, kind: "door", label, via, straight: 1 };
  }
  if (tile === CRATE) return crateTarget(surroundings, approach);
  if (tile === SPRING) return springTarget(surroundings, approach);
  const simple = SIMPLE_TARGETS[tile];
  return simple === undefined ? null : { id: `${cell}`, kind: simple.kind, label: simple.label, via, straight: 1 };
}

function crateTarget(
  { level, seen: { grid }, bodies }: Surroundings,
  { cell, from, direction }: Approach,
): Target | null {
  const body = bodies.get(cell) ?? bodyAt(level, grid, cell);
  if (!bodies.has(cell)) for (const part of body) bodies.set(part, body);
  const hasRoom = (part: number): boolean => admitsCrate(grid, neighbour(level, part, direction));
  if (body.length > FORCE_OF_BOTH || !body.every(hasRoom)) return null;
  const label = say("goto-crates", { count: body.length, direction: nameDirection(direction) });
  return { id: `${Math.min(...body)}-${direction}`, kind: "crate", label, via: from, straight: 0 };
}

function springTarget(surroundings: Surroundings, approach: Approach): Target | null {
  const { level, seen } = surroundings;
  const { cell, from, direction } = approach;
  const effect = springEffect(level, seen.grid, cell, direction);
  if (effect.kind === "springboard") return springboardTarget(surroundings, approach);
  // From the side or the middle, a spring is only a weaker form of itself.
  if (effect.kind !== "spring" || effect.cells.length === 1 || seen.grid[from] === SPRING) return null;
  const label = say("goto-spring", { power: effect.cells.length, direction: nameDirection(OPPOSITE[direction]) });
  return { id: `${cell}-${direction}`, kind: "spring", label, via: from, straight: 0 };
}

/** Ends beside the springboard with the longest run-up there is, so that the next step is the best throw. */
function springboardTarget(
  { level, seen, seat, ways }: Surroundings,
  { cell, from, direction }: Approach,
): Target | null {
  const back: Direction = OPPOSITE[direction];
  let via = from;
  let power = 1;
  for (; power < LONGEST_RUN_UP && ways.stepsTo(neighbour(level, via, back)) !== undefined; power++) {
    via = neighbour(level, via, back);
  }
  const player = seen.players[seat];
  const isReady = player.cell === from && runUpWith(player, direction) >= power;
  const label = say("goto-springboard", { power, direction: nameDirection(direction) });
  return {
    id: `${cell}-${direction}`,
    kind: "spring",
    label,
    via: isReady ? from : via,
    straight: isReady ? 0 : power - 1,
  };
}
