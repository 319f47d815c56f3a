import { readFileSync } from "node:fs";
import sharp from "sharp";
import { packagePath } from "../../paths.ts";
import { type Bitmap, type Canvas, LETTER_HEIGHT, PALETTE, textWidth } from "./canvas.ts";

/** Looks a tile of data/art/tiles.svg up by its symbol's id. */
export type Sprites = (id: string) => Bitmap;

const sheets = new Map<number, Promise<Sprites>>();

/** The tiles at `side` pixels, rasterised once for each size. */
export function spritesAt(side: number): Promise<Sprites> {
  const sheet = sheets.get(side) ?? rasterise(side);
  sheets.set(side, sheet);
  return sheet;
}

async function rasterise(side: number): Promise<Sprites> {
  const art = readFileSync(packagePath("data/art/tiles.svg"), "utf8");
  const ids = [...art.matchAll(/<symbol id="([^"]+)"/g)].map((match) => match[1]);
  const uses = ids.map((id, index) => `<use href="#${id}" y="${index * side}" width="${side}" height="${side}"/>`);
  const column = art
    .replace("<svg ", `<svg width="${side}" height="${side * ids.length}" `)
    .replace("</svg>", `${uses.join("")}</svg>`);
  const bytes = await sharp(Buffer.from(column)).ensureAlpha().raw().toBuffer();
  const pixels = new Uint32Array(Uint8Array.from(bytes).buffer);
  const area = side * side;
  const bitmaps = new Map(
    ids.map((id, index) => [
      id,
      { width: side, height: side, pixels: pixels.subarray(index * area, (index + 1) * area) },
    ]),
  );
  return (id) => {
    const bitmap = bitmaps.get(id);
    if (!bitmap) throw new RangeError(`There is no tile "${id}"`);
    return bitmap;
  };
}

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
