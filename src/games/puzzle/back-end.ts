import { DIFFICULTIES } from "../../engine/puzzle/endless/generate.ts";
import {
  isSeat,
  MAX_LEVEL_BYTES,
  MOST_TYPED_STEPS,
  type PuzzleEvent,
  type PuzzleSetup,
  type PuzzleState,
  puzzleRules,
  RESTART,
  RIDDLE_LIMITS,
  SEATS,
  sceneOf,
  titleOf,
} from "../../engine/puzzle/index.ts";
import { hintFor } from "../../engine/puzzle/solver/hint.ts";
import { bold, dotted, lines, type Part, say, small, spaced, type Text } from "../../engine/text.ts";
import { drawStill, filmOf } from "../../render/puzzle/picture.ts";
import { puzzleMap } from "../../render/puzzle/text.ts";
import { characterName, describeProof, puzzleNews, puzzleStatus, riddleText } from "../../render/puzzle/words.ts";
import type { BackEnd, GameScreen, Play } from "../back-end.ts";
import { consult, controls, interpret } from "./controls.ts";
import { campaignPack, create, creationOf, DETAILS, type Details, isSlow, type Par, suggest } from "./packs.ts";

type PuzzlePlay = Play<PuzzleSetup, PuzzleState, PuzzleEvent, Details>;

/** A level's tip stays for about the first few presses. */
const TIP_STEPS = 25;

const SEAT_NAMES = ([0, 1] as const).map((seat) => spaced(bold(SEATS[seat]), characterName(seat)));

function describePar({ steps, proven }: Par): Text {
  return say("puzzle-par", { steps, proof: describeProof(proven) });
}

function contestOf(levelName: string): string {
  return `level ${levelName}`;
}

function screen(play: PuzzlePlay, seat: number): GameScreen {
  const { setup, state, events, details, steps } = play;
  const scene = sceneOf(setup, state);
  const total = details.skipped + scene.levelCount;
  const par = details.pars[state.levelIndex];
  const showsTip = !scene.riddle && scene.levelSteps <= TIP_STEPS && scene.tip !== null;
  return {
    heading: dotted(
      bold(scene.title),
      total > 1 && say("puzzle-level-of", { level: details.skipped + scene.levelNumber, total }),
      details.difficulty && say("puzzle-difficulty", { difficulty: details.difficulty }),
    ),
    stageName: scene.levelCount > 1 ? scene.title : undefined,
    // Par is judged on this count, which leaves out earlier levels and the Undos themselves.
    facts: [
      scene.levelSteps !== steps && say("puzzle-steps-here", { steps: scene.levelSteps }),
      par && describePar(par),
    ],
    status: lines(puzzleStatus(scene), riddleText(scene)),
    news: [...puzzleNews(setup, events), ...againstPar(play)],
    advice: state.status === "playing" ? showsTip && small(say("puzzle-tip", { tip: scene.tip })) : afterEnd(play),
    text: () => puzzleMap(scene, seat),
    picture: () => drawStill(scene),
    describe: () => say("puzzle-picture", { title: scene.title }),
  };
}

function againstPar({ events, details }: PuzzlePlay): Text[] {
  const finish = events.find((event) => event.type === "level");
  const known = finish && details.pars[finish.level - 1];
  if (!known) return [];
  const [par, over] = [describePar(known), finish.steps - known.steps];
  if (over === 0) return [say("puzzle-on-par", { par })];
  return [say(over > 0 ? "puzzle-over-par" : "puzzle-under-par", { par, steps: Math.abs(over) })];
}

function afterEnd({ setup, state, details, steps }: PuzzlePlay): Part {
  if (state.status === "lost") return say("puzzle-lost");
  if (state.status !== "won" || details.difficulty) return undefined;
  const levels = setup.levels.length;
  return lines(levels > 1 && say("puzzle-whole-run", { levels, steps }), say("puzzle-for-more"));
}

export const puzzleBackEnd: BackEnd<PuzzleSetup, PuzzleState, PuzzleEvent, Details> = {
  rules: puzzleRules,
  name: say("puzzle"),
  help: {
    about: say("command-puzzle"),
    summary: say("help-puzzle-summary"),
    page: lines(say("help-puzzle"), say("help-puzzle-rules")),
  },

  options: [
    { name: "pack", type: "string", about: say("option-puzzle-pack"), suggests: true },
    { name: "level", type: "integer", about: say("option-puzzle-level"), suggests: true },
    { name: "file", type: "attachment", about: say("option-puzzle-file"), maxBytes: MAX_LEVEL_BYTES },
    {
      name: "riddles",
      type: "attachment",
      about: say("option-puzzle-riddles"),
      maxBytes: 4 * RIDDLE_LIMITS.characters,
    },
    { name: "difficulty", type: "string", about: say("option-puzzle-difficulty"), choices: DIFFICULTIES },
  ],
  usesLevels: true,
  suggest,
  isSlow,
  create,
  details: DETAILS,
  detailsOf: (_setup, source) => ({ skipped: 0, pars: [], ...source, isRanked: false }),

  seats: () => SEAT_NAMES,
  stageOf: (state) => state.levelIndex,
  isOut: ({ position }, seat) => isSeat(seat) && position.players[seat].out,
  comeBack: "enter",
  awaited: ({ position }) => position.asking?.seat,
  restart: { move: RESTART, question: say("puzzle-restart-question") },
  preferences: ["strides"],
  typing: {
    title: say("puzzle-typing-title"),
    label: say("puzzle-typing-label"),
    help: say("puzzle-typing-help", { most: MOST_TYPED_STEPS }),
    example: "r12 d3 drop l4 w",
    maxLength: 1500,
  },

  screen,
  controls,
  film: filmOf,
  consult,
  interpret,
  hint: ({ setup, state }, earlier) => hintFor(setup, state, earlier),

  achievement({ events, details }) {
    const finish = events.find((event) => event.type === "level");
    if (!finish) return undefined;
    const contest = details.isRanked ? contestOf(finish.name) : undefined;
    return { won: true, score: 0, steps: finish.steps, par: details.pars[finish.level - 1]?.steps, contest };
  },
  rematches: ({ state, details }) => [
    details.difficulty !== undefined && { id: "next", label: say("puzzle-next-level"), style: "good" },
    { id: "again", label: say(state.status === "won" ? "play-again" : "try-again"), emoji: "🔁", style: "main" },
  ],
  rematch({ setup, state, details, title }, control) {
    const { difficulty } = details;
    if (control === "next" && difficulty) return { values: { difficulty } };
    if (control !== "again") return undefined;
    if (state.status === "playing" && details.isRanked) return { values: {} };
    const first = state.status === "won" ? 1 : state.levelIndex + 1;
    const creation = creationOf({ ...details, title, levels: setup.levels }, first, setup.riddles);
    // The seed that an endless level shows at its end must be the one that makes it.
    return { creation, keepsSeed: difficulty !== undefined };
  },
  daily: {
    values: { difficulty: "medium", improvePar: true },
    isScored: false,
    facts: ({ state, details: { pars } }) => [
      say("steps", { count: state.levelSteps }),
      pars[0] && say("puzzle-par-short", { steps: pars[0].steps }),
    ],
  },
  campaign: {
    includes: (details) => details.isRanked,
    stages() {
      const { levels, pars } = campaignPack();
      return levels.map((named, index) => {
        const par = pars[index];
        return { contest: contestOf(named.name), title: titleOf(named), about: par ? describePar(par) : undefined };
      });
    },
  },
};
