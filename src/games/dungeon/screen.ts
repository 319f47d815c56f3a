import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import type { DungeonEvent, DungeonState } from "../../engine/dungeon/state.ts";
import { say, small } from "../../engine/text.ts";
import { drawStill } from "../../render/dungeon/picture.ts";
import { dungeonMap } from "../../render/dungeon/text.ts";
import { dungeonNews, dungeonStatus } from "../../render/dungeon/words.ts";
import type { GameScreen, Play } from "../back-end.ts";

export function screen({ setup, state, events, title, steps }: Play<Dungeon, DungeonState, DungeonEvent>): GameScreen {
  return {
    heading: say("dungeon-heading", { title }),
    status: dungeonStatus(setup, state),
    news: dungeonNews(setup, state, events),
    advice: steps === 0 && small(say(setup.monsters.size === 0 ? "dungeon-advice-peaceful" : "dungeon-advice")),
    text: () => dungeonMap(setup, state),
    picture: () => drawStill(setup, state),
    describe: () => say("dungeon-picture"),
  };
}
