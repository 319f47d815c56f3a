import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DIRECTIONS } from "../../../src/engine/direction.ts";
import {
  type Attempt,
  destinations,
  goTo,
  parseLevel,
  parseMoveList,
  parseRiddles,
  parseTypedMoves,
  puzzleRules,
  stride,
} from "../../../src/engine/puzzle/index.ts";
import { Refusal } from "../../../src/engine/refusal.ts";
import { begin, type Game, step } from "./drawing.ts";

const RUNS = { seed: 1, numRuns: 200 };
const [WIDTH, HEIGHT] = [7, 5];

const drawings = fc
  .tuple(
    fc.array(fc.constantFrom(..."..........WW**##~K@@!-+?G2"), {
      minLength: WIDTH * HEIGHT,
      maxLength: WIDTH * HEIGHT,
    }),
    fc.uniqueArray(fc.nat(WIDTH * HEIGHT - 1), { minLength: 5, maxLength: 5 }),
  )
  .map(([cells, places]) => {
    const map = cells.map((tile, cell) => "$&1dd"[places.indexOf(cell)] ?? tile).join("");
    return `${map.replace(new RegExp(`.{${WIDTH}}`, "g"), "$&W\n")}1 1 1`;
  });
const steps = fc.array(
  fc.record({
    seat: fc.nat(1),
    move: fc.constantFrom(...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS, "drop", "wait", "enter", "answer a"),
  }),
  { minLength: 40, maxLength: 80 },
);

function freeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

/** Checks every state of many random games. All is frozen, so a mutation throws. */
function forEveryState(check: (game: Game) => void, numRuns: number = RUNS.numRuns): void {
  const property = fc.property(drawings, steps, (drawing, moves) => {
    let game = freeze(begin(drawing));
    for (const move of moves) {
      const outcome = puzzleRules.step(game.setup, game.state, move);
      if (!outcome.ok) continue;
      game = freeze({ setup: game.setup, state: outcome.state, events: outcome.events });
      check(game);
    }
  });
  fc.assert(property, { ...RUNS, numRuns });
}

function played(game: Game, { moves }: Attempt): Game[] {
  let current = game;
  return moves.map((move) => {
    current = step(current, 0, move);
    return current;
  });
}

describe("in any game", () => {
  it("the state survives JSON", () => {
    forEveryState(({ state }) => expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state));
  });

  it("players and ghosts stand apart, on ground, and the switch count is true", () => {
    forEveryState(({ state: { position } }) => {
      const cells = [...position.players.filter(({ out }) => !out).map(({ cell }) => cell), ...position.ghosts];
      expect(new Set(cells).size).toBe(cells.length);
      expect(cells.map((cell) => position.grid[cell] ?? "outside").join("")).toMatch(/^[ Kk@!#+-]*$/);
      expect(position.switchesOn).toBe(position.grid.split("+").length - 1);
    });
  });

  it("an attempt's moves are accepted, and set nothing off before the last", () => {
    forEveryState((game) => {
      const { setup, state } = game;
      const attempts = [
        ...DIRECTIONS.map((direction) => stride(setup, state, 0, direction)),
        ...destinations(setup, state, 0).map(({ id }) => goTo(setup, state, 0, id)),
      ];
      const onTheWay = attempts.flatMap((attempt) => played(game, attempt).slice(0, -1));
      expect(onTheWay.flatMap(({ events }) => events)).toEqual([]);
    }, 60);
  });
});

describe("any text", () => {
  const pieces = fc.constantFrom(
    ..."$&1W LDd#G?\t\r\n\n",
    "1 2 0",
    "# Tip:",
    "A\n",
    "$: ",
    "r2",
    "drop",
    "\ufeff",
    "😀",
  );
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces, size: "medium" }));

  it.each([parseLevel, parseRiddles, parseTypedMoves, parseMoveList])("is read or refused by %o", (parse) => {
    const property = fc.property(texts, (text) => {
      try {
        parse(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    });
    fc.assert(property, { ...RUNS, numRuns: 1000 });
  });
});

describe("any setup", () => {
  it("reads back as it was written", () => {
    const property = fc.property(drawings, (drawing) => {
      const { setup } = begin(drawing);
      expect(puzzleRules.readSetup(JSON.parse(JSON.stringify(puzzleRules.writeSetup(setup))))).toEqual(setup);
    });
    fc.assert(property, RUNS);
  });

  it("is refused when it is arbitrary JSON", () => {
    fc.assert(
      fc.property(fc.jsonValue(), (data) => {
        expect(() => puzzleRules.readSetup(data)).toThrow(Refusal);
      }),
      RUNS,
    );
  });
});
