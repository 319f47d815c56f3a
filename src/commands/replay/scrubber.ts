import type { Post } from "../../discord/answer.ts";
import { type Button, button, customId, row } from "../../discord/components.ts";
import { shorten } from "../../engine/words.ts";
import { dotted, lines, plain, subtext } from "../../render/markdown.ts";
import { whyClosed } from "../../sessions/access.ts";
import type { Game } from "../../store/games.ts";
import { fitted, gameLine } from "../boards/board.ts";
import type { Call } from "../services.ts";
import { type ReplayView, reelOf } from "./reel.ts";

/** One frame and its controls. They carry the game, the step and the view, so nothing is kept between presses. */
export async function scrubber(call: Call, game: Game, number: number, view: ReplayView, note?: string): Promise<Post> {
  const reel = reelOf(call, game);
  const { parts, files } = await reel.frame(number, view);
  const control = (name: string, look: Parameters<typeof button>[1]): Button =>
    button(customId("replay", game.id, number, view, name), look);
  // An unfinished game may have more steps by the time of the press.
  const [atStart, atEnd] = [number === 0, number === game.steps && game.status !== "playing"];
  const isOpen = reel.isGame && !whyClosed(game, call.services.now());
  const heading = `**Replay** of ${game.kind} ${plain(shorten(game.title, 60))}`;
  return {
    content: fitted(lines(heading, subtext(dotted(gameLine(game, number), `${game.steps} in all`))), ...parts, note),
    files,
    components: [
      row(
        control("first", { emoji: "⏮️", disabled: atStart }),
        control("back", { emoji: "◀️", style: "main", disabled: atStart }),
        control("forward", { emoji: "▶️", style: "main", disabled: atEnd }),
        control("last", { emoji: "⏭️", disabled: atEnd }),
      ),
      row(
        reel.isGame && control("previous event", { label: "Previous event", disabled: atStart }),
        reel.isGame && control("next event", { label: "Next event", disabled: atEnd }),
        control("jump", { label: "Jump" }),
      ),
      row(control("animate", { label: "Animate", emoji: "🎬" }), reel.isGame && control("view", { label: "View" })),
      ...(isOpen ? [row(control("branch", { label: "Play from here" }), control("export", { label: "Export" }))] : []),
    ],
  };
}
