import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { loadCampaign } from "../src/content/campaign.ts";
import { packagePath } from "../src/util/paths.ts";
import type { Report } from "./report.ts";
import { fillChannels } from "./support/channel-games.ts";
import { type LeanDiscord, makeServers } from "./support/lean-discord.ts";
import { bigMap } from "./support/maps.ts";
import { inScratchFolder, median, ms, percentile, times } from "./support/measure.ts";
import {
  CIRCLING,
  DUNGEON_PICTURE,
  DUNGEON_TEXT,
  type Habit,
  inChannels,
  PUZZLE_PICTURE,
  PUZZLE_TEXT,
  startPlayer,
  withBot,
} from "./support/players.ts";
import { GAMES, type Measured, measure, pressFor } from "./support/pressing.ts";

const ROUNDS = 3;
const MOST_PICTURE_BYTES = 20_000;
const HABITS = [
  ["dungeon", DUNGEON_TEXT, DUNGEON_PICTURE],
  ["puzzle", PUZZLE_TEXT, PUZZLE_PICTURE],
] as const;
const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;
const baseline = (...args: string[]) => [packagePath("bench/baselines/bot.js"), ...args];

/** Of each campaign level at its start, and of default dungeons with the whole map shown. */
async function largestPicture(discord: LeanDiscord) {
  const boards = [];
  for (let level = 1; level <= loadCampaign().levels.length; level++) {
    const { message } = await discord.command(0, "puzzle", { level, view: "picture" });
    boards.push(await discord.use(0, message, "solo"));
    boards.push(await discord.command(0, "dungeon", { seed: `${level}`, mode: "shortest", view: "picture" }));
  }
  return Math.max(...boards.map(({ uploaded }) => uploaded));
}

/** Presses go on while other users keep the workers full of the heaviest jobs. */
async function underLoad(discord: LeanDiscord) {
  const map = bigMap();
  const tour = (await discord.command(100, "dungeon", { rows: 30, columns: 30, mode: "tour" })).message;
  const replay = (await discord.use(100, tour, "replay")).message;
  const level = (await discord.use(101, (await discord.command(101, "puzzle", { level: 22 })).message, "solo")).message;
  const players = await Promise.all(
    [DUNGEON_TEXT, PUZZLE_TEXT, DUNGEON_PICTURE, PUZZLE_PICTURE].map((habit, user) =>
      startPlayer(discord, habit, user),
    ),
  );
  await pressFor(players, 2);
  const animate = async () => {
    const answered = await discord.press(100, replay, "Animate");
    await sleep(1500);
    return answered;
  };
  const jobs = [
    () => discord.solve(102, map),
    () => discord.solve(103, map),
    () => discord.use(101, level, "hint"),
    animate,
  ];
  const [pressed, load] = await Promise.all([pressFor(players, 15, 10), pressFor(jobs, 15)]);
  return { ...pressed, jobs: load.samples.length };
}

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const database = join(folder, "warren.db");
    const rounds: Record<string, Measured[]> = {};
    /** Without a habit, the presses are in channels' own games. */
    const run = async (name: string, program: string[] | undefined, habit?: Habit) => {
      rounds[name] ??= [];
      const path = join(folder, `${name} ${rounds[name].length}.db`);
      const servers = habit ? [] : makeServers(GAMES, 1);
      const pressing = habit ?? inChannels(await fillChannels(path, servers));
      const measured = await withBot(path, program, (discord) => measure(discord, pressing), servers);
      rounds[name].push(measured);
      return measured;
    };
    // In turns, so that a slow moment of the machine does not fall on one of them alone.
    for (let round = 0; round < ROUNDS; round++) {
      await run("durable echo bot", baseline("durable"), CIRCLING);
      await run("a channel's puzzle as text", undefined);
      for (const [game, text, picture] of HABITS) {
        await run(`${game} as text`, undefined, text);
        const { bytes } = await run(`${game} as a picture`, undefined, picture);
        await run(`durable echo bot with an upload like the ${game}'s`, baseline("durable", `${bytes}`), CIRCLING);
      }
    }
    // Snake edits through the channel, so discord.js holds it to 50 requests a second; the pause keeps it under that.
    rounds["discord-gamecord's Snake"] = [
      await withBot(database, baseline("snake"), (discord) => measure(discord, CIRCLING, 25)),
    ];
    const typical = (name: string, figure: keyof Measured) => median(rounds[name].map((round) => round[figure]));
    for (const name of Object.keys(rounds)) {
      const upload = typical(name, "bytes") > 0 ? `, ${kilobytes(typical(name, "bytes"))}` : "";
      report.note(
        `${name}: median ${ms(typical(name, "median"))}, ${typical(name, "perSecond").toFixed(0)} presses/s${upload}`,
      );
    }
    const compare = (name: string, echo: string, mostSlower: number, leastPercent: number) => {
      const slower = typical(name, "median") / typical(echo, "median");
      const percent = (100 * typical(name, "perSecond")) / typical(echo, "perSecond");
      report.target(`${name}: median press within ${mostSlower}x of the ${echo}`, times(slower), slower <= mostSlower);
      const rate = `${name}: at least ${leastPercent}% of its presses a second over ${GAMES} games`;
      report.target(rate, `${percent.toFixed(0)}%`, percent >= leastPercent);
    };
    for (const [game] of HABITS) {
      compare(`${game} as text`, "durable echo bot", 1.5, 65);
      compare(`${game} as a picture`, `durable echo bot with an upload like the ${game}'s`, 1.5, 60);
    }
    const largest = await withBot(database, undefined, largestPicture);
    const limit = `a picture of a campaign level or a default dungeon is at most ${kilobytes(MOST_PICTURE_BYTES)}`;
    report.target(limit, kilobytes(largest), largest > 0 && largest <= MOST_PICTURE_BYTES);

    const { samples, jobs } = await withBot(database, undefined, underLoad);
    const slowest = percentile(samples, 0.99);
    const measured = `${ms(slowest)} (median ${ms(median(samples))}; ${samples.length} presses beside ${jobs} heavy jobs)`;
    report.target("with the workers full, 99% of presses under 100 ms", measured, slowest < 100);
  });
