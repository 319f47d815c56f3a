import sharp from "sharp";
import type { Run, Sprite } from "./canvas.ts";
import { ART, OPAQUE, pixelOf } from "./palette.ts";

/** Looks a tile of data/art/tiles.svg up by its symbol's id. */
export type Sprites = (id: string) => Sprite;

const IDS = [...ART.matchAll(/<symbol id="([^"]+)"/g)].map((match) => match[1]);

const sheets = new Map<number, Promise<Sprites>>();

/** The tiles at about `size` pixels. Sizes are even and each is rasterised once, so callers keep to a few. */
export function spritesAt(size: number): Promise<Sprites> {
  const side = 2 * Math.round(size / 2);
  const sheet = sheets.get(side) ?? rasterise(side);
  sheets.set(side, sheet);
  return sheet;
}

async function rasterise(side: number): Promise<Sprites> {
  const uses = IDS.map((id, index) => `<use href="#${id}" y="${index * side}" width="${side}" height="${side}"/>`);
  const column = ART.replace("<svg ", `<svg width="${side}" height="${side * IDS.length}" `).replace(
    "</svg>",
    `${uses.join("")}</svg>`,
  );
  const rgba = await sharp(Buffer.from(column)).ensureAlpha().raw().toBuffer();
  const sprites = new Map<string, Sprite>();
  return (id) => {
    const known = sprites.get(id);
    if (known) return known;
    if (!IDS.includes(id)) throw new RangeError(`There is no tile "${id}"`);
    const sprite = spriteOf(rgba.subarray(4 * side * side * IDS.indexOf(id)), side);
    sprites.set(id, sprite);
    return sprite;
  };
}

function spriteOf(rgba: Buffer, side: number): Sprite {
  const runs: Run[] = [];
  for (let row = 0; row < side; row++) {
    let run: Run | undefined;
    for (let column = 0; column < side; column++) {
      const at = 4 * (row * side + column);
      const cover = Math.round((rgba.readUInt8(at + 3) * OPAQUE) / 255);
      const pixel = cover === 0 ? 0 : pixelOf(rgba.readUIntBE(at, 3));
      if (run?.pixel === pixel && run.cover === cover) run.length++;
      else {
        run = { row, column, length: 1, pixel, cover };
        if (cover > 0) runs.push(run);
      }
    }
  }
  return { side, runs };
}
