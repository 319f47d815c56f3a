/** Every position that a chase can come to, and the shortest ways out through them. */

import { type Chase, MONSTERS, MOVES, type Monster, type Move, moved, type Position, pursue } from "./chase.ts";

/** What a move can lead to besides a position. */
export const WALL = -1;
export const CAUGHT = -2;
export const OUT = -3;

/** Gems change nothing about who may go where, so one graph serves any gems. Position 0 is the one searched from. */
export interface Graph {
  readonly positions: readonly Position[];
  /** At `position * MOVES.length + move`, for a move's index in `MOVES`. */
  readonly next: readonly number[];
}

/** Caches where a monster's turn ends for each layout, because the generator tries a layout many times. */
const pursuits = new WeakMap<Chase["exits"], Int8Array>();

export function explore(chase: Chase, from: Position): Graph {
  const size = chase.exits.length;
  const known = pursuits.get(chase.exits) ?? new Int8Array(MONSTERS.length * size * size).fill(-1);
  pursuits.set(chase.exits, known);
  const kinds = chase.monsters.map(({ kind }) => MONSTERS.indexOf(kind));
  const turnOf = (monster: number, at: number, player: number): number => {
    const kind = kinds[monster] as number;
    const index = (kind * size + at) * size + player;
    if (known[index] === -1) known[index] = pursue(chase, MONSTERS[kind] as Monster, at, player).to;
    return known[index] as number;
  };
  const steps = [...chase.exits.keys()].map((location) => MOVES.map((move) => moved(chase, location, move)));
  const positions = [from];
  const numbers = new Map([[from.monsters.reduce((key, at) => key * size + at, from.player), 0]]);
  const next: number[] = [];
  // Most moves lead to a known position, so this is copied only for a new one.
  const monsters = [...from.monsters];
  const after = (before: Position, player: number | undefined): number => {
    if (player === undefined) return WALL;
    if (before.monsters.includes(player)) return CAUGHT;
    if (player === chase.exit) return OUT;
    let key = player;
    for (let index = 0; index < monsters.length; index++) {
      const at = turnOf(index, before.monsters[index] as number, player);
      if (at === player) return CAUGHT;
      monsters[index] = at;
      key = key * size + at;
    }
    const number = numbers.get(key);
    if (number !== undefined) return number;
    numbers.set(key, positions.length);
    return positions.push({ player, monsters: [...monsters] }) - 1;
  };
  for (const position of positions)
    for (const player of steps[position.player] ?? []) next.push(after(position, player));
  return { positions, next };
}

/** A way out. `positions` are the numbers of those from which its moves are made. */
export interface Line {
  readonly moves: readonly Move[];
  readonly positions: readonly number[];
}

/** At index n, a shortest way out with exactly n gems, unless it is longer than the way with all of them. */
export function shortestLines({ positions, next }: Graph, gems: readonly number[]): (Line | undefined)[] {
  const sets = 1 << gems.length;
  const gemAt = positions.map(({ player }) => (gems.includes(player) ? 1 << gems.indexOf(player) : 0));
  // A state is a position and the set of gems taken. This holds `state * MOVES.length + move` of the move into it.
  const cameBy = new Int32Array(positions.length * sets).fill(-1);
  const lineTo = (last: number): Line => {
    const steps: number[] = [];
    for (let step = last; step !== -1; step = cameBy[Math.floor(step / MOVES.length)] as number) steps.unshift(step);
    return {
      moves: steps.map((step) => MOVES[step % MOVES.length] as Move),
      positions: steps.map((step) => Math.floor(step / MOVES.length / sets)),
    };
  };
  const lines = new Array<Line | undefined>(gems.length + 1).fill(undefined);
  const queue = [0];
  for (const state of queue) {
    const position = state >> gems.length;
    const taken = state & (sets - 1);
    for (let move = 0; move < MOVES.length; move++) {
      const to = next[position * MOVES.length + move] as number;
      if (to === OUT) lines[countOf(taken)] ??= lineTo(state * MOVES.length + move);
      if (to === OUT && taken === sets - 1) return lines;
      if (to < 0) continue;
      const reached = to * sets + (taken | (gemAt[to] as number));
      if (reached === 0 || cameBy[reached] !== -1) continue;
      cameBy[reached] = state * MOVES.length + move;
      queue.push(reached);
    }
  }
  return lines;
}

function countOf(set: number): number {
  return set === 0 ? 0 : (set & 1) + countOf(set >> 1);
}

/** For each position, whether there is a way out from it. */
export function escapable({ positions, next }: Graph): boolean[] {
  const sources = positions.map((): number[] => []);
  const found = new Set<number>();
  for (const [index, to] of next.entries()) {
    if (to === OUT) found.add(Math.floor(index / MOVES.length));
    else sources[to]?.push(Math.floor(index / MOVES.length));
  }
  for (const position of found) for (const source of sources[position] as number[]) found.add(source);
  return positions.map((_, position) => found.has(position));
}
