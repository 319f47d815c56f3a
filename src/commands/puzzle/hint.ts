import type { PuzzleState } from "../../engine/puzzle/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import { lines, subtext } from "../../render/markdown.ts";
import { english } from "../../text/language.ts";
import { onBoard } from "../boards/playable.ts";
import type { PuzzlePress, PuzzleSession } from "./session.ts";

const MOST_UNDOS = 30;

/** Runs outside the game's queue: play goes on while the solver thinks. */
export async function giveHint(press: PuzzlePress): Promise<void> {
  const { session, services, answer, user } = press;
  const { game, setup, state } = session;
  if (state.status !== "playing") throw new Refusal("This game has ended.");
  answer.expectPrivate();
  const search = services.workers.run(user, "findHint", { setup, state, earlier: statesBefore(press) });
  const [hint] = await Promise.all([search, answer.defer(true)]);

  // Stored before it is shown, so that no hinted run is ever ranked.
  await onBoard<PuzzleSession, void>(press, game.kind, async ({ session: current }) => {
    const { board } = current.game;
    if (board.hinted.includes(state.levelIndex)) return;
    const hinted = [...board.hinted, state.levelIndex];
    await services.sessions.commit(current, { interaction: press.interaction.id, user, board: { ...board, hinted } });
  });
  const wasRanked = game.origin === "daily" || (game.origin === "play" && game.board.isRanked);
  await answer.whisper(
    lines(`💡 ${english.markdown(hint)}`, wasRanked && subtext("With a hint, this run of the level is not ranked.")),
  );
}

/** Where one Undo after another would lead, within this level. */
function statesBefore({ session, services }: PuzzlePress): PuzzleState[] {
  const timeline = services.sessions.timeline(session);
  const states: PuzzleState[] = [];
  for (const { number } of timeline.standingPresses()) {
    const state = timeline.stateAt(number - 1);
    if (state.levelIndex !== session.state.levelIndex || states.push(state) === MOST_UNDOS) break;
  }
  return states;
}
