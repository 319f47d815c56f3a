import { z } from "zod";
import { generateHunt } from "../../engine/hunt/generate.ts";
import { generateSplitHunt } from "../../engine/hunt/generate-split.ts";
import { HEARTS, type Hunt } from "../../engine/hunt/hunt.ts";
import { BANK, floorsCleared, type HuntEvent, type HuntState, huntRules } from "../../engine/hunt/rules.ts";
import { SPLIT, splitRules } from "../../engine/hunt/split.ts";
import type { Grade } from "../../engine/scoring.ts";
import { dotted, say, type Text } from "../../engine/text.ts";
import { filmOf } from "../../render/hunt/picture.ts";
import { heartsOf, runGrid, SEAT_SIGNS } from "../../render/hunt/words.ts";
import type { BackEnd, Creation, GameOption, Input, Play } from "../back-end.ts";
import { controls, interpret, nameMove } from "./controls.ts";
import { hintAt } from "./lessons.ts";
import { screen } from "./screen.ts";

/** A score orders runs by floors, then hearts, then gems. */
const WORTH = { floor: 10_000, heart: 1000 } as const;

function scoreOf(hunt: Hunt, state: HuntState): number {
  const hearts = state.status === "won" ? state.hearts : 0;
  return WORTH.floor * floorsCleared(hunt, state) + WORTH.heart * hearts + state.gems;
}

const CLUES: GameOption = {
  name: "clues",
  type: "string",
  about: say("option-hunt-clues"),
  choices: ["shared", SPLIT],
};

const FLOORS_FOR_GOOD = 3;

function gradeOf(hunt: Hunt, state: HuntState): Grade {
  if (state.status !== "won") return "failed";
  const floors = floorsCleared(hunt, state);
  return floors === hunt.floors.length && state.hearts === HEARTS
    ? "perfect"
    : floors >= FLOORS_FOR_GOOD
      ? "good"
      : "finished";
}

function describeScore(score: number): Text {
  const hearts = Math.floor((score % WORTH.floor) / WORTH.heart);
  return dotted(
    say("hunt-floors", { count: Math.floor(score / WORTH.floor) }),
    heartsOf(hearts),
    `💎 ${score % WORTH.heart}`,
  );
}

function facts({ setup, state }: Play<Hunt, HuntState>): Text[] {
  return [describeScore(scoreOf(setup, state))];
}

function rulesPage(page: Text): Input<unknown> {
  return { infoControl: (_play, { name }) => (name === "rules" ? { lines: [page] } : undefined) };
}

function creationOf(hunt: Hunt): Creation<object> {
  return { title: "", setup: huntRules.writeSetup(hunt), details: {} };
}

export const huntBackEnd: BackEnd<Hunt, HuntState, HuntEvent, object> = {
  rules: huntRules,
  name: say("hunt"),
  help: { about: say("command-hunt"), summary: say("help-hunt-summary"), page: say("help-hunt") },

  options: [CLUES],
  starting: {
    isSlow: () => true,
    handOver: (values) => (values.clues === SPLIT ? { backEnd: splitBackEnd, values } : undefined),
  },
  create: ({ seed, values }) => creationOf(generateHunt(seed, z.int().optional().parse(values.difficulty))),
  details: z.object({}),
  detailsOf: () => ({}),

  seats: () => huntRules.seats,
  turns: { isParty: true, ending: BANK },
  screen,
  controls,
  film: filmOf,
  input: rulesPage(say("help-hunt")),
  interpret,
  names: {
    title: (title) => (title === SPLIT ? say("hunt-split") : undefined),
    move: nameMove,
    score: describeScore,
    progress: ({ setup, state }) =>
      dotted(
        say("hunt-listed", { floor: state.depth + 1, floors: setup.floors.length }),
        heartsOf(state.hearts),
        `💎 ${state.gems}`,
      ),
  },
  hints: {
    isDrawn: true,
    find: ({ setup, state }, _earlier, _isRepeated, hand) => ({ text: hintAt(setup, state, hand).text }),
  },

  outcome({ setup, state }) {
    if (state.status === "playing") return undefined;
    const isPartial = state.status === "lost" && floorsCleared(setup, state) > 0;
    return { grade: gradeOf(setup, state), isPartial, score: scoreOf(setup, state), steps: 0 };
  },
  rematches: () => [{ id: "again", label: say("play-again"), emoji: "🔁", style: "main" }],
  rematch: (_play, control) => (control === "again" ? { values: {} } : undefined),
  contest: {
    challenge: ({ setup }) => creationOf(setup),
    // A seed gives the same first floor at every difficulty, and often more.
    fingerprint: ({ floors }) => JSON.stringify(huntRules.writeSetup({ floors: floors.slice(0, 1) })),
    valuesAt: (difficulty) => ({ difficulty }),
    isScored: true,
    facts,
    grid: ({ setup, state }) => runGrid(setup, state),
  },
  channel: {
    packsOf: () => [],
    variants: CLUES,
    valuesAt: (variant) => ({ clues: variant ?? undefined }),
    // A wrong move leaves the key as it was, and so earns no points.
    positionKey: ({ depth, presses, record, status }) =>
      `${depth} ${presses - (record[depth]?.wounds ?? 0)} ${status === "won"}`,
  },
};

/** It has no daily and no challenges, whose players are alone. */
export const splitBackEnd: BackEnd<Hunt, HuntState, HuntEvent, object> = {
  ...huntBackEnd,
  rules: splitRules,
  create: ({ seed }) => ({ title: SPLIT, setup: splitRules.writeSetup(generateSplitHunt(seed)), details: {} }),
  seats: () => SEAT_SIGNS,
  turns: { hasHands: true, ending: BANK },
  input: rulesPage(say("help-split")),
  names: {
    ...huntBackEnd.names,
    seat: (seat) => SEAT_SIGNS[seat],
  },
  rematch: (_play, control) => (control === "again" ? { values: { clues: SPLIT } } : undefined),
  contest: { isScored: true, facts },
};
