/**
 * One bot with its own database and playground, played over the slow link. Its arguments are the kills, the seed and
 * the kind of database. On PostgreSQL it runs as two processes, the server is killed too, and midway a shard is added.
 */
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
import { copyDatabase } from "../../src/store/copy.ts";
import { waitFor } from "../../test/support/driver/waiting.ts";
import { Chat } from "../../test/support/driver.ts";
import { startPooler } from "../../test/support/pooler.ts";
import { startPostgres } from "../../test/support/postgres.ts";
import { audit } from "./audit.ts";
import { auditChannels, hasJobsLeft } from "./channel-audit.ts";
import { ChannelCrowd } from "./channel-crowd.ts";
import { Crowd } from "./crowd.ts";
import { Fleet } from "./fleet.ts";

const [kills, seed] = [Number(process.argv[2]), process.argv[3]];
const random = seededRandom(seed);
const folder = mkdtempSync(join(tmpdir(), "warren-soak-"));
const postgres = process.argv[4] === "sqlite" ? undefined : await startPostgres();
const pooler = postgres && process.argv[4] === "pooler" ? await startPooler(postgres.url) : undefined;
const database = (pooler ?? postgres)?.url ?? join(folder, "warren.db");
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

/** Resolves as the bot makes a new post in a game channel, so that a kill comes before it can store that. */
function nextPost(timeoutMs: number) {
  const { world } = playground;
  const isNew = ({ message, place }: Post) =>
    channels.channels.includes(place.id) &&
    message.author.bot &&
    !message.webhook_id &&
    world.posts.history(message.id).length === 1;
  return waitFor(world.events, "post", timeoutMs, (post: Post) => isNew(post) || undefined);
}

async function waitUntil(isDone: () => boolean | Promise<boolean>, timeoutMs: number) {
  const deadline = Date.now() + timeoutMs;
  while (!(await isDone()) && Date.now() < deadline) await sleep(100);
}

const fleet = new Fleet(playground, database, postgres ? 2 : 1);
const { problems } = fleet;

/** discord.js holds a process's events until its last shard has had its turn to identify, and they expire meanwhile. */
async function startBot() {
  const mayHold = fleet.hasSeveralShardsToStart;
  const excuse = () => {
    for (const interaction of playground.world.interactions.values()) interaction.excused = true;
  };
  const excusing = mayHold ? setInterval(excuse, 500) : undefined;
  await fleet.start().finally(() => clearInterval(excusing));
  if (mayHold) excuse();
}

async function runBot(until: () => Promise<unknown>, signal: NodeJS.Signals) {
  await startBot();
  await until();
  await fleet.kill(signal);
}

let serverKills = 0;
async function killSomething(kill: number) {
  if (postgres && kill === Math.ceil(kills / 2)) {
    await fleet.kill("SIGKILL");
    fleet.shardCount++;
  } else if (postgres && (kill % 5 === 2 || random.below(4) === 0)) {
    serverKills++;
    await postgres.kill(random.pick(["SIGKILL", "SIGQUIT", "SIGINT"] as const));
    await sleep(random.below(2000));
    await postgres.start();
  } else await fleet.kill("SIGKILL", postgres && random.pick([[0], [1], [0, 1]]));
}

process.on("SIGTERM", () => process.exit(1));
await runBot(() => channels.setUp(), "SIGKILL");
chat.setLink(SLOW_LINK);
const stopFaults = chat.injectFaults(faultFor);
const playing = Promise.all([crowd.play(), channels.play(seed)]);
for (let kill = 1; kill <= kills; kill++) {
  await startBot();
  // A new connection alone takes 600 ms.
  await sleep(300 + random.below(2000));
  if (kill % 5 === 3) await nextPost(1500);
  if (kill % 5 === 1) {
    const { resumes } = chat.gateway;
    chat.dropGateway();
    await waitUntil(() => chat.gateway.resumes > resumes, 10_000);
    await sleep(800);
  }
  await killSomething(kill);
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
// A board with an open vote has a job for when that lapses, which takes two minutes.
await runBot(() => waitUntil(async () => !(await hasJobsLeft(database)), 180_000), "SIGTERM");
if (await hasJobsLeft(database)) problems.push("Some jobs were never finished.");
if (playground.world.gateway.hastyIdentifies > 0) problems.push("Shards identified too soon after each other.");

const found = await audit(database, crowd.shown, crowd.pressed);
const { wins, picked, problems: inChannels } = await auditChannels(database, playground.world, channels);
problems.push(...found.problems, ...inChannels, ...chat.violations);
const { chats, votes, boards, proposals } = channels.counts;
if ([found.steps, found.compared, faults, chat.gateway.resumes, wins, chats, votes, boards, proposals].includes(0))
  problems.push("The run was too quiet to show anything.");
await playground.close();
console.log(
  `${kills} kills, ${serverKills} of them of the database, ${chat.gateway.resumes} gateway resumes, ${faults} REST faults, ${crowd.pressed.size} presses`,
);
console.log(
  `${found.games} games and ${found.steps} steps replayed; ${found.compared} shown boards compared with the log`,
);
console.log(
  `${channels.channels.length} game channels: ${wins} wins, ${chats} chats, ${votes} votes, ${proposals} plans proposed and ${picked} games with one picked, ${boards} times /board`,
);
if (postgres && problems.length > 0) await copyDatabase(database, join(folder, "warren.db"));
pooler?.remove();
await postgres?.remove();
if (problems.length === 0) rmSync(folder, { recursive: true });
else console.error(`${problems.slice(0, 20).join("\n")}\nThe database is kept in ${folder}`);
console.log(`${problems.length} problems`);
process.exit(problems.length === 0 ? 0 : 1);
