import { LRUCache } from "lru-cache";
import type { GameEvent, Rules, Step } from "../engine/game.ts";
import type { Frame } from "../engine/log.ts";
import type { Attempt } from "../store/entries.ts";
import type { Game, NewGame, Player } from "../store/games.ts";
import type { Job } from "../store/jobs.ts";
import type { Result } from "../store/results.ts";
import { compressAside } from "../store/setups.ts";
import { type Additions, snapshotOf } from "../store/steps.ts";
import type { Store } from "../store/store.ts";
import { type History, isMilestone, snapshotsAt, standingAt } from "./history.ts";
import type { Recording } from "./steps-file.ts";
import { type Lead, type Moment, Timeline } from "./timeline.ts";

/** A game as it stands. It is a value: acting on it gives a new one. */
export interface Session<Setup = unknown, State = unknown, Event extends GameEvent = GameEvent> {
  readonly game: Game;
  readonly rules: Rules<Setup, State, Event>;
  readonly setup: Setup;
  readonly state: State;
  /** What the last press caused. */
  readonly events: readonly Event[];
  readonly lead: Lead<State>;
}

type AnyRules = Session["rules"];

/** What a new game needs besides its rules, setup and seed. */
export type Opening = Pick<
  NewGame,
  "idempotencyKey" | "title" | "origin" | "guild" | "details" | "tableState" | "players"
> &
  Partial<Pick<NewGame, keyof typeof ORDINARY | "attempt">>;

/** A game of no contest and no channel, from its first stage. */
const ORDINARY = { day: null, contest: null, closesAt: null, channel: null, stage: 0, isSeedTyped: false };

/** `isNew` is false if the opening's idempotency key had started this game before. */
export interface Started {
  readonly game: Game;
  readonly isNew: boolean;
}

/** One press: its steps, if it has any, and what else it changes. */
export interface Act {
  readonly interaction: string;
  readonly user: string;
  readonly frames?: readonly Frame<unknown, GameEvent>[];
  readonly tableState?: unknown;
  readonly players?: readonly Player[];
  readonly stage?: number;
  readonly result?: Result;
  readonly attempt?: Attempt;
  readonly job?: Job;
  /** A game that this one takes the place of. */
  readonly replaced?: Game;
}

/** About as many as one process can answer at once. Any others are read back in well under a millisecond. */
const CACHED_GAMES = 4000;
const RECENT_GAMES = 500;
/** Counts each setup as its JSON plus `BYTES_PER_SETUP`. Parsed, a large one takes six times that, a small one up to 100 KB. */
const CACHED_SETUP_BYTES = 2_000_000;
const BYTES_PER_SETUP = 5000;
/** Reading a longer setup takes more than ten milliseconds. */
const QUICK_SETUP_BYTES = 25_000;

/** Does what `rules.readSetup` does, in a worker. */
export type SetupReader = (rules: AnyRules, json: string) => Promise<unknown>;

const readHere: SetupReader = async (rules, json) => rules.readSetup(JSON.parse(json));

/** Joins the engine and the store. The database is the truth; the caches only save replaying it. */
export class Sessions {
  readonly #store: Store;
  readonly #now: () => number;
  readonly #latest = new LRUCache<string, Moment<unknown, GameEvent>>({ max: CACHED_GAMES });
  readonly #stored = new LRUCache<string, Game>({ max: RECENT_GAMES });
  /** Promises, so that those who miss together read a setup once. */
  readonly #setups = new LRUCache<string, Promise<unknown>>({ maxSize: CACHED_SETUP_BYTES });
  readonly #readAside: SetupReader;

  constructor(store: Store, now: () => number, readAside: SetupReader = readHere) {
    this.#store = store;
    this.#now = now;
    this.#readAside = readAside;
  }

  /** Stores a new game. `setup` is in the form that the rules write. */
  async start(
    rules: AnyRules,
    made: { setup: unknown; seed: string; history?: History },
    opening: Opening,
  ): Promise<Started> {
    const { seed } = made;
    const json = JSON.stringify(made.setup);
    const history = made.history ?? {
      ...standingAt(rules, { number: 0, state: rules.start(await this.parse(rules, json), seed), events: [] }),
      snapshots: [],
    };
    const { kind, version } = rules;
    return this.#add(opening, { ...history, kind, version, seed, source: { setup: await compressAside(json) } });
  }

  /** Stores a new game that begins with another's steps, up to this frame of it. */
  async fork(session: Session, frame: Frame<unknown, GameEvent>, opening: Opening): Promise<Started> {
    const { game, rules } = session;
    const { key, kind, version, seed } = game;
    const { steps } = this.#store;
    // One snapshot, from before its last press, opens the branch at once when the other game is gone.
    const before = (await steps.pressStart(key, frame.number)) - 1;
    const history: History = {
      ...standingAt(rules, frame),
      prelude: frame.number > 0 ? await steps.packed(key, frame.number) : undefined,
      snapshots: before > 0 ? [snapshotOf(before, await this.timeline(session).stateAt(before), seed)] : [],
    };
    return this.#add(opening, { ...history, kind, version, seed, source: { branchOf: game } });
  }

  #add(opening: Opening, rest: History & Pick<NewGame, "kind" | "version" | "seed" | "source">): Promise<Started> {
    return this.#store.games.add({ ...ORDINARY, ...opening, ...rest, playedAt: this.#now() });
  }

  /** While a game is played here, asking for its revision is all that reading it takes. */
  async find(id: string): Promise<Game | undefined> {
    const known = this.#stored.get(id);
    const isCurrent = known?.status === "playing" && known.revision === (await this.#store.games.revisionOf(id));
    return isCurrent ? known : this.#store.games.find(id);
  }

  async open(rules: AnyRules, game: Game): Promise<Session> {
    // Two versions of a game may read the same bytes differently.
    const setupKey = `${game.setup} ${rules.kind} ${rules.version}`;
    const setup = await (this.#setups.get(setupKey) ?? this.#readSetup(rules, game, setupKey));
    let frame = this.#latest.get(game.id);
    // Another process may have played on since we last did.
    if (frame?.number !== game.steps) {
      frame = await this.timeline({ rules, setup, game }).latest();
      this.#latest.set(game.id, frame);
    }
    return { game, rules, setup, state: frame.state, events: frame.events, lead: frame.lead };
  }

  timeline({ rules, setup, game }: Pick<Session, "rules" | "setup" | "game">): Timeline<unknown, unknown, GameEvent> {
    return new Timeline(this.#store.steps, rules, setup, game);
  }

  async recording(session: Session): Promise<Recording> {
    const { kind, version, title, seed } = session.game;
    const steps = (await this.timeline(session).entries()).map(({ seat, move }) => ({ seat, move }));
    return { kind, version, title, seed, setup: session.rules.writeSetup(session.setup), steps };
  }

  /** Stores a press. Undefined, with nothing stored, if the game has changed since it was read. */
  async commit(session: Session, act: Act): Promise<Session | undefined> {
    const { rules, setup, game: before } = session;
    const { frames = [], tableState = before.tableState, players = before.players, stage = before.stage, result } = act;
    const last = frames.at(-1);
    let game = { ...before, tableState, players, stage, revision: before.revision + 1 };
    let additions: Additions | undefined;
    if (last) {
      const player = players.findIndex(({ user }) => user === act.user);
      const entries = frames.map((frame, index) => {
        const { seat, move } = frame.step as Step;
        const press = index === 0 ? act.interaction : null;
        return { number: frame.number, seat, move, milestone: isMilestone(rules, frame), player, press };
      });
      additions = { entries, snapshots: frames.flatMap((frame) => snapshotsAt(frame, before.seed)) };
      game = { ...game, ...standingAt(rules, last), playedAt: this.#now() };
    }
    const { attempt, job, replaced } = act;
    if (!(await this.#store.games.update({ before, after: game, additions, result, attempt, job, replaced })))
      return undefined;
    this.#stored.set(game.id, game);
    if (!last || !additions) return { ...session, game };
    const events = frames.flatMap((frame) => frame.events);
    const lead = { from: session.state, steps: additions.entries };
    this.#latest.set(game.id, { number: last.number, state: last.state, events, lead });
    return { game, rules, setup, state: last.state, events, lead };
  }

  async #readSetup(rules: AnyRules, game: Game, key: string): Promise<unknown> {
    const json = await this.#store.setupJson(game.setup);
    const reading = this.#setups.get(key) ?? this.parse(rules, json);
    this.#setups.set(key, reading, { size: json.length + BYTES_PER_SETUP });
    reading.catch(() => this.#setups.delete(key));
    return reading;
  }

  /** In a worker if it is long. */
  parse(rules: AnyRules, json: string): Promise<unknown> {
    return (json.length > QUICK_SETUP_BYTES ? this.#readAside : readHere)(rules, json);
  }
}
