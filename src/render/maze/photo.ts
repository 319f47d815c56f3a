/** From a picture's bytes to its answer. This loads sharp, so import it only once `pictureKind` has found a picture. */

import sharp, { type Metadata } from "sharp";
import type { Picture, Point } from "../../engine/maze/picture/grid.ts";
import { type Choices, type Finding, type Place, solvePixels } from "../../engine/maze/picture/solve.ts";
import { type AnswerImage, drawAnswer } from "./photo-answer.ts";
import { isReadable, pictureKind } from "./photo-kind.ts";

export const MAX_PICTURE_PIXELS = 65_000_000;
/** Decoders hold hundreds of rows at a time, so a thin picture can cost more than a square one. */
const MAX_PICTURE_SIDE = 30_000;
/** A larger picture is read at a half or a quarter of its size, if its corridors are wide enough for that. */
const EASY_PIXELS = 4_200_000;
const NARROWEST_REDUCED_CORRIDOR = 8;
/** The most pixels that are ever analysed, after any reduction. With little memory it is fewer. */
const MAX_READ_PIXELS = 17_000_000;
/** Measured bytes: `fixed` for the program and the answer's picture, and `pixel` for each pixel that is analysed. */
const MEMORY = { fixed: 70e6, pixel: 20 } as const;

/** Points are in pixels of the picture as it is shown, after any turn that its camera asked for. */
export interface PictureOptions extends Choices {
  readonly uploadLimit: number;
  readonly memoryBytes?: number;
}

type Size = { readonly width: number; readonly height: number };

/** The finding's ends and length are in the whole picture's pixels, also if it was read at a smaller size. */
export type PictureResult =
  | (Size & Finding & { readonly image?: AnswerImage })
  | (Size & { readonly outcome: "no-maze" | "too-fine-for-memory" })
  | (Size & { readonly outcome: "end-outside"; readonly end: "start" | "goal" })
  | (Size & { readonly outcome: "too-many-pixels" | "too-long"; readonly limit: number })
  | (Size & { readonly outcome: "too-much-memory"; readonly bytes: number })
  | { readonly outcome: "damaged" };

export async function solvePicture(bytes: Uint8Array, options: PictureOptions): Promise<PictureResult> {
  const kind = await pictureKind(bytes);
  const header = isReadable(kind) ? await headerOf(bytes) : undefined;
  if (!header) return { outcome: "damaged" };
  const size = header.autoOrient;
  const area = size.width * size.height;
  if (Math.max(size.width, size.height) > MAX_PICTURE_SIDE)
    return { outcome: "too-long", ...size, limit: MAX_PICTURE_SIDE };
  if (area > MAX_PICTURE_PIXELS) return { outcome: "too-many-pixels", ...size, limit: MAX_PICTURE_PIXELS };
  const spare = (options.memoryBytes ?? Number.POSITIVE_INFINITY) - MEMORY.fixed - bytes.length;
  const held = area * heldPerPixel(header);
  if (spare <= 0) return { outcome: "too-fine-for-memory", ...size };
  if (spare <= held) return { outcome: "too-much-memory", ...size, bytes: held + MEMORY.fixed + bytes.length };
  const mostRead = Math.min(MAX_READ_PIXELS, spare / MEMORY.pixel);
  for (const end of ["start", "goal"] as const) {
    const place = options[end];
    if (place && "row" in place && (place.row >= size.height || place.column >= size.width))
      return { outcome: "end-outside", ...size, end };
  }

  // A drawing may have lines one pixel wide at any size, and a quarter of such a line is too faint.
  const usual = area <= EASY_PIXELS ? 1 : area > 4 * EASY_PIXELS && kind === "JPEG" ? 4 : 2;
  const least = Math.ceil(Math.sqrt(area / mostRead));
  for (const reduction of new Set([4, 2, 1].filter((each) => each <= usual).map((each) => Math.max(each, least)))) {
    const picture = await decode(bytes, size, reduction);
    if (!picture) return { outcome: "damaged" };
    const reduced = (place: Place | undefined): Place | undefined =>
      place && "row" in place
        ? { row: Math.floor(place.row / reduction), column: Math.floor(place.column / reduction) }
        : place;
    const isFine = reduction > 1 && isTooFine(picture);
    if (isFine && kind !== "JPEG") continue;
    const finding = solvePixels(picture, { ...options, start: reduced(options.start), goal: reduced(options.goal) });
    // What is fine in a photo may be only the carpet around a coarse maze.
    if (isFine && (finding?.corridor ?? 0) < NARROWEST_REDUCED_CORRIDOR) continue;
    if (!finding) return { outcome: "no-maze", ...size };
    if ("end" in finding && finding.outcome !== "ask-square") return { ...finding, ...size };
    const image = await drawAnswer(picture, finding, kind === "JPEG", options.uploadLimit);
    return { ...enlarged(finding, reduction), ...size, image };
  }
  if (mostRead < MAX_READ_PIXELS) return { outcome: "too-fine-for-memory", ...size };
  return { outcome: "too-many-pixels", ...size, limit: MAX_READ_PIXELS };
}

/** Undefined if it is damaged. Nothing is decoded. */
export function headerOf(bytes: Uint8Array): Promise<Metadata | undefined> {
  return sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
}

/** What the decoder keeps of every pixel at once. A plain JPEG or PNG is decoded a few rows at a time. */
function heldPerPixel({ format, isProgressive, channels, depth, chromaSubsampling }: Metadata): number {
  if (format === "gif") return 9;
  if (format === "webp") return 5;
  if (!isProgressive) return 0;
  if (format === "png") return channels * (depth === "ushort" ? 2 : 1);
  return chromaSubsampling === "4:2:0" ? channels : 2 * channels;
}

/** The first frame, upright and opaque. */
async function decode(bytes: Uint8Array, size: Size, reduction: number): Promise<Picture | undefined> {
  const [width, height] = [Math.ceil(size.width / reduction), Math.ceil(size.height / reduction)];
  // Cameras write files that decoders warn of, and that show well.
  const pixels = await sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: MAX_PICTURE_PIXELS })
    .resize(width, height, { fit: "fill", kernel: "cubic" })
    .toColourspace("srgb")
    .raw()
    .toBuffer()
    .catch(() => undefined);
  return pixels && { width, height, rgb: pixels.length === 4 * width * height ? flatten(pixels) : pixels };
}

/** Lays the picture on white, or on black if all that it draws is pale. It reuses the memory. */
function flatten(rgba: Uint8Array): Uint8Array {
  let [drawn, dark] = [0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3] as number;
    drawn += alpha;
    if ((rgba[at] as number) + 2 * (rgba[at + 1] as number) + (rgba[at + 2] as number) < 4 * 170) dark += alpha;
  }
  const ground = dark < 0.15 * drawn ? 0 : 255;
  let to = 0;
  for (let at = 0; at < rgba.length; at += 4) {
    const cover = (rgba[at + 3] as number) / 255;
    for (let from = at; from < at + 3; from++) rgba[to++] = ground + ((rgba[from] as number) - ground) * cover;
  }
  return rgba.subarray(0, to);
}

/** Whether most of the picture's strong edges come so close together that reducing it has blurred them. */
function isTooFine({ width, height, rgb }: Picture): boolean {
  let [swings, narrow] = [0, 0];
  for (let row = 0; row < height; row += 7) {
    let [extreme, way, turned, lastTurn] = [rgb[3 * row * width + 1] as number, 1, 0, 0];
    for (let column = 1; column < width; column++) {
      const tone = rgb[3 * (row * width + column) + 1] as number;
      if ((tone - extreme) * way > 0) extreme = tone;
      else if ((extreme - tone) * way > 48) {
        swings++;
        if (column - lastTurn < NARROWEST_REDUCED_CORRIDOR) narrow++;
        [extreme, way, lastTurn, turned] = [tone, -way, turned, column];
      }
    }
  }
  return narrow > 0.3 * swings;
}

function enlarged(finding: Finding, times: number): Finding {
  const moved = <Spot extends Point>(end: Spot): Spot => ({ ...end, row: end.row * times, column: end.column * times });
  return {
    ...finding,
    ...(finding.start && { start: moved(finding.start) }),
    ...(finding.goal && { goal: moved(finding.goal) }),
    ...("pixels" in finding && { pixels: finding.pixels * times }),
    ...("candidates" in finding && { candidates: finding.candidates.map(moved) }),
  };
}
