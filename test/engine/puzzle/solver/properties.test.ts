import fc from "fast-check";
import { expect, test } from "vitest";
import { currentLevel, replayMoves } from "../../../../src/engine/puzzle/index.ts";
import { solveLevel } from "../../../../src/engine/puzzle/solver/solve.ts";
import { begin } from "../drawing.ts";
import { fewestSteps } from "./exhaustive.ts";
import { randomLevel } from "./random-level.ts";

const RUNS = 150;

const lock = fc.tuple(fc.constantFrom(0, 0, 1), fc.constantFrom(0, 0, 1)).map((needs) => needs.join(" "));
const smallLevel = randomLevel(
  [
    [4, 3],
    [6, 2],
    [9, 1],
  ],
  "......WWWW**##~~-+K?",
  "..K-@2",
  lock,
);

test("on small levels the solver never contradicts an exhaustive search, and is rarely left at unknown", () => {
  const tally = { solved: 0, impossible: 0, unknown: 0, "too many": 0 };
  const agrees = fc.property(smallLevel, (drawing) => {
    const { setup, state } = begin(drawing);
    const level = currentLevel(setup, state);
    const truth = fewestSteps(level, state.position, [0, 1], 4000);
    const answer = solveLevel(level, { nodes: 400_000 });
    tally[truth === "too many" ? truth : answer.verdict]++;
    if (answer.verdict === "impossible") expect(truth).not.toBeTypeOf("number");
    if (answer.verdict !== "solved") return;
    const replayed = replayMoves(setup, state, answer.moves);
    expect([replayed.state.status, replayed.steps.length]).toEqual(["won", answer.steps]);
    if (truth !== "too many" && answer.proven) expect(answer.steps).toBe(truth);
  });
  fc.assert(agrees, { seed: 6, numRuns: RUNS });
  expect(tally.solved).toBeGreaterThan(RUNS / 6);
  expect(tally.impossible).toBeGreaterThan(RUNS / 6);
  expect(tally.unknown).toBeLessThan(RUNS / 50);
});
