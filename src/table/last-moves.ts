/** Who did what, for a board that several people play. */

import { isDirection } from "../engine/direction.ts";
import type { Step } from "../engine/game.ts";
import { lines, type Part, say, small, spaced, type Text } from "../engine/text.ts";
import { ARROWS } from "../render/screen.ts";
import { named } from "./names.ts";
import type { Memory, Table } from "./table.ts";

const MOST_RUNS_SHOWN = 5;
/** In a game of the whole channel. */
const MOST_PRESSES_SHOWN = 3;

type Deed = Memory["deeds"][number];

function deedOf(player: number, steps: readonly Step[]): Deed {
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
    backEnd.nameMove?.(move) ??
    (isDirection(move) ? say("direction", { direction: move }) : say("move-word", { word, move }))
  );
}

export function withDeed({ deeds }: Memory, player: number, steps: readonly Step[]): Deed[] {
  return [...deeds, deedOf(player, steps)].slice(-MOST_PRESSES_SHOWN);
}

export function lastMoves({ game, lead, rules, seats, memory, backEnd }: Table, isQuiet: boolean): Part {
  if (memory.turns !== "channel" && (seats.length === 1 || memory.solo)) return undefined;
  const describe = ({ player, seat, runs }: Deed): Part => {
    const mover = game.players[player];
    if (!mover?.user) return undefined;
    const shown = runs.slice(0, MOST_RUNS_SHOWN).map(([move, times]) => {
      const word = isDirection(move) ? ARROWS[move] : nameMove(backEnd, move);
      return times > 1 ? say("move-repeated", { move: word, times }) : word;
    });
    const moves = spaced(...shown, runs.length > MOST_RUNS_SHOWN && "…");
    if (seats.length === 1) return small(say("last-move-alone", { user: named(mover), moves }));
    return small(say("last-move", { user: named(mover), seat: rules.seats[seat] ?? "", moves }));
  };
  if (memory.turns === "channel") return lines(...memory.deeds.map(describe));
  return !isQuiet && describe(deedOf(lead.steps[0]?.player ?? -1, lead.steps));
}
