import { OFFSET } from "../../engine/direction.ts";
import { columnOf, contains, rowOf, type Size } from "../../engine/puzzle/grid.ts";
import {
  DARK,
  type Level,
  LIVES,
  type PuzzleSetup,
  type PuzzleState,
  type Scene,
  SEATS,
  sceneOf,
} from "../../engine/puzzle/index.ts";
import type { ScenePlayer } from "../../engine/puzzle/scene.ts";
import * as tiles from "../../engine/puzzle/tiles.ts";
import { say, truncate } from "../../engine/text.ts";
import { english } from "../../text/language.ts";
import { Canvas, type Colour, PALETTE } from "../picture/canvas.ts";
import type { FilmSet } from "../picture/encode.ts";
import { type BarItem, drawBanner, drawLine, type Sprites, spritesAt } from "../picture/sprites.ts";

const BAR_ICON = 22;
const BAR_HEIGHT = 56;
const LEAST_WIDTH = 380;

const STILL: Size = { width: 1280, height: 640 };
const FILM: Size = { width: 480, height: 264 };

/** Tiles come in a few sizes, so that few tile sheets are ever made. */
function sideWithin({ width, height }: Size, pixels: Size): number {
  return (
    [48, 40, 32, 24, 20, 16, 12].find((side) => side * width <= pixels.width && side * height <= pixels.height) ?? 8
  );
}

export function drawStill(scene: Scene): Promise<Canvas> {
  return drawPuzzle(scene, sideWithin(scene, STILL));
}

export function filmOf(setup: PuzzleSetup): FilmSet<PuzzleState> {
  const sizes = setup.levels.map(({ level }) => pictureSize(level, sideWithin(level, FILM)));
  return {
    width: Math.max(...sizes.map(({ width }) => width)),
    height: Math.max(...sizes.map(({ height }) => height)),
    draw(state) {
      const scene = sceneOf(setup, state);
      return drawPuzzle(scene, sideWithin(scene, FILM));
    },
  };
}

/** A level that reserves rows for the status bar needs no strip below it. */
function pictureSize(level: Size & Pick<Level, "statusBar">, side: number): Size {
  return {
    width: Math.max(LEAST_WIDTH, level.width * side),
    height: level.height * side + (level.statusBar ? 0 : BAR_HEIGHT),
  };
}

/** The whole map with tiles of `side` pixels. */
async function drawPuzzle(scene: Scene, side: number): Promise<Canvas> {
  const { width, height } = pictureSize(scene, side);
  const canvas = new Canvas(width, height, PALETTE.night);
  const sprites = await spritesAt(side);
  const left = (width - scene.width * side) >> 1;
  const painter = new Painter(canvas, scene, sprites, left, side);
  painter.ground();
  painter.things();
  painter.torchlight();
  painter.bombsAndBeings();

  const bar = scene.statusBar;
  if (bar) {
    canvas.fill(0, bar.row * side, width, bar.height * side, PALETTE.panel);
    [tally(scene), ...scene.players.map(inventory)].forEach((items, line) => {
      drawLine(canvas, sprites, items, left + bar.column * side, (bar.row + line + 0.5) * side);
    });
  } else {
    const top = height - BAR_HEIGHT;
    const icons = await spritesAt(BAR_ICON);
    canvas.fill(0, top, width, BAR_HEIGHT, PALETTE.panel);
    canvas.write(truncate(scene.title, Math.floor(width / 12) - 1), 8, top + 7, 2, PALETTE.gold);
    drawLine(canvas, icons, [...tally(scene), ...scene.players.flatMap(inventory)], 6, top + 39);
  }
  if (scene.status === "lost") drawBanner(canvas, english.plain(say("puzzle-banner-lost")));
  if (scene.status === "won") drawBanner(canvas, english.plain(say("puzzle-banner-won")));
  return canvas;
}

function tally({ lives, score }: Scene): BarItem[] {
  const hearts = Array.from({ length: LIVES }, (_, life) => ({ tile: life < lives ? "heart" : "heart-lost" }));
  return [...hearts, { tile: "diamond" }, `${score} `];
}

function inventory({ keys, item }: ScenePlayer, seat: number): BarItem[] {
  const held = [...(keys > 0 ? [{ tile: "key" }, keys > 1 ? `${keys}` : ""] : []), ...(item ? [{ tile: item }] : [])];
  return [{ tile: SEAT_SPRITES[seat] as string }, `${SEATS[seat]}`, ...held, " "];
}

const SEAT_SPRITES = ["rabbit", "mole"] as const;
const SEAT_COLOURS: readonly Colour[] = [0xb8530a, 0x1c5fb0];

const THINGS: Readonly<Record<string, string>> = {
  [tiles.KEY]: "key",
  [tiles.SWITCH_OFF]: "switch-off",
  [tiles.SWITCH_ON]: "switch-on",
  [tiles.BOMB]: "bomb",
  [tiles.TORCH]: "torch",
  [tiles.CRATE]: "crate",
  [tiles.RIDDLE]: "riddle",
};

/** Draws the layers of a map, bottom first. */
class Painter {
  readonly #canvas: Canvas;
  readonly #scene: Scene;
  readonly #sprites: Sprites;
  readonly #left: number;
  readonly #side: number;

  constructor(canvas: Canvas, scene: Scene, sprites: Sprites, left: number, side: number) {
    this.#canvas = canvas;
    this.#scene = scene;
    this.#sprites = sprites;
    this.#left = left;
    this.#side = side;
  }

  ground(): void {
    const scene = this.#scene;
    const isBlock = (tile: string): boolean => tiles.isWall(tile) || tiles.isDoor(tile);
    [...scene.tiles].forEach((tile, cell) => {
      if (tile === DARK) this.#put("dark", cell);
      else if (tiles.isWall(tile))
        this.#put(isBlock(scene.tiles.charAt(cell + scene.width)) ? "wall" : "wall-face", cell);
      else {
        const isOdd = (rowOf(scene, cell) + columnOf(scene, cell)) % 2 === 1;
        this.#put(tile === tiles.GAP ? "gap" : isOdd ? "floor-odd" : "floor", cell);
        if (isBlock(scene.tiles.charAt(cell - scene.width))) this.#tint(cell, PALETTE.night, 0.16, 0.2);
      }
    });
  }

  things(): void {
    const scene = this.#scene;
    [...scene.tiles].forEach((tile, cell) => {
      const thing = THINGS[tile];
      if (thing) this.#put(thing, cell);
    });
    for (const { cell, kind, throws } of scene.springs) {
      const isUpright = throws
        ? OFFSET[throws].columns === 0
        : scene.tiles[cell + 1] !== "#" && scene.tiles[cell - 1] !== "#";
      this.#put(kind === "springboard" ? kind : isUpright ? "spring-upright" : "spring-across", cell);
    }
    for (const { cell, door, open } of scene.doors) {
      this.#put(open ? "door-open" : "door-shut", cell);
      this.#label(`${door}`, cell, open ? PALETTE.night : PALETTE.ink);
    }
  }

  /** A lit dark area is warm near the torch and dim away from it, so it still reads as a dark place. */
  torchlight(): void {
    const scene = this.#scene;
    const { darkness } = scene;
    if (!darkness?.lit) return;
    const bearers = scene.players.filter(({ item, out }) => item === "torch" && !out);
    for (let cell = 0; cell < scene.tiles.length; cell++) {
      if (!contains(scene, darkness, cell)) continue;
      const away = (from: number): number =>
        Math.hypot(rowOf(scene, cell) - rowOf(scene, from), columnOf(scene, cell) - columnOf(scene, from));
      const distance = Math.min(...bearers.map((bearer) => away(bearer.cell)));
      this.#tint(cell, 0xff9a2e, 0.16);
      this.#tint(cell, PALETTE.night, Math.min(0.42, distance * 0.06));
    }
  }

  bombsAndBeings(): void {
    const { bombs, ghosts, players } = this.#scene;
    for (const { cell, area, core, fuse } of bombs) {
      for (const hit of [...area, ...core]) this.#tint(hit, PALETTE.red, 0.27);
      this.#put("bomb-lit", cell);
      this.#label(`${fuse}`, cell, PALETTE.gold);
    }
    for (const cell of ghosts) this.#put("ghost", cell);
    players.forEach(({ cell, out, leaning }, seat) => {
      if (out) return;
      const lean = leaning ? OFFSET[leaning] : { rows: 0, columns: 0 };
      const [x, y] = this.#corner(cell);
      const side = this.#side;
      this.#canvas.draw(
        this.#sprites(SEAT_SPRITES[seat] as string),
        x + (lean.columns * side) / 5,
        y + (lean.rows * side) / 5,
      );
      if (side < 32) return;
      // Messages call the characters by their glyphs.
      this.#canvas.fill(x + side - 9, y + side - 11, 9, 11, SEAT_COLOURS[seat] as Colour);
      this.#canvas.write(`${SEATS[seat]}`, x + side - 7, y + side - 9, 1, PALETTE.ink);
    });
  }

  #corner(cell: number): [number, number] {
    return [this.#left + columnOf(this.#scene, cell) * this.#side, rowOf(this.#scene, cell) * this.#side];
  }

  #put(tile: string, cell: number): void {
    this.#canvas.draw(this.#sprites(tile), ...this.#corner(cell));
  }

  #tint(cell: number, colour: Colour, opacity: number, depth = 1): void {
    this.#canvas.fill(...this.#corner(cell), this.#side, this.#side * depth, colour, opacity);
  }

  #label(text: string, cell: number, colour: Colour): void {
    const [x, y] = this.#corner(cell);
    this.#canvas.writeCentred(text, x + this.#side / 2, y + this.#side * 0.55, Math.max(1, this.#side >> 4), colour);
  }
}
