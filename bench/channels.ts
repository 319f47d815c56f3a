import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Random, seededRandom } from "../src/engine/random.ts";
import { startPlayground } from "../src/playground/server.ts";
import { openFile } from "../src/store/sqlite/file.ts";
import { snapshot } from "../test/support/driver/reply.ts";
import { Chat, type ChatUser, type Reply } from "../test/support/driver.ts";
import { botSettings, spawnBot } from "../test/support/process.ts";
import type { Report } from "./report.ts";
import { fillChannels } from "./support/channel-games.ts";
import { type LeanDiscord, makeServers, type Server } from "./support/lean-discord.ts";
import { inScratchFolder, median, ms, percentile, residentMegabytes, times } from "./support/measure.ts";
import { withBot } from "./support/players.ts";

const PEOPLE = 200;
const PRESSING_SECONDS = 20;
/** The average time between one person's presses. */
const PAUSE_MS = 3000;
const PRESSES_IN_LINE = 6;
const CHAT_EVERY_MS = 400;
const ARROWS = ["⬆️", "⬅️", "⬇️", "➡️"];

const SERVERS = 2000;
const CHANNELS_EACH = 5;
const IDLE_SECONDS = 5;
const ROUNDS = 3;

const canUse = ({ buttons }: Reply, id: string) =>
  buttons.some(({ customId, disabled }) => customId?.endsWith(`:${id}`) && !disabled);

/** On the playground, because it has a channel's rate limits. The board is the default one, a picture. */
async function crowded(report: Report, database: string) {
  const playground = await startPlayground();
  const chat = new Chat(playground, { openapi: false });
  const bot = spawnBot(botSettings(playground, database));
  try {
    await bot.printed();
    const ann = chat.user("ann");
    const { events } = playground.world;
    const isBoard = (message: Reply) => message.buttons.some(({ emoji }) => emoji === ARROWS[0]);
    await ann.command("setup channel", { pace: 0 });
    let board = await ann.next(isBoard);
    // What people see, without a search through the channel for each press.
    events.on("post", (post) => {
      if (post.viewer || BigInt(post.message.id) < BigInt(board.id)) return;
      const shown = snapshot(playground.world, post);
      if (isBoard(shown)) board = shown;
    });

    let [moves, unanswered] = [0, 0];
    async function press(user: ChatUser, random: Random): Promise<number> {
      const began = performance.now();
      const open = board.buttons.filter(({ emoji = "", disabled }) => ARROWS.includes(emoji) && !disabled);
      try {
        if ((await user.press(board, random.pick(open).emoji as string)).updated) moves++;
      } catch {
        unanswered++;
      }
      return performance.now() - began;
    }
    const random = seededRandom("channels");
    const alone = [];
    for (let run = 0; run < 100; run++) alone.push(await press(ann, random));

    moves = 0;
    const requests = { POST: 0, PATCH: 0, DELETE: 0 } as Record<string, number>;
    events.on("request", ({ method, route }) => route.startsWith("/channels/") && requests[method]++);
    let tooMany = 0;
    events.on("rejection", ({ description }) => /rate limited|Too many edits/.test(description) && tooMany++);
    const people = Array.from({ length: PEOPLE }, (_, index) => chat.user(`user${index}`));
    const steady: number[] = [];
    const end = performance.now() + 1000 * PRESSING_SECONDS;
    const pressing = people.map(async (user) => {
      for (await sleep(random.below(PAUSE_MS)); performance.now() < end; await sleep(random.below(2 * PAUSE_MS)))
        steady.push(await press(user, random));
    });
    let chats = 0;
    for (; performance.now() < end; chats++, await sleep(CHAT_EVERY_MS))
      await random.pick(people).post({ content: "left, not right!" });
    await Promise.all(pressing);
    const atOnce = await Promise.all(people.map((user) => press(user, random)));
    const boards = () => ann.messages().filter(isBoard).length;
    for (let tries = 0; tries < 100 && (tries < 15 || boards() > 1); tries++) await sleep(100);

    const slowest = Math.max(...steady, ...atOnce);
    report.target(
      `${PEOPLE} people pressing in one channel are all answered within 3 s`,
      `slowest ${ms(slowest)}, ${unanswered} of ${steady.length + PEOPLE} unanswered`,
      unanswered === 0 && slowest < 3000,
    );
    report.note(
      `over ${PRESSING_SECONDS} s: median ${ms(median(steady))} (${times(median(steady) / median(alone))} one person alone), ` +
        `99th percentile ${ms(percentile(steady, 0.99))}; then all at once: slowest ${ms(Math.max(...atOnce))}`,
    );
    report.target(
      "they cause no 429, and leave one board",
      `${tooMany} 429s, ${chat.violations.length} broken rules, ${boards()} left`,
      tooMany === 0 && chat.violations.length === 0 && boards() === 1,
    );
    report.note(
      `${moves} presses that changed the board and ${chats} lines of chat took ` +
        `${requests.POST} posts, ${requests.PATCH} edits and ${requests.DELETE} deletes through the channel`,
    );

    const tried: number[] = [];
    let [failed, proposed] = [0, 0];
    const timed = async (user: ChatUser, message: Reply, control: string) => {
      const began = performance.now();
      return user.use(message, control).finally(() => tried.push(performance.now() - began));
    };
    async function tryLine(user: ChatUser) {
      let copy = await timed(user, board, "try");
      for (let presses = 0; presses < PRESSES_IN_LINE; presses++) {
        await sleep(random.below(PAUSE_MS));
        copy = await timed(
          user,
          copy,
          random.pick(["left", "up", "down", "right", "swap"].filter((id) => canUse(copy, id))),
        );
      }
      if (canUse(copy, "propose") && (await timed(user, copy, "propose")).updated) proposed++;
    }
    await Promise.all(people.map((user) => tryLine(user).catch(() => failed++)));
    await sleep(3000);
    report.target(
      `${PEOPLE} people trying lines at once are all answered within 3 s, with no 429`,
      `slowest ${ms(Math.max(...tried))} (median ${ms(median(tried))} of ${tried.length}), ${failed} failed, ${proposed} plans taken, ${tooMany} 429s`,
      failed === 0 && proposed > 0 && Math.max(...tried) < 3000 && tooMany === 0 && chat.violations.length === 0,
    );
  } finally {
    await bot.kill("SIGTERM");
    await playground.close();
  }
}

async function idleBot(database: string, servers: readonly Server[]) {
  const began = performance.now();
  const watch = async (discord: LeanDiscord, pid: number) => {
    const startUp = performance.now() - began;
    await sleep(1000 * IDLE_SECONDS);
    return { startUp, requests: discord.requests(), memory: residentMegabytes(pid) };
  };
  return withBot(database, undefined, watch, servers);
}

/** Both bots are in the same servers with the same channels, so that only Warren's own cost differs. */
async function idle(report: Report, folder: string) {
  const servers = makeServers(SERVERS, CHANNELS_EACH);
  const [empty, full] = [join(folder, "empty.db"), join(folder, "full.db")];
  await fillChannels(empty, []);
  await fillChannels(full, servers);
  const [none, many]: Awaited<ReturnType<typeof idleBot>>[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    none.push(await idleBot(empty, servers));
    many.push(await idleBot(full, servers));
  }
  const { db } = openFile(full);
  const running = db.prepare("SELECT count(*) FROM channels WHERE trouble IS NULL").pluck().get() as number;
  db.close();
  if (running !== SERVERS * CHANNELS_EACH) throw new Error(`Only ${running} channels are still running`);

  const name = `${running.toLocaleString("en")} idle game channels`;
  const of = (field: keyof (typeof none)[number]) => [many, none].map((runs) => median(runs.map((run) => run[field])));
  const [requests, memory, startUp] = [of("requests"), of("memory"), of("startUp")];
  report.target(
    `${name} add no request to start-up and ${IDLE_SECONDS} s`,
    `${requests[0]} against ${requests[1]}`,
    many.every((run) => run.requests <= requests[1]),
  );
  report.target(
    `memory with ${name} within 1.05x of none`,
    `${times(memory[0] / memory[1])} (${memory[0].toFixed(0)} MB against ${memory[1].toFixed(0)} MB)`,
    memory[0] / memory[1] <= 1.05,
  );
  report.target(
    `start-up with ${name} within 1.5x of none`,
    `${times(startUp[0] / startUp[1])} (${ms(startUp[0])} against ${ms(startUp[1])})`,
    startUp[0] / startUp[1] <= 1.5,
  );
}

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    await crowded(report, join(folder, "crowded.db"));
    await idle(report, folder);
  });
