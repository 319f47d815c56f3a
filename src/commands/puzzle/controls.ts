import {
  ARROWS,
  type Button,
  button,
  type Choice,
  emptyMenu,
  menu,
  PAD,
  type Row,
  row,
} from "../../discord/components.ts";
import {
  type DestinationKind,
  destinations,
  LETTERS,
  type Scene,
  SEATS,
  type Seat,
} from "../../engine/puzzle/index.ts";
import { count } from "../../engine/words.ts";
import { english } from "../../text/language.ts";
import { controlId } from "../boards/board.ts";
import { emptySeat, playsBoth } from "./seating.ts";
import type { PuzzleSession } from "./session.ts";

const EMOJI: Record<DestinationKind, string> = {
  key: "🔑",
  bomb: "💣",
  torch: "🔦",
  switch: "🔘",
  riddle: "❓",
  door: "🚪",
  crate: "📦",
  spring: "🌀",
  partner: "👋",
};

/** A control also names whose turn the board showed, because Swap changes that without a step. */
export function puzzleId({ game }: PuzzleSession, control: string, ...args: (string | number)[]): string {
  return controlId(game, control, game.board.turn, ...args);
}

export function playControls(session: PuzzleSession, scene: Scene, canThread: boolean): Row[] {
  const { game } = session;
  const { board } = game;
  const press = (control: string, label: string, emoji?: string): Button =>
    button(puzzleId(session, control), { label, emoji });
  const view = button(puzzleId(session, "view", board.view === "text" ? "picture" : "text"), { label: "View" });
  const thread = canThread && game.steps === 0 && press("thread", "Thread", "🧵");
  const decline = game.players.some(({ invited }) => invited) && press("decline", "Decline");
  const isFree = board.turns === "free" && !playsBoth(board);
  const more = moreMenu(session, scene, canThread, isFree);

  if (emptySeat(game) !== undefined) {
    const join = button(puzzleId(session, "join"), { label: "Join", style: "good" });
    return [
      row(join, button(puzzleId(session, "solo"), { label: "Play solo", style: "main" }), decline, view, thread),
      more,
    ];
  }
  const arrows = PAD.map((direction) =>
    button(puzzleId(session, direction), { emoji: ARROWS[direction], style: "main" }),
  );
  if (scene.riddle) {
    const { wrongLetters } = scene.riddle;
    const answers = LETTERS.map((letter) =>
      button(puzzleId(session, "answer", letter), {
        label: letter.toUpperCase(),
        style: "main",
        disabled: wrongLetters.includes(letter),
      }),
    );
    return [row(...answers), row(press("walk away", "Walk away"), view), ...(isFree ? [row(...arrows)] : []), more];
  }

  const movers: Seat[] = isFree ? [0, 1] : [board.turn];
  const isOneOut = scene.players.some(({ out }) => out);
  const hasLoad = movers.some((seat) => scene.players[seat].item !== null || scene.players[seat].keys > 0);
  const stride = button(puzzleId(session, "strides", Number(!board.strides)), {
    label: board.strides ? "Stride: on" : "Stride: off",
  });
  const swap =
    playsBoth(board) && button(puzzleId(session, "swap"), { label: "Swap", style: "good", disabled: isOneOut });
  const pass = press("wait", "Pass");
  const drop = button(puzzleId(session, "drop"), { label: "Drop", disabled: !hasLoad });
  const undo = button(puzzleId(session, "undo"), { label: "Undo", disabled: game.steps === board.levelStart });
  const [type, hint] = [press("type", "Type"), press("hint", "Hint")];
  const goTos = movers.map((seat) => goToMenu(session, seat));
  // With free turns each player has a menu, which leaves room for two rows of buttons.
  const buttons = isFree
    ? [row(...arrows, stride), row(pass, drop, undo, type, decline || hint)]
    : [row(...arrows), row(swap || decline, pass, drop, undo), row(stride, type, hint, view, thread)];
  return [...buttons, ...goTos, more];
}

function goToMenu(session: PuzzleSession, seat: Seat): Row {
  const choices = destinations(session.setup, session.state, seat).map(({ id, kind, label, where, distance }) => ({
    label: english.plain(label),
    value: id,
    description: `${english.plain(where)} (${count(distance, "step")})`,
    emoji: EMOJI[kind],
  }));
  const [id, placeholder] = [puzzleId(session, "go", seat), `Go to… (${SEATS[seat]})`];
  return choices.length > 0 ? menu(id, placeholder, choices) : emptyMenu(id, `${placeholder} Nothing is in reach`);
}

function moreMenu(session: PuzzleSession, scene: Scene, canThread: boolean, isFree: boolean): Row {
  const { game } = session;
  const { board } = game;
  const hasSeats = board.turns !== "channel" && game.day === null;
  const isPair = hasSeats && !board.solo && emptySeat(game) === undefined;
  const item = (shown: boolean, value: string, label: string): Choice | false => shown && { label, value };
  return menu(puzzleId(session, "more"), "More", [
    item(
      scene.players.some(({ out }) => out),
      "enter",
      "Step back in",
    ),
    item(isFree, `view:${board.view === "text" ? "picture" : "text"}`, "View"),
    item(isFree && game.players.some(({ invited }) => invited), "hint", "Hint"),
    item(game.steps > board.levelStart, "restart", "Restart level"),
    item(true, "rules", "How to play"),
    item(true, "map", "Whole map as text"),
    item(isPair && board.turns === "alternate", "turns:free", "Stop taking turns: move at any time"),
    item(isPair && board.turns === "free", "turns:alternate", "Take turns"),
    item(isPair, "nudge", "Nudge my partner"),
    item(isPair && board.covered === null, "cover", "Play for my partner"),
    item(hasSeats, "seats", isPair ? "Hand a seat to someone" : "Invite a partner"),
    item(canThread, "thread", "Move to a thread"),
    item(isPair, "leave", "Leave"),
    item(true, "give up", "Give up"),
  ]);
}
