import { isDirection } from "../../engine/direction.ts";
import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import type { DungeonEvent, DungeonState } from "../../engine/dungeon/state.ts";
import { say, small } from "../../engine/text.ts";
import { drawBoard, type Walk } from "../../render/dungeon/picture.ts";
import { dungeonMap } from "../../render/dungeon/text.ts";
import { describeDungeon, dungeonNews, dungeonStatus } from "../../render/dungeon/words.ts";
import type { Focus, GameScreen, Play } from "../back-end.ts";

export function screen(
  { setup, state, events, title, steps }: Play<Dungeon, DungeonState, DungeonEvent>,
  { lead }: Focus<DungeonState>,
): GameScreen {
  return {
    heading: say("dungeon-heading", { title }),
    status: dungeonStatus(setup, state),
    news: dungeonNews(setup, state, events),
    advice: steps === 0 && small(say(setup.monsters.size === 0 ? "dungeon-advice-peaceful" : "dungeon-advice")),
    text: () => dungeonMap(setup, state),
    picture: () => drawBoard(setup, state, lead && walkOf(lead)),
    describe: () => describeDungeon(setup, state),
  };
}

/** More steps than a press makes along any likely tunnel are a whole imported game. */
const MOST_TRAIL_STEPS = 200;

function walkOf({ from, steps }: NonNullable<Focus<DungeonState>["lead"]>): Walk | undefined {
  if (steps.length > MOST_TRAIL_STEPS) return undefined;
  return { from: from.location, ways: steps.map(({ move }) => move).filter(isDirection) };
}
