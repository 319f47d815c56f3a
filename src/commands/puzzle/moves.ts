/** The presses that add steps to the log. */

import { unknownControl } from "../../discord/command.ts";
import { ARROWS } from "../../discord/components.ts";
import { isDirection } from "../../engine/direction.ts";
import { type Frame, undoMove } from "../../engine/log.ts";
import {
  type Attempt,
  goTo,
  isAction,
  isSeat,
  type PuzzleEvent,
  type PuzzleState,
  parseTypedMoves,
  partnerOf,
  runMoves,
  SEATS,
  type Seat,
  singleStep,
  stride,
} from "../../engine/puzzle/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Text } from "../../engine/text.ts";
import { shorten } from "../../engine/words.ts";
import { english } from "../../text/language.ts";
import { confirmRow } from "../boards/board.ts";
import { puzzleBoard } from "./board.ts";
import { rankLevel } from "./ranking.ts";
import { ableToMove, checkedIn, checkMayRewind, playsBoth, seatOf, seatToEnter, seatToMove } from "./seating.ts";
import type { PuzzlePress, PuzzleSession } from "./session.ts";

/** Arrows, Pass, Drop, Go to and typed moves. */
export function pressMove(press: PuzzlePress): Promise<void> {
  const seat = seatToMove(press);
  return playPlan(press, seat, planOf(press, seat));
}

async function playPlan(press: PuzzlePress, seat: Seat, { moves, stopped, fatal, next }: Attempt): Promise<void> {
  if (moves.length === 0 && !fatal) return bump(press, seat, stopped ?? "");
  // Someone who is asked about a fatal step keeps the turn to answer.
  const after = moves.length > 0 ? await commit(press, seat, moves, fatal && seat) : press.session;
  const prompt = fatal && {
    text: `⚠️ **${SEATS[seat]}, that step would cost a life.** ${english.markdown(fatal.reason)}`,
    rows: [confirmRow(after.game, "Do it anyway", "anyway", after.game.board.turn, seat, fatal.move)],
  };
  const note =
    stopped && !fatal
      ? `✋ Stopped: ${english.markdown(stopped)}`
      : next && `**${SEATS[seat]}** is in place. Next: ${ARROWS[next]}`;
  await press.answer.update(await puzzleBoard(press, after, { note, prompt }));
}

/** Bumps are part of play, and a private message for each would push the controls up a phone's screen. */
async function bump(press: PuzzlePress, seat: Seat, reason: Text): Promise<void> {
  const { session, control } = press;
  if (!isDirection(control) || session.state.position.players[seat].out) throw new Refusal(reason);
  const note = `🚧 **${SEATS[seat]}:** ${english.markdown(reason)}`;
  await press.answer.update(await puzzleBoard(press, { ...session, events: [] }, { note }));
}

function planOf({ session, control, args, value }: PuzzlePress, seat: Seat): Attempt {
  const { setup, state, game } = session;
  if (isDirection(control)) return (game.board.strides ? stride : singleStep)(setup, state, seat, control);
  if (control === "wait" || control === "drop") return singleStep(setup, state, seat, control);
  if (control === "typed") return runMoves(setup, state, seat, readTyped(value));
  if (control !== "go") throw unknownControl();
  if (Number(args[0]) !== seat)
    throw new Refusal(`That menu is for the other character. You are moving ${SEATS[seat]}.`);
  return goTo(setup, state, seat, value);
}

function readTyped(text: string): ReturnType<typeof parseTypedMoves> {
  try {
    return parseTypedMoves(text);
  } catch (error) {
    // The form is gone by now, so the answer holds the text for another try.
    throw error instanceof Refusal
      ? new Refusal(`${english.plain(error.reason)}\nYou typed: ${shorten(text, 600)}`)
      : error;
  }
}

export function pressAnyway(press: PuzzlePress): Promise<void> {
  const [asked, move = ""] = press.args;
  const { game } = press.session;
  const seat = Number(asked);
  if (!isSeat(seat) || !isAction(move)) throw unknownControl();
  const mover = (): Seat => (game.board.turns === "channel" ? game.board.turn : seatToMove(press));
  if ((move === "enter" ? seatToEnter(press) : mover()) !== seat) {
    throw new Refusal(`That question is for ${SEATS[seat]}.`);
  }
  return play(press, seat, move);
}

export function pressRiddle(press: PuzzlePress): Promise<void> {
  const { setup, state } = press.session;
  const seat = seatToMove(press);
  if (state.position.asking?.seat !== seat) throw new Refusal("This riddle is for your partner to answer.");
  if (press.control === "answer") return play(press, seat, `answer ${press.args[0]}`);
  return playPlan(press, seat, singleStep(setup, state, seat, "wait"));
}

export function pressEnter(press: PuzzlePress): Promise<void> {
  const seat = seatToEnter(press);
  return playPlan(press, seat, singleStep(press.session.setup, press.session.state, seat, "enter"));
}

export function pressUndo(press: PuzzlePress): Promise<void> {
  checkMayRewind(press);
  const [last] = press.services.sessions.timeline(press.session).standingPresses();
  if (!last) throw new Refusal("There is nothing to undo.");
  return play(press, ownSeat(press), undoMove(last.number - 1), last.seat as Seat);
}

/** A restart or giving up, once confirmed. */
export function pressForAll(press: PuzzlePress, move: string): Promise<void> {
  checkMayRewind(press);
  return play(press, ownSeat(press), move, 0);
}

function ownSeat({ session: { game }, user }: PuzzlePress): Seat {
  return (game.board.solo ? undefined : seatOf(game, user)) ?? game.board.turn;
}

async function play(press: PuzzlePress, seat: Seat, move: string, turn?: Seat): Promise<void> {
  await press.answer.update(await puzzleBoard(press, await commit(press, seat, [move], turn)));
}

function commit(press: PuzzlePress, seat: Seat, moves: readonly string[], turn?: Seat): Promise<PuzzleSession> {
  const { session, services, user } = press;
  const frames = services.sessions.attempt(
    session,
    moves.map((move) => ({ seat, move })),
  );
  const { state, number, events } = frames.at(-1) as Frame<PuzzleState, PuzzleEvent>;
  const { board, players } = checkedIn(session.game, user, services.now());
  const finish = events.find((event) => event.type === "level");
  const wanted = turn ?? (playsBoth(board) || board.turns === "free" ? seat : partnerOf(seat));
  const next = finish ? { turn: 0 as const, levelStart: number } : { turn: ableToMove(state, wanted) };
  return services.sessions.commit(session, {
    interaction: press.interaction.id,
    user,
    frames,
    players,
    board: { ...board, ...next },
    alongside: (game) => finish && rankLevel(press, game, board.levelStart, finish),
  });
}
