import { readMapUnasked } from "../../engine/maze/read/read-map.ts";
import type { Choice, Question } from "../../engine/maze/read/reading.ts";
import {
  type Algorithm,
  crossesToStart,
  type Solution,
  type SolveOptions,
  solve,
  stepsOf,
  whyClosed,
} from "../../engine/maze/solve.ts";
import { Refusal } from "../../engine/refusal.ts";
import { block, bold, lines, say, small, spaced, type Text } from "../../engine/text.ts";
import { PHONE_COLUMNS } from "../../text/language.ts";
import type { Canvas } from "../picture/canvas.ts";
import { encodePng } from "../picture/encode.ts";
import { fileWithin, type Upload } from "../upload.ts";
import { drawMaze, drawPanels } from "./picture.ts";
import { cliFlags, routeFile, runtimeLine, writtenSize } from "./text.ts";

const PHONE_LINES = 40;
const PICTURE_SIDE = 1100;
const PANEL_SIDE = 560;
const CLI_FLAGS: Record<Algorithm, string> = { queue: "--Queue", stack: "--Stack", optimal: "--Opt", astar: "--Opt" };

export interface TimedSolution extends Solution {
  readonly algorithm: Algorithm;
  readonly milliseconds: number;
}

export interface ReportStyle extends SolveOptions {
  /** For each file, in bytes. */
  readonly uploadLimit: number;
}

export interface Report {
  readonly text: Text;
  readonly files: readonly Upload[];
}

export interface Asking {
  readonly question: Text;
  readonly choices: readonly Choice[];
  /** Set when the choices are the squares of a grid, row by row: how many are in a row. */
  readonly across?: number;
  /** A preview of the choices. */
  readonly files: readonly Upload[];
}

/** Shows each choice with its route. */
export function reportQuestion(text: string, { reason, choices }: Question, style: ReportStyle): Asking {
  const panels = choices.flatMap(({ overrules, number }) => {
    try {
      const { maze } = readMapUnasked(text, { ...style, ...overrules });
      return { caption: `${number}`, picture: drawMaze(solve(maze, "optimal"), PANEL_SIDE, false) };
    } catch (error) {
      // One of several mazes may have a fault, which is told to whoever chooses it.
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  const files =
    panels.length > 0
      ? pictureWithin(style.uploadLimit, "choices.png", say("ask-preview"), () => drawPanels(panels))
      : [];
  return { question: reason, choices, files };
}

export function reportRoute(solution: TimedSolution, style: ReportStyle): Report {
  const { goal, trail } = solution;
  const runtime = style.time && runtimeLine(solution.milliseconds);
  const picture = (name: string, description: Text): Upload[] =>
    pictureWithin(style.uploadLimit, name, description, (shrink) =>
      drawMaze(solution, PICTURE_SIDE / shrink, goal === undefined),
    );
  if (goal === undefined) {
    const files = picture("reachable.png", say("solve-reachable-picture"));
    return {
      text: lines(headline(solution), runtime, solution.explored > 0 && small(say("solve-reachable-key"))),
      files,
    };
  }

  const { maze } = trail;
  const text = routeFile(trail, goal, style.output);
  const steps = stepsOf(solution) ?? 0;
  const written = writtenSize(maze);
  const fits =
    style.output === "map" ? written.columns <= PHONE_COLUMNS && written.lines <= PHONE_LINES : steps <= PHONE_LINES;
  if (fits) {
    const rows = text.toString().replace(/\n$/, "").split("\n");
    const levelStarts = (index: number): boolean =>
      style.output === "map" && maze.levels > 1 && index > 0 && index % maze.rows === 0;
    const shown = rows.flatMap((row, index) => (levelStarts(index) ? ["", row] : [row]));
    return { text: lines(headline(solution), block(shown), runtime), files: [] };
  }

  const files = picture("route.png", say("solve-route-picture", { count: steps }));
  const file = fileWithin(style.uploadLimit, "route.txt", text);
  if (file) return { text: lines(headline(solution), runtime), files: [...files, file] };
  const tooLarge = say("solve-route-too-large", { command: cliCommand(solution, style) });
  return { text: lines(headline(solution), runtime, tooLarge), files };
}

/** Solves one at a time and keeps only the pictures, because each solution is as large as the map. */
export function reportComparison(solutions: Iterable<TimedSolution>, style: ReportStyle): Report {
  const table = [tableRow(" ", say("solve-table-steps"), say("solve-table-explored"), say("solve-table-milliseconds"))];
  const panels: { caption: string; picture: Canvas }[] = [];
  let summary: Text | undefined;
  for (const solution of solutions) {
    const { algorithm, explored, milliseconds } = solution;
    summary ??= lines(headline(solution), style.time && runtimeLine(milliseconds));
    const steps = stepsOf(solution) ?? say("solve-table-none");
    table.push(tableRow(algorithm, steps, explored, milliseconds.toFixed(milliseconds < 10 ? 2 : 0)));
    panels.push({ caption: algorithm, picture: drawMaze(solution, PANEL_SIDE, true) });
  }
  const bytes = encodePng(drawPanels(panels));
  const description = say("solve-comparison-picture");
  return {
    text: lines(summary, block(table)),
    files: bytes.length <= style.uploadLimit ? [{ name: "compare.png", bytes, description }] : [],
  };
}

/** As wide as a phone. A long count of steps may use the room that a short name leaves. */
function tableRow(name: string, steps: Text, explored: Text, time: Text): Text {
  const right = (padded: Text, width: number): Text => ({ padded, width, align: "right" });
  return spaced(name, right(steps, 12 - name.length), right(explored, 8), right(time, 5));
}

function cliCommand({ algorithm }: TimedSolution, style: ReportStyle): string {
  const flags = [
    CLI_FLAGS[algorithm],
    style.input === "coordinate" && "--Incoordinate",
    style.output === "coordinate" && "--Outcoordinate",
    style.walkway === "same" && "--SameCell",
    cliFlags(style),
  ];
  return `warren solve ${flags.filter(Boolean).join(" ")} FILE`;
}

function headline(solution: TimedSolution): Text {
  const count = stepsOf(solution);
  if (count === undefined) return lines(bold(say("solve-closed")), whyClosed(solution));
  return lines(
    say("solve-route", { count, algorithm: solution.algorithm }),
    crossesToStart(solution) && say("solve-crosses-to-start"),
  );
}

function pictureWithin(limit: number, name: string, description: Text, draw: (shrink: number) => Canvas): Upload[] {
  for (const shrink of [1, 2, 4]) {
    const bytes = encodePng(draw(shrink));
    if (bytes.length <= limit) return [{ name, bytes, description }];
  }
  return [];
}
