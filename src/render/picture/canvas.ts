import { readFileSync } from "node:fs";
import { packagePath } from "../../paths.ts";

/** 0xRRGGBB. */
export type Colour = number;

/** The colours that all pictures share. */
export const PALETTE = {
  night: 0x14121f,
  panel: 0x242038,
  stone: 0x3d3a55,
  sand: 0xf0e2c0,
  ink: 0xf7f3e8,
  faint: 0x9d98b8,
  red: 0xe8433f,
  green: 0x2fb866,
  gold: 0xffc233,
  blue: 0x2f8fe8,
  violet: 0xa45de0,
} as const;

/** RGBA pixels, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;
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

export function pixelOf(colour: Colour): number {
  return 0xff000000 | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
}

/** `share` runs from 0 (all `under`) to 256 (all `over`). Red and blue are mixed in one multiplication. */
function mix(under: number, over: number, share: number): number {
  const redBlue = (((over & 0xff00ff) * share + (under & 0xff00ff) * (256 - share)) >>> 8) & 0xff00ff;
  const green = (((over & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8) & 0xff00;
  return 0xff000000 | redBlue | green;
}

/** An opaque picture. Whatever falls outside it is clipped. */
export class Canvas implements Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;

  constructor(width: number, height: number, background: Colour) {
    this.width = Math.ceil(width);
    this.height = Math.ceil(height);
    this.pixels = new Uint32Array(this.width * this.height).fill(pixelOf(background));
  }

  fill(x: number, y: number, width: number, height: number, colour: Colour, opacity = 1): void {
    const pixel = pixelOf(colour);
    const share = Math.round(opacity * 256);
    const left = Math.max(0, Math.round(x));
    const right = Math.min(this.width, Math.round(x + width));
    const bottom = Math.min(this.height, Math.round(y + height));
    if (right <= left) return;
    for (let row = Math.max(0, Math.round(y)); row < bottom; row++) {
      const start = row * this.width;
      if (opacity === 1) this.pixels.fill(pixel, start + left, start + right);
      else {
        for (let at = start + left; at < start + right; at++) {
          this.pixels[at] = mix(this.pixels[at] as number, pixel, share);
        }
      }
    }
  }

  draw(bitmap: Bitmap, atX: number, atY: number): void {
    const [x, y] = [Math.round(atX), Math.round(atY)];
    const lastRow = Math.min(bitmap.height, this.height - y);
    const lastColumn = Math.min(bitmap.width, this.width - x);
    for (let row = Math.max(0, -y); row < lastRow; row++) {
      for (let column = Math.max(0, -x); column < lastColumn; column++) {
        const pixel = bitmap.pixels[row * bitmap.width + column] as number;
        const alpha = pixel >>> 24;
        if (alpha === 0) continue;
        const at = (y + row) * this.width + x + column;
        this.pixels[at] = alpha === 255 ? pixel : mix(this.pixels[at] as number, pixel, alpha);
      }
    }
  }

  drawCentred(bitmap: Bitmap, centreX: number, centreY: number): void {
    this.draw(bitmap, centreX - bitmap.width / 2, centreY - bitmap.height / 2);
  }

  /** In capitals; a character that the font lacks is left blank. */
  write(text: string, x: number, y: number, scale: number, colour: Colour): void {
    [...text.toUpperCase()].forEach((character, index) => {
      const dots = FONT.get(character) ?? "";
      for (let dot = dots.indexOf("#"); dot >= 0; dot = dots.indexOf("#", dot + 1)) {
        const left = Math.round(x) + (index * LETTER_PITCH + (dot % LETTER_WIDTH)) * scale;
        this.fill(left, Math.round(y) + Math.floor(dot / LETTER_WIDTH) * scale, scale, scale, colour);
      }
    });
  }

  writeCentred(text: string, centreX: number, centreY: number, scale: number, colour: Colour): void {
    this.write(text, centreX - textWidth(text, scale) / 2, centreY - (LETTER_HEIGHT * scale) / 2, scale, colour);
  }
}
