/** A `.moves` file: lines such as `$: r3 d drop`. A step into `?` stands for asking and answering rightly. */

import { Refusal } from "../../refusal.ts";
import { say } from "../../text.ts";
import { parseTypedMoves, writeTypedMoves } from "../controls/typed.ts";
import { type Action, BOTH_SEATS, type Seat } from "../position.ts";
import { SEATS } from "../tiles.ts";
import { faultAt, isBlank, linesOf } from "./lines.ts";

const MOST_STEPS_A_LINE = 10_000;

export interface SeatMove {
  readonly seat: Seat;
  readonly move: Action;
}

export function parseMoveList(text: string): SeatMove[] {
  return linesOf(text)
    .filter((line) => !isBlank(line))
    .flatMap((line) => {
      const seat = BOTH_SEATS.find((candidate) => line.text.startsWith(`${SEATS[candidate]}:`));
      if (seat === undefined) throw faultAt(line, 0, say("typed-no-player"));
      try {
        return parseTypedMoves(line.text.slice(2), MOST_STEPS_A_LINE).map((move) => ({ seat, move }));
      } catch (error) {
        throw error instanceof Refusal ? faultAt(line, 2, error.reason) : error;
      }
    });
}

export function writeMoveList(steps: readonly SeatMove[]): string {
  const turns: { seat: Seat; moves: Action[] }[] = [];
  for (const { seat, move } of steps) {
    const turn = turns.at(-1);
    if (turn?.seat === seat) turn.moves.push(move);
    else turns.push({ seat, moves: [move] });
  }
  return turns.map(({ seat, moves }) => `${SEATS[seat]}: ${writeTypedMoves(moves)}\n`).join("");
}
