import type { Hunt, Monster } from "../../engine/hunt/hunt.ts";
import { floorOf, type HuntEvent, type HuntState, isCleared, surveyAt } from "../../engine/hunt/rules.ts";
import { type Hand, SPLIT } from "../../engine/hunt/split.ts";
import { lines, type Part, say, small } from "../../engine/text.ts";
import { drawFloor } from "../../render/hunt/picture.ts";
import { sightOf } from "../../render/hunt/sight.ts";
import { huntMap } from "../../render/hunt/text.ts";
import { describeFloor, describeHand, huntNews, huntStatus } from "../../render/hunt/words.ts";
import type { Focus, GameScreen, Play } from "../back-end.ts";
import { deathAt, hintAt, partnerOf } from "./lessons.ts";

/** For how many moves the first floor explains itself. */
const PRESSES_TAUGHT = 4;

export function screen(
  { setup, state, events }: Play<Hunt, HuntState, HuntEvent>,
  { isHint, hand, lead }: Focus<HuntState>,
): GameScreen {
  const [floor, sight] = [floorOf(setup, state), sightOf(setup, state, hand)];
  const [cave] = events.flatMap((event) => (event.type === "bitten" || event.type === "missed" ? event.cave : []));
  const isDeath = state.status === "lost" && cave !== undefined;
  const lesson = isHint
    ? hintAt(setup, state, hand)
    : isDeath
      ? deathAt(setup, state, cave, lead?.from ?? state)
      : undefined;
  const showsHand = typeof hand === "number" && state.status === "playing" && !isCleared(setup, state);
  const place = { floor: state.depth + 1, floors: setup.floors.length };
  return {
    heading: say(floor.moon ? "hunt-split-heading" : "hunt-heading", place),
    status: lines(huntStatus(setup, state), showsHand && describeHand(sight)),
    news: huntNews(floor, state, events),
    advice: lesson?.text ?? adviceAt(setup, state, hand),
    seedOptions: floor.moon && { clues: SPLIT },
    text: () => huntMap(sight),
    picture: () => drawFloor(sight, lesson ?? { cave }),
    describe: () => describeFloor(sight),
  };
}

function adviceAt(hunt: Hunt, state: HuntState, hand: Hand): Part {
  if (state.status !== "playing") return undefined;
  if (isCleared(hunt, state)) return say("hunt-choose");
  const floor = floorOf(hunt, state);
  if (floor.moon && hand === undefined) return undefined;
  if (state.depth === 0) {
    const other = typeof hand === "number" && partnerOf(hand);
    return (
      state.presses < PRESSES_TAUGHT &&
      lines(small(say("hunt-advice")), other && small(say("hunt-advice-split", { seat: other })))
    );
  }
  // Each floor explains what is new on it.
  const met = hunt.floors.slice(0, state.depth).flatMap(({ monsters }) => [...monsters.values()]);
  const isNew = (monster: Monster): boolean => !met.includes(monster) && surveyAt(hunt, state).left[monster] > 0;
  return lines(
    isNew("ogre") && small(say("hunt-advice-ogre")),
    isNew("bat") && small(say("hunt-advice-bat")),
    state.presses < PRESSES_TAUGHT && floor.wrapping && small(say("hunt-advice-wrapping")),
  );
}
