import { say } from "../../text.ts";
import { FLOOR, MapError, type Maze, rowStart, solidMaze, WALL } from "../maze.ts";
import { cellTable, copyRow, ILLEGAL } from "./cells.ts";
import type { Lines } from "./lines.ts";

export function isMovingAiMap(lines: Lines): boolean {
  const ahead = lines.fork();
  return /^type\s/i.test(ahead.next()?.text ?? "") && /^(height|width)\b/i.test(ahead.next()?.text ?? "");
}

/** Only `.`, `G` and `S` are open, unless the walls are given. */
export function readMovingAiMap(lines: Lines, walls?: string): Maze {
  const [listed, other] = walls === undefined ? [FLOOR, WALL] : [WALL, FLOOR];
  const terrain = cellTable([walls ?? ".GS"]).map((cell) => (cell === ILLEGAL ? other : listed));
  const header = [lines.next(), lines.next(), lines.next(), lines.next()];
  const text = header.map((line) => line?.text).join("\n");
  const rows = Number(/^height\s+(\d+)$/im.exec(text)?.[1]);
  const columns = Number(/^width\s+(\d+)$/im.exec(text)?.[1]);
  if (!rows || !columns || !/\nmap$/i.test(text)) {
    throw new MapError("IncorrectMapFormat", { line: header[0]?.number }, say("map-moving-ai-header"));
  }
  const maze = solidMaze({ rows, columns, levels: 1 }, header[1]?.number ?? 1);
  let lastLine = header[3]?.number ?? 0;
  for (let row = 0; row < rows; row++) {
    const line = lines.next();
    if (!line) {
      const problem = say("map-moving-ai-rows-missing", { rows, count: row });
      throw new MapError("IncompleteMap", { line: lastLine + 1 }, problem);
    }
    lastLine = line.number;
    if (line.text.length < columns) {
      const problem = say("map-moving-ai-row-short", { count: line.text.length, columns });
      throw new MapError("IncompleteMap", { line: line.number, column: line.indent + line.text.length + 1 }, problem);
    }
    copyRow(line.text, columns, terrain, maze.cells, rowStart(maze, row));
  }
  return maze;
}
