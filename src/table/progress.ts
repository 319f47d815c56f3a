/** How far a person is through a campaign, in stars. */

import { say, type Text } from "../engine/text.ts";
import type { BackEnd, CampaignStage } from "../games/back-end.ts";
import type { Best } from "../store/results.ts";
import type { Store } from "../store/store.ts";

export const MOST_STARS = 3;

/** A star each for winning, for winning without hints, and for making par. */
export type Merits = Pick<Best, "won" | "unhinted" | "atPar">;

export function starsOf(merits: Merits | undefined): number {
  return merits ? +merits.won + +merits.unhinted + +merits.atPar : 0;
}

export function starRow(merits: Merits | undefined): string {
  return "★".repeat(starsOf(merits)).padEnd(MOST_STARS, "☆");
}

export function describeStars(merits: Merits): Text {
  const lacking = merits.unhinted ? (merits.atPar ? "none" : "par") : merits.atPar ? "hints" : "both";
  return say("stars-earned", { stars: starRow(merits), lacking });
}

/** Each stage of the game's campaign, with the best that the person has done in it. */
export async function progressOf(
  store: Store,
  user: string,
  backEnd: BackEnd,
): Promise<(CampaignStage & { best?: Best })[]> {
  const bests = new Map((await store.results.bests(user)).map((best) => [best.contest, best]));
  return (backEnd.campaign?.stages() ?? []).map((stage) => ({ ...stage, best: bests.get(stage.contest) }));
}
