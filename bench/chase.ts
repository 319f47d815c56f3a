/** Whether chases are proven, need thought, and are quick to make. */
import { generateChase } from "../src/engine/chase/generate.ts";
import { DIFFICULTIES } from "../src/engine/chase/options.ts";
import { fewestSteps, played, scriptWins } from "../test/support/chases.ts";
import type { Report } from "./report.ts";
import { median, ms, percentile } from "./support/measure.ts";

const SEEDS = Array.from({ length: 1000 }, (_, seed) => `bench ${seed}`);

export default (report: Report) => {
  for (const difficulty of DIFFICULTIES) {
    const times: number[] = [];
    const made = SEEDS.map((seed) => {
      const began = performance.now();
      const solved = generateChase({ difficulty }, seed);
      times.push(performance.now() - began);
      return solved;
    });
    const proven = made.filter(({ chase, solution }) => {
      const { status, gems } = played(chase, solution);
      return status === "won" && gems.length === 0 && solution.length === fewestSteps(chase);
    }).length;
    report.target(`${difficulty}: every solution wins with all gems, at par`, `${proven}`, proven === SEEDS.length);
    const most = difficulty === "easy" ? 5 : 2;
    const percent = (100 * made.filter(({ chase }, index) => scriptWins(chase, SEEDS[index])).length) / SEEDS.length;
    report.target(`${difficulty}: the script wins under ${most}%`, `${percent.toFixed(1)}%`, percent < most);
    const slow = percentile(times, 0.95);
    report.target(`${difficulty}: 95% are made within 200 ms`, `${ms(slow)} (median ${ms(median(times))})`, slow < 200);
    report.note(`median par ${median(made.map(({ solution }) => solution.length))}`);
  }
};
