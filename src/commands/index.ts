import { dailyCommand } from "./daily/command.ts";
import { dungeonCommand } from "./dungeon/command.ts";
import { forgetCommand } from "./forget.ts";
import { gamesCommand } from "./games.ts";
import { helpCommand } from "./help.ts";
import { leaderboardCommand } from "./leaderboard.ts";
import { levelsCommand } from "./levels/command.ts";
import { puzzleCommand } from "./puzzle/command.ts";
import { replayCommand } from "./replay/command.ts";
import { resumeCommand } from "./resume.ts";
import type { Command } from "./services.ts";
import { solveCommand, solveMessageCommand } from "./solve/command.ts";

export const COMMANDS: readonly Command[] = [
  dungeonCommand,
  puzzleCommand,
  dailyCommand,
  solveCommand,
  replayCommand,
  resumeCommand,
  gamesCommand,
  leaderboardCommand,
  levelsCommand,
  helpCommand,
  forgetCommand,
  solveMessageCommand,
];
