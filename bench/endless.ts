import { loadCampaign } from "../src/content/campaign.ts";
import { DIFFICULTIES } from "../src/engine/puzzle/endless/generate.ts";
import {
  LIVES,
  makeSetup,
  parseLevel,
  play,
  puzzleRules,
  readLevel,
  replayMoves,
  startPosition,
} from "../src/engine/puzzle/index.ts";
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
      levels.push(makeLevel(difficulty, `${seed}`));
      times.push(performance.now() - began);
    }
    const wins = levels.filter(replaysToWin).length;
    report.target(`${difficulty}: every solution replays to a win`, `${wins} of ${SEEDS}`, wins === SEEDS);
    const [median, high, most] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0));
    const measured = `95th percentile ${high} ms (median ${median}, slowest ${most})`;
    report.target(`${difficulty}: 95% generated within 1 s`, measured, percentile(times, 0.95) <= TARGET_MS);
    const gates = levels.flatMap((level) => level.gates.split(","));
    const shares = [...new Set(gates)]
      .map((kind) => ({ kind, percent: (100 * gates.filter((gate) => gate === kind).length) / SEEDS }))
      .sort((a, b) => b.percent - a.percent);
    const listed = shares.map(({ kind, percent }) => `${kind} ${percent.toFixed(0)}%`).join(", ");
    report.target(`${difficulty}: no kind of gate is in over half`, listed, shares[0].percent <= 50);
    const walking = sum(levels.map(plainSteps)) / sum(levels.map((level) => level.steps));
    report.note(`plain walking is ${(100 * walking).toFixed(0)}% of the steps`);
    const dependent = spread(levels.map((level) => level.dependent));
    report.note(`dependent deeds ${dependent}; steps ${spread(levels.map((level) => level.steps))}`);
  }
}

function replaysToWin({ text, moves, steps }: EndlessLevel): boolean {
  const setup = makeSetup([readLevel("endless", text)], loadCampaign().riddles);
  const replayed = replayMoves(setup, puzzleRules.start(setup, "bench"), moves);
  return replayed.state.status === "won" && replayed.state.lives === LIVES && replayed.steps.length === steps;
}

/** Those that cause nothing, with no fuse burning. */
function plainSteps({ text, moves }: EndlessLevel): number {
  const level = parseLevel(text);
  let position = startPosition(level);
  return moves.filter(({ seat, move }) => {
    const { state, events } = play(level, position, seat, move);
    const isPlain = events.length === 0 && position.bombs.length === 0;
    position = state;
    return isPlain;
  }).length;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

function spread(values: readonly number[]): string {
  const mean = sum(values) / values.length;
  return `${mean.toFixed(1)} on average (${Math.min(...values)} to ${Math.max(...values)})`;
}
