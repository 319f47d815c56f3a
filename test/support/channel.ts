import { offers } from "./boards.ts";
import type { ChatUser, Reply } from "./driver.ts";
import { level, type } from "./playing.ts";
import { startWarren, type Warren } from "./warren.ts";

export const HALL = "WWWWWWWWW\nW$      1\nW&      1\nWWWWWWWWW";

/** The boards with controls in the user's place. */
export const boardsIn = (user: ChatUser) =>
  user
    .messages()
    .filter(
      (message) =>
        !message.private &&
        (offers(message, "clues") || message.menus.some(({ customId }) => customId?.startsWith("puzzle:"))),
    );

export const cardsIn = (user: ChatUser) => user.messages().filter(({ text }) => text.startsWith("🏆"));

/** The one board of the user's channel, once the bot has nothing left to do. */
export async function liveBoard(warren: Warren, user = warren.ann): Promise<Reply> {
  await warren.idle();
  const boards = boardsIn(user);
  if (boards.length !== 1) throw new Error(`There are ${boards.length} boards.`);
  return boards[0];
}

/** `general` as a game channel with code blocks, which plays these levels or else the campaign, with no pace unless one is given. */
export async function startChannel(levels: readonly string[] = [], options = {}) {
  const warren = await startWarren({ agesMessages: true });
  const { ann, chat } = warren;
  chat.shortenRateLimits(0);
  for (const [index, drawing] of levels.entries()) {
    await ann.command("levels add", { file: level(drawing, `level-${index + 1}.screen`), pack: "ours" });
  }
  await ann.command("setup server", { view: "text" });
  await ann.command("setup channel", { pace: 0, ...(levels.length > 0 && { pack: "ours" }), ...options });
  const live = (user?: ChatUser) => liveBoard(warren, user);
  await live();
  return {
    ...warren,
    live,
    use: async (user: ChatUser, control: string) => user.use(await live(user), control),
    async move(user: ChatUser, moves: string) {
      return user.submit((await user.use(await live(user), "type")).modal, { Moves: moves });
    },
  };
}

export const plansOn = ({ menus }: Reply) => menus.at(-1).options.filter(({ value }) => value.startsWith("plan:"));

/** Opens the user's copy and types these moves there, for one character after the other. */
export async function tryLine(warren: Warren, user: ChatUser, ...turns: string[]) {
  let copy = await user.use(await liveBoard(warren, user), "try");
  for (const [index, moves] of turns.entries()) {
    const canSwap = index > 0 && copy.buttons.some(({ customId, disabled }) => customId.endsWith(":swap") && !disabled);
    copy = await type(user, canSwap ? await user.use(copy, "swap") : copy, moves);
  }
  return copy;
}

export async function propose(warren: Warren, user: ChatUser, ...turns: string[]) {
  return user.use(await tryLine(warren, user, ...turns), "propose");
}
