/** What a hint and a death say, and what their pictures point at. */

import { cavesToTell, nextProof, type Proof, proofsIn } from "../../engine/hunt/deduce.ts";
import { type Floor, type Hunt, letterOf } from "../../engine/hunt/hunt.ts";
import { cluesProving } from "../../engine/hunt/placings.ts";
import { floorOf, type HuntState, isCleared, surveyAt } from "../../engine/hunt/rules.ts";
import { type Hand, holderOf, surveyFor } from "../../engine/hunt/split.ts";
import type { Clue, Survey } from "../../engine/hunt/survey.ts";
import { bold, joined, present, say, spaced, type Text } from "../../engine/text.ts";
import type { Emphasis } from "../../render/hunt/picture.ts";
import { describeClue, describeMove, describeProof, SEAT_SIGNS } from "../../render/hunt/words.ts";

export interface Lesson extends Emphasis {
  readonly text: Text;
}

/** More would not fit a phone, and are only ringed. */
const MOST_CLUES_NAMED = 4;

export function partnerOf(hand: Hand): string {
  return SEAT_SIGNS.find((_, seat) => seat !== hand) ?? "";
}

function cluesOf({ clue, beside }: Proof): Clue[] {
  return present([clue, beside?.clue]);
}

export function hintAt(hunt: Hunt, state: HuntState, hand: Hand): Lesson {
  if (isCleared(hunt, state)) return { text: say("hunt-choose") };
  const floor = floorOf(hunt, state);
  const whole = surveyAt(hunt, state);
  const survey = surveyFor(floor, whole, hand);
  const proof = nextProof(survey);
  if (!proof) return whoseClues(floor, whole, hand);
  const text = spaced(describeProof(floor, survey, proof), bold(describeMove(floor, proof)));
  return { text, cave: proof.cave, clues: cluesOf(proof), isHint: true };
}

/** The hint when the asker's clues prove nothing: it says whose clues do, and reveals none of the partner's. */
function whoseClues(floor: Floor, survey: Survey, hand: Hand): Lesson {
  const [proof] = [...proofsIn(survey)].sort((a, b) => cavesToTell(a) - cavesToTell(b));
  // Only a floor from someone's own file can lack a proof.
  if (!proof) return { text: say("hunt-no-proof") };
  const able = SEAT_SIGNS.find((_, seat) => nextProof(surveyFor(floor, survey, seat)));
  if (able) return { text: say("hunt-hint-theirs", { seat: able }) };
  const own = cluesOf(proof).find((clue) => holderOf(floor, clue) === hand);
  if (!own) return { text: say("hunt-hint-both") };
  const seat = partnerOf(hand);
  return { text: say("hunt-hint-compare", { clue: describeClue(floor, own), seat }), clues: [own] };
}

/**
 * Whether the clues told against the fatal move at this cave. A death leaves the floor as it was just before, and
 * `atPress` is how it was before any earlier caves of the same press.
 */
export function deathAt(hunt: Hunt, state: HuntState, cave: number, atPress: HuntState): Lesson {
  const floor = floorOf(hunt, state);
  const survey = surveyAt(hunt, state);
  const holdsMonster = floor.monsters.has(cave);
  const clues = cluesProving(survey, cave, holdsMonster);
  if (!Array.isArray(clues)) {
    const sure = nextProof(survey);
    const instead =
      sure && spaced(say("hunt-sure-move", { move: describeMove(floor, sure) }), describeProof(floor, survey, sure));
    return {
      text: spaced(clues === "open" && say("hunt-was-a-guess", { cave: letterOf(floor, cave) }), instead),
      cave,
      clues: sure && cluesOf(sure),
    };
  }
  const isLate =
    atPress.presses < state.presses && cluesProving(surveyAt(hunt, atPress), cave, holdsMonster) === "open";
  const opening = say(isLate ? "hunt-foretold-late" : "hunt-foretold");
  const proof = nextProof(survey, cave);
  if (proof) return { text: spaced(opening, describeProof(floor, survey, proof)), cave, clues: cluesOf(proof) };
  const named =
    clues.length > MOST_CLUES_NAMED
      ? [say("hunt-many-clues", { count: clues.length })]
      : clues.map((clue) => describeClue(floor, clue));
  const reason = say(holdsMonster ? "hunt-only-fit-monster" : "hunt-only-fit-empty", {
    clues: joined("dot", [...named, say("hunt-clue-left")]),
    cave: letterOf(floor, cave),
  });
  return { text: spaced(opening, reason), cave, clues };
}
