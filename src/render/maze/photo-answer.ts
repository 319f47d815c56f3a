/** Draws what was found onto the person's own picture, at a size for a phone. */

import sharp, { type Sharp } from "sharp";
import type { Grid, Picture, Point } from "../../engine/maze/picture/grid.ts";
import type { Finding } from "../../engine/maze/picture/solve.ts";
import { Canvas, LETTER_HEIGHT, textWidth } from "../picture/canvas.ts";
import { type Colour, channelsOf, PALETTE, pixelOf } from "../picture/palette.ts";

// Every picture is new, so libvips' cache would only hold memory.
sharp.cache(false);

export interface AnswerImage {
  readonly bytes: Uint8Array;
  readonly extension: "png" | "jpg";
}

const ENLARGED_SIDE = 1000;
const REDUCED_SIDE = 1400;
/** A maze with narrow corridors is reduced less, but only so far as an upload stays quick. */
const LONGEST_SIDE = 2100;
const QUICK_BYTES = 500_000;

/** The picture at its new size. `scale` is how many of its pixels make one of the maze's. */
interface Easel extends Picture {
  readonly scale: number;
}

export async function drawAnswer(
  picture: Picture,
  finding: Finding,
  isPhoto: boolean,
  uploadLimit: number,
): Promise<AnswerImage> {
  const corridor = "corridor" in finding ? finding.corridor : Number.POSITIVE_INFINITY;
  const easel = await resized(picture, corridor);
  const side = Math.max(easel.width, easel.height);
  const room = corridor * easel.scale;
  const stroke = Math.max(1, Math.min(0.45 * room, 2.5), Math.min(0.2 * room, side / 150));
  if (finding.outcome === "route") drawLine(easel, smoothed(finding.line, Math.floor(corridor / 5)), stroke);
  if (finding.outcome === "closed") tint(easel, finding.reached, finding.origin);
  if ("corridor" in finding) {
    const radius = Math.max(1.8 * stroke, side / 130);
    if (finding.start) drawDot(easel, finding.start, radius, PALETTE.green);
    if (finding.goal) drawDot(easel, finding.goal, radius, PALETTE.gold);
  }
  if (finding.outcome === "ask-ends") {
    for (const [index, end] of finding.candidates.entries()) drawNumber(easel, end, index + 1, side);
  }
  return encode(easel, isPhoto, uploadLimit);
}

function imageOf({ width, height, rgb }: Picture): Sharp {
  return sharp(rgb, { raw: { width, height, channels: 3 } });
}

async function resized(picture: Picture, corridor: number): Promise<Easel> {
  const side = Math.max(picture.width, picture.height);
  const reduced = Math.min(1, LONGEST_SIDE / side, Math.max(REDUCED_SIDE / side, 4 / corridor));
  const scale = side <= ENLARGED_SIDE ? Math.round(ENLARGED_SIDE / side) : reduced;
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const kernel = scale >= 1 ? "nearest" : "cubic";
  const rgb = await imageOf(picture).resize(width, height, { fit: "fill", kernel }).raw().toBuffer();
  return { width, height, rgb, scale };
}

function blend({ width, height, rgb }: Easel, x: number, y: number, colour: readonly number[], cover: number): void {
  if (x < 0 || y < 0 || x >= width || y >= height) return;
  for (let channel = 0, at = 3 * (y * width + x); channel < 3; channel++, at++) {
    rgb[at] = Math.round((rgb[at] as number) * (1 - cover) + (colour[channel] as number) * cover);
  }
}

function drawDisc(easel: Easel, centreX: number, centreY: number, radius: number, colour: Colour): void {
  const channels = channelsOf(colour);
  for (let y = Math.floor(centreY - radius); y <= centreY + radius; y++) {
    for (let x = Math.floor(centreX - radius); x <= centreX + radius; x++) {
      const cover = radius + 0.5 - Math.sqrt((x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2);
      if (cover > 0) blend(easel, x, y, channels, Math.min(1, cover));
    }
  }
}

/** Where a point is drawn, moved in from the edge so that a disc around it is whole. */
function centreOf({ width, height, scale }: Easel, { row, column }: Point, radius: number): [number, number] {
  const within = (at: number, length: number): number =>
    Math.max(radius, Math.min(length - radius, (at + 0.5) * scale));
  return [within(column, width), within(row, height)];
}

/** Each point is the mean of those within `reach` of it, which takes out the steps of a slanting line. */
function smoothed(line: readonly Point[], reach: number): readonly Point[] {
  if (reach === 0) return line;
  return line.map((_, index) => {
    const each = Math.min(reach, index, line.length - 1 - index);
    const near = line.slice(index - each, index + each + 1);
    const mean = (axis: keyof Point): number => near.reduce((sum, point) => sum + point[axis], 0) / near.length;
    return { row: mean("row"), column: mean("column") };
  });
}

function drawLine(easel: Easel, line: readonly Point[], radius: number): void {
  let [x, y] = centreOf(easel, line[0] as Point, 0);
  const spacing = Math.max(0.5, radius / 4);
  for (const point of line) {
    const [toX, toY] = centreOf(easel, point, 0);
    for (let left = Math.hypot(toX - x, toY - y); left >= spacing; left -= spacing) {
      x += ((toX - x) * spacing) / left;
      y += ((toY - y) * spacing) / left;
      drawDisc(easel, x, y, radius, PALETTE.red);
    }
  }
}

function tint(easel: Easel, { width, height, cells }: Grid, origin: Point): void {
  const channels = channelsOf(PALETTE.blue);
  for (let y = 0; y < easel.height; y++) {
    const row = Math.floor((y + 0.5) / easel.scale) - origin.row;
    if (row < 0 || row >= height) continue;
    for (let x = 0; x < easel.width; x++) {
      const column = Math.floor((x + 0.5) / easel.scale) - origin.column;
      if (column >= 0 && column < width && cells[row * width + column]) blend(easel, x, y, channels, 0.5);
    }
  }
}

/** With a rim in each tone, so that it shows on any ground. Returns its centre. */
function drawDot(easel: Easel, point: Point, radius: number, colour: Colour): [number, number] {
  const [x, y] = centreOf(easel, point, radius + 3);
  drawDisc(easel, x, y, radius + 3, PALETTE.ink);
  drawDisc(easel, x, y, radius + 1.5, PALETTE.night);
  drawDisc(easel, x, y, radius, colour);
  return [x, y];
}

function drawNumber(easel: Easel, point: Point, number: number, side: number): void {
  const scale = Math.max(2, Math.round(side / 250));
  const [x, y] = drawDot(easel, point, LETTER_HEIGHT * scale, PALETTE.navy);
  const digits = new Canvas(textWidth(`${number}`, scale), LETTER_HEIGHT * scale, PALETTE.navy);
  digits.writeCentred(`${number}`, digits.width / 2, digits.height / 2, scale, PALETTE.ink);
  const [left, top] = [Math.round(x - digits.width / 2), Math.round(y - digits.height / 2)];
  digits.pixels.forEach((pixel, at) => {
    if (pixel !== pixelOf(PALETTE.ink)) return;
    blend(easel, left + (at % digits.width), top + Math.floor(at / digits.width), channelsOf(PALETTE.ink), 1);
  });
}

/** A drawing stays crisp as a PNG while that is small. Anything else is a JPEG, reduced until it fits. */
async function encode(easel: Easel, isPhoto: boolean, uploadLimit: number): Promise<AnswerImage> {
  if (!isPhoto) {
    const bytes = await imageOf(easel).png().toBuffer();
    if (bytes.length <= Math.min(QUICK_BYTES, uploadLimit)) return { bytes, extension: "png" };
  }
  for (let width = easel.width; ; width = Math.floor(0.75 * width)) {
    const bytes = await imageOf(easel).resize(width).jpeg({ quality: 78, chromaSubsampling: "4:4:4" }).toBuffer();
    if (bytes.length <= Math.min(2 * QUICK_BYTES, uploadLimit) || width < 16) return { bytes, extension: "jpg" };
  }
}
