import type { Maze } from "../../engine/maze/maze.ts";
import type { SolveOptions } from "../../engine/maze/options.ts";
import { type Algorithm, CLOSED, crossesToStart, type Solution, whyClosed } from "../../engine/maze/solve.ts";
import { count } from "../../engine/words.ts";
import { codeBlock, lines, PHONE_COLUMNS, plain, subtext } from "../markdown.ts";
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
  readonly text: string;
  readonly files: readonly Upload[];
}

export async function reportRoute(solution: TimedSolution, style: ReportStyle): Promise<Report> {
  const { route, trail } = solution;
  const runtime = style.time && runtimeLine(solution.milliseconds);
  const picture = (name: string, description: string): Promise<Upload[]> =>
    pictureWithin(style.uploadLimit, name, description, (shrink) => drawMaze(solution, PICTURE_SIDE / shrink, !route));
  if (!route) {
    const files = await picture("reachable.png", "The map, with all that can be reached from the start in blue");
    return {
      text: lines(headline(solution), runtime, solution.explored > 0 && subtext("Blue is what can be reached.")),
      files,
    };
  }

  const { maze } = trail;
  const text = routeFile(maze, route, style.output);
  const fits = style.output === "map" ? mapFitsPhone(maze) : route.length <= PHONE_LINES + 1;
  if (fits) {
    const rows = text.toString("latin1").trimEnd().split("\n");
    const levelStarts = (index: number): boolean => style.output === "map" && index > 0 && index % maze.rows === 0;
    const spaced = rows.map((row, index) => (levelStarts(index) ? `\n${row}` : row));
    return { text: lines(headline(solution), codeBlock(spaced.join("\n")), runtime), files: [] };
  }

  const files = await picture("route.png", `The map, with a route of ${count(route.length - 1, "step")} in red`);
  const file = fileWithin(style.uploadLimit, "route.txt", text);
  if (file) return { text: lines(headline(solution), runtime), files: [...files, file] };
  const tooLarge = `The full text is too large to upload here, even gzipped. Run \`${cliCommand(solution, style)}\`.`;
  return { text: lines(headline(solution), runtime, tooLarge), files };
}

/** Solves one at a time and keeps only the pictures, because each solution is as large as the map. */
export async function reportComparison(solutions: Iterable<TimedSolution>, style: ReportStyle): Promise<Report> {
  const row = (name: string, steps: string, explored: string, time: string): string =>
    `${name.padEnd(7)}${steps.padStart(6)} ${explored.padStart(8)} ${time.padStart(5)}`;
  const table = [row("", "steps", "explored", "ms")];
  const panels: { caption: string; picture: Canvas }[] = [];
  let summary: string | undefined;
  for (const solution of solutions) {
    const { algorithm, route, explored, milliseconds } = solution;
    summary ??= lines(headline(solution), style.time && runtimeLine(milliseconds));
    table.push(
      row(
        algorithm,
        route ? `${route.length - 1}` : "none",
        `${explored}`,
        milliseconds.toFixed(milliseconds < 10 ? 2 : 0),
      ),
    );
    panels.push({ caption: algorithm, picture: drawMaze(solution, PANEL_SIDE, true) });
  }
  const bytes = await encodePng(drawPanels(panels));
  const description = "What each algorithm explored, in blue, and its route, in red";
  return {
    text: lines(summary, codeBlock(table.join("\n"))),
    files: bytes.length <= style.uploadLimit ? [{ name: "compare.png", bytes, description }] : [],
  };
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

function headline(solution: TimedSolution): string {
  const { route, algorithm } = solution;
  if (!route) return lines(`**${CLOSED}**`, plain(whyClosed(solution)));
  const crossing = "The route takes a walkway to the next level's W. `walkway:same` keeps the row and column instead.";
  return lines(`**${route.length - 1} steps** by ${algorithm}`, crossesToStart(solution) && crossing);
}

async function pictureWithin(
  limit: number,
  name: string,
  description: string,
  draw: (shrink: number) => Canvas,
): Promise<Upload[]> {
  for (const shrink of [1, 2, 4]) {
    const bytes = await encodePng(draw(shrink));
    if (bytes.length <= limit) return [{ name, bytes, description }];
  }
  return [];
}
