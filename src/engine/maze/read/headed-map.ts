/** Warren's own formats, which start with `M N R`. A text in one gets its result or its error, and no other reading. */

import { joined, say, spaced, type Text } from "../../text.ts";
import { GOAL, MapError, type Size, START } from "../maze.ts";
import { IllegalCharacter, joinCells, spellingOf } from "./cells.ts";
import { readCoordinateMap } from "./coordinate-map.ts";
import { ATTEMPTED_HEADER, fittingHeader, formatHeader, type Header, HeaderError, takeHeader } from "./header.ts";
import { Lines } from "./lines.ts";
import type { Choice, Overrules, Reading, ReadOptions } from "./reading.ts";
import { readTextMap } from "./text-map.ts";

const TABBED_HEADER = /^\d+\t\d+\t\d+\t*\r?$/m;
const COORDINATE_LINE = /^\S[\s,;]+-?\d/;
const COORDINATE_ENTRY = /^[^\d\s]{1,2}(?:[\s,;]+-?\d+){2}/;
/** A line with a word, unless it begins as a row does. */
const PROSE = /^(?![.@$|]|[WK][.@$|#]).*?(?![WKCXSE]{2})\p{L}{2}/iu;
/** What people write in place of this format's characters. */
const STAND_INS = { wall: "#Xx█", start: "Ss", goal: "EeGF" } as const;
const SAMPLE = { lines: 200, columns: 400 } as const;

/** A fault that one press can mend: by another header, or by reading other characters as this format's. */
export class MendableError extends MapError {
  readonly fit?: Size;
  readonly mend?: Choice;

  constructor({ kind, position, problem }: MapError, { fit, mend }: { fit?: Size; mend?: Choice }) {
    super(kind, position, spaced(problem, fit && say("map-header-fits", { header: formatHeader(fit) })));
    this.fit = fit;
    this.mend = mend;
  }
}

/** Undefined if the text is some other kind of maze. */
export function readHeadedMap(text: string, options: ReadOptions): Reading | undefined {
  const body = new Lines(text, TABBED_HEADER.test(text.slice(0, 2000)));
  const stated = takeHeader(body);
  const header = options.header ? { ...options.header, line: 1 } : stated;
  const size = header instanceof MapError ? undefined : header;
  const isForced = options.header !== undefined || options.input !== undefined;
  if (!isForced && !(size ? followsHeader(body.fork(), size) : lacksOnlyHeader(text, options))) return undefined;
  try {
    if (header instanceof MapError) throw header;
    return readBody(body, header, options);
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
    const fit = fittingHeader(
      body.fork(),
      spellingOf(body.fork(), options).table,
      header instanceof HeaderError ? header.size : header,
    );
    const mend = size && mendOf(error, options, (mended) => readBody(body, size, mended));
    throw fit || mend ? new MendableError(error, { fit, mend }) : error;
  }
}

function readBody(body: Lines, header: Header, options: ReadOptions): Reading {
  const spelling = spellingOf(body.fork(), options);
  const form = options.input ?? (COORDINATE_LINE.test(body.fork().next()?.text ?? "") ? "coordinate" : "map");
  if (form === "coordinate") return { maze: readCoordinateMap(body.fork(), header, spelling), warnings: [] };
  const warnings: Text[] = [];
  const maze = readTextMap(body.fork(), header, spelling, warnings);
  return { maze, warnings, fit: warnings.length > 0 ? fittingHeader(body.fork(), spelling.table, header) : undefined };
}

function sampleOf(lines: Lines): string[] {
  const sample: string[] = [];
  for (let line = lines.next(); line && sample.length < SAMPLE.lines; line = lines.next()) {
    sample.push(line.text.slice(0, SAMPLE.columns));
  }
  return sample;
}

function withoutProse(lines: readonly string[]): string[] {
  return lines.filter((line) => COORDINATE_ENTRY.test(line) || !PROSE.test(line));
}

function areCoordinates(lines: readonly string[]): boolean {
  const entries = lines.filter((line) => COORDINATE_ENTRY.test(line));
  if (entries.some((entry) => /^[.@Ww$|]/.test(entry))) return 2 * entries.length >= lines.length;
  // A row or two of a grid of digits may begin with a mark.
  return 2 * entries.length > lines.length && entries.length > 1 && entries.some((entry) => /^[KC#]|[2-9]/.test(entry));
}

function cellsOf(rows: readonly string[], columns: number = SAMPLE.columns): string {
  return rows.map((row) => joinCells(row).slice(0, columns)).join("");
}

/** Whether the cells have this format's ends, or are mostly its characters or stand-ins, not counting dots. */
function areOwnCells(cells: string): boolean {
  if (cells.includes("$") && cells.includes("W") && !cells.includes("WWW")) return true;
  const drawn = [...cells.replaceAll(".", "")];
  const foreign = drawn.filter((cell) => !`@Ww$|KC+${Object.values(STAND_INS).join("")}`.includes(cell)).length;
  return /[.@Ww$KC]/.test(cells) && foreign <= Math.max(1, drawn.length / 2);
}

function followsHeader(body: Lines, { rows, columns, levels, line }: Header): boolean {
  const sample = sampleOf(body);
  const drawn = withoutProse(sample);
  // Three numbers at the end of a text are a note on what stands above them.
  if (drawn.length === 0) return line === 1 && sample.every((text) => text.length === columns && /[WKC]/.test(text));
  if (areCoordinates(drawn)) return true;
  const cells = cellsOf(drawn);
  const widths = drawn.map((row) => joinCells(row).length);
  const fits = widths.includes(columns) || (rows > 1 && levels > 1 && drawn.length === rows * levels);
  // Above other symbols, numbers that do not give the rows' size are a date, a ruler, or a contest's own header.
  const isOwn = /[@W$]|^[.w|KC]+$/.test(cells) || (/[KC]/.test(cells) && !/[#\d]{2}/.test(cells));
  const isForeign = !isOwn && (!fits || (widths[0] === levels && levels !== columns));
  return !isForeign && (areOwnCells(cellsOf(drawn.slice(0, rows * levels), columns)) || areOwnCells(cells));
}

/** Whether the rows could only be this format's, though their header is missing or faulty. */
function lacksOnlyHeader(text: string, { wall }: Overrules): boolean {
  const lines = withoutProse(sampleOf(new Lines(text)));
  const firstRow = lines.findIndex((line, at) => !(at === 0 ? ATTEMPTED_HEADER : /^\d{1,4}$/).test(line));
  const attempt = lines.splice(0, firstRow).join(" ");
  const cells = joinCells(lines.join(""));
  if (!/[WwK]/.test(cells) || /WWW|[-_][|+]|[|+][-_]/.test(cells) || !(areCoordinates(lines) || areOwnCells(cells)))
    return false;
  // Levels are never joined into one, and a walkway or a third number shows that there may be several.
  if (cells.includes("|") || /\S[\s,;]+\S+[\s,;]+\S|\d\D+\d+\D+\d/.test(attempt)) return true;
  return (
    wall === undefined && (areCoordinates(lines) || /^[.@Ww$KC+]+$/.test(cells)) && (attempt !== "" || /w/i.test(cells))
  );
}

/** Reads each illegal character as the one that it stands for, until the map has none. */
function mendOf(fault: MapError, options: ReadOptions, read: (options: ReadOptions) => Reading): Choice | undefined {
  let overrules: Overrules = {};
  const changes: Text[] = [];
  for (let error: unknown = fault; error instanceof IllegalCharacter; ) {
    const { character } = error;
    const role = (["wall", "start", "goal"] as const).find((name) => STAND_INS[name].includes(character));
    const given = role && { ...options, ...overrules }[role];
    if (!role || (role !== "wall" && given !== undefined) || given === "none") return undefined;
    overrules = { ...overrules, [role]: given === undefined ? character : `${given} ${character}` };
    changes.push(say("read-stand-in", { typed: character, meant: { wall: "@", start: "W", goal: "$" }[role] }));
    try {
      const { cells } = read({ ...options, ...overrules }).maze;
      if (!cells.includes(START) || !cells.includes(GOAL)) return undefined;
      error = undefined;
    } catch (next) {
      if (!(next instanceof MapError)) throw next;
      error = next;
    }
  }
  return changes.length > 0
    ? { label: say("solve-mended", { changes: joined("comma", changes) }), overrules }
    : undefined;
}
