import type { GameEvent, Rules } from "../engine/game.ts";
import { type Frame, playLog, undoTarget } from "../engine/log.ts";
import type { Game } from "../store/games.ts";
import type { Steps, StoredEntry } from "../store/steps.ts";

/** Reads any moment of one stored game. It writes nothing. */
export class Timeline<Setup, State, Event extends GameEvent> {
  readonly #steps: Steps;
  readonly #rules: Rules<Setup, State, Event>;
  readonly #setup: Setup;
  readonly #game: Game;
  /** Undos may lead to undos, and without this their cost would multiply. */
  readonly #known = new Map<number, State>();

  constructor(steps: Steps, rules: Rules<Setup, State, Event>, setup: Setup, game: Game) {
    this.#steps = steps;
    this.#rules = rules;
    this.#setup = setup;
    this.#game = game;
  }

  entries(after = 0, upTo = this.#game.steps): StoredEntry[] {
    return this.#steps.between(this.#game.key, after, upTo);
  }

  stateAt(number: number): State {
    const state = this.#known.get(number) ?? this.#span(number, number).state;
    this.#known.set(number, state);
    return state;
  }

  /** The game after step `number`, with that step's events. */
  frameAt(number: number): Frame<State, Event> {
    return this.#span(Math.max(0, number - 1), number);
  }

  /** The game as it stands, with the events of the whole last press. */
  latest(): Frame<State, Event> {
    const { key, steps } = this.#game;
    return this.#span(Math.max(0, this.#steps.pressStart(key, steps) - 1), steps);
  }

  /** The first step of each press that still stands, latest first: what one Undo after another would take back. */
  *standingPresses(): Generator<StoredEntry> {
    let number = this.#game.steps;
    while (number > 0) {
      const start = this.#steps.pressStart(this.#game.key, number);
      const entry = this.entries(start - 1, start)[0] as StoredEntry;
      const target = undoTarget(entry.move);
      if (target === undefined) yield entry;
      number = target ?? start - 1;
    }
  }

  /** Replays from the nearest snapshot to step `upTo`, gathering the events that follow step `after`. */
  #span(after: number, upTo: number): Frame<State, Event> {
    const snapshot = this.#steps.snapshot(this.#game.key, after);
    const from = snapshot
      ? { number: snapshot.number, state: JSON.parse(snapshot.state) as State }
      : { number: 0, state: this.#rules.start(this.#setup, this.#game.seed) };
    const events: Event[] = [];
    let last: Omit<Frame<State, Event>, "events"> = from;
    const earlier = (number: number): State => this.stateAt(number);
    for (const frame of playLog(this.#rules, this.#setup, from, this.entries(from.number, upTo), earlier)) {
      if (frame.number > after) events.push(...frame.events);
      last = frame;
    }
    return { ...last, events };
  }
}
