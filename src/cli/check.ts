import { basename } from "node:path";
import { MAX_LEVEL_BYTES, parseLevel, writeMoveList } from "../engine/puzzle/index.ts";
import { solveLevel } from "../engine/puzzle/solver/solve.ts";
import { describeVerdict, levelFaults, previewScene } from "../render/puzzle/check.ts";
import { wholeMap } from "../render/puzzle/text.ts";
import { readText } from "./read-file.ts";

/** Fails for a level that cannot be read or cannot be won. */
export async function checkLevel(path: string): Promise<void> {
  const level = parseLevel(await readText(path, MAX_LEVEL_BYTES));
  console.log(wholeMap(previewScene({ name: basename(path), level })));
  for (const fault of levelFaults(level)) console.log(`Warning: ${fault}`);
  const found = solveLevel(level);
  console.log(describeVerdict(found, level));
  if (found.verdict === "solved") console.log(writeMoveList(found.moves).trimEnd());
  if (found.verdict === "impossible") process.exitCode = 1;
}
