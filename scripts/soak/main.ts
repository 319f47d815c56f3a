/** Many users play while the bot is killed and Discord misbehaves. Usage: npm run soak -- [--kills N] [--seed TEXT] */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { seededRandom } from "../../src/engine/random.ts";
import { startPlayground } from "../../src/playground/server.ts";
import type { Fault } from "../../src/playground/world/faults.ts";
import { Chat } from "../../test/support/driver.ts";
import { botSettings, spawnBot } from "../../test/support/process.ts";
import { audit, unexpectedErrors } from "./audit.ts";
import { Crowd } from "./crowd.ts";

const { values } = parseArgs({
  options: { kills: { type: "string", default: "200" }, seed: { type: "string", default: "soak" } },
});
const kills = Number(values.kills);
if (!(kills >= 1 && kills <= 800)) throw new Error("--kills must be from 1 to 800");
const random = seededRandom(values.seed);
const folder = mkdtempSync(join(tmpdir(), "warren-soak-"));
const database = join(folder, "warren.db");
const playground = await startPlayground();
const chat = new Chat(playground, { openapi: false });
const crowd = new Crowd(playground.world, chat, values.seed);

const FAULTS: [RegExp, Fault[]][] = [
  [/callback/, [429, 500, 503, "lost", 10062, 40060, 50083]],
  [/webhooks|channels/, [429, 502, "lost", 10008, 50013, 50083]],
];
let faults = 0;
const stopFaults = chat.injectFaults(({ path }) => {
  const choices = FAULTS.find(([route]) => route.test(path))?.[1];
  if (!choices || random.below(12) > 0) return undefined;
  faults++;
  return random.pick(choices);
});

const problems: string[] = [];
async function runBot(until: () => Promise<unknown>, signal: NodeJS.Signals) {
  const bot = spawnBot(botSettings(playground, database));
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
    if (signal === "SIGTERM" && code !== 0) problems.push(`SIGTERM gave exit status ${code}`);
    problems.push(...unexpectedErrors(bot.output()));
  }
}

const playing = crowd.play();
for (let kill = 1; kill <= kills; kill++) {
  await runBot(async () => {
    await sleep(100 + random.below(700));
    if (kill % 5 !== 1) return;
    chat.dropGateway();
    await sleep(1200);
  }, "SIGKILL");
  if (kill % 20 === 0) console.log(`${kill} kills`);
}
// A last, long life: stalled downloads time out, and answers in flight meet SIGTERM.
await runBot(() => sleep(17_000), "SIGTERM");
crowd.stop();
await playing;
stopFaults();

const found = await audit(database, crowd.shown, crowd.pressed);
problems.push(...found.problems, ...chat.violations);
if (found.steps === 0 || found.compared === 0 || faults === 0 || chat.gateway.resumes === 0)
  problems.push("The run was too quiet to show anything.");
await playground.close();
console.log(
  `${kills} kills, ${chat.gateway.resumes} gateway resumes, ${faults} REST faults, ${crowd.pressed.size} presses`,
);
console.log(
  `${found.games} games and ${found.steps} steps replayed; ${found.compared} shown boards compared with the log`,
);
if (problems.length === 0) rmSync(folder, { recursive: true });
else console.error(`${problems.slice(0, 20).join("\n")}\nThe database is kept at ${database}`);
console.log(`${problems.length} problems`);
process.exit(problems.length === 0 ? 0 : 1);
