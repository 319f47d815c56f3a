/** The controls that add steps to the log. */

import { unknownControl } from "../discord/command.ts";
import { GIVE_UP, type Step } from "../engine/game.ts";
import { undoMove } from "../engine/log.ts";
import { Refusal } from "../engine/refusal.ts";
import { bold, say, type Text } from "../engine/text.ts";
import type { Control, Interpretation } from "../games/back-end.ts";
import { controlId, type Menu } from "../render/screen.ts";
import type { StoredEntry } from "../store/steps.ts";
import { confirmation } from "./board.ts";
import { addressed } from "./controls.ts";
import type { Change, Decision, Handler, TablePress } from "./decision.ts";
import {
  checkedIn,
  checkMayRewind,
  hasFreeTurns,
  playsAll,
  seatOf,
  seatToComeBack,
  seatToMove,
  turnTo,
} from "./seating.ts";
import { stageOf, type Table } from "./table.ts";

const CHANNEL_PAUSE_MS = 30_000;
/** How far back a hint, or the way back, looks for a position that can be won. */
const MOST_UNDOS = 30;

export const MOVE_CONTROLS: Readonly<Record<string, Handler>> = {
  anyway: pressAnyway,
  undo: pressUndo,
  type: askForMoves,
  back: pressBack,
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
  const { table, services } = press;
  const { backEnd, seats, setup } = table;
  const steps = moves.map((move): Step => ({ seat, move }));
  const frames = await services.sessions.foresee(table, steps);
  const { memory, players } = checkedIn(table, press, services.now());
  const { state, number } = frames.at(-1) ?? { state: table.state, number: table.steps };
  const after = { backEnd, seats, state, memory };
  if (stageOf(after) !== stageOf(table)) {
    return { frames, players, memory: { ...memory, turn: 0, resting: [], stageStart: number, isLost: false } };
  }
  const wanted = turn ?? (playsAll(after) || hasFreeTurns(after) ? seat : seat + 1);
  const resting = memory.resting.filter((other) => other !== (turn ?? seat));
  // A step that causes nothing can be taken back by another, so it changes nothing about that.
  const isLost = frames.some(({ events }) => events.length > 0)
    ? (backEnd.isLost?.(setup, state) ?? false)
    : memory.isLost;
  return { frames, players, memory: { ...memory, ...turnTo(after, wanted, resting), isLost } };
}

/** A move that is made for everyone, at any time. */
async function rewind(press: TablePress, move: string, turn: number): Promise<Decision> {
  const { table, user } = press;
  checkMayRewind(table, user);
  return { change: await played(press, ownSeat(press), [move], turn), show: {} };
}

function ownSeat({ table, user }: TablePress): number {
  return (table.memory.solo ? undefined : seatOf(table, user)) ?? table.memory.turn;
}

async function pressUndo(press: TablePress): Promise<Decision> {
  const { table, services } = press;
  const [last] = await services.sessions.timeline(table).standingPresses(table.memory.stageStart, 1);
  if (!last) throw new Refusal(say("nothing-to-undo"));
  return rewind(press, undoMove(last.number - 1), last.seat);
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
  const move = safe ? undoMove(safe.number - 1) : restartOf(table).move;
  return { change: await played(press, ownSeat(press), [move], safe?.seat ?? 0), show: {} };
}

function restartOf({ backEnd }: Table): { move: string; question: Text } {
  if (!backEnd.restart) throw unknownControl();
  return backEnd.restart;
}

export function confirm({ table, user, control }: TablePress, question: Text, label: Text): Decision {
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
