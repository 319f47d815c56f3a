/** The controls that add steps to the log, or help with them. */

import { unknownControl } from "../discord/command.ts";
import { GIVE_UP, type Step } from "../engine/game.ts";
import { undoMove } from "../engine/log.ts";
import { Refusal } from "../engine/refusal.ts";
import { bold, say, small, type Text } from "../engine/text.ts";
import type { Control, Interpretation } from "../games/back-end.ts";
import { controlId, type Menu } from "../render/screen.ts";
import { confirmation } from "./board.ts";
import { addressed } from "./controls.ts";
import type { Change, Decision, Handler, TablePress } from "./decision.ts";
import { isRankable } from "./results.ts";
import {
  ableToMove,
  checkedIn,
  checkMayRewind,
  hasFreeTurns,
  playsAll,
  seatOf,
  seatToComeBack,
  seatToMove,
} from "./seating.ts";
import { stageOf, type Table } from "./table.ts";

const CHANNEL_PAUSE_MS = 30_000;
/** How far back a hint looks for a position that can be won. */
const MOST_UNDOS = 30;

export const MOVE_CONTROLS: Readonly<Record<string, Handler>> = {
  anyway: pressAnyway,
  undo: pressUndo,
  type: askForMoves,
  hint: pressHint,
  "hint!": (press) => ({ ...giveHint(press), show: {} }),
  restart: (press) => confirm(press, restartOf(press.table).question, say("restart-yes")),
  "restart!": (press) => rewind(press, restartOf(press.table).move, 0),
  [GIVE_UP]: (press) =>
    confirm(press, say("give-up-question", { seats: press.table.seats.length }), say("give-up-yes")),
  [`${GIVE_UP}!`]: (press) => rewind(press, GIVE_UP, 0),
};

/** Any control of the game's own. */
export async function pressMove(press: TablePress): Promise<Decision> {
  const seat = seatFor(press, press.control);
  await checkPause(press);
  const { moves, note, risk } = interpreted(press, seat, press.control);
  const prompt = risk && confirmation(risk.warning, say("do-it-anyway"), controlId("anyway", seat, risk.move));
  if (moves.length === 0) return { show: { note, prompt, isQuiet: !prompt } };
  // Someone who is asked about a step keeps the turn to answer.
  return { change: await played(press, seat, moves, risk && seat), show: { note, prompt } };
}

async function pressAnyway(press: TablePress): Promise<Decision> {
  const [asked, name = ""] = press.control.args;
  const control = { name, args: [], text: "" };
  const seat = seatFor(press, control);
  if (`${seat}` !== asked) throw new Refusal(say("question-not-yours"));
  const { risk } = interpreted(press, seat, control);
  if (!risk) throw unknownControl();
  return { change: await played(press, seat, [risk.move]), show: {} };
}

function seatFor({ table, user }: TablePress, { name }: Control): number {
  return name === table.backEnd.comeBack ? seatToComeBack(table, user) : seatToMove(table, user);
}

function interpreted({ table, preferences }: TablePress, seat: number, control: Control): Interpretation {
  const interpretation = table.backEnd.interpret(table, seat, control, preferences);
  if (!interpretation) throw unknownControl();
  return interpretation;
}

/** In a game of the whole channel nobody moves twice in a row at once, unless it is to give an answer. */
async function checkPause({ table, user, services }: TablePress): Promise<void> {
  const { game, memory, backEnd, state } = table;
  const wait = game.playedAt + CHANNEL_PAUSE_MS - services.now();
  if (memory.turns !== "channel" || wait <= 0 || backEnd.awaited?.(state) !== undefined) return;
  const [last] = await services.sessions.timeline(table).standingPresses(0, 1);
  if (game.players[last?.player ?? -1]?.user !== user) return;
  throw new Refusal(say("you-moved-last", { seconds: Math.ceil(wait / 1000) }));
}

/** The change that these moves make. The turn goes to `turn`, or else where the table's way of taking turns has it. */
async function played(press: TablePress, seat: number, moves: readonly string[], turn?: number): Promise<Change> {
  const { table, services, user } = press;
  const steps = moves.map((move): Step => ({ seat, move }));
  const frames = await services.sessions.foresee(table, steps);
  const { memory, players } = checkedIn(table, user, services.now());
  const { state, number } = frames.at(-1) ?? { state: table.state, number: table.steps };
  const after = { backEnd: table.backEnd, seats: table.seats, state, memory };
  if (stageOf(after) !== stageOf(table)) return { frames, players, memory: { ...memory, turn: 0, stageStart: number } };
  const wanted = turn ?? (playsAll(after) || hasFreeTurns(after) ? seat : seat + 1);
  return { frames, players, memory: { ...memory, turn: ableToMove(after, wanted) } };
}

/** A move that is made for everyone, at any time. */
async function rewind(press: TablePress, move: string, turn: number): Promise<Decision> {
  const { table, user } = press;
  checkMayRewind(table, user);
  const seat = (table.memory.solo ? undefined : seatOf(table, user)) ?? table.memory.turn;
  return { change: await played(press, seat, [move], turn), show: {} };
}

async function pressUndo(press: TablePress): Promise<Decision> {
  const { table, services } = press;
  const [last] = await services.sessions.timeline(table).standingPresses(table.memory.stageStart, 1);
  if (!last) throw new Refusal(say("nothing-to-undo"));
  return rewind(press, undoMove(last.number - 1), last.seat);
}

function restartOf({ backEnd }: Table): { move: string; question: Text } {
  if (!backEnd.restart) throw unknownControl();
  return backEnd.restart;
}

function confirm({ table, user, control }: TablePress, question: Text, label: Text): Decision {
  checkMayRewind(table, user);
  return { show: { prompt: confirmation(bold(question), label, `${control.name}!`) } };
}

/** The preference that keeps a person's typed moves when they were not played. */
export function draftOf({ game }: Table, text: string): string {
  return `${game.id} ${text}`;
}

async function askForMoves(press: TablePress): Promise<Decision> {
  const { table, preferences, answer } = press;
  const { typing } = table.backEnd;
  if (!typing) throw unknownControl();
  seatToMove(table, press.user);
  await checkPause(press);
  const [{ id }] = addressed(table, [{ id: "typed", placeholder: "", options: [] }]) as [Menu];
  const start = draftOf(table, "");
  const text = preferences.draft?.startsWith(start) ? preferences.draft.slice(start.length) : undefined;
  return { afterwards: () => answer.ask({ ...typing, id, text }) };
}

function pressHint(press: TablePress): Decision {
  const { game, memory } = press.table;
  if (game.origin !== "daily" || memory.hinted.length > 0) return giveHint(press);
  return confirm(press, say("hint-question"), say("hint-yes"));
}

/** The mark is stored before the hint is worked out, so that no hinted run is ever ranked. */
function giveHint({ table, services, answer, user }: TablePress): Decision {
  const { memory, backEnd, rules, setup, state, events, details, title, steps } = table;
  if (!backEnd.hint) throw unknownControl();
  services.workers.checkRoom(user);
  const stage = stageOf(table);
  const input = async () => {
    const timeline = services.sessions.timeline(table);
    const earlier: unknown[] = [];
    for (const { number } of await timeline.standingPresses(memory.stageStart, MOST_UNDOS)) {
      const before = await timeline.stateAt(number - 1);
      if (stageOf({ backEnd, state: before }) === stage) earlier.push(before);
    }
    const name = { kind: rules.kind, version: rules.version };
    return { name, play: { setup, state, events, details, title, steps }, earlier };
  };
  return {
    change: memory.hinted.includes(stage) ? undefined : { memory: { hinted: [...memory.hinted, stage] } },
    async afterwards() {
      answer.expectPrivate();
      const [hint] = await Promise.all([services.workers.run(user, "findHint", input), answer.defer(true)]);
      await answer.whisper({
        lines: [say("hint-given", { hint: hint?.text ?? "" }), isRankable(table) && small(say("hint-unranks"))],
      });
    },
  };
}
