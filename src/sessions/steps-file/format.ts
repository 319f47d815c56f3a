import { createHash } from "node:crypto";
import type { GameEvent, Rules, Step } from "../../engine/game.ts";
import { playFromStart } from "../../engine/log.ts";

export const MAGIC = "warren-steps";
export const FORMAT_VERSION = 1;
export const MAX_STEPS_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_FILE_STEPS = 200_000;

type AnyRules = Rules<unknown, unknown, GameEvent>;

/** A game without its players: all that an exported file holds, besides the results that follow from it. */
export interface Recording {
  readonly kind: string;
  readonly version: number;
  readonly title: string;
  readonly seed: string;
  /** As the rules write it. */
  readonly setup: unknown;
  readonly steps: readonly Step[];
}

/** Over the trimmed lines, so that line endings and indentation do not matter. */
export function checksumOf(lines: readonly string[]): string {
  const hash = createHash("sha256");
  for (const line of lines) hash.update(`${line.trim()}\n`);
  return hash.digest("hex").slice(0, 16);
}

/** Plays a recording. Yields, for each step, its milestones and the tallies it changed; returns the final result. */
export function* resultsOf(rules: AnyRules, { setup, seed, steps }: Recording): Generator<string, string> {
  let before: Readonly<Record<string, number>> = {};
  let status = "";
  const words = (tallies: [string, number][]): string[] => tallies.map(([name, value]) => `${name} ${value}`);
  for (const { step, state, events } of playFromStart(rules, rules.readSetup(setup), seed, steps)) {
    const tally = rules.tally(state);
    const milestones = events.map(({ type }) => type).filter((type) => rules.milestones.includes(type));
    const changed = Object.entries(tally).filter(([name, value]) => before[name] !== value);
    if (step) yield [...milestones, ...words(changed)].join(", ");
    before = tally;
    status = rules.status(state);
  }
  return [status, ...words(Object.entries(before))].join(", ");
}
