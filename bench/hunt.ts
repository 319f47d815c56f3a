/** Whether the hunt needs thought, and the walk no chores. The players see only what a board shows. */
import { generateDungeon } from "../src/engine/dungeon/generate.ts";
import { FLOORS, generateFloor } from "../src/engine/hunt/generate.ts";
import { HEARTS } from "../src/engine/hunt/hunt.ts";
import { HUNTERS } from "../test/support/hunters.ts";
import { runHunt } from "../test/support/hunts.ts";
import { walkWithoutThought } from "../test/support/walker.ts";
import type { Report } from "./report.ts";
import { median, ms, percentile } from "./support/measure.ts";

const SEEDS = Array.from({ length: 1000 }, (_, seed) => `bench ${seed}`);

const share = (count: number) => `${((100 * count) / SEEDS.length).toFixed(1)}%`;

export default (report: Report) => {
  const times: number[] = [];
  const hunts = SEEDS.map((seed) => ({
    floors: Array.from({ length: FLOORS }, (_, depth) => {
      const began = performance.now();
      const floor = generateFloor(depth, seed);
      times.push(performance.now() - began);
      return floor;
    }),
  }));
  const [deduced, guessed, risked] = [HUNTERS.deducer, HUNTERS.singleClues, HUNTERS.lowestRisk].map((hunter) =>
    hunts.map((hunt, index) => runHunt(hunt, hunter, SEEDS[index])).filter(({ end }) => end.status === "won"),
  );
  const unhurt = deduced.filter(({ end }) => end.hearts === HEARTS).length;
  report.target("one who deduces clears every floor unhurt", share(unhurt), unhurt === SEEDS.length);
  report.target(
    "one who takes the lowest risk finishes under 10%",
    share(risked.length),
    risked.length < 0.1 * SEEDS.length,
  );
  report.target(
    "one who uses single clues, then guesses, under 50%",
    share(guessed.length),
    guessed.length < 0.5 * SEEDS.length,
  );
  const presses = deduced.flatMap((run) => run.presses);
  const [fewest, most] = [Math.min(...presses), Math.max(...presses)];
  report.target(
    "a floor takes 8 to 25 presses",
    `${fewest} to ${most}, median ${median(presses)}`,
    fewest >= 8 && most <= 25,
  );
  const slow = percentile(times, 0.95);
  report.target("95% of floors are made within 200 ms", `${ms(slow)} (median ${ms(median(times))})`, slow < 200);

  const walks = SEEDS.map((seed) => walkWithoutThought(generateDungeon({}, seed), seed));
  const usual = median(walks.map((walk) => walk.presses));
  const won = walks.filter(({ play }) => play.state.status === "won").length;
  report.target(
    "a walk without thought takes a median of at most 30 presses",
    `${usual}, winning ${share(won)}`,
    usual <= 30,
  );
};
