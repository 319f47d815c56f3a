/** What is said of a maze in a picture: its route, a question, or why it is refused. */

import { MapError, NoMaze } from "../../engine/maze/maze.ts";
import type { End } from "../../engine/maze/picture/ends.ts";
import { THRESHOLDS, TONES } from "../../engine/maze/picture/ink.ts";
import type { Choices, Place } from "../../engine/maze/picture/solve.ts";
import { endFault, parsePlace } from "../../engine/maze/read/ends.ts";
import type { Choice, Overrules } from "../../engine/maze/read/reading.ts";
import { bold, dotted, joined, lines, say, small, type Text, truncate } from "../../engine/text.ts";
import type { PictureResult } from "./photo.ts";
import { isReadable, pictureKind, READABLE_KINDS } from "./photo-kind.ts";
import type { Asking, Report } from "./report.ts";

export interface PictureReport extends Report {
  readonly how: Text;
  readonly size: { readonly rows: number; readonly columns: number };
  /** Absent when there is no route. */
  readonly pixels?: number;
  /** Asks for both ends on the lettered grid, should those that were found be wrong. */
  readonly otherEnds: Overrules;
}

/** Given as the start or the goal, this asks the person to pick a square. */
const ELSEWHERE = "?";

/** Undefined if the bytes are no image. */
export async function reportPicture(
  bytes: Uint8Array,
  options: Overrules,
  uploadLimit: number,
  memoryBytes?: number,
): Promise<PictureReport | Asking | undefined> {
  const kind = await pictureKind(bytes);
  if (kind === undefined) return undefined;
  if (!isReadable(kind)) throw formatFault(say("picture-other-kind", { kind, kinds: joined("or", READABLE_KINDS) }));
  const [start, goal] = (["start", "goal"] as const).map((end) => placeOf(end, options[end]));
  const { solvePicture } = await import("./photo.ts");
  return wordsFor(
    await solvePicture(bytes, { ...wallOf(options.wall), start, goal, uploadLimit, memoryBytes }),
    options,
  );
}

function formatFault(problem: Text): MapError {
  return new MapError("IncorrectMapFormat", {}, problem);
}

/** A tone, and perhaps a threshold after it. */
function wallOf(typed: string | undefined): Choices {
  if (typed === undefined) return {};
  const [first = "", second, ...rest] = typed.trim().toLowerCase().split(/\s+/);
  const wall = TONES.find((tone) => first === tone || first === (tone === "dark" ? "black" : "white"));
  const threshold = THRESHOLDS.find((name) => name === second);
  if (wall && threshold === second && rest.length === 0) return { wall, threshold };
  throw formatFault(say("picture-wall-unknown", { text: truncate(typed, 30) }));
}

function placeOf(end: "start" | "goal", typed: string | undefined): Place | undefined {
  if (typed === undefined) return undefined;
  const squares = squaresIn(typed);
  return squares.every((square) => /^[A-Z]\d{0,2}$/.test(square)) ? { squares } : parsePlace(end, typed);
}

function squaresIn(typed = ELSEWHERE): string[] {
  const picks = typed.trim().toUpperCase();
  return picks === ELSEWHERE ? [] : picks.split(/[\s,]+/);
}

function wordsFor(result: PictureResult, options: Overrules): PictureReport | Asking {
  if (result.outcome === "damaged") throw formatFault(say("picture-damaged"));
  const { width, height } = result;
  const file = (name: string, description: Text): Report["files"] =>
    "image" in result && result.image
      ? [{ name: `${name}.${result.image.extension}`, bytes: result.image.bytes, description }]
      : [];
  switch (result.outcome) {
    case "no-maze":
      throw new NoMaze(say("picture-no-maze"));
    case "too-many-pixels":
      throw formatFault(say("picture-too-large", { width, height, millions: result.limit / 1e6 }));
    case "too-long":
      throw formatFault(say("picture-too-long", { width, height, most: result.limit }));
    case "too-fine-for-memory":
      throw formatFault(say("picture-too-fine-for-memory", { width, height }));
    case "too-much-memory":
      throw formatFault(say("picture-too-much-memory", { width, height, megabytes: Math.ceil(result.bytes / 1e6) }));
    case "end-off-floor":
      throw endFault(say("picture-end-off-floor", { end: result.end }));
    case "end-outside": {
      const named = { end: result.end, text: truncate(options[result.end] ?? "", 30) };
      const problem = say("map-end-outside", { ...named, lastRow: height - 1, lastColumn: width - 1 });
      const { row, column } = parsePlace(result.end, options[result.end] ?? "");
      const fitsSwapped = column < height && row < width;
      throw endFault(fitsSwapped ? say("map-end-swapped", { problem, swapped: `${column},${row}` }) : problem);
    }
    case "no-square":
      throw endFault(say("picture-square-unknown", { text: truncate(options[result.end] ?? "", 30) }));
    case "ask-wall":
    case "ask-faint": {
      const isTone = result.outcome === "ask-wall";
      const choices = result.readings.map(
        ({ wall, threshold }, index): Choice => ({
          label: isTone ? say("read-tone", { wall }) : say("read-faint", { faint: index === 0 ? "wall" : "floor" }),
          overrules: { wall: isTone ? wall : `${wall} ${threshold}` },
          number: index + 1,
        }),
      );
      const question = isTone ? say("ask-wall") : say("ask-faint");
      return { question, choices, files: file("choices", say("ask-preview")) };
    }
    case "ask-ends": {
      const end = result.start ? "goal" : "start";
      const choices: Choice[] = result.candidates.map((candidate) => ({
        label: nameEnd(candidate, result),
        overrules: { [end]: `${candidate.row},${candidate.column}` },
        number: candidate.number,
      }));
      choices.push({ label: say("picture-elsewhere"), overrules: { [end]: ELSEWHERE } });
      return { question: say("ask-picture-end", { end }), choices, files: file("ends", say("picture-candidates")) };
    }
    case "ask-square": {
      const { end, names } = result;
      const [square] = squaresIn(options[end]);
      return {
        question: lines(square && say("ask-picture-closer", { square }), say("ask-picture-square", { end })),
        choices: names.map((name) => ({ label: name, overrules: { [end]: square ? `${square} ${name}` : name } })),
        across: Math.sqrt(names.length),
        files: file("squares", say("picture-squares")),
      };
    }
    case "route":
    case "closed": {
      const { wall, threshold } = result;
      const [start, goal] = [nameEnd(result.start, result, options.start), nameEnd(result.goal, result, options.goal)];
      const ends = say("read-ends", { start, goal });
      const faint = threshold === "faint" ? "wall" : "floor";
      const walls = dotted(say("read-tone", { wall }), threshold !== "usual" && say("read-faint", { faint }));
      const shown = { size: { rows: height, columns: width }, otherEnds: { start: ELSEWHERE, goal: ELSEWHERE } };
      if (result.outcome === "closed") {
        const text = lines(bold(say("solve-closed")), say("solve-goal-walled-in"), small(say("solve-reachable-key")));
        return { ...shown, text, how: dotted(walls, ends), files: file("reachable", say("solve-reachable-picture")) };
      }
      const count = result.pixels;
      return {
        ...shown,
        text: say("picture-solved", { ends }),
        how: dotted(say("picture-route", { count }), walls),
        pixels: count,
        files: file("route", say("picture-with-route", { count })),
      };
    }
  }
}

function nameEnd({ kind, colour, row, column }: End, size: { width: number; height: number }, typed = ""): Text {
  if (colour) return say("read-coloured-mark", { colour });
  switch (kind) {
    case "given":
      return truncate(typed.trim(), 30);
    case "mark":
    case "chosen":
      return say("read-chosen-place");
    case "symbol":
      return say("read-symbol");
    case "centre":
      return say("read-centre");
    case "gap": {
      const [down, across] = [row / size.height - 0.5, column / size.width - 0.5];
      const side = Math.abs(down) > Math.abs(across) ? (down < 0 ? "top" : "bottom") : across < 0 ? "left" : "right";
      return say("read-gap", { side });
    }
    default:
      return say("read-corner", { corner: kind });
  }
}
