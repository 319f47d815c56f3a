/** Works a hint out beside the game, while play goes on, and shows it. */

import { say, small, type Text } from "../engine/text.ts";
import { isAttempt } from "../sessions/access.ts";
import { pictureOf } from "./board.ts";
import type { Effect } from "./decide/decision.ts";
import { rewindsOf, searchInput } from "./lookups.ts";
import { named } from "./names.ts";
import { isRankable } from "./results.ts";
import { handOf } from "./seating/hands.ts";
import { isOut } from "./seating/seats.ts";
import type { Call } from "./services.ts";
import type { Table } from "./table.ts";

/** A hint is private, unless it is the channel's or someone else must act on it. */
export async function showHint(
  call: Call,
  table: Table,
  { isPublic, isRepeated }: Extract<Effect, { kind: "hint" }>,
): Promise<void> {
  const { services, answer, user } = call;
  const { backEnd, seating } = table;
  const hand = handOf(table, user);
  if (!isPublic) answer.expectPrivate();
  const input = async () => ({ ...searchInput(table, await rewindsOf(call, table)), isRepeated, hand });
  const [hint] = await Promise.all([services.workers.run(call, "findHint", input), answer.defer(true)]);
  if (!hint) return;
  const { text, seat } = hint;
  const owner = seat === undefined ? undefined : seating.ownerOf(seat);
  const partner = seating.order !== "alone" && owner?.user !== user && owner;
  const lines = [
    partner ? say("hint-for-partner", { user: named(partner), hint: text }) : say("hint-given", { hint: text }),
    seat !== undefined && handOver(table, seat, owner?.user === user),
    isRankable(table) && small(say("hint-unranks")),
  ];
  const focus = { seat: 0, movers: [], isHint: true, hand };
  const files = backEnd.hints?.isDrawn ? [await pictureOf(backEnd.screen(table, focus))] : [];
  await ((partner && !isAttempt(table.game)) || isPublic
    ? answer.send({ lines, files })
    : answer.whisper({ lines, files }));
}

/** What must happen before this seat can move, if anything. */
function handOver(table: Table, seat: number, isOwn: boolean): Text | undefined {
  const { turn, resting } = table.tableState;
  if (seat === turn || table.seating.order === "free" || isOut(table, seat)) return undefined;
  if (table.seating.order === "alone") return say("hint-swap-first");
  const button = say(resting.includes(seat) ? "hand-back" : "pass");
  return say(isOwn ? "hint-get-turn-first" : "hint-hand-over-first", { button });
}
