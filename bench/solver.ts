import { existsSync, readdirSync, readFileSync } from "node:fs";
import { loadCampaign } from "../src/content/campaign.ts";
import { makeSetup, type NamedLevel, puzzleRules, readLevel, replayMoves } from "../src/engine/puzzle/index.ts";
import { solveLevel } from "../src/engine/puzzle/solver/solve.ts";
import type { Report } from "./report.ts";

const REAL_LEVELS = new URL("../../shared/puzzles/", import.meta.url);
const TARGET_MS = 2000;

interface Trial {
  readonly isWon: boolean;
  readonly ms: number;
  readonly summary: string;
}

export default async function (report: Report): Promise<void> {
  for (const named of loadCampaign().levels) {
    const { isWon, ms, summary } = trial(named);
    const measured = `${summary}; par ${named.par}`;
    if (named.level.ghosts.length > 0) report.note(`${named.name}, with ghosts: ${measured}`);
    else report.target(`${named.name} solved in under 2 s`, measured, isWon && ms < TARGET_MS);
  }
  if (!existsSync(REAL_LEVELS)) return;
  for (const file of readdirSync(REAL_LEVELS).filter((name) => name.endsWith(".screen"))) {
    const named = readLevel(file, readFileSync(new URL(file, REAL_LEVELS), "utf8"));
    report.note(`${file}: ${trial(named).summary}`);
  }
}

function trial(named: NamedLevel): Trial {
  const setup = makeSetup([named], loadCampaign().riddles);
  const start = puzzleRules.start(setup, "bench");
  const began = performance.now();
  const answer = solveLevel(named.level, { from: start.position });
  const ms = performance.now() - began;
  const time = `${ms.toFixed(0)} ms`;
  if (answer.verdict !== "solved") return { isWon: false, ms, summary: `${answer.verdict} after ${time}` };
  const isWon = replayMoves(setup, start, answer.moves).state.status === "won";
  const quality = isWon ? (answer.proven ? "proven shortest" : "best found") : "which do not win";
  return { isWon, ms, summary: `${time}, ${answer.steps} steps, ${quality}` };
}
