import type { Shape } from "../dungeon/layout.ts";
import { type DungeonOptions, isWithin } from "../dungeon/options.ts";
import { MONSTERS, MOST_GEMS, type Monster, SIDES } from "./chase.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a player asks for. The difficulty chooses whatever is left out. */
export interface ChaseOptions extends Omit<DungeonOptions, "mode"> {
  readonly difficulty?: Difficulty;
}

/** What the generator looks for. */
export interface Recipe extends Shape {
  readonly interconnectivity: number;
  readonly gems: number;
  /** The sets of monsters to choose from. */
  readonly casts: readonly (readonly Monster[])[];
  readonly ideas: { readonly least: number; readonly most: number };
  readonly longestPar: number;
  /** With few positions, trying every move that is not fatal would do. */
  readonly fewestPositions: number;
}

const LEVELS = {
  easy: {
    side: 5,
    wrapping: false,
    gems: 2,
    casts: [["crab"]],
    ideas: { least: 2, most: 3 },
    longestPar: 22,
    fewestPositions: 60,
  },
  medium: {
    side: 6,
    wrapping: false,
    gems: MOST_GEMS,
    casts: [
      ["crab", "snail"],
      ["spider", "snail"],
    ],
    ideas: { least: 3, most: 4 },
    longestPar: 30,
    fewestPositions: 120,
  },
  hard: {
    side: 7,
    wrapping: true,
    gems: MOST_GEMS,
    casts: [["crab", "spider"]],
    ideas: { least: 3, most: 5 },
    longestPar: 38,
    fewestPositions: 300,
  },
} as const;

/** The smallest dungeon has room for one idea and one gem. It is the one that teaches the rule. */
const SMALLEST = { gems: 1, ideas: { least: 1, most: 2 }, longestPar: 12, fewestPositions: 0 } as const;
const CASTS: readonly (readonly Monster[])[] = [
  ["crab"],
  ["spider"],
  ...LEVELS.medium.casts,
  ["crab", "spider"],
  MONSTERS,
];
/** Of the walls that a tree of passages leaves, the share that is opened, and the most that may be. */
const OPENED = { usual: 0.4, most: 0.6 } as const;

export function isSmallest({ rows, columns }: Shape): boolean {
  return rows * columns === SIDES.least ** 2;
}

/** One monster if the shorter side is 4, and one more for each cell that it is longer. */
function mostMonsters({ rows, columns }: Pick<Shape, "rows" | "columns">): number {
  return Math.min(MONSTERS.length, 1 + Math.max(0, Math.min(rows, columns) - SIDES.least));
}

export function recipeOf(options: ChaseOptions): Recipe {
  const { side, casts, ...level } = LEVELS[options.difficulty ?? "easy"];
  const { rows = side, columns = side, wrapping = level.wrapping, monsters } = options;
  const { interconnectivity = Math.round(OPENED.usual * (rows - 1) * (columns - 1)) } = options;
  const shape = { rows, columns, wrapping };
  const isSuited = ({ length }: readonly Monster[]): boolean =>
    monsters === undefined ? length <= mostMonsters(shape) : length === monsters;
  return {
    ...level,
    ...(isSmallest(shape) && SMALLEST),
    ...shape,
    interconnectivity,
    casts: (casts.some(isSuited) ? casts : CASTS).filter(isSuited),
  };
}

/** The names of the options that only the walk can honour. */
export function beyondChase(options: ChaseOptions): string[] {
  const { rows, columns, interconnectivity } = recipeOf(options);
  const sides = {
    rows: !isWithin(rows, SIDES.least, SIDES.most),
    columns: !isWithin(columns, SIDES.least, SIDES.most),
  };
  const rest = {
    interconnectivity: interconnectivity > OPENED.most * (rows - 1) * (columns - 1),
    treasure: options.treasure !== undefined,
    monsters: !isWithin(options.monsters ?? 1, 1, mostMonsters({ rows, columns })),
  };
  // The other limits depend on the sides.
  return Object.entries(sides.rows || sides.columns ? sides : rest).flatMap(([name, isBeyond]) =>
    isBeyond ? [name] : [],
  );
}
