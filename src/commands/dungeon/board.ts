import type { Post } from "../../discord/answer.ts";
import { button, type Row, row } from "../../discord/components.ts";
import { passagesOf } from "../../engine/dungeon/layout.ts";
import { dungeonView } from "../../render/dungeon/view.ts";
import { dotted, lines, mention, plain, subtext } from "../../render/markdown.ts";
import { isSecret } from "../../sessions/access.ts";
import { CONFIRMED_GIVE_UP, confirmRow, controlId, fitted, gameLine, replayButton, seedLine } from "../boards/board.ts";
import { boardPicture } from "../boards/picture.ts";
import type { Playable } from "../boards/playable.ts";
import { dailyEnding } from "../daily/ending.ts";
import type { Call } from "../services.ts";
import { playControls } from "./controls.ts";
import type { DungeonSession } from "./session.ts";

interface Extras {
  readonly note?: string;
  readonly confirmGiveUp?: boolean;
}

export async function dungeonBoard(call: Call, session: DungeonSession, extras: Extras = {}): Promise<Post> {
  const { game, setup, state, events } = session;
  const isOver = state.status !== "playing";
  const player = game.players[0]?.user;
  const showsPicture = isOver || game.board.view === "picture";
  const ending = isOver ? endingOf(call, session) : undefined;
  const asking = extras.confirmGiveUp ? [confirmRow(game, "Yes, give up", CONFIRMED_GIVE_UP)] : undefined;
  return {
    content: fitted(
      lines(dotted(`**Dungeon** ${plain(game.title)}`, player && mention(player)), subtext(gameLine(game))),
      game.board.view === "text" && dungeonView.map(setup, state, 0),
      lines(...dungeonView.news(setup, state, events)),
      dungeonView.status(setup, state),
      game.steps === 0 && subtext(advice(session)),
      ending?.text,
      asking ? "**Give up?** That ends the game and shows the whole map." : extras.note,
    ),
    components: asking ?? ending?.rows ?? playControls(session),
    files: showsPicture ? [await boardPicture(call, session, "A map of the dungeon")] : [],
  };
}

function advice({ setup }: DungeonSession): string {
  if (setup.monsters.size === 0) return "Find the way out. Gems on the way score: diamond 3, ruby 2, sapphire 1.";
  return "Find the way out, which a monster guards, and gather gems. In a strong smell, shoot ahead: two hits kill.";
}

function endingOf(call: Call, { game, setup }: DungeonSession): { text: string; rows: Row[] } {
  if (isSecret(game, call.services.now())) return dailyEnding(call, game);
  const again = button(controlId(game, "again"), { label: "Play again", emoji: "🔁", style: "main" });
  const same = button(controlId(game, "same"), { label: "Try this dungeon", emoji: "🤝" });
  return {
    text: seedLine(game),
    rows: [row(again, setup.mode === "play" && same, replayButton(game))],
  };
}

export const dungeonPlayable: Playable<DungeonSession> = {
  kind: "dungeon",
  board: dungeonBoard,
  branchBoard({ game, setup }) {
    const { rows, columns, wrapping } = setup;
    const interconnectivity = passagesOf(setup).length - (rows * columns - 1);
    return { view: "text", options: game.board?.options ?? { rows, columns, wrapping, interconnectivity } };
  },
};
