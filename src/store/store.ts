import { createHmac } from "node:crypto";
import { Challenges } from "./challenges.ts";
import { Channels } from "./channels.ts";
import { Contests } from "./contests.ts";
import type { Database } from "./database.ts";
import { Drafts } from "./drafts.ts";
import { Games } from "./games.ts";
import { Greetings } from "./greetings.ts";
import { Invitations } from "./invitations.ts";
import { Jobs } from "./jobs.ts";
import { Levels } from "./levels.ts";
import { Names } from "./names.ts";
import { People } from "./people.ts";
import { Results } from "./results.ts";
import { Servers } from "./servers.ts";
import { decompress } from "./setups.ts";
import { Solves } from "./solves.ts";
import { Sql } from "./sql.ts";
import { Steps } from "./steps.ts";
import { Upkeep } from "./upkeep.ts";

/** Everything that is stored. Each call is asynchronous, takes plain data, and writes whole or not at all. */
export class Store {
  readonly games: Games;
  readonly steps: Steps;
  readonly results: Results;
  readonly contests: Contests;
  readonly challenges: Challenges;
  readonly greetings: Greetings;
  readonly drafts: Drafts;
  readonly solves: Solves;
  readonly levels: Levels;
  readonly people: People;
  readonly invitations: Invitations;
  readonly names: Names;
  readonly servers: Servers;
  readonly channels: Channels;
  readonly jobs: Jobs;
  readonly upkeep: Upkeep;
  readonly #db: Database;
  readonly #sql: Sql;
  readonly #secret: Buffer;

  constructor(db: Database) {
    const sql = new Sql(db);
    this.#db = db;
    this.#sql = sql;
    this.#secret = sql.values("SELECT value FROM secrets WHERE name = 'daily'")[0] as Buffer;
    this.games = new Games(sql);
    this.steps = new Steps(sql);
    this.results = new Results(sql);
    this.contests = new Contests(sql);
    this.challenges = new Challenges(sql);
    this.greetings = new Greetings(sql);
    this.drafts = new Drafts(sql);
    this.solves = new Solves(sql);
    this.levels = new Levels(sql);
    this.people = new People(sql);
    this.invitations = new Invitations(sql);
    this.names = new Names(sql);
    this.servers = new Servers(sql);
    this.channels = new Channels(sql);
    this.jobs = new Jobs(sql);
    this.upkeep = new Upkeep(sql);
  }

  /** A game's setup or a solve's map, still compressed. */
  async setup(key: number): Promise<Uint8Array> {
    const [data] = this.#sql.values<Uint8Array>("SELECT data FROM setups WHERE key = ?", key);
    if (!data) throw new Error(`Setup ${key} is missing`);
    return data;
  }

  async setupJson(key: number): Promise<string> {
    const data = await this.setup(key);
    return this.#sql.checked(() => decompress(data)).toString();
  }

  /** Derived with the installation's secret, so that nobody else can work it out. */
  keyedHash(text: string): string {
    return createHmac("sha256", this.#secret).update(text).digest("hex").slice(0, 20);
  }

  async close(): Promise<void> {
    this.upkeep.stop();
    this.#db.close();
  }
}
