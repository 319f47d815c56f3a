import { createHash } from "node:crypto";
import { darkArea } from "../../engine/puzzle/darkness.ts";
import { DIFFICULTIES } from "../../engine/puzzle/endless/generate.ts";
import {
  currentLevel,
  isSeat,
  MAX_LEVEL_BYTES,
  MOST_TYPED_STEPS,
  type NamedLevel,
  type PuzzleEvent,
  type PuzzleSetup,
  type PuzzleState,
  puzzleRules,
  RESTART,
  RIDDLE_LIMITS,
  SEATS,
  titleOf,
} from "../../engine/puzzle/index.ts";
import type { Level } from "../../engine/puzzle/level.ts";
import { RIDDLE } from "../../engine/puzzle/tiles.ts";
import type { Grade } from "../../engine/scoring.ts";
import { bold, lines, say, spaced } from "../../engine/text.ts";
import { bar } from "../../render/bar.ts";
import { caption } from "../../render/puzzle/captions.ts";
import { filmOf } from "../../render/puzzle/picture.ts";
import { characterName, heartsOf } from "../../render/puzzle/words.ts";
import type { BackEnd } from "../back-end.ts";
import { controls, infoControl, interpret } from "./controls.ts";
import { hints } from "./hints.ts";
import {
  channelValues,
  create,
  creationOf,
  DETAILS,
  type Details,
  isSlow,
  nameStage,
  nameTitle,
  packAfter,
  packsOf,
  stockLevels,
  suggest,
} from "./packs.ts";
import { describePar, screen } from "./screen.ts";

const SEAT_NAMES = ([0, 1] as const).map((seat) => spaced(bold(SEATS[seat]), characterName(seat)));

function contestOf(levelName: string): string {
  return `level ${levelName}`;
}

/** By its text, so that another level of the same name has another ranking. */
function ownContestOf(source: string): string {
  return `own ${createHash("sha256").update(source).digest("hex").slice(0, 16)}`;
}

/** From Monday to Saturday, each difficulty lasts two days. */
const DAYS_PER_DIFFICULTY = 2;
const GOOD_TIMES_PAR = 1.5;

function gradeOf(steps: number, par = 0): Grade {
  return steps <= par ? "perfect" : steps <= GOOD_TIMES_PAR * par ? "good" : "finished";
}

/** A key of the level's things and inner floor, relative to the first start so that margins do not change it. */
function fingerprintOf({ grid, width, starts }: Level): string {
  const [row, column] = [Math.floor(starts[0] / width), starts[0] % width];
  const inside = new Set<number>(starts);
  for (const cell of inside) {
    const beside = [
      cell - width,
      cell + width,
      cell % width > 0 ? cell - 1 : -1,
      (cell + 1) % width > 0 ? cell + 1 : -1,
    ];
    for (const next of beside) if (/[^WL\d]/.test(grid.charAt(next))) inside.add(next);
  }
  const things = [
    ...[...grid.matchAll(/[^WL]/g)]
      .filter(({ 0: tile, index }) => tile !== " " || inside.has(index))
      .map(({ 0: tile, index }) => [tile, index] as const),
    ["&", starts[1]] as const,
  ];
  return things.map(([tile, cell]) => `${tile} ${Math.floor(cell / width) - row} ${(cell % width) - column}`).join();
}

export const puzzleBackEnd: BackEnd<PuzzleSetup, PuzzleState, PuzzleEvent, Details> = {
  rules: puzzleRules,
  name: say("puzzle"),
  help: {
    about: say("command-puzzle"),
    summary: say("help-puzzle-summary"),
    page: say("help-puzzle"),
  },

  options: [
    { name: "pack", type: "string", about: say("option-puzzle-pack"), suggests: true },
    { name: "level", type: "integer", about: say("option-puzzle-level"), least: 1, suggests: true },
    { name: "file", type: "attachment", about: say("option-puzzle-file"), maxBytes: MAX_LEVEL_BYTES },
    {
      name: "riddles",
      type: "attachment",
      about: say("option-puzzle-riddles"),
      maxBytes: 4 * RIDDLE_LIMITS.characters,
    },
    { name: "difficulty", type: "string", about: say("option-puzzle-difficulty"), choices: DIFFICULTIES },
  ],
  starting: { usesLevels: true, suggest, isSlow },
  create,
  details: DETAILS,
  detailsOf: (_setup, source) => ({ skipped: 0, pars: [], ...source, isRanked: false, isServers: undefined }),

  seats: () => SEAT_NAMES,
  stages: {
    of: (state) => state.levelIndex,
    count: ({ levels }) => levels.length,
    restart: { move: RESTART, question: say("puzzle-restart-question") },
  },
  turns: {
    isOut: ({ position }, seat) => isSeat(seat) && position.players[seat].out,
    comeBack: "enter",
    awaited: ({ position }) => position.asking?.seat,
  },
  input: {
    preferences: ["strides"],
    typing: {
      title: say("puzzle-typing-title"),
      field: {
        label: say("puzzle-typing-label"),
        help: say("puzzle-typing-help", { most: MOST_TYPED_STEPS }),
        example: "r12 d3 drop l4 w",
        maxLength: 1500,
      },
    },
    infoControl,
  },
  names: { title: nameTitle, stage: nameStage },

  screen,
  controls,
  film: filmOf,
  interpret,
  hints,

  outcome({ setup, state, events, details }) {
    const finish = events.find((event) => event.type === "level");
    if (!finish) return state.status === "playing" ? undefined : { grade: "failed", score: 0, steps: 0 };
    const source = setup.levels[finish.level - 1]?.level.source ?? "";
    const contest = details.isRanked ? contestOf(finish.name) : details.isServers ? ownContestOf(source) : undefined;
    const par = details.pars[finish.level - 1]?.steps;
    return { grade: gradeOf(finish.steps, par), score: 0, steps: finish.steps, par, contest };
  },
  rematches: ({ state, details }) => [
    details.difficulty !== undefined && { id: "next", label: say("puzzle-next-level"), style: "good" },
    { id: "again", label: say(state.status === "won" ? "play-again" : "try-again"), emoji: "🔁", style: "main" },
  ],
  rematch({ setup, state, details, title }, control) {
    const { difficulty } = details;
    if ((control === "next" || control === "after") && difficulty) return { values: { difficulty } };
    const pack = { ...details, title, levels: setup.levels };
    if (control === "after" && state.levelIndex + 1 < setup.levels.length) {
      return { creation: creationOf(pack, state.levelIndex + 2, setup.riddles), keepsSeed: false };
    }
    if (control !== "again") return undefined;
    if (state.status === "playing" && details.isRanked) return { values: {} };
    const first = state.status === "won" ? 1 : state.levelIndex + 1;
    const creation = creationOf(pack, first, setup.riddles);
    // The seed that an endless level shows at its end must be the one that makes it.
    return { creation, keepsSeed: difficulty !== undefined };
  },
  contest: {
    challenge({ setup, state, details, title }) {
      const count = state.levelIndex + 1;
      const [levels, pars] = [setup.levels.slice(0, count), details.pars.slice(0, count)];
      const total = details.total ?? details.skipped + setup.levels.length;
      const creation = creationOf(
        { ...details, title, levels, pars, total, hasLevelsTitle: true },
        count,
        setup.riddles,
      );
      return { ...creation, title: titleOf(setup.levels[state.levelIndex] as NamedLevel) };
    },
    fingerprint: ({ levels }, stage) => fingerprintOf((levels[stage] as NamedLevel).level),
    valuesAt: (difficulty) => ({
      difficulty: DIFFICULTIES[Math.ceil(difficulty / DAYS_PER_DIFFICULTY) - 1],
      improvePar: true,
    }),
    isScored: false,
    facts: ({ state, details: { pars } }) => [
      say("steps", { count: state.levelSteps }),
      pars[0] && say("puzzle-par-short", { steps: pars[0].steps }),
    ],
    grid: ({ state, details: { pars } }) =>
      lines(
        bar("🟩", state.status === "won" ? (pars[0]?.steps ?? state.levelSteps) / state.levelSteps : 0),
        heartsOf(state.lives),
      ),
  },
  channel: {
    packsOf,
    valuesAt: channelValues,
    packAfter,
    // Ghosts wander whatever anyone does, and a run-up is only the way that someone came.
    positionKey({ position: { grid, players, bombs, paid }, status }, seat) {
      return JSON.stringify([grid, { ...players[seat], runUp: null }, bombs, paid, status]);
    },
    trials: {
      isOffered({ setup, state }) {
        const { position } = state;
        const isDark = darkArea(currentLevel(setup, state), position) !== null;
        return !isDark && position.ghosts.length === 0 && !position.grid.includes(RIDDLE);
      },
      positionOf: ({ position }) => position,
      harm: (_setup, before, after) =>
        after.lives < before.lives && say("plan-loses-lives", { count: before.lives - after.lives }),
    },
  },
  campaign: {
    hasRankings: ({ isRanked, isServers = false }) => isRanked || isServers,
    ownStages: (levels) =>
      levels.map(({ pack, name, text, par, proven }) => ({
        contest: ownContestOf(text),
        title: `${pack}: ${name}`,
        about: par === null ? undefined : describePar({ steps: par, proven }),
      })),
    placeOf: ({ isRanked, firstPlace = 0, skipped }, stage) => (isRanked ? firstPlace + skipped + stage : undefined),
    valuesAt(place) {
      const { pack, index = 0 } = stockLevels()[place] ?? {};
      return { pack: pack?.title, level: index + 1, isStock: true };
    },
    stages: () =>
      stockLevels().map(({ pack, index, named }) => {
        const par = pack.pars[index];
        return {
          contest: contestOf(named.name),
          title: caption(pack, index, "title", titleOf(named)),
          about: par ? describePar(par) : undefined,
          number: index + 1,
          pack: pack.firstPlace === undefined ? undefined : nameTitle(pack.title, pack),
        };
      }),
  },
};
