import type { GameEvent, Rules } from "../../engine/game.ts";
import { checksumOf, FORMAT_VERSION, MAGIC, type Recording, resultsOf } from "./format.ts";

export function writeStepsFile(rules: Rules<unknown, unknown, GameEvent>, recording: Recording): string {
  const { kind, version, title, seed, setup, steps } = recording;
  const lines = [
    `${MAGIC} ${FORMAT_VERSION}`,
    `game ${kind} ${version}`,
    `title ${JSON.stringify(title)}`,
    `seed ${JSON.stringify(seed)}`,
    "setup",
    ...JSON.stringify(setup, null, 2).split("\n"),
    `steps ${steps.length}`,
  ];
  const results = resultsOf(rules, recording);
  steps.forEach(({ seat, move }, index) => {
    const expected = results.next().value;
    lines.push(`${index + 1} ${rules.seats[seat]} ${move}${expected ? ` = ${expected}` : ""}`);
  });
  lines.push(`result ${results.next().value}`);
  return `${lines.join("\n")}\nchecksum ${checksumOf(lines)}\n`;
}
