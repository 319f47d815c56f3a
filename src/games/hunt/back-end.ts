import { z } from "zod";
import { nextProof } from "../../engine/hunt/deduce.ts";
import { generateHunt } from "../../engine/hunt/generate.ts";
import { HEARTS, type Hunt } from "../../engine/hunt/hunt.ts";
import {
  BANK,
  floorOf,
  floorsCleared,
  type HuntEvent,
  type HuntState,
  huntRules,
  isCleared,
  surveyAt,
} from "../../engine/hunt/rules.ts";
import type { Grade } from "../../engine/scoring.ts";
import { bold, dotted, say, spaced, type Text } from "../../engine/text.ts";
import { filmOf } from "../../render/hunt/picture.ts";
import { describeMove, describeProof, heartsOf, runGrid } from "../../render/hunt/words.ts";
import type { BackEnd, Creation } from "../back-end.ts";
import { controls, interpret, nameMove } from "./controls.ts";
import { screen } from "./screen.ts";

/** A score orders runs by floors, then hearts, then gems. */
const WORTH = { floor: 10_000, heart: 1000 } as const;

function scoreOf(hunt: Hunt, state: HuntState): number {
  const hearts = state.status === "won" ? state.hearts : 0;
  return WORTH.floor * floorsCleared(hunt, state) + WORTH.heart * hearts + state.gems;
}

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

function creationOf(hunt: Hunt): Creation<object> {
  return { title: "", setup: huntRules.writeSetup(hunt), details: {} };
}

export const huntBackEnd: BackEnd<Hunt, HuntState, HuntEvent, object> = {
  rules: huntRules,
  name: say("hunt"),
  help: { about: say("command-hunt"), summary: say("help-hunt-summary"), page: say("help-hunt") },

  options: [],
  starting: { isSlow: () => true },
  create: ({ seed, values }) => creationOf(generateHunt(seed, z.int().optional().parse(values.difficulty))),
  details: z.object({}),
  detailsOf: () => ({}),

  seats: () => huntRules.seats,
  turns: { isParty: true, ending: BANK },
  screen,
  controls,
  film: filmOf,
  input: { infoControl: (_play, { name }) => (name === "rules" ? { lines: [say("help-hunt")] } : undefined) },
  interpret,
  names: {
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
    find({ setup, state }) {
      if (isCleared(setup, state)) return { text: say("hunt-choose") };
      const [floor, survey] = [floorOf(setup, state), surveyAt(setup, state)];
      const proof = nextProof(survey);
      // Only a floor from someone's own file can lack a proof.
      if (!proof) return { text: say("hunt-no-proof") };
      return { text: spaced(describeProof(floor, survey, proof), bold(describeMove(floor, proof))) };
    },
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
    facts: ({ setup, state }) => [describeScore(scoreOf(setup, state))],
    grid: ({ setup, state }) => runGrid(setup, state),
  },
  channel: {
    packsOf: () => [],
    valuesAt: () => ({}),
    // A wrong move leaves the key as it was, and so earns no points.
    positionKey: ({ depth, presses, record, status }) =>
      `${depth} ${presses - (record[depth]?.wounds ?? 0)} ${status === "won"}`,
  },
};
