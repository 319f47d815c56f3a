import { type Direction, OPPOSITE } from "../../direction.ts";
import { asSeen } from "../darkness.ts";
import { columnOf, neighbour, rowOf, type Size, tileAt } from "../grid.ts";
import type { Level } from "../level.ts";
import { isInBlast } from "../mechanics/bombs.ts";
import { bodyAt } from "../mechanics/crates.ts";
import { describeMissing, missingFor, needsNothing } from "../mechanics/doors.ts";
import { isLoneSpring, springEffect } from "../mechanics/springs.ts";
import { isSeat, type Position, partnerOf, type Seat, standsOn } from "../position.ts";
import type { PuzzleSetup } from "../setup.ts";
import { currentLevel, type PuzzleState } from "../state.ts";
import * as tiles from "../tiles.ts";
import { type Choice, makePlan, type Plan } from "./plan.ts";
import { type Approach, survey } from "./survey.ts";

export const MOST_DESTINATIONS = 25;

export type DestinationKind = "key" | "bomb" | "torch" | "switch" | "riddle" | "door" | "crate" | "spring" | "partner";

export interface Destination {
  /** Unique in its list, and what `goTo` takes: letters, digits and dashes. */
  readonly id: string;
  readonly kind: DestinationKind;
  readonly cell: number;
  /** "Key", "Door 1 (needs 1 more key)", "Crate, to push it left". */
  readonly label: string;
  /** Where it is from the player: "3 right, 2 up". */
  readonly where: string;
  /** In steps. */
  readonly distance: number;
}

/** `enters` says whether the walk ends with a step into the object, or just before it. */
type Target = Pick<Destination, "id" | "kind" | "label"> & { readonly enters: boolean };
type Route = { readonly destination: Destination; moves(): Direction[] };

const SIMPLE_TARGETS: Readonly<Record<string, Pick<Target, "kind" | "label">>> = {
  [tiles.KEY]: { kind: "key", label: "Key" },
  [tiles.DROPPED_KEY]: { kind: "key", label: "Key" },
  [tiles.BOMB]: { kind: "bomb", label: "Bomb" },
  [tiles.TORCH]: { kind: "torch", label: "Torch" },
  [tiles.SWITCH_OFF]: { kind: "switch", label: "Switch (off)" },
  [tiles.SWITCH_ON]: { kind: "switch", label: "Switch (on)" },
  [tiles.RIDDLE]: { kind: "riddle", label: "Riddle" },
};

/** The nearest objects that the player can see and walk to without setting anything off. */
export function destinations(setup: PuzzleSetup, state: PuzzleState, seat: number): Destination[] {
  return routes(setup, state, seat)
    .slice(0, MOST_DESTINATIONS)
    .map((route) => route.destination);
}

/** Walks onto a key, item or switch, into a door or riddle, and up to a crate, a spring or the partner. */
export function goTo(setup: PuzzleSetup, state: PuzzleState, seat: number, id: string): Plan {
  const moves = routes(setup, state, seat)
    .find((route) => route.destination.id === id)
    ?.moves();
  return makePlan(setup, state, seat, ({ level, position, seat: walker, taken, events }): Choice => {
    if (moves === undefined) return { stopped: "There is no clear way there now. Choose again." };
    const move = moves[taken];
    if (move === undefined || taken === 0) return move;
    if (events.length > 0) return { stopped: "Something happened on the way." };
    const { cell } = position.players[walker];
    const entersBlast =
      isInBlast(level, position.bombs, neighbour(level, cell, move)) && !isInBlast(level, position.bombs, cell);
    return entersBlast ? { stopped: "The way leads into a blast area." } : move;
  });
}

function routes(setup: PuzzleSetup, state: PuzzleState, seat: number): Route[] {
  if (state.status !== "playing" || !isSeat(seat) || state.position.players[seat].out) return [];
  const level = currentLevel(setup, state);
  const seen = asSeen(level, state.position, tiles.WALL);
  const { approaches, routeTo } = survey(level, seen, seat);
  const found = new Map<string, Route>();
  for (const approach of approaches) {
    const target = targetOf(level, seen, seat, approach);
    if (target === null || found.has(target.id)) continue;
    const { id, kind, label, enters } = target;
    const { cell, from, direction, steps } = approach;
    const where = offsetBetween(level, seen.players[seat].cell, cell);
    found.set(id, {
      destination: { id, kind, cell, label, where, distance: enters ? steps + 1 : steps },
      moves: () => (enters ? [...routeTo(from), direction] : routeTo(from)),
    });
  }
  return [...found.values()]
    .filter((route) => route.destination.distance > 0)
    .sort((a, b) => a.destination.distance - b.destination.distance);
}

function targetOf(level: Level, seen: Position, seat: Seat, approach: Approach): Target | null {
  const { cell, direction } = approach;
  const tile = tileAt(seen.grid, cell);
  const partner = partnerOf(seat);
  if (standsOn(seen.players[partner], cell)) {
    const { leaning } = seen.players[partner];
    const [id, label] = leaning === direction ? ["behind", "Behind"] : ["partner", "Next to"];
    return { id, kind: "partner", label: `${label} ${tiles.SEATS[partner]}`, enters: false };
  }
  if (tiles.isDoor(tile)) {
    const missing = missingFor(level, seen, Number(tile));
    const note = needsNothing(missing) ? "open" : `needs ${describeMissing(missing)}`;
    return { id: `${cell}`, kind: "door", label: `Door ${tile} (${note})`, enters: true };
  }
  if (tile === tiles.CRATE) {
    const body = bodyAt(level, seen.grid, cell);
    const label = `${body.length === 1 ? "Crate, to push it" : `${body.length} crates, to push them`} ${direction}`;
    return { id: `${Math.min(...body)}-${direction}`, kind: "crate", label, enters: false };
  }
  if (tile === tiles.SPRING) return springTarget(level, seen.grid, approach);
  const simple = SIMPLE_TARGETS[tile];
  return simple === undefined ? null : { id: `${cell}`, kind: simple.kind, label: simple.label, enters: true };
}

function springTarget(size: Size, grid: string, { cell, from, direction }: Approach): Target | null {
  if (isLoneSpring(size, grid, cell)) return { id: `${cell}`, kind: "spring", label: "Springboard", enters: false };
  const effect = springEffect(size, grid, cell, direction);
  // From the side or the middle, a spring is only a weaker form of itself.
  if (effect.kind !== "spring" || effect.cells.length === 1 || grid[from] === tiles.SPRING) return null;
  const label = `Spring of ${effect.cells.length}, throws ${OPPOSITE[direction]}`;
  return { id: `${cell}-${direction}`, kind: "spring", label, enters: false };
}

function offsetBetween(size: Size, from: number, to: number): string {
  const leg = (cells: number, back: Direction, forth: Direction): string[] =>
    cells === 0 ? [] : [`${Math.abs(cells)} ${cells < 0 ? back : forth}`];
  return [
    ...leg(columnOf(size, to) - columnOf(size, from), "left", "right"),
    ...leg(rowOf(size, to) - rowOf(size, from), "up", "down"),
  ].join(", ");
}
