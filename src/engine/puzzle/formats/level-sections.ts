import { oneLine, say, truncate } from "../../text.ts";
import { type Lock, NO_LOCK } from "../level.ts";
import { LEVEL_LIMITS } from "./level-limits.ts";
import { faultAt, isBlank, type Line } from "./lines.ts";

export const NOT_A_GLYPH = /[^\sW$&K0-9+@!*?#~GLDd-]/u;
const RULER = /^\s*(0?123456789\d*|\d( {9}\d)+)\s*$/;
/** Two numbers or more and nothing else. A faulty row must end the map too, or it would be read as doors. */
const TABLE_ROW = /^[\s[]*\d+([\s,;[\]]+-?\d+)+[\s,;\]]*$/;

/** A `.screen` file is its map, and then notes: rulers, comments and the door table. */
export function splitSections(lines: readonly Line[]): { map: Line[]; notes: Line[] } {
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

export function readLocks(notes: readonly Line[]): Lock[] {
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

/** The text of the first `# Title: ...` or `# Tip: ...` comment. */
export function readCaption(notes: readonly Line[], name: "title" | "tip"): string | null {
  const label = new RegExp(`^\\s*#+\\s*${name}\\s*:`, "i");
  const line = notes.find(({ text }) => label.test(text));
  if (line === undefined) return null;
  const caption = oneLine(line.text.replace(label, "")).trim();
  if (caption.length > LEVEL_LIMITS[name]) {
    const tooLong = say("level-caption-too-long", { caption: name, length: caption.length, limit: LEVEL_LIMITS[name] });
    throw faultAt(line, line.text.indexOf(":") + 1, tooLong);
  }
  return caption === "" ? null : caption;
}
