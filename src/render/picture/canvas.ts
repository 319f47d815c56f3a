import { readFileSync } from "node:fs";
import { packagePath } from "../../paths.ts";
import { type Colour, mix, OPAQUE, pixelOf } from "./palette.ts";

/** Pixels of the palette, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export interface Sprite extends Bitmap {
  /** For each pixel, from 0 to `OPAQUE`. */
  readonly cover: Uint8Array;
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

/** Below this many pixels, a loop is quicker than a call of `fill`. */
const SHORT_RUN = 16;

/** An opaque picture. Whatever falls outside it is clipped. */
export class Canvas implements Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;

  constructor(width: number, height: number, background: Colour) {
    this.width = Math.ceil(width);
    this.height = Math.ceil(height);
    this.pixels = new Uint8Array(this.width * this.height).fill(pixelOf(background));
  }

  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const { pixels } = this;
    const pixel = pixelOf(colour);
    const left = Math.max(0, Math.round(x));
    const run = Math.min(this.width, Math.round(x + width)) - left;
    const bottom = Math.min(this.height, Math.round(y + height));
    for (let row = Math.max(0, Math.round(y)); row < bottom; row++) {
      const start = row * this.width + left;
      if (run >= SHORT_RUN) pixels.fill(pixel, start, start + run);
      else for (let at = start; at < start + run; at++) pixels[at] = pixel;
    }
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
    const { pixels } = this;
    const { width, height, cover, pixels: own } = sprite;
    const plain = colour === undefined ? -1 : pixelOf(colour);
    const x = Math.round(centreX - width / 2);
    const y = Math.round(centreY - height / 2);
    const lastRow = Math.min(height, this.height - y);
    const lastColumn = Math.min(width, this.width - x);
    for (let row = Math.max(0, -y); row < lastRow; row++) {
      const shift = (y + row) * this.width + x - row * width;
      for (let at = row * width + Math.max(0, -x); at < row * width + lastColumn; at++) {
        const share = cover[at] as number;
        if (share === 0) continue;
        const over = plain < 0 ? (own[at] as number) : plain;
        pixels[at + shift] = share === OPAQUE ? over : mix(pixels[at + shift] as number, over, share);
      }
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
