/** What Go to makes of each kind of object: its name in the menu, and how the walk to it ends. */

import { type Direction, OPPOSITE } from "../../direction.ts";
import { say, type Text } from "../../text.ts";
import { nameDirection, neighbour, tileAt } from "../grid.ts";
import type { Level } from "../level.ts";
import { admitsCrate, bodyAt, FORCE_OF_BOTH } from "../mechanics/crates.ts";
import { describeMissing, missingFor, needsNothing } from "../mechanics/doors.ts";
import { LONGEST_RUN_UP, runUpWith, springEffect } from "../mechanics/springs.ts";
import { type Position, partnerOf, type Seat, standsOn } from "../position.ts";
import * as tiles from "../tiles.ts";
import type { Approach, Survey } from "./survey.ts";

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
  [tiles.KEY]: { kind: "key", label: say("goto-key") },
  [tiles.DROPPED_KEY]: { kind: "key", label: say("goto-key") },
  [tiles.BOMB]: { kind: "bomb", label: say("goto-bomb") },
  [tiles.TORCH]: { kind: "torch", label: say("goto-torch") },
  [tiles.SWITCH_OFF]: { kind: "switch", label: say("goto-switch-off") },
  [tiles.SWITCH_ON]: { kind: "switch", label: say("goto-switch-on") },
  [tiles.RIDDLE]: { kind: "riddle", label: say("goto-riddle") },
};

/** Null where there is nothing to be done from that side. */
export function targetOf(surroundings: Surroundings, approach: Approach): Target | null {
  const { level, seen, seat } = surroundings;
  const { cell, from: via, direction } = approach;
  const tile = tileAt(seen.grid, cell);
  const partner = partnerOf(seat);
  if (standsOn(seen.players[partner], cell)) {
    if (approach.isPastPartner) return null;
    const isBehind = seen.players[partner].leaning === direction;
    const label = say(isBehind ? "goto-behind-partner" : "goto-beside-partner", { partner: tiles.SEATS[partner] });
    return { id: isBehind ? "behind" : "partner", kind: "partner", label, via, straight: 0 };
  }
  if (tiles.isDoor(tile)) {
    const missing = missingFor(level, seen, Number(tile));
    const label = needsNothing(missing)
      ? say("goto-open-door", { door: tile })
      : say("goto-locked-door", { door: tile, missing: describeMissing(missing) });
    return { id: `${cell}`, kind: "door", label, via, straight: 1 };
  }
  if (tile === tiles.CRATE) return crateTarget(surroundings, approach);
  if (tile === tiles.SPRING) return springTarget(surroundings, approach);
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
  if (effect.kind !== "spring" || effect.cells.length === 1 || seen.grid[from] === tiles.SPRING) return null;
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
