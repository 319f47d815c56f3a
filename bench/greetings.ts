/** Every server's daily card falls due in the same minute, while people play. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { JOBS } from "../src/posting/jobs.ts";
import { Store } from "../src/store/store.ts";
import type { Report } from "./report.ts";
import { makeServers } from "./support/lean-discord.ts";
import { inScratchFolder, median, ms, percentile } from "./support/measure.ts";
import { DUNGEON_PICTURE, PUZZLE_TEXT, startPlayer, withBot } from "./support/players.ts";

const SERVERS = 10_000;
const GLOBAL_LIMIT = 50;
const PATIENCE_MS = 15 * 60_000;

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const [database, servers] = [join(folder, "warren.db"), makeServers(SERVERS, 1)];
    const store = await Store.open(database);
    await Promise.all(
      servers.map(({ id: guild, channels: [channel] }) =>
        store.dailyCards.set(
          { guild, channel, hour: 0, role: null, firstDay: 0 },
          { name: JOBS.postDailyCard, subject: guild, guild, dueAt: 0 },
        ),
      ),
    );
    await store.close();

    const measure: Parameters<typeof withBot>[2] = async (discord) => {
      const players = await Promise.all(
        [DUNGEON_PICTURE, PUZZLE_TEXT].map((habit, user) => startPlayer(discord, habit, user)),
      );
      const presses: number[] = [];
      for (const end = Date.now() + PATIENCE_MS; discord.posts.length < SERVERS && Date.now() < end; await sleep(20)) {
        for (const press of players) presses.push((await press()).ms);
      }
      await sleep(2000);
      const { posts } = discord;
      const reached = new Set(posts.map(({ channel }) => channel)).size;
      const seconds = ((posts.at(-1)?.at ?? 0) - posts[0].at) / 1000;
      report.target(
        "each of 10,000 servers gets one card",
        `${posts.length} cards in ${reached}, over ${seconds.toFixed(0)} s`,
        posts.length === SERVERS && reached === SERVERS,
      );
      const busiest = Math.max(
        ...posts.map(
          ({ at }, index) =>
            posts.slice(index, index + 4 * GLOBAL_LIMIT).filter((later) => later.at < at + 1000).length,
        ),
      );
      report.target(`at most ${GLOBAL_LIMIT} in any second`, `${busiest}`, busiest <= GLOBAL_LIMIT);
      const slow = percentile(presses, 0.99);
      report.target(
        "99% of presses meanwhile under 100 ms",
        `${ms(slow)} (median ${ms(median(presses))} of ${presses.length})`,
        slow < 100,
      );
    };
    await withBot(database, undefined, measure, servers);
  });
