import { LRUCache } from "lru-cache";
import type { GameEvent, Rules, Step } from "../engine/game.ts";
import { BrokenLog, type Frame, playLog } from "../engine/log.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Game, NewGame, Player } from "../store/games.ts";
import { pack, unpack } from "../store/setups.ts";
import type { Store } from "../store/store.ts";
import { type History, historyOf, recordedHistory } from "./history.ts";
import { Timeline } from "./timeline.ts";

/** A game as it stands. It is a value: acting on it gives a new one. */
export interface Session<Setup = unknown, State = unknown, Event extends GameEvent = GameEvent, Board = unknown> {
  readonly game: Game<Board>;
  readonly rules: Rules<Setup, State, Event>;
  readonly setup: Setup;
  readonly state: State;
  /** What the last press caused. */
  readonly events: readonly Event[];
}

/** What a new game needs besides its rules, setup and seed. */
export type Opening<Board> = Pick<
  NewGame<Board>,
  "interaction" | "title" | "origin" | "day" | "guild" | "board" | "players"
>;

/** One press: its steps, if it has any, and what else it changes. */
export interface Act<State, Event, Board> {
  readonly interaction: string;
  readonly user: string;
  readonly frames?: readonly Frame<State, Event>[];
  readonly board?: Board;
  readonly players?: readonly Player[];
  /** Writes that stand or fall with the press. */
  alongside?(game: Game<Board>): void;
}

/** About as many as one process can answer at once. Any others are read back in well under a millisecond. */
const CACHED_GAMES = 4000;
/** Counted as JSON; the parsed form is several times larger. */
const CACHED_SETUP_BYTES = 2_000_000;

/** Joins the engine and the store. The database is the truth; the caches only save replaying it. */
export class Sessions {
  readonly #store: Store;
  readonly #now: () => number;
  readonly #latest = new LRUCache<string, Frame<unknown, GameEvent>>({ max: CACHED_GAMES });
  readonly #setups = new LRUCache<number, object>({ maxSize: CACHED_SETUP_BYTES });

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#now = now;
  }

  /** Stores a new game. `setup` is in the form that the rules write. An interaction starts at most one game. */
  start<Setup, State, Event extends GameEvent, Board>(
    rules: Rules<Setup, State, Event>,
    { setup, seed, history }: { setup: unknown; seed: string; history?: History },
    opening: Opening<Board>,
    alongside?: (game: Game<Board>) => void,
  ): Session<Setup, State, Event, Board> {
    const { entries, snapshots, ...standing } = history ?? recordedHistory(rules, rules.readSetup(setup), seed, []);
    const packed = pack(JSON.stringify(setup));
    return this.#create(rules, opening, () => {
      const identity = { kind: rules.kind, version: rules.version, setup: this.#store.setups.add(packed), seed };
      const game = this.#store.games.add({ ...opening, ...identity, ...standing, playedAt: this.#now() });
      this.#store.steps.append(game.key, entries, snapshots);
      alongside?.(game);
      return game;
    });
  }

  /** A new game that begins with the first `number` steps of another. */
  fork<Setup, State, Event extends GameEvent, Board>(
    source: Session<Setup, State, Event>,
    number: number,
    opening: Opening<Board>,
  ): Session<Setup, State, Event, Board> {
    const { rules } = source;
    const { key, kind, version, setup, seed } = source.game;
    const state = this.timeline(source).stateAt(number);
    const standing = { steps: number, status: rules.status(state), score: rules.tally(state).score };
    return this.#create(rules, opening, () => {
      const game = this.#store.games.add({
        ...opening,
        kind,
        version,
        setup,
        seed,
        ...standing,
        playedAt: this.#now(),
      });
      this.#store.steps.copy(key, game.key, number);
      return game;
    });
  }

  open<Setup, State, Event extends GameEvent, Board>(
    rules: Rules<Setup, State, Event>,
    game: Game<Board>,
  ): Session<Setup, State, Event, Board> {
    const setup = this.#setupOf(rules, game);
    let frame = this.#latest.get(game.id) as Frame<State, Event> | undefined;
    // Another process may have played on since we last did.
    if (frame?.number !== game.steps) {
      frame = this.timeline({ rules, setup, game }).latest();
      this.#latest.set(game.id, frame);
    }
    return { game, rules, setup, state: frame.state, events: frame.events };
  }

  timeline<Setup, State, Event extends GameEvent>({
    rules,
    setup,
    game,
  }: Pick<Session<Setup, State, Event>, "rules" | "setup" | "game">): Timeline<Setup, State, Event> {
    return new Timeline(this.#store.steps, rules, setup, game);
  }

  /** What `steps` would do. Stores nothing; throws the engine's reason if it refuses one of them. */
  attempt<Setup, State, Event extends GameEvent>(
    session: Session<Setup, State, Event>,
    steps: readonly Step[],
  ): Frame<State, Event>[] {
    const { rules, setup, game, state } = session;
    const earlier = (number: number): State => this.timeline(session).stateAt(number);
    try {
      return [...playLog(rules, setup, { number: game.steps, state }, steps, earlier)];
    } catch (error) {
      throw error instanceof BrokenLog ? new Refusal(error.objection) : error;
    }
  }

  /** Stores a press in one transaction. If another process got there first, nothing changes and its game is returned. */
  async commit<Setup, State, Event extends GameEvent, Board>(
    session: Session<Setup, State, Event, Board>,
    act: Act<State, Event, Board>,
  ): Promise<Session<Setup, State, Event, Board>> {
    const { rules, game: before } = session;
    const { frames = [], board = before.board, players = before.players } = act;
    const last = frames.at(-1);
    let game = { ...before, board, players };
    let history: History | undefined;
    if (last) {
      const player = players.findIndex(({ user }) => user === act.user);
      const attribute = (number: number) => ({ player, press: number === before.steps + 1 ? act.interaction : null });
      history = historyOf(rules, frames, attribute);
      game = { ...game, steps: history.steps, status: history.status, score: history.score, playedAt: this.#now() };
    }
    const stored = await this.#store.writeSoon(() => {
      if (!this.#store.games.update(before, game)) return false;
      if (history) this.#store.steps.append(game.key, history.entries, history.snapshots);
      act.alongside?.(game);
      return true;
    });
    if (!stored) return this.open(rules, this.find(game.id) as Game<Board>);
    if (!last) return { ...session, game };
    const events = frames.flatMap((frame) => frame.events);
    this.#latest.set(game.id, { number: last.number, state: last.state, events });
    return { ...session, game, state: last.state, events };
  }

  /** For an id on one of our own buttons. */
  find(id: string): Game {
    const game = this.#store.games.find(id);
    if (!game)
      throw new Refusal("That game is no longer stored. /games lists yours, and /help shows how to start one.");
    return game;
  }

  #create<Setup, State, Event extends GameEvent, Board>(
    rules: Rules<Setup, State, Event>,
    { interaction }: Opening<Board>,
    add: () => Game<Board>,
  ): Session<Setup, State, Event, Board> {
    const game = this.#store.write(
      () => (this.#store.games.startedBy(interaction) as Game<Board> | undefined) ?? add(),
    );
    return this.open(rules, game);
  }

  #setupOf<Setup>(rules: Pick<Rules<Setup, unknown, GameEvent>, "readSetup">, game: Game): Setup {
    const cached = this.#setups.get(game.setup);
    if (cached) return cached as Setup;
    const json = unpack(this.#store.setups.read(game.setup).data).toString();
    const setup = rules.readSetup(JSON.parse(json));
    this.#setups.set(game.setup, setup as object, { size: json.length });
    return setup;
  }
}
