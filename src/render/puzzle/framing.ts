/** Which part of a level a view shows. It is worked out from the scene, so it cannot tell what the dark holds. */

import { columnOf, rowOf } from "../../engine/puzzle/grid.ts";
import type { Scene } from "../../engine/puzzle/index.ts";
import { isDoor, SOLID, WALL } from "../../engine/puzzle/tiles.ts";
import { type Extent, type Window, windowAround } from "../window.ts";

/** How many cells both players keep between them and the edges of a window that they share. */
const ELBOW_ROOM = 7;

/** All that is not wall, and one cell around it. */
export function boundsOf({ tiles, width, height }: Pick<Scene, "tiles" | "width" | "height">): Window {
  let [top, bottom, left, right] = [height, 0, width, 0];
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] === WALL || tiles[cell] === SOLID) continue;
    // A door is a part of the wall, and needs none behind it.
    const rim = isDoor(tiles.charAt(cell)) ? 0 : 1;
    const row = Math.floor(cell / width);
    top = Math.min(top, row - rim);
    bottom = Math.max(bottom, row + rim);
    left = Math.min(left, (cell % width) - rim);
    right = Math.max(right, (cell % width) + rim);
  }
  [top, left] = [Math.max(0, top), Math.max(0, left)];
  return { top, left, rows: Math.min(height, bottom + 1) - top, columns: Math.min(width, right + 1) - left };
}

/** Centred on one player, and moved towards the other while that keeps both well in view. */
export function windowOn(scene: Scene, bounds: Window, size: Extent, seat: number): Window {
  const [mine, theirs] = seat === 0 ? scene.players : [scene.players[1], scene.players[0]];
  const down = rowOf(scene, theirs.cell) - rowOf(scene, mine.cell);
  const across = columnOf(scene, theirs.cell) - columnOf(scene, mine.cell);
  const towards = (away: number, room: number): number =>
    !theirs.out && Math.abs(away) <= room - ELBOW_ROOM ? away >> 1 : 0;
  const row = rowOf(scene, mine.cell) + towards(down, size.rows);
  const column = columnOf(scene, mine.cell) + towards(across, size.columns);
  const view = windowAround(bounds, size, row - bounds.top, column - bounds.left);
  return { ...view, top: view.top + bounds.top, left: view.left + bounds.left };
}
