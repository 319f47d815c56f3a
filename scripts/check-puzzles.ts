/** Replays each NAME[.variant].moves in a folder on its NAME.screen. Usage: tsx scripts/check-puzzles.ts FOLDER */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  LIVES,
  makeSetup,
  parseLevelFile,
  parseMoveList,
  parseRiddles,
  puzzleRules,
  replayMoves,
} from "../src/engine/puzzle/index.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { english } from "../src/text/language.ts";
import { decodeText } from "../src/util/decode-text.ts";
import { packagePath } from "../src/util/paths.ts";

function read(path: string): string {
  return decodeText(readFileSync(path));
}

function check(folder: string, file: string): string {
  const ownRiddles = join(folder, "riddles.txt");
  const riddles = parseRiddles(read(existsSync(ownRiddles) ? ownRiddles : packagePath("data/riddles.txt")));
  const name = file.slice(0, file.indexOf("."));
  const setup = makeSetup([{ name, level: parseLevelFile(read(join(folder, `${name}.screen`))) }], riddles);
  const moves = parseMoveList(read(join(folder, file)));
  const { state, steps } = replayMoves(setup, puzzleRules.start(setup, "check"), moves);
  if (state.status !== "won" || state.lives < LIVES)
    throw new Error(`It ends ${state.status}, with ${state.lives} lives.`);
  return `won in ${steps.length} steps with score ${state.score}`;
}

const folder = process.argv[2] ?? "";
const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".moves")) : [];
if (files.length === 0) {
  console.error("Name a folder that holds .screen levels and their .moves lists.");
  process.exitCode = 2;
}
for (const file of files.sort()) {
  try {
    console.log(`ok    ${file}: ${check(folder, file)}`);
  } catch (error) {
    const cause =
      error instanceof Refusal ? english.plain(error.reason) : error instanceof Error ? error.message : error;
    console.error(`FAIL  ${file}: ${cause}`);
    process.exitCode = 1;
  }
}
