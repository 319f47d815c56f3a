import { type Direction, OFFSET, OPPOSITE } from "../../engine/direction.ts";
import { columnOf, contains, neighbour, OUTSIDE, rowOf, tileAt } from "../../engine/puzzle/grid.ts";
import { DARK, type PuzzleSetup, type PuzzleState, type Scene, SEATS, sceneOf } from "../../engine/puzzle/index.ts";
import { BOTH_SEATS, type Seat } from "../../engine/puzzle/position.ts";
import * as tiles from "../../engine/puzzle/tiles.ts";
import { type Drawing, LETTER_HEIGHT, textWidth } from "../picture/canvas.ts";
import type { FilmSet } from "../picture/encode.ts";
import { Grid, type Pixels, paddedSize, pitchWithin, withOverview } from "../picture/layout.ts";
import { type Colour, PALETTE, PLAN_COLOURS } from "../picture/palette.ts";
import { type Sprites, spritesAt } from "../picture/sprites.ts";
import { type Extent, fitsWithin, isInside, type Window } from "../window.ts";
import { boundsOf, windowOn } from "./framing.ts";
import type { Footprint } from "./trail.ts";

/** What a picture adds to the level. */
export interface Marks {
  readonly movers: readonly number[];
  readonly trail: readonly Footprint[];
  readonly plans?: readonly { readonly slot: number; readonly trail: readonly Footprint[] }[];
}

const NO_MARKS: Marks = { movers: [], trail: [] };

/** In a larger level, a phone would show tiles of under 12 points. */
const MOST_AT_ONCE: Extent = { rows: 18, columns: 27 };
const FOLLOWING: Extent = { rows: 11, columns: 20 };

/** Kept small, because a press takes longer the more pixels it draws. */
const BOARD: Pixels = { width: 540, height: 400 };
const PREVIEW: Pixels = { width: 1280, height: 640 };
const FILM: Pixels = { width: 480, height: 264 };
const PITCHES = [40, 36, 32, 28, 24];
const WHOLE_PITCHES = [...PITCHES, 20, 16, 12, 8];
/** Below this, a bubble could not be read. */
const LEAST_BUBBLE_PITCH = 16;
/** The bubble that names the mover is as small as its glyph allows, so that it is not taken for a tile. */
const PIN = 24;

/** For a board: the whole level if a phone can show it, and else the part around `seat`. */
export async function drawBoard(scene: Scene, seat: number, marks: Marks): Promise<Drawing> {
  const bounds = boundsOf(scene);
  if (fitsWithin(bounds, MOST_AT_ONCE)) return drawingOf(scene, bounds, pitchWithin(bounds, BOARD, PITCHES), marks);
  const view = windowOn(scene, bounds, FOLLOWING, seat);
  const picture = await drawingOf(scene, view, pitchWithin(FOLLOWING, BOARD, PITCHES), marks);
  return withOverview(picture, bounds, view, (overview) => drawOverview(scene, overview));
}

export function drawWhole(scene: Scene): Promise<Drawing> {
  const bounds = boundsOf(scene);
  return drawingOf(scene, bounds, pitchWithin(bounds, PREVIEW, WHOLE_PITCHES), NO_MARKS);
}

export function filmOf(setup: PuzzleSetup): FilmSet<PuzzleState> {
  // A blast can widen the bounds, so a film shows every cell that is not a status row.
  const frames = setup.levels.map(({ level: { width, height, grid } }) => {
    const view = boundsOf({ width, height, tiles: grid.replaceAll(tiles.WALL, tiles.FLOOR) });
    const pitch = pitchWithin(view, FILM, WHOLE_PITCHES);
    return { view, pitch, ...paddedSize(view.columns * pitch, view.rows * pitch) };
  });
  return {
    width: Math.max(...frames.map(({ width }) => width)),
    height: Math.max(...frames.map(({ height }) => height)),
    draw(state) {
      const { view, pitch } = frames[state.levelIndex] as (typeof frames)[number];
      return drawingOf(sceneOf(setup, state), view, pitch, NO_MARKS);
    },
  };
}

async function drawingOf(
  scene: Scene,
  view: Window,
  pitch: number,
  { movers, trail, plans = [] }: Marks,
): Promise<Drawing> {
  const { width, height } = paddedSize(view.columns * pitch, view.rows * pitch);
  const [tile, large, small, pin] = await Promise.all([
    spritesAt(pitch),
    spritesAt(pitch * 1.3),
    spritesAt(pitch * 0.65),
    spritesAt(PIN),
  ]);
  return {
    width,
    height,
    background: PALETTE.stone,
    paint(canvas) {
      const painter = new Painter(scene, new Grid(canvas, view, pitch, 0), { tile, large, small, pin });
      painter.ground();
      painter.blasts();
      painter.trail(trail);
      painter.things();
      for (const plan of plans) painter.plan(plan.trail, plan.slot);
      if (pitch >= LEAST_BUBBLE_PITCH) painter.needs();
      painter.beings(movers);
    },
  };
}

const SEAT_SPRITES = ["rabbit", "mole"] as const;
const SEAT_COLOURS = [PALETTE.rust, PALETTE.navy] as const;

const THINGS: Readonly<Record<string, string>> = {
  [tiles.KEY]: "key",
  [tiles.SWITCH_OFF]: "switch-off",
  [tiles.SWITCH_ON]: "switch-on",
  [tiles.BOMB]: "bomb",
  [tiles.TORCH]: "torch",
  [tiles.CRATE]: "crate",
  [tiles.RIDDLE]: "riddle",
};

/** In the order that a bubble prefers them. */
const SIDES: readonly Direction[] = ["up", "right", "left", "down"];

function isBlock(tile: string): boolean {
  return tiles.isWall(tile) || tiles.isDoor(tile);
}

function groundColour(scene: Scene, row: number, column: number, face: Colour): Colour {
  const cell = row * scene.width + column;
  const tile = scene.tiles.charAt(cell);
  if (isBlock(tile)) return isBlock(tileAt(scene.tiles, neighbour(scene, cell, "down"))) ? PALETTE.stone : face;
  if (tile === DARK) return PALETTE.night;
  if (tile === tiles.GAP) return PALETTE.water;
  const isEven = (row + column) % 2 === 0;
  if (scene.darkness && contains(scene, scene.darkness, cell)) return isEven ? PALETTE.dusk : PALETTE.gloom;
  return isEven ? PALETTE.sand : PALETTE.dune;
}

function drawOverview(scene: Scene, overview: Grid): void {
  const { view, pitch } = overview;
  for (let row = view.top; row < view.top + view.rows; row++) {
    for (let column = view.left; column < view.left + view.columns; column++) {
      const tile = scene.tiles.charAt(row * scene.width + column);
      if (tile === DARK) overview.square(row, column, PALETTE.night);
      else if (!isBlock(tile)) overview.square(row, column, tile === tiles.GAP ? PALETTE.water : PALETTE.ledge);
    }
  }
  for (const { cell } of scene.doors)
    overview.square(rowOf(scene, cell), columnOf(scene, cell), PALETTE.green, 2 * pitch);
  for (const seat of BOTH_SEATS) {
    const { cell, out } = scene.players[seat];
    if (out) continue;
    const [row, column] = [rowOf(scene, cell), columnOf(scene, cell)];
    overview.square(row, column, SEAT_COLOURS[seat], 18);
    overview.canvas.writeCentred(SEATS[seat], overview.x(column), overview.y(row), 2, PALETTE.ink);
  }
}

type Sizes = Readonly<Record<"tile" | "large" | "small" | "pin", Sprites>>;

/** Draws the layers of a map, bottom first. */
class Painter {
  readonly #scene: Scene;
  readonly #grid: Grid;
  readonly #sprites: Sizes;
  /** The cells in view. */
  readonly #cells: number[] = [];
  /** Cells that a bubble must not cover. */
  readonly #taken: Set<number>;

  constructor(scene: Scene, grid: Grid, sprites: Sizes) {
    this.#scene = scene;
    this.#grid = grid;
    this.#sprites = sprites;
    const { top, left, rows, columns } = grid.view;
    for (let row = top; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++) this.#cells.push(row * scene.width + column);
    }
    const standing = [...scene.players.filter(({ out }) => !out), ...scene.bombs];
    this.#taken = new Set([...standing.map(({ cell }) => cell), ...scene.ghosts]);
  }

  /** Rock is the background. A wall shows only its face, where there is open ground below it. */
  ground(): void {
    const [scene, grid] = [this.#scene, this.#grid];
    const { canvas, pitch, view } = grid;
    const bands = [
      [0, PALETTE.stone],
      [Math.round(pitch * 0.56), PALETTE.ledge],
      [Math.round(pitch * 0.62), PALETTE.panel],
    ] as const;
    for (let row = view.top; row < view.top + view.rows; row++) {
      const top = grid.y(row - 0.5);
      for (const [depth, face] of bands) {
        for (let column = view.left; column < view.left + view.columns; column++) {
          canvas.fill(grid.x(column - 0.5), top + depth, pitch, 1, groundColour(scene, row, column, face));
        }
        canvas.repeatRow(top + depth, top + pitch);
      }
    }
    for (const cell of this.#cells) {
      if (scene.tiles[cell] === tiles.GAP) this.#put("waves", cell);
      if (scene.tiles[cell] === DARK) grid.square(rowOf(scene, cell), columnOf(scene, cell), PALETTE.ledge, pitch >> 3);
    }
    if (scene.darkness?.lit) this.#dashedEdge();
  }

  /** The torch must stay within this line. */
  #dashedEdge(): void {
    const [scene, { canvas, pitch }] = [this.#scene, this.#grid];
    const isWithin = (cell: number): boolean => scene.darkness !== null && contains(scene, scene.darkness, cell);
    for (const cell of this.#cells) {
      if (!isWithin(cell) || isBlock(scene.tiles.charAt(cell))) continue;
      for (const side of SIDES) {
        const next = neighbour(scene, cell, side);
        if (isWithin(next) || isBlock(tileAt(scene.tiles, next))) continue;
        const [x, y] = this.#middle(cell, side, 0.5);
        const [width, height] = OFFSET[side].rows === 0 ? [3, pitch * 0.6] : [pitch * 0.6, 3];
        canvas.fill(x - width / 2, y - height / 2, width, height, PALETTE.night);
      }
    }
  }

  blasts(): void {
    const { bombs, tiles: shown } = this.#scene;
    for (const cell of new Set(bombs.flatMap(({ area }) => area))) {
      if (!isBlock(shown.charAt(cell))) this.#put("hatch", cell);
    }
    for (const cell of bombs.flatMap(({ core }) => core)) {
      if (shown[cell] !== tiles.WALL) continue;
      this.#put("cracks", cell);
      this.#taken.add(cell);
    }
  }

  /** A ring where each character set out, dots where it walked, and arrowheads where it flew. */
  trail(trail: readonly Footprint[]): void {
    const { canvas } = this.#grid;
    const { tile } = this.#sprites;
    const begun = new Set<Seat>();
    for (const { seat, cell, direction, isFlight } of trail) {
      const mark = !begun.has(seat) ? "ring" : isFlight ? `flight-${direction}` : "dot";
      begun.add(seat);
      const under = this.#scene.tiles.charAt(cell);
      // Where a flight began or turned in the dark would tell what is there.
      if (under === DARK || !this.#isShown(cell)) continue;
      const colour = under === tiles.GAP || isBlock(under) ? PALETTE.ink : SEAT_COLOURS[seat];
      canvas.stamp(tile(mark), ...this.#middle(cell), colour);
      if (!isFlight) canvas.stamp(tile("dot"), ...this.#middle(cell, direction, 0.5), colour);
    }
  }

  /** A line in a lane of its own, so that plans which share cells all show. It has a square wherever a character stops. */
  plan(trail: readonly Footprint[], slot: number): void {
    const { canvas, pitch } = this.#grid;
    const [colour, thickness] = [PLAN_COLOURS[slot] as Colour, Math.max(3, pitch >> 3)];
    const lane = (slot - 1) * (thickness + 2);
    for (const print of trail) {
      const { seat, cell, direction } = print;
      if (!this.#isShown(cell) || this.#scene.tiles[cell] === DARK) continue;
      const end = this.#middle(cell, direction, 1);
      canvas.bar(this.#middle(cell), end, thickness, colour, [lane, lane]);
      if (print === trail.findLast((other) => other.seat === seat))
        canvas.bar(end, end, 2.6 * thickness, colour, [lane, lane]);
    }
  }

  things(): void {
    const scene = this.#scene;
    for (const cell of this.#cells) {
      const thing = THINGS[scene.tiles.charAt(cell)];
      if (thing) this.#put(thing, cell);
    }
    for (const { cell, kind, throws } of scene.springs) {
      const isUpright = throws
        ? OFFSET[throws].columns === 0
        : scene.tiles[cell + 1] !== tiles.SPRING && scene.tiles[cell - 1] !== tiles.SPRING;
      this.#put(kind === "springboard" ? kind : isUpright ? "spring-upright" : "spring-across", cell);
    }
    for (const { cell, door, open } of scene.doors) {
      this.#put(open ? "door-open" : "door-shut", cell);
      this.#label(door, cell, open ? PALETTE.night : PALETTE.ink);
    }
  }

  /** Each door asks, in bubbles, for what it still needs. Where that was more than one, it shows how many of them it has. */
  needs(): void {
    for (const { cell, missing, lock } of this.#scene.doors) {
      for (const [thing, need] of [["key", "keys"] as const, ["switch-on", "switches"] as const]) {
        const place = missing[need] > 0 && this.#bubble(cell, this.#sprites.tile, 1, PALETTE.ink);
        if (!place) continue;
        this.#grid.canvas.stamp(this.#sprites.small(thing), ...place);
        if (lock[need] > 1) this.#count(`${lock[need] - missing[need]}/${lock[need]}`, ...place);
      }
    }
  }

  beings(movers: readonly number[]): void {
    const scene = this.#scene;
    const { canvas, pitch } = this.#grid;
    const inView = BOTH_SEATS.filter((seat) => !scene.players[seat].out && this.#isShown(scene.players[seat].cell));
    for (const seat of inView.filter((one) => movers.includes(one))) {
      const { cell } = scene.players[seat];
      canvas.stamp(this.#sprites.large("halo"), ...this.#middle(cell));
      if (scene.bombs.some(({ area }) => area.includes(cell))) this.#put("hatch", cell);
      // Messages call the characters by their glyphs.
      const place = this.#bubble(cell, this.#sprites.pin, 0.55 + PIN / 2 / pitch, SEAT_COLOURS[seat]);
      if (place) canvas.writeCentred(SEATS[seat], ...place, 2, PALETTE.ink);
    }
    for (const { cell, fuse } of scene.bombs) {
      if (inView.some((seat) => scene.players[seat].cell === cell)) continue;
      this.#put("bomb-lit", cell);
      this.#label(fuse, cell, PALETTE.gold);
    }
    for (const cell of scene.ghosts) this.#put("ghost", cell);
    for (const seat of BOTH_SEATS) if (scene.players[seat].out) this.#inDoorway(seat);
    for (const seat of inView) this.#character(seat);
  }

  #character(seat: Seat): void {
    const { cell, keys, item, leaning } = this.#scene.players[seat];
    const { canvas, pitch } = this.#grid;
    const { tile, small } = this.#sprites;
    const [x, y] = this.#middle(cell, leaning ?? undefined, 0.2);
    canvas.stamp(tile(SEAT_SPRITES[seat]), x, y);
    const badge = (thing: string, across: number, down: number): [number, number] => {
      const place: [number, number] = [x + across * pitch * 0.5, y + down * pitch * 0.4];
      canvas.stamp(small("disc"), ...place, thing === "bomb" ? PALETTE.gold : PALETTE.night);
      canvas.stamp(small(thing), ...place);
      return place;
    };
    if (item) badge(item, -1, 1);
    const keysAt = keys > 0 && badge("key", 1, 1);
    if (keysAt && keys > 1) this.#count(`${keys}`, ...keysAt);
    // A bomb that has just been lit lies under the one who dropped it.
    const bomb = this.#scene.bombs.find((lit) => lit.cell === cell);
    if (!bomb) return;
    const [across, down] = [x + pitch * 0.7, y - pitch * 0.5];
    canvas.stamp(tile("bomb-lit"), across, down);
    canvas.writeCentred(`${bomb.fuse}`, across, down + 1, pitch >= 24 ? 2 : 1, PALETTE.gold);
  }

  /** Draws a player who is out, small, in the door beside their last cell. */
  #inDoorway(seat: Seat): void {
    const scene = this.#scene;
    const lastCell = scene.players[seat].cell;
    const beside = scene.doors.filter(({ cell }) => SIDES.some((side) => neighbour(scene, lastCell, side) === cell));
    const door = beside.find(({ open }) => open) ?? beside[0];
    if (!door || !this.#isShown(door.cell)) return;
    const [x, y] = this.#middle(door.cell, seat === 0 ? "left" : "right", 0.25);
    this.#grid.canvas.stamp(this.#sprites.small(SEAT_SPRITES[seat]), x, y + this.#grid.pitch * 0.17);
  }

  /** A bubble that points at a cell, from a wall if it can and never from over a thing. Returns its middle. */
  #bubble(cell: number, sprites: Sprites, reach: number, colour: Colour): [number, number] | undefined {
    const scene = this.#scene;
    const isFree = (side: Direction, fits: (tile: string) => boolean): boolean => {
      const next = neighbour(scene, cell, side);
      return next !== OUTSIDE && this.#isShown(next) && !this.#taken.has(next) && fits(scene.tiles.charAt(next));
    };
    const side =
      SIDES.find((way) => isFree(way, tiles.isWall)) ??
      SIDES.find((way) => isFree(way, (tile) => tile === tiles.FLOOR || tile === tiles.GAP || tile === DARK));
    if (!side || !this.#isShown(cell)) return undefined;
    this.#taken.add(neighbour(scene, cell, side));
    const place = this.#middle(cell, side, reach);
    this.#grid.canvas.stamp(sprites(`bubble-${OPPOSITE[side]}`), ...place, colour);
    return place;
  }

  /** Across the lower right of a small sprite. */
  #count(count: string, x: number, y: number): void {
    const { canvas, pitch } = this.#grid;
    const scale = pitch >= 24 ? 2 : 1;
    const [width, height] = [textWidth(count, scale) + 4, LETTER_HEIGHT * scale + 4];
    const left = Math.max(0, Math.min(x + pitch * 0.5 - width, canvas.width - width));
    const top = Math.min(y + pitch * 0.1, canvas.height - height);
    canvas.fill(left, top, width, height, PALETTE.night);
    canvas.writeCentred(count, left + width / 2, top + height / 2, scale, PALETTE.ink);
  }

  #isShown(cell: number): boolean {
    return isInside(this.#grid.view, rowOf(this.#scene, cell), columnOf(this.#scene, cell));
  }

  /** The middle of a cell, or the point that many cells from it. */
  #middle(cell: number, way?: Direction, cells = 0): [number, number] {
    const { rows, columns } = way ? OFFSET[way] : { rows: 0, columns: 0 };
    const [scene, grid] = [this.#scene, this.#grid];
    return [grid.x(columnOf(scene, cell) + columns * cells), grid.y(rowOf(scene, cell) + rows * cells)];
  }

  #put(tile: string, cell: number): void {
    if (this.#isShown(cell)) this.#grid.canvas.stamp(this.#sprites.tile(tile), ...this.#middle(cell));
  }

  #label(number: number, cell: number, colour: Colour): void {
    if (!this.#isShown(cell)) return;
    const { canvas, pitch } = this.#grid;
    canvas.writeCentred(`${number}`, ...this.#middle(cell, "down", 0.06), Math.max(1, Math.floor(pitch / 12)), colour);
  }
}
