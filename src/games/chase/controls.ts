/** A chase's controls, and the moves that each comes to. */

import { moved } from "../../engine/chase/chase.ts";
import { catcherOf, chaseRules, isMove } from "../../engine/chase/rules.ts";
import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import { parseTypedMoves } from "../../engine/typed-moves.ts";
import { ARROWS, type Button, PAD } from "../../render/screen.ts";
import type { Control, GameControls, Interpretation } from "../back-end.ts";
import { inEnglish } from "../spellings.ts";
import type { ChasePlay } from "./play.ts";

export function controls({ setup, state }: ChasePlay): GameControls {
  const isCaught = catcherOf(setup, state) !== undefined;
  const arrows = PAD.map((way): Button => {
    const disabled = isCaught || moved(setup, state.player, way) === undefined;
    return { id: way, emoji: ARROWS[way], style: disabled ? undefined : "main", disabled };
  });
  return {
    pad: [arrows],
    actions: [
      isCaught ? { id: "restart", label: say("chase-restart") } : { id: "wait", label: say("puzzle-wait") },
      { id: "rules", label: say("puzzle-how-to-play"), isRare: true },
    ],
  };
}

export function interpret(play: ChasePlay, _seat: number, { name, text }: Control): Interpretation | undefined {
  if (name === "typed") return typed(play, text);
  return isMove(name) ? { moves: [name] } : undefined;
}

/** Every step counts, so a line with a slip in it is not played at all. */
function typed({ setup, state: first }: ChasePlay, text: string): Interpretation {
  const moves = parseTypedMoves(inEnglish(text));
  let state = first;
  for (const [index, move] of moves.entries()) {
    const result = chaseRules.step(setup, state, { seat: 0, move });
    if (!result.ok) throw new Refusal(say("chase-typed-refused", { number: index + 1, reason: result.reason }));
    state = result.state;
    const count = moves.length - index - 1;
    if (count > 0 && (state.status !== "playing" || catcherOf(setup, state)))
      return { moves: moves.slice(0, index + 1), note: say("chase-typed-cut", { count }) };
  }
  return { moves };
}
