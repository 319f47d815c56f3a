/** A hunt for two, who are each dealt half of the clues. The moves and their results are those of any hunt. */

import { z } from "zod";
import { parseSetup } from "../dungeon/setup.ts";
import { type Rules, refuse } from "../game.ts";
import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
import { type Floor, type Hunt, SPLIT_TOOLS } from "./hunt.ts";
import { type HuntEvent, type HuntState, huntRules } from "./rules.ts";
import type { Clue, Survey } from "./survey.ts";

/** The value of the option `clues` that asks for it, and its title. */
export const SPLIT = "split";

/** The two seats. The clues that one was dealt are its hand. */
export const [SUN, MOON] = [0, 1];

/** Whose clues someone sees. Without one, they see only what is public. */
export type Hand = number | "all" | undefined;

/** `moon` has, for each floor, the caves whose clues go to the second seat. */
const SETUP = z.strictObject({
  floors: z.unknown(),
  // Going deeper takes a tool.
  moon: z.array(z.array(z.int())).max(SPLIT_TOOLS.length + 1),
});

export const splitRules: Rules<Hunt, HuntState, HuntEvent> = {
  ...huntRules,
  version: 2,
  seats: ["sun", "moon"],
  writeSetup: (hunt) => ({
    ...(huntRules.writeSetup(hunt) as object),
    moon: hunt.floors.map(({ moon = [] }) => moon),
  }),
  readSetup(data) {
    const { moon, ...plain } = parseSetup(SETUP, data);
    const { floors } = huntRules.readSetup(plain);
    const fits = floors.every(({ caves }, depth) => moon[depth]?.every((cave) => caves.includes(cave)));
    if (!fits || moon.length !== floors.length) throw new Refusal(say("hunt-setup-misdealt"));
    return { floors: floors.map((floor, depth) => ({ ...floor, moon: moon[depth] })) };
  },
  step: (hunt, state, step) => (step.seat > MOON ? refuse(say("unknown-seat")) : huntRules.step(hunt, state, step)),
};

/** The seat that was dealt this clue. Undefined for one that is public. */
export function holderOf({ moon }: Pick<Floor, "moon">, { kind, at }: Pick<Clue, "kind" | "at">): number | undefined {
  if (!moon || kind === "floor") return undefined;
  return moon.includes(at) ? MOON : SUN;
}

export function isInHand(floor: Pick<Floor, "moon">, clue: Clue, hand: Hand): boolean {
  return hand === "all" || (holderOf(floor, clue) ?? hand) === hand;
}

export function surveyFor(floor: Pick<Floor, "moon">, survey: Survey, hand: Hand): Survey {
  return { ...survey, clues: survey.clues.filter((clue) => isInHand(floor, clue, hand)) };
}
