/** What the reader makes of a text. In the short form of one, `/` separates lines and `·` is a space. */
import { readMap } from "../../src/engine/maze/read/read-map.ts";
import { Question, type ReadOptions } from "../../src/engine/maze/read/reading.ts";
import { solve, stepsOf } from "../../src/engine/maze/solve.ts";
import { routeFile } from "../../src/render/maze/text.ts";

export const typed = (short: string) => short.replaceAll("/", "\n").replaceAll("·", " ");
export const solved = (text: string, options?: ReadOptions) => solve(readMap(text, options).maze, "optimal");
export const steps = (short: string, options?: ReadOptions) => stepsOf(solved(typed(short), options));

export function thrownBy(text: string, options?: ReadOptions) {
  try {
    readMap(text, options);
  } catch (error) {
    return error;
  }
}

/** The length, or for a question that of each answer. Undefined is closed. */
export function outcomes(text: string, options: ReadOptions = {}): number | undefined | (number | undefined)[] {
  try {
    return stepsOf(solved(text, options));
  } catch (error) {
    if (!(error instanceof Question)) throw error;
    return error.choices.flatMap(({ overrules }) => outcomes(text, { ...options, ...overrules }));
  }
}

export function written(short: string, form: "map" | "coordinate" = "map", options?: ReadOptions) {
  const { trail, goal } = solved(typed(short), options);
  return routeFile(trail, goal as number, form)
    .toString()
    .trimEnd()
    .replaceAll("\n", "/")
    .replaceAll(" ", "·");
}
