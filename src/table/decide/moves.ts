/** The controls that make a player's own moves. */

import { unknownControl } from "../../discord/command.ts";
import type { Step } from "../../engine/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { say, spaced } from "../../engine/text.ts";
import type { Control, Interpretation } from "../../games/back-end.ts";
import { controlId, type Form, type Menu } from "../../render/screen.ts";
import type { Preferences } from "../../store/people.ts";
import { addressed } from "../controls.ts";
import { framesAfter } from "../frames.ts";
import { openPlans } from "../plans/plans.ts";
import type { AfterTurn, Turn } from "../seating/seating.ts";
import { isOut, placeOf, seatNumbers, seatOf, turnTo } from "../seating/seats.ts";
import { byVote, END, voteOn } from "../seating/votes.ts";
import { stageOf, type Table } from "../table.ts";
import type { TableState } from "../table-state.ts";
import { type Change, confirmation, type Decision, type Extras, type Handler, type TablePress } from "./decision.ts";

export const MOVE_CONTROLS: Readonly<Record<string, Handler>> = {
  anyway: inPlay(pressAnyway),
  type: inPlay(askForMoves),
  plan: pickPlan,
  [`${END}!`]: (press) => ended(press, voteOn(press, END)?.move),
};

/** A board from before someone left or was forgotten still has its moves. A press on one shows the lobby. */
export function inPlay(handler: Handler): Handler {
  return (press) =>
    press.table.seating.order === "lobby" ? { show: { note: say("seats-not-filled") } } : handler(press);
}

/** Any control of the game's own. */
export const pressMove = inPlay((press) => {
  const { table, control } = press;
  if (control.name === table.backEnd.turns?.ending)
    return ended(press, interpreted(press, table.tableState.turn, control).moves[0]);
  const seat = seatFor(press, control);
  const { moves, note, risk } = interpreted(press, seat, control);
  const prompt = risk && confirmation(risk.warning, say("do-it-anyway"), controlId("anyway", seat, risk.move));
  if (moves.length === 0) return { show: { note, prompt, isQuiet: !prompt } };
  // Someone who is asked about a step keeps the turn to answer.
  return taken(press, played(press, { kind: "move", steps: stepsOf(seat, moves), next: risk && seat }), {
    note,
    prompt,
  });
});

function pressAnyway(press: TablePress): Decision {
  const [asked, name = ""] = press.control.args;
  const control = { name, args: [], text: "" };
  const seat = seatFor(press, control, "answer");
  if (`${seat}` !== asked) throw new Refusal(say("question-not-yours"));
  const { risk } = interpreted(press, seat, control);
  if (!risk) throw unknownControl();
  return taken(press, played(press, { kind: "move", steps: [{ seat, move: risk.move }] }), {});
}

/** Picking another's plan is no turn of one's own, and so needs no wait. Its steps are its author's. */
function pickPlan(press: TablePress): Decision {
  const { table, control, user } = press;
  const plan = openPlans(table).find(({ id }) => `${id}` === control.args[0]);
  if (!plan) throw new Refusal(say("plan-gone"));
  const mover = table.game.players[plan.player]?.user as string;
  if (mover === user) table.seating.seatFor(press, "own plan");
  const { change = {}, ...decision } = played(press, { kind: "move", steps: plan.steps, author: plan.player });
  const picker = mover === user ? [] : [placeOf(change.players ?? [], user)];
  const pickers = [...new Set([...table.tableState.pickers, ...picker])];
  return { ...decision, change: { ...change, mover, tableState: { ...change.tableState, pickers } } };
}

/** Losing begins the stage again, so a move that would needs the same consent as a restart. */
function taken(press: TablePress, decision: Decision, show: Extras): Decision {
  const { rules, backEnd } = press.table;
  const isFatal = rules.status(decision.change?.frames?.at(-1)?.state) === "lost";
  if (!isFatal || !backEnd.stages) return { ...decision, show };
  try {
    const voted = byVote(press, "restart", () => ({ ...decision, show }));
    return voted.change?.frames ? voted : { ...voted, show: { note: say("fatal-move-not-played") } };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(spaced(say("fatal-move-not-played"), error.reason)) : error;
  }
}

/** It is everyone's game that ends, so this is a motion, which needs no turn. */
function ended(press: TablePress, move: string | undefined): Decision {
  if (move === undefined) throw unknownControl();
  // Played first, so that no vote opens on a move that the rules refuse.
  const decision = motionPlayed(press, move);
  return byVote(press, END, () => decision, { move });
}

/** Someone who is out is skipped, so coming back needs no turn. */
function seatFor(press: TablePress, { name }: Control, act: "move" | "answer" = "move"): number {
  const { table, user } = press;
  const { seating } = table;
  if (name !== table.backEnd.turns?.comeBack) return seating.seatFor(press, act);
  const out = seatNumbers(table).filter((seat) => isOut(table, seat));
  if (out.length === 0) throw new Refusal(say("nobody-is-out"));
  const seat = out.find((one) => seating.ownerOf(one)?.user === user) ?? out.find((one) => !seating.ownerOf(one));
  if (seat === undefined) throw new Refusal(say("only-own-comeback"));
  // Where nobody has a turn of their own, it is a move like any other.
  if (seating.audience === "anyone") seating.seatFor(press, act);
  return seat;
}

function interpreted({ table, preferences }: TablePress, seat: number, control: Control): Interpretation {
  const interpretation = table.backEnd.interpret(table, seat, control, preferences);
  if (!interpretation) throw unknownControl();
  return interpretation;
}

function stepsOf(seat: number, moves: readonly string[]): Step[] {
  return moves.map((move) => ({ seat, move }));
}

interface Moves extends Pick<Turn, "kind" | "steps" | "author"> {
  /** The seat that is up afterwards, if not the one that the order has. */
  readonly next?: number;
  /** The state that an undo among them returns to. */
  readonly earlier?: unknown;
}

/** Plays a move that is for everyone, such as an undo. */
export function motionPlayed(press: TablePress, move: string, next = 0, earlier?: unknown): Decision {
  const { table, user } = press;
  const own = seatOf(table, user);
  const seat = own !== undefined && table.seating.audience !== "one" ? own : table.tableState.turn;
  return played(press, { kind: "motion", steps: [{ seat, move }], next, earlier });
}

function played(press: TablePress, { kind, steps, author, next, earlier }: Moves): Decision {
  const { table } = press;
  const { backEnd, rules, seats, setup, seating, tableState } = table;
  const { seat } = steps.at(-1) as Step;
  const frames = framesAfter(table, steps, earlier);
  const { state, number } = frames.at(-1) ?? { state: table.state, number: table.steps };
  const after = { backEnd, seats, state };
  const isNewStage = stageOf(after) !== stageOf(table);
  // A covered player who moves is back, and the turn goes round again.
  const isBack = seating.audience === "seated" && seat === seatOf(table, press.user) && !seating.ownerOf(seat);
  const keepsTurn = seating.order === "free" || (seating.order === "alone" && !isBack);
  const resting = tableState.resting.filter((other) => other !== (next ?? seat));
  // A step without events can be reversed, so it cannot change whether the position is lost.
  const hasEvents = frames.some(({ events }) => events.length > 0);
  const changes: Partial<TableState> & Pick<TableState, "turn"> = isNewStage
    ? { turn: 0, resting: [], stageStart: number, isLost: false, votes: [] }
    : {
        ...turnTo(after, next ?? (keepsTurn ? seat : seat + 1), resting),
        isLost: hasEvents ? (backEnd.hints?.isLost?.({ setup, state }) ?? false) : tableState.isLost,
        // A vote to end was about the position that it was opened on.
        votes: tableState.votes.filter(({ motion }) => motion !== END),
      };
  const up = rules.status(state) === "playing" ? changes.turn : undefined;
  return turnTaken(
    seating.afterTurn(press, { kind, steps, next: up, isNewStage, author }),
    { ...changes, carriedBy: [], plans: [] },
    frames,
  );
}

/** Joins what the rules and the seating make of a turn. */
export function turnTaken(
  { tableState, players, ping }: AfterTurn,
  changes: Partial<TableState>,
  frames?: Change["frames"],
): Decision {
  return {
    change: { frames, players, tableState: { ...changes, ...tableState } },
    show: {},
    effects: ping === undefined ? [] : [{ kind: "pingTurn", user: ping }],
  };
}

/** The preference that keeps a person's typed moves when they were not played. `owner` tells the form that they are for. */
export function draftOf(owner: string, text: string): string {
  return `${owner} ${text}`;
}

export function typingForm(table: Table, owner: string, { draft }: Preferences, id: string): Form {
  const typing = table.backEnd.input?.typing;
  if (!typing) throw unknownControl();
  const start = draftOf(owner, "");
  const text = draft?.startsWith(start) ? draft.slice(start.length) : undefined;
  return { id, title: typing.title, field: { ...typing.field, text } };
}

function askForMoves(press: TablePress): Decision {
  const { table, preferences } = press;
  const [{ id }] = addressed(table, [{ id: "typed", placeholder: "", options: [] }]) as [Menu];
  const form = typingForm(table, table.game.id, preferences, id);
  table.seating.seatFor(press);
  return { effects: [{ kind: "form", form }] };
}
