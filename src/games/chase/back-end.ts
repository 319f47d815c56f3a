import type { Chase } from "../../engine/chase/chase.ts";
import { generateChase } from "../../engine/chase/generate.ts";
import { beyondChase, type ChaseOptions, DIFFICULTIES, isSmallest } from "../../engine/chase/options.ts";
import { type ChaseEvent, type ChaseState, catcherOf, chaseRules, RESTART } from "../../engine/chase/rules.ts";
import { MODES } from "../../engine/dungeon/dungeon.ts";
import { joined, lines, say } from "../../engine/text.ts";
import { MOST_TYPED_STEPS } from "../../engine/typed-moves.ts";
import { filmOf } from "../../render/chase/picture.ts";
import type { BackEnd, Creation, HandOver, Values } from "../back-end.ts";
import { dungeonBackEnd as walk } from "../dungeon/back-end.ts";
import { huntBackEnd as hunt } from "../hunt/back-end.ts";
import { controls, interpret } from "./controls.ts";
import { findHint } from "./hints.ts";
import { type ChasePlay, DETAILS, type Details, gradeOf, OPTIONS } from "./play.ts";
import { bestLine, gemCount, nameTitle, screen } from "./screen.ts";

const LESSON = { rows: 4, columns: 4 } as const;

/** From the easiest day to the hardest. A channel goes through them too, and then round the later ones. */
const LADDER: readonly ChaseOptions[] = [
  { difficulty: "easy" },
  { difficulty: "easy", rows: 6, columns: 6 },
  { difficulty: "medium" },
  { difficulty: "medium", wrapping: true },
  { difficulty: "hard" },
  { difficulty: "hard", monsters: 3 },
];
const CHANNEL_LEVELS_PER_RUNG = 2;

function givenIn(values: object): string[] {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [name]));
}

/** `/dungeon` also starts the walk and the hunt. */
function handOver({ mode = "chase", ...values }: Values): HandOver | undefined {
  if (mode === "hunt") {
    const dropped = givenIn(values);
    const note = dropped.length > 0 && say("dungeon-hunt-drops", { options: joined("and", dropped) });
    return { backEnd: hunt, values: {}, note };
  }
  const beyond = mode === "chase" ? beyondChase(OPTIONS.parse(values)) : [];
  if (mode === "chase" && beyond.length === 0) return undefined;
  const note = lines(
    beyond.length > 0 &&
      say("chase-gives-walk", {
        options: joined(
          "and",
          beyond.map((name) => `${name}:${values[name]}`),
        ),
      }),
    values.difficulty !== undefined && say("chase-walk-drops"),
  );
  return { backEnd: walk, values: { ...values, mode: mode === "chase" ? "play" : mode }, note };
}

function creationOf(chase: Chase, details: Details): Creation<Details> {
  const { difficulty = "easy", ...rest } = details.options ?? {};
  const isUsual = details.options && givenIn(rest).length === 0;
  const title = `chase ${isUsual ? difficulty : `${chase.rows}×${chase.columns}`}`;
  return { title, setup: chaseRules.writeSetup(chase), details };
}

/** The next difficulty, or undefined after hard and after custom options that name no difficulty. */
function harderThan({ setup, details: { options = {} } }: ChasePlay): ChaseOptions["difficulty"] {
  if (isSmallest(setup)) return "easy";
  const difficulty = options.difficulty ?? (givenIn(options).length === 0 ? "easy" : "hard");
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
}

export const chaseBackEnd: BackEnd<Chase, ChaseState, ChaseEvent, Details> = {
  rules: chaseRules,
  name: say("dungeon"),
  help: { about: say("command-dungeon"), summary: say("help-dungeon-summary"), page: say("help-dungeon") },

  options: [
    { name: "difficulty", type: "string", about: say("option-dungeon-difficulty"), choices: DIFFICULTIES },
    { name: "mode", type: "string", about: say("option-dungeon-mode"), choices: ["chase", ...MODES, "hunt"] },
    ...walk.options,
  ],
  starting: {
    handOver,
    isSlow: () => true,
    firstValues: ({ mode: _, ...values }) => (givenIn(values).length === 0 ? LESSON : undefined),
  },
  create({ values, seed }) {
    const options = OPTIONS.parse(values);
    const { chase, solution } = generateChase(options, seed);
    return creationOf(chase, { options, solution });
  },
  details: DETAILS,
  detailsOf: (_setup, source) => source ?? {},

  names: { title: nameTitle },
  seats: () => chaseRules.seats,
  stages: { of: () => 0, count: () => 1, restart: { move: RESTART, question: say("chase-restart-question") } },
  screen,
  controls,
  film: filmOf,
  interpret,
  input: {
    typing: {
      title: say("puzzle-typing-title"),
      field: {
        label: say("puzzle-typing-label"),
        help: say("chase-typing-help", { most: MOST_TYPED_STEPS }),
        example: "r3 d2 w l",
        maxLength: 1500,
      },
    },
    infoControl: (_play, { name }) => (name === "rules" ? { lines: [say("help-dungeon")] } : undefined),
  },
  hints: { find: findHint, bestLine },

  outcome(play) {
    const { state, steps, details } = play;
    return state.status === "playing"
      ? undefined
      : { grade: gradeOf(play), score: state.taken, steps, par: details.solution?.length };
  },
  rematches(play) {
    const difficulty = play.state.status === "won" ? harderThan(play) : undefined;
    return [
      difficulty !== undefined && {
        id: "harder",
        label: say("chase-next", { difficulty: say("choice", { value: difficulty }) }),
        style: "good",
      },
      { id: "again", label: say("chase-another"), style: "main" },
      { id: "same", label: say("chase-retry") },
    ];
  },
  rematch(play, control) {
    const { setup, details } = play;
    if (control === "harder") return { values: { difficulty: harderThan(play) } };
    if (control === "again") return { values: { ...details.options } };
    return control === "same" ? { creation: creationOf(setup, details), keepsSeed: true } : undefined;
  },
  contest: {
    challenge: ({ setup, details }) => creationOf(setup, details),
    valuesAt: (difficulty) => ({ ...LADDER[difficulty - 1] }),
    // Other gems or monsters still show where the traps are.
    fingerprint: ({ columns, exits, exit }) => `${columns} ${exits.join()} ${exit}`,
    isScored: true,
    facts: (play) => [
      gemCount(play),
      say("steps", { count: play.steps }),
      play.details.solution && say("puzzle-par-short", { steps: play.details.solution.length }),
    ],
    grid: ({ state }) =>
      `${"💎".repeat(state.taken)}${"⬛".repeat(state.gems.length)}${state.status === "won" ? "🏁" : "⬛"}`,
  },
  channel: {
    packsOf: () => [],
    valuesAt(_pack, place) {
      const later = LADDER.filter(({ difficulty }) => difficulty !== "easy");
      return { ...(LADDER[Math.floor(place / CHANNEL_LEVELS_PER_RUNG)] ?? later[place % later.length]) };
    },
    positionKey: ({ player, monsters, gems }) => `${player} ${monsters} ${gems}`,
    trials: {
      isOffered: ({ setup, state }) => !catcherOf(setup, state),
      positionOf: ({ player, monsters, gems }) => ({ player, monsters, gems }),
      harm: (setup, _before, after) =>
        catcherOf(setup, after)
          ? say("plan-is-caught")
          : after.status === "won" && after.gems.length > 0 && say("plan-leaves-gems"),
    },
  },
};
