import { GOAL, type Maze, placeOf, START, WALKWAY, WALL } from "./maze.ts";
import { aStar } from "./search/a-star.ts";
import { breadthFirst } from "./search/breadth-first.ts";
import { depthFirst } from "./search/depth-first.ts";
import { CROSSED, type Search, Trail, type WalkwayRule } from "./search/trail.ts";

const SEARCHES = {
  optimal: breadthFirst,
  queue: breadthFirst,
  stack: depthFirst,
  astar: aStar,
} satisfies Record<string, Search>;

export type Algorithm = keyof typeof SEARCHES;
export const ALGORITHMS = Object.keys(SEARCHES) as Algorithm[];

export const CLOSED = "The Wolverine Store is closed.";

export interface Solution {
  readonly trail: Trail;
  readonly explored: number;
  /** From the start to the goal, both included; absent when there is none. */
  readonly route?: Int32Array;
}

/** `limit` stops the search after about that many cells, to show it under way. */
export function solve(maze: Maze, algorithm: Algorithm, walkways: WalkwayRule = "auto", limit = 2 ** 30): Solution {
  const trail = new Trail(maze, walkways);
  const start = maze.cells.indexOf(START);
  if (start < 0) return { trail, explored: 0 };
  const { goal, explored } = SEARCHES[algorithm](trail, start, limit);
  return { trail, explored, route: goal === undefined ? undefined : trail.routeTo(goal) };
}

/** Whether the route took a walkway to the next level's W. */
export function crossesToStart({ trail, route }: Solution): boolean {
  const isEntrance = (cell: number): boolean => trail.entrances[placeOf(trail.maze, cell).level] === cell;
  return route?.some((cell) => trail.marks[cell] === CROSSED && isEntrance(cell)) ?? false;
}

/** Why a finished search found no route. */
export function whyClosed({ trail }: Solution): string {
  const { maze } = trail;
  const { cells } = maze;
  if (!cells.includes(START)) return `There is no start: add a ${maze.glyphs[START]}.`;
  if (!cells.includes(GOAL)) return `There is no goal: add a ${maze.glyphs[GOAL]}.`;

  const deepest = placeOf(
    maze,
    trail.marks.findLastIndex((mark) => mark > WALL),
  ).level;
  const goal = placeOf(maze, cells.lastIndexOf(GOAL));
  if (goal.level < placeOf(maze, cells.indexOf(START)).level) {
    return "The goal is on an earlier level than the start, and walkways are one-way.";
  }
  if (goal.level <= deepest) return "The goal is walled in: no open path joins it to the start.";

  let walkway = cells.indexOf(WALKWAY, deepest * maze.levelStride);
  while (walkway >= 0 && !trail.isReached(walkway)) walkway = cells.indexOf(WALKWAY, walkway + 1);
  if (walkway < 0) return `The goal is on level ${goal.level}, and no walkway can be reached on level ${deepest}.`;
  const { row, column } = placeOf(maze, walkway);
  return `The walkway at row ${row}, column ${column} of level ${deepest} leads into a wall on the next level.`;
}
