/** Who did what, for a board that several people play. */

import { isDirection } from "../engine/direction.ts";
import type { Step } from "../engine/game.ts";
import { joined, type Part, say, small, spaced, type Text } from "../engine/text.ts";
import { ARROWS } from "../render/screen.ts";
import { named } from "./names.ts";
import { signOf } from "./seating/seats.ts";
import type { Table } from "./table.ts";
import type { SeatingState } from "./table-state.ts";

const MOST_RUNS_SHOWN = 5;
const MOST_RUNS_IN_LINE = 8;

type Moves = SeatingState<"crowd">["recentMoves"][number];

type Run = [move: string, times: number];

function runsOf(steps: readonly Step[]): (Step & { times: number })[] {
  const runs: (Step & { times: number })[] = [];
  for (const { seat, move } of steps) {
    const last = runs.at(-1);
    if (last?.move === move && last.seat === seat) last.times++;
    else runs.push({ seat, move, times: 1 });
  }
  return runs;
}

/** The steps of one press, as runs of one move. */
export function movesOf(player: number, steps: readonly Step[]): Moves {
  // One more than is shown tells that there were more.
  const runs = runsOf(steps).slice(0, MOST_RUNS_SHOWN + 1);
  return { player, seat: steps[0]?.seat ?? 0, runs: runs.map(({ move, times }) => [move, times]) };
}

function describeRun(backEnd: Table["backEnd"], [move, times]: Run): Text {
  const word = isDirection(move) ? ARROWS[move] : nameMove(backEnd, move);
  return times > 1 ? say("move-repeated", { move: word, times }) : word;
}

/** The start of a line that may take several seats. */
export function describeLine({ backEnd, seats }: Pick<Table, "backEnd" | "seats">, steps: readonly Step[]): Text {
  const runs = runsOf(steps);
  const shown = runs.slice(0, MOST_RUNS_IN_LINE).map(({ seat, move, times }, index) => {
    const isNewSeat = seats.length > 1 && seat !== runs[index - 1]?.seat;
    return spaced(isNewSeat && signOf(backEnd, seat), describeRun(backEnd, [move, times]));
  });
  return spaced(...shown, runs.length > MOST_RUNS_IN_LINE && "…");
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
  { player, seat, runs, picker }: Moves,
): Part {
  const mover = game.players[player];
  if (!mover?.user) return undefined;
  if (picker !== undefined) return small(say("last-plan", { user: named(mover), picker: named(game.players[picker]) }));
  const shown = runs.slice(0, MOST_RUNS_SHOWN).map((run) => describeRun(backEnd, run));
  const separator = runs.some(([move]) => isDirection(move)) ? "space" : "comma";
  const moves = joined(separator, [...shown, runs.length > MOST_RUNS_SHOWN && "…"]);
  if (seats.length === 1) return small(say("last-move-alone", { user: named(mover), moves }));
  return small(say("last-move", { user: named(mover), seat: signOf(backEnd, seat), moves }));
}
