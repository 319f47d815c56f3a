/** Every picture is drawn in the same 256 colours. At one byte a pixel it is quick to draw and to deflate. */

import { readFileSync } from "node:fs";
import { packagePath } from "../../util/paths.ts";

/** 0xRRGGBB. */
export type Colour = number;

export const PALETTE = {
  night: 0x14121f,
  panel: 0x242038,
  stone: 0x3d3a55,
  ledge: 0x5f5b7a,
  sand: 0xf0e2c0,
  dune: 0xe7d6ac,
  shade: 0xcdb98c,
  dusk: 0xc4b5b4,
  gloom: 0xb8a8ab,
  water: 0x17526e,
  ink: 0xf7f3e8,
  faint: 0x9d98b8,
  red: 0xe8433f,
  rust: 0xc9560a,
  green: 0x2fb866,
  gold: 0xffc233,
  blue: 0x2f8fe8,
  navy: 0x1c5fb0,
  sky: 0x8cc8f0,
  violet: 0xa45de0,
} as const;

export const PLAN_COLOURS: readonly Colour[] = [PALETTE.red, PALETTE.green, PALETTE.violet];

export const ART = readFileSync(packagePath("data/art/tiles.svg"), "utf8");

/** How much of a pixel a sprite covers is counted in quarters. */
export const OPAQUE = 4;

export function channelsOf(colour: Colour): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

function blend(under: Colour, over: Colour, cover: number): Colour {
  const mixed = (mask: number): number => (((over & mask) * cover + (under & mask) * (OPAQUE - cover)) / OPAQUE) & mask;
  return mixed(0xff0000) | mixed(0xff00) | mixed(0xff);
}

/** The named colours and the art's own. What room is left goes to their soft edges, on sand and on night. */
function chooseColours(): Colour[] {
  const inArt = [...ART.matchAll(/"#([\da-f]{6})"/g)].map(([, digits]) => Number(`0x${digits}`));
  const exact = [...new Set([...Object.values(PALETTE), ...inArt])];
  const edges = [PALETTE.sand, PALETTE.night].flatMap((under) => exact.map((over) => blend(under, over, 2)));
  return [...new Set([...exact, ...edges])].slice(0, 256);
}

/** A pixel is a place in this list. */
export const COLOURS: readonly Colour[] = chooseColours();

const exactPixels = new Map(COLOURS.map((colour, pixel) => [colour, pixel]));

/** The pixel of that colour, or of the nearest. */
export function pixelOf(colour: Colour): number {
  const exact = exactPixels.get(colour);
  if (exact !== undefined) return exact;
  const [red, green, blue] = channelsOf(colour);
  let [nearest, least] = [0, Number.POSITIVE_INFINITY];
  for (let pixel = 0; pixel < COLOURS.length; pixel++) {
    const other = COLOURS[pixel] as Colour;
    // The eye is keenest for green.
    const distance =
      3 * (red - (other >> 16)) ** 2 + 4 * (green - ((other >> 8) & 0xff)) ** 2 + 2 * (blue - (other & 0xff)) ** 2;
    if (distance < least) [nearest, least] = [pixel, distance];
  }
  return nearest;
}

/** A cache for `mix`, filled on demand because few pairs of colours occur. */
const mixtures = new Int16Array(OPAQUE << 16).fill(-1);

/** The pixel that results when one partly covers another. */
export function mix(under: number, over: number, cover: number): number {
  const at = (cover << 16) | (over << 8) | under;
  if (mixtures[at] === -1) mixtures[at] = pixelOf(blend(COLOURS[under] as Colour, COLOURS[over] as Colour, cover));
  return mixtures[at] as number;
}
