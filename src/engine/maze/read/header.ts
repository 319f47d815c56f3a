import { say, spaced } from "../../text.ts";
import { MapError, type Size } from "../maze.ts";
import { isRow, joinCells } from "./cells.ts";
import type { Line, Lines } from "./lines.ts";

const HEADER = /^"?(\d+)[\s,;"]+(\d+)[\s,;"]+(\d+)(?![\d.])/;
export const ATTEMPTED_HEADER =
  /^(?=.{1,40}$)(?:[-+]?\d[\d.]*([\s,;x]+\S{1,20}){0,3}|(\D{0,3}|\D*\d+\D{1,3})\d+\D{1,3}\d+\D?)$/;
const GRID_ROW = /^[.@Ww$|KC\s,;"]+$/;
/** A row with a stray character, or a coordinate: neither is a title. */
const NEARLY_A_ROW = /^[Ww]*[.@$|]\S*$|^[.@Ww$|]([\s,;]+\d+){3}/;
/** Two letters in a row. */
const PROSE = /\p{L}\p{Ll}|(?!W)\p{Lu}{3}/u;
const MAX_TITLE_LINES = 10_000;

export interface Header extends Size {
  readonly line: number;
  /** Its numbers are in cells of their own, as a spreadsheet saves them. */
  readonly isSpreadsheet?: boolean;
}

/** A header that is missing or faulty. It may still say how many rows and columns a level has. */
export class HeaderError extends MapError {
  readonly size?: Size;

  constructor(attempt: Line | undefined, line: number | undefined) {
    const problem = attempt ? say("map-header-invalid", { text: attempt.text }) : say("map-header-missing");
    super("IncorrectMapFormat", { line: attempt?.number ?? line }, spaced(problem, say("map-header-advice")));
    const [rows, columns, levels = 0] = (attempt?.text.match(/\d+/g) ?? []).map(Number);
    this.size = rows && columns ? { rows, columns, levels } : undefined;
  }
}

export function formatHeader({ rows, columns, levels }: Size): string {
  return `${rows} ${columns} ${levels}`;
}

/** Moves past any title and the header, to the first row or coordinate. Returns the header, or the error to report. */
export function takeHeader(lines: Lines): Header | HeaderError {
  let attempt: Line | undefined;
  let line = lines.fork().next();
  const first = line;
  for (let titles = 0; line && titles < MAX_TITLE_LINES; titles++) {
    if ((GRID_ROW.test(line.text) && /[.@Ww$|]/.test(line.text)) || NEARLY_A_ROW.test(line.text)) break;
    lines.next();
    const [, rows = 0, columns = 0, levels = 0] = (HEADER.exec(line.text) ?? []).map(Number);
    if (rows && columns && levels)
      return { rows, columns, levels, line: line.number, isSpreadsheet: /\d"?[,;\t]"?\d/.test(line.text) };
    if (ATTEMPTED_HEADER.test(line.text)) attempt = line;
    line = lines.fork().next();
  }
  return new HeaderError(attempt, first?.number);
}

/** The header that the rows ahead would fit, if they form a clean rectangle. A faulty header states only a size. */
export function fittingHeader(lines: Lines, table: Uint8Array, stated?: Header | Size): Size | undefined {
  let total = 0;
  let columns = 0;
  let starts = 0;
  let blocks = 0;
  let hasWalkway = false;
  let previous = -1;
  let hasEnded = false;
  for (const line of lines) {
    if (!isRow(line.text, table)) {
      // Prose may follow the grid. Anything else may be a row with a stray character, which no offer may drop.
      if (!PROSE.test(line.text) || /^[.@$|+]|^[Ww][.@$|\s]/.test(line.text)) return undefined;
      hasEnded = true;
      continue;
    }
    const row = joinCells(line.text, Math.max(columns, stated?.columns ?? 0));
    if (hasEnded || (total++ > 0 && row.length !== columns)) return undefined;
    columns = row.length;
    if (/[wK]/i.test(row)) starts++;
    if (line.number > previous + 1) blocks++;
    previous = line.number;
    hasWalkway ||= row.includes("|");
  }
  if (total === 0) return undefined;

  const statedLevels = stated?.levels || 1;
  const byRows = stated ? [total / stated.rows, total === stated.columns * statedLevels ? statedLevels : 0] : [];
  // A walkway needs a level to lead to, so with one the rows are not offered as a single level if they can be several.
  const guesses = hasWalkway
    ? [blocks === statedLevels ? blocks : 0, ...byRows, blocks, statedLevels, starts].filter((levels) => levels > 1)
    : stated && stated.levels !== 1
      ? [blocks === statedLevels ? blocks : 0, ...byRows]
      : [];
  const levels = guesses.find((guess) => Number.isInteger(guess) && guess > 0 && total % guess === 0) ?? 1;
  const fit = { rows: total / levels, columns, levels };
  return stated && "line" in stated && formatHeader(stated) === formatHeader(fit) ? undefined : fit;
}
