/** On a host of 512 MB, one user does the most costly things that the bot allows, while others play and solve small mazes. */
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { makeSetup, puzzleRules, readLevel } from "../src/engine/puzzle/index.ts";
import { writeStepsFile } from "../src/sessions/steps-file.ts";
import { packagePath } from "../src/util/paths.ts";
import { blankJpeg, blankPng, HUGE_GIF } from "../test/support/costly-files.ts";
import { drawn, squareMaze } from "../test/support/maze-pictures.ts";
import type { Report } from "./report.ts";
import type { Answered, LeanDiscord, Message } from "./support/lean-discord.ts";
import { inScratchFolder, median, ms, percentile, watchMemory } from "./support/measure.ts";
import { DUNGEON_PICTURE, DUNGEON_TEXT, PUZZLE_PICTURE, PUZZLE_TEXT, startPlayer, withBot } from "./support/players.ts";

const [GREEDY, ACCOMPLICE, SOLVER] = [100, 101, 102];
const MOST_MEGABYTES = 450;
const LARGEST = { rows: 100, columns: 100 };
const FIELD = Buffer.from("4472 4472 1\nW 0 0 0\n$ 4471 4471 0");

function expectText({ message }: Answered, pattern: RegExp): Message {
  if (!pattern.test(message.content)) throw new Error(`Expected ${pattern}, but got: ${message.content}`);
  return message;
}

function stepsFile(levels: string[], seed: string, moves: string[]): Buffer {
  const named = levels.map((text, index) => readLevel(`level ${index}`, text));
  const setup = puzzleRules.writeSetup(makeSetup(named, []));
  const steps = moves.map((move) => ({ seat: 0, move }));
  return Buffer.from(writeStepsFile(puzzleRules, { kind: "puzzle", version: 1, title: "greedy", seed, setup, steps }));
}

async function costlyFiles() {
  const scene = { design: squareMaze("bench", 40), width: 8160, height: 6120, side: 5600, stroke: 16 };
  const row = `${".".repeat(4470)}\n`;
  return {
    refused: [
      blankPng(6_400_000, 10),
      blankPng(6_400_000, 10, { bits: 1 }),
      HUGE_GIF,
      blankPng(8060, 8060, { bits: 16, colour: 2, isInterlaced: true, isHeaderOnly: true }),
      blankPng(8060, 8060, { colour: 2 }),
      await blankJpeg(8060, 8060, true),
    ],
    photo: await drawn(scene).jpeg().toBuffer(),
    text: Buffer.from(`4470 4470 1\nW${row.slice(1)}${row.repeat(4468)}${row.slice(2)}`.replace(/\n$/, "$$.\n")),
  };
}

function greedyActs(
  discord: LeanDiscord,
  files: Awaited<ReturnType<typeof costlyFiles>>,
): Record<string, () => Promise<unknown>> {
  const seed = randomBytes(3000).toString("hex");
  const waits = Array(100).fill("wait");
  const [undos, manyUndos] = [690, 24_000].map((count) =>
    stepsFile(["$& 1"], seed, [...waits, ...Array(count).fill("undo 0")]),
  );
  const largeLevel = (index: number) =>
    [
      `$& 1${"*".repeat(index % 70)}`.padEnd(80, "W"),
      ...Array(24).fill("W * ".repeat(20)),
      `// ${"x".repeat(13_000)}`,
    ].join("\n");
  const largeLevels = stepsFile(
    Array.from({ length: 100 }, (_, index) => largeLevel(index)),
    "a",
    waits,
  );
  const branchOften = async (replay: Message, count: number) => {
    for (let done = 0; done < count; done++) expectText(await discord.use(GREEDY, replay, "branch"), /Step \d+/);
  };
  return {
    async "97 branches of the largest tour"() {
      const tour = expectText(await discord.command(GREEDY, "dungeon", { ...LARGEST, mode: "tour" }), /Step \d{5}/);
      const [, game, steps] = /Game (\w+).*Step (\d+)/s.exec(tour.content) ?? [];
      await branchOften((await discord.command(GREEDY, "replay", { game, step: Number(steps) - 5 })).message, 97);
    },
    async "imports with a long seed and many undos, and 8 MiB of blank lines"() {
      const replay = expectText(await discord.importSteps(GREEDY, undos), /✅/);
      await branchOften((await discord.use(GREEDY, replay, "last")).message, 10);
      expectText(await discord.importSteps(GREEDY, manyUndos), /✅/);
      expectText(await discord.importSteps(GREEDY, Buffer.alloc(8 * 2 ** 20, "\n")), /empty/);
    },
    async "scrubbing an import of 100 large levels, and 30 of the largest dungeons"() {
      let replay = expectText(await discord.importSteps(GREEDY, largeLevels), /✅/);
      const boards: Message[] = [];
      for (let count = 0; count < 30; count++) boards.push((await discord.command(GREEDY, "dungeon", LARGEST)).message);
      for (const board of [...boards, ...boards]) {
        replay = (await discord.use(GREEDY, replay, "forward")).message;
        expectText(await discord.command(GREEDY, "resume", { game: board.content }), /Step 0/);
      }
    },
    async "two users solving and animating 20 million cells"() {
      const filmed = discord.films() + 2;
      await Promise.all(
        [GREEDY, ACCOMPLICE].map(async (user) => {
          const solved = expectText(await discord.solve(user, FIELD), /8942 steps/);
          await discord.use(user, (await discord.use(user, solved, "open")).message, "animate");
        }),
      );
      for (const end = Date.now() + 60_000; discord.films() < filmed; await sleep(50)) {
        if (Date.now() > end) throw new Error("An animation never came");
      }
    },
    async "pictures of 65 megapixels, and a phone's 50"() {
      for (const bytes of files.refused)
        expectText(await discord.solve(GREEDY, bytes), /limit for a side|takes about|No maze/);
      expectText(await discord.solve(ACCOMPLICE, files.photo), /Solved/);
    },
    async "24 users with a 20 MB text each"() {
      const users = Array.from({ length: 24 }, (_, index) => 300 + index);
      await Promise.all(users.map(async (user) => expectText(await discord.solve(user, files.text), /893\d steps/)));
    },
    async "/forget"() {
      expectText(await discord.use(GREEDY, (await discord.command(GREEDY, "forget")).message, "yes"), /Done/);
    },
  };
}

/** Presses and small solves of other people, for as long as `act` takes. */
async function meanwhile(discord: LeanDiscord, players: (() => Promise<Answered>)[], act: () => Promise<unknown>) {
  const [presses, solves]: number[][] = [[], []];
  let isOver = false;
  const repeat = async (once: () => Promise<Answered>, samples: number[], pauseMs: number) => {
    for (; !isOver; await sleep(pauseMs)) samples.push((await once()).ms);
  };
  const solveSmall = () => discord.solve(SOLVER, Buffer.from("1 3 1\nW.$"));
  const others = [...players.map((press) => repeat(press, presses, 20)), repeat(solveSmall, solves, 200)];
  await Promise.all([
    act().finally(() => {
      isOver = true;
    }),
    ...others,
  ]);
  return { presses, solves };
}

async function whileLocked(discord: LeanDiscord, database: string) {
  const db = new Sqlite(database).exec("BEGIN IMMEDIATE");
  const answers: Promise<Answered>[] = [];
  for (let user = 200; user < 250; user++) {
    answers.push(
      discord.command(user, "dungeon", { mode: "play" }),
      ...(user % 3 === 0 ? [discord.command(user, "help")] : []),
    );
    await sleep(200);
  }
  db.close();
  return (await Promise.all(answers)).map(({ acknowledgedMs }) => acknowledgedMs);
}

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const files = await costlyFiles();
    const database = join(folder, "warren.db");
    const program = ["--import", packagePath("bench/support/small-host.js"), packagePath("dist/main.js")];
    return withBot(database, program, async (discord, pid) => {
      const watched = async (): Promise<{ heldMs: number }> => {
        const path = `${database}.watched`;
        rmSync(path, { force: true });
        process.kill(pid, "SIGUSR2");
        do await sleep(20);
        while (!existsSync(path) || statSync(path).size === 0);
        return JSON.parse(readFileSync(path, "utf8"));
      };
      const onDisk = () => `${((statSync(database).size + statSync(`${database}-wal`).size) / 1e6).toFixed(1)} MB`;
      const acts = greedyActs(discord, files);
      const habits = [DUNGEON_TEXT, PUZZLE_TEXT, DUNGEON_PICTURE, PUZZLE_PICTURE];
      const players = await Promise.all(habits.map((habit, user) => startPlayer(discord, habit, user)));
      await meanwhile(discord, players, () => sleep(3000));
      await watched();

      const memory = watchMemory(pid);
      const [presses, solves, held, peaks]: number[][] = [[], [], [], []];
      for (const [name, act] of Object.entries(acts)) {
        const began = performance.now();
        const found = await meanwhile(discord, players, act);
        const took = ms(performance.now() - began);
        held.push((await watched()).heldMs);
        peaks.push(memory.peak());
        presses.push(...found.presses);
        solves.push(...found.solves);
        report.note(
          `${name}: ${took}; slowest small solve ${ms(Math.max(...found.solves))}; main thread held for ${ms(held.at(-1) ?? 0)}; peak ${peaks.at(-1)?.toFixed(0)} MB; the database then takes ${onDisk()}`,
        );
      }
      const acknowledged = await whileLocked(discord, database);
      const last = await watched();
      const peak = Math.max(...peaks, memory.peak());
      await memory.stop();

      const [slowPress, slowSolve] = [percentile(presses, 0.99), Math.max(...solves)];
      const [longestHold, slowestAnswer] = [Math.max(...held, last.heldMs), Math.max(...acknowledged)];
      report.target(
        "99% of others' presses under 100 ms",
        `${ms(slowPress)} (median ${ms(median(presses))} of ${presses.length})`,
        slowPress < 100,
      );
      report.target(
        "their small solves under 1 s",
        `the slowest of ${solves.length} took ${ms(slowSolve)}`,
        slowSolve < 1000,
      );
      report.target("the main thread is never held for 50 ms", ms(longestHold), longestHold < 50);
      report.target(`memory stays under ${MOST_MEGABYTES} MB`, `${peak.toFixed(0)} MB`, peak < MOST_MEGABYTES);
      report.target(
        "with the database locked for 10 s, all is acknowledged within 3 s",
        `the slowest of ${acknowledged.length} took ${ms(slowestAnswer)}`,
        slowestAnswer < 3000,
      );
    });
  });
