import { type Direction, OFFSET } from "../../engine/direction.ts";
import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import { crossesBorder } from "../../engine/dungeon/layout.ts";
import { Sight } from "../../engine/dungeon/sight.ts";
import type { DungeonState } from "../../engine/dungeon/state.ts";
import { block, present, say, type Text } from "../../engine/text.ts";
import { type Extent, fitsWithin, windowAround } from "../window.ts";

/** A location and its passage east take three characters, so nine fit a phone. */
const PHONE: Extent = { rows: 7, columns: 9 };

/** By the keys of the `dungeon-legend` message, in the legend's order. */
const GLYPHS = {
  you: "@",
  start: "S",
  end: "E",
  monster: "M",
  wounded: "m",
  slain: "x",
  treasure: "$",
  cave: "O",
  tunnel: "+",
  strong: "!",
  faint: ":",
  lettered: "A",
  unexplored: "?",
  // Fog is drawn too, so the map keeps its size and the buttons stay under the thumb.
  fog: ".",
  wrapping: "<>^v",
  yours: "~",
  shortest: "*",
  both: "#",
};
const WRAPS: Record<Direction, string> = { up: "^", down: "v", left: "<", right: ">" };

/** The known part of the map around the player, with a legend of what is in view. */
export function dungeonMap(dungeon: Dungeon, state: DungeonState): Text {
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
      const smell = spot?.smell === "none" ? undefined : spot?.smell;
      const glyph = GLYPHS[spot?.letter ? "lettered" : (spot?.feature ?? smell ?? spot?.ground ?? "fog")];
      text[at] = (spot?.letter ?? glyph).charCodeAt(0);
      shown.add(glyph);
      if (!spot) continue;
      for (const exit of sight.exits(location)) {
        const route = sight.route(location, exit);
        let mark = OFFSET[exit].rows === 0 ? "-" : "|";
        if (crossesBorder(dungeon, location, exit)) {
          mark = WRAPS[exit];
          shown.add(GLYPHS.wrapping);
        } else if (route) {
          mark = GLYPHS[route];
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
  const legend = Object.entries(GLYPHS).filter(([, glyph]) => shown.has(glyph));
  return block(
    map,
    present([
      ...legend.map(([meaning, glyph]) => say("dungeon-legend", { glyph, meaning })),
      !fitsWithin(dungeon, view) && say("map-in-part"),
    ]),
  );
}
