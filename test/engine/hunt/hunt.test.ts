import { describe, expect, it } from "vitest";
import { nextProof } from "../../../src/engine/hunt/deduce.ts";
import { generateHunt, withMonsterMoved } from "../../../src/engine/hunt/generate.ts";
import { type Floor, type Hunt, letterOf } from "../../../src/engine/hunt/hunt.ts";
import { floorOf, type HuntState, hoardLeft, huntRules, isCleared, surveyAt } from "../../../src/engine/hunt/rules.ts";
import { opened, surveyOf, unexploredIn } from "../../../src/engine/hunt/survey.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { huntBackEnd } from "../../../src/games/hunt/back-end.ts";
import { english } from "../../../src/text/language.ts";
import { seen } from "../../render/seen.ts";
import { HUNTERS } from "../../support/hunters.ts";
import { runHunt } from "../../support/hunts.ts";
import { refusalOf } from "../../support/words.ts";

const HUNTS = ["moss", "fern", "root"].map((seed) => generateHunt(seed));
const [HUNT] = HUNTS;

const playOf = (setup: Hunt, state: HuntState) => ({ setup, state, events: [], details: {}, title: "", steps: 1 });

function played(state: HuntState, move: string) {
  const outcome = huntRules.step(HUNT, state, { seat: 0, move });
  if (!outcome.ok) throw new Error(english.plain(outcome.reason));
  return outcome.state;
}

describe.each(HUNTS.map((hunt, index) => [index, hunt] as const))("hunt %i", (index, hunt) => {
  const { states, end } = runHunt(hunt, HUNTERS.deducer, `${index}`);

  it("is cleared unhurt from its code blocks alone, and survives its file", () => {
    expect([end.status, end.hearts, end.depth]).toEqual(["won", 2, 4]);
    expect(huntRules.readSetup(JSON.parse(JSON.stringify(huntRules.writeSetup(hunt))))).toEqual(hunt);
  });

  it("has a true proof left after any moves, with any tools", () => {
    const random = seededRandom(`${index}`);
    for (const floor of hunt.floors) {
      const tools = random.shuffled(["chalk", "plumb", "longbow"] as const).slice(random.below(4));
      let survey = opened(
        floor,
        Array.from(floor.exits, () => false),
        floor.start,
        tools,
      );
      while ([...floor.monsters.keys()].some((cave) => !survey.isOpen[cave])) {
        const proofs = survey.shootable.flatMap((cave) => nextProof(survey, cave) ?? []);
        expect(proofs.length).toBeGreaterThan(0);
        expect(proofs.filter(({ cave, holdsMonster }) => holdsMonster !== floor.monsters.has(cave))).toEqual([]);
        survey = opened(floor, survey.isOpen, random.pick(survey.shootable), tools);
      }
    }
  });

  it("shows the same for two floors that give the same clues", async () => {
    let compared = 0;
    for (const state of states.filter(({ presses, status }) => presses < 2 && status === "playing")) {
      const [floor, survey] = [floorOf(hunt, state), surveyAt(hunt, state)];
      const hidden = unexploredIn(survey);
      const twin = hidden
        .filter((cave) => floor.monsters.has(cave))
        .flatMap((from) =>
          hidden
            .filter((to) => !floor.monsters.has(to))
            .map((to): Floor => {
              const monsters = new Map(
                [...floor.monsters].map(([cave, monster]) => [cave === from ? to : cave, monster]),
              );
              return { ...floor, monsters };
            }),
        )
        .find(
          (other) => JSON.stringify(surveyOf(other, state.isOpen, state.tools).clues) === JSON.stringify(survey.clues),
        );
      if (!twin) continue;
      const shown = async (setup: Hunt) => {
        const play = playOf(setup, state);
        const screen = huntBackEnd.screen(play, { seat: 0, movers: [0] });
        const controls = huntBackEnd.controls(play, { seats: [0], preferences: {} });
        return [await seen(screen), screen.status, screen.advice, controls, huntBackEnd.hints?.find(play, [])];
      };
      expect(await shown({ floors: hunt.floors.with(state.depth, twin) })).toEqual(await shown(hunt));
      compared++;
    }
    expect(compared).toBeGreaterThan(2);
  });
});

it("leaves a floor as it is where no cave is free for a monster", () => {
  const [floor] = HUNT.floors;
  const full = { ...floor, caves: [floor.start, ...floor.monsters.keys()] };
  expect(withMonsterMoved(full, seededRandom(""))).toBe(full);
});

describe("the rules", () => {
  const start = huntRules.start(HUNT, "");
  const wrong = (state: HuntState) => {
    const { cave, holdsMonster } = nextProof(surveyAt(HUNT, state));
    return `${holdsMonster ? "explore" : "shoot"} ${letterOf(floorOf(HUNT, state), cave).toLowerCase()}`;
  };
  const rest = runHunt(HUNT, HUNTERS.deducer, "").states.find((state) => isCleared(HUNT, state));

  it("take a heart for each mistake, and the gems with the last", () => {
    const hurt = played(start, wrong(start));
    expect([hurt.hearts, hurt.status, hoardLeft(HUNT, hurt) < hoardLeft(HUNT, start)]).toEqual([1, "playing", true]);
    expect(played({ ...hurt, gems: 5 }, wrong(hurt))).toMatchObject({ hearts: 0, status: "lost", gems: 0 });
  });

  it("let the gems be banked only between floors", () => {
    expect(played(rest, "bank")).toMatchObject({ status: "won", gems: rest.gems });
    expect(() => played(start, "bank")).toThrow("Monsters are left");
    expect(() => played(rest, "shoot a")).toThrow("This floor is clear");
    for (const move of ["shoot i", "shoot z", "explore 3", "deeper map"]) expect(() => played(start, move)).toThrow();
  });

  it("rank by floors, then hearts, then gems", () => {
    const score = (changes: Partial<HuntState>) =>
      huntBackEnd.outcome(playOf(HUNT, { ...rest, status: "won", ...changes })).score;
    const diedDeeper = score({
      ...huntRules.start({ floors: [HUNT.floors[2]] }, ""),
      depth: 2,
      status: "lost",
      hearts: 0,
    });
    const scores = [
      diedDeeper,
      score({ gems: 0 }),
      score({ hearts: 1, gems: 90 }),
      score({ hearts: 1, gems: 3, presses: 0 }),
    ];
    expect(scores.toSorted((a, b) => b - a)).toEqual(scores);
    expect(new Set(scores).size).toBe(4);
  });

  it.each([
    [{ monsters: {} }, "needs a monster"],
    [{ start: 99 }, "must be in caves"],
    [{ monsters: { 1: "dragon" } }, "monsters"],
  ])("refuse a floor with %j", (changes, cause) => {
    const [floor] = huntRules.writeSetup(HUNT).floors;
    expect(refusalOf(() => huntRules.readSetup({ floors: [{ ...floor, ...changes }] }))).toMatch(cause);
  });
});
