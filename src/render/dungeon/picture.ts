import { type Direction, OFFSET } from "../../engine/direction.ts";
import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import { beside } from "../../engine/dungeon/layout.ts";
import { type Feature, Sight, type Spot } from "../../engine/dungeon/sight.ts";
import { type DungeonState, hasBit } from "../../engine/dungeon/state.ts";
import { type Canvas, type Drawing, textWidth } from "../picture/canvas.ts";
import type { FilmSet } from "../picture/encode.ts";
import { Grid, type Pixels, paddedSize, pitchWithin, withOverview } from "../picture/layout.ts";
import { type Colour, PALETTE } from "../picture/palette.ts";
import { type Sprites, spritesAt } from "../picture/sprites.ts";
import { type Extent, fitsWithin, type Window, windowAround } from "../window.ts";
import { drawPassage, MARGIN } from "./passage.ts";

/** The moves of the last press, and where they began. */
export interface Walk {
  readonly from: number;
  readonly ways: readonly Direction[];
}

/** In a larger dungeon, a phone would show caves too small to tell what is in them. */
const MOST_AT_ONCE: Extent = { rows: 11, columns: 15 };
const FOLLOWING: Extent = { rows: 7, columns: 13 };

/** Kept small, because a press takes longer the more pixels it draws. */
const BOARD: Pixels = { width: 530, height: 370 };
const ENDED: Pixels = { width: 800, height: 800 };
const PITCHES = [48, 40, 32];
const ENDED_PITCHES = [...PITCHES, 24, 16, 12, 8];
/** Below this, caves are plain squares. */
const LEAST_SPRITE_PITCH = 16;
const FILM: Extent = { rows: 9, columns: 13 };
const FILM_PITCH = 32;

const KEY_HEIGHT = 32;

const TILES: Record<Feature, readonly string[]> = {
  you: ["rabbit"],
  start: ["flag"],
  end: ["door-open"],
  monster: ["monster"],
  wounded: ["monster", "arrow"],
  slain: ["bones"],
  treasure: ["diamond"],
};

/** Where each wisp rises, in locations from where it is smelt. */
const WISPS = {
  none: [],
  faint: [[0.36, -0.3]],
  strong: [
    [-0.38, -0.3],
    [0.3, -0.32],
    [0.48, -0.26],
  ],
} as const;

/** In play, the part that a phone can show. Once it has ended, the whole map with the routes. */
export async function drawBoard(dungeon: Dungeon, state: DungeonState, walk?: Walk): Promise<Drawing> {
  const whole = { top: 0, left: 0, rows: dungeon.rows, columns: dungeon.columns };
  const isSmall = fitsWithin(whole, MOST_AT_ONCE);
  if (state.status !== "playing") {
    const pitch = isSmall ? pitchWithin(whole, BOARD, PITCHES) : pitchWithin(whole, ENDED, ENDED_PITCHES);
    return drawingOf(dungeon, state, whole, pitch, { hasKey: true });
  }
  const view = isSmall ? whole : around(dungeon, state, FOLLOWING);
  const pitch = pitchWithin(isSmall ? whole : FOLLOWING, BOARD, PITCHES);
  const picture = await drawingOf(dungeon, state, view, pitch, { walk });
  return isSmall ? picture : withOverview(picture, whole, view, (overview) => drawOverview(dungeon, state, overview));
}

export function filmOf(dungeon: Dungeon): FilmSet<DungeonState> {
  return {
    ...sizeOf(windowAround(dungeon, FILM, 0, 0), FILM_PITCH),
    draw: (state) => drawingOf(dungeon, state, around(dungeon, state, FILM), FILM_PITCH, {}),
  };
}

function around(dungeon: Dungeon, { location }: DungeonState, size: Extent): Window {
  return windowAround(dungeon, size, Math.floor(location / dungeon.columns), location % dungeon.columns);
}

function sizeOf({ rows, columns }: Extent, pitch: number, below = 0): Pixels {
  return paddedSize(columns * pitch + 2 * MARGIN, rows * pitch + 2 * MARGIN + below);
}

function drawOverview({ rows, columns }: Dungeon, state: DungeonState, overview: Grid): void {
  const { canvas, pitch } = overview;
  canvas.fill(overview.x(-0.5), overview.y(-0.5), columns * pitch, rows * pitch, PALETTE.night);
  const mark = (location: number, colour: Colour, side?: number): void =>
    overview.square(Math.floor(location / columns), location % columns, colour, side);
  // Each run of visited caves is one rectangle, since a large map has thousands.
  for (let row = 0; row < rows; row++) {
    for (let from = 0, to = 0; from < columns; from = ++to) {
      while (to < columns && hasBit(state.visited, row * columns + to)) to++;
      if (to > from)
        canvas.fill(
          overview.x(from) - pitch / 2,
          overview.y(row) - pitch / 2,
          (to - from) * pitch,
          pitch,
          PALETTE.faint,
        );
    }
  }
  mark(state.location, PALETTE.ink, Math.max(pitch, 3) + 4);
  mark(state.location, PALETTE.rust, Math.max(pitch, 3));
}

async function drawingOf(
  dungeon: Dungeon,
  state: DungeonState,
  view: Window,
  pitch: number,
  { walk, hasKey }: { walk?: Walk; hasKey?: boolean },
): Promise<Drawing> {
  const { width, height } = sizeOf(view, pitch, hasKey ? KEY_HEIGHT : 0);
  const size = Math.max(pitch, 24);
  const [ground, thing, small] = await Promise.all([
    spritesAt(pitch * 0.9),
    spritesAt(size * 0.7),
    spritesAt(size * 0.45),
  ]);
  function* paintInLayers(canvas: Canvas): Generator<void> {
    const painter = new Painter(dungeon, state, new Grid(canvas, view, pitch, MARGIN), { ground, thing, small });
    yield* painter.map(walk);
    if (hasKey) painter.key();
  }
  const paint = (canvas: Canvas): void => void [...paintInLayers(canvas)];
  return { width, height, background: PALETTE.night, paint, ...(pitch < LEAST_SPRITE_PITCH && { paintInLayers }) };
}

/** A location that the player knows of, and its middle in the picture. */
interface Known {
  readonly location: number;
  readonly spot: Spot;
  readonly x: number;
  readonly y: number;
}

/** It reads the map only through `Sight`, so it cannot draw what the fog hides. */
class Painter {
  readonly #dungeon: Dungeon;
  readonly #state: DungeonState;
  readonly #sight: Sight;
  readonly #grid: Grid;
  readonly #sprites: Readonly<Record<"ground" | "thing" | "small", Sprites>>;

  constructor(
    dungeon: Dungeon,
    state: DungeonState,
    grid: Grid,
    sprites: Record<"ground" | "thing" | "small", Sprites>,
  ) {
    this.#dungeon = dungeon;
    this.#state = state;
    this.#sight = new Sight(dungeon, state);
    this.#grid = grid;
    this.#sprites = sprites;
  }

  *map(walk?: Walk): Generator<void> {
    const known = this.#fog();
    for (const layer of [this.#passages, this.#caves, ...(this.#sight.isWhole ? [this.#routes] : [])]) {
      yield;
      layer.call(this, known);
    }
    yield;
    if (walk) this.#trail(known, walk);
    this.#features(known);
  }

  /** Below the map: the line and the dots, each with its length as the message gives it. */
  key(): void {
    const { canvas } = this.#grid;
    const y = canvas.height - KEY_HEIGHT / 2 - 4;
    const best = this.#sight.shortest.size;
    const left = canvas.width / 2 - (best > 0 ? 130 : 50);
    const write = (count: number, x: number): void =>
      canvas.writeCentred(`${count}`, x + textWidth(`${count}`, 2) / 2, y, 2, PALETTE.ink);
    canvas.fill(left, y - 4, 48, 8, PALETTE.blue);
    write(this.#state.moves, left + 58);
    if (best === 0) return;
    for (const x of [160, 176, 192]) canvas.fill(left + x, y - 4, 8, 8, PALETTE.red);
    write(best, left + 210);
  }

  /** Marks each location in view that is unknown, and returns the others. */
  #fog(): Known[] {
    const grid = this.#grid;
    const { top, left, rows, columns } = grid.view;
    const known: Known[] = [];
    for (let row = top; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++) {
        const location = row * this.#dungeon.columns + column;
        const spot = this.#sight.spot(location);
        if (spot) known.push({ location, spot, x: grid.x(column), y: grid.y(row) });
        else grid.square(row, column, PALETTE.stone, 4);
      }
    }
    return known;
  }

  #passages(known: readonly Known[]): void {
    const { pitch } = this.#grid;
    const colour = pitch < LEAST_SPRITE_PITCH ? PALETTE.ledge : PALETTE.shade;
    const thickness = 2 * Math.round(pitch * 0.15);
    for (const place of known) {
      for (const exit of this.#sight.exits(place.location)) {
        drawPassage(this.#grid, this.#dungeon, place.location, exit, thickness, colour);
      }
    }
  }

  #caves(known: readonly Known[]): void {
    const { canvas, pitch } = this.#grid;
    const isPlain = pitch < LEAST_SPRITE_PITCH;
    for (const { spot, x, y } of known) {
      if (spot.ground === "tunnel") continue;
      if (isPlain) canvas.fill(x - pitch / 2 + 1, y - pitch / 2 + 1, pitch - 2, pitch - 2, PALETTE.ledge);
      else if (spot.letter) {
        canvas.stamp(this.#sprites.thing("disc"), x, y, spot.isRisky ? PALETTE.rust : PALETTE.navy);
        canvas.writeCentred(spot.letter, x, y, pitch > 32 ? 3 : 2, PALETTE.ink);
      } else canvas.stamp(this.#sprites.ground(spot.ground), x, y, spot.ground === "cave" ? PALETTE.sand : undefined);
    }
  }

  /** The player's route is a line, and the shortest is dots. */
  #routes(known: readonly Known[]): void {
    const { canvas, pitch } = this.#grid;
    const thickness = 2 * Math.round(pitch * 0.09);
    const dots: [number, number][] = [];
    for (const place of known) {
      for (const exit of this.#sight.exits(place.location)) {
        const route = this.#sight.route(place.location, exit);
        if (route === "yours" || route === "both")
          drawPassage(this.#grid, this.#dungeon, place.location, exit, thickness, PALETTE.blue);
        if (route !== "shortest" && route !== "both") continue;
        const reach = pitch < LEAST_SPRITE_PITCH ? 0 : pitch / 3;
        dots.push([place.x, place.y], [place.x + OFFSET[exit].columns * reach, place.y + OFFSET[exit].rows * reach]);
      }
    }
    const side = Math.max(4, thickness);
    if (pitch >= 32)
      for (const [x, y] of dots) canvas.fill(x - side / 2 - 1, y - side / 2 - 1, side + 2, side + 2, PALETTE.ink);
    for (const [x, y] of dots) canvas.fill(x - side / 2, y - side / 2, side, side, PALETTE.red);
  }

  #trail(known: readonly Known[], { from, ways }: Walk): void {
    const { canvas, pitch } = this.#grid;
    const mark = (location: number, sprite: string, way: Direction, cells: number): void => {
      const place = known.find((other) => other.location === location);
      if (!place) return;
      const [x, y] = [place.x + OFFSET[way].columns * cells * pitch, place.y + OFFSET[way].rows * cells * pitch];
      canvas.stamp(this.#sprites.thing(sprite), x, y, PALETTE.rust);
    };
    let location = from;
    for (const [index, way] of ways.entries()) {
      mark(location, index === 0 ? "ring" : "dot", way, 0);
      mark(location, "dot", way, 1 / 3);
      location = beside(this.#dungeon, location, way);
      mark(location, "dot", way, -1 / 3);
    }
  }

  #features(known: readonly Known[]): void {
    const { canvas, pitch } = this.#grid;
    const { thing, small } = this.#sprites;
    const isPlain = pitch < LEAST_SPRITE_PITCH;
    const landmarks: Known[] = [];
    for (const place of known) {
      const { spot, x, y } = place;
      if (!spot.feature || spot.letter) continue;
      const isLandmark = [this.#state.location, this.#dungeon.start].includes(place.location) || spot.feature === "end";
      if (isLandmark) landmarks.push(place);
      // Hundreds of sprites would bury so small a map: a monster is a cross there, and gems are a speck.
      else if (isPlain && spot.feature === "treasure") canvas.fill(x - 1, y - 1, 2, 2, PALETTE.ink);
      else if (isPlain) canvas.writeCentred("+", x, y, 1, spot.feature === "slain" ? PALETTE.ink : PALETTE.green);
      else for (const tile of TILES[spot.feature]) canvas.stamp((pitch < 24 ? small : thing)(tile), x, y);
    }
    for (const { spot, x, y } of landmarks) {
      const isPlaying = spot.feature === "you" && !this.#sight.isWhole;
      if (isPlaying) canvas.stamp(this.#sprites.ground("halo"), x, y);
      else if (isPlain) canvas.stamp(thing("disc"), x, y, PALETTE.ink);
      for (const tile of spot.feature ? TILES[spot.feature] : []) canvas.stamp(thing(tile), x, y);
    }
    for (const { spot, x, y } of known) {
      for (const [across, down] of WISPS[spot.smell ?? "none"])
        canvas.stamp(small("smell"), x + across * pitch, y + down * pitch);
    }
  }
}
