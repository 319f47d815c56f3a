import { describe, expect, it, vi } from "vitest";
import { cellAt, FLOOR, solidMaze } from "../../src/engine/maze/maze.ts";
import { solve } from "../../src/engine/maze/solve.ts";
import { drawMaze } from "../../src/render/maze/picture.ts";
import { Canvas, LETTER_HEIGHT, textWidth } from "../../src/render/picture/canvas.ts";
import { PALETTE, pixelOf } from "../../src/render/picture/palette.ts";

const SIDE = 1100;

/** A picture of levels that are all floor, and what is written on it. */
function drawFloors(rows: number, columns: number, levels: number) {
  const maze = solidMaze({ rows, columns, levels }, 1);
  for (let level = 0; level < levels; level++) {
    maze.cells.fill(FLOOR, cellAt(maze, 0, 0, level), cellAt(maze, rows - 1, columns, level));
  }
  const write = vi.spyOn(Canvas.prototype, "writeCentred").mockImplementation(() => {});
  const picture = drawMaze(solve(maze, "optimal"), SIDE, false);
  const labels = write.mock.calls.map(([text, x, y, scale]) => ({ text, x, y, scale }));
  write.mockRestore();
  return { picture, labels };
}

describe("the picture of a map", () => {
  it.each([
    [5, 4, 2],
    [10, 10, 12],
    [1, 500, 20],
    [500, 1, 20],
    [548, 100, 2],
    [1500, 1500, 3],
    [3, 3, 400],
  ])("of %i x %i x %i has each level's number, from 0, in the clear above it", (rows, columns, levels) => {
    const { picture, labels } = drawFloors(rows, columns, levels);
    const pixelAt = (x: number, y: number) => picture.pixels[Math.ceil(y) * picture.width + Math.ceil(x)];
    expect(labels.map(({ text }) => text)).toEqual(Array.from({ length: levels }, (_, level) => `${level}`));
    for (const { text, x, y, scale } of labels) {
      const [left, halfHeight] = [x - textWidth(text, scale) / 2, (LETTER_HEIGHT * scale) / 2];
      expect(pixelAt(left, y - halfHeight)).toBe(pixelOf(PALETTE.night));
      expect(pixelAt(left, y + halfHeight)).toBe(pixelOf(PALETTE.night));
      expect(pixelAt(left, y + halfHeight + 2 * scale)).toBe(pixelOf(PALETTE.sand));
    }
  });

  it.each([
    ["one level", 1],
    ["more levels than numbers fit", 100_000],
  ])("with %s has no numbers, and keeps its size", (_, levels) => {
    const { picture, labels } = drawFloors(2, 2, levels);
    expect(labels).toEqual([]);
    expect(Math.max(picture.width, picture.height)).toBeLessThan(SIDE * 1.05);
  });
});
