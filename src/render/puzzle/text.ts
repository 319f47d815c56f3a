import { columnOf, rowOf } from "../../engine/puzzle/grid.ts";
import { DARK, type Scene, SEATS } from "../../engine/puzzle/index.ts";
import * as tiles from "../../engine/puzzle/tiles.ts";
import { codeBlock, PHONE_COLUMNS, packed } from "../markdown.ts";
import { type Extent, isInside, type Window, windowAround } from "../window.ts";
import { barLines } from "./words.ts";

const PHONE: Extent = { rows: 13, columns: PHONE_COLUMNS };
const BLAST = "x";

const MEANINGS: readonly (readonly [RegExp, string])[] = [
  [/W/, "W wall"],
  [/K/, "K key"],
  [/-/, "- switch off"],
  [/\+/, "+ switch on"],
  [/\*/, "* crate"],
  [/@/, "@ bomb"],
  [/x/, `${BLAST} blast area`],
  [/!/, "! torch"],
  [/\?/, "? riddle"],
  [/#/, "# spring"],
  [/~/, "~ gap"],
  [/G/, "G ghost"],
  [/:/, `${DARK} dark`],
];

/** Every row of the map, with bombs, ghosts and players on top. */
function drawnRows(scene: Scene): string[] {
  const cells = Buffer.from(scene.tiles.replaceAll(tiles.SOLID, tiles.WALL), "latin1");
  const put = (cell: number, glyph: string): void => {
    cells[cell] = glyph.charCodeAt(0);
  };
  for (const { area } of scene.bombs) {
    for (const cell of area) if (scene.tiles[cell] === tiles.FLOOR || scene.tiles[cell] === DARK) put(cell, BLAST);
  }
  for (const { cell } of scene.bombs) put(cell, tiles.BOMB);
  for (const cell of scene.ghosts) put(cell, tiles.GHOST);
  SEATS.forEach((glyph, seat) => {
    const player = scene.players[seat];
    if (player && !player.out) put(player.cell, glyph);
  });
  const text = cells.toString("latin1");
  return Array.from({ length: scene.height }, (_, row) => text.slice(row * scene.width, (row + 1) * scene.width));
}

/** Centred on one player, and moved towards the other while that keeps both well in view. */
function windowFor(scene: Scene, seat: number): Window {
  const [mine, theirs] = seat === 0 ? scene.players : [scene.players[1], scene.players[0]];
  const centre = (own: number, other: number, size: number): number =>
    !theirs.out && Math.abs(own - other) <= size - 7 ? (own + other) >> 1 : own;
  const row = centre(rowOf(scene, mine.cell), rowOf(scene, theirs.cell), PHONE.rows);
  const column = centre(columnOf(scene, mine.cell), columnOf(scene, theirs.cell), PHONE.columns);
  return windowAround({ rows: scene.height, columns: scene.width }, PHONE, row, column);
}

export function puzzleMap(scene: Scene, seat: number): string {
  if (scene.status === "lost") return codeBlock(gameOver(scene));
  const view = windowFor(scene, seat);
  const isShown = (cell: number): boolean => isInside(view, rowOf(scene, cell), columnOf(scene, cell));
  const map = drawnRows(scene)
    .slice(view.top, view.top + view.rows)
    .map((row) => row.slice(view.left, view.left + view.columns).trimEnd())
    .join("\n");
  const doors = new Map(scene.doors.filter(({ cell }) => isShown(cell)).map(({ door, open }) => [door, open]));
  const legend = [
    ...[...doors].map(([door, open]) => `${door} ${open ? "open" : "locked"} door`),
    ...MEANINGS.filter(([glyph]) => glyph.test(map)).map(([, meaning]) => meaning),
    ...scene.players.flatMap(({ cell, out }, index) =>
      out || isShown(cell) ? [] : [`${SEATS[index]} is out of view`],
    ),
  ];
  return codeBlock([map, "", ...packed(legend)].join("\n"));
}

/** The whole map, with the status bar where the level puts it, or else below. */
export function wholeMap(scene: Scene): string {
  const rows = drawnRows(scene);
  const bar = scene.statusBar;
  if (bar) rows.splice(bar.row, bar.height, ...barLines(scene).map((line) => " ".repeat(bar.column) + line));
  else rows.push("", ...barLines(scene));
  return `${rows.map((row) => row.trimEnd()).join("\n")}\n`;
}

function gameOver({ score }: Scene): string {
  const inner = PHONE_COLUMNS - 2;
  const centred = (text: string): string => `|${text.padStart((inner + text.length) >> 1).padEnd(inner)}|`;
  const edge = `+${"-".repeat(inner)}+`;
  return [edge, ...["", "GAME OVER", "", `Score ${score}`, ""].map(centred), edge].join("\n");
}
