/** A PostgreSQL server of our own on loopback, for tests, the soak and the benchmarks. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { freePort } from "./process.ts";

/** With a mark that a URL must escape. */
export const PASSWORD = "moles@dig-deep";
const DEBIAN = "/usr/lib/postgresql";
/** The server refuses to run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

function programs() {
  const debians = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...debians];
  const found = folders.find((folder) => existsSync(join(folder, "initdb")));
  if (!found) throw new Error("Install PostgreSQL's server, or put the folder with its initdb on the PATH.");
  return found;
}

/** Runs one statement on a connection of its own. */
export async function ask(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.on("error", () => {}).connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** The URL of a new, empty schema, which is much quicker to make than a database. */
export async function newSchema(url: string) {
  const name = `warren_${randomBytes(6).toString("hex")}`;
  await ask(url, `CREATE SCHEMA ${name}`);
  return `${url}?options=-csearch_path%3D${name}`;
}

/** For where a schema cannot be chosen, as through a pooler. */
export async function newPostgresDatabase(url: string) {
  const name = `warren_${randomBytes(6).toString("hex")}`;
  await ask(url, `CREATE DATABASE ${name}`);
  return url.replace(/postgres$/, name);
}

/** `certificate` is a folder with server.crt and server.key. */
export async function startPostgres({
  settings = [],
  certificate,
}: {
  settings?: string[];
  certificate?: string;
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), "warren-postgres-"));
  const [data, port] = [join(folder, "data"), await freePort()];
  const user = UNPRIVILEGED;
  const handOver = (path: string) => user && chownSync(path, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: "ignore" } as const;
  handOver(folder);
  writeFileSync(join(folder, "password"), PASSWORD);
  const making = "-U warren --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync -D data";
  execFileSync(join(programs(), "initdb"), making.split(" "), options);
  for (const name of certificate ? ["server.crt", "server.key"] : []) {
    copyFileSync(join(certificate as string, name), join(data, name));
    handOver(join(data, name));
  }
  const all = ["listen_addresses=127.0.0.1", `port=${port}`, "unix_socket_directories=", `ssl=${!!certificate}`];
  const args = ["-D", data, ...[...all, ...settings].flatMap((setting) => ["-c", setting])];
  const url = `postgres://warren:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/postgres`;

  let server: ChildProcess | undefined;
  const isRunning = () => server?.exitCode === null && server.signalCode === null;
  const quit = () => void server?.kill("SIGQUIT");
  process.once("exit", quit);
  /** After a kill it is refused until the last of the old server's processes has ended. */
  async function start() {
    for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
      if (!isRunning()) server = spawn(join(programs(), "postgres"), args, options);
      try {
        return void (await ask(url, "SELECT 1"));
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }
  /** SIGINT is an orderly end; after SIGQUIT or SIGKILL it must recover. */
  async function kill(signal: NodeJS.Signals) {
    if (server && isRunning()) await Promise.all([once(server, "exit"), server.kill(signal)]);
  }
  await start();
  return {
    url,
    start,
    kill,
    async remove() {
      await kill("SIGQUIT");
      process.off("exit", quit);
      rmSync(folder, { recursive: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
