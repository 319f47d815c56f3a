import { say } from "../../text.ts";
import { tileAt } from "../grid.ts";
import { isBare, type Seat } from "../position.ts";
import { BOMB, DROPPED_KEY, FLOOR, isItem, isKey, isSwitch, SWITCH_OFF, SWITCH_ON, TORCH } from "../tiles.ts";
import { type Draft, type Objection, setTile, updatePlayer } from "./draft.ts";
import { FUSE } from "./hazards.ts";

const NOTHING_TO_DROP = say("puzzle-nothing-to-drop");
const NO_ROOM_TO_DROP = say("puzzle-no-room-to-drop");

/** Puts a player on a cell, however they got there: they pick up what they can carry, and toggle a switch. */
export function arrive(draft: Draft, seat: Seat, cell: number): void {
  updatePlayer(draft, seat, { cell, leaning: null, runUp: null });
  const tile = tileAt(draft.grid, cell);
  if (tile === FLOOR) return;
  const player = draft.players[seat];
  if (isSwitch(tile)) {
    const on = tile === SWITCH_OFF;
    setTile(draft, cell, on ? SWITCH_ON : SWITCH_OFF);
    draft.switchesOn += on ? 1 : -1;
    draft.events.push({ type: "switch", seat, cell, on });
  } else if (isKey(tile) || (isItem(tile) && player.item === null)) {
    const thing = isKey(tile) ? "key" : tile === BOMB ? "bomb" : "torch";
    setTile(draft, cell, FLOOR);
    updatePlayer(draft, seat, thing === "key" ? { keys: player.keys + 1 } : { item: thing });
    const wasDropped = tile !== draft.level.grid[cell];
    draft.events.push({ type: "pickup", seat, cell, thing, wasDropped });
  }
}

export function drop(draft: Draft, seat: Seat): Objection {
  const { cell, item, keys } = draft.players[seat];
  if (item === null && keys === 0) return NOTHING_TO_DROP;
  if (!isBare(draft, cell)) return NO_ROOM_TO_DROP;
  // The drop is itself a step, and burns the extra length.
  if (item === "bomb") draft.bombs = [...draft.bombs, { cell, seat, fuse: FUSE + 1 }];
  else setTile(draft, cell, item === "torch" ? TORCH : DROPPED_KEY);
  updatePlayer(draft, seat, { item: null, keys: item === null ? keys - 1 : keys, leaning: null, runUp: null });
  draft.events.push({ type: "drop", seat, cell, thing: item ?? "key" });
  return undefined;
}
