import { playFromStart } from "../engine/log.ts";
import { lines, say } from "../engine/text.ts";
import { backEndOf } from "../games/index.ts";
import { checkStepsFile, MAX_STEPS_FILE_BYTES, readStepsFile } from "../sessions/steps-file.ts";
import { english } from "../text/language.ts";
import { readText } from "./read-file.ts";

/** Prints each step with what it caused, the map at the start, at each milestone and at the end, and the verdict. */
export async function replayFile(path: string, { check }: { check?: boolean }): Promise<void> {
  const file = readStepsFile(await readText(path, MAX_STEPS_FILE_BYTES));
  const backEnd = backEndOf(file);
  const { rules } = backEnd;
  const { recording, verdict } = checkStepsFile(rules, file);
  if (!check) {
    const setup = rules.readSetup(recording.setup);
    const details = backEnd.detailsOf(setup);
    for (const { number, step, state, events } of playFromStart(rules, setup, recording.seed, recording.steps)) {
      const screen = backEnd.screen(
        { setup, state, events, details, title: recording.title, steps: number },
        { seat: step?.seat ?? 0, movers: [] },
      );
      const heading = step
        ? say("cli-step", { step: number, seat: rules.seats[step.seat] ?? "", move: step.move })
        : say("step-number", { step: number });
      const showsMap =
        !step || number === recording.steps.length || events.some(({ type }) => rules.milestones.includes(type));
      const text = english.plain(lines(heading, ...screen.news, showsMap && lines(screen.text(), screen.status)));
      console.log(text + (showsMap ? "\n" : ""));
    }
  }
  console.log(english.plain(verdict));
}
