import { expect, test } from "vitest";
import { loadCampaign } from "../../../../src/content/campaign.ts";
import { DIRECTIONS } from "../../../../src/engine/direction.ts";
import { DIFFICULTIES, generateLevel } from "../../../../src/engine/puzzle/endless/generate.ts";
import {
  destinations,
  goTo,
  makeSetup,
  type NamedLevel,
  puzzleRules,
  readLevel,
  replayMoves,
  type SeatMove,
  singleStep,
  stride,
} from "../../../../src/engine/puzzle/index.ts";
import { BOTH_SEATS } from "../../../../src/engine/puzzle/position.ts";
import { seededRandom } from "../../../../src/engine/random.ts";
import { Follower } from "./follower.ts";

/** Positions to follow from on each level. */
const RUNS = Number(process.env.HINT_RUNS ?? 1);
const MOST_HINTS = 120;
const MOST_PRESSES = 14;

const { levels, depths, riddles } = loadCampaign();

/** Plays part of a solution, so that late positions come up too, and then presses controls at random. */
function strayed(named: NamedLevel, solution: readonly SeatMove[], seed: string): Follower {
  const random = seededRandom(seed);
  const setup = makeSetup([named], riddles);
  const player = new Follower(setup, puzzleRules.start(setup, seed));
  const opening = replayMoves(setup, player.state, solution.slice(0, random.below(solution.length))).steps;
  for (const step of opening) player.take([step]);
  for (let presses = random.below(MOST_PRESSES + 1); presses > 0; presses--) {
    const { state } = player;
    const seat = state.position.asking?.seat ?? random.pick(BOTH_SEATS);
    const places = destinations(setup, state, seat);
    const attempts = [
      stride(setup, state, seat, random.pick(DIRECTIONS)),
      singleStep(setup, state, seat, random.pick(DIRECTIONS)),
      singleStep(setup, state, seat, random.pick(["drop", "drop", "wait"] as const)),
      singleStep(setup, state, seat, "enter"),
      goTo(setup, state, seat, places.length > 0 ? random.pick(places).id : ""),
    ].filter(({ moves }) => moves.length > 0);
    if (attempts.length > 0) player.press(seat, { moves: random.pick(attempts).moves });
  }
  return player.state.status === "playing" ? player : strayed(named, solution, `${seed}+`);
}

function expectWins(named: NamedLevel, solution: readonly SeatMove[], seed: string): void {
  const player = strayed(named, solution, seed);
  player.follow(MOST_HINTS);
  expect(player.state.status, `seed "${seed}":\n${player.heard.slice(-8).join("\n")}`).toBe("won");
}

const runs = [...Array(RUNS).keys()];

test.each(runs.flatMap((run) => [...levels, ...depths].map((level) => ({ ...level, run }))))(
  "hints alone win $name from random position $run",
  ({ solution, run, ...named }) => expectWins(named, solution, `${named.name} ${run}`),
);

test.each(runs.map((run) => ({ run, difficulty: DIFFICULTIES[run % DIFFICULTIES.length] ?? "easy" })))(
  "hints alone win endless level $run, which is $difficulty",
  ({ run, difficulty }) => {
    const { map, moves } = generateLevel(difficulty, `hints ${run}`);
    expectWins(readLevel(difficulty, map), moves, `${difficulty} ${run}`);
  },
);
