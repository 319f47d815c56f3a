import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, it, onTestFinished } from "vitest";
import { TABLES } from "../../src/store/copy.ts";
import { inspect } from "../../src/store/inspect.ts";
import { openDatabase } from "../../src/store/location.ts";
import { PostgresSql } from "../../src/store/postgres/postgres.ts";
import { packagePath } from "../../src/util/paths.ts";
import { host } from "../support/host.ts";
import { ask, startPostgres } from "../support/postgres.ts";
import { freePort, runWarren } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";
import { newDatabase, newFile, openStore } from "../support/store.ts";
import { said } from "../support/words.ts";

it("has SQLite's tables, with the same columns in the same order", async () => {
  const [file, server] = [await openStore(newFile()), await openStore()];
  const columns = `SELECT CAST(column_name AS TEXT) FROM information_schema.columns
                   WHERE table_schema = current_schema() AND table_name = ? ORDER BY ordinal_position`;
  for (const table of TABLES) {
    const expected = await file.sql.values("SELECT name FROM pragma_table_info(?)", table);
    expect(await server.sql.values(columns, table), table).toEqual(expected);
  }
});

it("applies a later migration whole or not at all, and then refuses the older release", async () => {
  const [url, later] = [await newDatabase(), scratchFolder()];
  const sql = new PostgresSql(url, "ours");
  onTestFinished(() => sql.close());
  await sql.migrate();
  cpSync(packagePath("migrations/postgres"), later, { recursive: true });
  writeFileSync(join(later, "9999_next.sql"), "CREATE TABLE next (a TEXT); SELECT nothing_like_it();");
  await expect(sql.migrate(later)).rejects.toThrow("nothing_like_it");
  writeFileSync(join(later, "9999_next.sql"), "CREATE TABLE next (a TEXT);");
  await sql.migrate(later);
  expect(sql.applied).toEqual(["9999_next.sql"]);
  await expect(openDatabase(url)).rejects.toThrow("database-newer");
});

it("refuses another program's tables, another encoding, and a server that may lose commits", async () => {
  const [theirs, server, ours] = [await newDatabase(), inject("postgres"), await newDatabase()];
  await ask(theirs, "CREATE TABLE games (a TEXT)");
  await expect(openDatabase(theirs)).rejects.toThrow("database-foreign");
  await ask(server, "CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0");
  await expect(openDatabase(server.replace(/postgres$/, "latin"))).rejects.toThrow("database-encoding");
  await openStore(ours);
  await expect(inspect(`${ours}%20-csynchronous_commit%3Doff`)).rejects.toThrow("database-not-lasting");
  await expect(inspect(`${ours}%20-cdefault_transaction_read_only%3Don`)).rejects.toThrow("database-unwritable");
});

it("names why it cannot connect, in every command, and never the password", async () => {
  const { settings, folder, start } = await host();
  const url = settings.WARREN_DB;
  for (const [wrong, code] of [
    [url.replace("dig-deep", "dig-deeper"), "database-login-refused"],
    [url.replace("/postgres?", "/nothing?password=dig-deep&"), "database-login-refused"],
    [url.replace(/:\d+\//, `:${await freePort()}/`), "database-unreachable"],
    [url.replace(/warren:.*@/, "warren@"), "database-check-address"],
  ]) {
    for (const args of [["start"], ["doctor"], ["backup", join(folder, "copy.db")], ["copy", wrong, newFile()]]) {
      const { status, output } = await runWarren(args, { ...settings, WARREN_DB: wrong });
      expect([status, output, output.includes("dig-deep")]).toEqual([1, expect.stringMatching(said(code)), false]);
    }
  }
  expect((await start()).output()).toMatch(/"database":"postgres:\/\/127\.0\.0\.1:\d+\/postgres"/);
});

it("uses TLS as the URL says", async () => {
  const [certificate, stranger] = [scratchFolder(), scratchFolder()];
  const making = "req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt -subj /CN=localhost";
  for (const cwd of [certificate, stranger]) execFileSync("openssl", making.split(" "), { cwd, stdio: "ignore" });
  const server = await startPostgres({ certificate });
  onTestFinished(() => server.remove());
  const isEncrypted = async (query: string, url = server.url) =>
    (await openStore(`${url}?${query}`)).value("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
  const [ours, theirs] = [certificate, stranger].map((folder) => `sslrootcert=${join(folder, "server.crt")}`);

  expect(await isEncrypted("sslmode=disable")).toBe(0);
  expect(await isEncrypted("sslmode=require")).toBe(1);
  expect(await isEncrypted(`sslmode=verify-ca&${ours}`)).toBe(1);
  expect(await isEncrypted(`sslmode=verify-full&${ours}`, server.url.replace("127.0.0.1", "localhost"))).toBe(1);
  await expect(isEncrypted(`sslmode=verify-ca&${theirs}`)).rejects.toThrow("self-signed");
  await expect(isEncrypted("sslmode=verify-full")).rejects.toThrow("self-signed");
  await expect(isEncrypted("sslrootcert=system")).rejects.toThrow("self-signed");
  await expect(isEncrypted("sslmode=verify-ca")).rejects.toThrow("sslrootcert");
  await expect(isEncrypted("sslmode=require", inject("postgres"))).rejects.toThrow("does not support SSL");
});

it("passes doctor with a note where fsync is off, and blames no fault of its own on Discord", async () => {
  const server = await startPostgres({ settings: ["fsync=off"] });
  onTestFinished(() => server.remove());
  const { settings, start } = await host();
  await start({ WARREN_DB: server.url });
  const doctor = (query: string) => runWarren(["doctor"], { ...settings, WARREN_DB: `${server.url}${query}` });
  expect(await doctor("")).toMatchObject({ status: 0, output: expect.stringMatching(said("database-no-fsync")) });
  const { output } = await doctor("?sslmode=verify-ca&sslrootcert=/no/such/file");
  expect(output).toContain("/no/such/file");
  expect(output).not.toContain("DISCORD_API_URL");
});
