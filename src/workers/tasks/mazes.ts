import type { Size } from "../../engine/maze/maze.ts";
import type { SolveOptions } from "../../engine/maze/options.ts";
import { HeaderMismatch, readMap } from "../../engine/maze/read/read-map.ts";
import { ALGORITHMS, type Algorithm, solve } from "../../engine/maze/solve.ts";
import { type Report, reportComparison, reportRoute, type TimedSolution } from "../../render/maze/report.ts";
import { type Packed, packWithin, unpack } from "../../store/setups.ts";
import { lastFrame } from "./maze-replay.ts";

/** A map that is larger than this when compressed is solved, but not kept for replay. */
const MAX_STORED_BYTES = 1024 * 1024;

export type SolveResult = {
  /** Absent when the map is too large to keep. */
  readonly packed?: Packed;
  /** A header that would suit the map better. */
  readonly fit?: Size;
} & (
  | { readonly fault: string }
  | (Report & {
      readonly size: Size;
      readonly warnings: readonly string[];
      /** Absent when there is no route. */
      readonly steps?: number;
      /** The last frame of its replay. */
      readonly frames: number;
    })
);

/** The map as it was attached, or as it was stored. */
export type MapSource = { readonly bytes: Uint8Array } | { readonly stored: Uint8Array };

function bytesOf(source: MapSource): Uint8Array {
  return "bytes" in source ? source.bytes : unpack(source.stored);
}

export async function solveMap(input: {
  source: MapSource;
  options: SolveOptions;
  uploadLimit: number;
}): Promise<SolveResult> {
  const { options, uploadLimit } = input;
  const bytes = bytesOf(input.source);
  const packing = packWithin(MAX_STORED_BYTES, bytes);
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
    const report = await (options.algorithm === "compare"
      ? reportComparison(each(), style)
      : reportRoute(timed(options.algorithm), style));
    const size = { rows: maze.rows, columns: maze.columns, levels: maze.levels };
    return { ...report, frames: 0, ...first, size, warnings, fit, packed: await packing };
  } catch (error) {
    if (error instanceof HeaderMismatch) return { fault: error.message, fit: error.fit, packed: await packing };
    throw error;
  }
}
