/** Where a map goes in a board's picture, which a phone shows about 330 points wide. */

import type { Extent, Window } from "../window.ts";
import type { Canvas, Drawing } from "./canvas.ts";
import { type Colour, PALETTE } from "./palette.ts";

/** Narrower pictures would not fill a phone, and Discord does not enlarge them. */
const LEAST_WIDTH = 440;
/** 260 points, which leaves a phone's screen room for the text and four rows of controls. */
const MOST_HEIGHT_TO_WIDTH = 260 / 330;

const OVERVIEW = { width: 400, height: 100, mostPitch: 8, margin: 6 } as const;

export interface Pixels {
  readonly width: number;
  readonly height: number;
}

/** A map that is narrow or tall is padded at its sides. */
export function paddedSize(width: number, height: number): Pixels {
  return { width: Math.ceil(Math.max(LEAST_WIDTH, width, height / MOST_HEIGHT_TO_WIDTH)), height };
}

/** The first of `pitches` at which a map fits, or else the last. */
export function pitchWithin({ rows, columns }: Extent, room: Pixels, pitches: readonly number[]): number {
  return pitches.find((pitch) => pitch * columns <= room.width && pitch * rows <= room.height) ?? Math.min(...pitches);
}

/** A window of a map, laid on a canvas with `pitch` pixels from one cell to the next. */
export class Grid {
  readonly canvas: Canvas;
  readonly view: Window;
  readonly pitch: number;
  readonly #left: number;
  readonly #top: number;

  /** It is centred, and begins `top` pixels down. */
  constructor(canvas: Canvas, view: Window, pitch: number, top: number) {
    this.canvas = canvas;
    this.view = view;
    this.pitch = pitch;
    this.#left = ((canvas.width - view.columns * pitch) >> 1) - view.left * pitch;
    this.#top = top - view.top * pitch;
  }

  /** The middle of a column. */
  x(column: number): number {
    return this.#left + (column + 0.5) * this.pitch;
  }

  y(row: number): number {
    return this.#top + (row + 0.5) * this.pitch;
  }

  /** A square in the middle of a cell, which fills it unless `side` says otherwise. */
  square(row: number, column: number, colour: Colour, side = this.pitch): void {
    this.canvas.fill(this.x(column) - side / 2, this.y(row) - side / 2, side, side, colour);
  }

  outline({ top, left, rows, columns }: Window, thickness: number, colour: Colour): void {
    this.canvas.outline(
      this.x(left - 0.5),
      this.y(top - 0.5),
      columns * this.pitch,
      rows * this.pitch,
      thickness,
      colour,
    );
  }
}

/** The picture with a strip below it, in which `draw` marks the whole map. The part that is in view is framed. */
export function withOverview(map: Drawing, whole: Window, view: Window, draw: (overview: Grid) => void): Drawing {
  const { width, height, mostPitch, margin } = OVERVIEW;
  const pitch = Math.floor(Math.min(mostPitch, width / whole.columns, height / whole.rows));
  const strip = whole.rows * pitch + 2 * margin;
  return {
    ...map,
    height: map.height + strip,
    paint(canvas) {
      map.paint(canvas);
      canvas.fill(0, map.height, map.width, strip, PALETTE.panel);
      const overview = new Grid(canvas, whole, pitch, map.height + margin);
      draw(overview);
      overview.outline(view, 2, PALETTE.gold);
    },
  };
}
