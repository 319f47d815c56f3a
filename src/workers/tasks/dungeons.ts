import { generateDungeon } from "../../engine/dungeon/generate.ts";
import type { DungeonOptions } from "../../engine/dungeon/options.ts";
import { dungeonRules } from "../../engine/dungeon/rules.ts";
import { automaticWalk } from "../../engine/dungeon/walks.ts";
import { transcriptOf } from "../../render/dungeon/transcript.ts";
import { type History, recordedHistory } from "../../sessions/history.ts";

export interface MadeDungeon {
  readonly setup: unknown;
  readonly seed: string;
  /** Both are there for a dungeon that walks itself. */
  readonly history?: History;
  readonly transcript?: string;
}

export function makeDungeon({ options, seed }: { options: DungeonOptions; seed: string }): MadeDungeon {
  const dungeon = generateDungeon(options, seed);
  const made = { setup: dungeonRules.writeSetup(dungeon), seed };
  if (dungeon.mode === "play") return made;
  const steps = automaticWalk(dungeon);
  return {
    ...made,
    history: recordedHistory(dungeonRules, dungeon, seed, steps),
    transcript: transcriptOf(dungeon, seed, steps),
  };
}
