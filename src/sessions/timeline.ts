import type { GameEvent, Rules, Step } from "../engine/game.ts";
import { type Frame, playLog, undoTarget } from "../engine/log.ts";
import type { Game } from "../store/games.ts";
import type { Steps, StoredEntry } from "../store/steps.ts";
import { slices } from "../util/pause.ts";

/** The steps that led to a moment, and the state that they were taken from. */
export interface Lead<State = unknown> {
  readonly from: State;
  readonly steps: readonly (Step & Pick<StoredEntry, "player">)[];
}

export interface Moment<State, Event> extends Frame<State, Event> {
  readonly lead: Lead<State>;
}

/** Reads any moment of one stored game. It writes nothing. */
export class Timeline<Setup, State, Event extends GameEvent> {
  readonly #steps: Steps;
  readonly #rules: Rules<Setup, State, Event>;
  readonly #setup: Setup;
  readonly #game: Game;
  /** States by step number, so that a chain of undos does not replay the same steps again and again. */
  readonly #known = new Map<number, State>();
  /** Without snapshots a replay can be long, and must then let presses through. */
  readonly #pauseIfDue = slices();

  constructor(steps: Steps, rules: Rules<Setup, State, Event>, setup: Setup, game: Game) {
    this.#steps = steps;
    this.#rules = rules;
    this.#setup = setup;
    this.#game = game;
  }

  entries(after = 0, upTo = this.#game.steps): Promise<StoredEntry[]> {
    return this.#steps.between(this.#game.key, after, upTo);
  }

  async stateAt(number: number): Promise<State> {
    const state = this.#known.get(number) ?? (await this.#span(number, number)).state;
    this.#known.set(number, state);
    return state;
  }

  /** The game after step `number`, with that step's events. */
  frameAt(number: number): Promise<Moment<State, Event>> {
    return this.#span(Math.max(0, number - 1), number);
  }

  /** The game as it stands, with the events of the whole last press. */
  async latest(): Promise<Moment<State, Event>> {
    const { key, steps } = this.#game;
    return this.#span(Math.max(0, (await this.#steps.pressStart(key, steps)) - 1), steps);
  }

  /** The first step of each press after step `after` that still stands: what one Undo after another would take back. */
  async standingPresses(after: number, limit: number): Promise<StoredEntry[]> {
    const presses: StoredEntry[] = [];
    for (let number = this.#game.steps; number > after && presses.length < limit; ) {
      const start = await this.#steps.pressStart(this.#game.key, number);
      const entry = (await this.entries(start - 1, start))[0] as StoredEntry;
      const target = undoTarget(entry.move);
      if (target === undefined) presses.push(entry);
      number = target ?? start - 1;
    }
    return presses;
  }

  /**
   * The frames of `steps`, which follow `from`, without those before step `keepFrom`. The states before `from` that they
   * undo to are fetched first.
   */
  async play(
    from: { number: number; state: State },
    steps: readonly Step[],
    keepFrom = 0,
  ): Promise<Frame<State, Event>[]> {
    for (const { move } of steps) {
      const target = undoTarget(move);
      if (target !== undefined && target < from.number) await this.stateAt(target);
    }
    const frames: Frame<State, Event>[] = [];
    for (const frame of playLog(this.#rules, this.#setup, from, steps, (number) => this.#known.get(number) as State)) {
      if (frame.number >= keepFrom) frames.push(frame);
      const pausing = this.#pauseIfDue();
      if (pausing) await pausing;
    }
    return frames;
  }

  /** Replays from the nearest snapshot to step `upTo`, gathering the events that follow step `after`. */
  async #span(after: number, upTo: number): Promise<Moment<State, Event>> {
    const { key, seed } = this.#game;
    const snapshot = (await this.#steps.snapshot(key, after, seed)) as { number: number; state: State } | undefined;
    const from = snapshot ?? { number: 0, state: this.#rules.start(this.#setup, seed) };
    const entries = await this.entries(from.number, upTo);
    const frames = await this.play(from, entries, after);
    const events = frames.flatMap((frame) => (frame.number > after ? frame.events : []));
    const before = frames[0]?.number === after ? frames[0] : from;
    const lead = { from: before.state, steps: entries.slice(after - from.number) };
    return { ...(frames.at(-1) ?? from), events, lead };
  }
}
