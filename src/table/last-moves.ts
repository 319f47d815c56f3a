/** Who did what, for a board that several people play. */

import { isDirection } from "../engine/direction.ts";
import type { Step } from "../engine/game.ts";
import { type Part, say, small, spaced, type Text } from "../engine/text.ts";
import { ARROWS } from "../render/screen.ts";
import { named } from "./names.ts";
import type { Table } from "./table.ts";
import type { SeatingState } from "./table-state.ts";

const MOST_RUNS_SHOWN = 5;

type Moves = SeatingState<"crowd">["recentMoves"][number];

/** The steps of one press, as runs of one move. */
export function movesOf(player: number, steps: readonly Step[]): Moves {
  const runs: [move: string, times: number][] = [];
  for (const { move } of steps) {
    const last = runs.at(-1);
    if (last?.[0] === move) last[1]++;
    else runs.push([move, 1]);
  }
  // One more than is shown tells that there were more.
  return { player, seat: steps[0]?.seat ?? 0, runs: runs.slice(0, MOST_RUNS_SHOWN + 1) };
}

export function nameMove(backEnd: Table["backEnd"], move: string): Text {
  const word = move.split(" ")[0] ?? "";
  return (
    backEnd.names?.move?.(move) ??
    (isDirection(move) ? say("direction", { direction: move }) : say("move-word", { word, move }))
  );
}

export function describeMoves(
  { game, backEnd }: Pick<Table, "game" | "backEnd">,
  seats: readonly Text[],
  { player, seat, runs }: Moves,
): Part {
  const mover = game.players[player];
  if (!mover?.user) return undefined;
  const shown = runs.slice(0, MOST_RUNS_SHOWN).map(([move, times]) => {
    const word = isDirection(move) ? ARROWS[move] : nameMove(backEnd, move);
    return times > 1 ? say("move-repeated", { move: word, times }) : word;
  });
  const moves = spaced(...shown, runs.length > MOST_RUNS_SHOWN && "…");
  if (seats.length === 1) return small(say("last-move-alone", { user: named(mover), moves }));
  return small(say("last-move", { user: named(mover), seat: backEnd.rules.seats[seat] ?? "", moves }));
}
