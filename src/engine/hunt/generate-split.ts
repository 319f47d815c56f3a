/** Generates floors whose clues are split between two players, so that neither can clear one alone. */

import { type Random, seededRandom } from "../random.ts";
import { cavesToTell, guessesIn, nextProof, proofsIn, type Verdict } from "./deduce.ts";
import {
  climb,
  expectedMistakes,
  type FloorSize,
  MOST_PLAIN_AT_END,
  openingShortfall,
  playSurely,
  randomFloor,
  withMonsterMoved,
} from "./generate.ts";
import { type Floor, type Hunt, type Lairs, SPLIT_TOOLS, type Tool } from "./hunt.ts";
import { type Known, placingWith } from "./placings.ts";
import { isInHand, MOON, SUN, surveyFor } from "./split.ts";
import { monstersLeft, opened, openingOf, type Survey, withLetters } from "./survey.ts";

const SIZES: readonly FloorSize[] = [
  { rows: 5, columns: 7, interconnectivity: 14, wrapping: false, wumpus: 9, ogre: 0, bat: 0 },
  { rows: 6, columns: 7, interconnectivity: 18, wrapping: false, wumpus: 7, ogre: 2, bat: 0 },
  { rows: 6, columns: 7, interconnectivity: 18, wrapping: false, wumpus: 7, ogre: 2, bat: 1 },
];
export const SPLIT_FLOORS = SIZES.length;

/** How often neither can go on without a clue of the other's. */
const LEAST_TALKS = 3;
/** The clue that has to be told then sees at most so many caves. */
export const MOST_CAVES_TOLD = 3;
/** The mistakes to expect on each floor of two who do not talk. */
const TRAPS = 1;
const LIKELY_GUESSES = 2;

/** The same seed always gives the same hunt. */
export function generateSplitHunt(seed: string): Hunt {
  return { floors: SIZES.map((_, depth) => generateSplitFloor(depth, seed)) };
}

export function generateSplitFloor(depth: number, seed: string): Floor {
  const random = seededRandom(`split hunt ${depth} ${seed}`);
  const dealt = (floor: Lairs): Lairs => ({
    ...floor,
    moon: random.shuffled(floor.caves).slice(floor.caves.length >> 1),
  });
  const floor = climb(
    () => dealt(randomFloor(SIZES[depth] as FloorSize, random)),
    (one) => (random.below(3) === 0 ? withCluesSwapped(one, random) : withMonsterMoved(one, random)),
    (one, enough) => shortfallOf(one, depth === 0 ? [] : SPLIT_TOOLS, enough),
  );
  return withLetters({ ...floor, moon: floor.moon?.toSorted((a, b) => a - b) });
}

function withCluesSwapped({ moon = [], ...floor }: Lairs, random: Random): Lairs {
  const given = random.pick(floor.caves.filter((cave) => !moon.includes(cave)));
  return { ...floor, moon: moon.with(random.below(moon.length), given) };
}

/** 0 for a floor that the pair can clear without tools, and on which they must talk even with `tools`. */
function shortfallOf(floor: Lairs, tools: readonly Tool[], enough: number): number {
  const opening = openingOf(floor, []);
  const atOpening = openingShortfall(floor, opening);
  if (atOpening > enough) return atOpening;
  const bare = playSurely(floor, opening);
  const unfit =
    atOpening +
    bare.unfound / 2 +
    Math.max(0, LEAST_TALKS - bare.pairs) +
    Math.max(0, bare.plainAtEnd - MOST_PLAIN_AT_END);
  // Each of these takes far longer than the one before, so it waits until that is right.
  if (unfit > 0) return LEAST_TALKS + TRAPS + unfit;
  const tooEasy = TRAPS - silentMistakes(floor, opening);
  if (tooEasy > 0) return LEAST_TALKS + tooEasy;
  const talks = talksOn(floor, tools);
  const isWordy = talks.some((caves) => caves > MOST_CAVES_TOLD);
  return Math.max(0, LEAST_TALKS - talks.length) + (isWordy ? 0.5 : 0);
}

/** The mistakes to expect of two who never talk, and who play the odds whenever neither is sure. */
function silentMistakes(floor: Lairs, opening: Survey): number {
  return expectedMistakes(floor, opening, [], (survey) => {
    const sure = proofAlone(floor, survey);
    return sure ? [sure] : likelyGuesses(floor, survey);
  });
}

function proofAlone(floor: Lairs, survey: Survey): Verdict | undefined {
  return nextProof(surveyFor(floor, survey, SUN)) ?? nextProof(surveyFor(floor, survey, MOON));
}

/** The surest of both players' guesses, each about a cave that one of their own clues sees. */
function likelyGuesses(floor: Lairs, survey: Survey): Verdict[] {
  const hands = [SUN, MOON].map((hand) => surveyFor(floor, survey, hand));
  const guesses = hands.flatMap((hand) =>
    guessesIn(hand).map((guess) => {
      const isSeen = hand.clues.some(({ kind, caves }) => kind === "number" && caves.includes(guess.cave));
      return isSeen ? guess : { ...guess, certainty: 0 };
    }),
  );
  return guesses.sort((a, b) => b.certainty - a.certainty).slice(0, LIKELY_GUESSES);
}

/**
 * For each time that neither can prove any move alone, the fewest caves of a clue that one must tell the other. All
 * that talking proves is then played at once, so no other order of play gets by with fewer talks.
 */
export function talksOn(floor: Lairs, tools: readonly Tool[]): number[] {
  const talks: number[] = [];
  for (let survey = openingOf(floor, tools); monstersLeft(survey) > 0; ) {
    const alone = caveProvedAlone(floor, survey);
    const proofs = alone === undefined ? [...proofsIn(survey)] : [];
    if (alone === undefined) talks.push(Math.min(...proofs.map(cavesToTell)));
    const caves = alone === undefined ? proofs.map(({ cave }) => cave) : [alone];
    if (caves.length === 0) break;
    for (const cave of caves) survey = opened(floor, survey.isOpen, cave, tools);
  }
  return talks;
}

function caveProvedAlone(floor: Lairs, survey: Survey): number | undefined {
  return proofAlone(floor, survey)?.cave ?? caveSettledFor(floor, survey, SUN) ?? caveSettledFor(floor, survey, MOON);
}

/**
 * A cave that this hand can prove full or empty by any reasoning, however long. It assumes that each player knows which
 * of the other's clues are 0, because those open caves by themselves.
 */
function caveSettledFor(floor: Lairs, survey: Survey, hand: number): number | undefined {
  const known = survey.clues.map(
    (clue): Known => (clue.count === 0 || isInHand(floor, clue, hand) ? clue : { ...clue, count: 1, isLeast: true }),
  );
  const { monsters } = floor;
  let unchecked = survey.shootable.filter((cave) => monsters.has(cave) || survey.enterable.includes(cave));
  for (let [cave] = unchecked; cave !== undefined; [cave] = unchecked) {
    const other = placingWith(survey, known, cave, !monsters.has(cave));
    if (!other) return cave;
    unchecked = unchecked.filter((one) => other.has(one) === monsters.has(one));
  }
  return undefined;
}
