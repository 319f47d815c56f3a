import { describe, expect, it } from "vitest";
import { readMap } from "../../../src/engine/maze/read/read-map.ts";
import { solve } from "../../../src/engine/maze/solve.ts";

describe("a breadth-first search with more cells waiting than its queue first holds", () => {
  const side = 100;
  const walkways = `${"|".repeat(side)}\n`.repeat(side * side);
  const { maze } = readMap(`${side} ${side} ${side}\nW${walkways.slice(1, -2)}$`);

  it("loses no cell, and keeps its order", () => {
    const { route = [], explored } = solve(maze, "optimal");
    expect(explored).toBe(side ** 3);
    const moves = [...route].slice(1).map((cell, index) => cell - route[index]);
    expect(moves).toEqual([maze.rowStride, 1, maze.levelStride].flatMap((move) => Array(side - 1).fill(move)));
  });

  it("shows a watcher the search within one cell's neighbours of where it asked", () => {
    const limits = [1, 700, 300_000, 2 ** 29];
    let seen = 0;
    solve(maze, "optimal", "auto", (trail, explored) => {
      expect(explored - limits[seen]).toBeOneOf([0, 1, 2]);
      expect(maze.cells.filter((_, cell) => trail.isReached(cell)).length).toBe(explored);
      return limits[++seen];
    });
    expect(seen).toBe(3);
  });
});
