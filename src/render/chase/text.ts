/** A chase as a code block, and as the alt text of its picture. */

import { type Chase, columnName, type Monster, placeName } from "../../engine/chase/chase.ts";
import type { ChaseState } from "../../engine/chase/rules.ts";
import type { Direction } from "../../engine/direction.ts";
import { beside, crossesBorder, hasExit, passagesOf, possiblePassages } from "../../engine/dungeon/layout.ts";
import { block, joined, present, say, spaced, type Text } from "../../engine/text.ts";

/** No letters, since those name the columns. */
const GLYPHS: Record<Monster | "you" | "gem" | "exit", string> = {
  you: "@",
  crab: "=",
  spider: "!",
  snail: "~",
  gem: "*",
  exit: "O",
};

function contentsOf(chase: Chase, state: ChaseState): { what: keyof typeof GLYPHS; places: readonly number[] }[] {
  const monsters = chase.monsters.map(({ kind }, index) => ({
    what: kind,
    places: state.monsters.slice(index, index + 1),
  }));
  return present([
    { what: "you", places: [state.player] },
    ...monsters,
    state.gems.length > 0 && { what: "gem", places: state.gems },
    { what: "exit", places: [chase.exit] },
  ]);
}

function listed(chase: Chase, { what, places }: ReturnType<typeof contentsOf>[number]): Text {
  return spaced(say("chase-thing", { what }), ...places.map((place) => placeName(chase, place)));
}

/** A location has room for two glyphs. The legend says where everything is, so nothing is hidden. */
export function chaseMap(chase: Chase, state: ChaseState): Text {
  const contents = contentsOf(chase, state);
  const columns = Array.from({ length: chase.columns }, (_, column) => column);
  const rowOf = (row: number): number[] => columns.map((column) => row * chase.columns + column);
  const wallRow = (row: number, way: Direction): string =>
    ` +${rowOf(row)
      .map((location) => (hasExit(chase, location, way) ? "  +" : "--+"))
      .join("")}`;
  const upright = (location: number, way: Direction): string => (hasExit(chase, location, way) ? " " : "|");
  const cell = (location: number): string =>
    contents
      .map(({ what, places }) => (places.includes(location) ? GLYPHS[what] : ""))
      .join("")
      .padEnd(2)
      .slice(0, 2) + upright(location, "right");
  const rows = Array.from({ length: chase.rows }, (_, row) => [
    `${row + 1}${upright(row * chase.columns, "left")}${rowOf(row).map(cell).join("")}`,
    wallRow(row, "down"),
  ]);
  return block(
    [`  ${columns.map(columnName).join("  ")}`, wallRow(0, "up"), ...rows.flat()],
    contents.map((entry) => spaced(GLYPHS[entry.what], listed(chase, entry))),
  );
}

export function describeChase(chase: Chase, state: ChaseState): Text {
  const { rows, columns } = chase;
  const between = (passages: ReturnType<typeof passagesOf>): Text =>
    spaced(
      ...passages.map(
        ({ from, direction }) => `${placeName(chase, from)}-${placeName(chase, beside(chase, from, direction))}`,
      ),
    );
  const walls = possiblePassages({ rows, columns, wrapping: false }).filter(
    ({ from, direction }) => !hasExit(chase, from, direction),
  );
  const wraps = passagesOf(chase).filter(({ from, direction }) => crossesBorder(chase, from, direction));
  const things = joined(
    "comma",
    contentsOf(chase, state).map((entry) => listed(chase, entry)),
  );
  return spaced(
    say("chase-alt", { last: placeName(chase, rows * columns - 1), things, walls: between(walls) }),
    wraps.length > 0 && say("chase-alt-wraps", { passages: between(wraps) }),
  );
}
