import type { Post } from "../../discord/answer.ts";
import { unknownControl } from "../../discord/command.ts";
import type { GameEvent } from "../../engine/game.ts";
import type { Frame } from "../../engine/log.ts";
import { knownGame } from "../../render/games.ts";
import type { Session } from "../../sessions/sessions.ts";
import type { Game } from "../../store/games.ts";
import type { Call, Press, Services } from "../services.ts";

/** What `/resume`, `/daily` and branching need of a game's command. */
export interface Playable<S extends Session = Session> {
  readonly kind: string;
  board(call: Call, session: S): Promise<Post>;
  /** What the board of a branch starts with. The source may be an import, whose board is null. */
  branchBoard(source: S, from: Frame<S["state"], GameEvent>): S["game"]["board"];
}

/** Opens a game under the version of the rules that it was started with. */
export function openGame<S extends Session = Session>(services: Services, game: Game): S {
  return services.sessions.open(knownGame(game).rules, game) as S;
}

export interface BoardPress<S extends Session> extends Press {
  readonly session: S;
  /** The step that the pressed board showed. */
  readonly shown: number;
  readonly control: string;
  readonly args: readonly string[];
}

/** Reads a press on a board, and handles it once the game's earlier presses have been answered. */
export function onBoard<S extends Session, Result>(
  press: Press,
  kind: string,
  handle: (press: BoardPress<S>) => Promise<Result>,
): Promise<Result> {
  const [id = "", shown = "", control = "", ...args] = press.parts;
  const { services } = press;
  if (!/^\d+$/.test(shown)) throw unknownControl();
  return services.queue.inTurn(id, async () => {
    const game = services.sessions.find(id);
    if (game.kind !== kind || game.origin === "import") throw unknownControl();
    return handle({ session: openGame<S>(services, game), shown: Number(shown), control, args, ...press });
  });
}

export const OUTDATED = "🔄 That board was out of date, so nothing was done. This is the game now.";
