import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readMap } from "../src/engine/maze/read/read-map.ts";
import { ALGORITHMS, solve, whyClosed } from "../src/engine/maze/solve.ts";
import { parseLevel, parseRiddles, parseTypedMoves } from "../src/engine/puzzle/index.ts";
import { type Random, seededRandom } from "../src/engine/random.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { english } from "../src/text/language.ts";
import { packagePath } from "../src/util/paths.ts";
import { importText } from "./support/games.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1500);
const PIECES = [
  ...' \t\n\r\0.,;-+#@$&|?*~!/\\"{}[]=WwLDdGKSE0159',
  "//",
  "\r\n",
  "\ufeff",
  "😀",
  "\ud800",
  "999999999999",
  "-1",
  "null",
  "undo 3",
  "__proto__",
];

const filesIn = (folder: string, ending: string) =>
  readdirSync(packagePath(folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(packagePath(`${folder}/${name}`), "utf8"));

function mutated(sample: string, random: Random) {
  let text = sample;
  for (let changes = 1 + random.below(3); changes > 0; changes--) {
    const from = random.below(text.length + 1);
    const to = from + random.pick([0, 1, 1, 1, random.below(40), text.length]);
    const piece = random.pick([
      random.pick(PIECES),
      random.pick(PIECES),
      "",
      text.slice(from, to).repeat(2),
      random.pick(PIECES).repeat(300),
    ]);
    text = text.slice(0, from) + piece + text.slice(to);
  }
  return text;
}

function readAndSolve(text: string) {
  const { maze } = readMap(text, text.startsWith("type") ? { start: "0,0", goal: "1,1" } : {});
  if (maze.cells.length > 10_000) return;
  for (const solution of ALGORITHMS.map((algorithm) => solve(maze, algorithm)))
    if (!solution.route) english.plain(whyClosed(solution));
}

it.each([
  ["maps", readAndSolve, [...filesIn("data/maps", ".txt"), "type octile\nheight 2\nwidth 3\nmap\n..T\n@.."]],
  ["levels", parseLevel, filesIn("data/levels/campaign", ".screen")],
  ["riddles", parseRiddles, ["What?\na\nb\nc\nd\nA\n\nWho?\nme\nyou\nus\nthem\nd\n"]],
  ["typed moves", parseTypedMoves, ["r12 d3 drop l4 w", "3 left, then up x2"]],
  ["step files", importText, filesIn("test/releases/1.0.0", ".steps")],
])("damaged %s give a result or a named refusal", (name, parse, samples) => {
  const random = seededRandom(name);
  const endings = new Set<string>();
  for (let run = 0; run < RUNS; run++) {
    const text = mutated(random.pick(samples), random);
    try {
      parse(text);
      endings.add("read");
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(`Crashed on ${JSON.stringify(text)}`, { cause: error });
      expect(english.plain(error.reason)).not.toMatch(/(?<!received )undefined|NaN|\[object/);
      endings.add("refused");
    }
  }
  expect(endings).toEqual(new Set(["read", "refused"]));
});
