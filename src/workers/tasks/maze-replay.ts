import type { SolveOptions } from "../../engine/maze/options.ts";
import { readMap } from "../../engine/maze/read/read-map.ts";
import { solve } from "../../engine/maze/solve.ts";
import { drawMaze } from "../../render/maze/picture.ts";
import type { Canvas } from "../../render/picture/canvas.ts";
import { encodeFilm, encodePng } from "../../render/picture/encode.ts";
import { unpack } from "../../store/setups.ts";
import type { Progress } from "../progress.ts";

const MAX_SPREAD_FRAMES = 40;

/** Frame 0 is the bare map, the last has the route, and those between show the search spreading. */
export function lastFrame(explored: number): number {
  return Math.min(explored, MAX_SPREAD_FRAMES) + 1;
}

interface StoredSolve {
  readonly stored: Uint8Array;
  readonly options: SolveOptions;
}

function spread(
  { stored, options }: StoredSolve,
  side: number,
): { last: number; frame(number: number): { picture: Canvas; caption: string } } {
  const { maze } = readMap(new TextDecoder().decode(unpack(stored)), options);
  const algorithm = options.algorithm === "compare" ? "optimal" : options.algorithm;
  const whole = solve(maze, algorithm, options.walkway);
  const last = lastFrame(whole.explored);
  const frame = (number: number): { picture: Canvas; caption: string } => {
    const limit = Math.ceil((whole.explored * number) / Math.max(1, last - 1));
    const shown = number >= last ? whole : { ...solve(maze, algorithm, options.walkway, limit), route: undefined };
    const ending = whole.route ? ` and found a route of ${whole.route.length - 1} steps` : " and found no route";
    const caption = `The ${algorithm} search has explored ${shown.explored} of the cells${number >= last ? ending : ""}.`;
    return { picture: drawMaze(shown, side, number > 0), caption };
  };
  return { last, frame };
}

export async function solveFrame(
  input: StoredSolve & { number: number },
): Promise<{ png: Uint8Array; caption: string }> {
  const { picture, caption } = spread(input, 800).frame(input.number);
  return { png: await encodePng(picture), caption };
}

export function solveFilm(input: StoredSolve & { maxBytes: number }, progress: Progress): Promise<Uint8Array> {
  const { last, frame } = spread(input, 560);
  const { width, height } = frame(0).picture;
  const frames = function* (numbers: readonly number[]): Generator<Canvas> {
    for (const number of numbers) yield frame(number).picture;
  };
  return encodeFilm({ last, width, height, frames }, input.maxBytes, progress);
}
