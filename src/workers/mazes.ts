/** Solves a map, and draws its search for the replay. */

import type { Size } from "../engine/maze/maze.ts";
import { HeaderMismatch, readMap } from "../engine/maze/read/read-map.ts";
import { ALGORITHMS, type Algorithm, type SolveOptions, solve } from "../engine/maze/solve.ts";
import { say, type Text } from "../engine/text.ts";
import { drawMaze } from "../render/maze/picture.ts";
import { type Report, reportComparison, reportRoute, type TimedSolution } from "../render/maze/report.ts";
import type { Canvas } from "../render/picture/canvas.ts";
import { encodeFilm, encodePng } from "../render/picture/encode.ts";
import { type Compressed, compressWithin, decompress } from "../store/setups.ts";

/** A map that is larger than this when compressed is solved, but not kept for replay. */
const MAX_STORED_BYTES = 1024 * 1024;
const MAX_SPREAD_FRAMES = 40;

export type SolveResult = {
  /** Absent when the map is too large to keep. */
  readonly compressed?: Compressed;
  /** A header that would suit the map better. */
  readonly fit?: Size;
} & (
  | { readonly fault: Text }
  | (Report & {
      readonly size: Size;
      readonly warnings: readonly Text[];
      /** Absent when there is no route. */
      readonly steps?: number;
      /** The last frame of its replay. */
      readonly frames: number;
    })
);

/** The map as it was attached, or as it was stored. */
export type MapSource = { readonly bytes: Uint8Array } | { readonly stored: Uint8Array };

function bytesOf(source: MapSource): Uint8Array {
  return "bytes" in source ? source.bytes : decompress(source.stored);
}

export async function solveMap(input: {
  source: MapSource;
  options: SolveOptions;
  uploadLimit: number;
}): Promise<SolveResult> {
  const { options, uploadLimit } = input;
  const bytes = bytesOf(input.source);
  const compressing = compressWithin(MAX_STORED_BYTES, bytes);
  try {
    const { maze, warnings, fit } = readMap(new TextDecoder().decode(bytes), options);
    let first: { steps?: number; frames: number } | undefined;
    const timed = (algorithm: Algorithm): TimedSolution => {
      const began = performance.now();
      const solution = solve(maze, algorithm, options.walkway);
      const milliseconds = performance.now() - began;
      first ??= { steps: solution.route && solution.route.length - 1, frames: lastFrame(solution.explored) };
      return { ...solution, algorithm, milliseconds };
    };
    const each = function* (): Generator<TimedSolution> {
      for (const algorithm of ALGORITHMS) yield timed(algorithm);
    };
    const style = { ...options, uploadLimit };
    const report =
      options.algorithm === "compare" ? reportComparison(each(), style) : reportRoute(timed(options.algorithm), style);
    const size = { rows: maze.rows, columns: maze.columns, levels: maze.levels };
    return { ...report, frames: 0, ...first, size, warnings, fit, compressed: await compressing };
  } catch (error) {
    if (error instanceof HeaderMismatch) return { fault: error.reason, fit: error.fit, compressed: await compressing };
    throw error;
  }
}

/** Frame 0 is the bare map, the last has the route, and those between show the search spreading. */
function lastFrame(explored: number): number {
  return Math.min(explored, MAX_SPREAD_FRAMES) + 1;
}

interface StoredSolve {
  readonly stored: Uint8Array;
  readonly options: SolveOptions;
}

function spread(
  { stored, options }: StoredSolve,
  side: number,
): { last: number; frame(number: number): { picture: Canvas; caption: Text } } {
  const { maze } = readMap(new TextDecoder().decode(decompress(stored)), options);
  const algorithm = options.algorithm === "compare" ? "optimal" : options.algorithm;
  const whole = solve(maze, algorithm, options.walkway);
  const last = lastFrame(whole.explored);
  const frame = (number: number): { picture: Canvas; caption: Text } => {
    const limit = Math.ceil((whole.explored * number) / Math.max(1, last - 1));
    const shown = number >= last ? whole : { ...solve(maze, algorithm, options.walkway, limit), route: undefined };
    const facts = { algorithm, explored: shown.explored };
    const ending = whole.route
      ? say("solve-frame-found", { ...facts, count: whole.route.length - 1 })
      : say("solve-frame-closed", facts);
    const caption = number >= last ? ending : say("solve-frame-searching", facts);
    return { picture: drawMaze(shown, side, number > 0), caption };
  };
  return { last, frame };
}

export function solveFrame(input: StoredSolve & { number: number }): { png: Uint8Array; caption: Text } {
  const { picture, caption } = spread(input, 800).frame(input.number);
  return { png: encodePng(picture), caption };
}

export function solveFilm(
  input: StoredSolve & { maxBytes: number },
  progress: (share: number) => void,
): Promise<Uint8Array> {
  const { last, frame } = spread(input, 560);
  const { width, height } = frame(0).picture;
  const frames = function* (numbers: readonly number[]): Generator<Canvas> {
    for (const number of numbers) yield frame(number).picture;
  };
  return encodeFilm({ last, width, height, frames }, input.maxBytes, progress);
}
