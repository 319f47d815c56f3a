/** One person moves every seat. */

import { Refusal } from "../../engine/refusal.ts";
import { say, type Text } from "../../engine/text.ts";
import type { Action } from "../../games/back-end.ts";
import { isAttempt } from "../../sessions/access.ts";
import type { Audience } from "../controls.ts";
import type { Decision, TablePress } from "../decide/decision.ts";
import type { SeatingState } from "../table-state.ts";
import { askForSeat, handSeat, newCompany, openParty, partyActions } from "./inviting.ts";
import type { Actor, AfterTurn, Person, Seated, Seating, Voice } from "./seating.ts";
import { reseated, seatsOf, withPerson } from "./seats.ts";

export class Solo implements Seating {
  readonly seats: readonly Text[];
  readonly order = "alone";
  readonly audience = "one";
  readonly #table: Seated;
  readonly #state: SeatingState<"solo">;

  constructor(table: Seated, state: SeatingState<"solo">) {
    this.#table = table;
    this.#state = state;
    // Someone who sees every hand has no use for a second seat.
    this.seats = seatsOf(table).slice(0, table.backEnd.turns?.hasHands ? 1 : undefined);
  }

  ownerOf(): undefined {
    return undefined;
  }

  seatFor(): number {
    return this.#table.tableState.turn;
  }

  afterTurn(actor: Actor): AfterTurn {
    return { tableState: {}, players: withPerson(this.#table.game.players, actor) };
  }

  voiceOf(): Voice {
    return "decides";
  }

  votesNeeded(): number {
    return 1;
  }

  next(_now: number, person?: Person): ReturnType<Seating["next"]> {
    return { seating: this.#state, players: reseated(this.#table.game.players, person) };
  }

  describe(): ReturnType<Seating["describe"]> {
    return { turn: this.seats.length > 1 && say("turn-solo", { name: this.seats[this.seatFor()] ?? "" }) };
  }

  actions(audience: Audience): Action[] {
    // Nobody else could see the board.
    if (audience.viewer !== undefined || audience.isAlone) return [];
    const canInvite = this.seats.length > 1 && !isAttempt(this.#table.game);
    return canInvite
      ? [{ id: "seats", label: say("invite-a-partner"), isRare: true }]
      : partyActions(this.#table, 1, audience);
  }

  /** Older boards, from when it had company, may still offer what only a company can do. */
  press(press: TablePress): Decision | undefined {
    const company = (): ReturnType<typeof newCompany> => newCompany(press, this.#state.isFree);
    switch (press.control.name) {
      case "seats":
        return askForSeat(press);
      case "hand":
        return handSeat(press, () => ({ ...company(), kind: "partners" }));
      case "party":
        return openParty(press, company());
      case "solo":
      case "begin":
      case "turns":
      case "cover":
        return { show: {} };
      case "nudge":
        throw new Refusal(say("no-partner"));
      case "leave":
        throw new Refusal(say("only-player"));
      case "decline":
        throw new Refusal(say("only-invited-declines"));
      default:
        return undefined;
    }
  }
}
