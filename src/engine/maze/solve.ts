import { joined, say, type Text } from "../text.ts";
import { GOAL, type Maze, placeOf, START, shownRoute, WALKWAY, WALL } from "./maze.ts";
import type { MapForm, Reading, ReadOptions } from "./read/reading.ts";
import { aStar } from "./search/a-star.ts";
import { breadthFirst } from "./search/breadth-first.ts";
import { depthFirst } from "./search/depth-first.ts";
import { CROSSED, type Search, Trail, type WalkwayRule, type Watcher } from "./search/trail.ts";

const SEARCHES = {
  optimal: breadthFirst,
  queue: breadthFirst,
  stack: depthFirst,
  astar: aStar,
} satisfies Record<string, Search>;

export type Algorithm = keyof typeof SEARCHES;
export const ALGORITHMS = Object.keys(SEARCHES) as Algorithm[];

/** Everything that can be asked of a solve. It is stored with the map, for its replay. */
export interface SolveOptions extends ReadOptions {
  readonly algorithm: Algorithm | "compare";
  readonly output: MapForm;
  readonly time: boolean;
  readonly walkway: WalkwayRule;
}

export interface Solution {
  readonly trail: Trail;
  readonly explored: number;
  /** The goal that was reached. */
  readonly goal?: number;
  /** From the start to the goal, both included; absent when there is none. Listed on first use, as it can be huge. */
  readonly route?: Int32Array;
}

/** More cells than any maze has, and still a small integer to V8. */
export const NEVER = 2 ** 30 - 1;

export function solve(
  maze: Maze,
  algorithm: Algorithm,
  walkways: WalkwayRule = "auto",
  watch: Watcher = () => NEVER,
): Solution {
  const trail = new Trail(maze, walkways);
  const start = maze.cells.indexOf(START);
  if (start < 0) return { trail, explored: 0 };
  const { goal, explored } = SEARCHES[algorithm](trail, start, watch);
  let route: Int32Array | undefined;
  return {
    trail,
    explored,
    goal,
    get route() {
      if (goal !== undefined) route ??= trail.routeTo(goal);
      return route;
    },
  };
}

/** The length of its route, in the person's own cells. */
export function stepsOf({ trail, route }: Solution): number | undefined {
  return route && shownRoute(trail.maze, route).length - 1;
}

/** Whether the route took a walkway to the next level's W. */
export function crossesToStart({ trail, route }: Solution): boolean {
  const isEntrance = (cell: number): boolean => trail.entranceOf(placeOf(trail.maze, cell).level) === cell;
  return route?.some((cell) => trail.marks[cell] === CROSSED && isEntrance(cell)) ?? false;
}

/** Names the symbols on the route that were taken for floor only because they have no known meaning. */
export function unknownOnRoute({ trail, goal }: Solution, { unknownAt }: Reading): Text | undefined {
  if (!unknownAt || goal === undefined) return undefined;
  const names = new Set<Text | undefined>();
  for (const cell of trail.backFrom(goal)) names.add(unknownAt(cell));
  names.delete(undefined);
  return names.size > 0 ? say("solve-walks-over", { symbols: joined("and", [...names].reverse()) }) : undefined;
}

/** Why a finished search found no route. */
export function whyClosed({ trail }: Solution): Text {
  const { maze } = trail;
  const { cells } = maze;
  if (!cells.includes(START)) return say("solve-no-start", { glyph: maze.glyphs.charAt(START) });
  if (!cells.includes(GOAL)) return say("solve-no-goal", { glyph: maze.glyphs.charAt(GOAL) });

  const deepest = placeOf(
    maze,
    trail.marks.findLastIndex((mark) => mark > WALL),
  ).level;
  const goal = placeOf(maze, cells.lastIndexOf(GOAL));
  if (goal.level < placeOf(maze, cells.indexOf(START)).level) return say("solve-goal-behind");
  if (goal.level <= deepest) return say("solve-goal-walled-in");

  let walkway = cells.indexOf(WALKWAY, deepest * maze.levelStride);
  while (walkway >= 0 && !trail.isReached(walkway)) walkway = cells.indexOf(WALKWAY, walkway + 1);
  if (walkway < 0) return say("solve-no-walkway", { goalLevel: goal.level, level: deepest });
  const { row, column } = placeOf(maze, walkway);
  return say("solve-walkway-into-wall", { row, column, level: deepest });
}
