import { type Definition, definitionOf } from "../discord/command.ts";
import { GAMES } from "../games/index.ts";
import { levelsCommand } from "../games/puzzle/levels/command.ts";
import type { Command } from "../table/services.ts";
import { boardCommand } from "./board.ts";
import { challengeCommand } from "./challenge.ts";
import { dailyCommand } from "./daily.ts";
import { forgetCommand } from "./forget.ts";
import { gamesCommand, resumeCommand } from "./games.ts";
import { helpCommand } from "./help.ts";
import { leaderboardCommand } from "./leaderboard.ts";
import { playCommand } from "./play.ts";
import { profileCommand } from "./profile.ts";
import { replayCommand } from "./replay/command.ts";
import { setupCommand } from "./setup/command.ts";
import { solveCommand, solveMessageCommand } from "./solve.ts";

export const COMMANDS: readonly Command[] = [
  ...GAMES.map(playCommand),
  dailyCommand,
  challengeCommand,
  solveCommand,
  replayCommand,
  resumeCommand,
  gamesCommand,
  profileCommand,
  leaderboardCommand,
  levelsCommand,
  boardCommand,
  setupCommand,
  helpCommand,
  forgetCommand,
  solveMessageCommand,
];

/** As Discord registers them. */
export function definitions(): Definition[] {
  return COMMANDS.map(definitionOf);
}
