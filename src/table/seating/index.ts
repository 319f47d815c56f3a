import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import type { BackEnd } from "../../games/back-end.ts";
import type { NewSeating } from "../table-state.ts";
import { Crowd } from "./crowd.ts";
import { Pair } from "./pair.ts";
import { Partners } from "./partners.ts";
import { Party } from "./party.ts";
import type { Seated, Seating } from "./seating.ts";
import { Solo } from "./solo.ts";
import { Teams } from "./teams.ts";

/** The values of the `turns` option. */
export const TURNS = ["alternate", "free", "channel"] as const;
export type Turns = (typeof TURNS)[number];

export function seatingOf(table: Seated): Seating {
  const { seating } = table.tableState;
  const hasHands = table.backEnd.turns?.hasHands;
  switch (seating.kind) {
    case "solo":
      return new Solo(table, seating);
    case "partners":
      return new (hasHands ? Pair : Partners)(table, seating);
    case "party":
      return new Party(table, seating);
    case "crowd":
      return new (hasHands ? Teams : Crowd)(table, seating);
  }
}

/** For a new game. Its starter has named a `guest`, will play `alone`, or has left that open. */
export function seatingFor(
  { rules, turns: turnRules }: BackEnd,
  turns: Turns,
  company?: "guest" | "alone",
): NewSeating {
  const isFree = turns === "free";
  if (turns === "channel") return { kind: "crowd" };
  if (turnRules?.hasHands) {
    if (company === "alone") throw new Refusal(say("hands-need-two"));
    return { kind: "partners", isFree: true };
  }
  if (turnRules?.isParty) return company === "guest" ? { kind: "party", size: 2, isFree } : { kind: "solo", isFree };
  return { kind: company === "alone" || rules.seats.length === 1 ? "solo" : "partners", isFree };
}
