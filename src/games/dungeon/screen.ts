import { isDirection } from "../../engine/direction.ts";
import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import { completeOptions, type DungeonOptions } from "../../engine/dungeon/options.ts";
import type { DungeonEvent, DungeonState } from "../../engine/dungeon/state.ts";
import { oneLine, type Part, say, small, spaced, type Text, truncate } from "../../engine/text.ts";
import { drawBoard, type Walk } from "../../render/dungeon/picture.ts";
import { dungeonMap } from "../../render/dungeon/text.ts";
import { describeDungeon, dungeonNews, dungeonStatus } from "../../render/dungeon/words.ts";
import type { Focus, GameScreen, Play, Values } from "../back-end.ts";
import { targetsOf } from "./controls.ts";

type DungeonPlay = Play<Dungeon, DungeonState, DungeonEvent, { options?: DungeonOptions; isGuessed?: boolean }>;

/** A dungeon's title is its size, and then the values of its options. */
export function nameTitle(title: string): Text | undefined {
  const [, size, wrapping, mode] = /^(\d+×\d+)( wrapping)?(?: (shortest|tour))?$/.exec(title) ?? [];
  return size && spaced(size, wrapping && say("dungeon-wrapping"), mode && say("choice", { value: mode }));
}

export function screen(play: DungeonPlay, { lead }: Focus<DungeonState>): GameScreen {
  const { setup, state, events, details, title } = play;
  return {
    heading: say("dungeon-heading", { title: nameTitle(title) ?? truncate(oneLine(title), 60) }),
    status: dungeonStatus(setup, state),
    news: dungeonNews(setup, state, events),
    advice: adviceOn(play),
    seedOptions: details.isGuessed ? undefined : seedOptionsOf(setup, details.options ?? {}),
    gridLegend: small(say("dungeon-grid-legend")),
    text: () => dungeonMap(setup, state),
    picture: () => drawBoard(setup, state, lead && walkOf(lead)),
    describe: () => describeDungeon(setup, state),
  };
}

function seedOptionsOf({ mode }: Dungeon, options: DungeonOptions): Values {
  const { rows, columns, wrapping, interconnectivity, treasure, monsters } = completeOptions(options);
  return {
    mode,
    rows,
    columns,
    wrapping,
    interconnectivity,
    treasure,
    monsters: mode === "play" ? monsters : undefined,
  };
}

function adviceOn(play: DungeonPlay): Part {
  const { setup, state, steps } = play;
  if (steps === 0) return small(say(setup.monsters.size === 0 ? "dungeon-advice-peaceful" : "dungeon-advice"));
  const isUnarmed = state.status === "playing" && state.arrows === 0;
  return isUnarmed && targetsOf(play).every(({ isRisky }) => isRisky) && say("dungeon-cornered");
}

/** A longer run of steps is an imported game and not one press, so it gets no trail. */
const MOST_TRAIL_STEPS = 200;

function walkOf({ from, steps }: NonNullable<Focus<DungeonState>["lead"]>): Walk | undefined {
  if (steps.length > MOST_TRAIL_STEPS) return undefined;
  return { from: from.location, ways: steps.map(({ move }) => move).filter(isDirection) };
}
