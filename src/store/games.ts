import { randomInt } from "node:crypto";
import type { Status } from "../engine/game.ts";
import { charge, type Payers, ROW_BYTES, refund } from "./allowances.ts";
import { type Attempt, addAttempt, addSeen } from "./entries.ts";
import { addJob, type Job } from "./jobs.ts";
import type { Members } from "./members.ts";
import { addResult, type Result } from "./results.ts";
import { addSetup, type Compressed, dropUnusedSetups } from "./setups.ts";
import type { Queries, Sql, Transaction, Work } from "./sql.ts";
import { refreshStandings, resultKeysOf } from "./standings-cache.ts";
import { type Additions, appendSteps, bytesOfSnapshots, SNAPSHOT_EVERY, type Snapshot } from "./steps.ts";

/** `practice` is an unranked attempt at a daily or a challenge, and `channel` a channel's own game. */
export type Origin = "play" | "branch" | "import" | "daily" | "challenge" | "practice" | "channel";

export interface Player {
  /** Null once they have asked to be forgotten. */
  readonly user: string | null;
  /** On Discord, when they last played. */
  readonly name: string | null;
  /** Null for someone who has left, or who takes turns without a seat. */
  readonly seat: number | null;
  /** Offered the seat, and has not yet played. */
  readonly invited: boolean;
  /** Had a seat, and no longer has. The game is then not among theirs, and they get no result from it. */
  readonly hasLeft?: boolean;
}

export interface Game {
  readonly key: number;
  readonly id: string;
  readonly revision: number;
  readonly kind: string;
  readonly version: number;
  readonly setup: number;
  readonly seed: string;
  readonly isSeedTyped: boolean;
  readonly title: string;
  readonly origin: Origin;
  readonly day: number | null;
  /** The daily or challenge that it is an attempt at, or that was made from it, and when that ends. */
  readonly contest: string | null;
  readonly closesAt: number | null;
  readonly guild: string | null;
  /** The key of the channel whose game it is or was. */
  readonly channel: number | null;
  readonly playedAt: number;
  readonly steps: number;
  readonly status: Status;
  readonly score: number;
  readonly stage: number;
  /** JSON data that the game's back end checks. */
  readonly details: unknown;
  /** JSON data that the table checks. */
  readonly tableState: unknown;
  /** The starter comes first. A player keeps their place in this list, because steps refer to it. */
  readonly players: readonly Player[];
}

export interface NewGame extends Omit<Game, "key" | "id" | "revision" | "setup"> {
  /** Each starts only one game. */
  readonly idempotencyKey: string;
  /** A new setup, or the game whose setup it shares. */
  readonly source: { readonly setup: Compressed } | { readonly branchOf: Pick<Game, "id" | "setup"> };
  /** Begins with its first steps, if it has any. */
  readonly prelude?: Compressed;
  readonly snapshots: readonly Snapshot[];
  readonly attempt?: Attempt;
}

/** One write: the game as it was read and as it shall be, with what stands or falls with that. */
export interface GameChange {
  readonly before: Game;
  readonly after: Game;
  readonly additions?: Additions;
  readonly result?: Result;
  readonly attempt?: Attempt;
  readonly job?: Job;
  /** A game that goes in the same write, which fails if that has changed too. */
  readonly replaced?: Game;
}

/** Without the characters that are mistaken for each other: ten of them hold 49 bits. */
const ID_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz";

export function randomId(): string {
  return Array.from({ length: 10 }, () => ID_CHARACTERS[randomInt(ID_CHARACTERS.length)]).join("");
}

type GameRow = [
  user: string | null,
  seat: number | null,
  invited: number,
  key: number,
  id: string,
  revision: number,
  kind: string,
  version: number,
  setup: number,
  seed: string,
  title: string,
  origin: Origin,
  day: number | null,
  guild: string | null,
  playedAt: number,
  steps: number,
  status: Status,
  score: number,
  details: string,
  memory: string,
  stage: number,
  isSeedTyped: number,
  name: string | null,
  channel: number | null,
  contest: string | null,
  closesAt: number | null,
  hasLeft: number,
];

/** The games whose keys a query selects, in no order. There is a row for each player. */
function gamesIn(keys: string): string {
  return `SELECT user, seat, invited, key, id, revision, kind, version, setup, seed, title, origin, day, guild,
                 played_at, steps, status, score, details, memory, stage, is_seed_typed, name, channel, contest, closes_at,
                 has_left
          FROM games CROSS JOIN players WHERE players.game = games.key AND ${keys} ORDER BY key, number`;
}

const BY_ID = gamesIn("id = ?");
const BY_IDEMPOTENCY_KEY = gamesIn("cause = ?");
const OF_USER = "players CROSS JOIN games WHERE games.key = players.game AND user = :user AND NOT has_left";
const UNFINISHED = "status = 'playing' AND origin NOT IN ('import', 'channel')";

export interface GameFilter {
  readonly user: string;
  /** Only those that can be played on. */
  readonly unfinished?: boolean;
}

export class Games {
  readonly #sql: Sql;
  readonly #members: Members;

  constructor(sql: Sql, members: Members) {
    this.#sql = sql;
    this.#members = members;
  }

  async find(id: string): Promise<Game | undefined> {
    return (await readGames(this.#sql, BY_ID, id))[0];
  }

  async revisionOf(id: string): Promise<number | undefined> {
    return (await this.#sql.values<number>("SELECT revision FROM games WHERE id = ?", id))[0];
  }

  async startedBy(idempotencyKey: string): Promise<Game | undefined> {
    return (await readGames(this.#sql, BY_IDEMPOTENCY_KEY, idempotencyKey))[0];
  }

  /** The most recently played first. An invitation from anyone must not displace their own games, so it comes last. */
  async ofUser({ user, unfinished }: GameFilter, limit: number): Promise<Game[]> {
    const keys = `SELECT key FROM ${OF_USER} AND ${unfinished ? UNFINISHED : "true"}
                  ORDER BY invited, played_at DESC, key DESC LIMIT :limit`;
    const invitations = ({ players }: Game): number => +players.some((one) => one.user === user && one.invited);
    return (await readGames(this.#sql, gamesIn(`key IN (${keys})`), { user, limit })).sort(
      (a, b) => invitations(a) - invitations(b) || b.playedAt - a.playedAt || b.key - a.key,
    );
  }

  async countOfUser({ user, unfinished }: GameFilter): Promise<number> {
    const query = `SELECT count(*) FROM ${OF_USER} AND ${unfinished ? UNFINISHED : "true"}`;
    return (await this.#sql.values<number>(query, { user }))[0] ?? 0;
  }

  /** Those started last. */
  async ofGuild(guild: string, limit: number): Promise<Game[]> {
    return readGames(
      this.#sql,
      gamesIn("key IN (SELECT key FROM games WHERE guild = ? ORDER BY key DESC LIMIT ?)"),
      guild,
      limit,
    );
  }

  /** Whether they have won an ordinary game (no branch or import) of the setup with this hash. */
  async hasWon(user: string, hash: Uint8Array): Promise<boolean> {
    const query = `SELECT 1 FROM ${OF_USER} AND setup = (SELECT key FROM setups WHERE hash = :hash)
                   AND status = 'won' AND origin = 'play' LIMIT 1`;
    return (await this.#sql.values(query, { user, hash })).length > 0;
  }

  /** If its idempotency key has started a game already, nothing is written and that game is returned. */
  add({
    idempotencyKey,
    source,
    prelude,
    snapshots,
    attempt,
    ...fields
  }: NewGame): Promise<{ game: Game; isNew: boolean }> {
    return this.#sql.write(async (sql) => {
      const [earlier] = await readGames(sql, BY_IDEMPOTENCY_KEY, idempotencyKey);
      if (earlier) return { game: earlier, isNew: false };
      const setup = "setup" in source ? await addSetup(sql, source.setup) : source.branchOf.setup;
      const id = randomId();
      const payer = fields.channel === null ? (fields.players[0]?.user ?? null) : null;
      // A shared setup is charged to every game that uses it, because any of them may outlast the others.
      const setupBytes = (await sql.values("SELECT length(data) FROM setups WHERE key = ?", setup))[0] as number;
      const bytes =
        ROW_BYTES.game + fields.seed.length + setupBytes + (prelude?.data.length ?? 0) + bytesOfSnapshots(snapshots);
      await charge(sql, { user: payer, guild: fields.guild }, bytes);
      const [key = 0] = await sql.values<number>(
        `INSERT INTO games (id, cause, kind, version, setup, seed, title, origin, day, guild, channel,
                            created_at, played_at, steps, status, score, details, memory, stage, is_seed_typed,
                            prelude, prelude_steps, parent, payer, bytes, contest, closes_at)
         VALUES (:id, :idempotencyKey, :kind, :version, :setup, :seed, :title, :origin, :day, :guild, :channel,
                 :playedAt, :playedAt, :steps, :status, :score, :details, :memory, :stage, :isSeedTyped,
                 :prelude, :steps, (SELECT key FROM games WHERE id = :parent), :payer, :bytes, :contest, :closesAt) RETURNING key`,
        {
          ...fields,
          id,
          idempotencyKey,
          setup,
          payer,
          bytes,
          prelude: prelude ? await addSetup(sql, prelude) : null,
          parent: "branchOf" in source ? source.branchOf.id : null,
          isSeedTyped: +fields.isSeedTyped,
          details: JSON.stringify(fields.details),
          memory: JSON.stringify(fields.tableState),
        },
      );
      const game = { ...fields, key, id, setup, revision: 0 };
      await savePlayers(sql, game, []);
      await appendSteps(sql, key, { entries: [], snapshots });
      if (attempt) await addAttempt(sql, attempt, key);
      return { game, isNew: true };
    });
  }

  /** False, with nothing written, if the game has changed or is gone. Deletes a game left with no player or channel. */
  update({ before, after, additions, result, attempt, job, replaced }: GameChange): Promise<boolean> {
    const { key, revision, playedAt, steps, status, score, stage, tableState } = after;
    return this.#sql.write(async (sql) => {
      if (replaced && !(await isUnchanged(sql, replaced))) return false;
      const changed = await sql.run(
        `UPDATE games SET revision = ?, played_at = ?, steps = ?, status = ?, score = ?, stage = ?, memory = ?
         WHERE id = ? AND revision = ?`,
        ...[revision, playedAt, steps, status, score, stage, JSON.stringify(tableState), before.id, before.revision],
      );
      if (changed === 0) return false;
      if (replaced) await deleteGame(sql, replaced.key);
      await savePlayers(sql, after, before.players);
      if (additions) await appendSteps(sql, key, additions);
      if (additions?.snapshots.length) await chargeGrowth(sql, key, additions.snapshots);
      if (result) await addResult(sql, this.#members, key, result);
      if (attempt) await addAttempt(sql, attempt, key);
      if (job) await addJob(sql, job);
      if (after.channel === null && after.players.every(({ user }) => user === null)) await deleteGame(sql, key);
      return true;
    });
  }

  /** Gives a daily that was begun outside any server to this one, unless another was first. */
  adopt(key: number, guild: string, job?: Job): Promise<void> {
    return this.#sql.write(async (sql) => {
      const statement =
        "UPDATE games SET guild = ?, revision = revision + 1 WHERE key = ? AND guild IS NULL RETURNING bytes";
      const [bytes] = await sql.values<number>(statement, guild, key);
      if (bytes === undefined) return;
      await charge(sql, { user: null, guild }, bytes);
      await sql.run("UPDATE results SET guild = ? WHERE game = ?", guild, key);
      const results = await resultKeysOf(sql, key);
      for (const { user } of results) await this.#members.add(sql, guild, user);
      await refreshStandings(sql, results);
      if (job) await addJob(sql, job);
    });
  }

  /** False if the game has changed since it was read. */
  remove(game: Game): Promise<boolean> {
    return this.#ifUnchanged(game, (sql) => deleteGame(sql, game.key));
  }

  /** The newest game whose results are still to be worked out from its log. */
  async uncounted(): Promise<Game | undefined> {
    return (await readGames(this.#sql, gamesIn("key = (SELECT max(game) FROM uncounted)")))[0];
  }

  /** Stores what such a game's log showed. False if the game has changed since it was read. */
  count(
    game: Game,
    stage: number,
    results: readonly Result[],
    seen: readonly [user: string, fingerprint: string][],
  ): Promise<boolean> {
    return this.#ifUnchanged(game, async (sql) => {
      await sql.run("UPDATE games SET stage = ?, revision = revision + 1 WHERE key = ?", stage, game.key);
      for (const result of results) await addResult(sql, this.#members, game.key, result);
      for (const [user, fingerprint] of seen) await addSeen(sql, user, game.id, fingerprint);
      await sql.run("DELETE FROM uncounted WHERE game = ?", game.key);
    });
  }

  #ifUnchanged(game: Game, work: Work<void>): Promise<boolean> {
    return this.#sql.write(async (sql) => {
      if (!(await isUnchanged(sql, game))) return false;
      await work(sql);
      return true;
    });
  }
}

async function isUnchanged(sql: Queries, { id, revision }: Game): Promise<boolean> {
  return (await sql.values("SELECT 1 FROM games WHERE id = ? AND revision = ?", id, revision)).length > 0;
}

/** Charges for steps only at a snapshot, to spare most presses the write. The limit is doubled so a game can be finished. */
async function chargeGrowth(sql: Transaction, key: number, snapshots: readonly Snapshot[]): Promise<void> {
  const hundreds = snapshots.filter(({ number }) => number % SNAPSHOT_EVERY === 0).length;
  const bytes = bytesOfSnapshots(snapshots) + hundreds * SNAPSHOT_EVERY * ROW_BYTES.step;
  const statement = "UPDATE games SET bytes = bytes + ? WHERE key = ? RETURNING payer AS user, guild";
  await charge(sql, (await sql.rows(statement, bytes, key))[0] as Payers, bytes, 2);
}

async function readGames(sql: Queries, query: string, ...parameters: unknown[]): Promise<Game[]> {
  const games: (Game & { players: Player[] })[] = [];
  for (const row of await sql.tuples<GameRow>(query, ...parameters)) {
    const [user, seat, invited, key] = row;
    if (games.at(-1)?.key !== key) games.push(gameOf(row));
    games
      .at(-1)
      ?.players.push({ user, name: row[22], seat, invited: invited === 1, ...(row[26] === 1 && { hasLeft: true }) });
  }
  return games;
}

async function savePlayers(sql: Transaction, { key, players }: Game, saved: readonly Player[]): Promise<void> {
  for (const [number, player] of players.entries()) {
    if (player === saved[number]) continue;
    await sql.run(
      `INSERT INTO players VALUES (:key, :number, :user, :seat, :invited, :name, :hasLeft)
       ON CONFLICT (game, number) DO UPDATE SET user = :user, seat = :seat, invited = :invited, name = :name,
                                                has_left = :hasLeft`,
      { ...player, key, number, invited: +player.invited, hasLeft: Number(player.hasLeft === true) },
    );
  }
}

function gameOf(row: GameRow): Game & { players: Player[] } {
  return {
    key: row[3],
    id: row[4],
    revision: row[5],
    kind: row[6],
    version: row[7],
    setup: row[8],
    seed: row[9],
    title: row[10],
    origin: row[11],
    day: row[12],
    guild: row[13],
    playedAt: row[14],
    steps: row[15],
    status: row[16],
    score: row[17],
    details: JSON.parse(row[18]),
    tableState: JSON.parse(row[19]),
    stage: row[20],
    isSeedTyped: row[21] === 1,
    channel: row[23],
    contest: row[24],
    closesAt: row[25],
    players: [],
  };
}

/** A game with more rows than this would hold up presses if it went in one write. */
const MOST_ROWS_AT_ONCE = 300;

/** Nothing finds it afterwards. The rows of a long one wait for `Upkeep.erase`. */
export async function deleteGame(sql: Transaction, key: number): Promise<void> {
  const query = `SELECT payer AS user, guild, bytes, steps - prelude_steps + 10 * (
                   SELECT count(*) FROM (SELECT 1 FROM snapshots WHERE game = games.key LIMIT ${MOST_ROWS_AT_ONCE}) AS some_of
                 ) AS size FROM games WHERE key = ?`;
  const [game] = await sql.rows<Payers & { bytes: number; size: number }>(query, key);
  if (!game) return;
  await refund(sql, game, game.bytes);
  const results = await resultKeysOf(sql, key);
  await (game.size <= MOST_ROWS_AT_ONCE ? dropGame(sql, key) : discard(sql, key));
  await refreshStandings(sql, results);
}

async function discard(sql: Transaction, key: number): Promise<void> {
  for (const table of ["players", "results", "attempts", "uncounted"])
    await sql.run(`DELETE FROM ${table} WHERE game = ?`, key);
  const forgotten = "cause = id, revision = revision + 1, guild = NULL, channel = NULL, payer = NULL, bytes = 0";
  await sql.run(`UPDATE games SET ${forgotten} WHERE key = ?`, key);
  await sql.run("INSERT INTO discarded VALUES (?) ON CONFLICT DO NOTHING", key);
}

export async function dropGame(sql: Transaction, key: number): Promise<void> {
  await dropUnusedSetups(
    sql,
    (await sql.tuples<number[]>("DELETE FROM games WHERE key = ? RETURNING setup, prelude", key)).flat(),
  );
}
