import { describe, expect, it } from "vitest";
import { generateHunt } from "../../../src/engine/hunt/generate.ts";
import { generateSplitHunt, talksOn } from "../../../src/engine/hunt/generate-split.ts";
import { floorOf, huntRules, isCleared, surveyAt } from "../../../src/engine/hunt/rules.ts";
import { splitRules, surveyFor } from "../../../src/engine/hunt/split.ts";
import { surveyOf, unexploredIn } from "../../../src/engine/hunt/survey.ts";
import { splitBackEnd } from "../../../src/games/hunt/back-end.ts";
import { seen } from "../../render/seen.ts";
import { HUNTERS, sureMoves } from "../../support/hunters.ts";
import { runHunt } from "../../support/hunts.ts";
import { refusalOf } from "../../support/words.ts";

const playOf = (setup, state) => ({ setup, state, events: [], details: {}, title: "", steps: 1 });

describe.each(["moss", "fern"])("the split hunt %s", (seed) => {
  const hunt = generateSplitHunt(seed);
  const { states, end } = runHunt(hunt, HUNTERS.deducer, seed);

  it("is cleared unhurt by two who pool their code blocks, and survives its file", () => {
    expect(end).toMatchObject({ status: "won", hearts: 2, depth: 2 });
    expect(splitRules.readSetup(JSON.parse(JSON.stringify(splitRules.writeSetup(hunt))))).toEqual(hunt);
  });

  it("leaves two who are sure only alone stuck at least three times on each floor", () => {
    for (const floor of hunt.floors) {
      let stuck = 0;
      const talkingLate = (boards) => {
        const alone = boards.flatMap(sureMoves).slice(0, 1);
        stuck += Number(alone.length === 0);
        return alone.length > 0 ? alone : HUNTERS.deducer(boards);
      };
      expect(runHunt({ floors: [floor] }, talkingLate, seed).end.status).toBe("won");
      expect(stuck).toBeGreaterThanOrEqual(3);
      expect(talksOn(floor, []).length).toBeGreaterThanOrEqual(3);
    }
  });

  it.each([0, 1, undefined])("shows hand %s the same whatever the others' clues are", async (hand) => {
    let compared = 0;
    for (const state of states.filter((one, index) => index % 4 === 0 && !isCleared(hunt, one))) {
      const [floor, survey] = [floorOf(hunt, state), surveyAt(hunt, state)];
      const cluesOn = (other, who) =>
        JSON.stringify(surveyFor(other, surveyOf(other, state.isOpen, state.tools), who).clues);
      const [full, empty] = [true, false].map((holds) =>
        unexploredIn(survey).filter((cave) => floor.monsters.has(cave) === holds),
      );
      const moved = (from, to) =>
        new Map([...floor.monsters].map(([cave, monster]) => [cave === from ? to : cave, monster]));
      const twin = full
        .flatMap((from) => empty.map((to) => ({ ...floor, monsters: moved(from, to) })))
        .find(
          (other) => cluesOn(other, hand) === cluesOn(floor, hand) && cluesOn(other, "all") !== cluesOn(floor, "all"),
        );
      if (!twin) continue;
      const shown = async (setup) => {
        const screen = splitBackEnd.screen(playOf(setup, state), { seat: 0, movers: [0], hand });
        const controls = splitBackEnd.controls(playOf(setup, state), { seats: [0], preferences: {} });
        const hint = JSON.stringify(splitBackEnd.hints.find(playOf(setup, state), [], false, hand));
        // Whose clues to compare is all that a hint may tell of the other hand.
        return [await seen(screen), screen.status, screen.advice, controls, hint.includes("hunt-proof") && hint];
      };
      expect(await shown({ floors: hunt.floors.with(state.depth, twin) })).toEqual(await shown(hunt));
      compared++;
    }
    expect(compared).toBeGreaterThan(3);
  });
});

it("refuses a deal that does not fit its floors, and the first rules refuse any deal", () => {
  const { floors } = huntRules.writeSetup({ floors: generateHunt("moss").floors.slice(0, 1) });
  for (const moon of [[], [[99]], [[], []]])
    expect(refusalOf(() => splitRules.readSetup({ floors, moon }))).toMatch("moon");
  expect(refusalOf(() => huntRules.readSetup({ floors, moon: [[]] }))).toMatch("moon");
});
