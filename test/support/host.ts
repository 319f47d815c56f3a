import { expect, onTestFinished } from "vitest";
import { startPlayground } from "../../src/playground/server.ts";
import { Chat } from "./driver.ts";
import { botSettings, PROGRAM, spawnBot } from "./process.ts";
import { scratchFolder } from "./scratch.ts";
import { newDatabase } from "./store.ts";

/** A playground and a database for one test, and the means to run the built program on them. */
export async function host(database?: string) {
  const folder = scratchFolder();
  const playground = await startPlayground();
  const chat = new Chat(playground);
  const settings = botSettings(playground, database ?? (await newDatabase()));
  onTestFinished(async () => {
    await playground.close();
    expect(chat.violations).toEqual([]);
  });
  const spawn = (changes = {}, stdout?: number) => {
    const bot = spawnBot({ ...settings, ...changes }, [PROGRAM], stdout);
    onTestFinished(async () => void (await bot.kill()));
    return bot;
  };
  const start = async (changes = {}) => {
    const bot = spawn(changes);
    await bot.printed();
    return bot;
  };
  return { folder, playground, chat, ann: chat.user("ann"), settings, spawn, start };
}
