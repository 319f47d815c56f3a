import { z } from "zod";
import { distancesFrom } from "../dungeon/routes.ts";
import { PASSAGES, parseSetup, readPassages, writePassages } from "../dungeon/setup.ts";
import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
import { cavesIn, type Floor, type Hunt, LETTERS, MONSTERS, TOOLS } from "./hunt.ts";
import { withLetters } from "./survey.ts";

/** What a phone can show. */
const MOST = { rows: 7, columns: 7 } as const;

const FLOOR = z.strictObject({
  wrapping: z.boolean(),
  passages: PASSAGES.max(MOST.rows).refine((rows) => rows.every(({ length }) => length <= MOST.columns)),
  start: z.int(),
  hoard: z.int(),
  monsters: z.record(z.string().regex(/^(0|[1-9]\d?)$/), z.enum(MONSTERS)),
});

const SETUP = z.strictObject({
  // Going deeper takes a tool.
  floors: z
    .array(FLOOR)
    .min(1)
    .max(TOOLS.length + 1),
});

export function writeHunt({ floors }: Hunt): z.input<typeof SETUP> {
  const written = floors.map((floor) => {
    const { wrapping, start, hoard, monsters } = floor;
    return { wrapping, passages: writePassages(floor), start, hoard, monsters: Object.fromEntries(monsters) };
  });
  return { floors: written };
}

export function readHunt(data: unknown): Hunt {
  return { floors: parseSetup(SETUP, data).floors.map(readFloor) };
}

function readFloor({ wrapping, passages, start, hoard, ...written }: z.output<typeof FLOOR>): Floor {
  const map = cavesIn(readPassages(passages, wrapping));
  const monsters = new Map(Object.entries(written.monsters).map(([cave, monster]) => [Number(cave), monster]));
  const areInCaves = [start, hoard, ...monsters.keys()].every((location) => map.caves.includes(location));
  if (!areInCaves || monsters.has(start) || monsters.size === 0) throw new Refusal(say("hunt-setup-misplaced"));
  if (distancesFrom(map, start).includes(-1)) throw new Refusal(say("dungeon-setup-unreachable"));
  const floor = withLetters({ ...map, start, hoard, monsters });
  if (floor.lettered.length > LETTERS.length) throw new Refusal(say("hunt-setup-too-large", { most: LETTERS.length }));
  return floor;
}
