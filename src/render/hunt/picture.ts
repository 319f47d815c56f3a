import { exitsOf } from "../../engine/dungeon/layout.ts";
import { type Hunt, MONSTERS, type Monster } from "../../engine/hunt/hunt.ts";
import type { HuntState } from "../../engine/hunt/rules.ts";
import { SUN } from "../../engine/hunt/split.ts";
import type { Clue } from "../../engine/hunt/survey.ts";
import { drawPassage, MARGIN } from "../dungeon/passage.ts";
import type { Canvas, Drawing, Point } from "../picture/canvas.ts";
import type { FilmSet } from "../picture/encode.ts";
import { Grid, type Pixels, paddedSize } from "../picture/layout.ts";
import { type Colour, PALETTE } from "../picture/palette.ts";
import { type Sprites, spritesAt } from "../picture/sprites.ts";
import { type FloorSight, type LetteredCave, type OpenCave, sightOf, talliesIn } from "./sight.ts";

/** What a board points at: a cave, and the clues that tell of it. */
export interface Emphasis {
  readonly cave?: number;
  readonly isHint?: boolean;
  readonly clues?: readonly Clue[];
}

const PITCH = 56;
const PASSAGE = 8;
/** How much of a cave's rim shows below it. */
const DEPTH = 3;
/** Below the map, for the columns' tallies. */
const TALLY_HEIGHT = 34;
const FACES: Record<Monster, string> = { wumpus: "monster", ogre: "ogre", bat: "bat" };
const NUMBER_COLOURS = [PALETTE.ledge, PALETTE.navy, PALETTE.water, PALETTE.rust] as const;

/** The sprites at each size, and where to stamp them. */
interface Brush extends Record<"halo" | "ground" | "thing" | "badge", Sprites> {
  readonly canvas: Canvas;
  readonly grid: Grid;
}

/** With room on the left for the monsters that are left, and on the right for the rows' tallies. */
function sizeOf(rows: number, columns: number, hasTallies: boolean): Pixels {
  return paddedSize((columns + 1.8) * PITCH, rows * PITCH + 2 * MARGIN + (hasTallies ? TALLY_HEIGHT : 0));
}

export function filmOf(hunt: Hunt): FilmSet<HuntState> {
  const most = (side: "rows" | "columns"): number => Math.max(...hunt.floors.map((floor) => floor[side]));
  const size = sizeOf(most("rows"), most("columns"), true);
  return { ...size, draw: async (state) => ({ ...(await drawFloor(sightOf(hunt, state))), ...size }) };
}

export async function drawFloor(sight: FloorSight, emphasis: Emphasis = {}): Promise<Drawing> {
  const { map, open, lettered } = sight;
  const { rows, columns } = map;
  const [halo, ground, thing, badge] = await Promise.all([
    spritesAt(PITCH),
    spritesAt(PITCH * 0.9),
    spritesAt(PITCH * 0.6),
    spritesAt(PITCH * 0.43),
  ]);
  const isOpen = new Set(open.map(({ location }) => location));
  const tallies = talliesIn(sight);
  return {
    ...sizeOf(
      rows,
      columns,
      tallies.some(({ kind }) => kind === "column"),
    ),
    background: PALETTE.night,
    paint(canvas) {
      const grid = new Grid(canvas, { top: 0, left: 0, rows, columns }, PITCH, MARGIN);
      const brush = { canvas, grid, halo, ground, thing, badge };
      for (const tally of tallies) drawTally(brush, tally, emphasis);
      for (const location of map.exits.keys()) {
        for (const exit of exitsOf(map, location)) {
          drawPassage(grid, map, location, exit, PASSAGE, isOpen.has(location) ? PALETTE.shade : PALETTE.ledge);
        }
      }
      for (const cave of map.caves) {
        const [x, y] = placeOf(grid, cave);
        canvas.stamp(ground("cave"), x, y + DEPTH, isOpen.has(cave) ? PALETTE.rust : PALETTE.panel);
      }
      for (const { kind, at } of emphasis.clues ?? []) {
        if (kind === "number" || kind === "bats") canvas.stamp(halo("disc"), ...placeOf(grid, at), PALETTE.gold);
      }
      if (emphasis.cave !== undefined)
        canvas.stamp(halo("disc"), ...placeOf(grid, emphasis.cave), emphasis.isHint ? PALETTE.ink : PALETTE.red);
      for (const cave of open) drawOpenCave(brush, cave);
      for (const cave of lettered) drawLetteredCave(brush, cave);
      drawMonstersLeft(brush, sight);
    },
  };
}

/** The middle of a location, or a corner of it. A badge stays within its own location, so it covers no neighbour's. */
function placeOf(grid: Grid, location: number, across = 0, down = 0): Point {
  const { columns } = grid.view;
  return [grid.x((location % columns) + 0.29 * across), grid.y(Math.floor(location / columns) + 0.29 * down)];
}

function drawNumber(canvas: Canvas, sprites: Sprites, count: number, [x, y]: Point, colour: Colour): void {
  const digits = [...`${count}`].map((digit) => sprites(`digit-${digit}`));
  for (const [index, digit] of digits.entries())
    canvas.stamp(digit, x + (index - (digits.length - 1) / 2) * 0.62 * digit.side, y, colour);
}

function drawTally({ canvas, grid, badge }: Brush, { kind, at, count }: Clue, { clues = [] }: Emphasis): void {
  const { rows, columns } = grid.view;
  const [x, y] = kind === "row" ? [grid.x(columns) - 2, grid.y(at)] : [grid.x(at), grid.y(rows) - 2];
  if (kind === "row") canvas.fill(grid.x(-0.5), y - PITCH / 2, (columns + 0.85) * PITCH, PITCH, PALETTE.panel);
  else canvas.fill(x - PITCH / 2, grid.y(-0.5), PITCH, (rows + 0.75) * PITCH, PALETTE.panel);
  const isEmphasised = clues.some((clue) => clue.kind === kind && clue.at === at);
  drawNumber(canvas, badge, count, [x, y], isEmphasised ? PALETTE.gold : PALETTE.sky);
}

/** Only a cave with a number is bright, and the number is drawn last, so that nothing covers it. */
function drawOpenCave({ canvas, grid, ground, thing, badge }: Brush, cave: OpenCave): void {
  const { location, number, hearsBats, holder, isHidden, slain } = cave;
  const middle = placeOf(grid, location);
  canvas.stamp(ground("cave"), ...middle, number === undefined ? PALETTE.shade : PALETTE.ink);
  if (isHidden)
    canvas.stamp(thing(holder === SUN ? "sun" : "moon"), ...middle, holder === SUN ? PALETTE.rust : PALETTE.water);
  if (slain && number === undefined && !isHidden) canvas.stamp(thing(`slain-${slain}`), ...middle);
  else if (slain) canvas.stamp(badge(`slain-${slain}`), ...placeOf(grid, location, -1, 1));
  if (hearsBats) canvas.stamp(badge("flutter"), ...placeOf(grid, location, 1, -1));
  if (number !== undefined) drawNumber(canvas, thing, number, middle, NUMBER_COLOURS[number] ?? PALETTE.red);
}

function drawLetteredCave({ canvas, grid, halo, ground, thing, badge }: Brush, cave: LetteredCave): void {
  const { location, letter, reach, hasHoard, monster } = cave;
  const middle = placeOf(grid, location);
  canvas.stamp(ground("cave"), ...middle, reach === "foot" ? PALETTE.navy : PALETTE.stone);
  if (reach === "shot") canvas.stamp(halo("sights"), ...middle, PALETTE.blue);
  if (hasHoard) canvas.stamp(badge("diamond"), ...placeOf(grid, location, 1, -1));
  if (monster) {
    const corner = placeOf(grid, location, -1, -1);
    canvas.stamp(thing(FACES[monster]), ...middle);
    canvas.stamp(badge("disc"), ...corner, PALETTE.night);
    canvas.writeCentred(letter, ...corner, 2, PALETTE.ink);
  } else canvas.writeCentred(letter, ...middle, 3, reach === "none" ? PALETTE.faint : PALETTE.ink);
}

function drawMonstersLeft({ canvas, thing }: Brush, { left }: FloorSight): void {
  for (const [index, monster] of MONSTERS.filter((kind) => left[kind] > 0).entries()) {
    const [x, y] = [PITCH / 3, MARGIN + (0.4 + 1.2 * index) * PITCH];
    canvas.stamp(thing(FACES[monster]), x, y);
    canvas.writeCentred(`${left[monster]}`, x, y + PITCH / 2, 2, PALETTE.faint);
  }
}
