/** A dungeon's controls, and the moves that each comes to. */

import { DIRECTIONS, isDirection, OFFSET } from "../../engine/direction.ts";
import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import { beside, compassWord, crossesBorder, exitsOf, hasExit } from "../../engine/dungeon/layout.ts";
import { MAX_SHOT } from "../../engine/dungeon/rules.ts";
import { type Feature, Sight, type Spot } from "../../engine/dungeon/sight.ts";
import type { DungeonState } from "../../engine/dungeon/state.ts";
import { stride } from "../../engine/dungeon/walks.ts";
import { say } from "../../engine/text.ts";
import { ARROWS, type Button, controlId, type Menu, PAD } from "../../render/screen.ts";
import type { Control, GameControls, Interpretation, Play } from "../back-end.ts";

type DungeonPlay = Play<Dungeon, DungeonState>;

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

export function controls({ setup, state }: DungeonPlay): GameControls {
  const arrows = PAD.map((way): Button => {
    const isOpen = hasExit(setup, state.location, way);
    return { id: way, emoji: ARROWS[way], style: isOpen ? "main" : undefined, disabled: !isOpen };
  });
  return { pad: [arrows], menu: setup.monsters.size > 0 ? shootMenu(setup, state) : undefined };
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

/** Three rows of three, with the player in the middle. The corners show what is known of the locations there. */
export function grid({ setup, state }: DungeonPlay): Button[][] {
  const sight = new Sight(setup, state);
  const tile = (rows: number, columns: number): Button => {
    const path = DIRECTIONS.filter((way) => OFFSET[way].rows * rows === 1 || OFFSET[way].columns * columns === 1);
    const isOutside = !setup.wrapping && path.some((way) => crossesBorder(setup, state.location, way));
    const spot = isOutside ? undefined : sight.spot(path.reduce((at, way) => beside(setup, at, way), state.location));
    const [way] = path;
    if (path.length === 1 && way && hasExit(setup, state.location, way)) {
      const style = spot?.feature === "wounded" ? "danger" : spot?.ground === "unexplored" ? "good" : "main";
      return { id: way, emoji: ARROWS[way], style };
    }
    const emoji = path.length === 1 ? "🧱" : spot ? EMOJI[spot.feature ?? spot.ground] : "⬛";
    return { id: controlId("look", rows, columns), emoji, disabled: true };
  };
  return [-1, 0, 1].map((rows) => [-1, 0, 1].map((columns) => tile(rows, columns)));
}

export function interpret({ setup, state }: DungeonPlay, _seat: number, control: Control): Interpretation | undefined {
  const { name, args } = control;
  if (name === "shoot") return { moves: [`shoot ${args[0]}`] };
  if (!isDirection(name)) return undefined;
  const moves = stride(setup, state, name).map(({ move }) => move);
  const end = moves.filter(isDirection).reduce((at, way) => beside(setup, at, way), state.location);
  // Without a word, such a press would look as if it had done nothing.
  return { moves, note: end === state.location ? say("dungeon-looped") : undefined };
}
