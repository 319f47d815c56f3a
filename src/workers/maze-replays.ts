/** Draws a stored solve's search as it spreads. However many frames are wanted, the map is searched twice. */

import { readMapUnasked } from "../engine/maze/read/read-map.ts";
import { NEVER, type SolveOptions, solve, stepsOf } from "../engine/maze/solve.ts";
import { say, type Text } from "../engine/text.ts";
import { drawMaze } from "../render/maze/picture.ts";
import type { Canvas } from "../render/picture/canvas.ts";
import { encodeFilm, encodePng } from "../render/picture/encode.ts";
import { decodeText } from "../util/decode-text.ts";
import type { TaskContext } from "./job.ts";
import { bytesOf, isLargeMap, lastFrame } from "./mazes.ts";

interface StoredSolve {
  readonly stored: Uint8Array;
  readonly options: SolveOptions;
}

export interface SearchFrame {
  readonly png: Uint8Array;
  readonly caption: Text;
}

type Drawn = { readonly picture: Canvas; readonly caption: Text };

/** Every frame, or `only` one. Frames past the last are the last. */
function drawFrames(text: string, options: SolveOptions, side: number, only?: number): Drawn[] {
  const { maze } = readMapUnasked(text, options);
  const algorithm = options.algorithm === "compare" ? "optimal" : options.algorithm;
  const whole = solve(maze, algorithm, options.walkway);
  const last = lastFrame(whole.explored);
  const frames: Drawn[] = [];

  const due = (number: number): number => Math.ceil((whole.explored * number) / Math.max(1, last - 1));
  let [number, end] = only === undefined ? [0, last] : [only, Math.min(only + 1, last)];
  const drawDue = (trail: typeof whole.trail, explored: number): number => {
    for (; number < end && due(number) <= explored; number++) {
      const caption = say("solve-frame-searching", { algorithm, explored });
      frames.push({ picture: drawMaze({ trail, explored }, side, number > 0), caption });
    }
    return number < end ? due(number) : NEVER;
  };
  if (number < end) solve(maze, algorithm, options.walkway, drawDue);
  drawDue(whole.trail, whole.explored);
  if (frames.length > 0 && only !== undefined) return frames;

  const [facts, count] = [{ algorithm, explored: whole.explored }, stepsOf(whole)];
  const caption =
    count === undefined ? say("solve-frame-closed", facts) : say("solve-frame-found", { ...facts, count });
  return [...frames, { picture: drawMaze(whole, side, true), caption }];
}

/** Draws frame `number`, and for a large map, which is slow to search again, `all` the frames too. */
export async function solveFrames(
  { stored, options, number }: StoredSolve & { number: number },
  context: TaskContext,
): Promise<{ frame: SearchFrame; all?: SearchFrame[] }> {
  const bytes = await bytesOf({ stored }, context);
  const isLarge = isLargeMap(bytes, options);
  if (isLarge) context.expectLong();
  const frames = drawFrames(decodeText(bytes), options, 800, isLarge ? undefined : number).map(
    ({ picture, caption }): SearchFrame => ({ png: new Uint8Array(encodePng(picture)), caption }),
  );
  return { frame: (frames[number] ?? frames.at(-1)) as SearchFrame, all: isLarge ? frames : undefined };
}

export async function solveFilm(
  { stored, options, maxBytes }: StoredSolve & { maxBytes: number },
  context: TaskContext,
): Promise<Uint8Array> {
  const bytes = await bytesOf({ stored }, context);
  const pictures = drawFrames(decodeText(bytes), options, 560).map(({ picture }) => picture);
  // The search's arrays would otherwise stay beside the film.
  globalThis.gc?.();
  const { width, height } = pictures[0] as Canvas;
  const frames = (numbers: readonly number[]): Canvas[] => numbers.map((number) => pictures[number] as Canvas);
  return encodeFilm({ last: pictures.length - 1, width, height, frames }, maxBytes, context);
}
