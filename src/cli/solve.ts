import { writeFile } from "node:fs/promises";
import { MAX_MAP_BYTES, MapError, mapTooLarge } from "../engine/maze/maze.ts";
import { MendableError } from "../engine/maze/read/headed-map.ts";
import { readMap } from "../engine/maze/read/read-map.ts";
import { type Choice, type Overrules, Question, type ReadOptions } from "../engine/maze/read/reading.ts";
import { type Algorithm, solve, unknownOnRoute, whyClosed } from "../engine/maze/solve.ts";
import { Refusal } from "../engine/refusal.ts";
import { dotted, lines, say, type Text } from "../engine/text.ts";
import { type PictureReport, reportPicture } from "../render/maze/photo-report.ts";
import type { Asking } from "../render/maze/report.ts";
import { cliFlags, routeFile, runtimeLine } from "../render/maze/text.ts";
import { english } from "../text/language.ts";
import { decodeText } from "../util/decode-text.ts";
import { readBytes } from "./read-file.ts";

type Switch = "Queue" | "Stack" | "Opt" | "Incoordinate" | "Outcoordinate" | "Time" | "SameCell";
type Flags = Partial<Record<Switch, boolean> & Record<"Start" | "Goal" | "Wall" | "Layout" | "Picture", string>> & {
  Block?: number;
  EmptyLines?: Overrules["emptyLines"];
};

const ALGORITHM_FLAGS = [
  ["Queue", "queue"],
  ["Stack", "stack"],
  ["Opt", "optimal"],
] as const;

const print = (text: Text): void => console.log(english.plain(text));
const remark = (text: Text): void => console.error(english.plain(text));

export async function solveFile(path: string, flags: Flags): Promise<void> {
  const [chosen, another] = ALGORITHM_FLAGS.filter(([flag]) => flags[flag]);
  if (!chosen || another) throw new MapError("IllegalCommandLineInputs", {}, say("cli-one-algorithm"));
  const options: ReadOptions = {
    input: flags.Incoordinate ? "coordinate" : undefined,
    wall: flags.Wall,
    start: flags.Start,
    goal: flags.Goal,
    block: flags.Block,
    layout: flags.Layout,
    emptyLines: flags.EmptyLines,
  };
  const bytes = await readBytes(path, MAX_MAP_BYTES, mapTooLarge);
  const began = performance.now();
  const picture = await reportPicture(bytes, options, Number.POSITIVE_INFINITY);
  try {
    if (picture) await printPicture(picture, performance.now() - began, flags);
    else printRoute(decodeText(bytes), options, chosen[1], flags);
  } catch (error) {
    if (error instanceof Question) throw withChoices(error.reason, error.choices, options);
    throw error instanceof MendableError && error.mend ? withChoices(error.reason, [error.mend], options) : error;
  }
}

function printRoute(text: string, options: ReadOptions, algorithm: Algorithm, flags: Flags): void {
  const reading = readMap(text, options);
  const { maze, how, warnings } = reading;
  for (const warning of warnings) remark(say("cli-warning", { warning }));
  if (how) remark(say("cli-read-as", { how }));

  const began = performance.now();
  const solution = solve(maze, algorithm, flags.SameCell ? "same" : "auto");
  const milliseconds = performance.now() - began;
  const warning = unknownOnRoute(solution, reading);
  if (warning) remark(say("cli-warning", { warning }));
  if (solution.goal === undefined) printClosed(whyClosed(solution));
  else process.stdout.write(routeFile(solution.trail, solution.goal, flags.Outcoordinate ? "coordinate" : "map"));
  if (flags.Time) print(runtimeLine(milliseconds));
}

async function printPicture(
  report: PictureReport | Asking,
  milliseconds: number,
  { Picture: path, Time }: Flags,
): Promise<void> {
  const [image] = report.files;
  if (path !== undefined && image) {
    await writeFile(path, image.bytes).catch(({ message }: Error) => {
      throw new MapError("IllegalCommandLineInputs", {}, say("cli-picture-unwritable", { path, cause: message }));
    });
  }
  if ("question" in report) throw new Question(report.question, report.choices);
  remark(say("cli-read-as", { how: report.pixels === undefined ? report.how : dotted(report.text, report.how) }));
  if (report.pixels === undefined) printClosed(say("solve-goal-walled-in"));
  else print(say("picture-route", { count: report.pixels }));
  if (Time) print(runtimeLine(milliseconds));
}

function printClosed(reason: Text): void {
  print(say("solve-closed"));
  remark(reason);
}

function withChoices(reason: Text, choices: readonly Choice[], given: Overrules): Refusal {
  const line = ({ label, overrules }: Choice): Text =>
    say("cli-choice", { flags: cliFlags({ ...given, ...overrules }), label });
  return new Refusal(lines(reason, ...choices.map(line)));
}
