/** The controls that move the turn without a step. */

import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import { othersInPlay, signOf, turnTo } from "../seating/seats.ts";
import { changed, type Decision, type Handler, type TablePress } from "./decision.ts";
import { inPlay, turnTaken } from "./moves.ts";

export const TURN_CONTROLS: Readonly<Record<string, Handler>> = { swap: inPlay(pressSwap), pass: inPlay(pressPass) };

function pressSwap({ table }: TablePress): Decision {
  const tableState = turnTo(table, table.tableState.turn + 1, []);
  if (table.seating.order !== "alone") throw new Refusal(say("swap-not-yours"));
  if (tableState.turn === table.tableState.turn) throw new Refusal(say("nobody-else-can-move"));
  return changed({ tableState });
}

/** A seat that passes is skipped until it acts. The last one left hands the turn back, and one that passed may take it. */
function pressPass(press: TablePress): Decision {
  const { table } = press;
  const { turn, resting } = table.tableState;
  if (table.seating.order !== "turns") throw new Refusal(say("no-turn-to-pass"));
  const seat = table.seating.seatFor(press, "pass");
  const others = othersInPlay(table);
  if (others.length === 0) throw new Refusal(say("nobody-else-can-move"));
  if (seat !== turn && !resting.includes(seat)) {
    throw new Refusal(say("not-your-turn", { seat: signOf(table.backEnd, turn) }));
  }
  const isLastUp = others.every((other) => resting.includes(other));
  const stillResting = seat !== turn ? resting.filter((other) => other !== seat) : isLastUp ? [] : [...resting, seat];
  const handedOn = turnTo(table, seat === turn ? turn + 1 : seat, stillResting);
  return turnTaken(table.seating.afterTurn(press, { kind: "pass", steps: [], next: handedOn.turn }), handedOn);
}
