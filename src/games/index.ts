/** The only list of games. */

import { Refusal } from "../engine/refusal.ts";
import { oneLine, say, type Text, truncate } from "../engine/text.ts";
import type { BackEnd, HandOver, RulesName, Values } from "./back-end.ts";
import { chaseBackEnd } from "./chase/back-end.ts";
import { dungeonBackEnd } from "./dungeon/back-end.ts";
import { huntBackEnd, splitBackEnd } from "./hunt/back-end.ts";
import { puzzleBackEnd } from "./puzzle/back-end.ts";

/** Every version of every game's rules that was ever released stays here. The last of a kind is its usual one. */
const BACK_ENDS: readonly BackEnd[] = [dungeonBackEnd, puzzleBackEnd, splitBackEnd, huntBackEnd, chaseBackEnd];

/** The usual version of each kind, which has its command, its daily and its channels. */
export const GAMES: readonly BackEnd[] = [...new Map(BACK_ENDS.map((one) => [one.rules.kind, one])).values()];

export const DAILIES: readonly BackEnd[] = GAMES.filter(({ contest }) => contest);

export function usualOf(kind: string): BackEnd | undefined {
  return GAMES.find(({ rules }) => rules.kind === kind);
}

/** The game that these options of a command give. */
export function gameFor(backEnd: BackEnd, values: Values): HandOver {
  return backEnd.starting?.handOver?.(values) ?? { backEnd, values };
}

export function backEndOf({ kind, version }: RulesName): BackEnd {
  const backEnd = BACK_ENDS.find(({ rules }) => rules.kind === kind && rules.version === version);
  if (backEnd) return backEnd;
  throw new Refusal(say("rules-too-new", { kind: truncate(kind, 30), version }));
}

/** Its name as it stands alone, on a button. */
export function gameLabel({ rules, name }: BackEnd): Text {
  return say("game-button", { kind: rules.kind, game: name });
}

/** What a stored game or challenge is called. A title of someone's own is cut to `length`. */
export function titleOf(stored: RulesName & { title: string; details: unknown }, length: number): Text {
  const { names, details } = backEndOf(stored);
  const known = details.safeParse(stored.details).data ?? {};
  return names?.title?.(stored.title, known) ?? truncate(oneLine(stored.title), length);
}
