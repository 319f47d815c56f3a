import seedrandom from "seedrandom";

/** Plain data, so that it can be part of a game's state. */
export type RandomState = seedrandom.State.Alea;

export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
  save(): RandomState;
}

export function seededRandom(seed: string): Random {
  return wrap(seedrandom.alea(seed, { state: true }));
}

/** Continues from a saved state, which is left unchanged. */
export function resumeRandom(state: RandomState): Random {
  return wrap(seedrandom.alea("", { state }));
}

function wrap(next: seedrandom.StatefulPRNG<RandomState>): Random {
  const below = (bound: number): number => Math.floor(next() * bound);
  return {
    below,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError("There is nothing to pick from");
      return items[below(items.length)] as T;
    },
    shuffled<T>(items: readonly T[]): T[] {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [result[last], result[other]] = [result[other] as T, result[last] as T];
      }
      return result;
    },
    save: () => next.state(),
  };
}
