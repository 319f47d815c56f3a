import { checkUnicode, nameCharacter, Refusal } from "../../refusal.ts";
import { isSokoban } from "../../sokoban.ts";
import { oneLine, say, type Text, truncate } from "../../text.ts";
import { cellsHolding, columnOf, type Rectangle, rowOf, type Size } from "../grid.ts";
import { type Level, type Lock, NO_LOCK } from "../level.ts";
import { FLOOR, GHOST, SEATS, SOLID, WALL } from "../tiles.ts";
import { checkText, faultAt, isBlank, type Line, linesOf, plainText } from "./lines.ts";
import { fromTyped } from "./typed-level.ts";

export const LEVEL_LIMITS = {
  characters: 16_000,
  width: 80,
  height: 25,
  ghosts: 50,
  /** Keys, or switches, that one lock may need. */
  lockNeeds: 99,
  title: 40,
  tip: 200,
  hint: 200,
} as const;

/** A character takes up to four bytes. */
export const MAX_LEVEL_BYTES = 4 * LEVEL_LIMITS.characters;

const GLYPHS = "W $ & K - + @ ! * ? # ~ G L D d";
const CAPTIONS = ["title", "tip", "hint"] as const;
const STATUS_BAR: Size = { width: 20, height: 3 };

/** The map as the file draws it, padded to a rectangle. */
interface Drawing extends Size {
  readonly lines: readonly Line[];
  readonly glyphs: string;
}

/**
 * Reads a `.screen` file that a person has just given. It is stricter than `parseLevel`, which must go on reading
 * whatever an earlier release stored.
 */
export function parseLevelFile(typed: string): Level {
  if (isSokoban(typed)) throw new Refusal(say("file-is-sokoban"));
  checkText(typed, "level", LEVEL_LIMITS.characters);
  const text = fromTyped(plainText(typed));
  const { map, notes } = splitSections(linesOf(text));
  checkMapEnd(map, notes);
  const captions = CAPTIONS.flatMap((name) => findCaption(notes, name)?.line ?? []);
  const table = notes.map((line) => ({ ...line, text: withoutComment(line.text) }));
  // Other comments are never shown, so their letters do not matter.
  for (const line of [...map, ...captions, ...table]) checkUnicode(line.text, line.number);
  return parseLevel(text);
}

/** A row that has # for its wall becomes a comment, and so ends the map, as soon as anything in it is mistyped. */
function checkMapEnd(map: readonly Line[], notes: readonly Line[]): void {
  const last = map.at(-1);
  const next = notes.find(({ number }) => number === (last?.number ?? 0) + 1);
  if (!last?.text.startsWith("#") || !next?.text.startsWith("#") || /\p{L}{3}/u.test(next.text)) return;
  const index = next.text.replaceAll(".", FLOOR).search(NOT_A_GLYPH);
  if (index >= 0)
    throw faultAt(next, index, say("level-row-is-comment", { character: nameCharacter(next.text, index) }));
}

/** Reads the text of a level. A faulty one throws a `Refusal` with the line, the column and how to fix it. */
export function parseLevel(text: string): Level {
  checkText(text, "level", LEVEL_LIMITS.characters);
  const source = plainText(text);
  const { map, notes } = splitSections(linesOf(source));
  const drawing = readDrawing(map);
  const locks = readLocks(notes);
  const statusBar = findStatusBar(drawing);
  const playable = withStatusRows(drawing, statusBar);
  const starts = [findStart(drawing, playable, SEATS[0]), findStart(drawing, playable, SEATS[1])] as const;
  if (!/\d/.test(playable)) throw fault(drawing, 0, say("level-no-door"));
  return {
    width: drawing.width,
    height: drawing.height,
    grid: playable.replace(/[$&Gd]/g, FLOOR).replaceAll("D", WALL),
    drawnWidths: drawing.lines.map((line) => Math.min(line.text.length, drawing.width)),
    starts,
    ghosts: findGhosts(drawing, playable),
    locks,
    dark: findDark(drawing),
    statusBar,
    title: readCaption(notes, "title"),
    tip: readCaption(notes, "tip"),
    hint: readHint(notes),
    source,
  };
}

function readDrawing(map: readonly Line[]): Drawing {
  if (map.length === 0) throw faultAt({ number: 1 }, 0, say("level-no-map"));
  map.forEach(checkRow);
  // Blank lines after the map only separate it from its notes, unless the status bar lies on them.
  const barEnd = map.findIndex((line) => line.text.includes(SOLID)) + STATUS_BAR.height;
  const hasRoomForBar = barEnd >= STATUS_BAR.height && barEnd <= map.length;
  const height = Math.max(map.findLastIndex((line) => !isBlank(line)) + 1, hasRoomForBar ? barEnd : 0);
  const lines = map.slice(0, height);
  const rows = lines.map((line) => line.text.trimEnd().replace(/\s/g, FLOOR));
  const width = Math.max(...rows.map((row) => row.length));
  return { lines, width, height, glyphs: rows.map((row) => row.padEnd(width)).join("") };
}

function checkRow(line: Line): void {
  const stray = NOT_A_GLYPH.exec(line.text);
  if (stray !== null) {
    const character = nameCharacter(line.text, stray.index);
    throw faultAt(line, stray.index, say("level-not-a-glyph", { character, glyphs: GLYPHS }));
  }
  if (line.text.trimEnd().length > LEVEL_LIMITS.width) {
    throw faultAt(line, LEVEL_LIMITS.width, say("level-row-too-long", { limit: LEVEL_LIMITS.width }));
  }
}

function fault(drawing: Drawing, cell: number, reason: Text): Refusal {
  return faultAt(drawing.lines[rowOf(drawing, cell)] as Line, columnOf(drawing, cell), reason);
}

function findSingle(drawing: Drawing, glyph: string): number | undefined {
  const [first, second] = cellsHolding(drawing.glyphs, glyph);
  if (second !== undefined) throw fault(drawing, second, say("level-second-glyph", { glyph }));
  return first;
}

function findStatusBar(drawing: Drawing): Rectangle | null {
  const cell = findSingle(drawing, SOLID);
  if (cell === undefined || rowOf(drawing, cell) + STATUS_BAR.height > drawing.height) return null;
  const width = Math.min(STATUS_BAR.width, drawing.width);
  const column = Math.min(columnOf(drawing, cell), drawing.width - width);
  return { row: rowOf(drawing, cell), column, width, height: STATUS_BAR.height };
}

function withStatusRows({ glyphs, width }: Drawing, bar: Rectangle | null): string {
  if (bar === null) return glyphs.replace(SOLID, FLOOR);
  const [start, length] = [bar.row * width, bar.height * width];
  return glyphs.slice(0, start) + SOLID.repeat(length) + glyphs.slice(start + length);
}

function findStart(drawing: Drawing, playable: string, glyph: string): number {
  const cell = findSingle(drawing, glyph);
  if (cell === undefined) {
    throw fault(drawing, 0, say("level-no-start", { glyph }));
  }
  if (playable[cell] !== glyph) {
    throw fault(drawing, cell, say("level-start-in-bar", { glyph }));
  }
  return cell;
}

function findGhosts(drawing: Drawing, playable: string): number[] {
  const ghosts = cellsHolding(playable, GHOST);
  const extra = ghosts[LEVEL_LIMITS.ghosts];
  if (extra !== undefined) throw fault(drawing, extra, say("level-too-many-ghosts", { limit: LEVEL_LIMITS.ghosts }));
  return ghosts;
}

function findDark(drawing: Drawing): Rectangle | null {
  const walls = cellsHolding(drawing.glyphs, "D");
  const [first, second, third] = walls.length >= 2 ? walls : [...walls, ...cellsHolding(drawing.glyphs, "d")];
  if (first === undefined) return null;
  if (second === undefined) {
    throw fault(drawing, first, say("level-one-dark-corner"));
  }
  if (third !== undefined) throw fault(drawing, third, say("level-third-dark-corner"));
  const rows = [rowOf(drawing, first), rowOf(drawing, second)];
  const columns = [columnOf(drawing, first), columnOf(drawing, second)];
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  return { row, column, height: Math.max(...rows) - row + 1, width: Math.max(...columns) - column + 1 };
}

const NOT_A_GLYPH = /[^\sW$&K0-9+@!*?#~GLDd-]/u;
const RULER = /^\s*(0?123456789\d*|\d( {9}\d)+)\s*$/;
/** Two numbers or more and nothing else. A faulty row must end the map too, or it would be read as doors. */
const TABLE_ROW = /^[\s[]*\d+([\s,;[\]]+-?\d+)+[\s,;\]]*$/;

/** A `.screen` file is its map, and then notes: rulers, comments and the door table. */
function splitSections(lines: readonly Line[]): { map: Line[]; notes: Line[] } {
  const first = lines.findIndex((line) => !isBlank(line) && !isNote(line));
  if (first < 0) return { map: [], notes: [...lines] };
  const after = lines.findIndex(
    (line, index) => index > first && (isNote(line) || index >= first + LEVEL_LIMITS.height),
  );
  const end = after < 0 ? lines.length : after;
  return { map: lines.slice(first, end), notes: [...lines.slice(0, first), ...lines.slice(end)] };
}

function isNote({ text }: Line): boolean {
  // A line of springs starts with # too, but holds only glyphs.
  if (/^\s*(#|\/\/)/.test(text)) return NOT_A_GLYPH.test(text);
  return RULER.test(text) || TABLE_ROW.test(withoutComment(text));
}

function withoutComment(text: string): string {
  return text.split(/#|\/\//, 1)[0] ?? "";
}

function readLocks(notes: readonly Line[]): Lock[] {
  const listed = new Map<number, Lock>();
  for (const line of notes) {
    const text = withoutComment(line.text);
    if (text.trim() === "" || RULER.test(text)) continue;
    const [door, lock] = readTableRow(line, text);
    if (listed.has(door)) throw faultAt(line, text.search(/\d/), say("level-door-twice", { door }));
    listed.set(door, lock);
  }
  return Array.from({ length: 10 }, (_, door) => listed.get(door) ?? NO_LOCK);
}

function readTableRow(line: Line, text: string): [door: number, lock: Lock] {
  const fields = [...text.matchAll(/[^\s,;[\]]+/g)];
  const stray = fields.find((field) => !/^\d+$/.test(field[0]));
  if (stray !== undefined && !TABLE_ROW.test(text) && !NOT_A_GLYPH.test(text)) {
    throw faultAt(line, stray.index, say("level-row-after-map", { limit: LEVEL_LIMITS.height }));
  }
  if (stray !== undefined || fields.length !== 3) {
    const index = (stray ?? fields[3])?.index ?? text.trimEnd().length;
    throw faultAt(line, index, say("level-not-a-door-line", { text: truncate(text.trim(), 30) }));
  }
  const [door = 0, keys = 0, switches = 0] = fields.map((field, place) => {
    const code = place === 0 ? "level-door-too-high" : "level-lock-too-high";
    const limit = place === 0 ? 9 : LEVEL_LIMITS.lockNeeds;
    if (Number(field[0]) > limit) throw faultAt(line, field.index, say(code, { limit }));
    return Number(field[0]);
  });
  return [door, { keys, switches }];
}

/** The first comment such as `# Title: ...`, and its text. */
function findCaption(
  notes: readonly Line[],
  name: (typeof CAPTIONS)[number],
): { line: Line; caption: string } | undefined {
  const label = new RegExp(`^\\s*#+\\s*${name}\\s*:`, "i");
  const line = notes.find(({ text }) => label.test(text));
  return line && { line, caption: oneLine(line.text.replace(label, "")).trim() };
}

/** A long hint is cut and not refused, because stored levels may have a comment of any length that starts this way. */
function readHint(notes: readonly Line[]): string | null {
  return truncate(findCaption(notes, "hint")?.caption ?? "", LEVEL_LIMITS.hint) || null;
}

function readCaption(notes: readonly Line[], name: "title" | "tip"): string | null {
  const found = findCaption(notes, name);
  if (found === undefined) return null;
  const { line, caption } = found;
  if (caption.length > LEVEL_LIMITS[name]) {
    const tooLong = say("level-caption-too-long", { caption: name, length: caption.length, limit: LEVEL_LIMITS[name] });
    throw faultAt(line, line.text.indexOf(":") + 1, tooLong);
  }
  return caption === "" ? null : caption;
}
