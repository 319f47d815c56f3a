/** Tells ink from paper, however the paper is lit. */

import { type Grid, type Picture, quantile } from "./grid.ts";

export type Tone = "dark" | "light";

export const INK = 1;

/** Its cells are `INK` or 0. */
export interface Ink extends Grid {
  /** How far each pixel is from the paper's tone towards the wall's, from 0 to 255. */
  readonly depths: Uint8Array;
  /** The same in plain tones, and not as a share of the paper's. A table's grain is deep, but has little contrast. */
  readonly contrasts: Uint8Array;
  /** The least depth that is ink. */
  readonly threshold: number;
  /** The paper is evenly lit. */
  readonly isDrawing: boolean;
}

/** Under a half, because a smoothed line one pixel wide may be shared equally by two pixels. */
const SHARE_OF_A_LINE = 0.4;
/** Anything fainter is the grain of the paper or of the compression. */
const FAINTEST_DRAWN_LINE = 16;
const FAINTEST_PHOTOGRAPHED_LINE = 40;
/** No shadow leaves less of the light than this, so what is darker is ink, however broad. */
const DEEPEST_SHADOW = 0.35;
const PATCHES_ACROSS = 500;
/** In patches. What is dark and narrower than twice this is a line, and not a shadow. */
const LINE_REACH = 12;

/**
 * All the lines, and then, if some are far bolder than the usual one, those alone: the rest may be ruled paper.
 * With a `boldness` below 1, fainter lines than usual are ink.
 */
export function* inksOf({ width, height, rgb }: Picture, wall: Tone, boldness: number): Generator<Ink> {
  const cells = new Uint8Array(width * height);
  const flip = wall === "dark" ? 0 : 255;
  for (let at = 0, from = 0; at < cells.length; at++, from += 3) {
    const luma = 77 * (rgb[from] as number) + 150 * (rgb[from + 1] as number) + 29 * (rgb[from + 2] as number);
    cells[at] = (luma >> 8) ^ flip;
  }
  const tones = { width, height, cells };
  // Small blocks see a small shadow, and large ones see past the blur of an enlarged drawing.
  const even = evenPaper(tones, 48, 0.1) ?? evenPaper(tones, 12, 0.01);
  const patch = Math.ceil(Math.max(width, height) / (even === undefined ? PATCHES_ACROSS : 1));
  const paper = even === undefined ? litPaper(tones, patch) : { width: 1, height: 1, cells: Uint8Array.of(even) };

  const [depths, contrasts] = [new Uint8Array(cells.length), new Uint8Array(cells.length)];
  for (let row = 0; row < height; row++) {
    for (let across = 0; across < paper.width; across++) {
      const level = paper.cells[Math.floor(row / patch) * paper.width + across] as number;
      const gain = 255 / Math.max(1, level);
      const end = row * width + Math.min(width, (across + 1) * patch);
      for (let at = row * width + across * patch; at < end; at++) {
        const contrast = Math.max(0, level - (cells[at] as number));
        contrasts[at] = contrast;
        depths[at] = contrast * gain;
      }
    }
  }
  const faintest = even === undefined ? Math.max(FAINTEST_PHOTOGRAPHED_LINE, grainOf(depths)) : FAINTEST_DRAWN_LINE;
  const peaks = linePeaks(depths, contrasts, width, faintest);
  const [usual, bold] = [quantile(peaks, 0.5), quantile(peaks, 0.9)];
  for (const line of bold > 1.5 * usual ? [usual, bold] : [usual]) {
    const threshold = boldness * Math.max(0.75 * faintest, SHARE_OF_A_LINE * line);
    for (let at = 0; at < cells.length; at++) cells[at] = (depths[at] as number) >= threshold ? INK : 0;
    yield { width, height, cells, depths, contrasts, threshold, isDrawing: even !== undefined };
  }
}

/** The tone beside the lines, if it is the same nearly everywhere, as in a drawing or a screenshot. */
function evenPaper({ width, height, cells }: Grid, blocksAcross: number, exceptions: number): number | undefined {
  const side = Math.max(4, Math.ceil(Math.max(width, height) / blocksAcross));
  const lightest = new Float64Array(256);
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < width; left += side) {
      let [low, high] = [255, 0];
      // Blocks overlap by a pixel, or an edge between two would be in neither.
      for (let row = top; row <= Math.min(height - 1, top + side); row++) {
        const last = row * width + Math.min(width - 1, left + side);
        for (let at = row * width + left; at <= last; at++) {
          low = Math.min(low, cells[at] as number);
          high = Math.max(high, cells[at] as number);
        }
      }
      lightest[high] = (lightest[high] as number) + (high - low) ** 2;
    }
  }
  const usual = quantile(lightest, 0.5);
  return usual - quantile(lightest, exceptions) <= 6 && quantile(lightest, 0.8) - usual <= 6 ? usual : undefined;
}

/** The tone of the bare paper in each patch. Filling in what is narrow removes lines and keeps a shadow's edge. */
function litPaper(tones: Grid, patch: number): Grid {
  const [width, height] = [Math.ceil(tones.width / patch), Math.ceil(tones.height / patch)];
  const means = new Uint8Array(width * height);
  for (let at = 0; at < means.length; at++) {
    const [top, left] = [Math.floor(at / width) * patch, (at % width) * patch];
    const [bottom, right] = [Math.min(tones.height, top + patch), Math.min(tones.width, left + patch)];
    let sum = 0;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) sum += tones.cells[row * tones.width + column] as number;
    }
    means[at] = sum / ((bottom - top) * (right - left));
  }
  const lightest = spreadAndTurn(spreadAndTurn({ width, height, cells: means }, 0), 0);
  const { cells } = spreadAndTurn(spreadAndTurn(lightest, 255), 255);
  const counts = new Float64Array(256);
  for (const level of cells) counts[level] = (counts[level] as number) + 1;
  const dimmest = DEEPEST_SHADOW * quantile(counts, 0.95);
  return { width, height, cells: cells.map((level) => Math.max(level, dimmest)) };
}

/** Spreads the lightest along each row, or with a `flip` of 255 the darkest, and swaps rows with columns. */
function spreadAndTurn({ width, height, cells }: Grid, flip: number): Grid {
  const turned = new Uint8Array(cells.length);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      let most = 0;
      const last = row * width + Math.min(width - 1, column + LINE_REACH);
      for (let at = row * width + Math.max(0, column - LINE_REACH); at <= last; at++) {
        most = Math.max(most, (cells[at] as number) ^ flip);
      }
      turned[column * height + row] = most ^ flip;
    }
  }
  return { width: height, height: width, cells: turned };
}

/** The depth that a photo's noise reaches. Most pixels are bare paper, so their usual difference measures it. */
function grainOf(depths: Uint8Array): number {
  const counts = new Float64Array(256);
  for (let at = 2; at < depths.length; at += 37) {
    const step = Math.abs((depths[at] as number) - (depths[at - 2] as number));
    counts[step] = (counts[step] as number) + 1;
  }
  return Math.min(128, 6 * quantile(counts, 0.5));
}

/** A histogram of how deep each line is at its deepest, in which a line counts by its contrast. */
function linePeaks(depths: Uint8Array, contrasts: Uint8Array, width: number, faintest: number): Float64Array {
  const peaks = new Float64Array(256);
  const stride = width * Math.ceil(depths.length / width / 400);
  for (let first = 0; first < depths.length; first += stride) {
    let [peak, contrast] = [0, 0];
    for (let at = first; at <= first + width; at++) {
      const depth = at < first + width ? (depths[at] as number) : 0;
      if (depth >= faintest && depth > peak) [peak, contrast] = [depth, contrasts[at] as number];
      else if (peak > 0 && depth < faintest / 2) {
        peaks[peak] = (peaks[peak] as number) + contrast;
        peak = 0;
      }
    }
  }
  return peaks;
}
