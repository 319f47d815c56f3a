import { hash } from "node:crypto";
import { expect, inject, onTestFinished } from "vitest";
import { type BotOptions, startBot } from "../../src/app/bot.ts";
import { startPlayground } from "../../src/playground/server.ts";
import { SLOW_LINK } from "../../src/playground/world/link.ts";
import { openDatabase } from "../../src/store/location.ts";
import { createLog } from "../../src/util/log.ts";
import { Chat, type Reply } from "./driver.ts";
import { AS_EQUALS, processes } from "./job-processes.ts";
import { peekAt } from "./playing.ts";
import { speakPseudo } from "./pseudo-language.ts";
import { newDatabase } from "./store.ts";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** The same for each run of a test, so that a failure can be repeated. `TEST_SEED` gives others. */
function testSeeds() {
  const test = `${process.env.TEST_SEED ?? ""} ${expect.getState().currentTestName}`;
  let count = 0;
  return () => hash("sha256", `${test} ${count++}`).slice(0, 10);
}

/** A new database whose secret, which picks its dailies, is this one. */
async function databaseWith(secret: string) {
  const database = await newDatabase();
  const sql = await openDatabase(database);
  await sql.write((one) => one.run("UPDATE secrets SET value = ? WHERE name = 'daily'", Buffer.from(secret)));
  await sql.close();
  return database;
}

/**
 * The real bot on a playground, for one test. The test fails if the bot breaks a rule of Discord's or logs an error;
 * one that expects errors takes them with `takeErrors`. Its people have chosen the code block, which a test can read,
 * unless `view` is null. `wait` moves the bot's clock, and with `agesMessages` the playground's too.
 * Its manager has had the tip about /setup, unless `isNewServer`.
 */
export async function startWarren({
  view = "text",
  agesMessages = false,
  isNewServer = false,
  ...options
}: Partial<BotOptions> & { view?: string | null; agesMessages?: boolean; isNewServer?: boolean } = {}) {
  const newSeed = testSeeds();
  const database = options.database ?? (await databaseWith(newSeed()));
  let time = Date.UTC(2027, 0, 15, 12);
  const began = Date.now();
  const playground = await startPlayground({ now: agesMessages ? () => time + Date.now() - began : Date.now });
  const chat = new Chat(playground);
  const bypassed = inject("isPseudo") ? speakPseudo(playground.world) : [];
  if (process.env.SLOW_LINK) chat.setLink(SLOW_LINK);
  const logged: string[] = [];
  const boot = async () => {
    const started = await startBot({
      connection: { token: playground.token, apiUrl: playground.apiUrl, shardCount: 1, shardIds: [0] },
      log: createLog("info", playground.token, { write: (line) => void logged.push(line) }),
      newSeed,
      now: () => time,
      sleep: async () => {},
      processes: options.workLimits ? undefined : processes,
      ...options,
      workLimits: { ...AS_EQUALS, ...options.workLimits },
      database,
    });
    await started.ready;
    return started;
  };
  let bot = await boot();
  for (const name of view === null ? [] : ["ann", "bob", "cat", "dan"]) {
    await bot.services.store.people.prefer(chat.user(name).id, { view });
  }
  if (!isNewServer) await bot.services.setupTips.claim(playground.world.directory.findPlace("general").guild.id);
  const takeErrors = () => logged.splice(0).filter((line) => line.includes('"level":"error"'));

  onTestFinished(async () => {
    await bot.stop();
    await playground.close();
    expect(chat.violations).toEqual([]);
    expect(chat.stuckMenus).toEqual([]);
    expect(chat.namelessMentions).toEqual([]);
    expect([...bypassed]).toEqual([]);
    const errors = takeErrors();
    expect(errors, errors.join("\n")).toEqual([]);
  });
  return {
    chat,
    playground,
    database,
    logged,
    takeErrors,
    ann: chat.user("ann"),
    bob: chat.user("bob"),
    cat: chat.user("cat"),
    dan: chat.user("dan"),
    services: () => bot.services,
    idle: () => bot.idle(),
    /** The game behind a board, for a test that needs to know what its players cannot see. */
    peek: (board: Reply) => peekAt(bot.services, board),
    wait(milliseconds: number) {
      time += milliseconds;
    },
    /** Sets the clock, and waits for the jobs that are then due. */
    async goTo(moment: string | number) {
      time = new Date(moment).getTime();
      await bot.idle();
    },
    /** A second process on the same database, which shares the jobs. Both would answer an interaction. */
    async startTwin() {
      const twin = await boot();
      onTestFinished(() => twin.stop());
    },
    async restart(meanwhile?: () => unknown) {
      await bot.stop();
      await meanwhile?.();
      bot = await boot();
    },
  };
}

export type Warren = Awaited<ReturnType<typeof startWarren>>;
