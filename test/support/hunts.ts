import type { Hunt } from "../../src/engine/hunt/hunt.ts";
import { huntRules } from "../../src/engine/hunt/rules.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { huntBackEnd } from "../../src/games/hunt/back-end.ts";
import type { Menu, MenuOption } from "../../src/render/screen.ts";
import { english } from "../../src/text/language.ts";
import { codeOf, offers } from "./boards.ts";
import { findControl } from "./driver/finding.ts";
import type { ChatUser, Reply } from "./driver.ts";
import { HUNTERS, type Hunter } from "./hunters.ts";

/** Plays a run without Discord, always going deeper, with any tool. It stops if the hunter has no move. */
export function runHunt(setup: Hunt, hunter: Hunter, seed: string) {
  const random = seededRandom(seed);
  const states = [huntRules.start(setup, seed)];
  const presses = setup.floors.map(() => 0);
  for (let state = states[0]; state.status === "playing"; states.push(state)) {
    const play = { setup, state, events: [], details: {}, title: "", steps: states.length - 1 };
    const screen = huntBackEnd.screen(play, { seat: 0, movers: [0] });
    const menus = huntBackEnd.controls(play, { seats: [0], preferences: {} }).pad as Menu[];
    const [deeper, shoot, explore] = ["deeper", "shoot", "explore"].map((name) =>
      ((menus.find(({ id }) => id?.startsWith(name))?.options ?? []) as MenuOption[]).map(({ value }) => value),
    );
    const move =
      deeper.length > 0
        ? `deeper ${random.pick(deeper)}`
        : hunter({ map: english.plain(screen.text()), status: english.plain(screen.status), shoot, explore });
    if (move === undefined) break;
    if (deeper.length === 0) presses[state.depth]++;
    const outcome = huntRules.step(setup, state, { seat: 0, move });
    if (!outcome.ok) throw new Error(`${move}: ${english.plain(outcome.reason)}`);
    state = outcome.state;
  }
  return { states, end: states[states.length - 1], presses };
}

/** The move that a player who deduces would pick on a posted code block. */
export function sureMove(board: Reply) {
  const [shoot, explore] = ["shoot", "explore"].map(
    (name) => findControl(board, name)?.component.options?.map(({ value }) => value) ?? [],
  );
  return (HUNTERS.deducer({ map: codeOf(board), status: board.text.split("```")[2], shoot, explore }) as string).split(
    " ",
  );
}

/** The users take turns at sure moves, until the floor is clear. */
export async function clearFloor(users: ChatUser[], from: Reply) {
  let board = from;
  for (let turn = 0; offers(board, "shoot"); turn++) {
    const [verb, letter] = sureMove(board);
    board = await users[turn % users.length].use(board, verb, letter);
  }
  return board;
}

/** Does the opposite of a sure move. */
export function blunder(user: ChatUser, board: Reply) {
  const [verb, letter] = sureMove(board);
  return user.use(board, verb === "shoot" ? "explore" : "shoot", letter);
}

export function goDeeper(user: ChatUser, board: Reply) {
  return user.use(board, "deeper", findControl(board, "deeper")?.component.options?.[0].value);
}
