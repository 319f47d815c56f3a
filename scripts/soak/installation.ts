/** One bot with its own database and playground, played over the slow link. Its arguments are the kills and the seed. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../src/engine/random.ts";
import { startPlayground } from "../../src/playground/server.ts";
import type { Fault } from "../../src/playground/world/faults.ts";
import { SLOW_LINK } from "../../src/playground/world/link.ts";
import type { Post } from "../../src/playground/world/posts.ts";
import type { SeenRequest } from "../../src/playground/world/world.ts";
import { waitFor } from "../../test/support/driver/waiting.ts";
import { Chat } from "../../test/support/driver.ts";
import { botSettings, spawnBot } from "../../test/support/process.ts";
import { audit, unexpectedErrors } from "./audit.ts";
import { auditChannels, jobsLeft } from "./channel-audit.ts";
import { ChannelCrowd } from "./channel-crowd.ts";
import { Crowd } from "./crowd.ts";

const [kills, seed] = [Number(process.argv[2]), process.argv[3]];
const random = seededRandom(seed);
const folder = mkdtempSync(join(tmpdir(), "warren-soak-"));
const database = join(folder, "warren.db");
const playground = await startPlayground();
const chat = new Chat(playground, { openapi: false });
const crowd = new Crowd(playground.world, chat, seed);
const channels = new ChannelCrowd(playground.world, chat, crowd.pressed);

const FAULTS: [RegExp, Fault[]][] = [
  [/callback/, [429, 500, 503, "lost", "cut", 10062, 40060, 50083]],
  [/webhooks|channels/, [429, 502, "lost", "cut", 10008, 50013, 50083]],
];
let faults = 0;
function faultFor(request: SeenRequest) {
  const choices = FAULTS.find(([route]) => route.test(request.path))?.[1];
  const fault = channels.temper(request, choices && random.below(12) === 0 ? random.pick(choices) : undefined);
  if (fault) faults++;
  return fault;
}

/** Resolves as the bot makes a new post in a puzzle channel, so that a kill comes before it can store that. */
function nextPost(timeoutMs: number) {
  const { world } = playground;
  const isNew = ({ message, place }: Post) =>
    channels.channels.includes(place.id) &&
    message.author.bot &&
    !message.webhook_id &&
    world.posts.history(message.id).length === 1;
  return waitFor(world.events, "post", timeoutMs, (post: Post) => isNew(post) || undefined);
}

async function waitUntil(isDone: () => boolean, timeoutMs: number) {
  const deadline = Date.now() + timeoutMs;
  while (!isDone() && Date.now() < deadline) await sleep(100);
}

const problems: string[] = [];
async function runBot(until: () => Promise<unknown>, signal: NodeJS.Signals) {
  const bot = spawnBot(botSettings(playground, database));
  const stopBot = () => void bot.kill();
  process.once("exit", stopBot);
  let hasEnded = false;
  void bot.exited.then(() => {
    hasEnded = true;
  });
  try {
    await bot.printed();
    await until();
  } finally {
    if (hasEnded) problems.push(`The bot ended by itself:\n${bot.output().slice(-2000)}`);
    const code = await bot.kill(signal);
    process.off("exit", stopBot);
    if (signal === "SIGTERM" && code !== 0) problems.push(`SIGTERM gave exit status ${code}`);
    problems.push(...unexpectedErrors(bot.output()));
  }
}

process.on("SIGTERM", () => process.exit(1));
await runBot(() => channels.setUp(), "SIGKILL");
chat.setLink(SLOW_LINK);
const stopFaults = chat.injectFaults(faultFor);
const playing = Promise.all([crowd.play(), channels.play(seed)]);
for (let kill = 1; kill <= kills; kill++) {
  await runBot(async () => {
    // A new connection alone takes 600 ms.
    await sleep(300 + random.below(2000));
    if (kill % 5 === 3) await nextPost(1500);
    if (kill % 5 !== 1) return;
    const { resumes } = chat.gateway;
    chat.dropGateway();
    await waitUntil(() => chat.gateway.resumes > resumes, 10_000);
    await sleep(800);
  }, "SIGKILL");
  if (kill % 20 === 0) console.log(`${kill} kills`);
}
// A long life: stalled downloads time out, the channels get over their refusals, and answers in flight meet SIGTERM.
await runBot(async () => {
  await sleep(9000);
  channels.isHarsh = false;
  await sleep(8000);
}, "SIGTERM");
crowd.stop();
// A last kill in the middle of a post. From then on nobody asks for anything, and the channels must come right.
await runBot(async () => {
  await sleep(300);
  await nextPost(4000);
  channels.stop();
}, "SIGKILL");
await playing;
stopFaults();
await runBot(() => waitUntil(() => jobsLeft(database) === 0, 90_000), "SIGTERM");
if (jobsLeft(database) > 0) problems.push("Some jobs were never finished.");

const found = await audit(database, crowd.shown, crowd.pressed);
const { wins, problems: inChannels } = await auditChannels(database, playground.world, channels);
problems.push(...found.problems, ...inChannels, ...chat.violations);
const { chats, votes, boards } = channels.counts;
if ([found.steps, found.compared, faults, chat.gateway.resumes, wins, chats, votes, boards].includes(0))
  problems.push("The run was too quiet to show anything.");
await playground.close();
console.log(
  `${kills} kills, ${chat.gateway.resumes} gateway resumes, ${faults} REST faults, ${crowd.pressed.size} presses`,
);
console.log(
  `${found.games} games and ${found.steps} steps replayed; ${found.compared} shown boards compared with the log`,
);
console.log(
  `${channels.channels.length} puzzle channels: ${wins} wins, ${chats} chats, ${votes} votes, ${boards} times /board`,
);
if (problems.length === 0) rmSync(folder, { recursive: true });
else console.error(`${problems.slice(0, 20).join("\n")}\nThe database is kept at ${database}`);
console.log(`${problems.length} problems`);
process.exit(problems.length === 0 ? 0 : 1);
