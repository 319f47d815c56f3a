/** Makes pictures of mazes whose shortest route is known, as programs draw them and as phones photograph them. */

import sharp, { type Sharp } from "sharp";
import type { Point } from "../../src/engine/maze/picture/grid.ts";
import { type Random, seededRandom } from "../../src/engine/random.ts";

type XY = readonly [x: number, y: number];
type Line = readonly XY[];

/** A maze in the square from 0 to 1. Its doors are the pieces of the outer wall that may be left out. */
export interface Design {
  readonly walls: readonly Line[];
  readonly doors: readonly Line[];
  /** The middle of each room. */
  readonly rooms: readonly XY[];
  /** The width of a room. */
  readonly pitch: number;
}

interface Partition {
  readonly between: readonly [number, number];
  readonly line: Line;
}

/** Kruskal's way: a partition stays if the rooms beside it are joined already. Each `loops` takes one more away. */
function carve(partitions: readonly Partition[], random: Random, loops: number): Line[] {
  const parents = new Map<number, number>();
  const rootOf = (room: number): number => (parents.has(room) ? rootOf(parents.get(room) as number) : room);
  const kept = random.shuffled(partitions).filter(({ between }) => {
    const [a, b] = between.map(rootOf) as [number, number];
    if (a !== b) parents.set(a, b);
    return a === b;
  });
  return kept.slice(loops).map(({ line }) => line);
}

/** Its doors are in the top, the bottom and the left. */
export function squareMaze(seed: string, side: number, loops = 0): Design {
  const random = seededRandom(seed);
  const across = (x: number, y: number): Line => [x, x + 1].map((at) => [at / side, y / side]);
  const down = (x: number, y: number): Line => [y, y + 1].map((at) => [x / side, at / side]);
  const partitions: Partition[] = [];
  const rooms: XY[] = [];
  for (let room = 0; room < side * side; room++) {
    const [x, y] = [room % side, Math.floor(room / side)];
    rooms.push([(x + 0.5) / side, (y + 0.5) / side]);
    if (x > 0) partitions.push({ between: [room - 1, room], line: down(x, y) });
    if (y > 0) partitions.push({ between: [room - side, room], line: across(x, y) });
  }
  const sides = [(at: number) => across(at, 0), (at: number) => across(at, side), (at: number) => down(0, at)];
  const outer = [...sides, (at: number) => down(side, at)].map((piece) =>
    Array.from({ length: side }, (_, at) => piece(at)),
  );
  const places = [random.below(side), random.below(side), side >> 1];
  const doors = places.flatMap((place, index) => outer[index]?.splice(place, 1) ?? []);
  return { walls: [...outer.flat(), ...carve(partitions, random, loops)], doors, rooms, pitch: 1 / side };
}

/** Room 0 is the centre. Its doors are at the top and the bottom. */
export function roundMaze(seed: string, rings: number): Design {
  const pitch = 0.5 / (rings + 1);
  const at = (ring: number, turn: number): XY => [
    0.5 + ring * pitch * Math.sin(2 * Math.PI * turn),
    0.5 - ring * pitch * Math.cos(2 * Math.PI * turn),
  ];
  const arc = (ring: number, room: number, count: number): Line =>
    Array.from({ length: 9 }, (_, step) => at(ring, (room + step / 8) / count));
  const partitions: Partition[] = [];
  const rooms = [at(0, 0)];
  let count = 1;
  for (let ring = 1; ring <= rings; ring++) {
    const [inner, first] = [count, rooms.length];
    count = 6 * 2 ** Math.floor(Math.log2(1.4 * ring));
    for (let room = 0; room < count; room++) {
      rooms.push(at(ring + 0.5, (room + 0.5) / count));
      const inward = first - inner + Math.floor((room * inner) / count);
      partitions.push({ between: [first + room, inward], line: arc(ring, room, count) });
      const spoke = [at(ring, room / count), at(ring + 1, room / count)];
      partitions.push({ between: [first + room, first + ((room + count - 1) % count)], line: spoke });
    }
  }
  const outer = Array.from({ length: count }, (_, room) => arc(rings + 1, room, count));
  const doors = [...outer.splice(count / 2, 1), ...outer.splice(0, 1)].reverse();
  return { walls: [...outer, ...carve(partitions, seededRandom(seed), 0)], doors, rooms, pitch };
}

/** In rooms. */
const MARK_RADIUS = 0.28;

export interface Scene {
  readonly design: Design;
  readonly width: number;
  readonly height: number;
  /** The maze's side and its walls' width, in pixels. It lies in the middle of the picture. */
  readonly side: number;
  readonly stroke: number;
  /** How many of the doors are open. The ends are the marks, and then these. */
  readonly gaps?: number;
  readonly marks?: readonly { readonly room: number; readonly colour: string; readonly radius?: number }[];
  readonly ink?: string;
  readonly paper?: string;
  readonly isJagged?: boolean;
  readonly degrees?: number;
  /** How much nearer the bottom is than the top. */
  readonly tilt?: number;
  /** SVG to go under the maze and over it. */
  readonly under?: string;
  readonly over?: string;
}

export function placed({ width, height, side, degrees = 0, tilt = 0 }: Scene, [x, y]: XY): XY {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const scale = side / (1 - tilt * (y - 0.5));
  return [
    width / 2 + scale * ((x - 0.5) * cos - (y - 0.5) * sin),
    height / 2 + scale * ((x - 0.5) * sin + (y - 0.5) * cos),
  ];
}

/** SVG's path data for lines in the maze's own square. */
export function pathOf(scene: Scene, lines: readonly Line[]): string {
  return lines.map((line) => `M${line.map((point) => placed(scene, point).join(" ")).join("L")}`).join("");
}

export function doorOf(scene: Scene, door: number): XY {
  const line = scene.design.doors[door] as Line;
  const [[x0, y0], [x1, y1]] = [line[(line.length - 1) >> 1], line[line.length >> 1]] as [XY, XY];
  return [(x0 + x1) / 2, (y0 + y1) / 2];
}

export function pixelAt(scene: Scene, point: XY): Point {
  const [x, y] = placed(scene, point);
  return { row: Math.floor(y), column: Math.floor(x) };
}

export function drawn(scene: Scene): Sharp {
  const { design, width, height, gaps = 2, marks = [], ink = "black", paper = "white" } = scene;
  const dots = marks.map(({ room, colour, radius = MARK_RADIUS }) => {
    const [x, y] = placed(scene, design.rooms.at(room) as XY);
    return `<circle cx="${x}" cy="${y}" r="${radius * design.pitch * scene.side}" fill="${colour}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${paper}"/>${scene.under ?? ""}
    <path d="${pathOf(scene, [...design.walls, ...design.doors.slice(gaps)])}" fill="none" stroke="${ink}"
      stroke-width="${scene.stroke}" stroke-linecap="round" shape-rendering="${scene.isJagged ? "crispEdges" : "auto"}"/>
    ${dots.join("")}${scene.over ?? ""}</svg>`;
  return sharp(Buffer.from(svg));
}

/** By a plain search of the bare walls, from any pixel of the first end to any of the second. */
export async function trueLength(scene: Scene): Promise<number> {
  const { design, width, side, marks = [] } = scene;
  const stroke = Math.max(1.5, scene.stroke);
  // A thread across each door keeps the search inside.
  const over = `<path d="${pathOf(scene, design.doors)}" fill="none" stroke="black" stroke-width="1.5"/>`;
  const bare = { ...scene, marks: [], ink: "black", paper: "white", under: "", over, stroke };
  const tones = await drawn(bare).extractChannel(0).raw().toBuffer();
  const shares = Array.from({ length: 41 }, (_, step) => step / 40);
  const rims = marks.map(({ room, radius = MARK_RADIUS }) => {
    const [[x, y], reach] = [design.rooms.at(room) as XY, Math.min(radius, 0.35) * design.pitch];
    return shares.map(
      (turn): XY => [x + reach * Math.cos(2 * Math.PI * turn), y + reach * Math.sin(2 * Math.PI * turn)],
    );
  });
  const sills = design.doors.map((door) => {
    const [[x0, y0], [x1, y1]] = [door[0], door.at(-1)] as [XY, XY];
    const inward = (at: number): number => 0.5 + (at - 0.5) * (1 - 6 / side);
    return shares.slice(2, -2).map((share): XY => [inward(x0 + share * (x1 - x0)), inward(y0 + share * (y1 - y0))]);
  });
  const isFloor = (at: number): boolean => (tones[at] ?? 0) > 153;
  const [starts = [], goals] = [...rims, ...sills].map((end) =>
    end.map((point) => pixelAt(scene, point)).map(({ row, column }) => row * width + column),
  );
  const isGoal = new Set(goals);
  let frontier = starts.filter(isFloor);
  for (let length = 0; frontier.length > 0; length++) {
    if (frontier.some((at) => isGoal.has(at))) return length + Math.max(0, 2 - marks.length) * (stroke / 2);
    const next: number[] = [];
    for (const from of frontier) {
      for (const to of [from - 1, from + 1, from - width, from + width]) {
        if (!isFloor(to)) continue;
        tones[to] = 0;
        next.push(to);
      }
    }
    frontier = next;
  }
  throw new Error("The maze has no route");
}

/** The scene on a sheet on a wooden table, under a warm lamp at one side and the shadow of the phone, with noise. */
export async function photographed(scene: Scene, seed: string, table = "#7a5230"): Promise<Sharp> {
  const { width, height } = scene;
  const random = seededRandom(seed);
  const grain = Array.from({ length: 60 }, () => {
    const [y, bend] = [random.below(height), random.below(height / 10)];
    return `<path d="M0 ${y}q${width / 2} ${bend} ${width} 0" stroke-width="${1 + random.below(height / 150)}"/>`;
  });
  const corners: XY[] = [
    [-0.12, -0.16],
    [1.12, -0.16],
    [1.12, 1.1],
    [-0.12, 1.1],
  ];
  const under = `<g fill="none" stroke="black" opacity="0.3">${grain.join("")}</g>
    <path d="${pathOf(scene, [corners])}Z" fill="#f4f2ee"/>${scene.under ?? ""}`;
  const rgb = await drawn({ ink: "#2a2a2e", ...scene, paper: table, under })
    .removeAlpha()
    .blur(Math.max(0.5, width / 2500))
    .raw()
    .toBuffer();
  const [lampX, shadowY] = [random.below(width), height * (0.5 + random.below(30) / 100)];
  const noise = Int8Array.from({ length: 65_521 }, () => random.below(13) + random.below(13) - 12);
  const warmth = [1, 0.93, 0.8];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const shade = Math.max(0, Math.min(1, (y - shadowY + 0.3 * (x - width / 2)) / (0.02 * height)));
      const light = (1 - 0.35 * ((x - lampX) / width) ** 2 - (0.1 * y) / height) * (1 - 0.35 * shade);
      for (let channel = 0; channel < 3; channel++, at++) {
        const lit = (rgb[at] as number) * light * (warmth[channel] as number) + (noise[at % noise.length] as number);
        rgb[at] = Math.max(0, Math.min(255, lit));
      }
    }
  }
  return sharp(rgb, { raw: { width, height, channels: 3 } });
}
