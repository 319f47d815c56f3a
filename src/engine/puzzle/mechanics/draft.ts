import { say, type Text } from "../../text.ts";
import { isHidden } from "../darkness.ts";
import type { LevelEvent } from "../events.ts";
import { withTile } from "../grid.ts";
import type { Level } from "../level.ts";
import type { Player, Position, Seat } from "../position.ts";

/** A position in the middle of a step. Its fields are replaced, never changed in place, so the input stays whole. */
export type Draft = { -readonly [Field in keyof Position]: Position[Field] } & {
  readonly level: Level;
  readonly events: LevelEvent[];
};

/** Why a mechanic refuses, or nothing when it has done its work. The solver meets many, so most are constants. */
export type Objection = Text | undefined;

const DARK_IN_WAY = say("puzzle-dark-in-way");

// Fields are spelled out here because it is several times quicker than spreading.

export function draftOf(level: Level, position: Position): Draft {
  const { grid, players, bombs, ghosts, paid, switchesOn, asking, random } = position;
  return { level, events: [], grid, players, bombs, ghosts, paid, switchesOn, asking, random };
}

export function positionOf({ grid, players, bombs, ghosts, paid, switchesOn, asking, random }: Draft): Position {
  return { grid, players, bombs, ghosts, paid, switchesOn, asking, random };
}

export function updatePlayer(draft: Draft, seat: Seat, change: Partial<Player>): void {
  const old = draft.players[seat];
  const { cell = old.cell, keys = old.keys, item = old.item, out = old.out } = change;
  const { leaning = old.leaning, runUp = old.runUp } = change;
  const player: Player = { cell, keys, item, out, leaning, runUp };
  draft.players = seat === 0 ? [player, draft.players[1]] : [draft.players[0], player];
}

export function setTile(draft: Draft, cell: number, tile: string): void {
  draft.grid = withTile(draft.grid, cell, tile);
}

/** All bumps in the dark feel the same. */
export function blocked(draft: Draft, cell: number, reason: Text): Text {
  return isHidden(draft.level, draft, cell) ? DARK_IN_WAY : reason;
}
