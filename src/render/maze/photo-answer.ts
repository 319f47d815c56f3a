/** Draws what was found onto the person's own picture, at a size for a phone. */

import sharp, { type Region, type Sharp } from "sharp";
import {
  type Box,
  extentOf,
  type Grid,
  heightOf,
  isWithin,
  type Picture,
  type Point,
  widthOf,
} from "../../engine/maze/picture/grid.ts";
import type { Candidate, Finding } from "../../engine/maze/picture/solve.ts";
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

/** A part of the picture at its new size, from `corner` on. `scale` is how many of its pixels make one of the maze's. */
interface Easel extends Picture {
  readonly scale: number;
  readonly corner: Point;
}

export async function drawAnswer(
  picture: Picture,
  finding: Finding,
  isPhoto: boolean,
  uploadLimit: number,
): Promise<AnswerImage> {
  const drawn = "readings" in finding ? drawPanels(picture, finding.readings) : drawFinding(picture, finding);
  return encode(await drawn, isPhoto, uploadLimit);
}

async function drawFinding(picture: Picture, finding: Finding): Promise<Easel> {
  const { corridor } = finding;
  const easel = await (finding.outcome === "ask-square" ? closeUp(picture, finding.box) : whole(picture, corridor));
  const side = Math.max(easel.width, easel.height);
  const room = corridor * easel.scale;
  const stroke = Math.max(1, Math.min(0.45 * room, 2.5), Math.min(0.2 * room, side / 150));
  if (finding.outcome === "route") drawLine(easel, smoothed(finding.line, Math.floor(corridor / 5)), stroke);
  if (finding.outcome === "closed") tint(easel, finding.reached, finding.origin);
  const radius = Math.max(1.8 * stroke, side / 130);
  const dot = (end: Point | undefined, colour: Colour): void => {
    // An end that a close-up leaves out must not be moved in from its edge.
    if (end && (finding.outcome !== "ask-square" || isWithin(finding.box, end))) drawDot(easel, end, radius, colour);
  };
  dot(finding.start, PALETTE.green);
  dot(finding.goal, PALETTE.gold);
  if (finding.outcome === "ask-ends") for (const end of finding.candidates) drawNumber(easel, end);
  if (finding.outcome === "ask-square") drawSquares(easel, finding.box, finding.names);
  return easel;
}

/** Each reading under its number, side by side, or one below another if the picture is wide. */
async function drawPanels(picture: Picture, readings: readonly Finding[]): Promise<Picture> {
  const panels: Easel[] = [];
  for (const reading of readings) panels.push(await drawFinding(picture, reading));
  const scale = Math.round(Math.max(...panels.flatMap((panel) => [panel.width, panel.height])) / 150);
  const [gap, heading] = [2 * scale, (LETTER_HEIGHT + 4) * scale];
  const across = picture.width > 1.3 * picture.height ? 1 : panels.length;
  const each = gap + Math.max(...panels.map((panel) => panel.width));
  const down = heading + Math.max(...panels.map((panel) => panel.height));
  const [width, height] = [across * each - gap, (panels.length / across) * down];
  const sheet = { width, height, rgb: Buffer.alloc(3 * width * height, Uint8Array.from(channelsOf(PALETTE.navy))) };
  for (const [index, panel] of panels.entries()) {
    const [left, top] = [(index % across) * each, Math.floor(index / across) * down];
    write(sheet, `${index + 1}`, left + panel.width / 2, top + heading / 2, scale);
    for (let row = 0; row < panel.height; row++) {
      const pixels = panel.rgb.subarray(3 * row * panel.width, 3 * (row + 1) * panel.width);
      sheet.rgb.set(pixels, 3 * ((top + heading + row) * width + left));
    }
  }
  return sheet;
}

function imageOf({ width, height, rgb }: Picture): Sharp {
  return sharp(rgb, { raw: { width, height, channels: 3 } });
}

function whole(picture: Picture, corridor: number): Promise<Easel> {
  const { width, height } = picture;
  const side = Math.max(width, height);
  const reduced = Math.min(1, LONGEST_SIDE / side, Math.max(REDUCED_SIDE / side, 4 / corridor));
  const scale = side <= ENLARGED_SIDE ? Math.round(ENLARGED_SIDE / side) : reduced;
  return resized(picture, { left: 0, top: 0, width, height }, scale);
}

/** The box, with enough around it to tell where it is. */
function closeUp(picture: Picture, box: Box): Promise<Easel> {
  const margin = 1 + extentOf(box) / 12;
  const [left, top] = [Math.max(0, Math.floor(box.left - margin)), Math.max(0, Math.floor(box.top - margin))];
  const width = Math.min(picture.width, Math.ceil(box.right + 1 + margin)) - left;
  const height = Math.min(picture.height, Math.ceil(box.bottom + 1 + margin)) - top;
  return resized(picture, { left, top, width, height }, ENLARGED_SIDE / Math.max(width, height));
}

async function resized(picture: Picture, part: Region, scale: number): Promise<Easel> {
  const [width, height] = [Math.ceil(part.width * scale), Math.ceil(part.height * scale)];
  const kernel = scale >= 1 ? "nearest" : "cubic";
  const rgb = await imageOf(picture).extract(part).resize(width, height, { fit: "fill", kernel }).raw().toBuffer();
  return { width, height, rgb, scale, corner: { row: part.top, column: part.left } };
}

function blend({ width, height, rgb }: Picture, x: number, y: number, colour: readonly number[], cover: number): void {
  if (x < 0 || y < 0 || x >= width || y >= height) return;
  for (let channel = 0, at = 3 * (y * width + x); channel < 3; channel++, at++) {
    rgb[at] = Math.round((rgb[at] as number) * (1 - cover) + (colour[channel] as number) * cover);
  }
}

/** Draws a disc, or a ring if `hole` gives an inner radius. */
function drawDisc(easel: Easel, centreX: number, centreY: number, radius: number, colour: Colour, hole = -1): void {
  const channels = channelsOf(colour);
  for (let y = Math.floor(centreY - radius); y <= centreY + radius; y++) {
    for (let x = Math.floor(centreX - radius); x <= centreX + radius; x++) {
      const distance = Math.sqrt((x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2);
      const cover = Math.min(radius - distance, distance - hole) + 0.5;
      if (cover > 0) blend(easel, x, y, channels, Math.min(1, cover));
    }
  }
}

/** Where a point is drawn, moved in from the edge so that a disc around it is whole. */
function centreOf({ width, height, scale, corner }: Easel, { row, column }: Point, radius: number): [number, number] {
  const within = (at: number, length: number): number =>
    Math.max(radius, Math.min(length - radius, (at + 0.5) * scale));
  return [within(column - corner.column, width), within(row - corner.row, height)];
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

/** A letter or a mark is ringed, with its number beside it, so that it can still be recognised. */
function drawNumber(easel: Easel, end: Candidate): void {
  const scale = Math.max(2, Math.round(Math.max(easel.width, easel.height) / 250));
  const radius = LETTER_HEIGHT * scale;
  let { column } = end;
  if (end.kind === "symbol" || end.kind === "mark") {
    drawDisc(easel, ...centreOf(easel, end, 0), radius + scale, PALETTE.blue, radius);
    column += ((column * easel.scale < easel.width / 2 ? 2 : -2) * radius) / easel.scale;
  }
  write(easel, `${end.number}`, ...drawDot(easel, { ...end, column }, radius, PALETTE.navy), scale);
}

/** Each name is in its square's corner, on a ground that lets the maze show through. */
function drawSquares(easel: Easel, box: Box, names: readonly string[]): void {
  const across = Math.sqrt(names.length);
  const [width, height] = [(widthOf(box) * easel.scale) / across, (heightOf(box) * easel.scale) / across];
  const [left, top] = [(box.left - easel.corner.column) * easel.scale, (box.top - easel.corner.row) * easel.scale];
  for (let line = 0; line <= across; line++) {
    shade(easel, left + line * width - 1.5, top, 3, across * height, PALETTE.blue, 1);
    shade(easel, left, top + line * height - 1.5, across * width, 3, PALETTE.blue, 1);
  }
  const scale = Math.max(2, Math.min(5, Math.round(Math.min(width, height) / 30)));
  for (const [index, name] of names.entries()) {
    const [x, y] = [left + (index % across) * width, top + Math.floor(index / across) * height];
    const [wide, high] = [textWidth(name, scale) + 2 * scale, (LETTER_HEIGHT + 2) * scale];
    shade(easel, x, y, wide, high, PALETTE.navy, 0.75);
    write(easel, name, x + wide / 2, y + high / 2, scale);
  }
}

function shade(easel: Easel, x: number, y: number, wide: number, high: number, colour: Colour, cover: number): void {
  const channels = channelsOf(colour);
  for (let row = Math.round(y); row < y + high; row++) {
    for (let column = Math.round(x); column < x + wide; column++) blend(easel, column, row, channels, cover);
  }
}

function write(picture: Picture, text: string, centreX: number, centreY: number, scale: number): void {
  const letters = new Canvas(textWidth(text, scale), LETTER_HEIGHT * scale, PALETTE.navy);
  letters.writeCentred(text, letters.width / 2, letters.height / 2, scale, PALETTE.ink);
  const [left, top] = [Math.round(centreX - letters.width / 2), Math.round(centreY - letters.height / 2)];
  letters.pixels.forEach((pixel, at) => {
    if (pixel !== pixelOf(PALETTE.ink)) return;
    blend(picture, left + (at % letters.width), top + Math.floor(at / letters.width), channelsOf(PALETTE.ink), 1);
  });
}

/** A drawing stays crisp as a PNG while that is small. Anything else is a JPEG, reduced until it fits. */
async function encode(easel: Picture, isPhoto: boolean, uploadLimit: number): Promise<AnswerImage> {
  if (!isPhoto) {
    const bytes = await imageOf(easel).png().toBuffer();
    if (bytes.length <= Math.min(QUICK_BYTES, uploadLimit)) return { bytes, extension: "png" };
  }
  for (let width = easel.width; ; width = Math.floor(0.75 * width)) {
    const bytes = await imageOf(easel).resize(width).jpeg({ quality: 78, chromaSubsampling: "4:4:4" }).toBuffer();
    if (bytes.length <= Math.min(2 * QUICK_BYTES, uploadLimit) || width < 16) return { bytes, extension: "jpg" };
  }
}
