import { chaseRules } from "../../src/engine/chase/rules.ts";
import { explore, shortestLines } from "../../src/engine/chase/solve.ts";
import { nextCave } from "../../src/engine/dungeon/layout.ts";
import { shortestRoute } from "../../src/engine/dungeon/routes.ts";
import { hasMonster } from "../../src/engine/dungeon/state.ts";
import { generateLevel } from "../../src/engine/puzzle/endless/generate.ts";
import { type SeatMove, writeTypedMoves } from "../../src/engine/puzzle/index.ts";
import { openRiddle } from "../../src/engine/puzzle/riddle.ts";
import { solveLevel } from "../../src/engine/puzzle/solver/solve.ts";
import type { Services } from "../../src/table/services.ts";
import { findGame, openTable } from "../../src/table/table.ts";
import { idOf, stepOf } from "./boards.ts";
import { type ChatUser, file, type Reply } from "./driver.ts";
import type { Warren } from "./warren.ts";

export const level = (drawing: string, name = "test.screen") => file(name, drawing.replace(/^\n/, ""));

export async function peekAt(services: Services, board: Reply) {
  return openTable(services, await findGame(services, idOf(board)));
}

export async function type(user: ChatUser, board: Reply, moves: string) {
  return user.submit((await user.use(board, "type")).modal, { Moves: moves });
}

/** Presses a rematch button of the user's own ended game, and gives the new game's board. */
export async function rematch(user: ChatUser, ended: Reply, control = "again") {
  const known = new Set(user.messages().map(({ id }) => id));
  await user.use(ended, control);
  // A slow answer is first a placeholder, and its ping is a message of its own.
  return user.next(({ id, buttons }) => !known.has(id) && buttons.length > 0);
}

/** Waits a step, by the Pass button that the first release posted. */
export function idle(user: ChatUser, board: Reply) {
  const [kind, id, step, , turn] = board.menus.at(-1)?.customId?.split(":") ?? [];
  return user.pressCustomId(board, [kind, id, step, "wait", turn].join(":"));
}

export async function giveUp(user: ChatUser, board: Reply, partner?: ChatUser) {
  const confirmed = await user.use(await user.use(board, "give up"), "give up!");
  return partner ? partner.use(confirmed, "give up!") : confirmed;
}

/** Types a shortest way out of a chase. */
export async function leaveChase(warren: Pick<Warren, "peek">, user: ChatUser, board: Reply, gems: "most" | "fewest") {
  const { setup, state } = await warren.peek(board);
  const lines = shortestLines(explore(setup, state), state.gems).filter(Boolean);
  return type(user, board, writeTypedMoves(lines.at(gems === "most" ? -1 : 0).moves));
}

/** Plays a chase or a walk to a win, from wherever it stands. */
export async function winDungeon(warren: Pick<Warren, "peek">, user: ChatUser, from: Reply) {
  const { rules, game } = await warren.peek(from);
  if (rules === chaseRules && game.status === "playing") return leaveChase(warren, user, from, "most");
  let board = from;
  for (;;) {
    const { setup, state } = await warren.peek(board);
    if (state.status !== "playing") return board;
    const [way] = shortestRoute(setup, state.location, setup.end as number);
    board = hasMonster(setup, state, nextCave(setup, state.location, way).cave)
      ? await user.use(board, "shoot", `${way} 1`)
      : await user.use(board, way);
  }
}

/** Types a solution run by run, and answers its riddles. One user plays solo; two who take turns pass when they must. */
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
    const { turn, seating } = (await warren.peek(board)).tableState;
    const turns = seating.kind === "crowd" ? "channel" : seating.isFree ? "free" : "alternate";
    if (turn !== seat && users.length === 1) board = await user.use(board, "swap");
    else if (turn !== seat && turns === "alternate") board = await users[turn].use(board, "pass");
    const before = stepOf(board);
    board = await type(user, board, writeTypedMoves(run));
    next += stepOf(board) - before;
    const { setup, state } = await warren.peek(board);
    const riddle = state.status === "playing" && openRiddle(setup, state);
    if (riddle) board = await user.use(board, `answer:${riddle.answer}`);
  }
  return board;
}

/** Wins a puzzle's first level from its start. Solving an endless one could take seconds, and its maker knows a way. */
export async function winPuzzle(warren: Pick<Warren, "peek">, user: ChatUser, board: Reply) {
  return playSolution(warren, [user], board, await solutionOfPuzzle(warren, board));
}

export async function solutionOfPuzzle(warren: Pick<Warren, "peek">, board: Reply) {
  const { setup, details, game } = await warren.peek(board);
  if (details.difficulty) return generateLevel(details.difficulty, game.seed).moves;
  const found = solveLevel(setup.levels[0].level, { lives: 1 });
  if (found.verdict !== "solved") throw new Error("The level has no solution");
  return found.moves;
}
