/** Whether a hint is given, and to whom. `../hints.ts` works it out. */

import { unknownControl } from "../../discord/command.ts";
import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import { isFirstAttempt } from "../../sessions/access.ts";
import { hasHands } from "../seating/hands.ts";
import { byVote, voteOn } from "../seating/votes.ts";
import { stageOf } from "../table.ts";
import type { Decision, Handler, TablePress } from "./decision.ts";
import { confirm } from "./rewinds.ts";

export const HINT_CONTROLS: Readonly<Record<string, Handler>> = {
  hint(press) {
    const { game, tableState } = press.table;
    if (!isFirstAttempt(game) || tableState.hinted.length > 0) return askForHint(press);
    return confirm(press, say("hint-question"), say("hint-yes"));
  },
  "hint!": (press) => ({ ...askForHint(press), show: {} }),
};

/** A channel is shown the hint for a position once. Whoever asks again gets it in private. */
function askForHint(press: TablePress): Decision {
  const { tableState, game } = press.table;
  if (press.lookups.isCopyOfOpen) throw new Refusal(say("hint-of-live-level"));
  // A hint that uses a player's own clues is always private, so it needs no vote.
  if (tableState.hintShownAt === game.steps || hasHands(press.table)) return giveHint(press, false);
  return byVote(press, "hint", () => giveHint(press, game.channel !== null || voteOn(press, "hint") !== undefined));
}

/** The mark is stored before the hint is worked out, so that no hinted run is ever ranked. */
function giveHint({ table }: TablePress, isPublic: boolean): Decision {
  const { tableState, backEnd, steps } = table;
  if (!backEnd.hints) throw unknownControl();
  const hinted = [...new Set([...tableState.hinted, stageOf(table)])];
  const isRepeated = tableState.hintGivenAt === steps;
  return {
    requires: { kind: "worker" },
    change:
      isPublic || !isRepeated
        ? { tableState: { hinted, hintGivenAt: steps, ...(isPublic && { hintShownAt: steps }) } }
        : undefined,
    effects: [{ kind: "hint", isPublic, isRepeated }],
  };
}
