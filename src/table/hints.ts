/** Hints, which are worked out beside the game while play goes on. */

import { unknownControl } from "../discord/command.ts";
import { Refusal } from "../engine/refusal.ts";
import { say, small, type Text } from "../engine/text.ts";
import type { Hint } from "../games/back-end.ts";
import { pictureOf } from "./board.ts";
import { isAttempt, isCopyOfLive, isFirstAttempt } from "./contests.ts";
import { byVote, voteOn } from "./crowd.ts";
import type { Decision, Handler, TablePress } from "./decision.ts";
import { named } from "./names.ts";
import { isRankable } from "./results.ts";
import { confirm, statesBefore } from "./rewinds.ts";
import { hasFreeTurns, holderOf, isOut, playsAll, seatOf } from "./seating.ts";
import { stageOf } from "./table.ts";

export const HINT_CONTROLS: Readonly<Record<string, Handler>> = {
  hint(press) {
    const { game, memory } = press.table;
    if (!isFirstAttempt(game) || memory.hinted.length > 0) return askForHint(press);
    return confirm(press, say("hint-question"), say("hint-yes"));
  },
  "hint!": async (press) => ({ ...(await askForHint(press)), show: {} }),
};

/** A channel is shown the hint for a position once. Whoever asks again gets it in private. */
async function askForHint(press: TablePress): Promise<Decision> {
  const { memory, game } = press.table;
  if (await isCopyOfLive(press.services, press.table)) throw new Refusal(say("hint-of-live-level"));
  if (memory.toldAt === game.steps) return giveHint(press, false);
  return byVote(press, "hint", () => giveHint(press, game.channel !== null || voteOn(press, "hint") !== undefined));
}

/** The mark is stored before the hint is worked out, so that no hinted run is ever ranked. */
function giveHint(press: TablePress, isPublic: boolean): Decision {
  const { table, services, answer } = press;
  const { memory, backEnd, rules, setup, state, events, details, title, steps } = table;
  if (!backEnd.hint) throw unknownControl();
  services.workers.checkRoom(press);
  const stage = stageOf(table);
  const input = async () => ({
    name: { kind: rules.kind, version: rules.version },
    play: { setup, state, events, details, title, steps },
    earlier: (await statesBefore(press)).map((earlier) => earlier.state),
  });
  const hinted = [...new Set([...memory.hinted, stage])];
  const isNew = isPublic || hinted.length > memory.hinted.length;
  return {
    change: isNew ? { memory: { hinted, ...(isPublic && { toldAt: steps }) } } : undefined,
    async afterwards() {
      if (!isPublic) answer.expectPrivate();
      const [hint] = await Promise.all([services.workers.run(press, "findHint", input), answer.defer(true)]);
      if (hint) await showHint(press, hint, isPublic);
    },
  };
}

/** A hint is private, unless it is the channel's or someone else must act on it. */
async function showHint(press: TablePress, { text, seat }: Hint, isPublic: boolean): Promise<void> {
  const { table, answer, user } = press;
  const holder = seat === undefined || playsAll(table) ? undefined : holderOf(table, seat);
  const partner = holder?.user && holder.user !== user && holder;
  const lines = [
    partner ? say("hint-for-partner", { user: named(partner), hint: text }) : say("hint-given", { hint: text }),
    seat !== undefined && handOver(press, seat),
    isRankable(table) && small(say("hint-unranks")),
  ];
  const { backEnd } = table;
  const files = backEnd.drawsHints
    ? [await pictureOf(backEnd.screen(table, { seat: 0, movers: [], isHint: true }))]
    : [];
  return (partner && !isAttempt(table.game)) || isPublic
    ? answer.send({ lines, files })
    : answer.whisper({ lines, files });
}

/** What must happen before this seat can move, if anything. */
function handOver({ table, user }: TablePress, seat: number): Text | undefined {
  const { turn, resting } = table.memory;
  if (seat === turn || hasFreeTurns(table) || isOut(table, seat)) return undefined;
  if (playsAll(table)) return say("hint-swap-first");
  const button = say(resting.includes(seat) ? "hand-back" : "pass");
  return say(seat === seatOf(table, user) ? "hint-get-turn-first" : "hint-hand-over-first", { button });
}
