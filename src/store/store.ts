import { say } from "../engine/text.ts";
import { Catalogue } from "./catalogue.ts";
import { Dailies } from "./dailies.ts";
import { type Database, explained } from "./database.ts";
import { type Forgotten, forgetUser } from "./forget.ts";
import { Games } from "./games.ts";
import { GroupCommit } from "./group-commit.ts";
import { Levels } from "./levels.ts";
import { Rankings } from "./rankings.ts";
import { Setups } from "./setups.ts";
import { Steps } from "./steps.ts";

/** Everything that is stored. Change it only inside `write`. */
export class Store {
  readonly setups: Setups;
  readonly games: Games;
  readonly steps: Steps;
  readonly catalogue: Catalogue;
  readonly rankings: Rankings;
  readonly dailies: Dailies;
  readonly levels: Levels;
  readonly #db: Database;
  readonly #transaction: (work: () => unknown) => unknown;
  readonly #group = new GroupCommit((work) => this.write(work));

  constructor(db: Database) {
    this.#db = db;
    this.#transaction = db.transaction((work: () => unknown) => work()).immediate;
    this.setups = new Setups(db);
    this.games = new Games(db, this.setups);
    this.steps = new Steps(db);
    this.catalogue = new Catalogue(db);
    this.rankings = new Rankings(db);
    this.dailies = new Dailies(db);
    this.levels = new Levels(db);
  }

  /** Runs `work` in one transaction, which is on disk when this returns. */
  write<T>(work: () => T): T {
    try {
      return this.#transaction(work) as T;
    } catch (error) {
      throw explained(error, say("database-unchanged"));
    }
  }

  /** The same, in a transaction that it may share with others that come at the same moment. */
  writeSoon<T>(work: () => T): Promise<T> {
    return this.#group.add(work);
  }

  forget(user: string): Forgotten {
    const forgotten = this.write(() => forgetUser(this.#db, this.games, user));
    // Old pages linger in the write-ahead log until it is emptied.
    this.#db.pragma("wal_checkpoint(TRUNCATE)");
    return forgotten;
  }

  close(): void {
    this.#db.close();
  }
}
