/** What a puzzle's board shows and says. */

import { isSeat, type PuzzleEvent, type PuzzleSetup, type PuzzleState, sceneOf } from "../../engine/puzzle/index.ts";
import { bold, dotted, lines, type Part, say, small, type Text } from "../../engine/text.ts";
import { caption, levelTitle } from "../../render/puzzle/captions.ts";
import { describeScene } from "../../render/puzzle/describe.ts";
import { drawBoard } from "../../render/puzzle/picture.ts";
import { puzzleMap } from "../../render/puzzle/text.ts";
import { trailOf } from "../../render/puzzle/trail.ts";
import { describeProof, puzzleNews, puzzleStatus, riddleText } from "../../render/puzzle/words.ts";
import { controlId } from "../../render/screen.ts";
import type { Focus, GameScreen, Play } from "../back-end.ts";
import type { Details, Par } from "./packs.ts";

type PuzzlePlay = Play<PuzzleSetup, PuzzleState, PuzzleEvent, Details>;

/** A level's tip stays for about the first few presses, but makes way for a riddle and for much news. */
const TIP_STEPS = 25;

export function describePar({ steps, proven }: Par): Text {
  return say("puzzle-par", { steps, proof: describeProof(proven) });
}

export function screen(play: PuzzlePlay, { seat: focus, movers, lead, plans = [] }: Focus<PuzzleState>): GameScreen {
  const seat = isSeat(focus) ? focus : 0;
  const { setup, state, events, details, steps } = play;
  const scene = sceneOf(setup, state);
  const total = details.total ?? details.skipped + scene.levelCount;
  const par = details.pars[state.levelIndex];
  const news = puzzleNews(setup, details, events);
  const title = levelTitle(setup, details, state.levelIndex);
  const showsTip = !scene.riddle && news.length <= 1 && scene.levelSteps <= TIP_STEPS && scene.tip !== null;
  return {
    heading: dotted(
      bold(title),
      total > 1 && say("puzzle-level-of", { level: details.skipped + scene.levelNumber, total }),
      details.difficulty && say("puzzle-difficulty", { difficulty: details.difficulty }),
    ),
    stageName: scene.levelCount > 1 || details.total ? title : undefined,
    // Par is judged on this count, which leaves out earlier levels and the Undos themselves.
    facts: [
      scene.levelSteps !== steps && say("puzzle-steps-here", { steps: scene.levelSteps }),
      par && say("puzzle-par-to-beat", { steps: par.steps }),
    ],
    status: lines(puzzleStatus(scene), riddleText(setup, details, scene)),
    news: [...news, ...againstPar(play)],
    advice:
      state.status === "playing"
        ? showsTip && small(say("puzzle-tip", { tip: caption(details, state.levelIndex, "tip", scene.tip) }))
        : afterEnd(play),
    endingButtons: (game) =>
      state.status === "won" ? [{ id: controlId("levels", "remix", game, state.levelIndex), label: say("remix") }] : [],
    text: () => puzzleMap(scene, seat),
    picture: () =>
      drawBoard(scene, seat, {
        movers: state.status === "playing" ? movers : [],
        trail: lead ? trailOf(setup, lead.from, lead.steps) : [],
        plans: plans.map(({ slot, steps }) => ({ slot, trail: trailOf(setup, state, steps) })),
      }),
    describe: () => describeScene(scene, seat),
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
  if (state.status !== "won" || details.difficulty || details.total) return undefined;
  const levels = setup.levels.length;
  return lines(
    levels > 1 && say("puzzle-whole-run", { levels, steps }),
    say(details.isRanked && !details.firstPlace ? "puzzle-next-pack" : "puzzle-for-more"),
  );
}
