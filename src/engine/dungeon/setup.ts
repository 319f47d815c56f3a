import { z } from "zod";
import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
import { type Dungeon, GEMS, MAX_SIDE, MODES } from "./dungeon.ts";
import { hasExit, isTunnel, layoutOf, possiblePassages } from "./layout.ts";
import { distancesFrom } from "./routes.ts";

/** One character for each location: no exit east or south, east, south, or both. */
const EXIT_MARKS = ".-|+";

const location = z.int().nonnegative();
const byLocation = <Value extends z.ZodType>(value: Value) => z.record(z.string().regex(/^\d+$/), value);
const gem = `(${GEMS.join("|")})`;

const SETUP = z.strictObject({
  mode: z.enum(MODES),
  wrapping: z.boolean(),
  passages: z
    .array(
      z
        .string()
        .regex(/^[.\-|+]+$/)
        .max(MAX_SIDE),
    )
    .min(1)
    .max(MAX_SIDE),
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

export function writeDungeon(dungeon: Dungeon): z.input<typeof SETUP> {
  const { mode, wrapping, rows, columns, start, end } = dungeon;
  const mark = (at: number): string =>
    EXIT_MARKS.charAt(Number(hasExit(dungeon, at, "right")) + 2 * Number(hasExit(dungeon, at, "down")));
  const passages = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => mark(row * columns + column)).join(""),
  );
  const treasure = Object.fromEntries([...dungeon.treasure].map(([cave, gems]) => [cave, gems.join(" ")]));
  const monsters = [...dungeon.monsters].sort((a, b) => a - b);
  return { mode, wrapping, passages, start, end, treasure, arrows: Object.fromEntries(dungeon.arrows), monsters };
}

export function readDungeon(data: unknown): Dungeon {
  const parsed = SETUP.safeParse(data);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0] as z.core.$ZodIssue;
    throw new Refusal(say("dungeon-setup-field", { field: path.join("."), problem: message }));
  }
  const { mode, wrapping, passages, start, end, monsters } = parsed.data;

  const shape = { rows: passages.length, columns: passages[0]?.length ?? 0, wrapping };
  if (passages.some((row) => row.length !== shape.columns)) throw new Refusal(say("dungeon-setup-ragged"));
  const marks = passages.join("");
  const open = possiblePassages(shape).filter(
    ({ from, direction }) => EXIT_MARKS.indexOf(marks.charAt(from)) & (direction === "right" ? 1 : 2),
  );
  const layout = layoutOf(shape, open);
  const treasure = new Map(
    Object.entries(parsed.data.treasure).map(([at, gems]) => [Number(at), gems.split(" ") as (typeof GEMS)[number][]]),
  );
  const arrows = new Map(Object.entries(parsed.data.arrows).map(([at, count]) => [Number(at), count]));

  const named = [start, end ?? 0, ...monsters, ...treasure.keys(), ...arrows.keys()];
  if (named.some((at) => at >= marks.length)) throw new Refusal(say("dungeon-setup-outside"));
  if (distancesFrom(layout, start).includes(-1)) throw new Refusal(say("dungeon-setup-unreachable"));
  if (monsters.some((at) => at === start || isTunnel(layout, at))) {
    throw new Refusal(say("dungeon-setup-monster"));
  }
  return { ...layout, mode, start, end, treasure, arrows, monsters: new Set(monsters) };
}
