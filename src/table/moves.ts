/** The controls that make a player's own moves. */

import { unknownControl } from "../discord/command.ts";
import type { Step } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { say, spaced } from "../engine/text.ts";
import type { Control, Interpretation } from "../games/back-end.ts";
import { controlId, type Menu } from "../render/screen.ts";
import { confirmation, type Extras } from "./board.ts";
import { addressed } from "./controls.ts";
import { asMover, byVote, checkCooldown, placeOf } from "./crowd.ts";
import type { Change, Decision, Handler, TablePress } from "./decision.ts";
import { withDeed } from "./last-moves.ts";
import { checkedIn, hasFreeTurns, playsAll, seatToComeBack, seatToMove, turnTo } from "./seating.ts";
import { stageOf, type Table } from "./table.ts";

export const MOVE_CONTROLS: Readonly<Record<string, Handler>> = {
  anyway: pressAnyway,
  type: askForMoves,
};

/** Any control of the game's own. */
export async function pressMove(press: TablePress): Promise<Decision> {
  const seat = seatFor(press, press.control);
  checkCooldown(press);
  const { moves, note, risk } = interpreted(press, seat, press.control);
  const prompt = risk && confirmation(risk.warning, say("do-it-anyway"), controlId("anyway", seat, risk.move));
  if (moves.length === 0) return { show: { note, prompt, isQuiet: !prompt } };
  // Someone who is asked about a step keeps the turn to answer.
  return taken(press, await played(press, seat, moves, risk && seat), { note, prompt });
}

async function pressAnyway(press: TablePress): Promise<Decision> {
  const [asked, name = ""] = press.control.args;
  const control = { name, args: [], text: "" };
  const seat = seatFor(press, control);
  if (`${seat}` !== asked) throw new Refusal(say("question-not-yours"));
  const { risk } = interpreted(press, seat, control);
  if (!risk) throw unknownControl();
  return taken(press, await played(press, seat, [risk.move]), {});
}

/** Losing a channel's stage restarts it, so in company a move that would is a vote for that. */
async function taken(press: TablePress, change: Change, show: Extras): Promise<Decision> {
  const decision = { change: asMover(press, change), show };
  const isFatal = press.table.rules.status(change.frames?.at(-1)?.state) === "lost";
  if (!isFatal || press.table.memory.turns !== "channel" || !press.table.backEnd.restart) return decision;
  const voted = await byVote(press, "restart", () => decision).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(spaced(say("fatal-move-not-played"), error.reason)) : error;
  });
  return voted.change?.frames ? voted : { ...voted, show: { note: say("fatal-move-not-played") } };
}

function seatFor({ table, user }: TablePress, { name }: Control): number {
  return name === table.backEnd.comeBack ? seatToComeBack(table, user) : seatToMove(table, user);
}

function interpreted({ table, preferences }: TablePress, seat: number, control: Control): Interpretation {
  const interpretation = table.backEnd.interpret(table, seat, control, preferences);
  if (!interpretation) throw unknownControl();
  return interpretation;
}

/** The change that these moves make. The turn goes to `turn`, or else where the table's way of taking turns has it. */
export async function played(
  press: TablePress,
  seat: number,
  moves: readonly string[],
  turn?: number,
): Promise<Change> {
  const { table, services } = press;
  const { backEnd, seats, setup } = table;
  const steps = moves.map((move): Step => ({ seat, move }));
  const frames = await services.sessions.foresee(table, steps);
  const { memory: checked, players } = checkedIn(table, press, services.now());
  const memory =
    checked.turns === "channel" ? { ...checked, deeds: withDeed(checked, placeOf(press, players), steps) } : checked;
  const { state, number } = frames.at(-1) ?? { state: table.state, number: table.steps };
  const after = { backEnd, seats, state, memory };
  if (stageOf(after) !== stageOf(table)) {
    return {
      frames,
      players,
      memory: { ...memory, turn: 0, resting: [], stageStart: number, isLost: false, votes: [], deeds: [] },
    };
  }
  const wanted = turn ?? (playsAll(after) || hasFreeTurns(after) ? seat : seat + 1);
  const resting = memory.resting.filter((other) => other !== (turn ?? seat));
  // A step that causes nothing can be taken back by another, so it changes nothing about that.
  const isLost = frames.some(({ events }) => events.length > 0)
    ? (backEnd.isLost?.(setup, state) ?? false)
    : memory.isLost;
  return { frames, players, memory: { ...memory, ...turnTo(after, wanted, resting), isLost } };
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
  checkCooldown(press);
  const [{ id }] = addressed(table, [{ id: "typed", placeholder: "", options: [] }]) as [Menu];
  const start = draftOf(table, "");
  const text = preferences.draft?.startsWith(start) ? preferences.draft.slice(start.length) : undefined;
  return { afterwards: () => answer.ask({ ...typing, id, text }) };
}
