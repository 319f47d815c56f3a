import { exitsOf } from "../../engine/dungeon/layout.ts";
import type { Hunt, Monster } from "../../engine/hunt/hunt.ts";
import type { HuntState } from "../../engine/hunt/rules.ts";
import type { Clue } from "../../engine/hunt/survey.ts";
import { drawPassage, MARGIN } from "../dungeon/passage.ts";
import type { Drawing } from "../picture/canvas.ts";
import type { FilmSet } from "../picture/encode.ts";
import { Grid, type Pixels, paddedSize } from "../picture/layout.ts";
import { PALETTE } from "../picture/palette.ts";
import { spritesAt } from "../picture/sprites.ts";
import { type FloorSight, sightOf } from "./sight.ts";

/** What a board points at: a cave, and the clues that tell of it. */
export interface Emphasis {
  readonly cave?: number;
  readonly isHint?: boolean;
  readonly clues?: readonly Clue[];
}

const PITCH = 52;
const PASSAGE = 8;
/** Below the map, for the columns' tallies. */
const TALLY_HEIGHT = 30;
const TILES: Record<Monster, string> = { wumpus: "monster", ogre: "ogre", bat: "bat" };
const NUMBER_COLOURS = [PALETTE.ledge, PALETTE.navy, PALETTE.water, PALETTE.rust] as const;

function sizeOf(rows: number, columns: number, hasTallies: boolean): Pixels {
  return paddedSize(
    (columns + (hasTallies ? 1.8 : 0.6)) * PITCH,
    rows * PITCH + 2 * MARGIN + (hasTallies ? TALLY_HEIGHT : 0),
  );
}

export function filmOf(hunt: Hunt): FilmSet<HuntState> {
  const most = (side: "rows" | "columns"): number => Math.max(...hunt.floors.map((floor) => floor[side]));
  const size = sizeOf(most("rows"), most("columns"), true);
  return { ...size, draw: async (state) => ({ ...(await drawFloor(sightOf(hunt, state))), ...size }) };
}

export async function drawFloor(
  { map, open, lettered, tallies }: FloorSight,
  emphasis: Emphasis = {},
): Promise<Drawing> {
  const { rows, columns } = map;
  const [halo, ground, thing, badge] = await Promise.all([
    spritesAt(PITCH),
    spritesAt(PITCH * 0.84),
    spritesAt(PITCH * 0.7),
    spritesAt(PITCH * 0.46),
  ]);
  const isOpen = new Set(open.map(({ location }) => location));
  return {
    ...sizeOf(rows, columns, tallies.length > 0),
    background: PALETTE.night,
    paint(canvas) {
      const grid = new Grid(canvas, { top: 0, left: 0, rows, columns }, PITCH, MARGIN);
      const middleOf = (location: number): [number, number] => [
        grid.x(location % columns),
        grid.y(Math.floor(location / columns)),
      ];
      const corner = (location: number, across: number, down: number): [number, number] => {
        const [x, y] = middleOf(location);
        return [x + across * 0.38 * PITCH, y + down * 0.38 * PITCH];
      };

      for (const { kind, at, count } of tallies) {
        const isFateful = emphasis.clues?.some((clue) => clue.kind === kind && clue.at === at);
        const [x, y] = kind === "row" ? [grid.x(columns) - 2, grid.y(at)] : [grid.x(at), grid.y(rows) - 2];
        if (kind === "row") canvas.fill(grid.x(-0.5), y - PITCH / 2, (columns + 0.85) * PITCH, PITCH, PALETTE.panel);
        else canvas.fill(x - PITCH / 2, grid.y(-0.5), PITCH, (rows + 0.75) * PITCH, PALETTE.panel);
        canvas.writeCentred(`${count}`, x, y, 3, isFateful ? PALETTE.gold : PALETTE.sky);
      }
      for (const location of map.exits.keys()) {
        for (const exit of exitsOf(map, location)) {
          drawPassage(grid, map, location, exit, PASSAGE, isOpen.has(location) ? PALETTE.shade : PALETTE.ledge);
        }
      }
      for (const { kind, at } of emphasis.clues ?? []) {
        if (kind === "number" || kind === "bats") canvas.stamp(halo("disc"), ...middleOf(at), PALETTE.gold);
      }
      if (emphasis.cave !== undefined)
        canvas.stamp(halo("disc"), ...middleOf(emphasis.cave), emphasis.isHint ? PALETTE.ink : PALETTE.red);

      for (const { location, number, isSlain } of open) {
        canvas.stamp(ground("cave"), ...middleOf(location), number === undefined ? PALETTE.shade : PALETTE.sand);
        if (number !== undefined)
          canvas.writeCentred(`${number}`, ...middleOf(location), 4, NUMBER_COLOURS[number] ?? PALETTE.red);
        else if (isSlain) canvas.stamp(badge("bones"), ...middleOf(location));
      }
      for (const { location, letter, reach, monster } of lettered) {
        canvas.stamp(ground("cave"), ...middleOf(location), reach === "none" ? PALETTE.stone : PALETTE.navy);
        if (monster) canvas.stamp(thing(TILES[monster]), ...middleOf(location));
        else canvas.writeCentred(letter, ...middleOf(location), 3, reach === "none" ? PALETTE.faint : PALETTE.ink);
      }
      // Last, because badges reach over their neighbours.
      for (const { location, hearsBats } of open) if (hearsBats) canvas.stamp(badge("bat"), ...corner(location, 1, -1));
      for (const { location, letter, hasHoard, monster } of lettered) {
        if (hasHoard) canvas.stamp(badge("diamond"), ...corner(location, 1, 1));
        if (!monster) continue;
        canvas.stamp(badge("disc"), ...corner(location, -1, -1), PALETTE.night);
        canvas.writeCentred(letter, ...corner(location, -1, -1), 2, PALETTE.ink);
      }
    },
  };
}
