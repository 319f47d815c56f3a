/** A dungeon's controls, and the moves that each comes to. */

import { DIRECTIONS, type Direction, isDirection, OFFSET } from "../../engine/direction.ts";
import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import { beside, compassWord, crossesBorder, exitsOf, hasExit } from "../../engine/dungeon/layout.ts";
import { MAX_SHOT } from "../../engine/dungeon/rules.ts";
import { type Feature, Sight, type Spot } from "../../engine/dungeon/sight.ts";
import type { DungeonEvent, DungeonState } from "../../engine/dungeon/state.ts";
import { type Frontier, frontierOf, isRisky } from "../../engine/dungeon/travel.ts";
import { journey, stride } from "../../engine/dungeon/walks.ts";
import { present, say, type Text } from "../../engine/text.ts";
import { ARROWS, type Button, controlId, type Menu, PAD } from "../../render/screen.ts";
import type { Control, GameControls, Interpretation, Movers, Play } from "../back-end.ts";

type DungeonPlay = Play<Dungeon, DungeonState, DungeonEvent>;

const QUICK_BUTTONS = 4;
/** Narrower than emoji, so that four shots fit a row. */
const AIMS: Record<Direction, string> = { up: "↑", down: "↓", left: "←", right: "→" };

export const TRY_HUNT = { id: "hunt", label: say("dungeon-try-hunt"), emoji: "🧠" } as const;

const EMOJI: Record<Feature | Spot["ground"], string> = {
  you: "🐰",
  start: "🚩",
  end: "🚪",
  monster: "👹",
  wounded: "👹",
  slain: "💀",
  treasure: "💎",
  cave: "🟨",
  tunnel: "🟫",
  unexplored: "❔",
};

/** An arrow that has just found the next cave empty has shown that way to be safe. */
function isRiskyExit({ setup, state, events }: DungeonPlay, way: Direction): boolean {
  const last = events.at(-1);
  const isTested = last?.type === "missed" && last.direction === way && last.distance === 1;
  return !isTested && hasExit(setup, state.location, way) && isRisky(setup, state, beside(setup, state.location, way));
}

export function targetsOf(play: DungeonPlay): Frontier[] {
  return frontierOf(play.setup, play.state).map((target) =>
    target.way.length === 0 ? { ...target, isRisky: isRiskyExit(play, target.last) } : target,
  );
}

/** A shoot button for each exit of the player's location that may hide a monster. */
function shotsOf(play: DungeonPlay): Button[] {
  const risky = targetsOf(play).filter(({ isRisky, way }) => isRisky && way.length === 0 && play.state.arrows > 0);
  return risky
    .sort((a, b) => PAD.indexOf(a.last) - PAD.indexOf(b.last))
    .map(({ location, last }) => ({ id: controlId("go", location), label: `🏹${AIMS[last]}`, style: "good" }));
}

export function controls(play: DungeonPlay, { preferences }: Movers): GameControls {
  const { setup, state, steps } = play;
  const arrows = PAD.map((way): Button => {
    const isOpen = hasExit(setup, state.location, way);
    const style = isRiskyExit(play, way) ? "danger" : isOpen ? "main" : undefined;
    return { id: way, emoji: ARROWS[way], style, disabled: !isOpen };
  });
  // A risky exit that is right here takes an arrow or a shot.
  const targets = targetsOf(play).filter(({ isRisky, way }) => !isRisky || way.length > 0);
  const likeliest = targets.toSorted((a, b) => Number(a.isRisky) - Number(b.isRisky));
  const goes = likeliest.map((target) => ({
    id: controlId("go", target.location),
    label: nameOf(target),
    emoji: emojiOf(target, state),
  }));
  const options = targets.map((target) => ({
    value: `${target.location}`,
    label: say("dungeon-go-far", { place: nameOf(target), moves: target.way.length + 1 }),
    description: target.isRisky ? say("dungeon-go-risky", { arrows: state.arrows }) : undefined,
    emoji: emojiOf(target, state),
  }));
  const isGrid = preferences.view === "buttons";
  const quick = present<Button>([steps === 0 && TRY_HUNT, ...shotsOf(play), ...goes]).slice(0, QUICK_BUTTONS);
  return {
    pad: [arrows, quick, { id: "go", placeholder: say("dungeon-go-to"), options }],
    menu: setup.monsters.size > 0 ? shootMenu(setup, state) : undefined,
    actions: [
      isGrid &&
        goes[0] !== undefined && {
          id: goes[0].id,
          label: say(likeliest[0]?.isRisky ? "dungeon-go-nearest-risky" : "dungeon-go-nearest"),
        },
      isGrid && steps === 0 && TRY_HUNT,
    ],
  };
}

function nameOf({ letter, isRisky }: Frontier): Text {
  return letter ?? say(isRisky ? "dungeon-go-wounded" : "dungeon-go-out");
}

function emojiOf({ letter, isRisky }: Frontier, { arrows }: DungeonState): string {
  return isRisky ? (arrows > 0 ? "🏹" : "⚠️") : letter ? "👣" : EMOJI.end;
}

export function nameMove(move: string): Text | undefined {
  const [word = "", aim = "", caves] = move.split(" ");
  if (isDirection(word)) return compassWord(word);
  return word === "shoot" && isDirection(aim)
    ? say("dungeon-shoot-at", { direction: compassWord(aim), caves: Number(caves) })
    : undefined;
}

function shootMenu(dungeon: Dungeon, state: DungeonState): Menu {
  const reach = dungeon.monsters.size > state.kills && state.arrows > 0 ? MAX_SHOT : 0;
  const options = Array.from({ length: reach }, (_, index) => index + 1).flatMap((caves) =>
    exitsOf(dungeon, state.location).map((direction) => ({
      label: say("dungeon-shoot-at", { direction: compassWord(direction), caves }),
      value: `${direction} ${caves}`,
    })),
  );
  return { id: "shoot", placeholder: say("dungeon-shoot", { arrows: state.arrows }), options };
}

/** Three rows of three, with the player in the middle, and any shots beside them. The corners show what is known there. */
export function grid(play: DungeonPlay): Button[][] {
  const { setup, state } = play;
  const sight = new Sight(setup, state);
  const tile = (rows: number, columns: number): Button => {
    const path = DIRECTIONS.filter((way) => OFFSET[way].rows * rows === 1 || OFFSET[way].columns * columns === 1);
    const isOutside = !setup.wrapping && path.some((way) => crossesBorder(setup, state.location, way));
    const spot = isOutside ? undefined : sight.spot(path.reduce((at, way) => beside(setup, at, way), state.location));
    const [way] = path;
    if (path.length === 1 && way && hasExit(setup, state.location, way)) {
      const style = isRiskyExit(play, way) ? "danger" : spot?.ground === "unexplored" ? "good" : "main";
      return { id: way, emoji: ARROWS[way], style };
    }
    const emoji = path.length === 1 ? "🧱" : spot ? EMOJI[spot.feature ?? spot.ground] : "⬛";
    return { id: controlId("look", rows, columns), emoji, disabled: true };
  };
  const shots = shotsOf(play);
  return [-1, 0, 1].map((rows, row) => [
    ...[-1, 0, 1].map((columns) => tile(rows, columns)),
    ...shots.filter((_, index) => index % 3 === row),
  ]);
}

export function interpret(play: DungeonPlay, _seat: number, control: Control): Interpretation | undefined {
  const { setup, state } = play;
  const { name, args } = control;
  if (name === "shoot") return { moves: [`shoot ${args[0]}`] };
  if (name === "go") {
    const target = targetsOf(play).find(({ location }) => `${location}` === args[0]);
    const note = target?.isRisky && state.arrows === 0 ? say("dungeon-go-stopped") : undefined;
    return target && { moves: journey(setup, state, target).map(({ move }) => move), note };
  }
  if (!isDirection(name)) return undefined;
  const moves = stride(setup, state, name).map(({ move }) => move);
  const end = moves.filter(isDirection).reduce((at, way) => beside(setup, at, way), state.location);
  // Without a word, such a press would look as if it had done nothing.
  return { moves, note: end === state.location ? say("dungeon-looped") : undefined };
}
