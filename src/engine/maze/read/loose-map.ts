/** Reads a text that no format explains. Each stage gives its candidates, and `weigh` decides between the readings. */

import { Refusal } from "../../refusal.ts";
import { dotted, joined, oneLine, say, type Text, truncate } from "../../text.ts";
import { FLOOR, type Maze } from "../maze.ts";
import { solve } from "../solve.ts";
import { crops } from "./crop.ts";
import { CutLines, sampleOf } from "./cut-lines.ts";
import { drawings } from "./drawing.ts";
import { describePair, nearestStart, overrulesFor, type Pair, type Plan, pairsOf, placesIn, withEnds } from "./ends.ts";
import { outlines } from "./outline.ts";
import type { Reading, ReadOptions } from "./reading.ts";
import { blankLines, indents, sheetOf, tails } from "./sheet.ts";
import { spacings } from "./spacing.ts";
import { wrappings } from "./unwrap.ts";
import { drawWallList } from "./wall-lists.ts";
import { furtherWalls, grids } from "./walls.ts";
import { type Attempt, type Stage, stage, weigh } from "./weigh.ts";

const MAX_LISTED = 4;
const SNIPPET_LENGTH = 24;

export function readLooseMap(typed: string, options: ReadOptions): Reading {
  const drawn = drawWallList(typed);
  const text = drawn ?? typed;
  const places = placesIn(text);

  const mazes = (plan: Plan, ignored: readonly string[]): Stage =>
    stage("ends", pairsOf(plan, places, options), (pair) =>
      stage("walls", furtherWalls(plan, pair, options), (final) =>
        attemptOf(
          final,
          pair,
          options,
          dotted(drawn && say("read-wall-list"), final.label, describePair(pair), list(ignored)),
        ),
      ),
    );
  const sheets = (lines: CutLines, around: readonly string[]): Stage =>
    stage("lines", crops(lines, options), (span) =>
      stage("indent", indents(lines, span, options), (indented) =>
        stage("tail", tails(lines, indented), (trimmed) =>
          stage("gaps", blankLines(lines, trimmed), (frame) =>
            stage("outline", outlines(sheetOf(lines, frame)), (sheet) =>
              stage("walls", drawings(sheet, options) ?? grids(sheet, options), (plan) =>
                mazes(plan, [...around, ...sheet.ignored]),
              ),
            ),
          ),
        ),
      ),
    );
  const first = stage("rows", wrappings(text), ({ rows, ignored }) =>
    stage("cells", spacings(sampleOf(rows)), (spacing) => sheets(new CutLines(rows, spacing, rows === typed), ignored)),
  );
  return weigh(first, options, text.length);
}

function list(ignored: readonly string[]): Text | undefined {
  if (ignored.length === 0) return undefined;
  const snippets = ignored
    .slice(0, MAX_LISTED)
    .map((text) => `"${truncate(oneLine(text.slice(0, 200)).trim(), SNIPPET_LENGTH)}"`);
  return say("read-ignored", { texts: joined("comma", [...snippets, ignored.length > MAX_LISTED && "…"]) });
}

function attemptOf(plan: Plan, pair: Pair, options: ReadOptions, how: Text): Attempt {
  const { maze } = plan;
  const unknownAt = plan.unknownAt(pair);
  return {
    ends: [pair.start, pair.goal]
      .map((end) => end.symbol ?? plan.positionOf(end.cells[0] as number))
      .sort()
      .join(" "),
    steps() {
      const distance = nearestStart(maze, pair)?.distance;
      return distance !== undefined && maze.lattice ? distance / 2 : distance;
    },
    overrules: () => ({ ...(plan.wall !== undefined && { wall: plan.wall }), ...overrulesFor(maze, pair) }),
    reading() {
      const marked = withEnds(maze, pair);
      if (unknownAt && options.wall === undefined) refuseUnknownRules(marked, unknownAt);
      return { maze: marked, how, unknownAt, warnings: [] };
    },
  };
}

/** Unknown symbols on both sides of a wall may be a portal or a ladder, so such a maze cannot be called closed. */
function refuseUnknownRules(maze: Maze, unknownAt: (cell: number) => Text | undefined): void {
  const { trail, goal } = solve(maze, "optimal");
  if (goal !== undefined) return;
  const [within, beyond] = [true, false].map((isReached) =>
    maze.cells.findIndex(
      (kind, cell) => kind === FLOOR && trail.isReached(cell) === isReached && unknownAt(cell) !== undefined,
    ),
  );
  if (within !== -1 && beyond !== -1) throw new Refusal(say("map-own-rules", { symbol: unknownAt(within ?? 0) ?? "" }));
}
