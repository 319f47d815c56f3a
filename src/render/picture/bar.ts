import { type Canvas, LETTER_HEIGHT, textWidth } from "./canvas.ts";
import { PALETTE } from "./palette.ts";
import type { Sprites } from "./sprites.ts";

/** A tile by its id, words, or a gap. */
export type BarItem = { readonly tile: string } | string;

/** Lays tiles and words out in a line from `x`, centred on `y`. The tiles set the size of the letters. */
export function drawLine(canvas: Canvas, sprites: Sprites, items: readonly BarItem[], x: number, y: number): void {
  const side = sprites("floor").width;
  const scale = Math.max(1, Math.round(side / 11));
  let left = x;
  for (const item of items) {
    if (typeof item === "string") {
      canvas.write(item, left + scale, y - (LETTER_HEIGHT * scale) / 2, scale, PALETTE.ink);
      left += textWidth(item, scale) + 2 * scale;
    } else {
      canvas.draw(sprites(item.tile), left, y - side / 2);
      left += side;
    }
  }
}

/** A banner across the middle of the picture. */
export function drawBanner(canvas: Canvas, text: string): void {
  const scale = Math.max(2, Math.min(8, Math.floor((canvas.width * 0.7) / textWidth(text, 1))));
  canvas.fill(0, canvas.height / 2 - 7 * scale, canvas.width, 14 * scale, PALETTE.night, 0.85);
  canvas.writeCentred(text, canvas.width / 2, canvas.height / 2, scale, PALETTE.gold);
}
