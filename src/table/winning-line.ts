/** What is left of a won game's log without its wrong turns, and the points that this earns. */

import { playFromStart, undoTarget } from "../engine/log.ts";
import type { Lead } from "../sessions/timeline.ts";
import type { Table } from "./table.ts";

type Entry = Lead["steps"][number];

export interface Line {
  /** The steps that were neither undone nor lost to a restart, by their numbers in the log. */
  readonly numbers: readonly number[];
  /** Of everyone who pressed, by their place among the players. */
  readonly points: ReadonlyMap<number, number>;
}

interface Stride {
  readonly player: number | null;
  readonly from: string;
  /** The same for two steps that did the same. */
  readonly what: string;
}

/**
 * A step earns a point if it stayed in the line and was no part of a round trip. Together they earn at most par. The
 * point for a step that someone else took back stays with who made it first, so that redoing it earns nothing.
 */
export function winningLine(table: Table, entries: readonly Entry[], par = Infinity): Line {
  const { backEnd, rules, setup, game } = table;
  const restart = backEnd.restart?.move;
  const states = Array.from(playFromStart(rules, setup, game.seed, entries), ({ state }) => state);
  const numbers = standingSteps(entries, restart);
  const standing = new Set(numbers);
  const owed = new Map<string, number | null>();
  const takeBack = ({ what, player }: Stride, by: Entry | undefined): void => {
    if (by?.player !== player && !owed.has(what)) owed.set(what, player);
  };
  const kept = table.seats.map((): Stride[] => []);
  for (const [before, entry] of entries.entries()) {
    const { seat, player } = entry;
    const [from = "", to = ""] = [before, before + 1].map(
      (at) => backEnd.standing?.markOf(states[at], seat) ?? `${at}`,
    );
    const stride = { player, from, what: `${seat} ${from} ${to}` };
    if (!standing.has(before + 1)) {
      const rewinds = ({ move }: Entry, at: number): boolean =>
        at > before && (move === restart || (undoTarget(move) ?? at) <= before);
      takeBack(stride, entries.find(rewinds));
      continue;
    }
    const way = kept[seat] ?? [];
    const start = [...way, stride].findIndex((earlier) => earlier.from === to);
    if (start < 0) way.push(stride);
    else for (const wasted of way.splice(start)) takeBack(wasted, entry);
  }
  const useful = kept.flat().map(({ what, player }) => owed.get(what) ?? player);
  const worth = Math.min(1, par / useful.length);
  const pressers = new Set(entries.flatMap(({ player }) => player ?? []));
  const pointsOf = (player: number): number => {
    const steps = useful.filter((presser) => presser === player).length;
    return Math.max(Math.min(1, steps), Math.round(worth * steps));
  };
  return { numbers, points: new Map([...pressers].map((player) => [player, pointsOf(player)])) };
}

function standingSteps(entries: readonly Entry[], restart: string | undefined): number[] {
  const numbers: number[] = [];
  for (let number = entries.length; number > 0; ) {
    const { move } = entries[number - 1] as Entry;
    if (move === restart) break;
    const target = undoTarget(move);
    if (target === undefined) numbers.push(number);
    number = target ?? number - 1;
  }
  return numbers.reverse();
}
