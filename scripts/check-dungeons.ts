/** Checks the pathfinder against the known shortest routes in a graphs.json. */
import { readFileSync } from "node:fs";
import { beside, layoutOf, possiblePassages } from "../src/engine/dungeon/layout.ts";
import { shortestRoute, tourRoute } from "../src/engine/dungeon/routes.ts";

interface Graph {
  wraps: boolean;
  rows: number;
  columns: number;
  edges: [number, number][];
  shortestRoute?: number[];
}

const path = process.argv[2];
if (!path) throw new Error("Usage: tsx scripts/check-dungeons.ts GRAPHS.json");
const faults = (JSON.parse(readFileSync(path, "utf8")) as Graph[]).map(
  ({ wraps, rows, columns, edges, shortestRoute: known }) => {
    const shape = { rows, columns, wrapping: wraps };
    const listed = new Set(edges.map(String));
    const passages = possiblePassages(shape).filter(({ from, direction }) =>
      listed.has(`${from},${beside(shape, from, direction)}`),
    );
    if (passages.length !== edges.length) return "an edge is not named from its west or north end";
    const layout = layoutOf(shape, passages);
    if (tourRoute(layout, 0).length < rows * columns - 1) return "the tour misses locations";
    const length = known && shortestRoute(layout, known[0], known[known.length - 1]).length;
    return known && length !== known.length - 1 ? `the route has ${length} moves, not ${known.length - 1}` : undefined;
  },
);
faults.forEach((fault, index) => {
  if (fault) console.error(`Dungeon ${index + 1}: ${fault}`);
});
const failed = faults.filter(Boolean).length;
console.log(`dungeons: ${faults.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || faults.length === 0 ? 1 : 0;
