import { contains, OUTSIDE, type Rectangle } from "./grid.ts";
import type { Level } from "./level.ts";
import type { Position } from "./position.ts";
import { SOLID } from "./tiles.ts";

/** The level's dark rectangle, unless a torch is being carried inside it. */
export function darkArea(level: Level, position: Position): Rectangle | null {
  const { dark } = level;
  if (dark === null) return null;
  const isLit = position.players.some(({ item, out, cell }) => item === "torch" && !out && contains(level, dark, cell));
  return isLit ? null : dark;
}

export function isHidden(level: Level, position: Position, cell: number): boolean {
  const dark = darkArea(level, position);
  return dark !== null && cell !== OUTSIDE && contains(level, dark, cell) && level.grid[cell] !== SOLID;
}

/**
 * The position as the players see it: every hidden cell holds `guess`, and hidden ghosts are gone.
 * What is worked out from this cannot leak the dark.
 */
export function asSeen(level: Level, position: Position, guess: string): Position {
  const dark = darkArea(level, position);
  if (dark === null) return position;
  const cover = guess.repeat(dark.width);
  let grid = "";
  for (let row = dark.row; row < dark.row + dark.height; row++) {
    const start = row * level.width + dark.column;
    if (level.grid[start] !== SOLID) grid += position.grid.slice(grid.length, start) + cover;
  }
  grid += position.grid.slice(grid.length);
  return { ...position, grid, ghosts: position.ghosts.filter((ghost) => !contains(level, dark, ghost)) };
}
