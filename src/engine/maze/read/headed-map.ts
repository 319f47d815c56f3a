/** Warren's own formats, which start with `M N R`: text maps and coordinate maps. */

import { say, spaced, type Text } from "../../text.ts";
import { MapError, type Size } from "../maze.ts";
import { spellingOf } from "./cells.ts";
import { readCoordinateMap } from "./coordinate-map.ts";
import { COORDINATE_LINE, fittingHeader, formatHeader, type Header, takeHeader } from "./header.ts";
import { Lines } from "./lines.ts";
import type { Reading, ReadOptions } from "./reading.ts";
import { readTextMap } from "./text-map.ts";

const TABBED_HEADER = /^\d+\t\d+\t\d+\t*\r?$/m;
const OTHER_WALL = /[#%*█]|X[^\w.@$|]{0,4}X|W(?:[^\w.@$|]{0,4}W){2}|[+|]-|-[+|]|_[|]/;

/** A faulty map whose rows would be fine under another header. */
export class HeaderMismatch extends MapError {
  readonly fit: Size;

  constructor({ kind, position, problem }: MapError, fit: Size) {
    super(kind, position, spaced(problem, say("map-header-fits", { header: formatHeader(fit) })));
    this.fit = fit;
  }
}

/** Undefined if the text is some other kind of maze. One that only has a fault is refused, and never guessed at. */
export function readHeadedMap(text: string, options: ReadOptions): Reading | undefined {
  const lines = new Lines(text, TABBED_HEADER.test(text.slice(0, 2000)));
  const stated = takeHeader(lines);
  const header = options.header ? { ...options.header, line: 1 } : stated;
  try {
    if (header instanceof MapError) throw header;
    return readBody(lines, header, options);
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
    const size = header instanceof MapError ? undefined : header;
    if (!options.header && !options.input && !isInOwnSymbols(text, lines.fork(), size !== undefined)) return undefined;
    const fit = fittingHeader(lines, size);
    throw fit ? new HeaderMismatch(error, fit) : error;
  }
}

function readBody(lines: Lines, header: Header, { input }: ReadOptions): Reading {
  const spelling = spellingOf(lines.fork());
  const form = input ?? (COORDINATE_LINE.test(lines.fork().next()?.text ?? "") ? "coordinate" : "map");
  if (form === "coordinate") return { maze: readCoordinateMap(lines.fork(), header, spelling), warnings: [] };
  const warnings: Text[] = [];
  const maze = readTextMap(lines.fork(), header, spelling, warnings);
  return { maze, warnings, fit: warnings.length > 0 ? fittingHeader(lines, header) : undefined };
}

/** Whether the rows have this format's start, or under a header nothing but its cells, and no other format's walls. */
function isInOwnSymbols(text: string, body: Lines, hasHeader: boolean): boolean {
  let hasOwnEnd = false;
  for (const { text: line } of new Lines(text)) {
    if (/[a-z]{2}/.test(line)) continue;
    if (OTHER_WALL.test(line)) return false;
    hasOwnEnd ||= /w/i.test(line) && /[.@$|+]|\d[\s,;]+-?\d/.test(line);
  }
  if (hasOwnEnd || !hasHeader || !body.fork().next()) return hasOwnEnd;
  for (const line of body) if (!/^[.@$|KC][\s,;]+-?\d|^[.@$|KC\s,;]+$/.test(line.text)) return false;
  return true;
}
