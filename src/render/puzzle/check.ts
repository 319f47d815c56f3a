/** What a level's author is told about it. */

import {
  boardOf,
  type Level,
  LIVES,
  type NamedLevel,
  type Scene,
  startPosition,
  titleOf,
} from "../../engine/puzzle/index.ts";
import type { Verdict } from "../../engine/puzzle/solver/solve.ts";
import { isSwitch, KEY } from "../../engine/puzzle/tiles.ts";
import { count } from "../../engine/words.ts";
import { describeProof } from "./words.ts";

/** The level at its start, with its darkness lit: the author knows what is in it. */
export function previewScene({ name, level }: NamedLevel): Scene {
  return {
    ...boardOf({ ...level, dark: null }, startPosition(level)),
    darkness: level.dark && { ...level.dark, lit: true },
    name,
    title: titleOf({ name, level }),
    tip: level.tip,
    riddle: null,
    levelNumber: 1,
    levelCount: 1,
    levelSteps: 0,
    lives: LIVES,
    score: 0,
    status: "playing",
  };
}

/** Likely slips in a level that reads. */
export function levelFaults({ grid, locks, dark }: Level): string[] {
  const keys = [...grid].filter((tile) => tile === KEY).length;
  const switches = [...grid].filter(isSwitch).length;
  const faults = locks.flatMap((lock, door) => {
    if (!grid.includes(String(door)))
      return lock.keys + lock.switches > 0 ? [`Door ${door} is listed, but is not on the map.`] : [];
    return [
      ...(lock.keys > keys ? [`Door ${door} needs ${count(lock.keys, "key")}, but the map has ${keys}.`] : []),
      ...(lock.switches > switches
        ? [`Door ${door} needs ${count(lock.switches, "switch", "switches")}, but the map has ${switches}.`]
        : []),
    ];
  });
  return dark && !grid.includes("!") ? [...faults, "There is a dark area, but no torch."] : faults;
}

export function describeVerdict(found: Verdict, level: Level): string {
  if (found.verdict === "impossible") return `Verdict: impossible. ${found.reason}`;
  if (found.verdict === "unknown")
    return "Verdict: unknown. The solver found neither a win nor a proof that there is none.";
  const luck = level.ghosts.length > 0 ? " With other seeds, the ghosts may move otherwise." : "";
  return `Verdict: solved in ${count(found.steps, "step")} (${describeProof(found.proven)}).${luck}`;
}
