import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import type { DungeonEvent, DungeonState } from "../../engine/dungeon/state.ts";
import { english } from "../../text/language.ts";
import type { GameView } from "../game-view.ts";
import { type Extent, windowAround } from "../window.ts";
import { drawDungeon, pictureSize } from "./picture.ts";
import { dungeonMap } from "./text.ts";
import { dungeonNews, dungeonStatus } from "./words.ts";

const FILM: Extent = { rows: 9, columns: 13 };
const FILM_PITCH = 32;

/** Pixels between locations, in a few steps so that few tile sheets are ever made. */
function pitchFor({ rows, columns }: Extent): number {
  return [64, 40, 24].find((pitch) => pitch * Math.max(rows, columns) <= 1000) ?? 14;
}

export const dungeonView: GameView<Dungeon, DungeonState, DungeonEvent> = {
  map: (dungeon, state) => english.markdown(dungeonMap(dungeon, state)),
  status: (dungeon, state) => english.markdown(dungeonStatus(dungeon, state)),
  news: (dungeon, state, events) => dungeonNews(dungeon, state, events).map((item) => english.markdown(item)),
  picture: (dungeon, state) => drawDungeon(dungeon, state, dungeon, pitchFor(dungeon)),
  isLarge: ({ rows, columns }) => rows * columns > 900,
  film: (dungeon) => ({
    ...pictureSize(windowAround(dungeon, FILM, 0, 0), FILM_PITCH),
    draw: (state) => drawDungeon(dungeon, state, FILM, FILM_PITCH),
  }),
};
