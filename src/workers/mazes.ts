/** Solves a maze in any form. */

import { MAX_MAP_BYTES, MapError, NoMaze, type Size, shownSize } from "../engine/maze/maze.ts";
import { MendableError } from "../engine/maze/read/headed-map.ts";
import { takeHeader } from "../engine/maze/read/header.ts";
import { Lines } from "../engine/maze/read/lines.ts";
import { readMap } from "../engine/maze/read/read-map.ts";
import { type Choice, type Overrules, Question } from "../engine/maze/read/reading.ts";
import { ALGORITHMS, type Algorithm, type SolveOptions, solve, stepsOf, unknownOnRoute } from "../engine/maze/solve.ts";
import { Refusal } from "../engine/refusal.ts";
import { present, type Text } from "../engine/text.ts";
import { isReadable, pictureKind } from "../render/maze/photo-kind.ts";
import { reportPicture } from "../render/maze/photo-report.ts";
import {
  type Asking,
  type Report,
  type ReportStyle,
  reportComparison,
  reportQuestion,
  reportRoute,
  type TimedSolution,
} from "../render/maze/report.ts";
import { type Compressed, compressWithin, decompress, decompressWithin } from "../store/setups.ts";
import { decodeText } from "../util/decode-text.ts";
import { download, type FileSource } from "../util/download.ts";
import { pause } from "../util/pause.ts";
import type { TaskContext } from "./job.ts";

/** A map that is larger than this when compressed is solved, but not kept for replay. */
const MAX_STORED_BYTES = 1024 * 1024;
const QUICK = { bytes: 2 ** 18, cells: 2 ** 19 } as const;
const MAX_SPREAD_FRAMES = 40;

export interface Solved extends Report {
  readonly size: Omit<Size, "levels"> & { readonly levels?: number };
  readonly how?: Text;
  readonly warnings?: readonly Text[];
  /** Absent when there is no route. */
  readonly steps?: number;
  /** Of a picture: its route's length, and the options that ask for other ends. */
  readonly pixels?: number;
  readonly otherEnds?: Overrules;
  /** The last frame of its replay. A picture has none. */
  readonly frames?: number;
}

export interface Fault {
  readonly fault: Text;
  /** The input holds no maze at all. */
  readonly isNoMaze?: boolean;
  /** The options under which it would have no such fault. */
  readonly mend?: Choice;
}

export type SolveResult = (Solved | Asking | Fault) & {
  /** Absent for a picture, and for a map that is too large to keep. */
  readonly compressed?: Compressed;
  /** A header that would suit the map better. */
  readonly fit?: Size;
};

/** The map as it was attached, typed in a message, or stored. */
export type MapSource = FileSource | { readonly stored: Uint8Array };

/** The bytes of a map. A download or a large stored map first moves the job to the long lane. */
export async function bytesOf(source: MapSource, { expectLong }: TaskContext): Promise<Uint8Array> {
  if ("bytes" in source) return source.bytes;
  const few = "stored" in source && decompressWithin(QUICK.bytes, source.stored);
  if (few) return few;
  expectLong();
  return "stored" in source ? decompress(source.stored) : download(source.remote, MAX_MAP_BYTES);
}

interface MapInput {
  readonly source: MapSource;
  readonly options: SolveOptions;
  readonly uploadLimit: number;
}

export async function solveMap(input: MapInput, context: TaskContext): Promise<SolveResult> {
  const read = await pictureOrText(input, context);
  if (!("map" in read)) return read;
  const { map, compressed } = read;
  const style = { ...input.options, uploadLimit: input.uploadLimit };
  // Free the file's bytes and the download's buffers before solving, since they are as large as the text.
  if (map.length > QUICK.bytes) await pause().then(() => globalThis.gc?.());
  try {
    return { ...solveText(map, style), compressed };
  } catch (error) {
    return { ...(error instanceof Question ? reportQuestion(map, error, style) : faultOf(error)), compressed };
  }
}

/** A picture's whole result, or else the file as text. */
async function pictureOrText(
  { source, options, uploadLimit }: MapInput,
  context: TaskContext,
): Promise<SolveResult | { map: string; compressed?: Compressed }> {
  const bytes = await bytesOf(source, context);
  const isLarge = isReadable(await pictureKind(bytes))
    ? (await pixelsIn(bytes)) > QUICK.cells
    : isLargeMap(bytes, options);
  if (isLarge) context.expectLong();
  const picture = await reportPicture(bytes, options, uploadLimit, context.memoryBytes).catch(faultOf);
  if (picture) return picture;
  const compressing = compressWithin(MAX_STORED_BYTES, bytes);
  return { map: decodeText(bytes), compressed: await compressing };
}

function faultOf(error: unknown): Fault & { fit?: Size } {
  if (!(error instanceof Refusal)) throw error;
  const { fit, mend } = error instanceof MendableError ? error : { fit: undefined, mend: undefined };
  return { fault: error.reason, isNoMaze: error instanceof NoMaze, fit, mend };
}

/** A picture's pixel count from its header, or 0 if it is damaged, so that it is refused in the quick lane. */
async function pixelsIn(bytes: Uint8Array): Promise<number> {
  const header = await (await import("../render/maze/photo.ts")).headerOf(bytes);
  return header ? header.width * header.height : 0;
}

function solveText(text: string, style: ReportStyle): Solved & { fit?: Size } {
  const reading = readMap(text, style);
  const { maze, how, fit } = reading;
  let first: Pick<Solved, "steps" | "frames" | "warnings"> | undefined;
  const timed = (algorithm: Algorithm): TimedSolution => {
    const began = performance.now();
    const solution = solve(maze, algorithm, style.walkway);
    const milliseconds = performance.now() - began;
    first ??= {
      steps: stepsOf(solution),
      frames: lastFrame(solution.explored),
      warnings: present([...reading.warnings, unknownOnRoute(solution, reading)]),
    };
    return { ...solution, algorithm, milliseconds };
  };
  const each = function* (): Generator<TimedSolution> {
    for (const algorithm of ALGORITHMS) yield timed(algorithm);
  };
  const report =
    style.algorithm === "compare" ? reportComparison(each(), style) : reportRoute(timed(style.algorithm), style);
  return { ...report, ...first, how, fit, size: shownSize(maze) };
}

/** Frame 0 is the bare map, the last has the route, and those between show the search spreading. */
export function lastFrame(explored: number): number {
  return Math.min(explored, MAX_SPREAD_FRAMES) + 1;
}

/** Whether it may take more than a tenth of a second. A few bytes can claim millions of cells, or pad out to them. */
export function isLargeMap(bytes: Uint8Array, { header }: SolveOptions): boolean {
  if (bytes.length > QUICK.bytes) return true;
  const text = decodeText(bytes);
  const lines = text.split(/\r\n?|\n/);
  const stated = header ?? takeHeader(new Lines(text));
  const claimed = stated instanceof MapError ? 0 : stated.rows * stated.columns * stated.levels;
  return Math.max(claimed, lines.length * lines.reduce((most, { length }) => Math.max(most, length), 0)) > QUICK.cells;
}
