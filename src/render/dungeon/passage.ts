import { type Direction, OFFSET } from "../../engine/direction.ts";
import { crossesBorder, type Shape } from "../../engine/dungeon/layout.ts";
import type { Grid } from "../picture/layout.ts";
import type { Colour } from "../picture/palette.ts";

/** Around a map of caves. Passages that wrap run out through it. */
export const MARGIN = 10;

/** From a location along an exit, half-way to the next or out through the border. */
export function drawPassage(
  grid: Grid,
  shape: Shape,
  location: number,
  exit: Direction,
  thickness: number,
  colour: Colour,
): void {
  const [x, y] = [grid.x(location % shape.columns), grid.y(Math.floor(location / shape.columns))];
  const isWrap = shape.wrapping && crossesBorder(shape, location, exit);
  const reach = grid.pitch / 2 + (isWrap ? MARGIN : 0) - thickness / 2;
  const [dx, dy] = [OFFSET[exit].columns * reach, OFFSET[exit].rows * reach];
  const [left, top] = [Math.min(x, x + dx) - thickness / 2, Math.min(y, y + dy) - thickness / 2];
  grid.canvas.fill(left, top, Math.abs(dx) + thickness, Math.abs(dy) + thickness, colour);
}
