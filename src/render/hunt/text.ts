import { crossesBorder, hasExit } from "../../engine/dungeon/layout.ts";
import type { Monster } from "../../engine/hunt/hunt.ts";
import { SUN } from "../../engine/hunt/split.ts";
import { block, say, type Text } from "../../engine/text.ts";
import { type FloorSight, talliesIn } from "./sight.ts";

/** By the keys of the `hunt-legend` message, in the legend's order. */
const GLYPHS = {
  number: "0-9",
  sun: "*",
  moon: "@",
  bats: "~",
  near: "A",
  far: "a",
  shot: "'",
  hoard: "$",
  wumpus: "!",
  ogre: "%",
  bat: "&",
  slain: "#",
  done: ".",
  tunnel: "+",
  wrapping: "<>^v",
  tally: "=",
} satisfies Record<Monster, string> & Record<string, string>;

/** A location is its glyph, a mark, and its passage east. */
const PITCH = 3;

export function huntMap(sight: FloorSight): Text {
  const { map, open, lettered } = sight;
  const { rows, columns } = map;
  const shown = new Set<keyof typeof GLYPHS>();
  const glyph = (meaning: keyof typeof GLYPHS, drawn: string = GLYPHS[meaning]): string => {
    shown.add(meaning);
    return drawn;
  };
  const caves = new Map<number, string>();
  for (const { location, number, hearsBats, holder, isHidden, slain } of open) {
    const blank = isHidden ? (holder === SUN ? "sun" : "moon") : slain ? "slain" : "done";
    const face = number === undefined ? glyph(blank) : glyph("number", `${number}`);
    caves.set(location, face + (hearsBats ? glyph("bats") : ""));
  }
  for (const { location, letter, reach, hasHoard, monster } of lettered) {
    const name = reach === "none" ? glyph("far", letter.toLowerCase()) : glyph("near", letter);
    // There is room for one mark, and the status names the hoard's cave too.
    const mark = monster ?? (reach === "shot" ? "shot" : hasHoard && "hoard");
    caves.set(location, name + (mark ? glyph(mark) : ""));
  }
  const tally = (wanted: "row" | "column", line: number): string => {
    const clue = talliesIn(sight).find(({ kind, at }) => kind === wanted && at === line);
    return clue ? `${glyph("tally")}${clue.count}` : "";
  };
  const across = (row: number, draw: (location: number, column: number) => string): string =>
    Array.from({ length: columns }, (_, column) => draw(row * columns + column, column).padEnd(PITCH)).join("");
  const upright = (row: number, way: "up" | "down"): string =>
    ` ${across(row, (location) => {
      if (!hasExit(map, location, way)) return "";
      return crossesBorder(map, location, way) ? glyph("wrapping", way === "up" ? "^" : "v") : "|";
    })}`;

  const drawn = [upright(0, "up")];
  for (let row = 0; row < rows; row++) {
    const places = across(row, (location, column) => {
      const place = caves.get(location) ?? glyph("tunnel");
      if (!hasExit(map, location, "right")) return place;
      return column === columns - 1 ? `${place}>` : place.padEnd(PITCH, "-");
    });
    const west = hasExit(map, row * columns, "left") ? glyph("wrapping", "<") : " ";
    drawn.push(`${west}${places} ${tally("row", row)}`, upright(row, "down"));
  }
  drawn.push(across(0, (_, column) => tally("column", column)));
  const lines = drawn
    .map((line) => line.trimEnd())
    .filter((line, index) => line !== "" || (index > 0 && index < 2 * rows));
  const legend = Object.entries(GLYPHS).filter(([meaning]) => shown.has(meaning as keyof typeof GLYPHS));
  return block(
    lines,
    legend.map(([meaning, glyph]) => say("hunt-legend", { glyph, meaning })),
  );
}
