import { readFileSync } from "node:fs";
import sharp from "sharp";
import { packagePath } from "../../paths.ts";
import type { Bitmap } from "./canvas.ts";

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
