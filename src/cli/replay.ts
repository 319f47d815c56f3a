import { playFromStart } from "../engine/log.ts";
import { knownGame } from "../render/games.ts";
import { unmarked } from "../render/markdown.ts";
import { checkStepsFile, MAX_STEPS_FILE_BYTES, readStepsFile } from "../sessions/steps-file.ts";
import { english } from "../text/language.ts";
import { readText } from "./read-file.ts";

/** Prints each step with what it caused, the map at the start, at each milestone and at the end, and the verdict. */
export async function replayFile(path: string, { check }: { check?: boolean }): Promise<void> {
  const file = readStepsFile(await readText(path, MAX_STEPS_FILE_BYTES));
  const { rules, view } = knownGame(file);
  const { recording, verdict } = checkStepsFile(rules, file);
  if (!check) {
    const setup = rules.readSetup(recording.setup);
    for (const { number, step, state, events } of playFromStart(rules, setup, recording.seed, recording.steps)) {
      const parts = [
        step ? `Step ${number}: ${rules.seats[step.seat]} ${step.move}` : "Step 0",
        ...view.news(setup, state, events),
      ];
      if (!step || number === recording.steps.length || events.some(({ type }) => rules.milestones.includes(type))) {
        parts.push(view.map(setup, state, step?.seat ?? 0), `${view.status(setup, state)}\n`);
      }
      console.log(unmarked(parts.join("\n")));
    }
  }
  console.log(english.plain(verdict));
}
