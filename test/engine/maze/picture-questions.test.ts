import { describe, expect, test } from "vitest";
import type { Overrules } from "../../../src/engine/maze/read/reading.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { type PictureReport, reportPicture } from "../../../src/render/maze/photo-report.ts";
import type { Asking } from "../../../src/render/maze/report.ts";
import { english } from "../../../src/text/language.ts";
import { drawn, pathOf, pixelAt, placed, type Scene, squareMaze, trueLength } from "../../support/maze-pictures.ts";

const PLAIN: Scene = { design: squareMaze("plain", 10), width: 300, height: 280, side: 200, stroke: 2 };
const SHUT: Scene = { ...PLAIN, gaps: 0 };

const report = async (scene: Scene, options: Overrules = {}) =>
  reportPicture(await drawn(scene).png().toBuffer(), options, 10e6);

async function asked(scene: Scene, options?: Overrules): Promise<Asking> {
  const result = await report(scene, options);
  if (!result || !("question" in result)) throw new Error("Nothing was asked");
  return result;
}

async function answered(scene: Scene, options?: Overrules): Promise<PictureReport> {
  const result = await report(scene, options);
  if (!result || "question" in result) throw new Error("There is no answer");
  return result;
}

const labelsOf = ({ choices }: Asking): string[] => choices.map(({ label }) => english.plain(label));
const near = (length: number) => expect.toSatisfy((found) => Math.abs(found / length - 1) < 0.1);
const roomOf = (room: number) => PLAIN.design.rooms.at(room) as [number, number];

function typed(point: [number, number]): string {
  const { row, column } = pixelAt(PLAIN, point);
  return `${row},${column}`;
}

/** From the first room to the last. */
const cornerToCorner = (scene: Scene): Promise<number> =>
  trueLength({ ...scene, marks: [0, -1].map((room) => ({ room, colour: "none", radius: 0 })) });

test.each([
  ["140,5", /The goal is on a wall or outside the maze/],
  ["280,100", /outside the map. Rows go from 0 to 279/],
])("a goal at %s is refused for the true reason", async (goal, reason) => {
  const { reason: given } = await report(PLAIN, { goal }).catch((error) => error);
  expect(english.plain(given)).toMatch(reason);
});

describe("an answer", () => {
  test("leads with its ends", async () => {
    expect(english.plain((await answered(PLAIN)).text)).toBe("Solved, from the top gap to the bottom gap");
  });

  test("has its length in the small line", async () => {
    expect(english.plain((await answered(PLAIN)).how)).toMatch(/^\d+ pixels · dark is wall$/);
  });

  test("can be given other ends", async () => {
    expect(await asked(PLAIN, (await answered(PLAIN)).otherEnds)).toMatchObject({ across: 5 });
  });

  test("names typed ends as they were typed", async () => {
    const { text } = await answered(SHUT, { wall: "dark", start: "92,103", goal: "171,182" });
    expect(english.plain(text)).toBe("Solved, from 92,103 to 171,182");
  });

  test.each([
    ["on a wall", [0, 0.05]],
    ["just outside", [-0.04, 0.05]],
  ] as [string, [number, number]][])("starts beside a point that is %s", async (_, point) => {
    const options = { start: typed(point), goal: typed(roomOf(-1)) };
    expect(await answered(SHUT, options)).toMatchObject({ pixels: near(await cornerToCorner(SHUT)) });
  });
});

describe("an end that is shut in", () => {
  const around = (path: string): Scene => {
    const [x, y] = placed(PLAIN, roomOf(55));
    const ground = `<rect x="${x - 29}" y="${y - 29}" width="58" height="58" fill="white"/>`;
    return { ...SHUT, over: `${ground}<path d="M${x} ${y}${path}" fill="none" stroke="black" stroke-width="2"/>` };
  };
  const options = { start: typed(roomOf(0)), goal: typed(roomOf(55)) };

  test("by a drawing is reached at its outline", async () => {
    expect(await answered(around("m-10 -10h26v26h-26zm18 0v26m-18 -8h26"), options)).toHaveProperty("pixels");
  });

  test("by a room's walls is closed", async () => {
    expect(await answered(around("m-10 -10h20v20h-20z"), options)).not.toHaveProperty("pixels");
  });
});

describe("a question about the ends", () => {
  const THREE = { ...PLAIN, gaps: 3 };

  test("ends with a way to point elsewhere, which has no number", async () => {
    expect((await asked(THREE)).choices.at(-1)).toEqual({ label: expect.anything(), overrules: { start: "?" } });
  });

  test("keeps its numbers for the goal", async () => {
    const { choices } = await asked(THREE, (await asked(THREE)).choices[0]?.overrules);
    expect(choices.map(({ number }) => number)).toEqual([2, 3, undefined]);
  });

  test("is answered as if the third gap were shut", async () => {
    const start = (await asked(THREE)).choices[0]?.overrules;
    const goal = (await asked(THREE, start)).choices[1]?.overrules;
    expect(await answered(THREE, { ...start, ...goal })).toMatchObject({ pixels: near(await trueLength(PLAIN)) });
  });

  test("offers gaps before colours", async () => {
    const question = await asked({ ...PLAIN, marks: [33, 76].map((room) => ({ room, colour: "blue" })) });
    const labels = ["the top gap", "the bottom gap", "the blue mark", "the blue mark", "Somewhere else"];
    expect(labelsOf(question)).toEqual(labels);
  });

  test("offers a black symbol", async () => {
    const [x, y] = placed(PLAIN, roomOf(76));
    const over = `<path d="M${x - 4} ${y - 4}l8 8m0 -8l-8 8" stroke="black" stroke-width="2"/>`;
    expect(labelsOf(await asked({ ...PLAIN, gaps: 1, over }))[1]).toBe("the letter or symbol");
  });

  test("offers two letters beside two marks", async () => {
    const crosses = [0, -1].map((room) => `M${placed(PLAIN, roomOf(room)).join(" ")}m-4 -4l8 8m0 -8l-8 8`);
    const over = `<path d="${crosses.join("")}" stroke="black" stroke-width="2"/>`;
    const marks = [33, 76].map((room) => ({ room, colour: "#fb0" }));
    expect(labelsOf(await asked({ ...SHUT, marks, over }))).toContain("the letter or symbol");
  });

  test("comes before a hop between a legend's dots", async () => {
    const over = `<path d="M50 240v35h200v-35z" fill="none" stroke="black" stroke-width="2"/>
      <circle cx="70" cy="258" r="5" fill="green"/><circle cx="100" cy="258" r="5" fill="red"/>`;
    expect(labelsOf(await asked({ ...PLAIN, over }))).toContain("the top gap");
  });

  test("offers the gaps of both of two mazes", async () => {
    const { walls, doors } = squareMaze("second", 10);
    const wide = { ...PLAIN, width: 860 };
    const over = `<path d="${pathOf(wide, [...walls, ...doors.slice(2)])}" transform="translate(300)"
      stroke="black" stroke-width="2" stroke-linecap="round"/>`;
    expect((await asked({ ...wide, over })).choices.filter(({ number }) => number)).toHaveLength(4);
  });

  test("offers the gaps on both sides of a loose piece of the outer wall", async () => {
    const over = `<rect x="91" y="38" width="78" height="21" fill="white"/>
      <path d="M110 40h40" stroke="black" stroke-width="2"/>`;
    expect(labelsOf(await asked({ ...SHUT, over }))).toEqual(["the top gap", "the top gap", "Somewhere else"]);
  });

  test("names the places that it makes up", async () => {
    expect(labelsOf(await asked(SHUT)).slice(0, 2)).toEqual(["the centre", "the top left corner"]);
  });

  test("comes before closed, if the picture shows other ends", async () => {
    const over = `<path d="${pathOf(PLAIN, [ACROSS])}" stroke="black" stroke-width="2"/>`;
    const marks = [0, -1].map((room) => ({ room, colour: "red" }));
    const design = { ...PLAIN.design, doors: PLAIN.design.doors.toReversed() };
    expect(labelsOf(await asked({ ...PLAIN, design, gaps: 1, marks, over }))).toContain("the left gap");
  });
});

describe("pointing", () => {
  test("begins with 25 lettered squares", async () => {
    expect(labelsOf(await asked(SHUT, { start: "?" })).join("")).toBe("ABCDEFGHIJKLMNOPQRSTUVWXY");
  });

  test("goes on within the square that was picked", async () => {
    expect((await asked(SHUT, { start: "c" })).choices[12]?.overrules).toEqual({ start: "C M" });
  });

  test("takes two picks for each end", async () => {
    const pixels = near(await cornerToCorner(SHUT));
    expect(await answered(SHUT, { start: "A G", goal: "Y S" })).toMatchObject({ pixels });
  });

  test("finds the mark in a square", async () => {
    const { text } = await answered({ ...SHUT, marks: [{ room: 0, colour: "red" }] }, { start: "A G", goal: "Y S" });
    expect(english.plain(text)).toBe("Solved, from the red mark to the chosen place");
  });

  test("has more squares for a fine maze", async () => {
    const fine = { ...SHUT, design: squareMaze("fine", 40), width: 440, height: 440, side: 400 };
    const question = await asked(fine, { goal: "B3" });
    expect(question).toMatchObject({ across: 7, choices: expect.objectContaining({ length: 49 }) });
  });

  test.each(["Z", "A B C", "A1"])("at %j is refused", async (start) => {
    await expect(report(SHUT, { start })).rejects.toThrow("picture-square-unknown");
  });
});

const ACROSS: [number, number][] = [
  [0, 0.5],
  [1, 0.5],
];

describe("a faint line across the maze", () => {
  const crossed = (stroke: string): Scene => ({
    ...PLAIN,
    under: `<path d="${pathOf(PLAIN, [ACROSS])}" stroke="${stroke}" stroke-width="2"/>`,
  });

  describe.each([
    ["that is nearly a wall", "#d8d8d8"],
    ["that is barely a wall", "#b8b8b8"],
  ])("%s", (_, stroke) => {
    test("is asked about", async () => {
      expect(labelsOf(await asked(crossed(stroke)))).toEqual(["faint lines are walls", "faint lines are not walls"]);
    });

    test("closes it if it is a wall", async () => {
      const { choices } = await asked(crossed(stroke));
      expect(await answered(crossed(stroke), choices[0]?.overrules)).not.toHaveProperty("pixels");
    });

    test("is crossed if it is not", async () => {
      const { choices } = await asked(crossed(stroke));
      const pixels = near(await trueLength(PLAIN));
      expect(await answered(crossed(stroke), choices[1]?.overrules)).toMatchObject({ pixels });
    });
  });
});

describe("walls as wide as corridors, where only the other tone has a route", () => {
  const marks = [22, 77].map((room) => ({ room, colour: "red", radius: 0.25 }));
  const cropped = { ...SHUT, design: squareMaze("blocks", 10), width: 210, height: 210, stroke: 10, marks };
  const BLOCKS = { ...cropped, over: `<path d="${pathOf(cropped, [ACROSS])}" stroke="black" stroke-width="10"/>` };

  test("are asked about", async () => {
    expect(labelsOf(await asked(BLOCKS))).toEqual(["dark is wall", "light is wall"]);
  });

  test("are closed in the tone that is chosen", async () => {
    expect(await answered(BLOCKS, { wall: "dark" })).not.toHaveProperty("pixels");
  });

  test("are the tone that a person's points are not on", async () => {
    const { how } = await answered(BLOCKS, { start: "35,35", goal: "175,175" });
    expect(english.plain(how)).toContain("dark is wall");
  });
});

describe("a closed maze with thick walls", () => {
  const over = `<path d="${pathOf(PLAIN, [ACROSS])}" stroke="black" stroke-width="15"/>`;

  test("is not taken for the maze that its walls make", async () => {
    expect(labelsOf(await asked({ ...PLAIN, stroke: 15, over }))).toContain("dark is wall");
  });
});

describe("no maze is found in", () => {
  const random = seededRandom("no maze");
  const times = (count: number, draw: (index: number) => string): string =>
    Array.from({ length: count }, (_, index) => draw(index)).join("");
  const square = (index: number, across: number, side: number, fill: string): string =>
    `<rect x="${40 + (index % across) * side}" y="${30 + Math.floor(index / across) * side}"
      width="${side}" height="${side}" fill="${fill}"/>`;
  const bars = times(7, (bar) => `<path d="M${50 + 33 * bar} 250v-${40 + random.below(180)}"/>`);
  const letters = "M90 80v120M130 80v120M90 140h40M210 80h-40v120h40M170 140h30";
  const dots = (x: number, y: number, down: number): string =>
    `<circle cx="${x}" cy="${y}" r="6" fill="#0a0"/><circle cx="${x}" cy="${y + down}" r="6" fill="#e00"/>`;
  const frame = '<path d="M25 10V250H280V10Z" fill="none" stroke="black" stroke-width="2"/>';
  const cells = times(32, (cell) => `M${30 + 60 * (cell % 4)} ${20 + 30 * (cell >> 2)}h60v30h-60z`);
  test.each([
    ["a chart with a legend", `${frame}<g stroke="#27b" stroke-width="16">${bars}</g>${dots(265, 22, 18)}`],
    ["a table with two dots", `<path d="${cells}" fill="none" stroke="black" stroke-width="2"/>${dots(38, 65, 120)}`],
    [
      "a bar chart",
      `<path d="M25 20V250H280" fill="none" stroke="black"/><g stroke="#27b" stroke-width="22">${bars}</g>`,
    ],
    ["a code of squares", times(625, (index) => square(index, 25, 9, random.below(2) ? "black" : "none"))],
    [
      "a crossword",
      `<g stroke="black">${times(121, (index) => square(index, 11, 20, random.below(5) ? "none" : "black"))}</g>`,
    ],
    ["a sign", `<path d="M20 20H280V260H20Z${letters}" fill="none" stroke="black" stroke-width="8"/>`],
  ])("%s", async (_, over) => {
    await expect(report({ ...PLAIN, stroke: 0, over })).rejects.toThrow("picture-no-maze");
  });
});
