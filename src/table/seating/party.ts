/** The seats are alike, and there are as many as there are players. */

import { dotted, lines, say, type Text } from "../../engine/text.ts";
import type { Action } from "../../games/back-end.ts";
import type { Audience } from "../controls.ts";
import { changed, type Decision, type TablePress } from "../decide/decision.ts";
import type { SeatingState } from "../table-state.ts";
import { Company } from "./company.ts";
import { newCompany, openParty, partyActions } from "./inviting.ts";
import type { Actor, AfterTurn, Seated, Turn } from "./seating.ts";
import { holderOf, seatNumbers, seatOf, seatsOf } from "./seats.ts";

export class Party extends Company<SeatingState<"party">> {
  constructor(table: Seated, state: SeatingState<"party">) {
    super(table, state, seatsOf(table, state.size));
  }

  /** A pass holds for one turn only. */
  override afterTurn(actor: Actor, turn: Turn): AfterTurn {
    const after = super.afterTurn(actor, turn);
    return { ...after, tableState: { ...after.tableState, resting: [] } };
  }

  protected lobby(seated: (seat: number) => Text): Text {
    return lines(dotted(...this.#taken().map(seated)), say("waiting-for-party"));
  }

  protected startAction(): Action {
    return { id: "begin", label: say("party-begin", { count: this.#taken().length }) };
  }

  override actions(audience: Audience): Action[] {
    const more = this.order === "lobby" ? [] : partyActions(this.table, this.state.size, audience);
    return [...more, ...super.actions(audience)];
  }

  override press(press: TablePress): Decision | undefined {
    if (press.control.name === "party") return openParty(press, this.state);
    return press.control.name === "begin" ? this.#begin(press) : super.press(press);
  }

  #taken(): number[] {
    return seatNumbers(this).filter((seat) => holderOf(this.table, seat));
  }

  /** Starts play with those who are seated, moving them up to fill any empty seats between them. */
  #begin(press: TablePress): Decision {
    const { game, tableState } = this.table;
    const { isFree } = this.state;
    const taken = this.#taken();
    const players = game.players.map((player) =>
      player.seat === null ? player : { ...player, seat: taken.indexOf(player.seat) },
    );
    const away = this.state.covered.filter((seat) => taken.includes(seat) && seat !== seatOf(press.table, press.user));
    const covered = away.map((seat) => taken.indexOf(seat));
    const seating: SeatingState =
      taken.length > 1
        ? { ...newCompany(press, isFree), kind: "party", size: taken.length, covered }
        : { kind: "solo", isFree };
    const turn = Math.max(
      0,
      taken.findIndex((seat) => seat >= tableState.turn),
    );
    return changed({ tableState: { seating, turn, resting: [] }, players });
  }
}
