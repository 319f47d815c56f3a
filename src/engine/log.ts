import { type GameEvent, type Rules, refuse, type Step, type StepResult } from "./game.ts";
import { Refusal } from "./refusal.ts";
import { say, type Text } from "./text.ts";

/** A game as it stood after `number` steps, and the step that led there. */
export interface Frame<State, Event> {
  readonly number: number;
  readonly state: State;
  readonly step?: Step;
  readonly events: readonly Event[];
}

/** A log that the rules do not accept. */
export class BrokenLog extends Refusal {
  readonly number: number;
  readonly objection: Text;

  constructor(number: number, step: Step, objection: Text) {
    super(say("step-unplayable", { number, move: step.move, reason: objection }));
    this.number = number;
    this.objection = objection;
  }
}

/** Undo is an entry in the log that names the step it returns to. */
export function undoMove(target: number): string {
  return `undo ${target}`;
}

export function undoTarget(move: string): number | undefined {
  return /^undo \d+$/.test(move) ? Number(move.slice("undo ".length)) : undefined;
}

/** Applies one entry. Live play, resuming and replay all go through here. */
function advance<Setup, State, Event extends GameEvent>(
  rules: Rules<Setup, State, Event>,
  setup: Setup,
  { number, state }: { number: number; state: State },
  step: Step,
  stateAt: (number: number) => State,
): StepResult<State, Event> {
  const target = undoTarget(step.move);
  if (target === undefined) return rules.step(setup, state, step);
  if (!rules.undo) return refuse(say("no-undo"));
  return target < number ? rules.undo(setup, state, stateAt(target)) : refuse(say("nothing-to-undo"));
}

/**
 * Yields the frame after each of `steps`, which follow `from`.
 * `earlier` is asked for the states before `from` that an undo returns to.
 */
export function* playLog<Setup, State, Event extends GameEvent>(
  rules: Rules<Setup, State, Event>,
  setup: Setup,
  from: { number: number; state: State },
  steps: readonly Step[],
  earlier?: (number: number) => State,
): Generator<Frame<State, Event>> {
  // A state is kept only until the last undo that returns to it.
  const lastUses = new Map(steps.map(({ move }, index) => [undoTarget(move), from.number + index + 1]));
  const kept = new Map([[from.number, from.state]]);
  const stateAt = (number: number): State => (kept.get(number) ?? earlier?.(number)) as State;
  let frame = from;
  for (const step of steps) {
    const outcome = advance(rules, setup, frame, step, stateAt);
    if (!outcome.ok) throw new BrokenLog(frame.number + 1, step, outcome.reason);
    const next = { number: frame.number + 1, state: outcome.state, step, events: outcome.events };
    if (lastUses.has(next.number)) kept.set(next.number, next.state);
    const target = undoTarget(step.move);
    if (target !== undefined && lastUses.get(target) === next.number) kept.delete(target);
    yield next;
    frame = next;
  }
}

/** Every frame of a game, from the one before its first step. */
export function* playFromStart<Setup, State, Event extends GameEvent>(
  rules: Rules<Setup, State, Event>,
  setup: Setup,
  seed: string,
  steps: readonly Step[],
): Generator<Frame<State, Event>> {
  const first = { number: 0, state: rules.start(setup, seed), events: [] };
  yield first;
  yield* playLog(rules, setup, first, steps);
}
