import { readFileSync } from "node:fs";
import sharp, { type Sharp } from "sharp";
import { describe, expect, test } from "vitest";
import type { Picture } from "../../../src/engine/maze/picture/grid.ts";
import { solvePixels } from "../../../src/engine/maze/picture/solve.ts";
import { MAX_PICTURE_PIXELS, type PictureOptions, solvePicture } from "../../../src/render/maze/photo.ts";
import { isReadable, pictureKind } from "../../../src/render/maze/photo-kind.ts";
import { packagePath } from "../../../src/util/paths.ts";
import {
  doorOf,
  drawn,
  pathOf,
  photographed,
  pixelAt,
  placed,
  roundMaze,
  type Scene,
  squareMaze,
  trueLength,
} from "../../support/maze-pictures.ts";

const PLAIN: Scene = { design: squareMaze("plain", 10), width: 300, height: 280, side: 200, stroke: 2 };
const ROUND: Scene = { ...PLAIN, design: roundMaze("round", 5), side: 250 };
const PHOTO: Scene = { ...PLAIN, width: 640, height: 480, side: 330, stroke: 3, degrees: 6, tilt: 0.12 };
const MARKS = [
  { room: 0, colour: "#1a3" },
  { room: -1, colour: "#d22" },
];

const solve = async (image: Sharp, options: Partial<PictureOptions> = {}) =>
  solvePicture(await image.toBuffer(), { uploadLimit: 10e6, ...options });

async function expectTrueLength(image: Sharp, scene: Scene, options?: Partial<PictureOptions>): Promise<void> {
  const [result, length] = [await solve(image, options), await trueLength(scene)];
  expect(result).toMatchObject({
    outcome: "route",
    pixels: expect.toSatisfy((found) => Math.abs(found / length - 1) < 0.1),
  });
}

/** One pixel a character. `/` parts the rows. */
function pixelsOf(map: string): Picture {
  const colours: Record<string, number[]> = { "#": [0, 0, 0], ".": [255, 255, 255], G: [0, 200, 0], R: [255, 0, 0] };
  const rows = map.split("/");
  const rgb = Uint8Array.from([...rows.join("")].flatMap((character) => colours[character] ?? []));
  return { width: rgb.length / 3 / rows.length, height: rows.length, rgb };
}

describe("one pixel a cell", () => {
  const INNER = "#.....#/#####.#/#.....#/#.#####/#.....#";
  test.each([
    ["gap to gap", `#.#####/${INNER}/#####.#`, 18],
    ["mark to mark", `#######/${INNER.replace(".", "R").replace(/\.#$/, "G#")}/#######`, 16],
    ["gap to mark", `#.#####/${INNER.replace(/\.#$/, "R#")}/#######`, 17],
  ])("%s", (_, map, pixels) => {
    expect(solvePixels(pixelsOf(map), {})).toMatchObject({ outcome: "route", wall: "dark", pixels });
  });

  test("the margin is no short cut between two gaps on one side", () => {
    const rows = ["#.###.#", "#.#.#.#", "#.#.#.#", "#.#.#.#", "#.....#", "#######"].map((row) => `..${row}..`);
    const map = [".".repeat(11), ...rows, ".".repeat(11)].join("/");
    expect(solvePixels(pixelsOf(map), {})).toMatchObject({ outcome: "route", pixels: 12 });
  });

  test("green is the start, wherever it is", () => {
    const map = `#######/${INNER.replace(".", "R").replace(/\.#$/, "G#")}/#######`;
    expect(solvePixels(pixelsOf(map), {})).toMatchObject({ start: { row: 5, column: 5, colour: "green" } });
  });
});

describe("a drawing gives its true length", () => {
  const arrow = (door: number): string => {
    const [x, y] = placed(PLAIN, doorOf(PLAIN, door));
    return `<path d="M${x} ${y + (door === 0 ? 5 : 22)}l-6 -10h4v-16h4v16h4z"/>`;
  };
  const card = (margin: number): string => `<rect width="300" height="280" fill="#313338"/>
    <circle cx="15" cy="40" r="8" fill="red"/><circle cx="15" cy="70" r="8" fill="lime"/>
    <rect x="${50 - margin}" y="${40 - margin}" width="${200 + 2 * margin}" height="${200 + 2 * margin}" fill="white"/>`;
  const ring = (room: number): string => {
    const [x, y] = placed(PLAIN, PLAIN.design.rooms.at(room) as [number, number]);
    return `<circle cx="${x}" cy="${y}" r="6" fill="none" stroke="black" stroke-width="2"/>`;
  };
  const outer = PLAIN.design.walls.filter((line) =>
    [0, 1].some((axis) => line.every((end) => Number.isInteger(end[axis]))),
  );
  const border = `<path d="${pathOf(PLAIN, [...outer, ...PLAIN.design.doors.slice(2)])}" stroke="black" stroke-width="6"/>`;
  const squares = Array.from({ length: 40 }, (_, line) => `M0 ${8 * line + 0.5}H300M${8 * line + 0.5} 0V300`).join("");
  test.each<[string, Partial<Scene>]>([
    ["lines thinner than a pixel", { stroke: 0.6, degrees: 3 }],
    ["diagonal lines one pixel wide", { stroke: 1.05, degrees: 45, side: 180, isJagged: true }],
    ["lines one pixel wide, around wide corridors", { design: squareMaze("wide", 4), stroke: 1, isJagged: true }],
    ["walls as wide as corridors", { stroke: 10 }],
    ["loops", { design: squareMaze("loops", 10, 15) }],
    ["round", ROUND],
    ["round, to a mark in the centre", { ...ROUND, gaps: 1, marks: MARKS.slice(0, 1) }],
    [
      "round, from its one gap to its bare centre",
      { ...ROUND, gaps: 1, marks: [{ room: 0, colour: "none", radius: 0 }] },
    ],
    ["light on dark", { ink: "#eee", paper: "#223" }],
    ["coloured walls, and marks", { ink: "#22f", gaps: 0, marks: MARKS }],
    ["marks that spill over walls", { gaps: 0, marks: [33, 76].map((room) => ({ room, colour: "red", radius: 0.6 })) }],
    ["dark on nothing", { paper: "none" }],
    ["light on nothing", { paper: "none", ink: "white" }],
    ["arrows in the gaps", { over: arrow(0) + arrow(1) }],
    ["rules above and below", { over: '<path d="M5 25H295M5 255H295" stroke="black" stroke-width="2"/>' }],
    ["a narrow margin on a dark page", { under: card(6) }],
    ["no margin on a dark page", { under: card(1) }],
    ["squared paper", { under: `<path d="${squares}" stroke="#cde"/>` }],
    ["a mark with an outline", { gaps: 1, marks: MARKS.slice(1), over: ring(-1) }],
    ["pale lines within a bold border", { ink: "#ddd", stroke: 1, width: 301, height: 281, over: border }],
    ["a faded patch", { over: '<rect x="60" y="110" width="180" height="60" fill="white" opacity="0.7"/>' }],
  ])("%s", async (_, changes) => {
    const scene = { ...PLAIN, ...changes };
    await expectTrueLength(drawn(scene).png(), scene);
  });

  test("a picture whose level lines are blurred", async () => {
    const blur = { width: 3, height: 7, kernel: Array.from({ length: 21 }, (_, at) => Number(at % 3 === 1)) };
    await expectTrueLength(
      sharp(await drawn(PLAIN).png().toBuffer())
        .convolve(blur)
        .png(),
      PLAIN,
    );
  });

  test("tiles with seams between them", async () => {
    const rows = ["#######", "G...#.#", "###.#.#", "#...#.#", "#.###.#", "#.....R", "#######"];
    const fills: Record<string, string> = { "#": "#555", ".": "white", G: "#0f0", R: "#f55" };
    const tiles = rows.flatMap((row, y) =>
      [...row].map((cell, x) => `<rect x="${40 * x}" y="${40 * y}" width="40" height="40" fill="${fills[cell]}"/>`),
    );
    const over = `<g stroke="black" stroke-width="2">${tiles.join("")}</g>`;
    expect(await solve(drawn({ ...PLAIN, width: 280, over }).png())).toMatchObject({ outcome: "route", wall: "dark" });
  });

  test("through heavy compression", async () => {
    const scene = { ...PLAIN, gaps: 0, marks: MARKS };
    await expectTrueLength(drawn(scene).jpeg({ quality: 40 }), scene);
    await expectTrueLength(drawn(PLAIN).webp({ quality: 30 }), PLAIN);
  });

  test("from the first frame of an animation", async () => {
    const frames = await Promise.all([PLAIN, ROUND].map((scene) => drawn(scene).png().toBuffer()));
    await expectTrueLength(sharp(frames, { join: { animated: true } }).gif({ effort: 1 }), PLAIN);
  });

  test("in its own pixels, when it is read at half its size", async () => {
    const scene = { ...PLAIN, width: 3000, height: 1500, side: 400, stroke: 1 };
    await expectTrueLength(drawn(scene).png({ compressionLevel: 1 }), scene);
  });

  test("the sample needs no options", async () => {
    const result = await solve(sharp(readFileSync(packagePath("data/maps/round.png"))));
    expect(result).toMatchObject({ outcome: "route", start: { kind: "gap" }, goal: { kind: "mark", colour: "red" } });
  });
});

describe("a photo gives its true length", () => {
  test.each<[string, Partial<Scene>, string]>([
    ["on wood", {}, "#7a5230"],
    ["round, on a dark table", { design: ROUND.design }, "#201810"],
    ["with marks, on a pale table", { gaps: 0, marks: MARKS, degrees: -9 }, "#c8c0b0"],
  ])("%s", async (name, changes, table) => {
    const scene = { ...PHOTO, ...changes };
    await expectTrueLength((await photographed(scene, name, table)).jpeg(), scene);
  });

  test("and its ends as it is shown, if the camera was on its side", async () => {
    const stored = (await photographed(PHOTO, "turned")).rotate(270).withMetadata({ orientation: 6 }).jpeg();
    const { row, column } = pixelAt(PHOTO, doorOf(PHOTO, 0));
    const near = (value: number) => expect.toSatisfy((found) => Math.abs(found - value) < 10);
    expect(await solve(stored)).toMatchObject({
      width: 640,
      height: 480,
      start: { row: near(row), column: near(column) },
    });
  });
});

describe("a round maze's wide entrance", () => {
  const design = roundMaze("a", 5);
  // The first walls are the arcs that follow the top door.
  const widened = (arcs: number): Sharp =>
    drawn({ ...ROUND, gaps: 1, design: { ...design, walls: design.walls.slice(arcs) } }).png();

  test("is one gap", async () => {
    expect(await solve(widened(1))).toMatchObject({ outcome: "route", goal: { kind: "centre" } });
  });

  test("is asked about, and not closed, if it is so wide that it shows as two", async () => {
    expect(await solve(widened(2))).toMatchObject({ outcome: "ask-ends" });
  });
});

describe("faint walls are not crossed unasked", () => {
  const veil = (opacity: number): string =>
    `<rect x="105" y="80" width="90" height="120" fill="white" opacity="${opacity}"/>`;
  const glare = `<radialGradient id="glare"><stop offset="0.5" stop-color="white" stop-opacity="0.8"/>
    <stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient><circle cx="150" cy="140" r="70" fill="url(#glare)"/>`;
  test.each<[string, Partial<Scene>]>([
    ["where they meet", { width: 301, height: 281, over: veil(0.8) }],
    ["under glare", { ink: "#333", paper: "#ccc", over: glare }],
    [
      "between narrow corridors",
      { design: squareMaze("narrow", 25), side: 150, stroke: 1, isJagged: true, over: veil(0.87) },
    ],
  ])("%s", async (_, changes) => {
    const scene = { ...PLAIN, ...changes };
    const result = await solve(drawn(scene).png());
    const length = await trueLength({ ...scene, isJagged: false });
    expect("readings" in result ? result.readings[0] : result).toMatchObject({
      pixels: expect.toSatisfy((found) => Math.abs(found / length - 1) < 0.1),
    });
  });
});

describe("no route", () => {
  const across = (from: number, to: number): string =>
    `<path d="${pathOf(PLAIN, [
      [
        [from, 0.5],
        [to, 0.5],
      ],
    ])}" stroke="black" stroke-width="2"/>`;

  test("a wall across the maze closes it, though the outside is open", async () => {
    expect(await solve(drawn({ ...PLAIN, over: across(0, 1) }).png())).toMatchObject({ outcome: "closed" });
  });

  test("three rooms by three are closed, though their larger piece is straight", async () => {
    const { rgb, ...size } = pixelsOf("#.#####/#...#.#/###.#.#/#...#.#/#####.#/#.....#/#####.#");
    const image = sharp(rgb, { raw: { ...size, channels: 3 } }).resize(140, 140, { kernel: "nearest" });
    expect(await solve(image.png())).toMatchObject({ outcome: "closed" });
  });

  test("the corner of a maze that lies askew is no gap", async () => {
    const scene = { ...PLAIN, gaps: 0, marks: MARKS.slice(0, 1), degrees: 4, stroke: 4 };
    expect(await solve(drawn(scene).png())).toMatchObject({ outcome: "ask-ends" });
  });

  test("a pinhole in that wall is no way through", async () => {
    const dashed = across(0, 1).replace("/>", ' stroke-dasharray="9 2 9 0"/>');
    expect(await solve(drawn({ ...PLAIN, over: dashed }).png())).toMatchObject({ outcome: "closed" });
  });

  test.each([
    [{ row: 140, column: 5 }, "end-off-floor"],
    [{ row: 280, column: 100 }, "end-outside"],
  ])("a goal at %j is refused", async (goal, outcome) => {
    expect(await solve(drawn(PLAIN).png(), { goal })).toMatchObject({ outcome, end: "goal" });
  });

  test.each(["", '<circle cx="150" cy="140" r="90"/>'])("a picture of %j has no maze", async (over) => {
    expect(await solve(drawn({ ...PLAIN, stroke: 0, over }).png())).toMatchObject({ outcome: "no-maze" });
  });

  test("too many pixels are refused from the header alone", async () => {
    const create = { width: 9000, height: 8000, channels: 3, background: "white" } as const;
    const header = (await sharp({ create }).jpeg({ optimiseCoding: false }).toBuffer()).subarray(0, 1000);
    const refusal = { outcome: "too-many-pixels", width: 9000, height: 8000, limit: MAX_PICTURE_PIXELS };
    expect(await solvePicture(header, { uploadLimit: 10e6 })).toEqual(refusal);
  });

  test.each(["png", "jpeg", "gif", "webp"] as const)("half a %s is damaged", async (format) => {
    const bytes = await drawn(PLAIN).toFormat(format).toBuffer();
    expect(await solvePicture(bytes.subarray(0, bytes.length / 2), { uploadLimit: 10e6 })).toEqual({
      outcome: "damaged",
    });
  });
});

describe("the answer's picture", () => {
  test("the line keeps to the middle of the corridors", async () => {
    const rgb = await drawn(PLAIN).removeAlpha().raw().toBuffer();
    const finding = solvePixels({ ...PLAIN, rgb }, {});
    if (finding?.outcome !== "route") throw new Error(finding?.outcome);
    const around = [-5, 0, 5].flatMap((down) => [-5, 0, 5].map((right) => down * PLAIN.width + right));
    const tones = finding.line.flatMap(({ row, column }) =>
      around.map((step) => rgb[3 * (row * PLAIN.width + column + step)]),
    );
    expect(new Set(tones)).toEqual(new Set([255]));
  });

  test("a small one is enlarged, unless the upload limit is smaller still", async () => {
    const [roomy, tight] = [await solve(drawn(PLAIN).png()), await solve(drawn(PLAIN).png(), { uploadLimit: 8000 })];
    if (!("image" in roomy && roomy.image && "image" in tight && tight.image)) throw new Error("There is no picture");
    expect(await sharp(roomy.image.bytes).metadata()).toMatchObject({ format: "png", width: 900, height: 840 });
    expect(tight.image.bytes.length).toBeLessThanOrEqual(8000);
  });
});

describe("kinds of image", () => {
  test.each([
    ["png", "PNG", true],
    ["jpeg", "JPEG", true],
    ["gif", "GIF", true],
    ["webp", "WebP", true],
    ["tiff", "TIFF", false],
    ["avif", "AVIF", false],
  ] as const)("%s is named", async (format, name, readable) => {
    const kind = await pictureKind(await drawn(PLAIN).resize(16).toFormat(format).toBuffer());
    expect([kind, isReadable(kind)]).toEqual([name, readable]);
  });

  test.each([
    ['<svg xmlns="http://www.w3.org/2000/svg"></svg>', "SVG"],
    ["#S.E#", undefined],
    ["<S.E>\n#####", undefined],
    ["", undefined],
  ])("the text %j is %s", async (text, kind) => {
    expect(await pictureKind(Buffer.from(text))).toBe(kind);
  });
});
