/** What all the clues together allow, by trying every way to place the monsters that are left. */

import { MONSTERS, type Monster, WEIGHT } from "./hunt.ts";
import { type Clue, monstersLeft, type Survey, unexploredIn } from "./survey.ts";

/** A clue as far as someone knows it. With `isLeast`, its true count may be higher. */
export interface Known extends Clue {
  readonly isLeast?: boolean;
}

/** A clue during the search. */
interface Sum {
  readonly clue: Known;
  total: number;
  /** How many of its caves the search has yet to decide. */
  undecided: number;
}

/** Limits the search that explains a move during a press; only floors made to be hard come near it. */
const MOST_STEPS = 15_000;

const CONTENTS = [undefined, ...MONSTERS] as const;

function countOf({ kind }: Clue, monster: Monster | undefined): number {
  return monster === undefined ? 0 : kind === "bats" ? Number(monster === "bat") : WEIGHT[monster];
}

/**
 * The caves with a monster, in a placing that fits the clues and in which `cave` holds one or not, as asked.
 * Undefined if there is no such placing. Once `budget` is spent, it rules none out.
 */
export function placingWith(
  survey: Survey,
  clues: readonly Known[],
  cave: number,
  holdsMonster: boolean,
  budget = { steps: Number.POSITIVE_INFINITY },
): Set<number> | undefined {
  const left = { ...survey.left };
  const sums = clues
    .filter(({ kind }) => kind !== "floor")
    .map((clue): Sum => ({ clue, total: 0, undecided: clue.caves.length }));
  const order = outwardFrom(cave, sums, unexploredIn(survey));
  const sumsAt = order.map((one) => sums.filter(({ clue }) => clue.caves.includes(one)));
  const deadEnds = order.map(() => new Set<string>());
  const placing = new Set<number>();

  const canBeMet = ({ clue, total, undecided }: Sum): boolean => {
    const heaviest = clue.kind !== "bats" && left.ogre > 0 ? WEIGHT.ogre : 1;
    const mayExceed = clue.isLeast || (clue.kind === "bats" && clue.count > 0);
    return total + heaviest * undecided >= clue.count && (mayExceed || total <= clue.count);
  };
  const put = (index: number, monster: Monster | undefined, sign: 1 | -1): void => {
    if (monster) left[monster] -= sign;
    for (const sum of sumsAt[index] as Sum[]) {
      sum.total += sign * countOf(sum.clue, monster);
      sum.undecided -= sign;
    }
  };
  const search = (index: number): boolean => {
    if (monstersLeft({ left }) > order.length - index) return false;
    if (index === order.length || --budget.steps < 0) return true;
    // The rest of the search depends on nothing but what is still lacking.
    let key = `${left.wumpus} ${left.ogre} ${left.bat} `;
    for (const { clue, total, undecided } of sums) if (undecided > 0) key += `${Math.min(total, clue.count)},`;
    if (deadEnds[index]?.has(key)) return false;
    for (const monster of CONTENTS) {
      if ((monster && left[monster] === 0) || (index === 0 && holdsMonster !== (monster !== undefined))) continue;
      put(index, monster, 1);
      if (sumsAt[index]?.every(canBeMet) && search(index + 1)) {
        if (monster) placing.add(order[index] as number);
        return true;
      }
      put(index, monster, -1);
    }
    deadEnds[index]?.add(key);
    return false;
  };
  return search(0) ? placing : undefined;
}

/** Caves that share a clue come together, so that a contradiction shows early. */
function outwardFrom(cave: number, sums: readonly Sum[], all: readonly number[]): number[] {
  const order = new Set([cave]);
  for (const one of order) {
    for (const { clue } of sums) if (clue.caves.includes(one)) for (const other of clue.caves) order.add(other);
  }
  return [...new Set([...order, ...all])];
}

/**
 * Clues that prove this of a cave, together with the count of the monsters left. They are as few as can be found.
 * `open` if not even all the clues prove it, and `unknown` if finding out would take too long.
 */
export function cluesProving(survey: Survey, cave: number, holdsMonster: boolean): Clue[] | "open" | "unknown" {
  const budget = { steps: MOST_STEPS };
  const prove = (clues: readonly Clue[]): boolean => !placingWith(survey, clues, cave, !holdsMonster, budget);
  if (!prove(survey.clues)) return budget.steps < 0 ? "unknown" : "open";
  // Those that are hardest to follow are dropped first: the ones about other caves, and then the long ones.
  const effort = ({ caves, count }: Clue): number => (caves.includes(cave) ? 0 : 100) + (count && caves.length);
  let needed = survey.clues.toSorted((a, b) => effort(b) - effort(a));
  for (const clue of [...needed]) {
    const others = needed.filter((other) => other !== clue);
    if (prove(others)) needed = others;
  }
  return needed.reverse();
}
