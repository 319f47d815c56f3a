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
  /** Those that are known to keep one session of the server's. */
  readonly #direct = new WeakSet<pg.ClientBase>();

  constructor(location: string) {
    const url = new URL(location);
    // Otherwise the driver checks certificates under every `sslmode`, and not as PostgreSQL's manual says.
    url.searchParams.set("uselibpqcompat", "true");
    // The driver would take this word for a file's name. It stands for the usual authorities, and the strictest mode.
    if (url.searchParams.get("sslrootcert") === "system") {
      url.searchParams.delete("sslrootcert");
      url.searchParams.set("sslmode", "verify-full");
    }
    this.#pool = new pg.Pool({
      connectionString: url.href,
      fallback_application_name: "warren",
      max: POOL_SIZE,
      min: POOL_SIZE,
      connectionTimeoutMillis: CONNECT_WAIT_MS,
      onConnect: (client) => this.#prepare(client),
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
      const limited = { ...query, name: this.#direct.has(client) ? query.name : undefined, query_timeout: patienceMs };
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

  /**
   * A pooler may hand each transaction to another session, so nothing may be left in one: no setting, and no prepared
   * statement. It shows itself by greeting us with a process id that is not the server's.
   */
  async #prepare(client: pg.ClientBase): Promise<void> {
    const ask = (text: string): Promise<pg.QueryResult> =>
      client.query({ text, query_timeout: STATEMENT_MS } as pg.QueryConfig);
    const { rows } = await ask("SELECT pg_backend_pid() AS id");
    if (rows[0].id !== (client as pg.ClientBase & { processID?: number }).processID) return;
    // Without a limit of its own, the server would go on with a query that we have given up.
    await ask(`SET statement_timeout = ${STATEMENT_MS}`);
    this.#direct.add(client);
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
