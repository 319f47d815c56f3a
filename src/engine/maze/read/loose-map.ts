/** Reads a text that no format explains. Each stage gives its candidates, and `weigh` decides between the readings. */

import { Refusal } from "../../refusal.ts";
import { dotted, joined, oneLine, say, type Text, truncate } from "../../text.ts";
import { FLOOR, type Maze } from "../maze.ts";
import { solve } from "../solve.ts";
import { crops } from "./crop.ts";
import { cuttings } from "./cut-lines.ts";
import { drawings } from "./drawing.ts";
import { describePair, type Marked, nearestStart, overrulesFor, withEnds } from "./ends.ts";
import { emptyLines, indents, tails } from "./frame.ts";
import { outlines } from "./outline.ts";
import { pairsOf, placesIn } from "./pairs.ts";
import type { Reading, ReadOptions } from "./reading.ts";
import { sheetOf } from "./sheet.ts";
import { wrappings } from "./unwrap.ts";
import { drawWallList } from "./wall-lists.ts";
import { furtherWalls, grids } from "./walls.ts";
import { type Attempt, Stages, weigh } from "./weigh.ts";

const MAX_LISTED = 4;
const SNIPPET_LENGTH = 24;

export function readLooseMap(typed: string, options: ReadOptions): Reading {
  const drawn = drawWallList(typed);
  const places = placesIn(typed);
  const stages = new Stages<string>()
    .add("rows", wrappings)
    .add("cells", cuttings)
    .add("lines", (lines) => crops(lines, options))
    .add("indent", (crop) => indents(crop, options))
    .add("tail", tails)
    .add("empty lines", emptyLines)
    .add("outline", (frame) => outlines(sheetOf(frame)))
    .add("walls", (sheet) => drawings(sheet, options) ?? grids(sheet, options))
    .add("ends", (plan) => pairsOf(plan, places, options))
    .add("walls", (marked) => furtherWalls(marked, options));
  const reading = weigh(drawn ?? typed, stages, (marked) => attemptOf(marked, options), options);
  return drawn ? { ...reading, how: dotted(say("read-wall-list"), reading.how) } : reading;
}

function attemptOf({ plan, pair }: Marked, options: ReadOptions): Attempt {
  const { maze, sheet, label, wall } = plan;
  const ends = [pair.start, pair.goal].map((end) => end.symbol ?? plan.positionOf(end.cells[0] as number));
  return {
    ends: ends.sort().join(" "),
    steps() {
      const distance = nearestStart(maze, pair)?.distance;
      return distance !== undefined && maze.lattice ? distance / 2 : distance;
    },
    overrules: () => ({ ...(wall !== undefined && { wall }), ...overrulesFor(maze, pair) }),
    reading() {
      const [marked, unknownAt] = [withEnds(maze, pair), plan.unknownAt(pair)];
      if (unknownAt && options.wall === undefined) refuseUnknownRules(marked, unknownAt);
      return { maze: marked, how: dotted(label, describePair(pair), list(sheet.ignored)), unknownAt, warnings: [] };
    },
  };
}

function list(ignored: readonly string[]): Text | undefined {
  if (ignored.length === 0) return undefined;
  const quote = (text: string): string => `"${truncate(oneLine(text.slice(0, 200)).trim(), SNIPPET_LENGTH)}"`;
  const texts = [...ignored.slice(0, MAX_LISTED).map(quote), ignored.length > MAX_LISTED && "…"];
  return say("read-ignored", { texts: joined("comma", texts) });
}

/** Unknown symbols on both sides of a wall may be a portal or a ladder, so such a maze cannot be called closed. */
function refuseUnknownRules(maze: Maze, unknownAt: (cell: number) => Text | undefined): void {
  const { trail, goal } = solve(maze, "optimal");
  if (goal !== undefined) return;
  const firstUnknown = (isReached: boolean): Text | undefined => {
    const isOne = (kind: number, cell: number): boolean =>
      kind === FLOOR && trail.isReached(cell) === isReached && unknownAt(cell) !== undefined;
    const cell = maze.cells.findIndex(isOne);
    return cell < 0 ? undefined : unknownAt(cell);
  };
  const symbol = firstUnknown(true);
  if (symbol && firstUnknown(false)) throw new Refusal(say("map-own-rules", { symbol }));
}
