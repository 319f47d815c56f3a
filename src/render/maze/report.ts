import type { Maze } from "../../engine/maze/maze.ts";
import {
  type Algorithm,
  crossesToStart,
  type Solution,
  type SolveOptions,
  whyClosed,
} from "../../engine/maze/solve.ts";
import { block, bold, lines, say, small, spaced, type Text } from "../../engine/text.ts";
import { PHONE_COLUMNS } from "../../text/language.ts";
import type { Canvas } from "../picture/canvas.ts";
import { encodePng } from "../picture/encode.ts";
import { fileWithin, type Upload } from "../upload.ts";
import { drawMaze, drawPanels } from "./picture.ts";
import { routeFile, runtimeLine } from "./text.ts";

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

export function reportRoute(solution: TimedSolution, style: ReportStyle): Report {
  const { route, trail } = solution;
  const runtime = style.time && runtimeLine(solution.milliseconds);
  const picture = (name: string, description: Text): Upload[] =>
    pictureWithin(style.uploadLimit, name, description, (shrink) => drawMaze(solution, PICTURE_SIDE / shrink, !route));
  if (!route) {
    const files = picture("reachable.png", say("solve-reachable-picture"));
    return {
      text: lines(headline(solution), runtime, solution.explored > 0 && small(say("solve-reachable-key"))),
      files,
    };
  }

  const { maze } = trail;
  const text = routeFile(maze, route, style.output);
  const fits = style.output === "map" ? mapFitsPhone(maze) : route.length <= PHONE_LINES + 1;
  if (fits) {
    const rows = text.toString("latin1").trimEnd().split("\n");
    const levelStarts = (index: number): boolean => style.output === "map" && index > 0 && index % maze.rows === 0;
    const shown = rows.flatMap((row, index) => (levelStarts(index) ? ["", row] : [row]));
    return { text: lines(headline(solution), block(shown), runtime), files: [] };
  }

  const files = picture("route.png", say("solve-route-picture", { count: route.length - 1 }));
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
    const { algorithm, route, explored, milliseconds } = solution;
    summary ??= lines(headline(solution), style.time && runtimeLine(milliseconds));
    const steps = route ? route.length - 1 : say("solve-table-none");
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

function cliCommand({ algorithm }: TimedSolution, { input, output, walkway, start, goal }: ReportStyle): string {
  const cell = (typed: string): string => (typed.match(/\d+/g) ?? []).join(",");
  const flags = [
    CLI_FLAGS[algorithm],
    input === "coordinate" && "--Incoordinate",
    output === "coordinate" && "--Outcoordinate",
    walkway === "same" && "--SameCell",
    start && `--Start ${cell(start)}`,
    goal && `--Goal ${cell(goal)}`,
  ];
  return `warren solve ${flags.filter(Boolean).join(" ")} FILE`;
}

function mapFitsPhone({ rows, columns, levels }: Maze): boolean {
  return columns <= PHONE_COLUMNS && (rows + 1) * levels - 1 <= PHONE_LINES;
}

function headline(solution: TimedSolution): Text {
  const { route, algorithm } = solution;
  if (!route) return lines(bold(say("solve-closed")), whyClosed(solution));
  return lines(
    say("solve-route", { count: route.length - 1, algorithm }),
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
