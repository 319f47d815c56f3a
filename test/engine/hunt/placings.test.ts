import { expect, it } from "vitest";
import { generateHunt } from "../../../src/engine/hunt/generate.ts";
import { cluesProving } from "../../../src/engine/hunt/placings.ts";
import { opened, openingOf, unexploredIn } from "../../../src/engine/hunt/survey.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { deathAt } from "../../../src/games/hunt/lessons.ts";
import { english } from "../../../src/text/language.ts";
import { said } from "../../support/words.ts";

/** Every way to put these monsters into these caves, with no pruning. */
function* placings(caves, monsters, from = 0) {
  if (monsters.length === 0) return yield new Map();
  const [monster, ...others] = monsters;
  for (const cave of caves.filter((one) => one >= from)) {
    const free = caves.filter((one) => one !== cave);
    for (const rest of placings(free, others, others[0] === monster ? cave : 0)) yield rest.set(cave, monster);
  }
}

function fits(placing, { kind, count, caves }) {
  const seen = caves.map((cave) => placing.get(cave));
  if (kind === "bats") return Number(seen.includes("bat")) === count;
  return seen.reduce((sum, monster) => sum + ({ wumpus: 1, ogre: 2 }[monster] ?? 0), 0) === count;
}

it("says that nothing foretold a death exactly where trying every placing agrees", () => {
  const random = seededRandom("placings");
  const met = { foretold: 0, open: 0 };
  for (const floor of ["moss", "fern", "root", "q5"].flatMap((seed) => generateHunt(seed).floors)) {
    for (const tools of [[], ["longbow"], ["longbow", "chalk"]]) {
      // Any caves open, not only sure ones, until few enough are left to try them all.
      let survey = openingOf(floor, tools);
      while (unexploredIn(survey).length > 11)
        survey = opened(floor, survey.isOpen, random.pick(survey.shootable), tools);
      const caves = unexploredIn(survey);
      const all = [...placings(caves, caves.flatMap((cave) => floor.monsters.get(cave) ?? []).sort())];
      const fitting = (clues) => all.filter((placing) => clues.every((clue) => fits(placing, clue)));
      const possible = fitting(survey.clues);
      const state = { status: "lost", depth: 0, isOpen: survey.isOpen, presses: 0, hearts: 0, tools };
      for (const cave of survey.shootable) {
        const holds = floor.monsters.has(cave);
        const isSure = (among) => among.every((placing) => placing.has(cave) === holds);
        const text = english.markdown(deathAt({ floors: [floor] }, state, cave, state).text);
        expect(text).toMatch(said(isSure(possible) ? "hunt-foretold" : "hunt-was-a-guess"));
        if (isSure(possible)) expect(isSure(fitting(cluesProving(survey, cave, holds)))).toBe(true);
        met[isSure(possible) ? "foretold" : "open"]++;
      }
    }
  }
  expect(Math.min(met.foretold, met.open)).toBeGreaterThan(50);
});
