import { OFFSET } from "../../engine/direction.ts";
import { type Dungeon, GEMS } from "../../engine/dungeon/dungeon.ts";
import { crossesBorder } from "../../engine/dungeon/layout.ts";
import { type Feature, Sight } from "../../engine/dungeon/sight.ts";
import type { DungeonState } from "../../engine/dungeon/state.ts";
import { say, type Text } from "../../engine/text.ts";
import { english } from "../../text/language.ts";
import { Canvas, type Colour, PALETTE } from "../picture/canvas.ts";
import type { FilmSet } from "../picture/encode.ts";
import { type BarItem, drawLine, spritesAt } from "../picture/sprites.ts";
import { type Extent, type Window, windowAround } from "../window.ts";

const BAR_ICON = 22;
const BAR_LINE = 28;
const MARGIN = 10;
const LEAST_WIDTH = 280;
const PASSAGE: Colour = 0xc4ae7e;

const TILES: Record<Feature, readonly string[]> = {
  you: ["rabbit"],
  start: ["flag"],
  end: ["door-open"],
  monster: ["monster"],
  wounded: ["monster", "arrow"],
  slain: ["bones"],
  treasure: ["diamond"],
};

function pictureSize({ rows, columns }: Extent, pitch: number): { width: number; height: number } {
  return { width: Math.max(LEAST_WIDTH, columns * pitch + 2 * MARGIN), height: rows * pitch + 2 * (MARGIN + BAR_LINE) };
}

/** At most `size` locations around the player, each `pitch` pixels from the next. */
async function drawDungeon(dungeon: Dungeon, state: DungeonState, size: Extent, pitch: number): Promise<Canvas> {
  const { columns } = dungeon;
  const view = windowAround(dungeon, size, Math.floor(state.location / columns), state.location % columns);
  const { width, height } = pictureSize(view, pitch);
  const canvas = new Canvas(width, height, PALETTE.night);
  const sight = new Sight(dungeon, state);
  const [grounds, things, icons] = await Promise.all([
    spritesAt(Math.round(pitch * 0.86)),
    spritesAt(Math.round(pitch * 0.58)),
    spritesAt(BAR_ICON),
  ]);
  const left = (width - view.columns * pitch) / 2;
  const known = locationsIn(dungeon, view).flatMap((location) => {
    const x = left + ((location % columns) - view.left + 0.5) * pitch;
    const y = MARGIN + (Math.floor(location / columns) - view.top + 0.5) * pitch;
    const spot = sight.spot(location);
    if (!spot) canvas.fill(x - 1.5, y - 1.5, 3, 3, PALETTE.stone);
    return spot ? [{ location, spot, x, y }] : [];
  });

  /** A stripe from each location along its exits, half-way to the next or out through the border. */
  const drawExits = (thickness: number, colour: Colour, routes?: readonly (string | undefined)[]): void => {
    for (const { location, x, y } of known) {
      for (const exit of sight.exits(location)) {
        if (routes && !routes.includes(sight.route(location, exit))) continue;
        const reach = pitch / 2 + (crossesBorder(dungeon, location, exit) ? MARGIN : 0) - thickness / 2 + 1;
        const [dx, dy] = [OFFSET[exit].columns * reach, OFFSET[exit].rows * reach];
        const [top, edge] = [Math.min(y, y + dy) - thickness / 2, Math.min(x, x + dx) - thickness / 2];
        canvas.fill(edge, top, Math.abs(dx) + thickness, Math.abs(dy) + thickness, colour);
      }
    }
  };

  drawExits(pitch * 0.28, PASSAGE);
  for (const { spot, x, y } of known) if (spot.ground !== "tunnel") canvas.drawCentred(grounds(spot.ground), x, y);
  if (sight.isWhole) {
    drawExits(Math.max(3, pitch * 0.17), PALETTE.blue, ["yours", "both"]);
    drawExits(Math.max(1, pitch * 0.07), PALETTE.red, ["shortest", "both"]);
  }
  for (const { spot, x, y } of known) {
    for (const tile of spot.feature ? TILES[spot.feature] : []) canvas.drawCentred(things(tile), x, y);
  }

  const top = height - 2 * BAR_LINE;
  canvas.fill(0, top, width, 2 * BAR_LINE, PALETTE.panel);
  const sack = GEMS.flatMap((gem): BarItem[] => [{ tile: gem }, `${state.sack[gem]} `]);
  const quiver = dungeon.monsters.size > 0 ? [{ tile: "arrow" }, `${state.arrows}`] : [];
  drawLine(canvas, icons, [...sack, ...quiver], MARGIN, top + BAR_LINE * 0.6);
  const write = (text: Text, x: number, colour: Colour): void =>
    canvas.write(english.plain(text), x, top + BAR_LINE * 1.25, 2, colour);
  if (sight.isWhole) {
    const best = sight.shortest.size;
    write(say("dungeon-picture-walked", { count: state.moves }), MARGIN, PALETTE.blue);
    if (best > 0) write(say("dungeon-picture-best", { count: best }), width / 2 + MARGIN, PALETTE.red);
  } else {
    write(
      say("dungeon-picture-explored", { count: state.explored, total: dungeon.exits.length }),
      MARGIN,
      PALETTE.faint,
    );
  }
  return canvas;
}

function locationsIn(dungeon: Dungeon, { top, left, rows, columns }: Window): number[] {
  return Array.from(
    { length: rows * columns },
    (_, at) => (top + Math.floor(at / columns)) * dungeon.columns + left + (at % columns),
  );
}

/** A larger picture would hold up other presses. */
const STILL: Extent = { rows: 30, columns: 30 };
const FILM: Extent = { rows: 9, columns: 13 };
const FILM_PITCH = 32;

export function drawStill(dungeon: Dungeon, state: DungeonState): Promise<Canvas> {
  // The pixels between locations come in a few steps, so that few tile sheets are ever made.
  const pitch = [64, 40].find((pixels) => pixels * Math.max(dungeon.rows, dungeon.columns) <= 1000) ?? 24;
  return drawDungeon(dungeon, state, STILL, pitch);
}

export function filmOf(dungeon: Dungeon): FilmSet<DungeonState> {
  const size = pictureSize(windowAround(dungeon, FILM, 0, 0), FILM_PITCH);
  return { ...size, draw: (state) => drawDungeon(dungeon, state, FILM, FILM_PITCH) };
}
