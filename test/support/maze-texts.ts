/** Random mazes with a known shortest route, written in the forms that people use. */
import type { Random } from "../../src/engine/random.ts";

type Cell = [row: number, column: number];

/** Walls between cells, as a grid of twice the size in which `true` is wall. It has loops, and a whole border. */
function carve(random: Random, rows: number, columns: number) {
  const walls = Array.from({ length: 2 * rows + 1 }, () => Array<boolean>(2 * columns + 1).fill(true));
  const dig = (y: number, x: number) => {
    walls[y][x] = false;
    for (const [down, across] of random.shuffled([
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ])) {
      const next = walls[y + 2 * down]?.[x + 2 * across];
      if (next || (next === false && random.below(12) === 0)) walls[y + down][x + across] = false;
      if (next) dig(y + 2 * down, x + 2 * across);
    }
  };
  dig(1, 1);
  return walls;
}

function distance(walls: boolean[][], start: Cell, goal: Cell) {
  const found = new Map([[`${start}`, 0]]);
  for (const [key, steps] of found) {
    const [y, x] = key.split(",").map(Number);
    for (const next of [
      [y - 1, x],
      [y + 1, x],
      [y, x - 1],
      [y, x + 1],
    ]) {
      if (walls[next[0]]?.[next[1]] === false && !found.has(`${next}`)) found.set(`${next}`, steps + 1);
    }
  }
  return found.get(`${goal}`) as number;
}

/** A maze whose ends are each a gap in the border or a mark. `inside` is the cell of each. */
function randomMaze(random: Random) {
  const [rows, columns] = [3 + random.below(6), 3 + random.below(6)];
  const walls = carve(random, rows, columns);
  const odd = (count: number) => 2 * random.below(count) + 1;
  const ends = [0, 1].map((end) => {
    const inside: Cell = end === 0 ? [1, odd(columns)] : [odd(rows - 1) + 2, 2 * columns - 1];
    if (random.below(3) > 0) return { inside, at: inside, isGap: false };
    const at: Cell = end === 0 ? [0, inside[1]] : [inside[0], 2 * columns];
    walls[at[0]][at[1]] = false;
    return { inside, at, isGap: true };
  });
  return { walls, ends };
}

const TERRAINS = [
  "# ",
  "#.",
  "#O",
  "#-",
  "X ",
  "X.",
  "xo",
  "* ",
  "*.",
  "% ",
  "█ ",
  "█░",
  "W ",
  "W.",
  "10",
  "1.",
  "🧱⬜",
  "⬛⬜",
  "🌲🟨",
];
const MARKS = ["SE", "SG", "SF", "se", "AB", "KC", "23", "PQ", "🚩🏁", "🐭🧀"];
const ROW_FORMS: ((cells: string[]) => string)[] = [
  (cells) => cells.join(""),
  (cells) => cells.join("").trimEnd(),
  (cells) => cells.join(" "),
  (cells) => cells.join(","),
  (cells) => `${cells.map((cell) => cell.trim()).join(";")};`,
  (cells) => cells.join(", "),
  (cells) => cells.join("\t"),
  (cells) => cells.map((cell) => `"${cell}"`).join(","),
  (cells) => cells.map((cell) => `[${cell}]`).join(""),
  (cells) => `[${cells.map((cell) => `'${cell}'`).join(", ")}],`,
  (cells) => `  "${cells.join("")}",`,
];

function asGrid(random: Random) {
  const { walls, ends } = randomMaze(random);
  const [wall, floor] = random.pick(TERRAINS);
  const marks = [...random.pick(MARKS)];
  const cells = walls.map((row) => row.map((isWall) => (isWall ? wall : floor)));
  ends.forEach(({ at: [y, x], isGap }, end) => {
    if (!isGap) cells[y][x] = marks[end];
  });
  const size = [cells.length, cells[0].length];
  return { lines: cells.map(random.pick(ROW_FORMS)), size, steps: distance(walls, ends[0].at, ends[1].at) };
}

const BOX_POSTS = " ╵╷│╶└┌├╴┘┐┤─┴┬┼";

function asDrawing(random: Random) {
  const { walls, ends } = randomMaze(random);
  const style = random.pick(["+", "o", "box", "tight box", "_"]);
  const isTight = style === "_" || style === "tight box";
  const width = 1 + random.below(isTight ? 2 : 3);
  const [level, upright] = style.endsWith("box") ? "─│" : [style === "_" ? "_" : "-", "|"];
  const marks = random.pick(["SE", "SG", "AB"]);
  // The tight styles have no room for marks.
  if (isTight && ends.some(({ isGap }) => !isGap)) return asDrawing(random);
  const post = (y: number, x: number) => {
    if (style === "_") return walls[y - 1]?.[x] ? "|" : " ";
    const arms = [walls[y - 1]?.[x], walls[y + 1]?.[x], walls[y][x + 1], walls[y][x - 1]];
    return style.endsWith("box") ? BOX_POSTS[arms.reduce((sum, arm, bit) => sum + (arm ? 2 ** bit : 0), 0)] : style;
  };
  const drawn = (y: number, x: number) => {
    if (x % 2 === 0) return y % 2 === 0 ? post(y, x) : walls[y][x] ? upright : " ";
    if (y % 2 === 0) return (walls[y][x] ? level : " ").repeat(width);
    const end = ends.findIndex(({ at }) => `${at}` === `${[y, x]}`);
    return (marks[end] ?? "").padStart((width + 1) >> 1).padEnd(width);
  };
  const lines = walls
    .map((row, y) => row.map((_, x) => drawn(y, x)).join(""))
    .filter((_, y) => !isTight || y % 2 === 0);
  const size = [walls.length >> 1, walls[0].length >> 1];
  return { lines, size, steps: distance(walls, ends[0].inside, ends[1].inside) / 2 };
}

export function randomMazeText(random: Random) {
  const { lines, size, steps } = random.below(3) === 0 ? asDrawing(random) : asGrid(random);
  const above = random.pick([
    [],
    [],
    [size.join(" ")],
    size.map(String),
    ["Maze 7", "======"],
    ["# My first maze", ""],
  ]);
  const below = random.pick([[], [], [""], [`answer: ${steps}`], ["", "S = start, # = wall"], [`${steps}`]]);
  const indent = random.pick(["", "", "    "]);
  const text = [...above, ...lines.map((line) => indent + line), ...below].join(random.pick(["\n", "\r\n"]));
  return { text: random.below(6) === 0 ? `Solve this\n\`\`\`\n${text}\n\`\`\`` : text, steps };
}

/** Rows of cells with two marks: a carved maze, or scattered walls with no border, which may leave no route. */
export function randomField(random: Random) {
  const [wall, floor] = random.pick(["#.", "#.", "# ", "X.", "█ ", "10", "🧱⬜"]);
  const [height, width] = [3 + random.below(5), 3 + random.below(5)];
  const isCarved = random.below(2) === 0;
  const walls = isCarved
    ? carve(random, height, width)
    : Array.from({ length: height }, () => Array.from({ length: width }, () => random.below(3) === 0));
  const open = walls.flatMap((row, y) => row.flatMap((isWall, x): Cell[] => (isWall ? [] : [[y, x]])));
  const [start, goal] = random.shuffled(open);
  const rows = walls.map((row) => row.map((isWall) => (isWall ? wall : floor)));
  if (open.length < 5 || walls.flat().filter(Boolean).length < 3) return randomField(random);
  [rows[start[0]][start[1]], rows[goal[0]][goal[1]]] = random.pick(["SE", "SG", "AB"]);
  // A side that is all spaces cannot be seen, so it is no part of what was drawn.
  const sides = [rows[0], rows.at(-1), rows.map((row) => row[0]), rows.map((row) => row.at(-1))];
  if (sides.some((side) => side.every((cell) => cell === " "))) return randomField(random);
  return { rows, steps: distance(walls, start, goal) };
}
