import { MAX_MAP_BYTES, MapError, mapTooLarge } from "../engine/maze/maze.ts";
import { readMap } from "../engine/maze/read/read-map.ts";
import { solve } from "../engine/maze/solve.ts";
import { say } from "../engine/text.ts";
import { routeFile, runtimeLine } from "../render/maze/text.ts";
import { english } from "../text/language.ts";
import { readText } from "./read-file.ts";

type Switch = "Queue" | "Stack" | "Opt" | "Incoordinate" | "Outcoordinate" | "Time" | "SameCell";
type Flags = Partial<Record<Switch, boolean> & Record<"Start" | "Goal", string>>;

const ALGORITHM_FLAGS = [
  ["Queue", "queue"],
  ["Stack", "stack"],
  ["Opt", "optimal"],
] as const;

export async function solveFile(path: string, flags: Flags): Promise<void> {
  const [chosen, another] = ALGORITHM_FLAGS.filter(([flag]) => flags[flag]);
  if (!chosen || another) throw new MapError("IllegalCommandLineInputs", {}, say("cli-one-algorithm"));
  const options = {
    input: flags.Incoordinate ? ("coordinate" as const) : undefined,
    start: flags.Start,
    goal: flags.Goal,
  };
  const { maze, warnings } = readMap(await readText(path, MAX_MAP_BYTES, mapTooLarge), options);
  for (const warning of warnings) console.error(english.plain(say("cli-warning", { warning })));

  const began = performance.now();
  const { route } = solve(maze, chosen[1], flags.SameCell ? "same" : "auto");
  const milliseconds = performance.now() - began;
  if (route) process.stdout.write(routeFile(maze, route, flags.Outcoordinate ? "coordinate" : "map"));
  else console.log(english.plain(say("solve-closed")));
  if (flags.Time) console.log(english.plain(runtimeLine(milliseconds)));
}
