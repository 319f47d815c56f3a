/** Who may see which hand, in a game where each seat has clues of its own. Nobody is ever shown two. */

import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import type { Action, Focus } from "../../games/back-end.ts";
import type { Player } from "../../store/games.ts";
import type { Decision, TablePress } from "../decide/decision.ts";
import type { Table } from "../table.ts";
import type { Seated } from "./seating.ts";
import { seatNumbers, seatOf, takesPart, withPerson } from "./seats.ts";

export const MY_CLUES: Action = { id: "clues", label: say("my-clues"), emoji: "🔍", style: "main" };

/** False for a solo player, who can only be playing a branch of a finished game and so sees every clue. */
export function hasHands({ backEnd, seating }: Pick<Table, "backEnd" | "seating">): boolean {
  return backEnd.turns?.hasHands === true && seating.audience !== "one";
}

/** The hand that this person has been shown in this game, if any. */
export function dealtTo(
  { tableState, members }: Pick<Seated, "tableState" | "members">,
  user: string,
): number | undefined {
  const mark = members.markOf(user);
  const hand = tableState.hands.findIndex((marks) => marks.includes(mark));
  return hand < 0 ? undefined : hand;
}

/** What a screen may show. `viewer` is the one person who sees it, if it is private. */
export function handOf(table: Table, viewer: string | undefined): Focus["hand"] {
  if (!table.backEnd.turns?.hasHands) return undefined;
  if (!hasHands(table)) return "all";
  if (viewer === undefined || !takesPart(table, viewer) || table.members.isBarred(viewer)) return undefined;
  const hand = table.seating.audience === "anyone" ? dealtTo(table, viewer) : seatOf(table, viewer);
  return table.tableState.hands[hand ?? -1]?.includes(table.members.markOf(viewer)) ? hand : undefined;
}

/** For My clues. The hand is stored before it is shown. */
export function dealHand(press: TablePress): Decision {
  const { table, user, viewer } = press;
  const { game, tableState, seating, members } = table;
  // Drawing a public board anew makes it the one that follows the game. A channel's live board always does.
  const redrawn = table.channel ? undefined : {};
  const show = viewer === undefined ? redrawn : { lines: [say("board-is-below")] };
  const decision: Decision = { show, effects: [{ kind: "privateBoard" }] };
  if (handOf(table, user) !== undefined) return decision;
  const own = seating.seatFor(press, "look");
  const hands = seatNumbers(table).map((seat) => [
    ...(tableState.hands[seat] ?? []),
    ...(seat === own ? [members.markOf(user)] : []),
  ]);
  return { ...decision, change: { tableState: { hands }, players: withPerson(game.players, press) } };
}

/** Refuses to seat someone who has seen another seat's hand. */
export function checkHands(table: Table, players: readonly Player[]): void {
  for (const { user, seat } of table.tableState.hands.length > 0 ? players : []) {
    const isNewSeat = user !== null && seat !== null && seat !== seatOf(table, user);
    if (isNewSeat && (dealtTo(table, user) ?? seat) !== seat) throw new Refusal(say("hand-seen-already"));
  }
}
