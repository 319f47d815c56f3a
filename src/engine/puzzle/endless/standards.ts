/** What a level of each difficulty must be. */

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Standard {
  /** The numbers of rooms to choose from, and of keys and switches to put in them. */
  readonly rooms: readonly number[];
  readonly prizes: readonly number[];
  readonly dependent: readonly [least: number, most: number];
  /** In the sketch: deeds that take both players or wait on the partner's. */
  readonly leastShared: number;
  /** In the sketch: moves on the way to the win that look useful and lose. */
  readonly leastTraps: number;
  readonly leastMechanics: number;
  readonly mostSteps: number;
}

export const STANDARDS: Readonly<Record<Difficulty, Standard>> = {
  easy: {
    rooms: [3, 4],
    prizes: [1, 2],
    dependent: [3, 5],
    leastShared: 1,
    leastTraps: 1,
    leastMechanics: 2,
    mostSteps: 80,
  },
  medium: {
    rooms: [4, 5],
    prizes: [2, 3],
    dependent: [6, 8],
    leastShared: 2,
    leastTraps: 1,
    leastMechanics: 2,
    mostSteps: 110,
  },
  hard: {
    rooms: [5, 6, 6],
    prizes: [2, 3],
    dependent: [9, 14],
    leastShared: 3,
    leastTraps: 2,
    leastMechanics: 3,
    mostSteps: 140,
  },
};
