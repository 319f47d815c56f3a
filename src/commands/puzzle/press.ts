import { button, question, row } from "../../discord/components.ts";
import { GIVE_UP } from "../../engine/game.ts";
import { undoTarget } from "../../engine/log.ts";
import { MOST_TYPED_STEPS, partnerOf, RESTART, sceneOf } from "../../engine/puzzle/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import { wholeMap } from "../../render/puzzle/text.ts";
import { english } from "../../text/language.ts";
import { CONFIRMED_GIVE_UP, confirmRow } from "../boards/board.ts";
import { OUTDATED, onBoard } from "../boards/playable.ts";
import type { Press } from "../services.ts";
import { puzzleBoard } from "./board.ts";
import { puzzleId } from "./controls.ts";
import { giveHint } from "./hint.ts";
import { pressAnyway, pressEnter, pressForAll, pressMove, pressRiddle, pressUndo } from "./moves.ts";
import { HOW_TO_PLAY } from "./rules-text.ts";
import { checkMayRewind, playsBoth, seatOf, seatToMove, takesPart } from "./seating.ts";
import {
  askForSeat,
  changeTable,
  pressCover,
  pressHand,
  pressJoin,
  pressLeave,
  pressNudge,
  pressSolo,
  pressTurns,
} from "./seats.ts";
import type { PuzzlePress, PuzzleSession } from "./session.ts";
import { playAgain } from "./start.ts";
import { moveToThread } from "./thread.ts";

type Handler = (press: PuzzlePress) => Promise<void>;

/** These work for anyone who sees the board, however old it is. */
const FOR_ANYONE: ReadonlyMap<string, Handler> = new Map<string, Handler>([
  ["join", pressJoin],
  ["rules", ({ answer }) => answer.whisper(HOW_TO_PLAY)],
  ["map", sendWholeMap],
]);

const FOR_PLAYERS: ReadonlyMap<string, Handler> = new Map<string, Handler>([
  ["anyway", pressAnyway],
  ["answer", pressRiddle],
  ["walk away", pressRiddle],
  ["enter", pressEnter],
  ["undo", pressUndo],
  ["type", askForMoves],
  ["swap", pressSwap],
  ["view", (press) => changeTable(press, { view: press.args[0] === "picture" ? "picture" : "text" })],
  ["strides", (press) => changeTable(press, { strides: press.args[0] === "1" })],
  [RESTART, (press) => confirm(press, "Restart the level? Lost lives stay lost.", "Yes, restart", `${RESTART}!`)],
  [`${RESTART}!`, (press) => pressForAll(press, RESTART)],
  [
    GIVE_UP,
    (press) => confirm(press, "Give up? That ends the game for everyone in it.", "Yes, give up", CONFIRMED_GIVE_UP),
  ],
  [CONFIRMED_GIVE_UP, (press) => pressForAll(press, GIVE_UP)],
  ["hint", (press) => confirm(press, "Take a hint? This daily will then not be ranked.", "Yes, a hint", "hint!")],
  ["cancel", async (press) => press.answer.update(await puzzleBoard(press, press.session))],
  ["solo", pressSolo],
  ["decline", pressLeave],
  ["leave", pressLeave],
  ["turns", pressTurns],
  ["nudge", pressNudge],
  ["cover", pressCover],
  ["seats", askForSeat],
  ["hand", pressHand],
  ["thread", moveToThread],
]);

export async function pressPuzzle(raw: Press): Promise<void> {
  // Slow work is returned and not awaited, so that it does not hold up the game's other presses.
  const later = await onBoard<PuzzleSession, (() => Promise<void>) | undefined>(raw, "puzzle", async (onGame) => {
    const [turn, ...rest] = onGame.args;
    const [control = "", ...args] = onGame.control === "more" ? onGame.value.split(":") : [onGame.control, ...rest];
    const press = { ...onGame, control, args };
    const { game, state } = press.session;
    const hasEnded = state.status !== "playing";

    if (control === "again" || control === "next") return () => playAgain(press);
    const forAnyone = hasEnded && control === "join" ? undefined : FOR_ANYONE.get(control);
    if (forAnyone) await forAnyone(press);
    else if (!takesPart(game, press.user)) await offerOwnGame(press);
    else if ((hasEnded && control !== "cancel") || isOutdated(press, Number(turn))) {
      await press.answer.update(await puzzleBoard(press, press.session, { note: OUTDATED }));
    } else if (control === "hint!") {
      await press.answer.update(await puzzleBoard(press, press.session));
      return () => giveHint(press);
    } else if (control === "hint" && (game.origin !== "daily" || game.board.hinted.length > 0))
      return () => giveHint(press);
    else await (FOR_PLAYERS.get(control) ?? pressMove)(press);
    return undefined;
  });
  await later?.();
}

function isOutdated({ session, shown, control, user, services, interaction }: PuzzlePress, shownTurn: number): boolean {
  const { game } = session;
  const { board } = game;
  if (shown === game.steps) return playsBoth(board) && control !== "cancel" && shownTurn !== board.turn;
  if (board.turns !== "free" || playsBoth(board) || shown > game.steps || shown < board.levelStart) return true;
  // These are about the position itself, and not about one character.
  if (control === "undo" || control === "anyway") return true;
  const own = seatOf(game, user);
  const since = services.sessions.timeline(session).entries(shown);
  return since.some(
    ({ seat, move, press }) =>
      seat === own || press === interaction.id || move === RESTART || undoTarget(move) !== undefined,
  );
}

function offerOwnGame({ session, answer }: PuzzlePress): Promise<void> {
  const own = button(puzzleId(session, "again"), { label: "Start my own", style: "main" });
  const isClosed = session.state.status === "playing" && !session.game.board.isRanked;
  const content = "You have no seat in this game. Start one of your own with /puzzle.";
  return answer.whisper({ content, components: isClosed ? [] : [row(own)] });
}

async function confirm(press: PuzzlePress, text: string, label: string, control: string): Promise<void> {
  checkMayRewind(press);
  const { game } = press.session;
  const prompt = { text: `**${text}**`, rows: [confirmRow(game, label, control, game.board.turn)] };
  await press.answer.update(await puzzleBoard(press, press.session, { prompt }));
}

function askForMoves(press: PuzzlePress): Promise<void> {
  seatToMove(press);
  const help = `u, d, l or r with a count; w waits; drop drops. At most ${MOST_TYPED_STEPS} steps.`;
  const ask = { title: "Type your moves", label: "Moves", help, example: "r12 d3 drop l4 w", maxLength: 1500 };
  return press.answer.showModal(question(puzzleId(press.session, "typed"), ask));
}

function pressSwap(press: PuzzlePress): Promise<void> {
  const { game, state } = press.session;
  const turn = partnerOf(game.board.turn);
  if (!playsBoth(game.board)) throw new Refusal("You each play your own character now.");
  if (state.position.players[turn].out) throw new Refusal("That character is out. More lets them step back in.");
  return changeTable(press, { turn });
}

function sendWholeMap({ session, answer }: PuzzlePress): Promise<void> {
  const bytes = Buffer.from(`${english.plain(wholeMap(sceneOf(session.setup, session.state)))}\n`);
  return answer.whisper({ content: "The whole map, as it is now.", files: [{ name: "map.txt", bytes }] });
}
