import { botSettings, spawnBot } from "../../test/support/process.ts";
import {
  type Answered,
  findButton,
  type LeanDiscord,
  type Message,
  type Server,
  startLeanDiscord,
} from "./lean-discord.ts";

/** How to start a game, and which button comes next in it; undefined once it has ended. */
export interface Habit {
  start(discord: LeanDiscord, user: number): Promise<Answered>;
  next(board: Message, presses: number): string | undefined;
}

const ARROWS = ["⬆️", "⬅️", "⬇️", "➡️"];
const ifThere = (board: Message, face: string) => findButton(board, face) && face;

/** Walks in circles, which also keeps a snake alive. */
export const CIRCLING: Habit = {
  start: (discord, user) => discord.command(user, "play"),
  next: (board, presses) => ifThere(board, ARROWS[presses % 4]),
};

const dungeonIn = (view: string): Habit => ({
  start: (discord, user) => discord.command(user, "dungeon", { mode: "play", monsters: 1, view }),
  next: (board, presses) =>
    [0, 1, 2, 3].map((turn) => ARROWS[((presses >> 2) + turn) % 4]).find((arrow) => ifThere(board, arrow)),
});

const puzzleIn = (view: string): Habit => ({
  start: async (discord, user) =>
    discord.use(user, (await discord.command(user, "puzzle", { level: 2, view })).message, "solo"),
  next: (board, presses) => ifThere(board, presses % 2 === 0 ? "⬆️" : "⬇️"),
});

/** Each user has a channel of their own. The turn alternates, so each character goes up and then down. */
export const inChannels = (games: Parameters<LeanDiscord["enter"]>[1][]): Habit => ({
  start: (discord, user) => discord.enter(user, games[user]),
  next: (board, presses) => [0, 2].map((turn) => ARROWS[(presses + turn) & 2]).find((arrow) => ifThere(board, arrow)),
});

export const DUNGEON_TEXT = dungeonIn("text");
export const DUNGEON_PICTURE = dungeonIn("picture");
export const PUZZLE_TEXT = puzzleIn("text");
export const PUZZLE_PICTURE = puzzleIn("picture");

/** Starts a game. The function that it returns presses once, and gives the answer. */
export async function startPlayer(discord: LeanDiscord, habit: Habit, user: number) {
  let board = (await habit.start(discord, user)).message;
  let presses = 0;
  return async function press(): Promise<Answered> {
    const face = habit.next(board, presses++);
    if (face === undefined) {
      [board, presses] = [(await habit.start(discord, user)).message, 0];
      return press();
    }
    const answered = await discord.press(user, board, face);
    const { message, isUpdate } = answered;
    if (!isUpdate || /🔄|🚧/.test(message.content)) throw new Error(`A press was refused: ${message.content}`);
    board = message;
    return answered;
  };
}

/** Runs `work` against a bot in a process of its own: Warren, unless `program` names another. */
export async function withBot<T>(
  database: string,
  program: string[] | undefined,
  work: (discord: LeanDiscord, pid: number) => Promise<T>,
  servers: readonly Server[] = [],
) {
  const discord = await startLeanDiscord(servers);
  const bot = spawnBot(botSettings(discord, database), program);
  try {
    await bot.printed(/is online/);
    return await work(discord, bot.pid);
  } finally {
    await bot.kill("SIGTERM");
    discord.close();
  }
}
