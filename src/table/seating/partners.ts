/** Each of the game's characters has its own player. */

import { Refusal } from "../../engine/refusal.ts";
import { dotted, lines, say, type Text } from "../../engine/text.ts";
import type { Action } from "../../games/back-end.ts";
import { changed, type Decision, type TablePress } from "../decide/decision.ts";
import type { SeatingState } from "../table-state.ts";
import { Company } from "./company.ts";
import type { Seated } from "./seating.ts";
import { seatNumbers, seatsOf, withPerson } from "./seats.ts";

export class Partners extends Company<SeatingState<"partners">> {
  constructor(table: Seated, state: SeatingState<"partners">) {
    super(table, state, seatsOf(table));
  }

  protected lobby(seated: (seat: number) => Text): Text {
    return lines(dotted(...seatNumbers(this).map(seated)), say("waiting-for-players"));
  }

  protected startAction(): Action {
    return { id: "solo", label: say("play-solo") };
  }

  override press(press: TablePress): Decision | undefined {
    if (press.control.name !== "solo") return super.press(press);
    const { players } = this.table.game;
    if (players.some(({ seat, user }) => seat !== null && user !== press.user)) throw new Refusal(say("not-alone"));
    const seating = { kind: "solo", isFree: this.state.isFree } as const;
    return changed({ tableState: { seating, resting: [] }, players: withPerson(players, press) });
  }
}
