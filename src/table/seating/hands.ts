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

/** Not for someone alone, who can only be playing on from a game that has ended. */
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
  const hand = seatOf(table, viewer) ?? dealtTo(table, viewer);
  return table.tableState.hands[hand ?? -1]?.includes(table.members.markOf(viewer)) ? hand : undefined;
}

/** For My clues. The hand is stored before it is shown. */
export function dealHand(press: TablePress): Decision {
  const { table, user, viewer, message, channel } = press;
  const { game, tableState, seating, members } = table;
  const isNew = handOf(table, user) === undefined;
  const own = seating.seatFor(press, "look");
  const hands = seatNumbers(table).map((seat) => [
    ...(tableState.hands[seat] ?? []),
    ...(isNew && seat === own ? [members.markOf(user)] : []),
  ]);
  // A channel's game knows its board already.
  const pressed =
    viewer === undefined && game.channel === null && message && channel ? { channel, message } : undefined;
  const publicBoard = pressed ?? tableState.publicBoard;
  const isChanged = isNew || publicBoard?.message !== tableState.publicBoard?.message;
  return {
    change: isChanged ? { tableState: { hands, publicBoard }, players: withPerson(game.players, press) } : undefined,
    show: pressed && {},
    effects: [{ kind: "privateBoard" }],
  };
}

/** Refuses to seat someone who has seen another seat's hand. */
export function checkHands(table: Table, players: readonly Player[]): void {
  for (const { user, seat } of table.tableState.hands.length > 0 ? players : []) {
    const isNewSeat = user !== null && seat !== null && seat !== seatOf(table, user);
    if (isNewSeat && (dealtTo(table, user) ?? seat) !== seat) throw new Refusal(say("hand-seen-already"));
  }
}
