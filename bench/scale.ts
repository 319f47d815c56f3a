import { join } from "node:path";
import type { Report } from "./report.ts";
import type { LeanDiscord } from "./support/lean-discord.ts";
import { fill, rankingTime } from "./support/many-games.ts";
import { inScratchFolder, median, ms, residentMegabytes, sample, times } from "./support/measure.ts";
import { DUNGEON_PICTURE, DUNGEON_TEXT, PUZZLE_PICTURE, startPlayer, withBot } from "./support/players.ts";

async function answerTime(runs: number, ask: (run: number) => Promise<{ ms: number }>) {
  const samples: number[] = [];
  for (let run = 0; run < runs; run++) samples.push((await ask(run)).ms);
  return median(samples);
}

async function measure(path: string) {
  const startUp = median(await sample(5, () => withBot(path, undefined, async () => {})));
  return withBot(path, undefined, async (discord, pid) => {
    const press = await startPlayer(discord, DUNGEON_TEXT, 0);
    await sample(2000, press);
    return {
      "start-up and stop": startUp,
      "a press": await answerTime(1000, press),
      autocomplete: await answerTime(300, (run) => discord.suggest(run * 13, "replay", "game")),
      leaderboard: await rankingTime(discord),
      memory: residentMegabytes(pid),
    };
  });
}

async function playMany(discord: LeanDiscord, pid: number, games: number) {
  const players: (() => Promise<unknown>)[] = [];
  const inBatches = async (work: (index: number) => Promise<unknown>) => {
    for (let first = 0; first < games; first += 50)
      await Promise.all(Array.from({ length: 50 }, (_, index) => work(first + index)));
  };
  await inBatches(async (user) =>
    players.push(await startPlayer(discord, user % 2 ? PUZZLE_PICTURE : DUNGEON_PICTURE, user)),
  );
  const readings = [];
  for (let round = 0; round < 4; round++) {
    await inBatches((user) => players[user]());
    readings.push(residentMegabytes(pid));
  }
  return Math.max(...readings);
}

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const path = join(folder, "warren.db");
    await fill(path, 100_000);
    const small = await measure(path);
    await fill(path, 1_000_000);
    const large = await measure(path);
    for (const name of ["start-up and stop", "a press", "autocomplete", "memory"] as const) {
      const show = (value: number) => (name === "memory" ? `${value.toFixed(0)} MB` : ms(value));
      const ratio = large[name] / small[name];
      report.target(
        `${name} with 1,000,000 games within 1.5x of 100,000`,
        `${times(ratio)} (${show(large[name])})`,
        ratio <= 1.5,
      );
    }
    report.target("/leaderboard with 1,000,000 games in under 20 ms", ms(large.leaderboard), large.leaderboard < 20);
    const memory = await withBot(path, undefined, (discord, pid) => playMany(discord, pid, 10_000));
    report.target("under 250 MB with 10,000 games being played", `${memory.toFixed(0)} MB`, memory < 250);
  });
