/** The rules of a single level, with no lives, score or questions. Solvers call this directly. */

import { refuse, type StepResult } from "../game.ts";
import { say } from "../text.ts";
import type { LevelEvent } from "./events.ts";
import type { Level } from "./level.ts";
import { endEmptyLeans } from "./mechanics/crates.ts";
import { stepBackIn } from "./mechanics/doors.ts";
import { type Draft, draftOf, type Objection, positionOf, setTile, updatePlayer } from "./mechanics/draft.ts";
import { burnFuses, moveGhosts, touchGhosts } from "./mechanics/hazards.ts";
import { drop } from "./mechanics/inventory.ts";
import { walk } from "./mechanics/walk.ts";
import { type Action, isFinished, type Position, type Seat } from "./position.ts";
import { FLOOR } from "./tiles.ts";

export type LevelOutcome = StepResult<Position, LevelEvent>;

/** One step: the player acts, their fuses burn, and the ghosts move. */
export function play(level: Level, position: Position, seat: Seat, action: Action): LevelOutcome {
  return takeStep(draftOf(level, position), seat, action, true);
}

/** The same step up to the moment when the ghosts would move: all of it that involves no chance. */
export function foresee(level: Level, position: Position, seat: Seat, action: Action): LevelOutcome {
  return takeStep(draftOf(level, position), seat, action, false);
}

/** Closes the open riddle. No time passes, because the step that asked it has burnt fuses and moved ghosts. */
export function answerRiddle(level: Level, position: Position, seat: Seat, correct: boolean): LevelOutcome {
  const { asking } = position;
  if (asking === null) return refuse(say("puzzle-no-riddle"));
  if (asking.seat !== seat) return refuse(say("puzzle-partners-riddle"));
  const draft = draftOf(level, position);
  draft.asking = null;
  draft.events.push({ type: "riddle", seat, cell: asking.cell, correct });
  if (correct) setTile(draft, asking.cell, FLOOR);
  else draft.events.push({ type: "life lost", seat, cell: position.players[seat].cell, cause: "riddle" });
  return { ok: true, state: positionOf(draft), events: draft.events };
}

function takeStep(draft: Draft, seat: Seat, action: Action, ghostsMove: boolean): LevelOutcome {
  if (isFinished(draft)) return refuse(say("puzzle-level-over"));
  // Any other move by the asker walks away from the riddle.
  if (draft.asking?.seat === seat) draft.asking = null;
  const objection = act(draft, seat, action);
  if (objection !== undefined) return refuse(objection);
  if (draft.ghosts.length > 0) touchGhosts(draft);
  if (draft.bombs.length > 0) burnFuses(draft, seat);
  if (draft.ghosts.length > 0 && ghostsMove) moveGhosts(draft);
  if (draft.players[0].leaning !== null || draft.players[1].leaning !== null) endEmptyLeans(draft);
  if (draft.asking !== null && wasThrown(draft, draft.asking.seat)) draft.asking = null;
  return { ok: true, state: positionOf(draft), events: draft.events };
}

function act(draft: Draft, seat: Seat, action: Action): Objection {
  if (action === "enter") return stepBackIn(draft, seat);
  if (draft.players[seat].out) return say("puzzle-out");
  if (action === "drop") return drop(draft, seat);
  if (action !== "wait") return walk(draft, seat, action);
  updatePlayer(draft, seat, { runUp: null });
  return undefined;
}

function wasThrown(draft: Draft, seat: Seat): boolean {
  return draft.events.some((event) => event.seat === seat && (event.type === "flight" || event.type === "life lost"));
}
