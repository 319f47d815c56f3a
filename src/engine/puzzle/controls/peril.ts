import { say, type Text } from "../../text.ts";
import { asSeen } from "../darkness.ts";
import type { Level } from "../level.ts";
import { ghostReach } from "../mechanics/ghosts.ts";
import { foresee } from "../play.ts";
import { type Action, type Position, type Seat, standsOn } from "../position.ts";
import { FLOOR, SEATS } from "../tiles.ts";

export interface Peril {
  /** False when it depends on where a ghost chooses to go. */
  readonly sure: boolean;
  readonly reason: Text;
}

/** How a step could cost a life, judged from what the players see: the dark is taken for empty floor. */
export function perilOf(level: Level, position: Position, seat: Seat, action: Action): Peril | null {
  if (position.bombs.length === 0 && position.ghosts.length === 0) return null;
  const outcome = foresee(level, asSeen(level, position, FLOOR), seat, action);
  if (!outcome.ok) return null;
  const loss = outcome.events.find((event) => event.type === "life lost");
  if (loss !== undefined) {
    const code = loss.cause === "blast" ? "puzzle-peril-blast" : "puzzle-peril-ghost";
    return { sure: true, reason: say(code, { who: SEATS[loss.seat] }) };
  }
  const { state } = outcome;
  const hasPlayer = (cell: number): boolean => state.players.some((player) => standsOn(player, cell));
  const threats = state.ghosts.map((ghost) => ghostReach(level, state, ghost)).filter((reach) => reach.some(hasPlayer));
  if (threats.length === 0) return null;
  return threats.some((reach) => reach.every(hasPlayer))
    ? { sure: true, reason: say("puzzle-peril-ghost-cornered") }
    : { sure: false, reason: say("puzzle-peril-ghost-close") };
}
