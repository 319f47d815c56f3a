/** The packed form of steps that nobody pressed in their game. A long walk is a few kilobytes, and one row. */

import { type Compressed, compress, decompress } from "./setups.ts";

export interface PreludeStep {
  readonly seat: number;
  readonly move: string;
  readonly startsPress: boolean;
  readonly milestone: boolean;
}

/** Each different step once, and for every step its place among those. */
type Packed = [kinds: [seat: number, move: string, startsPress: number, milestone: number][], order: number[]];

export function packPrelude(steps: readonly PreludeStep[]): Compressed {
  const [kinds, order]: Packed = [[], []];
  const byMove = new Map<string, number[]>();
  for (const { seat, move, startsPress, milestone } of steps) {
    let places = byMove.get(move);
    if (!places) {
      places = [];
      byMove.set(move, places);
    }
    const variant = 4 * seat + 2 * +startsPress + +milestone;
    places[variant] ??= kinds.push([seat, move, +startsPress, +milestone]) - 1;
    order.push(places[variant]);
  }
  return compress(JSON.stringify([kinds, order]));
}

export function unpackPrelude(data: Uint8Array): PreludeStep[] {
  const [kinds, order] = JSON.parse(decompress(data).toString()) as Packed;
  const steps = kinds.map(([seat, move, starts, milestone]) => ({
    seat,
    move,
    startsPress: starts === 1,
    milestone: milestone === 1,
  }));
  return order.map((place) => steps[place] as PreludeStep);
}
