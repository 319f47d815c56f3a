/** One best-first search. Its callers choose the errands, the estimate, and which positions to treat as one. */

import type { Position, Seat } from "../position.ts";
import type { Atlas } from "./atlas.ts";
import type { Errand } from "./errand.ts";
import type { Estimate } from "./estimate.ts";

export const UNREACHABLE = 30_000;

/** Who must get out, from where, and with how many lives. */
export interface Problem {
  readonly atlas: Atlas;
  readonly start: Position;
  readonly seats: readonly Seat[];
  readonly lives: number;
}

export interface Strategy {
  errandsFrom(position: Position): Errand[];
  readonly estimate: Estimate;
  /** Above 1, the search hurries to any win instead of the shortest. */
  readonly haste?: number;
  /** Only wins in fewer steps than this are wanted. */
  readonly below?: number;
  /** What to search for, if not the win. */
  isGoal?(position: Position): boolean;
  /** Asked once of each position when its turn comes: how many steps to put it off by, or `Infinity` to drop it. */
  delay?(position: Position): number;
}

/** A way to a win, or to the goal of a search. */
export interface Plan {
  readonly errands: readonly Errand[];
  readonly steps: number;
  readonly livesLost: number;
}

/** `exhausted` means that the strategy has no win, and `spent` that the budget ran out first. */
export type SearchResult = Plan | "exhausted" | "spent";

interface SearchNode {
  readonly position: Position;
  readonly key: string;
  readonly parent: SearchNode | null;
  readonly steps: number;
  readonly livesLost: number;
  readonly priority: number;
  isJudged: boolean;
}

const NODES_TO_KEEP_ONE = 3;

export function search(problem: Problem, strategy: Strategy): SearchResult {
  const { atlas, start, seats, lives } = problem;
  const { estimate, haste = 1, below = UNREACHABLE } = strategy;
  const queue = new BucketQueue<SearchNode>();
  const fewestSteps = new Map<string, number>();
  const offer = (parent: SearchNode | null, position: Position, steps: number, livesLost: number): void => {
    if (livesLost >= lives || steps >= below) return;
    const key = livesLost === 0 ? atlas.keyOf(position) : `${atlas.keyOf(position)}${"\uffff".repeat(livesLost)}`;
    if (steps >= (fewestSteps.get(key) ?? UNREACHABLE)) return;
    atlas.budget.spend(NODES_TO_KEEP_ONE);
    fewestSteps.set(key, steps);
    const toGo = estimate(position);
    if (steps + toGo >= below) return;
    const priority = steps + Math.floor(toGo * haste);
    queue.push(priority, { position, key, parent, steps, livesLost, priority, isJudged: false });
  };
  offer(null, start, 0, 0);
  for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
    const { position, steps, livesLost } = node;
    if (steps !== fewestSteps.get(node.key)) continue;
    if (strategy.isGoal?.(position) ?? seats.every((seat) => position.players[seat].out))
      return retrace(atlas, strategy, node);
    const delay = node.isJudged ? 0 : (strategy.delay?.(position) ?? 0);
    node.isJudged = true;
    if (delay === 0) {
      for (const errand of strategy.errandsFrom(position)) {
        if (!atlas.budget.isSpent) offer(node, errand.position, steps + errand.steps, livesLost + errand.livesLost);
      }
    } else if (delay < Infinity) queue.push(node.priority + delay, node);
    if (atlas.budget.isSpent) return "spent";
  }
  return "exhausted";
}

export function isPlan(result: SearchResult): result is Plan {
  return typeof result !== "string";
}

/** Nodes keep no errands, which would take most of the memory, so those of the winning line are found again. */
function retrace(atlas: Atlas, strategy: Strategy, end: SearchNode): Plan {
  const errands: Errand[] = [];
  for (let node = end; node.parent !== null; node = node.parent) {
    const { parent, position, steps, livesLost } = node;
    const isTaken = (errand: Errand): boolean =>
      errand.steps === steps - parent.steps &&
      errand.livesLost === livesLost - parent.livesLost &&
      atlas.keyOf(errand.position) === atlas.keyOf(position);
    const errand = atlas.budget.freely(() => strategy.errandsFrom(parent.position).find(isTaken));
    if (errand === undefined) throw new Error("A position offered different errands when it was asked again");
    errands.push(errand);
  }
  return { errands: errands.reverse(), steps: end.steps, livesLost: end.livesLost };
}

/** A priority queue for small whole priorities. Of equals the newest comes first, which follows a plan to its end. */
export class BucketQueue<Item> {
  readonly #buckets: (Item[] | undefined)[] = [];
  #lowest = 0;

  push(priority: number, item: Item): void {
    while (this.#buckets.length <= priority) this.#buckets.push(undefined);
    const bucket = this.#buckets[priority];
    if (bucket === undefined) this.#buckets[priority] = [item];
    else bucket.push(item);
    this.#lowest = Math.min(this.#lowest, priority);
  }

  pop(): Item | undefined {
    for (; this.#lowest < this.#buckets.length; this.#lowest++) {
      const item = this.#buckets[this.#lowest]?.pop();
      if (item !== undefined) return item;
    }
    return undefined;
  }
}
