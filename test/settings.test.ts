import { expect, it } from "vitest";
import { readSettings } from "../src/settings.ts";
import { scratchFile } from "./support/scratch.ts";
import { refusalOf } from "./support/words.ts";

const NO_FILE = "no-such.env";

it("reads a .env as Notepad saves it, under the environment", () => {
  const file = scratchFile(".env", '\ufeffDISCORD_TOKEN="Bot abc"\r\n# mine\r\nPORT=1\r\nWARREN_DB=\r\n');
  expect(readSettings({ PORT: "2" }, file)).toMatchObject({
    DISCORD_TOKEN: "abc",
    PORT: 2,
    WARREN_DB: expect.stringMatching(/warren\.db$/),
  });
});

it("runs every shard unless told which, and keeps the playground's database apart", () => {
  expect(readSettings({ WARREN_SHARD_COUNT: "3" }, NO_FILE)).toMatchObject({
    DISCORD_API_URL: "https://discord.com/api",
    WARREN_SHARD_IDS: [0, 1, 2],
    WARREN_DB: expect.stringMatching(/playground\.db$/),
  });
});

it.each([{ PORT: "http" }, { DISCORD_API_URL: "discord" }, { WARREN_SHARD_IDS: "1" }, { WARREN_SHARD_IDS: "a" }])(
  "names the faulty setting in %j",
  (environment) => {
    expect(refusalOf(() => readSettings(environment, NO_FILE))).toMatch(`Setting ${Object.keys(environment)[0]}:`);
  },
);
