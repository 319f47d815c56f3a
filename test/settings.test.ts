import { expect, it } from "vitest";
import { readSettings } from "../src/app/settings.ts";
import { scratchFile } from "./support/scratch.ts";
import { refusalOf } from "./support/words.ts";

const empty = () => scratchFile(".env", "");

it("reads a .env as Notepad saves it, under the environment", () => {
  const file = scratchFile(".env", '\ufeffDISCORD_TOKEN="Bot abc"\r\n# mine\r\nPORT=1\r\nWARREN_DB=\r\n');
  expect(readSettings({ environment: { PORT: "2" }, file })).toMatchObject({
    DISCORD_TOKEN: "abc",
    PORT: 2,
    WARREN_DB: expect.stringMatching(/warren\.db$/),
  });
});

it("runs every shard unless told which, and keeps the playground's database apart", () => {
  expect(readSettings({ environment: { WARREN_SHARD_COUNT: "3" }, file: empty(), mayPlay: true })).toMatchObject({
    DISCORD_API_URL: "https://discord.com/api",
    WARREN_SHARD_IDS: [0, 1, 2],
    WARREN_DB: expect.stringMatching(/playground\.db$/),
  });
});

it.each([
  { PORT: "http" },
  { WARREN_HEALTH_HOST: "127.0.0.1:80" },
  { WARREN_DB: "~/w.db" },
  { DISCORD_API_URL: "discord" },
  { WARREN_SHARD_IDS: "1" },
  { WARREN_SHARD_IDS: "a" },
])("names the faulty setting in %j", (environment) => {
  expect(refusalOf(() => readSettings({ environment, file: empty() }))).toMatch(
    `Setting ${Object.keys(environment)[0]}:`,
  );
});

it("removes the quotes that Docker's --env-file keeps", () => {
  const environment = { DISCORD_TOKEN: '"abc"', PORT: "'2'", WARREN_DB: '""' };
  expect(readSettings({ environment, file: empty() })).toMatchObject({
    DISCORD_TOKEN: "abc",
    PORT: 2,
    WARREN_DB: expect.stringMatching(/warren\.db$/),
  });
});

it("lets an empty variable switch off the file's token", () => {
  const file = scratchFile(".env", "DISCORD_TOKEN=abc");
  expect(readSettings({ environment: { DISCORD_TOKEN: "" }, file }).DISCORD_TOKEN).toBeUndefined();
});

it("refuses a named file that is not there", () => {
  expect(refusalOf(() => readSettings({ file: "no-such.env" }))).toMatch("Cannot read no-such.env");
});
