import { setTimeout as sleep } from "node:timers/promises";
import type { Answered, LeanDiscord } from "./lean-discord.ts";
import { median } from "./measure.ts";
import { type Habit, startPlayer } from "./players.ts";

export const GAMES = 50;
/** Until V8 has compiled the hot code, its compiler takes the second core. */
const WARM_UP_SECONDS = 8;

export async function pressFor(players: (() => Promise<Answered>)[], seconds: number, pause = 0) {
  const samples: number[] = [];
  const uploads: number[] = [];
  const began = performance.now();
  const keepPressing = async (press: () => Promise<Answered>) => {
    while (performance.now() - began < seconds * 1000) {
      const { ms, uploaded } = await press();
      samples.push(ms);
      uploads.push(uploaded);
      if (pause > 0) await sleep(pause);
    }
  };
  await Promise.all(players.map(keepPressing));
  return { samples, uploads, perSecond: (1000 * samples.length) / (performance.now() - began) };
}

export async function measure(discord: LeanDiscord, habit: Habit, pause = 0) {
  const players = [];
  for (let user = 0; user < GAMES; user++) players.push(await startPlayer(discord, habit, user));
  await sleep(100);
  await pressFor(players, WARM_UP_SECONDS);
  const { perSecond, uploads } = await pressFor(players, 3);
  await sleep(50 * pause);
  const { samples } = await pressFor(players.slice(0, 1), 2, pause);
  return { perSecond, median: median(samples), bytes: median(uploads) };
}

export type Measured = Awaited<ReturnType<typeof measure>>;
