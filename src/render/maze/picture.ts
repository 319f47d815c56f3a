import { FLOOR, GOAL, type Maze, placeOf, rowStart, START, WALKWAY, WALL } from "../../engine/maze/maze.ts";
import type { Solution } from "../../engine/maze/solve.ts";
import { Canvas, LETTER_HEIGHT, textWidth } from "../picture/canvas.ts";
import { type Colour, PALETTE, pixelOf } from "../picture/palette.ts";

const EXPLORED: Colour = PALETTE.sky;
const MAX_CELL_PIXELS = 40;
const MAX_MARKED_GOALS = 200;
const MARGIN = 10;
const LABEL_SCALES = [3, 2, 1];
const CAPTION_HEIGHT = 28;

/** Levels lie side by side on one sheet, each under its number. Lengths are in pixels. */
interface Sheet {
  readonly across: number;
  /** From one level to the next. */
  readonly pitchX: number;
  readonly pitchY: number;
  /** The size of a cell. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** The size of a dot in a level's number, or 0 for no numbers. */
  readonly labelScale: number;
  /** Where the cells of level 0 begin, below its number. */
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** With the largest numbers that leave the cells at least half their size. Thousands of levels leave room for none. */
function layOut(maze: Maze, side: number): Sheet {
  const plain = sheetOf(maze, side, 0);
  if (maze.levels === 1) return plain;
  const fits = ({ width, height, scaleY }: Sheet): boolean =>
    Math.max(width, height) <= side + 2 * MARGIN + 1 && scaleY >= plain.scaleY / 2;
  const labelScales = LABEL_SCALES.filter((scale) => scale * LETTER_HEIGHT <= side / 25);
  return labelScales.map((scale) => sheetOf(maze, side, scale)).find(fits) ?? plain;
}

function sheetOf({ rows, columns, levels }: Maze, side: number, labelScale: number): Sheet {
  const gap = levels === 1 ? 0 : Math.ceil(Math.min(rows, columns) / 12);
  const [labelWidth, labelHeight] = [textWidth(`${levels - 1} `, labelScale), (LETTER_HEIGHT + 3) * labelScale];
  const squarest = Math.ceil(Math.sqrt((levels * (rows + gap)) / (columns + gap)));
  const across = Math.min(levels, squarest, Math.floor(side / labelWidth));
  const down = Math.ceil(levels / across);
  const [cellsWide, cellsHigh] = [across * (columns + gap) - gap, down * (rows + gap) - gap];
  const fit = Math.min(side / cellsWide, (side - down * labelHeight) / cellsHigh);
  const scale = fit >= 1 ? Math.min(MAX_CELL_PIXELS, Math.floor(fit)) : fit;
  // A very thin map is stretched, or it would vanish.
  const [scaleX, scaleY] = [Math.max(scale, 24 / cellsWide), Math.max(scale, 24 / cellsHigh)];
  const pitchX = Math.max((columns + gap) * scaleX, labelWidth);
  const pitchY = (rows + gap) * scaleY + labelHeight;
  const width = Math.ceil(across * pitchX - gap * scaleX) + 2 * MARGIN;
  const height = Math.ceil(down * pitchY - gap * scaleY) + 2 * MARGIN;
  return { across, pitchX, pitchY, scaleX, scaleY, labelScale, top: MARGIN + labelHeight, width, height };
}

/** The top left corner of a level's cells. */
function cornerOf({ across, pitchX, pitchY, top }: Sheet, level: number): [number, number] {
  return [MARGIN + (level % across) * pitchX, top + Math.floor(level / across) * pitchY];
}

/** The map within `side` pixels, with the route if there is one, and what was explored if asked. */
export function drawMaze({ trail, route }: Solution, side: number, showExplored: boolean): Canvas {
  const { maze } = trail;
  const sheet = layOut(maze, side);
  const canvas = new Canvas(sheet.width, sheet.height, PALETTE.night);
  drawCells(canvas, sheet, maze, showExplored ? trail.marks : maze.cells);

  const cellSide = Math.min(sheet.scaleX, sheet.scaleY);
  const centre = (cell: number): [number, number] => {
    const { row, column, level } = placeOf(maze, cell);
    const [left, top] = cornerOf(sheet, level);
    return [left + (column + 0.5) * sheet.scaleX, top + (row + 0.5) * sheet.scaleY];
  };
  if (route) drawRoute(canvas, maze, route, centre, Math.max(side / 250, cellSide / 3));

  const markSide = Math.max(cellSide, side / 50);
  const mark = (cell: number, colour: Colour): void => {
    const [x, y] = centre(cell);
    canvas.fill(x - markSide / 2, y - markSide / 2, markSide, markSide, colour);
    const scale = Math.floor(markSide / (LETTER_HEIGHT + 2));
    if (scale > 0) canvas.writeCentred(maze.glyphs.charAt(maze.cells[cell] as number), x, y, scale, PALETTE.night);
  };
  for (const [kind, colour] of [[GOAL, PALETTE.gold] as const, [START, PALETTE.green] as const]) {
    let cell = maze.cells.indexOf(kind);
    for (let marked = 0; cell >= 0 && marked < MAX_MARKED_GOALS; marked++) {
      mark(cell, colour);
      cell = maze.cells.indexOf(kind, cell + 1);
    }
  }
  if (route) mark(route.at(-1) as number, PALETTE.gold);
  if (sheet.labelScale > 0) drawLabels(canvas, sheet, maze.levels);
  return canvas;
}

function drawCells(canvas: Canvas, sheet: Sheet, maze: Maze, marks: Uint8Array): void {
  const colours = new Uint8Array(16).fill(pixelOf(EXPLORED));
  colours.fill(pixelOf(PALETTE.sand), FLOOR, WALL);
  colours[WALKWAY] = pixelOf(PALETTE.violet);
  colours[WALL] = pixelOf(PALETTE.stone);
  // Each pixel shows the cell under it, so the cost follows the picture and not the map.
  for (let y = 0; y < canvas.height - MARGIN - sheet.top; y++) {
    const levelsDown = Math.floor(y / sheet.pitchY);
    const row = Math.floor((y - levelsDown * sheet.pitchY) / sheet.scaleY);
    if (row >= maze.rows) continue;
    const firstLevel = levelsDown * sheet.across;
    const start = rowStart(maze, firstLevel * maze.rows + row);
    for (let x = 0; x < canvas.width - 2 * MARGIN; x++) {
      const levelsOn = Math.floor(x / sheet.pitchX);
      const column = Math.floor((x - levelsOn * sheet.pitchX) / sheet.scaleX);
      if (column >= maze.columns || levelsOn >= sheet.across || firstLevel + levelsOn >= maze.levels) continue;
      const cell = start + levelsOn * maze.levelStride + column;
      const shown = maze.cells[cell] === WALKWAY ? WALKWAY : (marks[cell] as number);
      canvas.pixels[(y + sheet.top) * canvas.width + x + MARGIN] = colours[shown] as number;
    }
  }
}

/** Counted from 0, as in coordinates. */
function drawLabels(canvas: Canvas, sheet: Sheet, levels: number): void {
  const { labelScale } = sheet;
  for (let level = 0; level < levels; level++) {
    const [left, top] = cornerOf(sheet, level);
    const [x, y] = [left + textWidth(`${level}`, labelScale) / 2, top - (LETTER_HEIGHT / 2 + 2) * labelScale];
    canvas.writeCentred(`${level}`, x, y, labelScale, PALETTE.ink);
  }
}

/** One rectangle for each straight run. */
function drawRoute(
  canvas: Canvas,
  maze: Maze,
  route: Int32Array,
  centre: (cell: number) => [number, number],
  thickness: number,
): void {
  const levelOf = (index: number): number => Math.floor((route[index] as number) / maze.levelStride);
  const heading = (index: number): number => (route[index + 1] as number) - (route[index] as number);
  let from = 0;
  for (let to = 0; to < route.length; to++) {
    const crosses = to === route.length - 1 || levelOf(to + 1) !== levelOf(to);
    if (!crosses && heading(to) === heading(from)) continue;
    const [[x0, y0], [x1, y1]] = [centre(route[from] as number), centre(route[to] as number)];
    const [left, top] = [Math.min(x0, x1) - thickness / 2, Math.min(y0, y1) - thickness / 2];
    canvas.fill(left, top, Math.abs(x1 - x0) + thickness, Math.abs(y1 - y0) + thickness, PALETTE.red);
    from = crosses ? to + 1 : to;
  }
}

/** Captioned pictures of one size, two across. */
export function drawPanels(panels: readonly { caption: string; picture: Canvas }[]): Canvas {
  const width = Math.max(140, ...panels.map(({ picture }) => picture.width));
  const height = Math.max(...panels.map(({ picture }) => picture.height)) + CAPTION_HEIGHT;
  const canvas = new Canvas(2 * width, Math.ceil(panels.length / 2) * height, PALETTE.night);
  panels.forEach(({ caption, picture }, index) => {
    const [x, y] = [(index % 2) * width, Math.floor(index / 2) * height];
    canvas.writeCentred(caption, x + width / 2, y + CAPTION_HEIGHT * 0.65, 3, PALETTE.ink);
    canvas.draw(picture, x + (width - picture.width) / 2, y + CAPTION_HEIGHT);
  });
  return canvas;
}
