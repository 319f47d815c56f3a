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

/** A step earns a point if it stayed in the line and was no part of a round trip. Together they earn at most par. */
export function winningLine(table: Table, entries: readonly Entry[], par = Infinity): Line {
  const { backEnd, rules, setup, game } = table;
  const states = Array.from(playFromStart(rules, setup, game.seed, entries), ({ state }) => state);
  const numbers = standingSteps(entries, backEnd.restart?.move);
  const useful = table.seats.flatMap((_, seat) => {
    const kept: { player: number | null; from: string | number }[] = [];
    const markAt = (number: number): string | number => backEnd.standing?.markOf(states[number], seat) ?? number;
    for (const number of numbers) {
      const entry = entries[number - 1] as Entry;
      if (entry.seat !== seat) continue;
      kept.push({ player: entry.player, from: markAt(number - 1) });
      const reached = markAt(number);
      const start = kept.findIndex(({ from }) => from === reached);
      if (start >= 0) kept.length = start;
    }
    return kept.map(({ player }) => player);
  });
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
