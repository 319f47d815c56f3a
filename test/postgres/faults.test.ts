import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/store/location.ts";
import { POOL_SIZE } from "../../src/store/postgres/connections.ts";
import { openArrows, stepOf } from "../support/boards.ts";
import { startPostgres } from "../support/postgres.ts";
import { newDatabase, openStore } from "../support/store.ts";
import { startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

/** Stands between the bot and our own server. `loseCommit` cuts the connection of the next commit, before or after it arrives. */
async function unreliable(location: string) {
  const url = new URL(location);
  const port = Number(url.port);
  const sockets = new Set<Socket>();
  const line = { isSilent: false, loseCommit: undefined as "before" | "after" | undefined };
  const proxy = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    let isDoomed = false;
    near.on("data", (bytes) => {
      const loss = bytes.includes("COMMIT\0") ? line.loseCommit : undefined;
      if (loss) [line.loseCommit, isDoomed] = [undefined, true];
      if (loss === "before") near.destroy();
      else if (!line.isSilent) far.write(bytes);
    });
    far.on("data", (bytes) => (isDoomed ? near.destroy() : near.write(bytes)));
    for (const socket of [near, far]) {
      sockets.add(socket.on("error", () => {}).on("close", () => (socket === near ? far : near).destroy()));
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  url.port = `${(proxy.address() as AddressInfo).port}`;
  return { database: url.href, line };
}

async function playingOn(database: string) {
  const warren = await startWarren({ database });
  await expect.poll(() => warren.services().store.games.uncounted()).toBeUndefined();
  const board = await warren.ann.command("dungeon", { monsters: 0, seed: "moss" });
  await warren.goTo(warren.services().now());
  return { ...warren, board, move: () => warren.ann.press(board, openArrows(board)[0]) };
}

describe("a press", () => {
  it.each(["SIGINT", "SIGKILL"] as const)(
    "is refused after the server's %s, and counts once it is back",
    async (signal) => {
      const server = await startPostgres();
      onTestFinished(() => server.remove());
      const { move, takeErrors, logged, services } = await playingOn(server.url);
      await server.kill(signal);
      await expect.poll(async () => JSON.stringify(await services().store.upkeep.fault())).toContain("unreachable");
      expect(await move()).toMatchObject(refusal("database-unreachable"));
      expect([logged.join().includes("dig-deep"), takeErrors().length]).toEqual([false, 1]);
      await server.start();
      expect(stepOf(await move())).toBeGreaterThan(0);
      expect(await services().store.upkeep.fault()).toBeUndefined();
    },
  );

  it("is refused when the server falls silent", async () => {
    const { database, line } = await unreliable(await newDatabase());
    const { ann, move, takeErrors } = await playingOn(database);
    line.isSilent = true;
    await move();
    await ann.next((message) => message.private && said("database-unreachable").test(message.text));
    line.isSilent = false;
    expect(takeErrors()).toHaveLength(1);
    await expect.poll(async () => (await move()).text, { timeout: 20_000 }).toMatch(/Step [1-9]/);
    takeErrors();
  });

  it.each(["before", "after"] as const)("counts once if the connection breaks %s its commit arrives", async (when) => {
    const location = await newDatabase();
    const { database, line } = await unreliable(location);
    const { move, takeErrors } = await playingOn(database);
    const { value } = await openStore(location);
    const presses = () => value("SELECT count(press) FROM steps");
    line.loseCommit = when;
    expect(await move()).toMatchObject(refusal("database-outcome-unknown"));
    expect([await presses(), takeErrors().length]).toEqual([when === "after" ? 1 : 0, 1]);
    expect([stepOf(await move()) > 0, await presses()]).toEqual([true, 1]);
  });

  it("is refused while another program holds its game", async () => {
    const database = await newDatabase();
    const { move, takeErrors } = await playingOn(database);
    const other = new pg.Client(database);
    await other.connect();
    await other.query("BEGIN; SELECT * FROM games FOR UPDATE");
    expect(await move()).toMatchObject(refusal("database-locked"));
    await other.end();
    expect([stepOf(await move()) > 0, takeErrors().length]).toEqual([true, 1]);
  });
});

it("refuses a query in time while every connection is in use, and then recovers", async () => {
  const sql = await openDatabase(await newDatabase());
  onTestFinished(() => sql.close());
  const { promise: released, resolve: release } = withResolvers();
  const holding = Array.from({ length: POOL_SIZE }, () => sql.read(() => released));
  await expect(sql.values("SELECT 1")).rejects.toThrow("database-busy");
  release();
  await Promise.all(holding);
  expect(await sql.values("SELECT 1")).toEqual([1]);
});

it("leaves no query behind on the server when a table is locked for long", async () => {
  const location = await newDatabase();
  const { sql, value } = await openStore(location);
  const other = new pg.Client(location);
  onTestFinished(() => other.end());
  await other.connect();
  await other.query("BEGIN; LOCK TABLE games");
  await Promise.all([
    expect(sql.values("SELECT 1 FROM games")).rejects.toThrow("database-busy"),
    expect(sql.read((whole) => whole.values("SELECT 1 FROM games"))).rejects.toThrow("database-locked"),
  ]);
  expect(await value("SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = to_regclass('games')")).toBe(0);
});

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
