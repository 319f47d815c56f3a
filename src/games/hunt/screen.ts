import { nextProof } from "../../engine/hunt/deduce.ts";
import type { Hunt, Monster } from "../../engine/hunt/hunt.ts";
import { floorOf, type HuntEvent, type HuntState, isCleared, surveyAt } from "../../engine/hunt/rules.ts";
import { lines, type Part, present, say, small, spaced } from "../../engine/text.ts";
import { drawFloor } from "../../render/hunt/picture.ts";
import { sightOf } from "../../render/hunt/sight.ts";
import { huntMap } from "../../render/hunt/text.ts";
import { describeFloor, describeMove, describeProof, huntNews, huntStatus } from "../../render/hunt/words.ts";
import type { Focus, GameScreen, Play } from "../back-end.ts";

/** For how many presses the first floor explains itself. */
const PRESSES_TAUGHT = 4;

export function screen({ setup, state, events }: Play<Hunt, HuntState, HuntEvent>, { isHint }: Focus): GameScreen {
  const [floor, sight] = [floorOf(setup, state), sightOf(setup, state)];
  const cave = events.find((event) => "cave" in event)?.cave;
  // A death leaves the floor as it was seen, so its clues can be read again.
  const survey = isHint || (state.status === "lost" && cave !== undefined) ? surveyAt(setup, state) : undefined;
  const foretold = survey && !isHint ? nextProof(survey, cave) : undefined;
  const proof = foretold ?? (survey && nextProof(survey));
  const lesson =
    survey &&
    proof &&
    (foretold
      ? spaced(say("hunt-foretold"), describeProof(floor, survey, proof))
      : spaced(say("hunt-was-a-guess", { move: describeMove(floor, proof) }), describeProof(floor, survey, proof)));
  const isMistake = events.some(({ type }) => type === "bitten" || type === "missed");
  return {
    heading: say("hunt-heading", { floor: state.depth + 1, floors: setup.floors.length }),
    status: huntStatus(setup, state),
    news: huntNews(floor, state, events),
    advice: lesson ?? adviceAt(setup, state),
    text: () => huntMap(sight),
    picture: () =>
      drawFloor(sight, {
        cave: isHint ? proof?.cave : isMistake ? cave : undefined,
        isHint,
        clues: present([proof?.clue, proof?.beside?.clue]),
      }),
    describe: () => describeFloor(sight),
  };
}

function adviceAt(hunt: Hunt, state: HuntState): Part {
  if (state.status !== "playing") return undefined;
  if (isCleared(hunt, state)) return say("hunt-choose");
  if (state.depth === 0) return state.presses < PRESSES_TAUGHT && small(say("hunt-advice"));
  // Each floor explains what is new on it.
  const floor = floorOf(hunt, state);
  const met = hunt.floors.slice(0, state.depth).flatMap(({ monsters }) => [...monsters.values()]);
  const isNew = (monster: Monster): boolean => !met.includes(monster) && [...floor.monsters.values()].includes(monster);
  return lines(
    isNew("ogre") && small(say("hunt-advice-ogre")),
    isNew("bat") && small(say("hunt-advice-bat")),
    state.presses < PRESSES_TAUGHT && floor.wrapping && small(say("hunt-advice-wrapping")),
  );
}
