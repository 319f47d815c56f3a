import { deflateSync, inflateSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { Step } from "../engine/game.ts";
import { pause } from "../util/pause.ts";
import { ROW_BYTES } from "./allowances.ts";
import { type PreludeStep, packPrelude, unpackPrelude } from "./preludes.ts";
import type { Compressed } from "./setups.ts";
import type { Sql, Transaction } from "./sql.ts";

export interface Entry extends Step {
  readonly number: number;
  /** An index into the game's players; null if nobody pressed for it in this game. */
  readonly player: number | null;
  /** On the first step of each press: the interaction's id. */
  readonly press: string | null;
  readonly milestone: boolean;
}

export interface Snapshot {
  readonly number: number;
  readonly deflated: Uint8Array;
}

/** What a write adds to a log. */
export interface Additions {
  readonly entries: readonly Entry[];
  readonly snapshots: readonly Snapshot[];
}

export type StoredEntry = Omit<Entry, "milestone">;

export const SNAPSHOT_EVERY = 100;
/** About three milliseconds of reading. */
const ROWS_AT_ONCE = 3000;
/** Past this many branches of branches, replaying from the start is the quicker way to a state. */
const MOST_ANCESTORS = 50;

/** A state may hold its seed, and an imported seed may be long. */
function deflation(seed: string): { level: number; dictionary: Buffer } {
  return { level: 3, dictionary: Buffer.from(JSON.stringify(seed)) };
}

export function snapshotOf(number: number, state: unknown, seed: string): Snapshot {
  // A copy, because zlib's buffer is several times as large.
  return { number, deflated: new Uint8Array(deflateSync(JSON.stringify(state), deflation(seed))) };
}

export function bytesOfSnapshots(snapshots: readonly Snapshot[]): number {
  return snapshots.reduce((sum, { deflated }) => sum + deflated.length + ROW_BYTES.snapshot, 0);
}

export async function appendSteps(sql: Transaction, game: number, { entries, snapshots }: Additions): Promise<void> {
  for (const { number, seat, move, player, press, milestone } of entries) {
    await sql.run(
      "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)",
      game,
      number,
      seat,
      move,
      player,
      press,
      +milestone,
    );
  }
  for (const { number, deflated } of snapshots) {
    await sql.run("INSERT INTO snapshots VALUES (?, ?, '', ?) ON CONFLICT DO NOTHING", game, number, deflated);
  }
}

/** Reads the log of each game, its prelude and its rows as one, and the snapshots that make seeking in it quick. */
export class Steps {
  readonly #sql: Sql;
  readonly #preludes = new LRUCache<number, PreludeStep[]>({
    maxSize: 100_000,
    sizeCalculation: ({ length }) => length,
  });

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async between(game: number, after: number, upTo: number): Promise<StoredEntry[]> {
    const entries: StoredEntry[] = (await this.#prelude(game, after, upTo)).map(
      ({ seat, move, startsPress }, index) => {
        const number = after + index + 1;
        return { number, seat, move, player: null, press: startsPress ? `-${number}` : null };
      },
    );
    const columns = "number, seat, move, player, CAST(press AS TEXT) AS press";
    return entries.concat(await this.#rows<StoredEntry>(columns, game, after + entries.length, upTo));
  }

  /** Its first steps as another game's prelude. They keep their grouping into presses, and lose who pressed. */
  async packed(game: number, upTo: number): Promise<Compressed> {
    const query =
      "SELECT hash, data FROM games JOIN setups ON setups.key = prelude WHERE games.key = ? AND prelude_steps >= ?";
    const [own] = await this.#sql.rows<Compressed>(query, game, upTo);
    if (own) return own;
    const first = await this.#prelude(game, 0, upTo);
    const columns = "seat, move, press IS NOT NULL AS startsPress, milestone";
    return packPrelude(first.concat(await this.#rows<PreludeStep>(columns, game, first.length, upTo)));
  }

  /** Who pressed for which moves after this step, each pair once. */
  async movesAfter(game: number, number: number): Promise<Pick<StoredEntry, "player" | "move">[]> {
    const query = `SELECT player, move FROM steps WHERE game = :game AND number > :number
                   UNION SELECT NULL, '' FROM games WHERE key = :game AND prelude_steps > :number`;
    return this.#sql.rows(query, { game, number });
  }

  /** The first step of the press that made step `number`. */
  async pressStart(game: number, number: number): Promise<number> {
    // The + keeps the planner on the primary key, which is in the order wanted.
    const own = await this.#nearest("number <= ? AND +press IS NOT NULL ORDER BY number DESC", game, number);
    return (
      own ?? ((await this.#prelude(game, 0, number)).findLastIndex(({ startsPress }) => startsPress) + 1 || number)
    );
  }

  async milestoneAfter(game: number, number: number): Promise<number | undefined> {
    const index = (await this.#prelude(game, number)).findIndex(({ milestone }) => milestone);
    return index >= 0
      ? number + index + 1
      : await this.#nearest("number > ? AND milestone ORDER BY number", game, number);
  }

  async milestoneBefore(game: number, number: number): Promise<number | undefined> {
    const own = await this.#nearest("number < ? AND milestone ORDER BY number DESC", game, number);
    return (
      own ?? ((await this.#prelude(game, 0, number - 1)).findLastIndex(({ milestone }) => milestone) + 1 || undefined)
    );
  }

  /** The latest one that is not past step `number`: the game's own, or else that of a game it branched from. */
  async snapshot(game: number, number: number, seed: string): Promise<{ number: number; state: unknown } | undefined> {
    const query = `SELECT number, state, deflated FROM snapshots WHERE game = ? AND number <= ?
                   ORDER BY number DESC LIMIT 1`;
    let place: [game: number, upTo: number] | undefined = [game, number];
    for (let ancestors = 0; place && ancestors <= MOST_ANCESTORS; ancestors++) {
      const [found] = await this.#sql.rows<{ number: number; state: string; deflated: Buffer | null }>(query, ...place);
      if (found) {
        const { deflated } = found;
        const json = deflated
          ? this.#sql.damage.watch(() => inflateSync(deflated, deflation(seed))).toString()
          : found.state;
        return { number: found.number, state: JSON.parse(json) };
      }
      const parent = `SELECT parent, CASE WHEN prelude_steps < :upTo THEN prelude_steps ELSE :upTo END
                      FROM games WHERE key = :key AND parent IS NOT NULL`;
      [place] = await this.#sql.tuples<[number, number]>(parent, { key: place[0], upTo: place[1] });
    }
    return undefined;
  }

  /** The part of its prelude that follows step `after`. */
  async #prelude(game: number, after: number, upTo = Number.POSITIVE_INFINITY): Promise<PreludeStep[]> {
    const query = "SELECT prelude, prelude_steps FROM games WHERE key = ? AND prelude_steps > ?";
    const [found] = await this.#sql.tuples<[number, number]>(query, game, after);
    if (!found || upTo <= after) return [];
    const [key, length] = found;
    let steps = this.#preludes.get(key);
    if (!steps) {
      const [data] = (await this.#sql.values("SELECT data FROM setups WHERE key = ?", key)) as [Buffer];
      steps = this.#sql.damage.watch(() => unpackPrelude(data));
      this.#preludes.set(key, steps);
    }
    return steps.slice(after, Math.min(length, upTo));
  }

  async #rows<Row>(columns: string, game: number, after: number, upTo: number): Promise<Row[]> {
    const query = `SELECT ${columns} FROM steps WHERE game = ? AND number > ? AND number <= ? ORDER BY number`;
    let rows: Row[] = [];
    for (let from = after; from < upTo && rows.length === from - after; from += ROWS_AT_ONCE) {
      if (from > after) await pause();
      rows = rows.concat(await this.#sql.rows<Row>(query, game, from, Math.min(upTo, from + ROWS_AT_ONCE)));
    }
    return rows;
  }

  async #nearest(condition: string, game: number, number: number): Promise<number | undefined> {
    return (
      await this.#sql.values<number>(`SELECT number FROM steps WHERE game = ? AND ${condition} LIMIT 1`, game, number)
    )[0];
  }
}
