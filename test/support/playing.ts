import type { DungeonSession } from "../../src/commands/dungeon/session.ts";
import type { PuzzleSession } from "../../src/commands/puzzle/session.ts";
import { ARROWS } from "../../src/discord/components.ts";
import { COMPASS, nextCave } from "../../src/engine/dungeon/layout.ts";
import { shortestRoute } from "../../src/engine/dungeon/routes.ts";
import { hasMonster } from "../../src/engine/dungeon/state.ts";
import { type SeatMove, writeTypedMoves } from "../../src/engine/puzzle/index.ts";
import { openRiddle } from "../../src/engine/puzzle/riddle.ts";
import { stepOf } from "./boards.ts";
import { type ChatUser, file, type Reply } from "./driver.ts";
import type { Warren } from "./warren.ts";

export const level = (drawing: string, name = "test.screen") => file(name, drawing.replace(/^\n/, ""));

export async function type(user: ChatUser, board: Reply, moves: string) {
  return user.submit((await user.press(board, "Type")).modal, { Moves: moves });
}

export async function giveUp(user: ChatUser, board: Reply) {
  const asked = await (board.menus.some(({ placeholder }) => placeholder === "More")
    ? user.choose(board, "More", "Give up")
    : user.press(board, "Give up"));
  return user.press(asked, "Yes, give up");
}

/** Plays a dungeon to a win with its buttons, from wherever it stands. */
export async function winDungeon(warren: Pick<Warren, "peek">, user: ChatUser, from: Reply) {
  let board = from;
  for (;;) {
    const { setup, state } = warren.peek<DungeonSession>(board);
    if (state.status !== "playing") return board;
    const [way] = shortestRoute(setup, state.location, setup.end as number);
    board = hasMonster(setup, state, nextCave(setup, state.location, way).cave)
      ? await user.choose(board, "Shoot", `Shoot ${COMPASS[way]}, 1 cave`)
      : await user.press(board, ARROWS[way]);
  }
}

/** Types a solution run by run, and answers its riddles. One user plays solo; two need free turns. */
export async function playSolution(
  warren: Pick<Warren, "peek">,
  users: ChatUser[],
  from: Reply,
  solution: readonly SeatMove[],
) {
  let board = from;
  for (let next = 0; next < solution.length; ) {
    const { seat } = solution[next];
    const user = users[seat % users.length];
    const end = solution.findIndex((move, index) => index > next && move.seat !== seat);
    const run = solution.slice(next, end < 0 ? undefined : end).map(({ move }) => move);
    if (users.length === 1 && warren.peek<PuzzleSession>(board).game.board.turn !== seat)
      board = await user.press(board, "Swap");
    const before = stepOf(board);
    board = await type(user, board, writeTypedMoves(run));
    next += stepOf(board) - before;
    const { setup, state } = warren.peek<PuzzleSession>(board);
    const riddle = state.status === "playing" && openRiddle(setup, state);
    if (riddle) board = await user.press(board, riddle.answer.toUpperCase());
  }
  return board;
}
