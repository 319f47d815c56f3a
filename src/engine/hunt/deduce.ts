/**
 * What one clue, or two together, prove. Nothing deeper is ever needed, so every proof fits a sentence. Opening a cave
 * never undoes a proof, so a floor that one order of sure moves clears, every order does.
 */

import { WEIGHT } from "./hunt.ts";
import { type Clue, clearedIn, monstersLeft, type Survey } from "./survey.ts";

/** A clue, with those of its caves that no clue of nothing rules out. */
export interface Lead extends Clue {
  readonly suspects: readonly number[];
}

export interface Verdict {
  readonly cave: number;
  readonly holdsMonster: boolean;
}

export interface Proof extends Verdict {
  /** The clue whose caves include this one. */
  readonly clue: Lead;
  /** A second clue, and the most (for a monster) or the least that it puts in the caves that both speak of. */
  readonly beside?: { readonly clue: Lead; readonly shared: readonly number[]; readonly amount: number };
}

function readingOf(survey: Survey) {
  const { ofWeight, ofBats } = clearedIn(survey);
  const heaviest = survey.left.ogre > 0 ? WEIGHT.ogre : WEIGHT.wumpus;
  const leads = survey.clues
    .filter(({ count, kind }) => count > 0 || kind === "floor")
    .map(({ kind, at, count, caves }): Lead => {
      const suspects = caves.filter((cave) => !(kind === "bats" ? ofBats(cave) : ofWeight.has(cave)));
      return { kind, at, count, caves, suspects };
    });
  const needsAll = (caves: readonly number[], amount: number): boolean => amount > heaviest * (caves.length - 1);
  return { leads, heaviest, needsAll, ofBats };
}

/** Proofs from one clue, which only find monsters because a cave that one clue proves empty opens by itself. */
export function* plainProofsIn(survey: Survey, { leads, needsAll } = readingOf(survey)): Generator<Proof> {
  for (const clue of leads) {
    const { kind, count, caves, suspects } = clue;
    const isSure = kind === "floor" ? caves.length === monstersLeft(survey) : needsAll(suspects, count);
    for (const cave of isSure ? (kind === "floor" ? caves : suspects) : []) {
      if (survey.shootable.includes(cave)) yield { cave, holdsMonster: true, clue };
    }
  }
}

/** About caves that can be acted on, the plainest first. One cave may be proved several times. */
export function* proofsIn(survey: Survey): Generator<Proof> {
  const reading = readingOf(survey);
  yield* plainProofsIn(survey, reading);
  const { leads, heaviest, needsAll, ofBats } = reading;
  const weighed = leads.filter(({ kind }) => kind !== "bats" && kind !== "floor");
  for (const clue of weighed) {
    for (const other of weighed) {
      const shared = clue.suspects.filter((cave) => other.suspects.includes(cave));
      if (shared.length === 0) continue;
      const own = clue.suspects.filter((cave) => !shared.includes(cave));
      const least = other.count - heaviest * (other.suspects.length - shared.length);
      const holdsMonster = needsAll(own, clue.count - other.count);
      if (!holdsMonster && least < clue.count) continue;
      const beside = { clue: other, shared, amount: holdsMonster ? other.count : least };
      for (const cave of own) {
        const isInReach = holdsMonster
          ? survey.shootable.includes(cave)
          : survey.enterable.includes(cave) && ofBats(cave);
        if (isInReach) yield { cave, holdsMonster, clue, beside };
      }
    }
  }
}

export function nextProof(survey: Survey, cave?: number): Proof | undefined {
  for (const proof of proofsIn(survey)) if (cave === undefined || proof.cave === cave) return proof;
  return undefined;
}

/** How many caves the smaller of its clues covers, which is what one player must tell the other in a split hunt. */
export function cavesToTell({ clue, beside }: Proof): number {
  return Math.min(clue.caves.length, (beside?.clue ?? clue).caves.length);
}

/** Every move in reach, the likeliest to be right first, by the share that the clues give its cave. */
export function guessesIn(survey: Survey): (Verdict & { readonly certainty: number })[] {
  const { leads } = readingOf(survey);
  const { wumpus, ogre } = survey.left;
  const meanWeight = (wumpus * WEIGHT.wumpus + ogre * WEIGHT.ogre) / (wumpus + ogre);
  const shareOf = (cave: number, isOfBats: boolean): number => {
    const own = leads.filter(
      ({ kind, suspects }) => kind !== "floor" && (kind === "bats") === isOfBats && suspects.includes(cave),
    );
    const sum = own.reduce((total, { count, suspects }) => total + count / suspects.length, 0);
    return own.length === 0 ? 0 : Math.min(1, sum / own.length / (isOfBats ? 1 : meanWeight));
  };
  const odds = survey.enterable.map((cave) => {
    const chance = 1 - (1 - shareOf(cave, false)) * (1 - shareOf(cave, true));
    return { cave, holdsMonster: chance > 0.5, certainty: Math.abs(chance - 0.5) };
  });
  return odds.sort((a, b) => b.certainty - a.certainty);
}
