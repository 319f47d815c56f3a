import { present, say, type Text } from "../text.ts";
import type { Level } from "./level.ts";
import { isSwitch, KEY, TORCH } from "./tiles.ts";

/** Likely slips in a level that reads. */
export function levelFaults({ grid, locks, dark }: Level): Text[] {
  const keys = [...grid].filter((tile) => tile === KEY).length;
  const switches = [...grid].filter(isSwitch).length;
  const lockFaults = locks.flatMap((lock, door) => {
    if (!grid.includes(String(door))) return [lock.keys + lock.switches > 0 && say("level-door-unused", { door })];
    return [
      lock.keys > keys && say("level-few-keys", { door, needed: lock.keys, found: keys }),
      lock.switches > switches && say("level-few-switches", { door, needed: lock.switches, found: switches }),
    ];
  });
  return present([...lockFaults, dark && !grid.includes(TORCH) && say("level-no-torch")]);
}
