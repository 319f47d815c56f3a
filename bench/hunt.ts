/**
 * Whether the hunt needs thought, and the walk no chores. The players see only what a board shows. The generators are
 * the built ones, which the bot runs: tsx wraps every inner function, and that slows them.
 */

import { FLOORS, generateFloor } from "../dist/engine/hunt/generate.js";
import { generateSplitFloor, MOST_CAVES_TOLD, SPLIT_FLOORS, talksOn } from "../dist/engine/hunt/generate-split.js";
import { generateDungeon } from "../src/engine/dungeon/generate.ts";
import { HEARTS } from "../src/engine/hunt/hunt.ts";
import { HUNTERS } from "../test/support/hunters.ts";
import { runHunt } from "../test/support/hunts.ts";
import { walkWithoutThought } from "../test/support/walker.ts";
import type { Report } from "./report.ts";
import { median, ms, percentile } from "./support/measure.ts";

const SEEDS = Array.from({ length: 1000 }, (_, seed) => `bench ${seed}`);

const share = (count: number) => `${((100 * count) / SEEDS.length).toFixed(1)}%`;

function generate(floors: number, makeFloor: typeof generateSplitFloor) {
  const times: number[] = [];
  const hunts = SEEDS.map((seed) => ({
    floors: Array.from({ length: floors }, (_, depth) => {
      const began = performance.now();
      const floor = makeFloor(depth, seed);
      times.push(performance.now() - began);
      return floor;
    }),
  }));
  return { hunts, times };
}

function split(report: Report) {
  const { hunts, times } = generate(SPLIT_FLOORS, generateSplitFloor);
  const [pooling, silent] = [HUNTERS.deducer, HUNTERS.silentPair].map((hunter) =>
    hunts.map((hunt, index) => runHunt(hunt, hunter, SEEDS[index]).end).filter(({ status }) => status === "won"),
  );
  const unhurt = pooling.filter(({ hearts }) => hearts === HEARTS).length;
  report.target("split: two who pool their clues never lose a heart", share(unhurt), unhurt === SEEDS.length);
  report.target(
    "split: two who do not talk finish under 10%",
    share(silent.length),
    silent.length < 0.1 * SEEDS.length,
  );
  const talks = hunts.flatMap(({ floors }) => floors.map((floor) => talksOn(floor, [])));
  const fewest = Math.min(...talks.map(({ length }) => length));
  const short = talks.flat().filter((caves) => caves <= MOST_CAVES_TOLD).length / talks.flat().length;
  report.target(
    "split: every floor takes at least 3 talks",
    `at least ${fewest}; in ${(100 * short).toFixed(1)}% a clue of at most ${MOST_CAVES_TOLD} caves is enough`,
    fewest >= 3,
  );
  const slow = percentile(times, 0.95);
  report.target("split: 95% of floors are made within 1 s", `${ms(slow)} (median ${ms(median(times))})`, slow < 1000);
}

export default (report: Report) => {
  const { hunts, times } = generate(FLOORS, generateFloor);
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
  const picks = deduced.flatMap((run) => run.picks);
  report.target(
    "a careful player takes a median of at most 7 picks a floor",
    `${median(picks)} (${Math.min(...picks)} to ${Math.max(...picks)})`,
    median(picks) <= 7,
  );
  const slow = percentile(times, 0.95);
  report.target("95% of floors are made within 200 ms", `${ms(slow)} (median ${ms(median(times))})`, slow < 200);
  split(report);

  const walks = SEEDS.map((seed) => walkWithoutThought(generateDungeon({}, seed), seed));
  const usual = median(walks.map((walk) => walk.presses));
  const won = walks.filter(({ play }) => play.state.status === "won").length;
  report.target(
    "a walk without thought takes a median of at most 30 presses",
    `${usual}, winning ${share(won)}`,
    usual <= 30,
  );
};
