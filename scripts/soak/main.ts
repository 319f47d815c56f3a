/** Many users play while the bot is killed and Discord misbehaves. Usage: npm run soak -- [--kills N] [--seed TEXT] [--postgres] [--pooler] */
import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

/** Every kill costs some of the day's 1,000 logins, and the bot keeps some of them spare. */
const MOST_KILLS_EACH = { sqlite: 800, postgres: 280, pooler: 280 };

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "200" },
    seed: { type: "string", default: "soak" },
    postgres: { type: "boolean" },
    pooler: { type: "boolean" },
    installations: { type: "string" },
  },
});
const kills = Number(values.kills);
const kind = values.pooler ? "pooler" : values.postgres ? "postgres" : "sqlite";
// A life is mostly waiting for the network, so several fit on one core.
const count = Number(values.installations ?? Math.ceil(kills / 250));
if (![kills, count].every(Number.isInteger) || count < 1 || kills < count || kills > count * MOST_KILLS_EACH[kind]) {
  throw new Error(`--kills must give each of the --installations from 1 to ${MOST_KILLS_EACH[kind]} kills`);
}

async function passes(index: number) {
  const share = Math.floor((kills + index) / count);
  const program = new URL("installation.ts", import.meta.url);
  const child = fork(program, [`${share}`, `${values.seed} ${index}`, kind], { silent: true });
  process.on("exit", () => child.kill());
  for (const input of [child.stdout, child.stderr]) {
    if (input) createInterface({ input }).on("line", (line) => console.log(`[${index + 1}] ${line}`));
  }
  const [code] = await once(child, "close");
  return code === 0;
}

process.on("SIGTERM", () => process.exit(1));
const passed = (await Promise.all(Array.from({ length: count }, (_, index) => passes(index)))).filter(Boolean).length;
console.log(`${kills} kills in all; ${passed} of ${count} installations passed`);
process.exit(passed === count ? 0 : 1);
