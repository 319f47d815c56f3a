import { columnOf, describeOffset, rowOf } from "../../engine/puzzle/grid.ts";
import { DARK, type Scene, SEATS } from "../../engine/puzzle/index.ts";
import { BOTH_SEATS, partnerOf, type Seat } from "../../engine/puzzle/position.ts";
import type { SceneDoor } from "../../engine/puzzle/scene.ts";
import * as tiles from "../../engine/puzzle/tiles.ts";
import { block, present, say, spaced, type Text } from "../../engine/text.ts";
import { PHONE_COLUMNS } from "../../text/language.ts";
import { type Extent, fitsWithin, isInside } from "../window.ts";
import { boundsOf, windowOn } from "./framing.ts";

const PHONE: Extent = { rows: 13, columns: PHONE_COLUMNS };
const BLAST = "x";

// Fixed-width fonts have all of these at one cell's width, and none has an emoji form.
const PILLAR = "□";
/** By the neighbours that a wall joins: 1 up, 2 down, 4 left and 8 right. */
const WALLS = `${PILLAR}│││─┘┐┤─└┌├─┴┬┼`;
/** Dotted, so that cells can be counted, and a room told from the inside of a thick wall. */
const FLOOR = "·";
const ROCK = " ";

/** By the keys of the `puzzle-legend` and `puzzle-alt-thing` messages. */
export const THING_NAMES: readonly (readonly [glyph: string, thing: string])[] = [
  [tiles.GHOST, "ghost"],
  [tiles.KEY, "key"],
  [tiles.SWITCH_OFF, "switch-off"],
  [tiles.SWITCH_ON, "switch-on"],
  [tiles.CRATE, "crate"],
  [tiles.BOMB, "bomb"],
  [tiles.TORCH, "torch"],
  [tiles.RIDDLE, "riddle"],
  [tiles.SPRING, "spring"],
];
const LEGEND = [...THING_NAMES, [BLAST, "blast"], [tiles.GAP, "gap"], [DARK, "dark"], [PILLAR, "wall"]] as const;

/** Every row of the map in the glyphs of a level file, with bombs, ghosts and players on top. */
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

export function puzzleMap(scene: Scene, seat: Seat): Text {
  const bounds = boundsOf(scene);
  const view = windowOn(scene, bounds, PHONE, seat);
  const isShown = (cell: number): boolean => isInside(view, rowOf(scene, cell), columnOf(scene, cell));
  const all = drawnRows(scene);
  const rows: string[] = [];
  for (let row = view.top; row < view.top + view.rows; row++) {
    let line = "";
    for (let column = view.left; column < view.left + view.columns; column++) line += glyphAt(all, row, column);
    rows.push(line.trimEnd());
  }
  const drawn = rows.join("");
  const doors = new Map(scene.doors.filter(({ cell }) => isShown(cell)).map((door) => [door.door, door]));
  const partner = scene.players[partnerOf(seat)];
  const isPartnerAway = !partner.out && !isShown(partner.cell);
  return block(
    rows,
    present([
      ...LEGEND.map(([glyph, thing]) => drawn.includes(glyph) && say("puzzle-legend", { glyph, thing })),
      ...[...doors.values()].flatMap(doorLegend),
      !fitsWithin(bounds, view) && say("map-in-part"),
      isPartnerAway &&
        say("puzzle-out-of-view", {
          who: SEATS[partnerOf(seat)],
          where: describeOffset(scene, scene.players[seat].cell, partner.cell),
        }),
    ]),
  );
}

function isOpen(glyph: string | undefined): boolean {
  return glyph !== undefined && glyph !== tiles.WALL;
}

function isInWall(glyph: string | undefined): boolean {
  return glyph !== undefined && (glyph === tiles.WALL || tiles.isDoor(glyph));
}

/** Walls are drawn as the outline of the open ground: two are joined only where the line would run beside it. */
function glyphAt(rows: readonly string[], row: number, column: number): string {
  const here = rows[row] ?? "";
  const glyph = here.charAt(column);
  if (glyph !== tiles.WALL) return glyph === tiles.FLOOR ? FLOOR : glyph;
  const above = rows[row - 1] ?? "";
  const below = rows[row + 1] ?? "";
  const besideRow = (line: string): boolean => isOpen(line[column - 1]) || isOpen(line[column + 1]);
  const besideColumn = (at: number): boolean => isOpen(above[at]) || isOpen(below[at]);
  if (!besideRow(above) && !besideRow(here) && !besideRow(below) && !besideColumn(column)) return ROCK;
  const joinsRow = (line: string): number => +(isInWall(line[column]) && (besideRow(here) || besideRow(line)));
  const joinsColumn = (at: number): number => +(isInWall(here[at]) && (besideColumn(column) || besideColumn(at)));
  return WALLS.charAt(
    joinsRow(above) + 2 * joinsRow(below) + 4 * joinsColumn(column - 1) + 8 * joinsColumn(column + 1),
  );
}

function doorLegend({ door, open, missing: { keys, switches } }: SceneDoor): Text[] {
  if (open) return [say("puzzle-legend-open-door", { door })];
  return present([
    keys > 0 && say("puzzle-held-keys", { count: keys }),
    switches > 0 && say("puzzle-legend-switches", { count: switches }),
  ]).map((missing) => say("puzzle-legend-locked-door", { door, missing }));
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
