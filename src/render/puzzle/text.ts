import { columnOf, rowOf } from "../../engine/puzzle/grid.ts";
import { DARK, type Scene, SEATS } from "../../engine/puzzle/index.ts";
import { BOTH_SEATS } from "../../engine/puzzle/position.ts";
import * as tiles from "../../engine/puzzle/tiles.ts";
import { block, say, spaced, type Text } from "../../engine/text.ts";
import { PHONE_COLUMNS } from "../../text/language.ts";
import { type Extent, isInside, type Window, windowAround } from "../window.ts";

const PHONE: Extent = { rows: 13, columns: PHONE_COLUMNS };
const BLAST = "x";

const LEGEND: readonly (readonly [glyph: string, thing: string])[] = [
  [tiles.WALL, "wall"],
  [tiles.KEY, "key"],
  [tiles.SWITCH_OFF, "switch-off"],
  [tiles.SWITCH_ON, "switch-on"],
  [tiles.CRATE, "crate"],
  [tiles.BOMB, "bomb"],
  [BLAST, "blast"],
  [tiles.TORCH, "torch"],
  [tiles.RIDDLE, "riddle"],
  [tiles.SPRING, "spring"],
  [tiles.GAP, "gap"],
  [tiles.GHOST, "ghost"],
  [DARK, "dark"],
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

export function puzzleMap(scene: Scene, seat: number): Text {
  if (scene.status === "lost") return gameOver(scene);
  const view = windowFor(scene, seat);
  const isShown = (cell: number): boolean => isInside(view, rowOf(scene, cell), columnOf(scene, cell));
  const rows = drawnRows(scene)
    .slice(view.top, view.top + view.rows)
    .map((row) => row.slice(view.left, view.left + view.columns).trimEnd());
  const doors = new Map(scene.doors.filter(({ cell }) => isShown(cell)).map(({ door, open }) => [door, open]));
  const drawn = rows.join("");
  const unseen = BOTH_SEATS.filter((other) => !scene.players[other].out && !isShown(scene.players[other].cell));
  return block(rows, [
    ...[...doors].map(([glyph, open]) => say("puzzle-legend", { glyph, thing: open ? "open-door" : "locked-door" })),
    ...LEGEND.filter(([glyph]) => drawn.includes(glyph)).map(([glyph, thing]) =>
      say("puzzle-legend", { glyph, thing }),
    ),
    ...unseen.map((other) => say("puzzle-out-of-view", { who: SEATS[other] })),
  ]);
}

/** The whole map, with the status bar where the level puts it, or else below. */
export function wholeMap(scene: Scene): Text {
  const rows: Text[] = drawnRows(scene).map((row) => row.trimEnd());
  const bar = scene.statusBar;
  if (!bar) return block([...rows, "", ...barLines(scene)]);
  const margin = " ".repeat(bar.column);
  const indented = barLines(scene).map((line) => say("puzzle-bar-line", { margin, line }));
  return block(rows.toSpliced(bar.row, bar.height, ...indented));
}

function barLines({ lives, score, players }: Scene): Text[] {
  const inventories = BOTH_SEATS.map((seat) => {
    const { keys, item, out } = players[seat];
    return spaced(
      say("puzzle-bar-keys", { who: SEATS[seat], keys }),
      item && say("puzzle-bar-item", { item }),
      out && say("puzzle-bar-out"),
    );
  });
  return [say("puzzle-bar-tally", { lives, score }), ...inventories];
}

function gameOver({ score }: Scene): Text {
  const boxed = (padded: Text): Text => spaced("|", { padded, width: PHONE_COLUMNS - 4, align: "centre" }, "|");
  const edge = `+${"-".repeat(PHONE_COLUMNS - 2)}+`;
  return block([edge, ...["", say("puzzle-map-game-over"), "", say("puzzle-score", { score }), ""].map(boxed), edge]);
}
