import { MapError } from "../engine/maze/map-error.ts";
import { MAX_MAP_BYTES, mapTooLarge } from "../engine/maze/maze.ts";
import { readMap } from "../engine/maze/read/read-map.ts";
import { CLOSED, solve } from "../engine/maze/solve.ts";
import { routeFile, runtimeLine } from "../render/maze/text.ts";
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
  if (!chosen || another)
    throw new MapError("IllegalCommandLineInputs", {}, "Give exactly one of --Queue, --Stack and --Opt.");
  const options = {
    input: flags.Incoordinate ? ("coordinate" as const) : undefined,
    start: flags.Start,
    goal: flags.Goal,
  };
  const { maze, warnings } = readMap(await readText(path, MAX_MAP_BYTES, mapTooLarge), options);
  for (const warning of warnings) console.error(`Warning: ${warning}`);

  const began = performance.now();
  const { route } = solve(maze, chosen[1], flags.SameCell ? "same" : "auto");
  const milliseconds = performance.now() - began;
  process.stdout.write(route ? routeFile(maze, route, flags.Outcoordinate ? "coordinate" : "map") : `${CLOSED}\n`);
  if (flags.Time) process.stdout.write(`${runtimeLine(milliseconds)}\n`);
}
