import { randomUUID } from "node:crypto";
import { generateDungeon } from "../engine/dungeon/generate.ts";
import type { DungeonOptions } from "../engine/dungeon/options.ts";
import { automaticWalk } from "../engine/dungeon/walks.ts";
import { transcriptOf } from "../render/dungeon/transcript.ts";

export function printDungeon({ seed: given, ...options }: DungeonOptions & { seed?: string }): void {
  const seed = given ?? randomUUID().slice(0, 8);
  const dungeon = generateDungeon(options, seed);
  if (given === undefined) console.error(`Seed: ${seed}`);
  process.stdout.write(transcriptOf(dungeon, seed, automaticWalk(dungeon)));
}
