import { existsSync, readFileSync } from "node:fs";
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";
import { cellAt, GOAL, rowStart, START, solidMaze, WALL } from "../src/engine/maze/maze.ts";
import { readMap } from "../src/engine/maze/read/read-map.ts";
import { type Algorithm, solve } from "../src/engine/maze/solve.ts";
import { packagePath } from "../src/util/paths.ts";
import type { Report } from "./report.ts";
import { median, ms, sample, times } from "./support/measure.ts";

const FOLDER = process.env.MOVING_AI_MAPS ?? packagePath("../shared/mazes/movingai");

/** Each starts from the same rows of 0 and 1, builds its own grid, and returns the route's length. */
type Contender = (walls: number[][], start: number[], goal: number[]) => number;

const ours =
  (algorithm: Algorithm): Contender =>
  (walls, start, goal) => {
    const maze = solidMaze({ rows: walls.length, columns: walls[0].length, levels: 1 }, 1);
    const { cells } = maze;
    for (const [row, line] of walls.entries()) cells.set(line, rowStart(maze, row));
    // Turns each 1 into WALL, which is 4, four cells at a time.
    const words = new Int32Array(cells.buffer, 0, cells.length >> 2);
    for (let at = 0; at < words.length; at++) words[at] = (words[at] | (words[at] << 2)) & 0x04040404;
    cells[cellAt(maze, start[0], start[1], 0)] = START;
    cells[cellAt(maze, goal[0], goal[1], 0)] = GOAL;
    return (solve(maze, algorithm).route?.length ?? 0) - 1;
  };

const pathfinding =
  (finder: { findPath(...args: unknown[]): unknown[] }): Contender =>
  (walls, start, goal) =>
    finder.findPath(start[1], start[0], goal[1], goal[0], new PF.Grid(walls)).length - 1;

const OURS = { astar: ours("astar"), queue: ours("queue") };
const THEIRS: Record<string, Contender> = {
  "pathfinding BFS": pathfinding(new PF.BreadthFirstFinder()),
  "pathfinding A*": pathfinding(new PF.AStarFinder()),
  "pathfinding jump point": pathfinding(PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Never })),
  easystarjs(walls, start, goal) {
    const finder = new EasyStar.js();
    let length = -1;
    finder.setGrid(walls);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    finder.findPath(start[1], start[0], goal[1], goal[0], (path) => {
      length = path.length - 1;
    });
    finder.calculate();
    return length;
  },
  "l1-path-finder"(walls, start, goal) {
    const cells = new Uint8Array(walls.length * walls[0].length);
    for (const [row, line] of walls.entries()) cells.set(line, row * line.length);
    return createPlanner(ndarray(cells, [walls.length, walls[0].length])).search(start[0], start[1], goal[0], goal[1]);
  },
};

export default async function (report: Report): Promise<void> {
  if (!existsSync(FOLDER))
    return report.note("Skipped: set MOVING_AI_MAPS to a folder of .map files with an expected.tsv.");
  for (const line of readFileSync(`${FOLDER}/expected.tsv`, "utf8").trim().split("\n").slice(1)) {
    const [file, start, goal, shortest] = line.split("\t");
    const { maze } = readMap(readFileSync(`${FOLDER}/${file}`, "utf8"), { start, goal });
    const walls = Array.from({ length: maze.rows }, (_, row) =>
      Array.from({ length: maze.columns }, (_, column) => Number(maze.cells[cellAt(maze, row, column, 0)] === WALL)),
    );
    const [from, to] = [start, goal].map((place) => place.split(",").map(Number));

    const fastest = async (contenders: Record<string, Contender>) => {
      const results = [];
      for (const [name, contender] of Object.entries(contenders)) {
        const run = () => {
          const length = contender(walls, from, to);
          if (length !== Number(shortest)) throw new Error(`${name} found ${length} steps on ${file}, not ${shortest}`);
        };
        // Each gets about a second to warm up, and as long to be measured.
        const runs = Math.max(3, Math.min(200, Math.ceil(1000 / (await sample(1, run))[0])));
        results.push({ name, time: median((await sample(2 * runs, run)).slice(runs)) });
      }
      return results.sort((a, b) => a.time - b.time)[0];
    };
    const [best, rival] = [await fastest(OURS), await fastest(THEIRS)];
    const ratio = rival.time / best.time;
    const measured = `${times(ratio)} (${best.name} ${ms(best.time)}, ${rival.name} ${ms(rival.time)})`;
    report.target(`${file}: 10x faster than the fastest library`, measured, ratio >= 10);
  }
}
