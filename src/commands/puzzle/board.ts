import type { Post } from "../../discord/answer.ts";
import { button, type Row, row } from "../../discord/components.ts";
import { type Scene, SEATS, type Seat, sceneOf } from "../../engine/puzzle/index.ts";
import { count } from "../../engine/words.ts";
import { dotted, lines, mention, plain, subtext } from "../../render/markdown.ts";
import { puzzleMap } from "../../render/puzzle/text.ts";
import { characterName, puzzleNews, puzzleStatus, riddleText } from "../../render/puzzle/words.ts";
import { isSecret } from "../../sessions/access.ts";
import { english } from "../../text/language.ts";
import { fitted, gameLine, replayButton, seedLine } from "../boards/board.ts";
import { boardPicture } from "../boards/picture.ts";
import type { Playable } from "../boards/playable.ts";
import { dailyEnding } from "../daily/ending.ts";
import type { Call } from "../services.ts";
import { playControls, puzzleId } from "./controls.ts";
import { ableToMove, emptySeat, holderOf } from "./seating.ts";
import { describePar, newBoard, type PuzzleSession } from "./session.ts";
import { canThread } from "./thread-rights.ts";

export interface Extras {
  readonly note?: string;
  /** A question, asked in place of the controls. */
  readonly prompt?: { readonly text: string; readonly rows: readonly Row[] };
  /** The board goes to a thread, and not to where it was asked for. */
  readonly isInThread?: boolean;
}

/** A level's tip stays for about the first few presses. */
const TIP_STEPS = 25;

export async function puzzleBoard(call: Call, session: PuzzleSession, extras: Extras = {}): Promise<Post> {
  const { note, prompt, isInThread } = extras;
  const { game, setup, state, events } = session;
  const { board } = game;
  const scene = sceneOf(setup, state);
  const ending = state.status === "playing" ? undefined : endingOf(call, session);
  const showsPicture = board.view === "picture" || state.status === "won";
  const showsTip = !ending && !scene.riddle && scene.levelSteps <= TIP_STEPS;
  const news = lines(...puzzleNews(setup, events).map((text) => english.markdown(text)), againstPar(session));
  // News comes below the map, so that the map does not jump. Of a finished level it comes before the next one's.
  const isNewLevel = !ending && events.some(({ type }) => type === "level");
  return {
    content: fitted(
      lines(isNewLevel && `${news}\n`, heading(session, scene)),
      !showsPicture && english.markdown(puzzleMap(scene, board.turn)),
      english.markdown(puzzleStatus(scene)),
      !isNewLevel && news,
      showsTip && scene.tip !== null && subtext(`💡 ${plain(scene.tip)}`),
      game.steps === 0 && !showsPicture && subtext("**View** draws this board as a picture."),
      english.markdown(riddleText(scene) ?? ""),
      note,
      prompt?.text ?? ending?.text ?? whoMoves(session),
    ),
    components: prompt?.rows ?? ending?.rows ?? playControls(session, scene, !isInThread && canThread(call, game)),
    files: showsPicture ? [await boardPicture(call, session, `The level "${scene.title}"`)] : [],
  };
}

function heading({ game, state }: PuzzleSession, scene: Scene): string {
  const { board } = game;
  const total = board.skipped + scene.levelCount;
  const par = board.pars[state.levelIndex];
  const place = total > 1 && `Level ${board.skipped + scene.levelNumber} of ${total}`;
  // Par is judged on this count, which leaves out earlier levels and the Undos themselves.
  const counted = scene.levelSteps !== game.steps && `${scene.levelSteps} on this level`;
  return lines(
    dotted(`**${plain(scene.title)}**`, place, board.difficulty),
    subtext(dotted(gameLine(game), counted, par && describePar(par))),
  );
}

function againstPar({ game, events }: PuzzleSession): string | undefined {
  const finish = events.find((event) => event.type === "level");
  const par = finish && game.board.pars[finish.level - 1];
  if (!par) return undefined;
  const over = finish.steps - par.steps;
  return `${describePar(par)}: you were ${over === 0 ? "right on it ⭐" : over < 0 ? `${-over} under 🌟` : `${over} over`}.`;
}

function character(seat: Seat): string {
  return `**${SEATS[seat]}** ${english.plain(characterName(seat))}`;
}

function whoMoves({ game }: PuzzleSession): string {
  const { board } = game;
  const seated = (seat: Seat): string => {
    const holder = holderOf(game, seat);
    return `${character(seat)} ${holder?.user ? mention(holder.user) : "(free seat)"}${holder?.invited ? " (invited)" : ""}`;
  };
  const both = dotted(seated(0), seated(1));
  const invitation =
    game.players.some(({ invited }) => invited) &&
    subtext("The invited player takes the seat by playing, or may decline.");
  if (emptySeat(game) !== undefined)
    return lines(both, "Waiting for a partner to **Join**. Or **Play solo**, with both characters.");
  if (board.turns === "channel") return `▶️ Anyone's turn: move ${character(board.turn)}`;
  if (board.solo) return `▶️ You are moving ${character(board.turn)}`;
  if (board.covered !== null)
    return lines(both, `▶️ Moving ${character(board.turn)}. One of you plays both until the other is back.`);
  if (board.turns === "free") return lines(`▶️ Either of you may move: ${both}`, invitation);
  return lines(`▶️ Turn: ${seated(board.turn)} (then ${seated(board.turn === 0 ? 1 : 0)})`, invitation);
}

function endingOf(call: Call, session: PuzzleSession): { text: string; rows: Row[] } {
  const { game, state } = session;
  if (isSecret(game, call.services.now())) return dailyEnding(call, game);
  const isWon = state.status === "won";
  const again = button(puzzleId(session, "again"), {
    label: isWon ? "Play again" : "Try again",
    emoji: "🔁",
    style: "main",
  });
  const next =
    game.board.difficulty !== undefined && button(puzzleId(session, "next"), { label: "Next level", style: "good" });
  return {
    text: lines(state.status === "lost" && "**Game Over**", isWon && !next && afterWin(session), seedLine(game)),
    rows: [row(next, again, replayButton(game))],
  };
}

function afterWin({ game, setup }: PuzzleSession): string {
  const { length } = setup.levels;
  return lines(
    length > 1 && `That was ${count(length, "level")} in ${count(game.steps, "step")}.`,
    "For more, try `/puzzle pack:endless` or `/daily kind:puzzle`.",
  );
}

export const puzzlePlayable: Playable<PuzzleSession> = {
  kind: "puzzle",
  board: puzzleBoard,
  branchBoard({ game }, { state, step }) {
    const course = { ...(game.board ?? { skipped: 0, pars: [] }), isRanked: false };
    return { ...newBoard(course, "alternate", true, 0), turn: ableToMove(state, step?.seat === 1 ? 1 : 0) };
  },
};
