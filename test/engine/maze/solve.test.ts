import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { placeOf } from "../../../src/engine/maze/maze.ts";
import { readMap } from "../../../src/engine/maze/read/read-map.ts";
import type { WalkwayRule } from "../../../src/engine/maze/search/trail.ts";
import { ALGORITHMS, type Algorithm, solve, whyClosed } from "../../../src/engine/maze/solve.ts";
import { mapWithRoute } from "../../../src/render/maze/text.ts";
import { english } from "../../../src/text/language.ts";

function solved(text: string, algorithm: Algorithm, rule?: WalkwayRule) {
  const { maze } = readMap(text);
  const solution = solve(maze, algorithm, rule);
  return solution.route ? mapWithRoute(maze, solution.route).toString().trim() : english.plain(whyClosed(solution));
}

describe("search order", () => {
  it("queue tries north, south, east, west", () => {
    expect(solved("3 3 1\n..$\n.W.\n...", "queue")).toBe(".+$\n.W.\n...");
    expect(solved("3 3 1\n...\n.W.\n$..", "optimal")).toBe("...\n.W.\n$+.");
  });

  it("stack goes north first, marks cells as it adds them, and stops on seeing a goal", () => {
    expect(solved("3 4 1\n....\n.W.$\n....", "stack")).toBe(".+++\n.W.$\n....");
  });

  it("astar keeps its earliest choices while it tries a dead end of 100,000 cells", () => {
    const length = 100_000;
    // The dead end heads for the goal, and the only way there begins with a step away from it.
    const rows = [`@@${".".repeat(length)}@@`, `.W${".".repeat(length)}@$`, `.${"@".repeat(length + 2)}.`];
    const { maze } = readMap(`4 ${length + 4} 1\n${rows.join("\n")}\n${".".repeat(length + 4)}`);
    expect(solve(maze, "astar").route.length - 1).toBe(length + 8);
  });

  it("starts at the first W and ends at any goal", () => {
    expect(solved("1 7 1\n$..W.$W", "queue")).toBe("$..W+$W");
  });
});

describe("walkways", () => {
  it.each(ALGORITHMS)("%s crosses to the next W, or else to the same cell, and may cross again", (algorithm) => {
    expect(solved("1 4 2\nW|@@\n$..W", algorithm)).toBe("W+@@\n$++W");
    expect(solved("1 4 2\nW|@@\n$..W", algorithm, "same")).toBe("W+@@\n$+.W");
    expect(solved("1 2 3\nW|\n@|\n@$", algorithm)).toBe("W+\n@+\n@$");
    expect(solved("1 3 1\nW|$", algorithm)).toBe("W+$");
  });

  it.each([
    ["1 2 1\n.$", /no start/],
    ["1 2 1\nW.", /no goal/],
    ["1 3 1\nW@$", /walled in/],
    ["1 2 2\nW|\n$@", /walkway at row 0, column 1 of level 0 leads into a wall/],
    ["1 3 2\nW@|\n..$", /no walkway can be reached on level 0/],
    ["1 2 2\n$|\nW|", /earlier level/],
  ])("says why %j is closed", (text, reason) => {
    expect(solved(text, "queue")).toMatch(reason);
  });
});

type Place = { row: number; column: number; level: number };

/** The rules again, as plainly as they can be written. */
function exits(grid: string[][], { row, column, level }: Place, rule: WalkwayRule): Place[] {
  const places = [
    [-1, 0],
    [1, 0],
    [0, 1],
    [0, -1],
  ].map(([down, right]) => ({ row: row + down, column: column + right, level }));
  if (grid[level][row][column] === "|" && level + 1 < grid.length) {
    const entrance = rule === "auto" ? grid[level + 1].findIndex((line) => line.includes("W")) : -1;
    places.push(
      entrance < 0
        ? { row, column, level: level + 1 }
        : { row: entrance, column: grid[level + 1][entrance].indexOf("W"), level: level + 1 },
    );
  }
  return places.filter((place) => (grid[place.level][place.row]?.[place.column] ?? "@") !== "@");
}

function shortest(grid: string[][], start: Place, rule: WalkwayRule) {
  const queue = [{ place: start, steps: 0 }];
  const seen = new Set<string>();
  for (const { place, steps } of queue) {
    if (grid[place.level][place.row][place.column] === "$") return steps;
    if (seen.has(JSON.stringify(place))) continue;
    seen.add(JSON.stringify(place));
    queue.push(...exits(grid, place, rule).map((next) => ({ place: next, steps: steps + 1 })));
  }
  return undefined;
}

it("every route is connected and crosses no wall, and the shortest agree with a plain search", () => {
  const cell = fc.constantFrom(...".".repeat(22), ..."@".repeat(8), ..."||$W");
  const exactly = <T>(item: fc.Arbitrary<T>, length: number) =>
    fc.array(item, { minLength: length, maxLength: length });
  const grids = fc
    .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 3 }))
    .chain(([rows, columns, levels]) =>
      exactly(
        exactly(
          exactly(cell, columns).map((row) => row.join("")),
          rows,
        ),
        levels,
      ),
    );
  let routes = 0;
  const property = fc.property(
    grids,
    fc.constantFrom<WalkwayRule>("auto", "same"),
    fc.boolean(),
    (drawn, rule, lastLevelOnly) => {
      const grid = drawn.map((rows, level) =>
        lastLevelOnly && level < drawn.length - 1 ? rows.map((row) => row.replaceAll("$", ".")) : rows,
      );
      const { maze } = readMap(`${grid[0].length} ${grid[0][0].length} ${grid.length}\n${grid.flat().join("\n")}`);
      const first = maze.cells.indexOf(1);
      const best = first < 0 ? undefined : shortest(grid, placeOf(maze, first), rule);
      for (const algorithm of ALGORITHMS) {
        const { route } = solve(maze, algorithm, rule);
        expect(route === undefined).toBe(best === undefined);
        if (!route) continue;
        routes++;
        const places = [...route].map((at) => placeOf(maze, at));
        for (let step = 1; step < places.length; step++)
          expect(exits(grid, places[step - 1], rule)).toContainEqual(places[step]);
        expect([route[0], maze.glyphs[maze.cells[route[route.length - 1]]]]).toEqual([first, "$"]);
        if (algorithm !== "stack") expect(route.length - 1).toBe(best);
      }
    },
  );
  fc.assert(property, { seed: 2, numRuns: 1200 });
  expect(routes).toBeGreaterThan(1000);
});
