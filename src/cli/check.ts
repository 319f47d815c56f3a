import { basename } from "node:path";
import { levelFaults, MAX_LEVEL_BYTES, parseLevelFile, previewScene, writeMoveList } from "../engine/puzzle/index.ts";
import { solveLevel } from "../engine/puzzle/solver/solve.ts";
import { say } from "../engine/text.ts";
import { wholeMap } from "../render/puzzle/text.ts";
import { describeVerdict } from "../render/puzzle/words.ts";
import { english } from "../text/language.ts";
import { readText } from "./read-file.ts";

/** Fails for a level that cannot be read or cannot be won. */
export async function checkLevel(path: string): Promise<void> {
  const level = parseLevelFile(await readText(path, MAX_LEVEL_BYTES));
  console.log(`${english.plain(wholeMap(previewScene({ name: basename(path), level })))}\n`);
  for (const fault of levelFaults(level)) console.log(english.plain(say("level-warning", { fault })));
  const found = solveLevel(level);
  console.log(english.plain(describeVerdict(found, level)));
  if (found.verdict === "solved") console.log(writeMoveList(found.moves).trimEnd());
  if (found.verdict === "impossible") process.exitCode = 1;
}
