/** A plain breadth-first search over single steps, sharing nothing with the solver, to hold the solver against. */

import {
  type Action,
  answerRiddle,
  type Level,
  LIVES,
  type Position,
  play,
  type Seat,
} from "../../../../src/engine/puzzle/index.ts";

export const ACTIONS: readonly Action[] = ["up", "down", "left", "right", "wait", "drop", "enter"];

/** The fewest log entries that get `seats` out, by their moves alone. */
export function fewestSteps(
  level: Level,
  start: Position,
  seats: readonly Seat[],
  mostPositions: number,
): number | "impossible" | "too many" {
  const seen = new Set<string>();
  let layer = [{ position: start, lives: LIVES }];
  for (let steps = 0; layer.length > 0; steps++) {
    const next: typeof layer = [];
    for (const { position, lives } of layer) {
      if (seats.every((seat) => position.players[seat].out)) return steps;
      if (seen.size > mostPositions) return "too many";
      const outcomes = seats.flatMap((seat) => [
        answerRiddle(level, position, seat, true),
        ...ACTIONS.map((action) => play(level, position, seat, action)),
      ]);
      for (const outcome of outcomes) {
        if (!outcome.ok) continue;
        const left = lives - outcome.events.filter(({ type }) => type === "life lost").length;
        const { grid, players, bombs, paid, asking } = outcome.state;
        const key = `${grid}${left}${paid}${JSON.stringify([players.map(Object.values), bombs, asking])}`;
        if (left <= 0 || seen.has(key)) continue;
        seen.add(key);
        next.push({ position: outcome.state, lives: left });
      }
    }
    layer = next;
  }
  return "impossible";
}
