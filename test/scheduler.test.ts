import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { type JobHandlers, Scheduler } from "../src/posting/scheduler.ts";
import { createLog } from "../src/util/log.ts";
import { openStore } from "./support/store.ts";

const BOTH = { shardCount: 2, shardIds: [0, 1] };
const guildOn = (shard: number) => `${BigInt(1000 + shard) << 22n}`;
const job = (subject: string, dueAt = 0, shard = 0) => ({ name: "work", subject, guild: guildOn(shard), dueAt });

async function setUp() {
  const { jobs } = (await openStore()).store;
  const clock = { time: 0 };
  const start = (work: JobHandlers[string], shards = BOTH) => {
    const scheduler = new Scheduler(jobs, shards, () => clock.time, createLog("info", "token", { write() {} }));
    scheduler.start({ work });
    onTestFinished(() => scheduler.stop());
    return scheduler;
  };
  const left = (...subjects: string[]) =>
    vi.waitFor(async () => expect((await jobs.subjects("work")).sort()).toEqual(subjects), 3000);
  return { jobs, clock, start, left };
}

it("runs each due job once, however many processes look, and only on its server's shard", async () => {
  const { jobs, clock, start, left } = await setUp();
  for (const one of [job("now"), job("later", 5000), job("other shard", 0, 1)]) await jobs.add(one);
  const done: string[] = [];
  for (const _ of [1, 2]) start(async ({ subject }) => void done.push(subject), { shardCount: 2, shardIds: [0] });
  await left("later", "other shard");
  clock.time = 5000;
  await left("other shard");
  expect(done).toEqual(["now", "later"]);
});

it("runs a job again that was asked for while it ran", async () => {
  const { jobs, start, left } = await setUp();
  await jobs.add(job("a"));
  const tries: number[] = [];
  start(async (claimed) => {
    if (tries.push(claimed.tries) === 1) await jobs.add(job("a"));
  });
  await left();
  expect(tries).toEqual([1, 1]);
});

it("takes over a crashed process's job when its lease ends, and says that it may be half done", async () => {
  const { jobs, clock, start, left } = await setUp();
  await jobs.add(job("a"));
  await jobs.claim(["work"], BOTH, 0, 6000, 1);
  expect(await jobs.claim(["work"], BOTH, 5999, 9000, 1)).toEqual([]);
  const tries: number[] = [];
  clock.time = 6000;
  start(async (claimed) => void tries.push(claimed.tries));
  await left();
  expect(tries).toEqual([2]);
});

it("does not lose a request for a job whose lease a jump of the clock has ended while it ran", async () => {
  const { jobs, clock, start, left } = await setUp();
  await jobs.add(job("a"));
  let runs = 0;
  const scheduler = start(async () => {
    if (++runs > 1) return;
    clock.time = 60_000;
    await jobs.add(job("a", clock.time));
    scheduler.wake();
    await sleep(100);
  });
  await left();
  expect(runs).toBe(2);
});

it("lets no crowd of jobs delay another: not of another name, and not while they wait for Discord", async () => {
  const { jobs } = (await openStore()).store;
  for (let index = 0; index < 60; index++) {
    for (const name of ["busy", "work"]) await jobs.add({ ...job(`${index}`), name });
  }
  await jobs.add(job("board", 1));
  const scheduler = new Scheduler(jobs, BOTH, () => 1, createLog("error"));
  const started = { busy: 0, work: 0 };
  const board = new Promise<void>((resolve) => {
    scheduler.start({
      async busy() {
        started.busy++;
        await board;
      },
      async work({ subject, release }) {
        started.work++;
        release();
        return subject === "board" ? resolve() : board;
      },
    });
  });
  await board;
  expect(started.work).toBe(61);
  expect(started.busy).toBeLessThan(40);
  await scheduler.stop();
});
