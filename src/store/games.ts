import { randomInt } from "node:crypto";
import type { Status } from "../engine/game.ts";
import type { Database, Statement } from "./database.ts";
import type { Setups } from "./setups.ts";

/** `practice` is a further attempt at a daily. An `unread` map is kept only for the button that mends its header. */
export type Origin = "play" | "branch" | "import" | "daily" | "practice" | "unread";

export interface Player {
  /** Null once they have asked to be forgotten. */
  readonly user: string | null;
  /** Null for someone who has left, or who takes turns without a seat. */
  readonly seat: number | null;
  /** Offered the seat, and has not yet played. */
  readonly invited: boolean;
}

export interface GameSummary {
  readonly key: number;
  readonly id: string;
  readonly kind: string;
  readonly title: string;
  readonly origin: Origin;
  readonly day: number | null;
  readonly guild: string | null;
  readonly playedAt: number;
  readonly steps: number;
  readonly status: Status;
  readonly score: number;
}

export interface Game<Board = unknown> extends GameSummary {
  readonly version: number;
  readonly setup: number;
  readonly seed: string;
  readonly board: Board;
  /** The starter comes first. A player keeps their place in this list, because steps refer to it. */
  readonly players: readonly Player[];
}

export type NewGame<Board> = Omit<Game<Board>, "key" | "id"> & { readonly interaction: string };

/** Without the characters that are mistaken for each other: ten of them hold 49 bits. */
const ID_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz";

export function randomId(length = 10): string {
  return Array.from({ length }, () => ID_CHARACTERS[randomInt(ID_CHARACTERS.length)]).join("");
}

export const SUMMARY = "key, id, kind, title, origin, day, guild, played_at AS playedAt, steps, status, score";

/** One for each player. Every press reads these, and rows as arrays cost half as much as rows as objects. */
type GameRow = [
  user: string | null,
  seat: number | null,
  invited: number,
  version: number,
  setup: number,
  seed: string,
  board: string,
  key: number,
  id: string,
  kind: string,
  title: string,
  origin: Origin,
  day: number | null,
  guild: string | null,
  playedAt: number,
  steps: number,
  status: Status,
  score: number,
];

export class Games {
  readonly #setups: Setups;
  readonly #insert: Statement<[object]>;
  readonly #byId: Statement<[string], GameRow>;
  readonly #idByInteraction: Statement<[string], string>;
  readonly #update: Statement<[number, number, string, number, string, string, number]>;
  readonly #putPlayer: Statement<[number, number, string | null, number | null, number]>;
  readonly #delete: Statement<[number], number>;

  constructor(db: Database, setups: Setups) {
    this.#setups = setups;
    this.#insert = db.prepare(`
      INSERT INTO games (id, interaction, kind, version, setup, seed, title, origin, day, guild,
                         created_at, played_at, steps, status, score, board)
      VALUES (:id, :interaction, :kind, :version, :setup, :seed, :title, :origin, :day, :guild,
              :playedAt, :playedAt, :steps, :status, :score, :board)`);
    this.#byId = db
      .prepare<[string], GameRow>(`
        SELECT user, seat, invited, version, setup, seed, board, ${SUMMARY}
        FROM games CROSS JOIN players ON players.game = games.key WHERE id = ? ORDER BY number`)
      .raw();
    this.#idByInteraction = db.prepare<[string], string>("SELECT id FROM games WHERE interaction = ?").pluck();
    this.#update = db.prepare(
      "UPDATE games SET played_at = ?, steps = ?, status = ?, score = ?, board = ? WHERE id = ? AND steps = ?",
    );
    this.#putPlayer = db.prepare("INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?)");
    this.#delete = db.prepare<[number], number>("DELETE FROM games WHERE key = ? RETURNING setup").pluck();
  }

  add<Board>({ interaction, ...fields }: NewGame<Board>): Game<Board> {
    const id = randomId();
    const { lastInsertRowid } = this.#insert.run({ ...fields, id, interaction, board: JSON.stringify(fields.board) });
    const game = { ...fields, id, key: Number(lastInsertRowid) };
    this.#savePlayers(game, []);
    return game;
  }

  find(id: string): Game | undefined {
    const rows = this.#byId.all(id);
    if (!rows[0]) return undefined;
    const [, , , version, setup, seed, json, key, , kind, title, origin, day, guild, playedAt, steps, status, score] =
      rows[0];
    const players = rows.map(([user, seat, invited]) => ({ user, seat, invited: invited === 1 }));
    const board = JSON.parse(json);
    return {
      key,
      id,
      kind,
      title,
      origin,
      day,
      guild,
      playedAt,
      steps,
      status,
      score,
      version,
      setup,
      seed,
      board,
      players,
    };
  }

  startedBy(interaction: string): Game | undefined {
    const id = this.#idByInteraction.get(interaction);
    return id === undefined ? undefined : this.find(id);
  }

  /** False, with nothing written, if the game has moved on from `before` or is gone. */
  update(before: Game, after: Game): boolean {
    const { playedAt, steps, status, score, board, id } = after;
    if (this.#update.run(playedAt, steps, status, score, JSON.stringify(board), id, before.steps).changes === 0) {
      return false;
    }
    this.#savePlayers(after, before.players);
    return true;
  }

  delete(key: number): void {
    const setup = this.#delete.get(key);
    if (setup !== undefined) this.#setups.dropIfUnused(setup);
  }

  #savePlayers({ key, players }: Game, saved: readonly Player[]): void {
    players.forEach((player, number) => {
      if (player !== saved[number]) this.#putPlayer.run(key, number, player.user, player.seat, Number(player.invited));
    });
  }
}
