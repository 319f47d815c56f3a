/** A picture's alt text: where things are, measured from one character as the Go to menu and the hints do. */

import { cellsHolding, columnOf, describeOffset, rowOf } from "../../engine/puzzle/grid.ts";
import { type Scene, SEATS, type Seat } from "../../engine/puzzle/index.ts";
import { describeMissing } from "../../engine/puzzle/mechanics/doors.ts";
import { partnerOf } from "../../engine/puzzle/position.ts";
import * as tiles from "../../engine/puzzle/tiles.ts";
import { type Part, say, spaced, type Text } from "../../engine/text.ts";
import { boundsOf } from "./framing.ts";
import { THING_NAMES } from "./text.ts";
import { characterName } from "./words.ts";

/** With these, the longest text is within Discord's 1,024 characters. */
const MOST_DOORS = 3;
const MOST_BOMBS = 2;
const MOST_THINGS = 14;

export function describeScene(scene: Scene, focus: Seat): Text {
  const seat = scene.players[focus].out ? partnerOf(focus) : focus;
  const from = scene.players[seat].cell;
  const bounds = boundsOf(scene);
  const away = (cell: number): number =>
    Math.abs(rowOf(scene, cell) - rowOf(scene, from)) + Math.abs(columnOf(scene, cell) - columnOf(scene, from));
  const nearest = <Item extends { readonly cell: number }>(items: readonly Item[], most: number): Item[] =>
    items.toSorted((one, other) => away(one.cell) - away(other.cell)).slice(0, most);
  const where = (cell: number): Text => (cell === from ? say("puzzle-alt-here") : describeOffset(scene, from, cell));

  const character = (one: Seat): Part => {
    const { cell, out } = scene.players[one];
    const [who, name] = [SEATS[one], characterName(one)];
    if (out) return say("puzzle-alt-out", { who, name });
    if (one !== seat) return say("puzzle-alt-partner", { who, name, where: where(cell) });
    const [column, row] = [columnOf(scene, cell) - bounds.left + 1, rowOf(scene, cell) - bounds.top + 1];
    return say("puzzle-alt-character", { who, name, column, row });
  };

  // The nearest of each kind comes first, so that many crates cannot crowd out the one key.
  const ranked = [...thingsIn(scene)].flatMap(([thing, places]) =>
    nearest(places, places.length).map(({ cell }, rank) => ({ thing, cell, rank })),
  );
  const told = new Set(ranked.toSorted((one, other) => one.rank - other.rank).slice(0, MOST_THINGS));
  const untold = ranked.length - told.size + Math.max(0, scene.doors.length - MOST_DOORS);
  return spaced(
    say("puzzle-alt-size", { columns: bounds.columns, rows: bounds.rows }),
    character(seat),
    character(partnerOf(seat)),
    ...nearest(scene.bombs, MOST_BOMBS).map(({ cell, fuse }) => say("puzzle-alt-bomb", { fuse, where: where(cell) })),
    ...nearest(scene.doors, MOST_DOORS).map(({ cell, door, open, missing }) =>
      open
        ? say("puzzle-alt-open-door", { door, where: where(cell) })
        : say("puzzle-alt-locked-door", { door, where: where(cell), missing: describeMissing(missing) }),
    ),
    ...ranked.map((one) => told.has(one) && say("puzzle-alt-thing", { thing: one.thing, where: where(one.cell) })),
    untold > 0 && say("puzzle-alt-more", { count: untold }),
    scene.darkness?.lit === false && say("puzzle-alt-dark"),
  );
}

function thingsIn({ tiles: shown, ghosts }: Scene): Map<string, { cell: number }[]> {
  const things = new Map([["ghost", ghosts.map((cell) => ({ cell }))]]);
  for (const [tile, thing] of THING_NAMES) {
    if (tile !== tiles.GHOST)
      things.set(
        thing,
        cellsHolding(shown, tile).map((cell) => ({ cell })),
      );
  }
  return things;
}
