import type { Direction } from "../direction.ts";
import type { Step } from "../game.ts";
import type { Dungeon } from "./dungeon.ts";
import { beside, isTunnel, onward } from "./layout.ts";
import { shortestRoute, tourRoute } from "./routes.ts";
import { dungeonRules } from "./rules.ts";
import { type DungeonEvent, type DungeonState, hasBit, smellOf } from "./state.ts";
import { type Frontier, frontierOf } from "./travel.ts";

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

/** Takes steps that the rules allow, and keeps them. */
class Walker {
  readonly steps: Step[] = [];
  state: DungeonState;
  readonly #dungeon: Dungeon;

  constructor(dungeon: Dungeon, state: DungeonState) {
    this.#dungeon = dungeon;
    this.state = state;
  }

  /** Gives what the last of them caused. One that is refused is kept too, so that the player hears why. */
  take(moves: readonly string[]): readonly DungeonEvent["type"][] {
    let caused: DungeonEvent["type"][] = [];
    for (const move of moves) {
      const step = { seat: 0, move };
      const outcome = dungeonRules.step(this.#dungeon, this.state, step);
      this.steps.push(step);
      if (!outcome.ok) return [];
      this.state = outcome.state;
      caused = outcome.events.map(({ type }) => type);
    }
    return caused;
  }

  /** One cave ahead, and again after a hit. */
  shoot(way: Direction): readonly DungeonEvent["type"][] {
    const shot = [`shoot ${way} 1`];
    const caused = this.take(shot);
    return caused.includes("wounded") && this.state.arrows > 0 ? this.take(shot) : caused;
  }

  /** Through an exit, and on for as long as there is just one new way, and that is safe. From a dead end, that may be back at the fork. */
  explore(first: Direction): void {
    const fork = this.state.location;
    for (let way: Direction | undefined = first; way; ) {
      this.take(stride(this.#dungeon, this.state, way).map(({ move }) => move));
      const targets = frontierOf(this.#dungeon, this.state);
      const from = (place: number): Frontier[] => targets.filter((target) => target.from === place);
      const here = from(this.state.location);
      const [only, another] = here.length > 0 ? here : from(fork);
      way = only?.letter && !only.isRisky && !another ? only.last : undefined;
      if (way) this.take(only?.way ?? []);
    }
  }
}

/**
 * The steps of one press: over known ground to an unexplored exit, and through it. A risky one is first cleared by a
 * shot. It stops where that cannot be done, and before the way out, since entering that ends the game.
 */
export function journey(dungeon: Dungeon, from: DungeonState, { way, last, isRisky }: Frontier): Step[] {
  const walker = new Walker(dungeon, from);
  walker.take(way);
  const shot = isRisky && from.arrows > 0 ? walker.shoot(last) : [];
  const isCleared = (shot.includes("missed") || shot.includes("slain")) && !shot.includes("way out");
  if (isCleared) {
    // The arrow has flown as far as the next cave, so the tunnels before it are safe whatever they smell of.
    let heading = last;
    for (
      ;
      isTunnel(dungeon, beside(dungeon, walker.state.location, heading));
      heading = onward(dungeon, walker.state.location, heading)
    ) {
      walker.take([heading]);
    }
    walker.explore(heading);
  } else if (!isRisky) walker.explore(last);
  return walker.steps;
}

/** The steps of a dungeon that walks itself: to the end by the shortest route or, having no end, everywhere. */
export function automaticWalk(dungeon: Dungeon): Step[] {
  const { start, end } = dungeon;
  const route = end === null ? tourRoute(dungeon, start) : shortestRoute(dungeon, start, end);
  return route.map((move) => ({ seat: 0, move }));
}
