/** The only list of games. */

import { Refusal } from "../engine/refusal.ts";
import { say, truncate } from "../engine/text.ts";
import type { BackEnd, RulesName } from "./back-end.ts";
import { dungeonBackEnd } from "./dungeon/back-end.ts";
import { huntBackEnd } from "./hunt/back-end.ts";
import { puzzleBackEnd } from "./puzzle/back-end.ts";

/** Every version of every game's rules that was ever released stays here, the oldest first. */
const BACK_ENDS: readonly BackEnd[] = [dungeonBackEnd, puzzleBackEnd, huntBackEnd];

/** The newest version of each kind, which is what new games get. */
export const NEWEST: readonly BackEnd[] = [...new Map(BACK_ENDS.map((one) => [one.rules.kind, one])).values()];

export const DAILIES: readonly BackEnd[] = NEWEST.filter(({ daily }) => daily);

export function newestOf(kind: string): BackEnd | undefined {
  return NEWEST.find(({ rules }) => rules.kind === kind);
}

export function backEndOf({ kind, version }: RulesName): BackEnd {
  const backEnd = BACK_ENDS.find(({ rules }) => rules.kind === kind && rules.version === version);
  if (backEnd) return backEnd;
  throw new Refusal(say("rules-too-new", { kind: truncate(kind, 30), version }));
}
