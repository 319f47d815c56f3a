import { z } from "zod";
import { distancesFrom } from "../dungeon/routes.ts";
import { parseSetup, readPassages, writePassages } from "../dungeon/setup.ts";
import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
import { type Chase, MONSTERS, MOST_GEMS, SIDES } from "./chase.ts";

const location = z.int().nonnegative();
const row = z
  .string()
  .regex(/^[.\-|+]+$/)
  .min(SIDES.least)
  .max(SIDES.most);

const SETUP = z.strictObject({
  wrapping: z.boolean(),
  passages: z.array(row).min(SIDES.least).max(SIDES.most),
  start: location,
  exit: location,
  gems: z.array(location).max(MOST_GEMS),
  monsters: z.partialRecord(z.enum(MONSTERS), location),
});

export function writeChase(chase: Chase): z.input<typeof SETUP> {
  const { wrapping, start, exit } = chase;
  const monsters = Object.fromEntries(chase.monsters.map((monster) => [monster.kind, monster.start]));
  return { wrapping, passages: writePassages(chase), start, exit, gems: [...chase.gems], monsters };
}

export function readChase(data: unknown): Chase {
  const written = parseSetup(SETUP, data);
  const { passages, wrapping, start, exit, gems } = written;
  const layout = readPassages(passages, wrapping);
  const monsters = MONSTERS.flatMap((kind) => {
    const at = written.monsters[kind];
    return at === undefined ? [] : [{ kind, start: at }];
  });
  const named = [start, exit, ...gems, ...monsters.map((monster) => monster.start)];
  if (named.some((at) => at >= layout.exits.length)) throw new Refusal(say("dungeon-setup-outside"));
  if (new Set(named).size < named.length) throw new Refusal(say("chase-setup-shared"));
  if (distancesFrom(layout, start).includes(-1)) throw new Refusal(say("dungeon-setup-unreachable"));
  return { ...layout, start, exit, gems, monsters };
}
