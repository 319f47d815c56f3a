import { type Direction, OFFSET } from "../../engine/direction.ts";
import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import { crossesBorder } from "../../engine/dungeon/layout.ts";
import { type Feature, Sight, type Spot } from "../../engine/dungeon/sight.ts";
import type { DungeonState } from "../../engine/dungeon/state.ts";
import { codeBlock, packed } from "../markdown.ts";
import { type Extent, windowAround } from "../window.ts";

/** A location and its passage east take three characters, so nine fit a phone. */
const PHONE: Extent = { rows: 7, columns: 9 };

const FEATURES: Record<Feature, readonly [glyph: string, meaning: string]> = {
  you: ["@", "you"],
  start: ["S", "start"],
  end: ["E", "way out"],
  monster: ["M", "monster"],
  wounded: ["m", "wounded"],
  slain: ["x", "slain"],
  treasure: ["$", "missed gems"],
};
const GROUNDS: Record<Spot["ground"], readonly [string, string]> = {
  cave: ["O", "cave"],
  tunnel: ["+", "tunnel"],
  unexplored: ["?", "unexplored"],
};
/** Fog is drawn too, so the board keeps its size and the buttons stay under the thumb. */
const FOG = [".", "fog"] as const;
const ROUTES = { yours: ["~", "your route"], shortest: ["*", "shortest"], both: ["#", "both routes"] } as const;
const WRAPS: Record<Direction, string> = { up: "^", down: "v", left: "<", right: ">" };
const WRAPPING = ["<>^v", "wraps around"] as const;
const LEGEND = [...Object.values(FEATURES), ...Object.values(GROUNDS), FOG, WRAPPING, ...Object.values(ROUTES)];

/** The known part of the map around the player, with a legend of what is in view. */
function dungeonLines(dungeon: Dungeon, state: DungeonState): string[] {
  const sight = new Sight(dungeon, state);
  const { columns } = dungeon;
  const view = windowAround(dungeon, PHONE, Math.floor(state.location / columns), state.location % columns);
  const width = 3 * view.columns;
  const text = Buffer.alloc((2 * view.rows + 1) * width, " ");
  const shown = new Set<string>();

  for (let row = 0; row < view.rows; row++) {
    for (let column = 0; column < view.columns; column++) {
      const location = (view.top + row) * columns + view.left + column;
      const spot = sight.spot(location);
      const at = (2 * row + 1) * width + 3 * column + 1;
      const [glyph] = spot?.feature ? FEATURES[spot.feature] : spot ? GROUNDS[spot.ground] : FOG;
      text[at] = glyph.charCodeAt(0);
      shown.add(glyph);
      if (!spot) continue;
      for (const exit of sight.exits(location)) {
        const route = sight.route(location, exit);
        let mark = OFFSET[exit].rows === 0 ? "-" : "|";
        if (crossesBorder(dungeon, location, exit)) {
          mark = WRAPS[exit];
          shown.add(WRAPPING[0]);
        } else if (route) {
          mark = ROUTES[route][0];
          shown.add(mark);
        }
        text[at + OFFSET[exit].rows * width + OFFSET[exit].columns] = mark.charCodeAt(0);
      }
    }
  }

  const drawn = text.toString("latin1");
  const map = Array.from({ length: 2 * view.rows + 1 }, (_, row) =>
    drawn.slice(row * width, (row + 1) * width).trimEnd(),
  ).filter((line, row) => line !== "" || (row > 0 && row < 2 * view.rows));
  return [...map, "", ...packed(LEGEND.filter(([glyph]) => shown.has(glyph)).map((entry) => entry.join(" ")))];
}

export function dungeonMap(dungeon: Dungeon, state: DungeonState): string {
  return codeBlock(dungeonLines(dungeon, state).join("\n"));
}
