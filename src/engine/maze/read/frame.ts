/** How a maze's lines lie under each other, where pasting or saving may have moved, added or stripped something. */

import { say } from "../../text.ts";
import type { Crop } from "./crop.ts";
import type { Candidate, ReadOptions } from "./reading.ts";
import { isFamiliar, SPACE, USUAL_FLOORS } from "./symbols.ts";

const MAX_SHIFTS = 6;
const MAX_TAIL = 40;

export interface Frame extends Crop {
  /** The first column, and the one past the last. */
  readonly left: number;
  readonly right: number;
  /** How far the first line is moved to the right. */
  readonly shift: number;
  readonly spaceIsFloor: boolean;
  /** What was cut off the last row. */
  readonly tail?: string;
  readonly emptyIsFloor?: boolean;
}

export function isRow({ lines, right, spaceIsFloor }: Frame, line: number): boolean {
  return lines.width(line) > 0 || (spaceIsFloor && lines.length(line) >= right);
}

/** Discord strips the spaces from the start of a message, and a careless copy does the same to a file. */
export function indents(crop: Crop, { isMessage }: ReadOptions): Candidate<Frame>[] {
  const { lines, first, last } = crop;
  const [indent, width] = [lines.indent(first), lines.width(first)];
  const { left, right } = lines.measure({ first: first + 1, last });
  const spaceIsFloor = isFloorSpace(crop);
  const candidate = (shift: number, doubt: number): Candidate<Frame> => {
    const edges = { left: Math.min(left, indent + shift), right: Math.max(right, width + shift) };
    const make = (): Frame => ({ ...crop, ...edges, shift, spaceIsFloor });
    return { doubt, key: `indent:${shift}`, label: say("read-indent", { count: shift }), make };
  };
  if (first > 0 || indent > 0 || last === first) return [candidate(0, 0)];
  // Where the rows kept their spaces to the end, the first is short by just those that it lost.
  const lost = lines.length(1) - lines.length(0);
  const isPadded = lines.length(1) >= right && [0, 1].some((line) => lines.length(line) > lines.width(line));
  if (isPadded && lost >= 0) return lost > 0 ? [candidate(lost, 0), candidate(0, 3)] : [candidate(0, 0)];

  const room = right - width;
  // A top line of underscores starts and ends one character inside the walls below it.
  const inset = Number(lines.symbolAt(0, 0) === "_" && room - left >= 2);
  const isTopWall = lines.isSolid(0) || lines.symbolAt(0, 0) === "+" || /[\u2500-\u257f]/.test(lines.symbolAt(0, 0));
  const doubts = new Map([[0, left === 0 || left > room ? 0 : (left === room && isTopWall) || inset ? 3 : 1]]);
  for (let shift = room - inset; spaceIsFloor && shift > Math.max(left, room - MAX_SHIFTS); shift--) {
    doubts.set(shift, (isMessage || inset ? 1 : 3) + Number(shift < room - inset));
  }
  if (left <= room) doubts.set(left, 2 * inset).set(left + inset, 0);
  return [...doubts].map(([shift, doubt]) => candidate(shift, doubt));
}

function isFloorSpace({ lines, ...span }: Crop): boolean {
  const { symbols } = lines.alphabet;
  const { counts, innerSpaces } = lines.measure(span);
  // The commonest symbol may be the wall.
  const [, second = 0] = counts.slice(1).sort((a, b) => b - a);
  if (innerSpaces > 0) return innerSpaces >= Math.max(counts[symbols.indexOf(".")] ?? 0, second / 4);
  return second <= 2 && !symbols.some((symbol, id) => USUAL_FLOORS.has(symbol) && counts[id]);
}

/** What sticks out of the last row, in symbols that nothing else uses, is a remark such as an emoji. */
export function tails(frame: Frame): Candidate<Frame>[] {
  const { lines, first, last, shift } = frame;
  const asTyped = { doubt: 0, key: "tail", label: say("read-all"), make: () => frame };
  if (lines.width(last) <= lines.width(first) + shift || lines.width(last) === lines.width(last - 1)) return [asTyped];
  const above = lines.measure({ first, last: last - 1 });
  const right = Math.max(above.right, lines.width(first) + shift);
  const symbols = Array.from({ length: Math.min(frame.right - right, MAX_TAIL) }, (_, at) =>
    lines.symbolAt(last, right + at),
  );
  const isRemark = (symbol: string): boolean => {
    const id = lines.alphabet.idOf(symbol);
    return id === SPACE || (!above.counts[id] && !isFamiliar(symbol));
  };
  if (symbols.length === 0 || !symbols.every(isRemark)) return [asTyped];
  const tail = symbols.join("").trim();
  const label = say("read-ignored", { texts: tail });
  return [
    { doubt: 0, key: "no-tail", label, make: () => ({ ...frame, right, tail }) },
    { ...asTyped, doubt: 3 },
  ];
}

/** An empty line among the rows may be a corridor whose spaces an editor stripped. */
export function emptyLines(frame: Frame): Candidate<Frame>[] {
  const { lines, first, last } = frame;
  const candidate = (key: "skip" | "floor", doubt: number): Candidate<Frame> => {
    const make = (): Frame => ({ ...frame, emptyIsFloor: key === "floor" });
    return { doubt, key, label: say("read-empty-lines", { lines: key }), make };
  };
  let [empty, adjacent] = [0, 0];
  for (let line = first + 1; line <= last && frame.spaceIsFloor; line++) {
    if (!isRow(frame, line)) empty++;
    else if (isRow(frame, line - 1)) adjacent++;
  }
  if (empty === 0) return [candidate("skip", 0)];
  const isDoubleSpaced = adjacent === 0 && last - first > empty + 1;
  // Under a solid top wall, a corridor would be a breach in both side walls.
  const isWalled = lines.isSolid(first) && lines.width(first) === frame.right;
  return [candidate("skip", 0), candidate("floor", isDoubleSpaced ? 8 : isWalled ? 3 : 1)];
}
