import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import type { DungeonOptions } from "../../engine/dungeon/options.ts";
import type { DungeonEvent, DungeonState } from "../../engine/dungeon/state.ts";
import type { Session } from "../../sessions/sessions.ts";

export const VIEWS = ["text", "picture", "buttons"] as const;

export interface DungeonBoard {
  readonly view: (typeof VIEWS)[number];
  /** What was asked for, so that another like it can be made. */
  readonly options: DungeonOptions;
}

export type DungeonSession = Session<Dungeon, DungeonState, DungeonEvent, DungeonBoard>;
