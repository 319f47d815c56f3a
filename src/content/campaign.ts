/** The levels and riddles that ship with the bot. */

import { readdirSync, readFileSync } from "node:fs";
import type { Step } from "../engine/game.ts";
import {
  makeSetup,
  type NamedLevel,
  type PuzzleSetup,
  type PuzzleState,
  parseMoveList,
  parseRiddles,
  puzzleRules,
  type Riddle,
  readLevel,
  replayMoves,
  type SeatMove,
} from "../engine/puzzle/index.ts";
import { packagePath } from "../util/paths.ts";

const LEVEL_ENDING = ".screen";

export interface CampaignLevel extends NamedLevel {
  /** Wins without losing a life, whatever the seed. */
  readonly solution: readonly SeatMove[];
  /** The length of that solution in a log, answers to riddles included. */
  readonly par: number;
  /** Whether no win is shorter. The tests have the solver prove it. */
  readonly isShortest: boolean;
}

export interface Campaign {
  /** In the order of play. */
  readonly levels: readonly CampaignLevel[];
  /** The pack that follows them. */
  readonly depths: readonly CampaignLevel[];
  readonly riddles: readonly Riddle[];
  /** `levels` as one game. */
  readonly setup: PuzzleSetup;
}

let loaded: Campaign | undefined;

/** Reads the files on the first call only. */
export function loadCampaign(): Campaign {
  loaded ??= readCampaign();
  return loaded;
}

/** The log of a game of `setup` that is won by playing these levels' solutions in order, right answers included. */
export function solutionSteps(
  setup: PuzzleSetup,
  seed: string,
  levels: readonly Pick<CampaignLevel, "solution">[],
): readonly Step[] {
  const start: PuzzleState = puzzleRules.start(setup, seed);
  const moves = levels.flatMap((level) => level.solution);
  return replayMoves(setup, start, moves).steps;
}

function read(path: string): string {
  return readFileSync(packagePath(path), "utf8");
}

function readPack(folder: string, riddles: readonly Riddle[]): CampaignLevel[] {
  const shortest = read(`${folder}/shortest.txt`).split(/\s+/);
  return readdirSync(packagePath(folder))
    .filter((file) => file.endsWith(LEVEL_ENDING))
    .sort()
    .map((file) => file.slice(0, -LEVEL_ENDING.length))
    .map((name) => ({
      ...readLevel(name, read(`${folder}/${name}${LEVEL_ENDING}`)),
      solution: parseMoveList(read(`${folder}/${name}.moves`)),
      isShortest: shortest.includes(name),
    }))
    .map((level) => ({ ...level, par: solutionSteps(makeSetup([level], riddles), "", [level]).length }));
}

function readCampaign(): Campaign {
  const riddles = parseRiddles(read("data/riddles.txt"));
  const levels = readPack("data/levels/campaign", riddles);
  return { levels, depths: readPack("data/levels/depths", riddles), riddles, setup: makeSetup(levels, riddles) };
}
