import { joined, say, type Text } from "../../text.ts";
import { tileAt } from "../grid.ts";
import { type Level, type Lock, lockOf } from "../level.ts";
import { type Position, partnerOf, type Seat, standsOn } from "../position.ts";
import { CRATE } from "../tiles.ts";
import { blocked, type Draft, type Objection, updatePlayer } from "./draft.ts";
import { arrive } from "./inventory.ts";

const ALREADY_INSIDE = say("puzzle-already-inside");
const PARTNER_AT_DOOR = say("puzzle-partner-at-door");
const CRATE_AT_DOOR = say("puzzle-crate-at-door");

/** What a door still needs. Keys stay paid, but switches are counted afresh each time. */
export function missingFor(level: Level, position: Position, door: number): Lock {
  const { keys, switches } = lockOf(level, door);
  return { keys: keys - (position.paid[door] ?? 0), switches: Math.max(0, switches - position.switchesOn) };
}

export function needsNothing({ keys, switches }: Lock): boolean {
  return keys === 0 && switches === 0;
}

/** "1 more key and 2 more switches on". */
export function describeMissing({ keys, switches }: Lock): Text {
  return joined("and", [
    keys > 0 && say("puzzle-missing-keys", { count: keys }),
    switches > 0 && say("puzzle-missing-switches", { count: switches }),
  ]);
}

/** Pays what the player can, and lets them out if that is enough. */
export function tryDoor(draft: Draft, seat: Seat, cell: number): Objection {
  const door = Number(tileAt(draft.grid, cell));
  const held = draft.players[seat].keys;
  const owed = missingFor(draft.level, draft, door);
  const keys = Math.min(held, owed.keys);
  const missing: Lock = { keys: owed.keys - keys, switches: owed.switches };
  const out = needsNothing(missing);
  if (keys === 0 && !out) {
    return blocked(draft, cell, say("puzzle-door-locked", { door, missing: describeMissing(missing) }));
  }
  if (keys > 0) {
    draft.paid = draft.paid.with(door, (draft.paid[door] ?? 0) + keys);
    draft.events.push({ type: "payment", seat, cell, door, keys, missing });
  }
  updatePlayer(draft, seat, { keys: held - keys, out, leaning: null, runUp: null });
  if (out) draft.events.push({ type: "door", seat, cell, door });
  return undefined;
}

export function stepBackIn(draft: Draft, seat: Seat): Objection {
  const { cell, out } = draft.players[seat];
  if (!out) return ALREADY_INSIDE;
  if (standsOn(draft.players[partnerOf(seat)], cell)) return PARTNER_AT_DOOR;
  if (tileAt(draft.grid, cell) === CRATE) return blocked(draft, cell, CRATE_AT_DOOR);
  updatePlayer(draft, seat, { out: false });
  draft.events.push({ type: "enter", seat, cell });
  arrive(draft, seat, cell);
  return undefined;
}
