import { GOAL, WALKWAY, WALL } from "../maze.ts";
import { BEGAN, CROSSED, type Search, WENT_EAST, WENT_NORTH, WENT_SOUTH, WENT_WEST } from "./trail.ts";

/** Pushes the walkway, then west, east, south and north, so that north comes off first. */
export const depthFirst: Search = (trail, start, watch) => {
  const { marks, south } = trail;
  const { cells } = trail.maze;
  const stack = new Int32Array(cells.length);
  let height = 0;
  let explored = 0;
  let limit = 0;

  const addIsGoal = (cell: number, mark: number): boolean => {
    const found = marks[cell] as number;
    if (found >= WALL) return false;
    marks[cell] = mark;
    stack[height++] = cell;
    explored++;
    return found === GOAL;
  };
  const crossIsGoal = (walkway: number): boolean => {
    const arrival = trail.exitOf(walkway);
    if ((marks[arrival] as number) >= WALL) return false;
    const isGoal = addIsGoal(arrival, CROSSED);
    trail.cross(walkway, arrival);
    return isGoal;
  };

  addIsGoal(start, BEGAN);
  while (height > 0) {
    if (explored >= limit) limit = watch(trail, explored);
    const cell = stack[--height] as number;
    if (
      (cells[cell] === WALKWAY && crossIsGoal(cell)) ||
      addIsGoal(cell - 1, WENT_WEST) ||
      addIsGoal(cell + 1, WENT_EAST) ||
      addIsGoal(cell + south, WENT_SOUTH) ||
      addIsGoal(cell - south, WENT_NORTH)
    ) {
      return { goal: stack[height - 1], explored };
    }
  }
  return { goal: undefined, explored };
};
