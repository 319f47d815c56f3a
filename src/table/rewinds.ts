/** The controls that take steps back or end a stage, for everyone at the table. */

import { unknownControl } from "../discord/command.ts";
import { GIVE_UP } from "../engine/game.ts";
import { undoMove, undoTarget } from "../engine/log.ts";
import { Refusal } from "../engine/refusal.ts";
import { bold, say, type Text } from "../engine/text.ts";
import type { StoredEntry } from "../store/steps.ts";
import { confirmation } from "./board.ts";
import { byVote, canSkip, isInCharge, placeOf, voteOn, wouldCarry } from "./crowd.ts";
import type { Decision, Handler, TablePress } from "./decision.ts";
import { played } from "./moves.ts";
import { seatOf } from "./seating.ts";
import { stageOf, type Table } from "./table.ts";

/** How far back a hint, or the way back, looks for a position that can be won. */
const MOST_UNDOS = 30;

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
    if (!canSkip(table)) throw unknownControl();
    return { move: GIVE_UP, question: say("skip-question"), label: say("skip-yes") };
  }),
};

export function confirm({ control }: TablePress, question: Text, label: Text): Decision {
  return { show: { prompt: confirmation(bold(question), label, `${control.name}!`) } };
}

/** A control that asks first, and the one that answers. A vote is question enough. */
function confirmed(
  name: string,
  read: (table: Table) => { move: string; question: Text; label: Text },
): Record<string, Handler> {
  const carry: Handler = (press) => {
    const { move } = read(press.table);
    return byVote(press, name, () => rewind(press, move, 0));
  };
  const ask: Handler = (press) => {
    const { question, label } = read(press.table);
    return voteOn(press, name) || !wouldCarry(press, name) ? carry(press) : confirm(press, question, label);
  };
  return { [name]: ask, [`${name}!`]: carry };
}

async function rewind(press: TablePress, move: string, turn: number): Promise<Decision> {
  const { table, user } = press;
  const seat = (table.memory.solo ? undefined : seatOf(table, user)) ?? table.memory.turn;
  const change = await played(press, seat, [move], turn);
  // A vote to undo is over once its step is gone.
  const votes = table.memory.votes.filter(({ to = -1 }) => to < (undoTarget(move) ?? 0));
  return { change: { ...change, memory: { ...change.memory, votes } }, show: {} };
}

/** A vote keeps to the step that it was opened on, so that more moves cannot get ahead of it. */
async function pressUndo(press: TablePress): Promise<Decision> {
  const { table, services, control } = press;
  const timeline = services.sessions.timeline(table);
  const [last] = await timeline.standingPresses(table.memory.stageStart, 1);
  if (!last) throw new Refusal(say("nothing-to-undo"));
  const undo = ({ number, seat }: StoredEntry): Promise<Decision> => rewind(press, undoMove(number - 1), seat);
  // A restart was everyone's doing, whoever cast the last vote.
  const isOwn = last.player === placeOf(press) && last.move !== table.backEnd.restart?.move;
  const isPlain = control.name === "undo";
  if (isPlain && (isOwn || isInCharge(press))) return undo(last);
  const to = voteOn(press, "undo")?.to ?? last.number - 1;
  if (isPlain && to !== last.number - 1) throw new Refusal(say("other-undo-is-open"));
  const [first = last] = await timeline.entries(to, to + 1);
  return byVote(press, "undo", () => undo(first), { to, player: first.player });
}

/** Where one Undo after another would lead within this stage, with the first step of the press that each takes back. */
export async function statesBefore({ table, services }: TablePress): Promise<{ state: unknown; press: StoredEntry }[]> {
  const timeline = services.sessions.timeline(table);
  const earlier = [];
  for (const press of await timeline.standingPresses(table.memory.stageStart, MOST_UNDOS)) {
    const state = await timeline.stateAt(press.number - 1);
    if (stageOf({ backEnd: table.backEnd, state }) === stageOf(table)) earlier.push({ state, press });
  }
  return earlier;
}

/** Undoes as much as it takes to leave a position that is proven lost. That spoils nothing, so anyone may. */
async function pressBack(press: TablePress): Promise<Decision> {
  const { table } = press;
  const { backEnd, setup, memory } = table;
  if (!memory.isLost) throw new Refusal(say("not-lost"));
  const safe = (await statesBefore(press)).find(({ state }) => !backEnd.isLost?.(setup, state))?.press;
  return rewind(press, safe ? undoMove(safe.number - 1) : restartOf(table).move, safe?.seat ?? 0);
}

function restartOf({ backEnd }: Table): { move: string; question: Text } {
  if (!backEnd.restart) throw unknownControl();
  return backEnd.restart;
}
