/** Solves a map, and draws its search for the replay. */

import { decodeText } from "../decode-text.ts";
import { type Size, shownSize } from "../engine/maze/maze.ts";
import { HeaderMismatch } from "../engine/maze/read/headed-map.ts";
import { NoMaze, readMap, readMapUnasked } from "../engine/maze/read/read-map.ts";
import { Question } from "../engine/maze/read/reading.ts";
import { ALGORITHMS, type Algorithm, type SolveOptions, solve, stepsOf } from "../engine/maze/solve.ts";
import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import { reportPicture } from "../render/maze/photo-report.ts";
import { drawMaze } from "../render/maze/picture.ts";
import {
  type Asking,
  type Report,
  type ReportStyle,
  reportComparison,
  reportQuestion,
  reportRoute,
  type TimedSolution,
} from "../render/maze/report.ts";
import type { Canvas } from "../render/picture/canvas.ts";
import { encodeFilm, encodePng } from "../render/picture/encode.ts";
import { type Compressed, compressWithin, decompress } from "../store/setups.ts";

/** A map that is larger than this when compressed is solved, but not kept for replay. */
const MAX_STORED_BYTES = 1024 * 1024;
const MAX_SPREAD_FRAMES = 40;

export interface Solved extends Report {
  readonly size: Omit<Size, "levels"> & { readonly levels?: number };
  readonly how?: Text;
  readonly warnings?: readonly Text[];
  /** Absent when there is no route. */
  readonly steps?: number;
  /** The last frame of its replay. A picture has none. */
  readonly frames?: number;
}

export type SolveResult = (Solved | Asking | { readonly fault: Text }) & {
  /** Absent for a picture, and for a map that is too large to keep. */
  readonly compressed?: Compressed;
  /** A header that would suit the map better. */
  readonly fit?: Size;
};

/** The map as it was attached, typed in a message, or stored. */
export type MapSource = { readonly bytes: Uint8Array; readonly isMessage?: boolean } | { readonly stored: Uint8Array };

function bytesOf(source: MapSource): Uint8Array {
  return "bytes" in source ? source.bytes : decompress(source.stored);
}

export async function solveMap(input: {
  source: MapSource;
  options: SolveOptions;
  uploadLimit: number;
}): Promise<SolveResult> {
  const { source, options, uploadLimit } = input;
  const bytes = bytesOf(source);
  const picture = await reportPicture(bytes, options, uploadLimit);
  if (picture) return picture;
  const compressing = compressWithin(MAX_STORED_BYTES, bytes);
  const [text, style] = [decodeText(bytes), { ...options, uploadLimit }];
  try {
    return { ...solveText(text, style), compressed: await compressing };
  } catch (error) {
    if (error instanceof HeaderMismatch) return { fault: error.reason, fit: error.fit, compressed: await compressing };
    if (error instanceof Question) return { ...reportQuestion(text, error, style), compressed: await compressing };
    if (error instanceof NoMaze && "isMessage" in source) throw new Refusal(say("solve-nothing-in-message"));
    throw error;
  }
}

function solveText(text: string, style: ReportStyle): Solved & { fit?: Size } {
  const { maze, ...reading } = readMap(text, style);
  let first: { steps?: number; frames: number } | undefined;
  const timed = (algorithm: Algorithm): TimedSolution => {
    const began = performance.now();
    const solution = solve(maze, algorithm, style.walkway);
    const milliseconds = performance.now() - began;
    first ??= { steps: stepsOf(solution), frames: lastFrame(solution.explored) };
    return { ...solution, algorithm, milliseconds };
  };
  const each = function* (): Generator<TimedSolution> {
    for (const algorithm of ALGORITHMS) yield timed(algorithm);
  };
  const report =
    style.algorithm === "compare" ? reportComparison(each(), style) : reportRoute(timed(style.algorithm), style);
  return { ...report, ...reading, ...first, size: shownSize(maze) };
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
  const { maze } = readMapUnasked(decodeText(decompress(stored)), options);
  const algorithm = options.algorithm === "compare" ? "optimal" : options.algorithm;
  const whole = solve(maze, algorithm, options.walkway);
  const last = lastFrame(whole.explored);
  const frame = (number: number): { picture: Canvas; caption: Text } => {
    const limit = Math.ceil((whole.explored * number) / Math.max(1, last - 1));
    const shown = number >= last ? whole : { ...solve(maze, algorithm, options.walkway, limit), route: undefined };
    const facts = { algorithm, explored: shown.explored };
    const count = stepsOf(whole);
    const ending =
      count === undefined ? say("solve-frame-closed", facts) : say("solve-frame-found", { ...facts, count });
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
