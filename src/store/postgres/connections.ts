import pg from "pg";
import { ConnectionError, PoolExhaustedError } from "./failures.ts";
import type { Send } from "./statements.ts";

export const POOL_SIZE = 10;
export const STATEMENT_MS = 4000;
/** For a connection, be it new or another's. */
const CONNECT_WAIT_MS = 2000;

function markedIfUnanswered(error: unknown): never {
  throw error instanceof pg.DatabaseError ? error : new ConnectionError(error);
}

/** The pool. A connection that has failed is never used again, so it recovers by itself. */
export class Connections {
  readonly #pool: pg.Pool;

  constructor(location: string) {
    const url = new URL(location);
    // Otherwise the driver checks certificates under every `sslmode`, and not as PostgreSQL's manual says.
    url.searchParams.set("uselibpqcompat", "true");
    this.#pool = new pg.Pool({
      connectionString: url.href,
      fallback_application_name: "warren",
      max: POOL_SIZE,
      min: POOL_SIZE,
      connectionTimeoutMillis: CONNECT_WAIT_MS,
      // Without a limit of its own, the server would go on with a query that we have given up.
      onConnect: (client) => client.query(`SET statement_timeout = ${STATEMENT_MS}`),
      keepAlive: true,
      keepAliveInitialDelayMillis: 30_000,
    });
    // The query that meets a broken connection reports it.
    this.#pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  }

  /** Lends one to `work`, and undoes a transaction that it leaves by failing. Each answer may take `patienceMs`. */
  async lend<T>(patienceMs: number, work: (send: Send) => Promise<T>): Promise<T> {
    const client = await this.#connect();
    const send: Send = (query) => {
      const limited = { ...query, query_timeout: patienceMs };
      return client.query(limited).catch(markedIfUnanswered);
    };
    let isBroken = false;
    try {
      return await work(send);
    } catch (error) {
      isBroken = error instanceof ConnectionError || !(await send({ text: "ROLLBACK" }).catch(() => false));
      throw error;
    } finally {
      client.release(isBroken);
    }
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  async #connect(): Promise<pg.PoolClient> {
    const { totalCount, idleCount, waitingCount } = this.#pool;
    const mustWait = totalCount - idleCount + waitingCount >= POOL_SIZE;
    const since = performance.now();
    try {
      return await this.#pool.connect();
    } catch (cause) {
      const hasWaited = mustWait && performance.now() - since > CONNECT_WAIT_MS / 2;
      if (hasWaited) throw new PoolExhaustedError("Every connection is in use", { cause });
      return markedIfUnanswered(cause);
    }
  }
}
