/** The controls that take steps back or end a stage, for everyone at the table. */

import { unknownControl } from "../../discord/command.ts";
import { GIVE_UP } from "../../engine/game.ts";
import { undoMove } from "../../engine/log.ts";
import { Refusal } from "../../engine/refusal.ts";
import { bold, say, type Text } from "../../engine/text.ts";
import { skipKind } from "../controls.ts";
import { placeOf } from "../seating/seats.ts";
import { byVote, voteOn, wouldCarry } from "../seating/votes.ts";
import type { Table } from "../table.ts";
import { confirmation, type Decision, type Handler, type Rewind, type TablePress } from "./decision.ts";
import { motionPlayed } from "./moves.ts";

export const REWIND_CONTROLS: Readonly<Record<string, Handler>> = {
  undo: pressUndo,
  "undo!": pressUndo,
  back: pressBack,
  ...confirmed("restart", (table) => ({ ...restartOf(table), label: say("restart-yes") })),
  ...confirmed(GIVE_UP, ({ seats, game }) => {
    if (game.channel !== null) throw unknownControl();
    return { move: GIVE_UP, question: say("give-up-question", { seats: seats.length }), label: say("give-up-yes") };
  }),
  ...confirmed("skip", (table) => {
    const what = skipKind(table);
    if (!what) throw unknownControl();
    return { move: GIVE_UP, question: say("skip-question", { what }), label: say("skip-yes") };
  }),
};

export function confirm({ control }: TablePress, question: Text, label: Text): Decision {
  return { show: { prompt: confirmation(bold(question), label, `${control.name}!`) } };
}

/** Handlers for a control and its confirmation, which is skipped if a vote opens, except when giving up. */
function confirmed(
  name: string,
  read: (table: Table) => { move: string; question: Text; label: Text },
): Record<string, Handler> {
  const carry: Handler = (press) => {
    const { move } = read(press.table);
    return byVote(press, name, () => rewound(press, motionPlayed(press, move), 0));
  };
  const ask: Handler = (press) => {
    const { question, label } = read(press.table);
    const opensVote = !wouldCarry(press, name) && name !== GIVE_UP;
    return voteOn(press, name) || opensVote ? carry(press) : confirm(press, question, label);
  };
  return { [name]: ask, [`${name}!`]: carry };
}

/** A vote to undo is over once its step is gone. */
function rewound({ table }: TablePress, decision: Decision, steps: number): Decision {
  const votes = table.tableState.votes.filter(({ to = -1, move }) => to < steps && move === undefined);
  return { ...decision, change: { ...decision.change, tableState: { ...decision.change?.tableState, votes } } };
}

function undone(press: TablePress, { entry, state, presses }: Rewind): Decision {
  const decision = rewound(press, motionPlayed(press, undoMove(entry.number - 1), entry.seat, state), entry.number - 1);
  return { ...decision, show: { note: presses > 1 && say("presses-undone", { count: presses }) } };
}

/** A vote keeps to the step that it was opened on, so that more moves cannot get ahead of it. */
function pressUndo(press: TablePress): Decision {
  const { table, control, user, lookups } = press;
  const { last, voted = last } = lookups;
  if (!last || !voted) throw new Refusal(say("nothing-to-undo"));
  // A restart was everyone's doing, whoever cast the last vote.
  const isOwn =
    last.entry.player === placeOf(table.game.players, user) && last.entry.move !== table.backEnd.stages?.restart.move;
  const isPlain = control.name === "undo";
  if (isPlain && (isOwn || table.seating.voiceOf(press, "undo") === "decides")) return undone(press, last);
  const { number, player } = voted.entry;
  if (isPlain && number !== last.entry.number) throw new Refusal(say("other-undo-is-open"));
  return byVote(press, "undo", () => undone(press, voted), { to: number - 1, player });
}

/** Leaves a position that is proven lost. That spoils nothing, so anyone may. */
function pressBack(press: TablePress): Decision {
  const { table, lookups } = press;
  if (!table.tableState.isLost) throw new Refusal(say("not-lost"));
  if (lookups.winnable) return undone(press, lookups.winnable);
  return rewound(press, motionPlayed(press, restartOf(table).move), 0);
}

function restartOf({ backEnd }: Table): { move: string; question: Text } {
  if (!backEnd.stages) throw unknownControl();
  return backEnd.stages.restart;
}
