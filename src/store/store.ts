import { createHmac } from "node:crypto";
import { Champions } from "./champions.ts";
import { Channels } from "./channels.ts";
import { Clock } from "./clock.ts";
import { Contests } from "./contests.ts";
import { DailyCards } from "./daily-cards.ts";
import { Drafts } from "./drafts.ts";
import { Entries } from "./entries.ts";
import { Games } from "./games.ts";
import { Invitations } from "./invitations.ts";
import { Jobs } from "./jobs.ts";
import { Leases } from "./leases.ts";
import { Levels } from "./levels.ts";
import { openDatabase } from "./location.ts";
import { Members } from "./members.ts";
import { Names } from "./names.ts";
import { People } from "./people.ts";
import { Results } from "./results.ts";
import { Servers } from "./servers.ts";
import { decompress } from "./setups.ts";
import { Solves } from "./solves.ts";
import type { Sql } from "./sql.ts";
import { Standings } from "./standings.ts";
import { Steps } from "./steps.ts";
import { Trials } from "./trials.ts";
import { Upkeep } from "./upkeep.ts";

/** Everything that is stored. Each call is asynchronous, takes plain data, and writes whole or not at all. */
export class Store {
  readonly games: Games;
  readonly steps: Steps;
  readonly results: Results;
  readonly contests: Contests;
  readonly entries: Entries;
  readonly standings: Standings;
  readonly members: Members;
  readonly champions: Champions;
  readonly clock: Clock;
  readonly dailyCards: DailyCards;
  readonly drafts: Drafts;
  readonly solves: Solves;
  readonly levels: Levels;
  readonly people: People;
  readonly invitations: Invitations;
  readonly names: Names;
  readonly servers: Servers;
  readonly channels: Channels;
  readonly trials: Trials;
  readonly jobs: Jobs;
  readonly upkeep: Upkeep;
  readonly leases: Leases;
  /** Its path, or its URL without the password. */
  readonly name: string;
  /** The migrations that opening it applied. */
  readonly applied: readonly string[];
  readonly #sql: Sql;
  readonly #secret: Buffer;

  /** Takes a path or a URL. Throws a `Refusal` if that database cannot be used. */
  static async open(location: string): Promise<Store> {
    return Store.on(await openDatabase(location));
  }

  static async on(sql: Sql): Promise<Store> {
    return new Store(sql, (await sql.values("SELECT value FROM secrets WHERE name = 'daily'"))[0] as Buffer);
  }

  private constructor(sql: Sql, secret: Buffer) {
    this.#sql = sql;
    this.#secret = secret;
    this.name = sql.name;
    this.applied = sql.applied;
    this.leases = new Leases(sql);
    this.members = new Members(sql, (text) => this.keyedHash(text));
    this.games = new Games(sql, this.members);
    this.steps = new Steps(sql);
    this.results = new Results(sql);
    this.contests = new Contests(sql, this.members);
    this.entries = new Entries(sql);
    this.standings = new Standings(sql, this.members);
    this.champions = new Champions(sql);
    this.clock = new Clock(sql);
    this.dailyCards = new DailyCards(sql);
    this.drafts = new Drafts(sql);
    this.solves = new Solves(sql);
    this.levels = new Levels(sql);
    this.people = new People(sql, [this.entries, this.members]);
    this.invitations = new Invitations(sql);
    this.names = new Names(sql);
    this.servers = new Servers(sql);
    this.channels = new Channels(sql);
    this.trials = new Trials(sql);
    this.jobs = new Jobs(sql);
    this.upkeep = new Upkeep(sql);
  }

  /** A game's setup or a solve's map, still compressed. */
  async setup(key: number): Promise<Uint8Array> {
    const [data] = await this.#sql.values<Uint8Array>("SELECT data FROM setups WHERE key = ?", key);
    if (!data) throw new Error(`Setup ${key} is missing`);
    return data;
  }

  async setupJson(key: number): Promise<string> {
    const data = await this.setup(key);
    return this.#sql.damage.watch(() => decompress(data)).toString();
  }

  /** Derived with the installation's secret, so that nobody else can work it out. */
  keyedHash(text: string): string {
    return createHmac("sha256", this.#secret).update(text).digest("hex").slice(0, 20);
  }

  close(): Promise<void> {
    return this.#sql.close();
  }
}
