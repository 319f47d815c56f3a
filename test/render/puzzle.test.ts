import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { loadCampaign, solutionSteps } from "../../src/content/campaign.ts";
import type { Step } from "../../src/engine/game.ts";
import { playFromStart } from "../../src/engine/log.ts";
import { makeSetup, type PuzzleSetup, puzzleRules, readLevel } from "../../src/engine/puzzle/index.ts";
import { screen } from "../../src/games/puzzle/screen.ts";
import { painted } from "../../src/render/picture/canvas.ts";
import { encodeDrawing } from "../../src/render/picture/encode.ts";
import { COLOURS, channelsOf } from "../../src/render/picture/palette.ts";
import { trailOf } from "../../src/render/puzzle/trail.ts";
import { english } from "../../src/text/language.ts";
import { seen } from "./seen.ts";

const { levels, riddles } = loadCampaign();
const setupOf = (...texts: string[]) =>
  makeSetup(
    texts.map((text, index) => readLevel(`test${index}`, text)),
    riddles,
  );
const stepsOf = (moves: string) => moves.split(" ").map((move) => ({ seat: 0, move }));

/** The screen after these steps, of which the last `pressed` were one press. */
function screenAfter(setup: PuzzleSetup, steps: readonly Step[] = [], pressed = steps.length, movers = [0]) {
  const frames = [...playFromStart(puzzleRules, setup, "seed", steps)];
  const lead = { from: frames[steps.length - pressed].state, steps: steps.slice(steps.length - pressed) };
  const { state } = frames[steps.length];
  const details = { skipped: 0, pars: [], isRanked: false };
  return screen({ setup, state, events: [], details, title: "", steps: steps.length }, { seat: 0, movers, lead });
}

const WIDE = [
  "W".repeat(80),
  `W$${" ".repeat(75)}& 1`,
  ...Array.from({ length: 22 }, () => `W${"K-+*@!?# ~ 2 ".repeat(6)}W`),
  "W".repeat(80),
  "1 20 20",
  "2 20 20",
].join("\n");

describe("a puzzle's picture", () => {
  it.each(levels)("of $name is light, and fits a phone with its alt text and code block", async (level) => {
    const setup = makeSetup([level], riddles);
    const steps = solutionSteps(setup, "seed", [level]);
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const played = steps.slice(0, Math.round(share * steps.length));
      const { width, height, bytes, alt, text } = await seen(screenAfter(setup, played));
      expect(width).toBeGreaterThanOrEqual(440);
      expect((330 * height) / width).toBeLessThanOrEqual(260);
      expect(bytes).toBeLessThanOrEqual(20_000);
      expect(alt.length).toBeLessThanOrEqual(1024);
      expect(text).not.toMatch(/.{29}|W|Only part/);
      expect(text.split("\n").length).toBeLessThanOrEqual(18);
    }
  });

  it("is a PNG that another program reads as it was drawn", async () => {
    const picture = await screenAfter(makeSetup([levels[13]], riddles)).picture();
    const drawn = Buffer.from([...painted(picture).pixels].flatMap((pixel) => channelsOf(COLOURS[pixel])));
    expect((await sharp(encodeDrawing(picture)).raw().toBuffer()).equals(drawn)).toBe(true);
  });

  it("shows whose turn it is, the last move, and what a door needs", async () => {
    const hall = (lock: string) => setupOf(`WWWWWWW\nW$    1\nW&    W\nWWWWWWW\n1 ${lock}`);
    const walk = stepsOf("right right");
    const screens = [
      ...[[], [0], [1], [0, 1]].map((movers) => screenAfter(hall("0 0"), walk, 0, movers)),
      ...[1, 2].map((pressed) => screenAfter(hall("0 0"), walk, pressed)),
      ...["1 0", "2 0", "0 1", "1 1"].map((lock) => screenAfter(hall(lock), walk, 0)),
    ];
    const pictures = await Promise.all(screens.map(seen));
    expect(new Set(pictures.map(({ picture }) => picture)).size).toBe(screens.length);
  });

  it("follows the player in a large level, which says so in text, and keeps its alt text within the limit", async () => {
    const { width, height, alt, text } = await seen(screenAfter(setupOf(WIDE)));
    expect(width * height).toBeLessThan(250_000);
    expect(alt.length).toBeLessThanOrEqual(1024);
    expect(text).toContain("(Only part of the map)\n& is 76 right");
  });

  it.each([
    ["walls", "WWWW", "WWWW"],
    ["things", "K@-?", "*!+~"],
    ["a ghost and a door", "WG W", " 2  "],
    ["springs", "## W", " #  "],
  ])("tells nothing of %s in the dark", async (_name, upper, lower) => {
    const views = (above: string, below: string) => {
      const setup = setupOf(`WWWWDWWWWWW\nW&  W${above}WW\nW$@   WWWWW\nW   W${below}WW\nW1WWWWWWWWD`);
      return seen(screenAfter(setup, stepsOf("right right right right drop left")));
    };
    expect(await views(upper, lower)).toEqual(await views("    ", "    "));
  });

  it("does not show where a flight turned in the dark", async () => {
    const views = (lane: string) =>
      seen(screenAfter(setupOf(`WWDWWWWWW\nW$${lane}\nW&WWWWWWW\nW1WWWWWWD`), stepsOf("right")));
    expect(await views("##WWWWW")).toEqual(await views("###WWWW"));
  });
});

describe("a puzzle's words", () => {
  const board = screenAfter(setupOf("WWWWWWWW\nWWWW$ KW\nWWWW&* 1\nWWWWWWWW\n1 1 0"));

  it("outline the walls without the rock, and say in the legend what a door needs", () => {
    expect(english.plain(board.text()).split("\n")).toEqual([
      "┌───┐",
      "│$·K│",
      "│&*·1",
      "└───┘",
      "",
      "K key  * crate",
      "Door 1 lacks 1 key",
    ]);
  });

  it("leave out what is nothing", () => {
    expect(english.plain(board.status)).toBe("❤️❤️❤️");
  });

  it("say where things are", () => {
    expect(english.plain(board.describe())).toContain(
      "&, the mole: 1 down. Door 1, which needs 1 more key: 3 right, 1 down. Key: 2 right. Crate: 1 right, 1 down.",
    );
  });
});

describe("a trail", () => {
  const trail = (moves: string, ...texts: string[]) => {
    const setup = setupOf(...texts);
    const steps = stepsOf(moves).map(({ move }) => ({ seat: move[0] === "&" ? 1 : 0, move: move.replace("&", "") }));
    return trailOf(setup, puzzleRules.start(setup, ""), steps).map(
      ({ cell, direction, isFlight }) => `${cell} ${isFlight ? "flies " : ""}${direction}`,
    );
  };

  it("goes into a spring and flies out of it", () => {
    expect(trail("left", "W##$ W&1")).toEqual(["3 left", "2 left", "1 flies right", "2 flies right", "3 flies right"]);
  });

  it("ends where a life was lost", () => {
    expect(trail("right drop wait wait wait wait right", "W$@  WWWWW&1")).toEqual(["1 right", "2 right"]);
  });

  it.each(["right restart", "left &right"])("is empty after %s", (moves) => {
    expect(trail(moves, "1$  &1", "1$&1")).toEqual([]);
  });

  it("is empty after an undo", () => {
    const setup = setupOf("1$  &1");
    expect(trailOf(setup, puzzleRules.start(setup, ""), [{ seat: 0, move: "undo 0" }])).toEqual([]);
  });
});
