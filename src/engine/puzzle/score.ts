import type { LevelEvent } from "./events.ts";
import { type Level, lockOf } from "./level.ts";
import { needsNothing } from "./mechanics/doors.ts";

export const POINTS = { riddle: 5, door: 5, key: 2, level: 10 } as const;

export interface Award {
  /** Names the thing within its level, so that it pays only once. */
  readonly id: string;
  readonly points: number;
}

export function awardFor(level: Level, event: LevelEvent): Award | null {
  switch (event.type) {
    case "pickup":
      return event.thing === "key" && !event.wasDropped ? { id: `key ${event.cell}`, points: POINTS.key } : null;
    case "riddle":
      return event.correct ? { id: `riddle ${event.cell}`, points: POINTS.riddle } : null;
    case "door":
      return needsNothing(lockOf(level, event.door)) ? null : { id: `door ${event.door}`, points: POINTS.door };
    default:
      return null;
  }
}
