import type { Hunt } from "../../src/engine/hunt/hunt.ts";
import { huntRules, isCleared, toolsOffered } from "../../src/engine/hunt/rules.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { huntBackEnd } from "../../src/games/hunt/back-end.ts";
import type { Menu, MenuOption } from "../../src/render/screen.ts";
import { english } from "../../src/text/language.ts";
import { codeOf, offers } from "./boards.ts";
import { findControl } from "./driver/finding.ts";
import type { ChatUser, Reply } from "./driver.ts";
import { HUNTERS, type Hunter, type Seen } from "./hunters.ts";

/** Plays a run without Discord, always going deeper, with any tool. It stops if the hunter has no move. */
export function runHunt(setup: Hunt, hunter: Hunter, seed: string) {
  const random = seededRandom(seed);
  const states = [huntRules.start(setup, seed)];
  const picks = setup.floors.map(() => 0);
  const hands = setup.floors[0].moon ? [0, 1] : [undefined];
  for (let state = states[0]; state.status === "playing"; ) {
    const play = { setup, state, events: [], details: {}, title: "", steps: states.length - 1 };
    const [first, second] = huntBackEnd.controls(play, { seats: [0], preferences: {} }).pad;
    let control: string[];
    if (isCleared(setup, state)) control = ["deeper", random.pick(toolsOffered(setup, state))];
    else {
      const [shoot, explore] = ([first, second] as Menu[]).map(({ options }) =>
        (options as MenuOption[]).map(({ value }) => value),
      );
      const boards = hands.map((hand) => {
        const screen = huntBackEnd.screen(play, { seat: 0, movers: [0], hand });
        return { map: english.plain(screen.text()), status: english.plain(screen.status), shoot, explore };
      });
      const moves = hunter(boards).map((move) => move.split(" "));
      if (moves.length === 0) break;
      control = [moves[0][0], ...moves.map(([, letter]) => letter)];
      picks[state.depth]++;
    }
    const [name, ...picked] = control;
    for (const move of huntBackEnd.interpret(play, 0, { name, args: [`${state.depth}`, ...picked], text: "" }, {})
      .moves) {
      const outcome = huntRules.step(setup, state, { seat: 0, move });
      if (!outcome.ok) throw new Error(`${move}: ${english.plain(outcome.reason)}`);
      state = outcome.state;
      states.push(state);
    }
  }
  return { states, end: states[states.length - 1], picks };
}

export function seenOn(board: Reply): Seen {
  const [shoot, explore] = ["shoot", "explore"].map(
    (name) => findControl(board, name)?.component.options?.map(({ value }) => value) ?? [],
  );
  return { map: codeOf(board), status: board.text.split("```")[2], shoot, explore };
}

/** The move that players who deduce would pick on their posted code blocks. */
export function sureMove(...boards: Reply[]) {
  return HUNTERS.deducer(boards.map(seenOn))[0].split(" ");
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

/** With the Longbow last, since a cave that only an arrow reaches cannot be entered by mistake. */
export function goDeeper(user: ChatUser, board: Reply) {
  const tools = findControl(board, "deeper")?.component.options?.map(({ value }) => value) ?? [];
  return user.use(
    board,
    "deeper",
    tools.find((tool) => tool !== "longbow"),
  );
}
