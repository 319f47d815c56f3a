import { cellsWithin, columnOf, distance, flood, OUTSIDE, rowOf, type Size } from "../grid.ts";
import { BLAST_RADIUS, FUSE, isInBlast, WALL_RADIUS } from "../mechanics/hazards.ts";
import { type Action, isBare, type Position, type Seat } from "../position.ts";
import { FLOOR, GAP, isWall, WALL } from "../tiles.ts";
import type { Atlas, Walks } from "./atlas.ts";
import { type Breadth, dropTask, type Task } from "./errand.ts";

/** A breach between cells that are already joined pays only if the way round is longer than this. */
const LONG_WAY_ROUND = 14;

/**
 * Where to light a bomb. Of the spots whose blasts would do the same, a plain search keeps the nearest, and the nearest
 * that can be fled on foot.
 */
export function bombingTasks(atlas: Atlas, position: Position, seat: Seat, breadth: Breadth): Task[] {
  const walks = atlas.walksOf(position, seat);
  const spots = walks.cells.filter((cell) => isBare(position, cell));
  const toTask = (stand: number): Task => dropTask(seat, stand);
  if (breadth === "thorough") return spots.map(toTask);
  const effectAt = blastEffects(atlas, position, walks);
  if (breadth === "wide") return spots.filter((spot) => effectAt(spot) !== "").map(toTask);
  const canFlee = new Map<string, boolean>();
  const kept: number[] = [];
  for (const spot of spots) {
    const effect = effectAt(spot);
    if (effect === "" || canFlee.get(effect) === true) continue;
    const isSafe = hasCover(atlas, walks, spot);
    if (isSafe || !canFlee.has(effect)) kept.push(spot);
    canFlee.set(effect, isSafe);
  }
  return kept.map(toTask);
}

/** Walks out of the blast of a player's own bomb, to the nearest cover on each side, and waits for it. */
export function coverTasks(atlas: Atlas, position: Position, seat: Seat, mayStay: boolean): Task[] {
  const bomb = position.bombs.find((lit) => lit.seat === seat);
  if (bomb === undefined) return [];
  const walks = atlas.walksOf(position, seat);
  const nearestBySide = new Map<number, number>();
  for (const cell of walks.cells) {
    if (walks.stepsTo(cell) > bomb.fuse) break;
    const side = sideOf(atlas.level, bomb.cell, cell);
    if (!nearestBySide.has(side) && !isInBlast(atlas.level, [bomb], cell)) nearestBySide.set(side, cell);
  }
  const stands = [...nearestBySide.values(), ...(mayStay ? [position.players[seat].cell] : [])];
  return stands.map((stand): Task => {
    const actions: Action[] = new Array(bomb.fuse - walks.stepsTo(stand)).fill("wait");
    return { seat, aim: "take-cover", stand, actions, target: stand };
  });
}

function sideOf(size: Size, centre: number, cell: number): number {
  const rows = rowOf(size, cell) - rowOf(size, centre);
  const columns = columnOf(size, cell) - columnOf(size, centre);
  return Math.abs(rows) > Math.abs(columns) ? Math.sign(rows) : 2 * Math.sign(columns);
}

/** Names what a blast on a spot would open up and destroy, or gives "" if it would gain nothing. */
function blastEffects(atlas: Atlas, { grid }: Position, walks: Walks): (spot: number) => string {
  const { level, budget } = atlas;
  const { crates, keys, bombs } = atlas.layoutOf(grid);
  const roomOf = roomFinder(atlas, grid);
  return (spot) => {
    budget.spend(1 + (crates.length + keys.length + bombs.length) / 20);
    const isHit = (cell: number): boolean => distance(level, spot, cell) <= BLAST_RADIUS;
    const gains = new Set<number | "shortcut">(crates.filter(isHit));
    for (const wall of cellsWithin(level, spot, WALL_RADIUS)) {
      if (grid[wall] !== WALL) continue;
      for (let side = 0; side < 4; side++) {
        const cell = atlas.neighbours[wall * 4 + side] ?? OUTSIDE;
        if (cell === OUTSIDE || isWall(grid.charAt(cell))) continue;
        if (!walks.reaches(cell)) gains.add(roomOf(cell));
        else if (walks.stepsTo(cell) > walks.stepsTo(spot) + LONG_WAY_ROUND) gains.add("shortcut");
      }
    }
    return gains.size === 0 ? "" : `${[...gains].sort()} ${keys.filter(isHit)} ${bombs.filter(isHit)}`;
  };
}

/** Names each stretch of floor, or of gap, by one of its cells. Any other tile is a room of its own. */
function roomFinder(atlas: Atlas, grid: string): (cell: number) => number {
  const rooms = new Map<number, number>();
  return (start) => {
    if (!rooms.has(start) && (grid[start] === FLOOR || grid[start] === GAP)) {
      const cells = flood(atlas.level, start, (cell) => grid[cell] === grid[start]);
      atlas.budget.spend(cells.length / 3);
      for (const cell of cells) rooms.set(cell, start);
    }
    return rooms.get(start) ?? start;
  };
}

function hasCover(atlas: Atlas, walks: Walks, spot: number): boolean {
  const leadsOut = (cell: number, stepsLeft: number): boolean => {
    const missing = BLAST_RADIUS + 1 - distance(atlas.level, spot, cell);
    if (missing > stepsLeft || !walks.reaches(cell)) return false;
    if (missing <= 0) return true;
    return [0, 1, 2, 3].some((side) => leadsOut(atlas.neighbours[cell * 4 + side] ?? OUTSIDE, stepsLeft - 1));
  };
  atlas.budget.spend(3);
  return leadsOut(spot, FUSE);
}
