/** What a chase's board shows and says. */

import type { Monster } from "../../engine/chase/chase.ts";
import { isSmallest } from "../../engine/chase/options.ts";
import { type ChaseEvent, catcherOf, chaseRules, isMove, type Trail } from "../../engine/chase/rules.ts";
import { type Direction, isDirection } from "../../engine/direction.ts";
import {
  dotted,
  lines,
  oneLine,
  type Part,
  present,
  say,
  small,
  spaced,
  type Text,
  truncate,
} from "../../engine/text.ts";
import { drawChase, drawLines } from "../../render/chase/picture.ts";
import { chaseMap, describeChase } from "../../render/chase/text.ts";
import type { BestLine, Focus, GameScreen } from "../back-end.ts";
import { type ChasePlay, gradeOf } from "./play.ts";

const EMOJI: Record<Monster, string> = { crab: "🦀", spider: "🕷️", snail: "🐌" };
const SIGNS: Record<Direction | "wait", string> = { up: "↑", down: "↓", left: "←", right: "→", wait: "•" };
const MOST_SIGNS = 120;

/** A chase's title is that word, and then its difficulty or its size. */
export function nameTitle(title: string): Text | undefined {
  const [, difficulty, size] = /^chase (?:(easy|medium|hard)|(\d×\d))$/.exec(title) ?? [];
  const rest = difficulty ? say("choice", { value: difficulty }) : size;
  return rest && dotted(say("choice", { value: "chase" }), rest);
}

export function gemCount({ setup, state }: ChasePlay): Text {
  return `💎 ${state.taken}/${setup.gems.length}`;
}

export function screen(play: ChasePlay, { plans = [] }: Focus): GameScreen {
  const { setup, state, events, details, title } = play;
  const isPlaying = state.status === "playing";
  const catcher = isPlaying && catcherOf(setup, state);
  const turns = setup.monsters.map(({ kind }, index) => {
    const ways = state.trails[index + 1]?.ways.map((way) => SIGNS[way]).join("");
    return isPlaying && ways !== undefined && spaced(EMOJI[kind], ways || say("chase-stuck"));
  });
  return {
    heading: say("dungeon-heading", { title: nameTitle(title) ?? truncate(oneLine(title), 60) }),
    facts: [details.solution && say("puzzle-par-to-beat", { steps: details.solution.length })],
    // Being caught is a state, and is also told on a board that is drawn anew.
    status: lines(dotted(gemCount(play), ...turns), catcher && say("chase-caught", { what: catcher })),
    news: present(events.map((event) => newsOf(play, event))),
    advice: isPlaying && adviceOn(play),
    seedOptions: details.options && { mode: "chase", ...details.options },
    text: () => chaseMap(setup, state),
    picture: () =>
      drawChase(
        setup,
        state,
        plans.map(({ slot, steps }) => ({
          slot,
          from: state.player,
          ways: steps.map(({ move }) => move).filter(isDirection),
        })),
      ),
    describe: () => describeChase(setup, state),
  };
}

function newsOf(play: ChasePlay, { type }: ChaseEvent): Part {
  if (type === "gave up") return say("dungeon-gave-up");
  return type === "won" && say("chase-won", { steps: say("steps", { count: play.steps }), grade: gradeOf(play) });
}

function adviceOn({ setup, state, steps }: ChasePlay): Text {
  const isLesson =
    isSmallest(setup) && setup.gems.length === 1 && setup.monsters.map(({ kind }) => kind).join() === "crab";
  const aim = isLesson ? say("chase-lesson") : steps === 0 && small(say("chase-aim"));
  const habits = setup.monsters.map(({ kind }) => small(spaced(EMOJI[kind], say("chase-habit", { what: kind }))));
  return lines(
    catcherOf(setup, state) ? say("chase-after-caught") : aim,
    ...habits,
    setup.wrapping && small(say("chase-wraps")),
  );
}

export function bestLine({ setup, state, details: { solution } }: ChasePlay): BestLine | undefined {
  if (!solution) return undefined;
  const written = (moves: readonly string[]): Record<"steps" | "signs", Text> => {
    const signs = moves.filter(isMove).map((move) => SIGNS[move]);
    return { steps: say("steps", { count: signs.length }), signs: truncate(signs.join(" "), MOST_SIGNS) };
  };
  const trailOf = (moves: readonly string[]): Trail => ({ from: setup.start, ways: moves.filter(isDirection) });
  return {
    compare: (own) =>
      lines(
        say("chase-line-played", written(own)),
        say("chase-line-best", written(solution)),
        state.status === "won" && state.gems.length === 0 && own.length === solution.length && say("chase-line-equal"),
        small(say("chase-line-legend")),
      ),
    picture: (own) => drawLines(setup, chaseRules.start(setup, ""), trailOf(own), trailOf(solution)),
  };
}
