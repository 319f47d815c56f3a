/** Tells ink from paper, however the paper is lit. */

import { type Grid, type Picture, quantile } from "./grid.ts";

export const TONES = ["dark", "light"] as const;
export type Tone = (typeof TONES)[number];

/**
 * How much is ink. `faint` adds lines a third as deep as `usual` needs, and `bold` leaves out the fainter ones, which may
 * be ruled paper. `solid` ignores thin lines, for a maze of tiles or hedges.
 */
export const THRESHOLDS = ["faint", "usual", "bold", "solid"] as const;
export type Threshold = (typeof THRESHOLDS)[number];

export const INK = 1;

/** Its cells are `INK` or 0. */
export interface Ink extends Grid {
  /** How far each pixel is from the paper's tone towards the wall's, from 0 to 255. */
  readonly depths: Uint8Array;
  /**
   * The same distance in absolute tones, not as a share of the paper's: a table's grain is deep, but has little
   * contrast.
   */
  readonly contrasts: Uint8Array;
  /** The least depth that is ink wherever it lies. */
  readonly least: number;
  /** Whether the next fainter threshold would find a line through this pixel. */
  isNearlyInk(at: number): boolean;
  /** The paper is evenly lit. */
  readonly isDrawing: boolean;
  /** Lines up to this wide are left out, except beside a dark mark, where they pass for a part of the wall. */
  readonly seam: number;
  /** Shadows on the floor may have been taken for ink. */
  readonly hasShadows: boolean;
}

/** Under a half, because a smoothed line one pixel wide may be shared equally by two pixels. */
const SHARE_OF_A_LINE = 0.4;
/** Anything fainter is the grain of the paper or of the compression. */
const FAINTEST_DRAWN_LINE = 16;
const FAINTEST_PHOTOGRAPHED_LINE = 40;
const FAINTEST_RISE = 8;
/** No shadow leaves less of the light than this, so what is darker is ink, however broad. */
const DEEPEST_SHADOW = 0.35;
const PATCHES_ACROSS = 500;
/** In patches. What is dark and narrower than twice this is a line, and not a shadow. */
const LINE_REACH = 12;
/** Like `LINE_REACH`, for the lines between tiles. */
const SEAM_REACH = 3;
/** A blurred or faded line is ink if it stands out from the paper on both sides by this share of the least depth. */
const LINE_SHARES = { faint: 0.16, usual: 0.5, bold: 1 };

/** Measures the picture once, and gives its ink at any threshold. */
export function inksOf(picture: Picture, wall: Tone): (threshold: Threshold) => Ink {
  const tones = tonesOf(picture, wall);
  const { width, height } = tones;
  // Small blocks see a small shadow, and large ones see past the blur of an enlarged drawing.
  const even = evenPaper(tones, 48, 0.1) ?? evenPaper(tones, 12, 0.01);
  const isDrawing = even !== undefined;
  const patch = Math.ceil(Math.max(width, height) / (isDrawing ? 1 : PATCHES_ACROSS));
  const paper = isDrawing ? { width: 1, height: 1, cells: Uint8Array.of(even) } : litPaper(tones, patch);

  const [depths, contrasts] = [new Uint8Array(tones.cells.length), tones.cells];
  eachRun(tones, patch, (from, to, block) => {
    const level = paper.cells[block] as number;
    const gain = 255 / Math.max(1, level);
    for (let at = from; at < to; at++) {
      const contrast = Math.max(0, level - (contrasts[at] as number));
      contrasts[at] = contrast;
      depths[at] = contrast * gain;
    }
  });
  const grain = isDrawing ? 0 : grainOf(depths);
  const faintest = Math.max(grain, isDrawing ? FAINTEST_DRAWN_LINE : FAINTEST_PHOTOGRAPHED_LINE);
  const { peaks, widths } = linesIn(depths, contrasts, width, faintest);
  const [usual, bold] = [quantile(peaks, 0.5), quantile(peaks, 0.9)];
  // A blurred line is wider than the others.
  const reach = Math.max(2, Math.min(Math.ceil(2.5 * quantile(widths, 0.5)), Math.max(width, height) >> 5));

  const limitsOf = (threshold: keyof typeof LINE_SHARES): [least: number, rise: number] => {
    const line = threshold === "bold" ? Math.max(bold, 1.25 * usual) : usual;
    const least = Math.ceil(Math.max(0.75 * faintest, SHARE_OF_A_LINE * line));
    return [least, Math.ceil(Math.max(FAINTEST_RISE, grain / 2, LINE_SHARES[threshold] * least))];
  };
  const isInk = (at: number, least: number, rise: number): boolean => {
    const depth = depths[at] ?? 0;
    if (depth < rise) return false;
    if (depth >= least || isRidge(depths, at, 1, reach, rise) || isRidge(depths, at, width, reach, rise)) return true;
    // Where lines meet, only the diagonals have paper on both sides.
    return isRidge(depths, at, width + 1, reach, rise) && isRidge(depths, at, width - 1, reach, rise);
  };

  return (threshold) => {
    if (threshold === "solid") return solidInk(tonesOf(picture, wall), wall === "dark" && !isDrawing);
    const [least, rise] = limitsOf(threshold);
    const cells = new Uint8Array(depths.length);
    for (let at = 0; at < cells.length; at++) if (isInk(at, least, rise)) cells[at] = INK;
    const before = limitsOf(threshold === "bold" ? "usual" : "faint");
    // A line goes on to both sides, and a speck of noise does not.
    const around = [1, width - 1, width, width + 1].flatMap((step) => [-step, step]);
    const isNearlyInk = (at: number): boolean =>
      isInk(at, ...before) && around.filter((step) => isInk(at + step, ...before)).length >= 2;
    return { width, height, cells, depths, contrasts, least, isNearlyInk, isDrawing, seam: 0, hasShadows: false };
  };
}

/** Whether the depth falls by `rise` within `reach` steps on both sides. The soft edge of a deeper line is no ridge. */
function isRidge(depths: Uint8Array, at: number, step: number, reach: number, rise: number): boolean {
  const depth = depths[at] as number;
  for (let side = -step; side <= step; side += 2 * step) {
    for (let steps = 1; ; steps++) {
      const other = depths[at + steps * side] ?? 0;
      if (other <= depth - rise) break;
      if (other > 1.25 * depth || steps === reach) return false;
    }
  }
  return true;
}

/** The picture in grey, inverted if the walls are light, so that walls always have low values. */
function tonesOf({ width, height, rgb }: Picture, wall: Tone): Grid {
  const cells = new Uint8Array(width * height);
  const flip = wall === "dark" ? 0 : 255;
  for (let at = 0, from = 0; at < cells.length; at++, from += 3) {
    const luma = 77 * (rgb[from] as number) + 150 * (rgb[from + 1] as number) + 29 * (rgb[from + 2] as number);
    cells[at] = (luma >> 8) ^ flip;
  }
  return { width, height, cells };
}

/** Visits each row of each square block. Blocks are numbered row by row. */
function eachRun(
  { width, height }: Grid,
  side: number,
  visit: (from: number, to: number, block: number) => void,
): void {
  for (let row = 0; row < height; row++) {
    let block = Math.floor(row / side) * Math.ceil(width / side);
    for (let left = 0; left < width; left += side) {
      visit(row * width + left, row * width + Math.min(width, left + side), block++);
    }
  }
}

/** Parts the picture's broad areas into two tones, by Otsu's method. */
function solidInk(tones: Grid, hasShadows: boolean): Ink {
  const patch = Math.ceil(Math.max(tones.width, tones.height) / PATCHES_ACROSS);
  const areas = withoutLines(tones, patch, SEAM_REACH).cells;
  const counts = histogramOf(areas);
  const total = counts.reduce((sum, count, tone) => sum + count * tone, 0);
  let [below, sum, widest, split] = [0, 0, 0, 0];
  for (const [tone, count] of counts.entries()) {
    below += count;
    sum += count * tone;
    const variance = (total * below - sum * areas.length) ** 2 / (below * (areas.length - below));
    if (variance > widest) [widest, split] = [variance, tone];
  }
  const [depths, cells] = [tones.cells, new Uint8Array(tones.cells.length)];
  const paper = quantile(counts.fill(0, 0, split + 1), 0.5);
  eachRun(tones, patch, (from, to, block) => {
    const tone = areas[block] as number;
    depths.fill(Math.max(0, paper - tone), from, to);
    if (tone <= split) cells.fill(INK, from, to);
  });
  // Its thin lines are gone, so any route may have crossed one.
  const isNearlyInk = (): boolean => true;
  const [least, seam] = [paper - split, 2 * SEAM_REACH * patch];
  return { ...tones, cells, depths, contrasts: depths, least, isNearlyInk, isDrawing: true, seam, hasShadows };
}

function histogramOf(tones: Uint8Array): Float64Array {
  const counts = new Float64Array(256);
  for (const tone of tones) counts[tone] = (counts[tone] as number) + 1;
  return counts;
}

/** The tone beside the lines, if it is the same nearly everywhere, as in a drawing or a screenshot. */
function evenPaper({ width, height, cells }: Grid, blocksAcross: number, exceptions: number): number | undefined {
  const side = Math.max(4, Math.ceil(Math.max(width, height) / blocksAcross));
  const [lightest, darkest] = [new Float64Array(256), new Float64Array(256)];
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < width; left += side) {
      let [low, high] = [255, 0];
      // Blocks overlap by a pixel, or an edge between two would be in neither.
      for (let row = top; row <= Math.min(height - 1, top + side); row += 1 + (side >> 4)) {
        const last = row * width + Math.min(width - 1, left + side);
        for (let at = row * width + left; at <= last; at++) {
          low = Math.min(low, cells[at] as number);
          high = Math.max(high, cells[at] as number);
        }
      }
      lightest[high] = (lightest[high] as number) + (high - low) ** 2;
      if (high - low >= FAINTEST_DRAWN_LINE) darkest[low] = (darkest[low] as number) + 1;
    }
  }
  const usual = quantile(lightest, 0.5);
  // Under glare even the lines are lighter than the paper elsewhere, so one level would lose them.
  if (quantile(darkest, 0.98) > usual) return undefined;
  return usual - quantile(lightest, exceptions) <= 6 && quantile(lightest, 0.8) - usual <= 6 ? usual : undefined;
}

/** The tone of the bare paper in each patch. */
function litPaper(tones: Grid, patch: number): Grid {
  const paper = withoutLines(tones, patch, LINE_REACH);
  const dimmest = DEEPEST_SHADOW * quantile(histogramOf(paper.cells), 0.95);
  return { ...paper, cells: paper.cells.map((level) => Math.max(level, dimmest)) };
}

/** The tone of each patch. Filling in what is narrow removes lines, and keeps the edge of a shadow or a tile. */
function withoutLines(tones: Grid, patch: number, reach: number): Grid {
  const [width, height] = [Math.ceil(tones.width / patch), Math.ceil(tones.height / patch)];
  const means = { width, height, cells: new Uint8Array(width * height) };
  for (let at = 0; at < means.cells.length; at++) {
    const [top, left] = [Math.floor(at / width) * patch, (at % width) * patch];
    const [bottom, right] = [Math.min(tones.height, top + patch), Math.min(tones.width, left + patch)];
    let sum = 0;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) sum += tones.cells[row * tones.width + column] as number;
    }
    means.cells[at] = sum / ((bottom - top) * (right - left));
  }
  return spread(spread(means, reach, 0), reach, 255);
}

/** Each cell takes the highest value within `reach`, or with a `flip` of 255 the lowest. */
function spread(grid: Grid, reach: number, flip: number): Grid {
  return spreadAndTurn(spreadAndTurn(grid, reach, flip), reach, flip);
}

/** Spreads along each row, and swaps rows with columns. */
function spreadAndTurn({ width, height, cells }: Grid, reach: number, flip: number): Grid {
  const turned = new Uint8Array(cells.length);
  for (let row = 0, first = 0; row < height; row++, first += width) {
    // The highest value stays the highest until it is out of reach, so most cells need one comparison.
    for (let column = 0, highest = 0, most = 0, next = 0; column < width; column++) {
      if (highest < column - reach) {
        most = 0;
        next = column - reach;
      }
      for (const last = Math.min(width - 1, column + reach); next <= last; next++) {
        const value = (cells[first + next] as number) ^ flip;
        if (value < most) continue;
        most = value;
        highest = next;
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

/** Histograms of how deep each line is at its deepest and of how wide it is, in which a line counts by its contrast. */
function linesIn(depths: Uint8Array, contrasts: Uint8Array, width: number, faintest: number) {
  const [peaks, widths] = [new Float64Array(256), new Float64Array(width + 1)];
  const stride = width * Math.ceil(depths.length / width / 400);
  for (let first = 0; first < depths.length; first += stride) {
    let [peak, contrast, from] = [0, 0, first];
    for (let at = first; at <= first + width; at++) {
      const depth = at < first + width ? (depths[at] as number) : 0;
      if (depth >= faintest && depth > peak) {
        peak = depth;
        contrast = contrasts[at] as number;
      } else if (depth < faintest / 2) {
        if (peak > 0) {
          peaks[peak] = (peaks[peak] as number) + contrast;
          widths[at - from] = (widths[at - from] as number) + contrast;
        }
        peak = 0;
        from = at + 1;
      }
    }
  }
  return { peaks, widths };
}
