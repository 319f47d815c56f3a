/** What is left of a won game's log without its wrong turns, and the points that this earns. */

import { playFromStart, undoTarget } from "../engine/log.ts";
import type { Lead } from "../sessions/timeline.ts";
import { slices } from "../util/pause.ts";
import type { Table } from "./table.ts";

type Entry = Lead["steps"][number];

interface Stride {
  readonly player: number | null;
  /** The keys of its seat's position before and after it. */
  readonly from: string;
  readonly to: string;
  readonly seat: number;
}

/** One seat's way from the start, with its round trips cut out. */
class Way {
  readonly strides: Stride[] = [];
  readonly #indexByStart = new Map<string, number>();

  /** Returns the strides that this one makes a round trip of. */
  add(stride: Stride): Stride[] {
    if (stride.from === stride.to && !this.#indexByStart.has(stride.to)) return [];
    const start = this.#indexByStart.get(stride.to);
    if (start === undefined) {
      if (!this.#indexByStart.has(stride.from)) this.#indexByStart.set(stride.from, this.strides.length);
      this.strides.push(stride);
      return [];
    }
    const wasted = this.strides.splice(start);
    for (const { from } of wasted) if ((this.#indexByStart.get(from) ?? -1) >= start) this.#indexByStart.delete(from);
    return wasted;
  }
}

/** The steps that were neither undone nor lost to a restart, by their numbers in the log. */
export function winningLine({ backEnd }: Pick<Table, "backEnd">, entries: readonly Entry[]): number[] {
  const numbers: number[] = [];
  for (let number = entries.length; number > 0; ) {
    const { move } = entries[number - 1] as Entry;
    if (move === backEnd.stages?.restart.move) break;
    const target = undoTarget(move);
    if (target === undefined) numbers.push(number);
    number = target ?? number - 1;
  }
  return numbers.reverse();
}

/**
 * By place among the players. A step earns a point if it stayed in the line and was no part of a round trip. Together
 * they earn at most par. The point for a step that someone else took back stays with who made it first, so that redoing
 * it earns nothing.
 */
export async function pointsFor(table: Table, entries: readonly Entry[], par = Infinity): Promise<Map<number, number>> {
  const { backEnd, rules, setup, game } = table;
  const line = new Set(winningLine(table, entries));
  const takers = takersOf(entries, backEnd.stages?.restart.move);
  const firstMakers = new Map<string, number | null>();
  const keyOf = ({ seat, from, to }: Stride): string => `${seat} ${from} ${to}`;
  const takeBack = (stride: Stride, by: Entry | undefined): void => {
    if (by?.player !== stride.player && !firstMakers.has(keyOf(stride))) firstMakers.set(keyOf(stride), stride.player);
  };
  const ways = table.seats.map(() => new Way());
  const pauseIfDue = slices();
  let before: unknown;
  for (const { number, state } of playFromStart(rules, setup, game.seed, entries)) {
    const entry = entries[number - 1];
    if (entry) {
      const { seat, player } = entry;
      const [from = "", to = ""] = [before, state].map(
        (it, at) => backEnd.channel?.positionKey(it, seat) ?? `${number + at}`,
      );
      const stride = { player, seat, from, to };
      if (!line.has(number)) takeBack(stride, takers.get(number));
      else for (const wasted of ways[seat]?.add(stride) ?? []) takeBack(wasted, entry);
    }
    before = state;
    await pauseIfDue();
  }
  const useful = ways.flatMap(({ strides }) => strides);
  const steps = new Map<number, number>();
  for (const stride of useful) {
    const maker = firstMakers.get(keyOf(stride)) ?? stride.player;
    if (maker !== null) steps.set(maker, (steps.get(maker) ?? 0) + 1);
  }
  const worth = Math.min(1, par / useful.length);
  return new Map([...steps].map(([player, count]) => [player, Math.max(1, Math.round(worth * count))]));
}

/** For each step that was taken back, by its number: the first undo or restart that did so. */
function takersOf(entries: readonly Entry[], restart: string | undefined): Map<number, Entry> {
  const takers = new Map<number, Entry>();
  const untaken: number[] = [];
  for (const [index, entry] of entries.entries()) {
    const kept = entry.move === restart ? 0 : (undoTarget(entry.move) ?? index);
    while ((untaken.at(-1) ?? 0) > kept) takers.set(untaken.pop() as number, entry);
    untaken.push(index + 1);
  }
  return takers;
}
