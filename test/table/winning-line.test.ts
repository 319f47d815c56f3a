import { expect, it } from "vitest";
import { pointsFor } from "../../src/table/winning-line.ts";

it("points take one pass over a long log, with two keys a step", async () => {
  let [reads, keys] = [0, 0];
  const rules = {
    start: () => 0,
    step: (_, at, { move }) => ({ ok: true, state: move === "restart" ? 0 : at + 1, events: [] }),
  };
  const channel = { positionKey: (state) => `${state}${++keys && ""}` };
  const table = { backEnd: { channel, stages: { restart: { move: "restart" } } }, rules, game: {}, seats: ["a"] };
  const entry = (move: string, player: number) => ({
    seat: 0,
    player,
    get move() {
      reads++;
      return move;
    },
  });
  const entries = [...Array(5000).fill(entry("on", 1)), entry("restart", 1), ...Array(5000).fill(entry("on", 2))];
  expect(await pointsFor(table, entries, 10)).toEqual(new Map([[2, 10]]));
  expect(keys).toBe(2 * entries.length);
  expect(reads).toBeLessThan(20 * entries.length);
});
