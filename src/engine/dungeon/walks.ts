import type { Direction } from "../direction.ts";
import type { Step } from "../game.ts";
import type { Dungeon } from "./dungeon.ts";
import { beside, isTunnel, onward } from "./layout.ts";
import { shortestRoute, tourRoute } from "./routes.ts";
import { dungeonRules } from "./rules.ts";
import { type DungeonState, hasBit, smellOf } from "./state.ts";
import type { Frontier } from "./travel.ts";

/** The steps of one press: round a tunnel's bends to the next cave, but never on into a strong smell unasked. */
export function stride(dungeon: Dungeon, from: DungeonState, first: Direction): Step[] {
  const steps: Step[] = [];
  let state = from;
  let direction = first;
  for (;;) {
    const step = { seat: 0, move: direction };
    steps.push(step);
    const outcome = dungeonRules.step(dungeon, state, step);
    if (!outcome.ok) return steps;
    state = outcome.state;
    if (state.status !== "playing" || !isTunnel(dungeon, state.location) || state.location === from.location)
      return steps;
    direction = onward(dungeon, state.location, direction);
    const next = beside(dungeon, state.location, direction);
    const isKnownSafe = hasBit(state.slain, next) || (hasBit(state.visited, next) && !hasBit(state.wounded, next));
    if (!isKnownSafe && smellOf(dungeon, state) === "strong") return steps;
  }
}

/** The steps of one press: over known ground to an unexplored exit, and through it unless that is a risk. */
export function journey(dungeon: Dungeon, from: DungeonState, { way, last, isRisky }: Frontier): Step[] {
  const steps = way.map((move): Step => ({ seat: 0, move }));
  if (isRisky) return steps;
  const location = way.reduce((at, direction) => beside(dungeon, at, direction), from.location);
  return [...steps, ...stride(dungeon, { ...from, location }, last)];
}

/** The steps of a dungeon that walks itself: to the end by the shortest route or, having no end, everywhere. */
export function automaticWalk(dungeon: Dungeon): Step[] {
  const { start, end } = dungeon;
  const route = end === null ? tourRoute(dungeon, start) : shortestRoute(dungeon, start, end);
  return route.map((move) => ({ seat: 0, move }));
}
