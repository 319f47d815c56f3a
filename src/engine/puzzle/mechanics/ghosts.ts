import { DIRECTIONS } from "../../direction.ts";
import { resumeRandom } from "../../random.ts";
import { neighbour, type Size } from "../grid.ts";
import { BOTH_SEATS, isBare, type Position } from "../position.ts";
import type { Draft } from "./draft.ts";
import { strike, wasHurt } from "./harm.ts";

/** Where a ghost could step if no other were in its way: bare floor, with or without a player on it. */
export function ghostReach(size: Size, position: Position, ghost: number): number[] {
  return DIRECTIONS.map((direction) => neighbour(size, ghost, direction)).filter((cell) => isBare(position, cell));
}

export function touchGhosts(draft: Draft): void {
  strike(draft, "ghost", (cell) => draft.ghosts.includes(cell));
}

export function moveGhosts(draft: Draft): void {
  const random = resumeRandom(draft.random);
  const spared = BOTH_SEATS.filter((seat) => wasHurt(draft, seat)).map((seat) => draft.players[seat].cell);
  const ghosts = [...draft.ghosts];
  for (const [index, ghost] of ghosts.entries()) {
    const open = ghostReach(draft.level, draft, ghost).filter(
      (cell) => !ghosts.includes(cell) && !spared.includes(cell),
    );
    if (open.length > 0) ghosts[index] = random.pick(open);
  }
  draft.ghosts = ghosts;
  draft.random = random.save();
  touchGhosts(draft);
}
