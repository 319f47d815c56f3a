import { loadCampaign } from "../src/content/campaign.ts";
import { DIFFICULTIES } from "../src/engine/puzzle/endless/generate.ts";
import { LIVES, makeSetup, puzzleRules, readLevel, replayMoves } from "../src/engine/puzzle/index.ts";
import type { EndlessLevel } from "../src/games/puzzle/packs.ts";
import { packagePath } from "../src/util/paths.ts";
import type { Report } from "./report.ts";
import { percentile } from "./support/measure.ts";

const SEEDS = 1000;
const TARGET_MS = 1000;

export default async function (report: Report): Promise<void> {
  // The built code, as it is played.
  const { makeLevel } = await import(packagePath("dist/games/puzzle/packs.js"));
  for (const difficulty of DIFFICULTIES) {
    const times: number[] = [];
    const levels: EndlessLevel[] = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      const began = performance.now();
      levels.push(makeLevel({ difficulty, seed: `${seed}` }));
      times.push(performance.now() - began);
    }
    const wins = levels.filter(replaysToWin).length;
    report.target(`${difficulty}: every solution replays to a win`, `${wins} of ${SEEDS}`, wins === SEEDS);
    const [median, high, most] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0));
    const measured = `95th percentile ${high} ms (median ${median}, slowest ${most})`;
    report.target(`${difficulty}: 95% generated within 1 s`, measured, percentile(times, 0.95) <= TARGET_MS);
    const dependent = spread(levels.map((level) => level.dependent));
    report.note(`dependent deeds ${dependent}; steps ${spread(levels.map((level) => level.steps))}`);
  }
}

function replaysToWin({ text, moves, steps }: EndlessLevel): boolean {
  const setup = makeSetup([readLevel("endless", text)], loadCampaign().riddles);
  const replayed = replayMoves(setup, puzzleRules.start(setup, "bench"), moves);
  return replayed.state.status === "won" && replayed.state.lives === LIVES && replayed.steps.length === steps;
}

function spread(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return `${mean.toFixed(1)} on average (${Math.min(...values)} to ${Math.max(...values)})`;
}
