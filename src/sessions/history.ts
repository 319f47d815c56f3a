import type { GameEvent, Rules, Status, Step } from "../engine/game.ts";
import { type Frame, playFromStart, undoTarget } from "../engine/log.ts";
import { type PreludeStep, packPrelude } from "../store/preludes.ts";
import type { Compressed } from "../store/setups.ts";
import { bytesOfSnapshots, SNAPSHOT_EVERY, type Snapshot, snapshotOf } from "../store/steps.ts";

/** Where its steps leave a game. */
export interface Standing {
  readonly steps: number;
  readonly status: Status;
  readonly score: number;
}

/** The steps that a game begins with, as they are stored. Plain data, so that a worker can make it. */
export interface History extends Standing {
  readonly prelude?: Compressed;
  readonly snapshots: readonly Snapshot[];
}

type AnyFrame = Frame<unknown, GameEvent>;
type AnyRules = Rules<unknown, unknown, GameEvent>;

/** Storing them holds up every press. The longest tour of the largest dungeon needs a quarter of this. */
const MAX_SNAPSHOT_BYTES = 2_000_000;

export function standingAt(rules: AnyRules, { number, state }: AnyFrame): Standing {
  return { steps: number, status: rules.status(state), score: rules.tally(state).score };
}

export function isMilestone(rules: AnyRules, { events }: AnyFrame): boolean {
  return events.some(({ type }) => rules.milestones.includes(type));
}

/** None or one. An undo that leaves its own hundred steps gets a snapshot too, so that seeking stays within them. */
export function snapshotsAt({ number, step, state }: AnyFrame, seed: string): Snapshot[] {
  const sinceLast = number % SNAPSHOT_EVERY;
  const isDue = step && (sinceLast === 0 || (undoTarget(step.move) ?? number) < number - sinceLast);
  return isDue ? [snapshotOf(number, state, seed)] : [];
}

/**
 * The history of steps that nobody pressed here: a walk by the bot, or an imported file. Each counts as a press.
 * Undefined if it is too large to store.
 */
export function recordedHistory(
  rules: AnyRules,
  setup: unknown,
  seed: string,
  steps: readonly Step[],
): History | undefined {
  const packed: PreludeStep[] = [];
  const snapshots: Snapshot[] = [];
  let bytes = 0;
  for (const frame of playFromStart(rules, setup, seed, steps)) {
    const due = snapshotsAt(frame, seed);
    bytes += bytesOfSnapshots(due);
    if (bytes > MAX_SNAPSHOT_BYTES) break;
    snapshots.push(...due);
    if (frame.step) packed.push({ ...frame.step, startsPress: true, milestone: isMilestone(rules, frame) });
    if (frame.number === steps.length) {
      return { ...standingAt(rules, frame), snapshots, prelude: frame.step && packPrelude(packed) };
    }
  }
  return undefined;
}
