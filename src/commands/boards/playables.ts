import type { Session } from "../../sessions/sessions.ts";
import { dungeonPlayable } from "../dungeon/board.ts";
import { puzzlePlayable } from "../puzzle/board.ts";
import type { Call } from "../services.ts";
import { postAbout } from "./board.ts";
import type { Playable } from "./playable.ts";

const PLAYABLES: readonly Playable[] = [dungeonPlayable, puzzlePlayable];

export function playableOf(kind: string): Playable {
  const playable = PLAYABLES.find((candidate) => candidate.kind === kind);
  if (!playable) throw new RangeError(`No command plays "${kind}"`);
  return playable;
}

/** Posts a game's board as a new message. */
export async function postBoard(call: Call, session: Session): Promise<void> {
  await postAbout(call, session.game, await playableOf(session.game.kind).board(call, session));
}
