import { present, say, type Text } from "../text.ts";
import type { Level } from "./level.ts";
import { isSwitch, KEY, SPRING, TORCH, WALL } from "./tiles.ts";

/** The fewest cells that go round anything. */
const LEAST_OUTLINE = 8;

/** Likely slips in a level that reads. */
export function levelFaults({ grid, width, locks, dark }: Level): Text[] {
  const keys = [...grid].filter((tile) => tile === KEY).length;
  const switches = [...grid].filter(isSwitch).length;
  const lockFaults = locks.flatMap((lock, door) => {
    if (!grid.includes(String(door))) return [lock.keys + lock.switches > 0 && say("level-door-unused", { door })];
    return [
      lock.keys > keys && say("level-few-keys", { door, needed: lock.keys, found: keys }),
      lock.switches > switches && say("level-few-switches", { door, needed: lock.switches, found: switches }),
    ];
  });
  const count = (wanted: string): number => grid.split(wanted).length - 1;
  const lastRow = grid.slice(-width).trim();
  return present([
    /^\d{3}$/.test(lastRow) && say("level-door-line-joined", { typed: lastRow, meant: [...lastRow].join(" ") }),
    count(SPRING) >= Math.max(LEAST_OUTLINE, count(WALL)) && say("level-walls-of-springs"),
    ...lockFaults,
    dark && !grid.includes(TORCH) && say("level-no-torch"),
  ]);
}
