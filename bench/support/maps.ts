import { seededRandom } from "../../src/engine/random.ts";

/** Ten million cells, a fifth of them wall, with the start and the goal in opposite corners. */
export function bigMap(): Buffer {
  const [rows, columns] = [2500, 4000];
  const random = seededRandom("big map");
  const body = Buffer.alloc(rows * (columns + 1), "\n");
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const isNearCorner = Math.min(row + column, rows + columns - row - column) < 12;
      body[row * (columns + 1) + column] = (!isNearCorner && random.below(5) === 0 ? "@" : ".").charCodeAt(0);
    }
  }
  body.write("W", 0);
  body.write("$", body.length - 2);
  return Buffer.concat([Buffer.from(`${rows} ${columns} 1\n`), body]);
}
