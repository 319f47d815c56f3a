import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../src/paths.ts";
import type { Report } from "./report.ts";
import type { LeanDiscord } from "./support/lean-discord.ts";
import { bigMap } from "./support/maps.ts";
import { inScratchFolder, median, ms, percentile, times } from "./support/measure.ts";
import { CIRCLING, DUNGEON, type Habit, PUZZLE, startPlayer, withBot } from "./support/players.ts";

const GAMES = 50;
const ROUNDS = 5;
/** Until V8 has compiled the hot code, its compiler takes the second core. */
const WARM_UP_SECONDS = 8;
const baseline = (name: string) => [packagePath("bench/baselines/bot.js"), name];

async function pressFor(players: (() => Promise<number>)[], seconds: number, pause = 0) {
  const samples: number[] = [];
  const began = performance.now();
  const keepPressing = async (press: () => Promise<number>) => {
    while (performance.now() - began < seconds * 1000) {
      samples.push(await press());
      if (pause > 0) await sleep(pause);
    }
  };
  await Promise.all(players.map(keepPressing));
  return { samples, perSecond: (1000 * samples.length) / (performance.now() - began) };
}

async function measure(discord: LeanDiscord, habit: Habit, pause = 0) {
  const players = [];
  for (let user = 0; user < GAMES; user++) players.push(await startPlayer(discord, habit, user));
  await sleep(100);
  await pressFor(players, WARM_UP_SECONDS);
  const { perSecond } = await pressFor(players, 3);
  await sleep(50 * pause);
  return { perSecond, median: median((await pressFor(players.slice(0, 1), 2, pause)).samples) };
}

/** Presses go on while other users keep the workers full of the heaviest jobs. */
async function underLoad(discord: LeanDiscord) {
  const map = bigMap();
  const tour = (await discord.command(100, "dungeon", { rows: 30, columns: 30, mode: "tour" })).message;
  const replay = (await discord.press(100, tour, "Replay")).message;
  const level = (await discord.press(101, (await discord.command(101, "puzzle", { level: 22 })).message, "Play solo"))
    .message;
  const players = await Promise.all(
    [DUNGEON, PUZZLE, DUNGEON, PUZZLE].map((habit, user) => startPlayer(discord, habit, user)),
  );
  await pressFor(players, 2);
  const animate = async () => {
    await discord.press(100, replay, "Animate");
    await sleep(1500);
  };
  const jobs = [
    () => discord.solve(102, map),
    () => discord.solve(103, map),
    () => discord.press(101, level, "Hint"),
    animate,
  ];
  const [pressed, load] = await Promise.all([
    pressFor(players, 15, 10),
    pressFor(
      jobs.map((job) => () => job().then(() => 0)),
      15,
    ),
  ]);
  return { ...pressed, jobs: load.samples.length };
}

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const database = join(folder, "warren.db");
    const contenders = {
      echo: [baseline("echo"), CIRCLING],
      durable: [baseline("durable"), CIRCLING],
      dungeon: [undefined, DUNGEON],
      puzzle: [undefined, PUZZLE],
    } as const;
    const rounds: Record<string, { perSecond: number; median: number }[]> = {
      echo: [],
      durable: [],
      dungeon: [],
      puzzle: [],
    };
    // In turns, so that a slow moment of the machine does not fall on one of them alone.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, [program, habit]] of Object.entries(contenders)) {
        rounds[name].push(
          await withBot(join(folder, `${name}${round}.db`), program, (discord) => measure(discord, habit)),
        );
      }
    }
    const typical = (name: string) => ({
      median: median(rounds[name].map((r) => r.median)),
      perSecond: median(rounds[name].map((r) => r.perSecond)),
    });
    const echo = typical("echo");
    // Snake edits through the channel, so discord.js holds it to 50 requests a second; the pause keeps it under that.
    const snake = await withBot(database, baseline("snake"), (discord) => measure(discord, CIRCLING, 25));
    report.note(`echo bot: median ${ms(echo.median)}, ${echo.perSecond.toFixed(0)} presses/s`);
    const durable = typical("durable");
    report.note(
      `echo bot with one durable insert: median ${ms(durable.median)}, ${durable.perSecond.toFixed(0)} presses/s`,
    );
    report.note(`discord-gamecord's Snake: median ${ms(snake.median)}, ${snake.perSecond.toFixed(0)} presses/s`);
    for (const name of ["dungeon", "puzzle"]) {
      const ours = typical(name);
      const [slower, share] = [ours.median / echo.median, ours.perSecond / echo.perSecond];
      report.target(
        `${name}: median press within 2x the echo bot's`,
        `${times(slower)} (${ms(ours.median)})`,
        slower <= 2,
      );
      const rate = `${(100 * share).toFixed(0)}% (${ours.perSecond.toFixed(0)} presses/s)`;
      report.target(`${name}: at least 40% of its presses a second over ${GAMES} games`, rate, share >= 0.4);
    }

    const { samples, jobs } = await withBot(database, undefined, underLoad);
    const slowest = percentile(samples, 0.99);
    const measured = `${ms(slowest)} (median ${ms(median(samples))}; ${samples.length} presses beside ${jobs} heavy jobs)`;
    report.target("with the workers full, 99% of presses under 100 ms", measured, slowest < 100);
  });
