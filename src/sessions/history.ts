import type { GameEvent, Rules, Status, Step } from "../engine/game.ts";
import { type Frame, playFromStart, undoTarget } from "../engine/log.ts";
import type { Additions, Entry, Snapshot } from "../store/steps.ts";

const SNAPSHOT_EVERY = 100;

/** Steps as they are stored, and where they leave the game. Plain data, so that a worker can make it. */
export interface History extends Additions {
  readonly steps: number;
  readonly status: Status;
  readonly score: number;
}

type Attribution = (number: number) => Pick<Entry, "player" | "press">;

/** `frames` must not be empty. */
export function historyOf<Setup, State, Event extends GameEvent>(
  rules: Rules<Setup, State, Event>,
  frames: Iterable<Frame<State, Event>>,
  attribute: Attribution,
): History {
  const entries: Entry[] = [];
  const snapshots: Snapshot[] = [];
  let last: Frame<State, Event> | undefined;
  for (const frame of frames) {
    last = frame;
    const { number, step, events, state } = frame;
    if (!step) continue;
    const milestone = events.some(({ type }) => rules.milestones.includes(type));
    entries.push({ number, seat: step.seat, move: step.move, milestone, ...attribute(number) });
    if (deservesSnapshot(number, step)) snapshots.push({ number, state: JSON.stringify(state) });
  }
  if (!last) throw new RangeError("A history needs a frame");
  return {
    entries,
    snapshots,
    steps: last.number,
    status: rules.status(last.state),
    score: rules.tally(last.state).score,
  };
}

/** An undo that leaves its own hundred steps gets a snapshot too, so that seeking stays within them. */
function deservesSnapshot(number: number, { move }: Step): boolean {
  const sinceLast = number % SNAPSHOT_EVERY;
  return sinceLast === 0 || (undoTarget(move) ?? number) < number - sinceLast;
}

/** The history of steps that nobody pressed here: a walk by the bot, or an imported file. Each counts as a press. */
export function recordedHistory<Setup, State, Event extends GameEvent>(
  rules: Rules<Setup, State, Event>,
  setup: Setup,
  seed: string,
  steps: readonly Step[],
): History {
  return historyOf(rules, playFromStart(rules, setup, seed, steps), (number) => ({
    player: null,
    press: `-${number}`,
  }));
}
