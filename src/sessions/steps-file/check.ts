import type { GameEvent, Rules } from "../../engine/game.ts";
import { BrokenLog } from "../../engine/log.ts";
import { Refusal } from "../../engine/refusal.ts";
import { count, shorten } from "../../engine/words.ts";
import { english } from "../../text/language.ts";
import { type Recording, resultsOf } from "./format.ts";
import type { StepsFile } from "./read.ts";

/** Replays a file against what it expects. Throws a `Refusal` that says where and how it first differs. */
export function checkStepsFile(
  rules: Rules<unknown, unknown, GameEvent>,
  file: StepsFile,
): { recording: Recording; verdict: string } {
  const { kind, version, title, seed, setup } = file;
  const steps = file.steps.map(({ seat, move }) => ({ seat: rules.seats.indexOf(seat), move }));
  const recording = { kind, version, title, seed, setup, steps };
  const differs = (where: string, how: string): Refusal =>
    new Refusal(
      `The replay first differs ${where}: ${how}${file.isEdited ? " The file was edited after its export." : ""}`,
    );
  const compare = (where: string, expected: string, actual: string): void => {
    const quote = (text: string): string => (text ? `"${shorten(text, 120)}"` : "no change");
    if (expected !== actual)
      throw differs(where, `the file expects ${quote(expected)}, but the rules give ${quote(actual)}.`);
  };

  const results = resultsOf(rules, recording);
  try {
    file.steps.forEach(({ seat, move, expected }, index) => {
      if (!rules.seats.includes(seat))
        throw differs(`at step ${index + 1}`, `there is no seat "${shorten(seat, 10)}".`);
      compare(`at step ${index + 1} (${seat} ${move})`, expected, results.next().value);
    });
  } catch (error) {
    throw error instanceof BrokenLog
      ? differs(`at step ${error.number}`, `it cannot be played. ${english.plain(error.objection)}`)
      : error;
  }
  compare(`at the end, after step ${steps.length}`, file.result, results.next().value);
  if (file.isEdited)
    throw new Refusal("The file was edited after its export: its checksum does not match. Export it again.");
  return { recording, verdict: `The file checks out: ${count(steps.length, "step")}; ${file.result}.` };
}
