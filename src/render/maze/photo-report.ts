/** What is said of a maze in a picture: its route, a question, or why it is refused. */

import { MapError } from "../../engine/maze/maze.ts";
import { endFault, parsePlace } from "../../engine/maze/read/ends.ts";
import type { Choice, Overrules } from "../../engine/maze/read/reading.ts";
import { bold, dotted, joined, lines, say, small, type Text, truncate } from "../../engine/text.ts";
import type { End, PictureResult, Tone } from "./photo.ts";
import { isReadable, pictureKind, READABLE_KINDS } from "./photo-kind.ts";
import type { Asking, Report } from "./report.ts";

export interface PictureReport extends Report {
  readonly how: Text;
  readonly size: { readonly rows: number; readonly columns: number };
  /** Absent when there is no route. */
  readonly pixels?: number;
}

/** Undefined if the bytes are no image. */
export async function reportPicture(
  bytes: Uint8Array,
  options: Overrules,
  uploadLimit: number,
): Promise<PictureReport | Asking | undefined> {
  const kind = await pictureKind(bytes);
  if (kind === undefined) return undefined;
  if (!isReadable(kind)) throw formatFault(say("picture-other-kind", { kind, kinds: joined("or", READABLE_KINDS) }));
  const [start, goal] = (["start", "goal"] as const).map((end) => {
    const typed = options[end];
    return typed === undefined ? undefined : parsePlace(end, typed);
  });
  const { solvePicture } = await import("./photo.ts");
  return wordsFor(await solvePicture(bytes, { wall: toneOf(options.wall), start, goal, uploadLimit }), options);
}

function formatFault(problem: Text): MapError {
  return new MapError("IncorrectMapFormat", {}, problem);
}

function toneOf(wall: string | undefined): Tone | undefined {
  if (wall === undefined) return undefined;
  if (/^\s*(dark|black)\s*$/i.test(wall)) return "dark";
  if (/^\s*(light|white)\s*$/i.test(wall)) return "light";
  throw formatFault(say("picture-wall-unknown", { text: truncate(wall, 30) }));
}

function wordsFor(result: PictureResult, options: Overrules): PictureReport | Asking {
  if (result.outcome === "damaged") throw formatFault(say("picture-damaged"));
  const { width, height } = result;
  const file = (name: string, description: Text): Report["files"] =>
    "image" in result ? [{ name: `${name}.${result.image.extension}`, bytes: result.image.bytes, description }] : [];
  switch (result.outcome) {
    case "no-maze":
      throw formatFault(say("picture-no-maze"));
    case "too-many-pixels":
      throw formatFault(say("picture-too-large", { width, height, millions: result.limit / 1e6 }));
    case "end-in-wall":
    case "end-outside": {
      const named = { end: result.end, text: truncate(options[result.end] ?? "", 30) };
      if (result.outcome === "end-in-wall") throw endFault(say("map-end-in-wall", named));
      const problem = say("map-end-outside", { ...named, lastRow: height - 1, lastColumn: width - 1 });
      const { row, column } = parsePlace(result.end, options[result.end] ?? "");
      const fitsSwapped = column < height && row < width;
      throw endFault(fitsSwapped ? say("map-end-swapped", { problem, swapped: `${column},${row}` }) : problem);
    }
    case "ask-wall": {
      const choices = (["dark", "light"] as const).map((wall) => ({
        label: say("read-tone", { wall }),
        overrules: { wall },
      }));
      return { question: say("ask-wall"), choices, files: file("maze", say("picture-itself")) };
    }
    case "ask-ends": {
      const end = result.start ? "goal" : "start";
      const choices = result.candidates.map(
        (candidate): Choice => ({
          label: nameEnd(candidate, result),
          overrules: { wall: result.wall, [end]: `${candidate.row},${candidate.column}` },
        }),
      );
      return { question: say("ask-picture-end", { end }), choices, files: file("ends", say("picture-candidates")) };
    }
    default: {
      const ends = say("read-ends", { start: nameEnd(result.start, result), goal: nameEnd(result.goal, result) });
      const shown = {
        how: dotted(say("read-tone", { wall: result.wall }), ends),
        size: { rows: height, columns: width },
      };
      if (result.outcome === "closed") {
        const text = lines(bold(say("solve-closed")), say("solve-goal-walled-in"), small(say("solve-reachable-key")));
        return { ...shown, text, files: file("reachable", say("solve-reachable-picture")) };
      }
      const { pixels } = result;
      const text = bold(say("picture-route", { count: pixels }));
      return { ...shown, text, pixels, files: file("route", say("picture-with-route", { count: pixels })) };
    }
  }
}

function nameEnd({ kind, colour, row, column }: End, { width, height }: { width: number; height: number }): Text {
  if (colour) return say("read-coloured-mark", { colour });
  if (kind !== "gap") return `${row},${column}`;
  const [down, across] = [row / height - 0.5, column / width - 0.5];
  const side = Math.abs(down) > Math.abs(across) ? (down < 0 ? "top" : "bottom") : across < 0 ? "left" : "right";
  return say("read-gap", { side });
}
