import { carve } from "../dungeon/generate.ts";
import { possiblePassages } from "../dungeon/layout.ts";
import { distancesFrom } from "../dungeon/routes.ts";
import { type Random, seededRandom } from "../random.ts";
import { guessesIn, nextProof, plainProofsIn, type Verdict } from "./deduce.ts";
import { cavesIn, type Floor, type Hunt, type Lairs, LETTERS, MONSTERS, type Monster, type Tool } from "./hunt.ts";
import { monstersLeft, opened, openingOf, type Survey, unexploredIn, withLetters } from "./survey.ts";

export interface FloorSize extends Record<Monster, number> {
  readonly rows: number;
  readonly columns: number;
  readonly interconnectivity: number;
  readonly wrapping: boolean;
}

interface Plan extends FloorSize {
  /** How often no single clue helps, and two must be combined. */
  readonly pairs: number;
  /** The mistakes to expect of someone who plays the odds wherever no single clue helps. */
  readonly traps: number;
}

/** Seven columns fit a phone's code block. */
const PLANS: readonly Plan[] = [
  { rows: 5, columns: 7, interconnectivity: 14, wrapping: false, wumpus: 8, ogre: 0, bat: 0, pairs: 1, traps: 0.7 },
  { rows: 6, columns: 7, interconnectivity: 17, wrapping: false, wumpus: 9, ogre: 0, bat: 1, pairs: 2, traps: 1.1 },
  { rows: 6, columns: 7, interconnectivity: 18, wrapping: false, wumpus: 8, ogre: 2, bat: 0, pairs: 2, traps: 1.3 },
  { rows: 6, columns: 7, interconnectivity: 21, wrapping: true, wumpus: 8, ogre: 2, bat: 1, pairs: 3, traps: 1.3 },
  { rows: 6, columns: 7, interconnectivity: 21, wrapping: true, wumpus: 7, ogre: 3, bat: 2, pairs: 4, traps: 1.3 },
];
export const FLOORS = PLANS.length;

/** Past this many changes, a layout is given up for another. */
const TRIES_PER_LAYOUT = 120;
/** Shots at the end of a floor, when every cave that is left holds a monster, ask for no thought. */
export const MOST_PLAIN_AT_END = 2;
/** With fewer, most would hold a monster, and shooting at random would do. */
const LEAST_LETTERED = 16;
const TALLIES: readonly Tool[] = ["chalk", "plumb"];
const LIKELY_GUESSES = 3;

/** For each difficulty from 1 to 6, the plan of each floor. */
const RUNS = [
  [0, 0, 1, 1, 2],
  [0, 1, 1, 2, 2],
  [0, 1, 2, 2, 3],
  [0, 1, 2, 3, 4],
  [0, 2, 3, 4, 4],
  [0, 3, 4, 4, 4],
] as const;

/** The same seed always gives the same hunt. */
export function generateHunt(seed: string, difficulty = 4): Hunt {
  return { floors: (RUNS[difficulty - 1] ?? []).map((plan, depth) => generateFloor(depth, seed, PLANS[plan])) };
}

/** Moves one monster at a time until sure moves alone clear the floor. */
export function generateFloor(depth: number, seed: string, plan = PLANS[depth] as Plan): Floor {
  const random = seededRandom(`hunt ${depth} ${seed}`);
  const floor = climb(
    () => randomFloor(plan, random),
    (one) => withMonsterMoved(one, random),
    (one, enough) => shortfallOf(one, plan, enough),
  );
  return withLetters(floor);
}

/**
 * Keeps each change that is no worse, until a floor lacks nothing. `measure` says how much one lacks, and may stop
 * counting once that is more than `enough`.
 */
export function climb(
  fresh: () => Lairs,
  change: (floor: Lairs) => Lairs,
  measure: (floor: Lairs, enough: number) => number,
): Lairs {
  for (;;) {
    let floor = fresh();
    let shortfall = measure(floor, Number.POSITIVE_INFINITY);
    for (let tried = 0; tried < TRIES_PER_LAYOUT && shortfall > 0; tried++) {
      const changed = change(floor);
      const changedShortfall = measure(changed, shortfall);
      if (changedShortfall <= shortfall) [floor, shortfall] = [changed, changedShortfall];
    }
    if (shortfall === 0) return floor;
  }
}

export function randomFloor(plan: FloorSize, random: Random): Lairs {
  const map = cavesIn(carve(plan, possiblePassages(plan), random));
  const start = random.pick(map.caves);
  const distances = distancesFrom(map, start);
  const farthest = map.caves.toSorted((a, b) => (distances[b] as number) - (distances[a] as number));
  const hoard = random.pick(farthest.slice(0, farthest.length >> 1));
  const lairs = random.shuffled(lairsOf({ ...map, start }));
  const kinds = MONSTERS.flatMap((monster): Monster[] => Array(plan[monster]).fill(monster));
  return { ...map, start, hoard, monsters: new Map(kinds.map((monster, index) => [lairs[index] as number, monster])) };
}

/** Nothing lives around the start, so the first board is never a guess. */
function lairsOf({ caves, around, start }: Pick<Floor, "caves" | "around" | "start">): number[] {
  return caves.filter((cave) => cave !== start && !around[start]?.includes(cave));
}

export function withMonsterMoved(floor: Lairs, random: Random): Lairs {
  const monsters = new Map(floor.monsters);
  const free = lairsOf(floor).filter((cave) => !monsters.has(cave));
  // A layout that is nearly all tunnels has no room, and is soon given up.
  if (free.length === 0) return floor;
  const [from, monster] = random.pick([...monsters]);
  monsters.set(random.pick(free), monster).delete(from);
  return { ...floor, monsters };
}

export function openingShortfall(floor: Lairs, opening: Survey): number {
  const lettered = unexploredIn(opening).length;
  return Math.max(0, lettered - LETTERS.length, LEAST_LETTERED - lettered) + Number(opening.isOpen[floor.hoard]);
}

function shortfallOf(floor: Lairs, plan: Plan, enough: number): number {
  const opening = openingOf(floor, []);
  const atOpening = openingShortfall(floor, opening);
  if (atOpening > enough) return atOpening;
  const bare = playSurely(floor, opening);
  const shortfall =
    atOpening +
    bare.unfound / 2 +
    Math.max(0, plan.pairs - bare.pairs) +
    Math.max(0, bare.plainAtEnd - MOST_PLAIN_AT_END) +
    Number(bare.opensWithPair);
  if (shortfall > enough) return shortfall;
  return shortfall + Math.max(0, plan.traps - gamblersMistakes(floor, plan === PLANS[0] ? [] : TALLIES));
}

interface SurePlay {
  readonly opensWithPair: boolean;
  readonly pairs: number;
  readonly plainAtEnd: number;
  /** The monsters that are left when no move is sure. */
  readonly unfound: number;
}

/** Makes the plainest sure move for as long as there is one. */
export function playSurely(floor: Lairs, opening: Survey): SurePlay {
  let survey = opening;
  let proof = nextProof(survey);
  const opensWithPair = proof?.beside !== undefined;
  let [pairs, plainAtEnd] = [0, 0];
  for (; proof && monstersLeft(survey) > 0; proof = nextProof(survey)) {
    if (proof.beside) pairs++;
    if (unexploredIn(survey).length === monstersLeft(survey)) plainAtEnd++;
    survey = opened(floor, survey.isOpen, proof.cave, []);
  }
  return { opensWithPair, pairs, plainAtEnd, unfound: monstersLeft(survey) };
}

/** The mistakes to expect of a player with these tools who guesses whenever no single clue proves a move. */
function gamblersMistakes(floor: Lairs, tools: readonly Tool[]): number {
  return expectedMistakes(floor, openingOf(floor, tools), tools, (survey) => {
    const [sure] = plainProofsIn(survey);
    return sure ? [sure] : guessesIn(survey).slice(0, LIKELY_GUESSES);
  });
}

/** Adds up the share of wrong ones among the moves that a player is likely to make, and plays on with the first. */
export function expectedMistakes(
  floor: Lairs,
  opening: Survey,
  tools: readonly Tool[],
  likelyMoves: (survey: Survey) => readonly Verdict[],
): number {
  let mistakes = 0;
  for (let survey = opening; monstersLeft(survey) > 0; ) {
    const likely = likelyMoves(survey);
    mistakes +=
      likely.filter(({ cave, holdsMonster }) => holdsMonster !== floor.monsters.has(cave)).length / likely.length;
    survey = opened(floor, survey.isOpen, (likely[0] as Verdict).cave, tools);
  }
  return mistakes;
}
