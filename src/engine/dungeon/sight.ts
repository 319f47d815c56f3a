import type { Direction } from "../direction.ts";
import type { Dungeon } from "./dungeon.ts";
import { beside, exitsOf, isTunnel, passageNumber } from "./layout.ts";
import { shortestRoute } from "./routes.ts";
import { type DungeonState, hasBit, type Smell } from "./state.ts";
import { frontierOf, isRisky, knownSmell } from "./travel.ts";

export type Feature = "you" | "monster" | "wounded" | "end" | "slain" | "start" | "treasure";

export interface Spot {
  /** `unexplored`: an exit leads there, and no more is known of its shape. */
  readonly ground: "cave" | "tunnel" | "unexplored";
  readonly feature?: Feature;
  /** While the game goes on: of an unexplored exit, and of explored ground. */
  readonly letter?: string;
  readonly isRisky?: boolean;
  readonly smell?: Smell;
}

/** What the player knows of a dungeon. Once the game is over, that is everything. */
export class Sight {
  readonly isWhole: boolean;
  /** The passages of the shortest route, by `passageNumber`; empty until the game is over. */
  readonly shortest = new Set<number>();
  readonly #dungeon: Dungeon;
  readonly #state: DungeonState;
  readonly #letters: ReadonlyMap<number, string | undefined>;

  constructor(dungeon: Dungeon, state: DungeonState) {
    this.#dungeon = dungeon;
    this.#state = state;
    this.#letters = new Map(frontierOf(dungeon, state).map(({ location, letter }) => [location, letter]));
    this.isWhole = state.status !== "playing";
    if (!this.isWhole || dungeon.end === null) return;
    let location = dungeon.start;
    for (const direction of shortestRoute(dungeon, dungeon.start, dungeon.end)) {
      this.shortest.add(passageNumber(dungeon, location, direction));
      location = beside(dungeon, location, direction);
    }
  }

  spot(location: number): Spot | undefined {
    const dungeon = this.#dungeon;
    if (this.#hasSeen(location)) {
      const smell = this.isWhole ? undefined : knownSmell(dungeon, this.#state, location);
      return { ground: isTunnel(dungeon, location) ? "tunnel" : "cave", feature: this.#feature(location), smell };
    }
    const isNext = exitsOf(dungeon, location).some((exit) => this.#hasSeen(beside(dungeon, location, exit)));
    if (!isNext) return undefined;
    // A hit is heard, so the player knows what became of that monster.
    return {
      ground: "unexplored",
      letter: this.#letters.get(location),
      isRisky: isRisky(dungeon, this.#state, location),
      feature: hasBit(this.#state.wounded, location) ? this.#feature(location) : undefined,
    };
  }

  /** The exits of a location that the player has seen from either side. */
  exits(location: number): readonly Direction[] {
    const exits = exitsOf(this.#dungeon, location);
    if (this.#hasSeen(location)) return exits;
    return exits.filter((exit) => this.#hasSeen(beside(this.#dungeon, location, exit)));
  }

  /** Which routes take a passage. The fog shows neither. */
  route(location: number, direction: Direction): "yours" | "shortest" | "both" | undefined {
    if (!this.isWhole) return undefined;
    const passage = passageNumber(this.#dungeon, location, direction);
    const isShortest = this.shortest.has(passage);
    if (hasBit(this.#state.walked, passage)) return isShortest ? "both" : "yours";
    return isShortest ? "shortest" : undefined;
  }

  #hasSeen(location: number): boolean {
    return this.isWhole || hasBit(this.#state.visited, location);
  }

  #feature(location: number): Feature | undefined {
    const { monsters, start, end, treasure } = this.#dungeon;
    const state = this.#state;
    if (location === state.location && state.status !== "lost") return "you";
    if (location === end && (this.isWhole || hasBit(state.slain, location)) && location !== state.location)
      return "end";
    if (hasBit(state.slain, location)) return "slain";
    if (hasBit(state.wounded, location)) return "wounded";
    if (monsters.has(location)) return "monster";
    if (location === start) return "start";
    return treasure.has(location) && !hasBit(state.visited, location) ? "treasure" : undefined;
  }
}
