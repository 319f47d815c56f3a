import { z } from "zod";
import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
import { type Dungeon, GEMS, MAX_SIDE, MODES } from "./dungeon.ts";
import { hasExit, isTunnel, type Layout, layoutOf, possiblePassages } from "./layout.ts";
import { distancesFrom } from "./routes.ts";

/** One character for each location: no exit east or south, east, south, or both. */
const EXIT_MARKS = ".-|+";

const location = z.int().nonnegative();
const byLocation = <Value extends z.ZodType>(value: Value) => z.record(z.string().regex(/^\d+$/), value);
const gem = `(${GEMS.join("|")})`;

export const PASSAGES = z
  .array(
    z
      .string()
      .regex(/^[.\-|+]+$/)
      .max(MAX_SIDE),
  )
  .min(1)
  .max(MAX_SIDE);

const SETUP = z.strictObject({
  mode: z.enum(MODES),
  wrapping: z.boolean(),
  passages: PASSAGES,
  start: location,
  end: location.nullable(),
  treasure: byLocation(z.string().regex(new RegExp(`^${gem}( ${gem}){0,8}$`))),
  arrows: byLocation(
    z
      .int()
      .positive()
      .max(MAX_SIDE * MAX_SIDE),
  ),
  monsters: z.array(location).max(MAX_SIDE * MAX_SIDE),
});

export function writePassages(layout: Layout): string[] {
  const { rows, columns } = layout;
  const mark = (at: number): string =>
    EXIT_MARKS.charAt(Number(hasExit(layout, at, "right")) + 2 * Number(hasExit(layout, at, "down")));
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => mark(row * columns + column)).join(""),
  );
}

export function readPassages(passages: readonly string[], wrapping: boolean): Layout {
  const shape = { rows: passages.length, columns: passages[0]?.length ?? 0, wrapping };
  if (passages.some((row) => row.length !== shape.columns)) throw new Refusal(say("dungeon-setup-ragged"));
  const marks = passages.join("");
  const open = possiblePassages(shape).filter(
    ({ from, direction }) => EXIT_MARKS.indexOf(marks.charAt(from)) & (direction === "right" ? 1 : 2),
  );
  return layoutOf(shape, open);
}

/** Checks a setup's data, and names the first field that is wrong. */
export function parseSetup<Data>(schema: z.ZodType<Data>, data: unknown): Data {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0] as z.core.$ZodIssue;
  throw new Refusal(say("dungeon-setup-field", { field: path.join("."), problem: message }));
}

export function writeDungeon(dungeon: Dungeon): z.input<typeof SETUP> {
  const { mode, wrapping, start, end } = dungeon;
  const passages = writePassages(dungeon);
  const treasure = Object.fromEntries([...dungeon.treasure].map(([cave, gems]) => [cave, gems.join(" ")]));
  const monsters = [...dungeon.monsters].sort((a, b) => a - b);
  return { mode, wrapping, passages, start, end, treasure, arrows: Object.fromEntries(dungeon.arrows), monsters };
}

export function readDungeon(data: unknown): Dungeon {
  const written = parseSetup(SETUP, data);
  const { mode, wrapping, passages, start, end, monsters } = written;
  const layout = readPassages(passages, wrapping);
  const treasure = new Map(
    Object.entries(written.treasure).map(([at, gems]) => [Number(at), gems.split(" ") as (typeof GEMS)[number][]]),
  );
  const arrows = new Map(Object.entries(written.arrows).map(([at, count]) => [Number(at), count]));

  const named = [start, end ?? 0, ...monsters, ...treasure.keys(), ...arrows.keys()];
  if (named.some((at) => at >= layout.exits.length)) throw new Refusal(say("dungeon-setup-outside"));
  if (distancesFrom(layout, start).includes(-1)) throw new Refusal(say("dungeon-setup-unreachable"));
  if (monsters.some((at) => at === start || isTunnel(layout, at))) {
    throw new Refusal(say("dungeon-setup-monster"));
  }
  return { ...layout, mode, start, end, treasure, arrows, monsters: new Set(monsters) };
}
