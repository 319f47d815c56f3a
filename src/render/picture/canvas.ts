import { readFileSync } from "node:fs";
import { packagePath } from "../../util/paths.ts";
import { type Colour, mix, OPAQUE, pixelOf } from "./palette.ts";

/** Pixels of the palette, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** A horizontal run of equal pixels. `cover` runs from 1 to `OPAQUE`. */
export interface Run {
  readonly row: number;
  readonly column: number;
  length: number;
  readonly pixel: number;
  readonly cover: number;
}

/** A square of which only the runs are drawn. */
export interface Sprite {
  readonly side: number;
  readonly runs: readonly Run[];
}

export type Point = readonly [x: number, y: number];

/** A picture that is not yet painted, so that whoever encodes it can supply the memory. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly background: Colour;
  paint(canvas: Canvas): void;
  /** Paints the same, but stops between its layers. For a picture that is too large to paint in one go. */
  paintInLayers?(canvas: Canvas): Iterable<void>;
}

export function painted(drawing: Drawing, memory?: Uint8Array): Canvas {
  const canvas = new Canvas(drawing.width, drawing.height, drawing.background, memory);
  drawing.paint(canvas);
  return canvas;
}

export const LETTER_HEIGHT = 7;
const LETTER_WIDTH = 5;
const LETTER_PITCH = LETTER_WIDTH + 1;

/** Our own letters, so that no picture depends on the system's fonts. */
const FONT = new Map<string, string>();
for (const block of readFileSync(packagePath("data/art/font.txt"), "utf8").split("\n\n")) {
  const [names = "", ...rows] = block.split("\n");
  for (let at = 0; at < names.length; at += LETTER_PITCH) {
    FONT.set(names.charAt(at), rows.map((row) => row.slice(at, at + LETTER_WIDTH)).join(""));
  }
}

export function textWidth(text: string, scale: number): number {
  return (text.length * LETTER_PITCH - 1) * scale;
}

function setRun(pixels: Uint8Array, start: number, end: number, pixel: number): void {
  // For a short run, a loop is quicker than the call.
  if (end - start >= 32) pixels.fill(pixel, start, end);
  else for (let at = start; at < end; at++) pixels[at] = pixel;
}

/** An opaque picture. Whatever falls outside it is clipped. */
export class Canvas implements Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;

  constructor(width: number, height: number, background: Colour, memory?: Uint8Array) {
    this.width = Math.ceil(width);
    this.height = Math.ceil(height);
    const area = this.width * this.height;
    this.pixels = (memory?.subarray(0, area) ?? new Uint8Array(area)).fill(pixelOf(background));
  }

  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const { pixels } = this;
    const pixel = pixelOf(colour);
    const left = Math.max(0, Math.round(x));
    const run = Math.min(this.width, Math.round(x + width)) - left;
    const bottom = Math.min(this.height, Math.round(y + height));
    for (let row = Math.max(0, Math.round(y)); row < bottom; row++) {
      const start = row * this.width + left;
      setRun(pixels, start, start + run, pixel);
    }
  }

  /** A level or upright bar between two points, with square ends. */
  bar([x, y]: Point, [toX, toY]: Point, thickness: number, colour: Colour, [right, down]: Point = [0, 0]): void {
    const [left, top] = [Math.min(x, toX) - thickness / 2 + right, Math.min(y, toY) - thickness / 2 + down];
    this.fill(left, top, Math.abs(x - toX) + thickness, Math.abs(y - toY) + thickness, colour);
  }

  /** Copies row `y` onto each row below it, up to `bottom`. It is far quicker than filling them piece by piece. */
  repeatRow(y: number, bottom: number): void {
    const { pixels, width } = this;
    for (let done = 1; y + done < bottom; done *= 2) {
      pixels.copyWithin((y + done) * width, y * width, (y + Math.min(done, bottom - y - done)) * width);
    }
  }

  /** The edge of a rectangle, on its inside. */
  outline(x: number, y: number, width: number, height: number, thickness: number, colour: Colour): void {
    this.fill(x, y, width, thickness, colour);
    this.fill(x, y + height - thickness, width, thickness, colour);
    this.fill(x, y, thickness, height, colour);
    this.fill(x + width - thickness, y, thickness, height, colour);
  }

  /** Copies a picture that fits within this one. */
  draw({ width, height, pixels }: Bitmap, x: number, y: number): void {
    const corner = Math.round(y) * this.width + Math.round(x);
    for (let row = 0; row < height; row++) {
      this.pixels.set(pixels.subarray(row * width, (row + 1) * width), corner + row * this.width);
    }
  }

  /** A sprite around a point: in its own colours, or all in the one given. */
  stamp(sprite: Sprite, centreX: number, centreY: number, colour?: Colour): void {
    const { pixels, width, height } = this;
    const plain = colour === undefined ? -1 : pixelOf(colour);
    const x = Math.round(centreX - sprite.side / 2);
    const y = Math.round(centreY - sprite.side / 2);
    for (const { row, column, length, pixel, cover } of sprite.runs) {
      if (y + row < 0 || y + row >= height) continue;
      const start = (y + row) * width + Math.max(0, x + column);
      const end = (y + row) * width + Math.min(width, x + column + length);
      const over = plain < 0 ? pixel : plain;
      if (cover === OPAQUE) setRun(pixels, start, end, over);
      else for (let at = start; at < end; at++) pixels[at] = mix(pixels[at] as number, over, cover);
    }
  }

  /** In capitals; a character that the font lacks is left blank. */
  writeCentred(text: string, centreX: number, centreY: number, scale: number, colour: Colour): void {
    const x = Math.round(centreX - textWidth(text, scale) / 2);
    const y = Math.round(centreY - (LETTER_HEIGHT * scale) / 2);
    [...text.toUpperCase()].forEach((character, index) => {
      const dots = FONT.get(character) ?? "";
      for (let dot = dots.indexOf("#"); dot >= 0; dot = dots.indexOf("#", dot + 1)) {
        const left = x + (index * LETTER_PITCH + (dot % LETTER_WIDTH)) * scale;
        this.fill(left, y + Math.floor(dot / LETTER_WIDTH) * scale, scale, scale, colour);
      }
    });
  }
}
