/** Partners who each have a hand. Neither can play without the other, so there are no turns and no covering. */

import { unknownControl } from "../../discord/command.ts";
import { dotted, lines, say, type Text } from "../../engine/text.ts";
import type { Action } from "../../games/back-end.ts";
import type { Audience } from "../controls.ts";
import type { Decision, TablePress } from "../decide/decision.ts";
import { Partners } from "./partners.ts";
import { seatNumbers } from "./seats.ts";

const LACKING = ["solo", "turns", "cover"];

export class Pair extends Partners {
  protected override lobby(seated: (seat: number) => Text): Text {
    return lines(dotted(...seatNumbers(this).map(seated)), say("waiting-for-pair"));
  }

  override actions(audience: Audience): Action[] {
    return super.actions(audience).filter(({ id }) => !LACKING.some((name) => id.startsWith(name)));
  }

  override press(press: TablePress): Decision | undefined {
    if (LACKING.includes(press.control.name)) throw unknownControl();
    return super.press(press);
  }
}
