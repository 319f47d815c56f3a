/** The controls that bring more people to a game, whether it is played alone or in company. */

import { unknownControl } from "../../discord/command.ts";
import { Refusal } from "../../engine/refusal.ts";
import { bold, say } from "../../engine/text.ts";
import type { Action } from "../../games/back-end.ts";
import { controlId, type Menu } from "../../render/screen.ts";
import { isAttempt } from "../../sessions/access.ts";
import type { Audience } from "../controls.ts";
import { CANCEL, changed, type Decision, type TablePress } from "../decide/decision.ts";
import { REFUSE_INVITATIONS } from "../invitations.ts";
import type { SeatingState } from "../table-state.ts";
import type { Seated } from "./seating.ts";
import { holderOf, seatNumbers, seatOf, signOf, withSeat } from "./seats.ts";

/** A board has room for this many menus beside Cancel. */
const MOST_SEAT_MENUS = 3;

/** A company that has just met, in which nobody is idle. */
export function newCompany({ table, now }: TablePress, isFree: boolean): Omit<SeatingState<"partners">, "kind"> {
  const activeAt = table.backEnd.seats(table.setup).map(() => now);
  return { isFree, covered: [], nudged: [], pinged: [], activeAt };
}

export function checkPartner(isAlone: boolean, partner?: { readonly bot: boolean }): void {
  if (isAlone) throw new Refusal(say("partner-in-dm"));
  if (partner?.bot) throw new Refusal(say("bot-as-partner"));
}

export function askForSeat({ table, user, isAlone }: TablePress): Decision {
  checkPartner(isAlone);
  const free = seatNumbers(table).filter((seat) => !holderOf(table, seat));
  const likeliest = new Set([seatOf(table, user) ?? 0, table.tableState.turn, ...seatNumbers(table)]);
  const menus = (free.length > 0 ? free : [...likeliest]).slice(0, MOST_SEAT_MENUS).map((seat): Menu => {
    const placeholder = say("give-seat-to", { seat: signOf(table.backEnd, seat) });
    return { id: controlId("hand", seat), placeholder, options: "people" };
  });
  const question = free.length > 0 ? bold(say("invite-question")) : say("hand-question");
  return { show: { prompt: { question, rows: [...menus, [CANCEL]] } } };
}

/** Invites the picked person to a seat. `seatingWith` refuses a seat that cannot be given away. */
export function handSeat(press: TablePress, seatingWith: (seat: number) => SeatingState): Decision {
  const { table, picked, control } = press;
  const { game, backEnd } = table;
  const seat = seatNumbers(table).find((number) => `${number}` === control.args[0]);
  if (!picked || seat === undefined || isAttempt(game)) throw unknownControl();
  checkPartner(press.isAlone, picked);
  if (seatOf(table, picked.user) !== undefined) throw new Refusal(say("they-are-seated"));
  const tableState = { seating: seatingWith(seat), resting: [] };
  // An edit pings nobody, so the invitation is a message of its own.
  const offer = say("seat-offered", { user: { user: picked.user }, seat: signOf(backEnd, seat), id: game.id });
  const invitation = { lines: [offer], controls: [[REFUSE_INVITATIONS]], ping: [picked.user] };
  return {
    requires: { kind: "invitation", guest: picked },
    ...changed({ tableState, players: withSeat(game.players, picked, seat, true) }),
    effects: [{ kind: "send", screen: invitation }, { kind: "warnIfUnseen" }],
  };
}

/** Someone alone is offered it only on the first board, which leaves later ones a row shorter. */
export function partyActions({ backEnd, setup, game }: Seated, size: number, { isAlone }: Audience): Action[] {
  const hasRoom = backEnd.turns?.isParty === true && size < backEnd.seats(setup).length;
  const isOffered = hasRoom && !isAlone && !isAttempt(game) && (game.steps === 0 || size > 1);
  return isOffered ? [{ id: "party", label: say("party-open"), isRare: size > 1 }] : [];
}

/** Shows a party's lobby, with every seat that the game has. */
export function openParty(press: TablePress, company: Omit<SeatingState<"partners">, "kind">): Decision {
  const { backEnd, setup, game } = press.table;
  if (!backEnd.turns?.isParty || isAttempt(game)) throw unknownControl();
  checkPartner(press.isAlone);
  const seating = { ...company, kind: "party", size: backEnd.seats(setup).length } as const;
  return { ...changed({ tableState: { seating } }), effects: [{ kind: "warnIfUnseen" }] };
}
