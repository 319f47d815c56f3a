/** Finds the patches of colour that may mark an end. */

import {
  apart,
  type Box,
  extentOf,
  heightOf,
  middleOf,
  type Picture,
  type Point,
  type Region,
  regionsOf,
  widthOf,
} from "./grid.ts";
import type { Ink } from "./ink.ts";
import type { Walls } from "./walls.ts";

/** By twelfths of the colour wheel. */
const HUES = [
  "red",
  "orange",
  "yellow",
  "green",
  "green",
  "green",
  "cyan",
  "blue",
  "blue",
  "purple",
  "purple",
  "pink",
] as const;

export type MarkColour = (typeof HUES)[number];

export interface Mark extends Point {
  readonly colour: MarkColour;
  readonly box: Box;
  /** The picture's pixels that it covers. */
  readonly cells: readonly number[];
}

/** Chroma is the greatest channel less the least. A mark is at least tinted all over, and strong somewhere. */
const TINTED = 36;
const STRONG = 64;
/** No noise is this vivid, so even one such pixel is meant. */
const VIVID = 150;
/** A photo of a lawn has thousands of coloured patches, and each costs time. */
const MOST_MARKS = 100;

/** The marks in and around the maze, largest first. The walls' own colour and the floor's make none. */
export function marksOf(picture: Picture, ink: Ink, labels: Int32Array, walls: Walls): Mark[] {
  const { width, height } = picture;
  const { chromas, hues } = coloursOf(picture, paperGains(picture, ink, walls.box));
  const isCommon = commonHues(ink, hues, chromas, labels, walls);
  const tinted = new Uint8Array(chromas.length);
  for (let at = 0; at < tinted.length; at++) {
    if ((chromas[at] as number) >= TINTED && !isCommon[hues[at] as number]) tinted[at] = 1;
  }
  if (!tinted.includes(1)) return [];

  const patches = regionsOf({ width, height, cells: tinted }, 1, "corners");
  const markOf = (patch: Region): Mark[] => {
    const all: number[] = [];
    for (let row = patch.top; row <= patch.bottom; row++) {
      for (let at = row * width + patch.left; at <= row * width + patch.right; at++) {
        if (patches.labels[at] === patch.label) all.push(at);
      }
    }
    const peak = all.reduce((most, at) => Math.max(most, chromas[at] as number), 0);
    if (peak < (patch.area < (walls.corridor / 5) ** 2 ? VIVID : STRONG)) return [];
    const core = all.filter((at) => (chromas[at] as number) >= 0.7 * peak);
    // Compression bleeds colour onto the walls nearby. Those pixels are deeper than the mark, and its soft edge is not.
    const depth = core.reduce((sum, at) => sum + (ink.depths[at] as number), 0) / core.length;
    // Glare and lamplight tint a stretch of wall, which stays as long, thin and dark as the rest.
    const stroke = (2 * patch.area) / patch.outline;
    const isStretch = stroke <= walls.thickness && extentOf(patch) > 3.5 * stroke && depth > 1.3 * ink.least;
    if (isStretch && peak < VIVID && core.some((at) => walls.isWall[labels[at] as number])) return [];
    const deepest = depth + 0.3 * (255 - depth);
    const cells = all.filter((at) => (chromas[at] as number) >= 0.7 * peak || (ink.depths[at] as number) <= deepest);
    const middle = middleOf(ink, core);
    const colour = HUES[hues[middle.row * width + middle.column] as number] as MarkColour;
    return [{ ...middle, colour, box: patch, cells }];
  };
  const { box, corridor } = walls;
  const largest = Math.max(3 * corridor, extentOf(box) / 6);
  const centre = { row: (box.top + box.bottom) / 2, column: (box.left + box.right) / 2 };
  const isNear = (patch: Box): boolean =>
    apart({ row: patch.top, column: patch.left }, centre) < extentOf(box) + largest;
  const marks = patches.list.filter((patch) => extentOf(patch) <= largest && isNear(patch)).flatMap(markOf);
  return marks.sort((a, b) => b.cells.length - a.cells.length).slice(0, MOST_MARKS);
}

type Gains = readonly [red: number, green: number, blue: number];

/** The gain of each channel that makes pale paper white, so that lamplight is not taken for colour. */
function paperGains({ width, rgb }: Picture, ink: Ink, box: Box): Gains {
  let [red, green, blue, count] = [0, 0, 0, 0];
  for (let row = box.top; row <= box.bottom; row += 3) {
    for (let at = row * width + box.left; at <= row * width + box.right; at += 3) {
      if (ink.cells[at]) continue;
      red += rgb[3 * at] as number;
      green += rgb[3 * at + 1] as number;
      blue += rgb[3 * at + 2] as number;
      count++;
    }
  }
  const most = Math.max(red, green, blue);
  const isPale = most > 100 * count && Math.min(red, green, blue) > most / 2;
  return isPale ? [(255 * count) / red, (255 * count) / green, (255 * count) / blue] : [1, 1, 1];
}

function coloursOf({ rgb }: Picture, gains: Gains): { chromas: Uint8Array; hues: Uint8Array } {
  const [chromas, hues] = [new Uint8Array(rgb.length / 3), new Uint8Array(rgb.length / 3)];
  const [redGain, greenGain, blueGain] = gains.map((gain) => Math.round(256 * gain)) as [number, number, number];
  for (let at = 0; at < chromas.length; at++) {
    const red = Math.min(255, ((rgb[3 * at] as number) * redGain) >> 8);
    const green = Math.min(255, ((rgb[3 * at + 1] as number) * greenGain) >> 8);
    const blue = Math.min(255, ((rgb[3 * at + 2] as number) * blueGain) >> 8);
    const most = Math.max(red, green, blue);
    const chroma = most - Math.min(red, green, blue);
    if (chroma < TINTED) continue;
    let sixths = 4 + (red - green) / chroma;
    if (most === red) sixths = 6 + (green - blue) / chroma;
    else if (most === green) sixths = 2 + (blue - red) / chroma;
    chromas[at] = chroma;
    hues[at] = Math.round(2 * sixths) % HUES.length;
  }
  return { chromas, hues };
}

/** For each hue, whether the walls or the floor have it or the next one. */
function commonHues(ink: Ink, hues: Uint8Array, chromas: Uint8Array, labels: Int32Array, walls: Walls): boolean[] {
  const { box, isWall, corridor, thickness } = walls;
  const [onWalls, onFloor] = [new Float64Array(HUES.length), new Float64Array(HUES.length)];
  let [wallArea, tintedWallArea] = [0, 0];
  for (let row = box.top; row <= box.bottom; row++) {
    for (let at = row * ink.width + box.left; at <= row * ink.width + box.right; at++) {
      const wall = isWall[labels[at] as number] as number;
      wallArea += wall;
      if (chromas[at] === 0) continue;
      const counts = wall ? onWalls : onFloor;
      counts[hues[at] as number] = (counts[hues[at] as number] as number) + 1;
      tintedWallArea += wall;
    }
  }
  // Dark marks that touch a wall are counted with it, and beside thin lines they can be most of the ink.
  const areWallsTinted =
    tintedWallArea > Math.max(0.3 * wallArea, Math.min(0.8 * wallArea, 3 * (corridor + thickness) ** 2));
  const isOwn = (hue: number): boolean =>
    (areWallsTinted && (onWalls[hue % HUES.length] as number) > 0.05 * tintedWallArea) ||
    (onFloor[hue % HUES.length] as number) > 0.15 * widthOf(box) * heightOf(box);
  return HUES.map((_, hue) => isOwn(hue) || isOwn(hue + 1) || isOwn(hue + HUES.length - 1));
}
