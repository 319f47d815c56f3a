/**
 * The least that finds the length of a shortest route: one flat grid, one queue, and no levels or route.
 * Plain JavaScript, so that no loader shares its process. Usage: node bare-search.js MAP
 */
import { readFileSync } from "node:fs";

function distance(blocked, stride, start, goal) {
  const queue = new Int32Array(blocked.length);
  let tail = 0;
  queue[tail++] = start;
  blocked[start] = 1;
  for (let head = 0, steps = 0; head < tail; steps++) {
    for (const end = tail; head < end; head++) {
      const cell = queue[head];
      if (cell === goal) return steps;
      if (blocked[cell - stride] === 0) {
        blocked[cell - stride] = 1;
        queue[tail++] = cell - stride;
      }
      if (blocked[cell + stride] === 0) {
        blocked[cell + stride] = 1;
        queue[tail++] = cell + stride;
      }
      if (blocked[cell + 1] === 0) {
        blocked[cell + 1] = 1;
        queue[tail++] = cell + 1;
      }
      if (blocked[cell - 1] === 0) {
        blocked[cell - 1] = 1;
        queue[tail++] = cell - 1;
      }
    }
  }
  return -1;
}

const file = readFileSync(process.argv[2]);
const body = file.subarray(file.indexOf("\n") + 1);
const stride = body.indexOf("\n") + 1;
// The ends of the lines, and a row above and below, are walls.
const blocked = new Uint8Array(body.length + 2 * stride).fill(1);
const [wall, newline] = Buffer.from("@\n");
for (let at = 0; at < body.length; at++) blocked[stride + at] = body[at] === wall || body[at] === newline ? 1 : 0;
const [start, goal] = [stride + body.indexOf("W"), stride + body.indexOf("$")];

const began = performance.now();
const steps = distance(blocked, stride, start, goal);
console.log(JSON.stringify({ steps, milliseconds: performance.now() - began }));
