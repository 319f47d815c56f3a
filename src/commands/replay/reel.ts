import type { SolveOptions } from "../../engine/maze/solve.ts";
import { knownGame } from "../../render/games.ts";
import { lines, mention, plain } from "../../render/markdown.ts";
import type { Upload } from "../../render/upload.ts";
import type { Session } from "../../sessions/sessions.ts";
import type { Recording } from "../../sessions/steps-file.ts";
import type { Game } from "../../store/games.ts";
import { english } from "../../text/language.ts";
import { boardPicture } from "../boards/picture.ts";
import { openGame } from "../boards/playable.ts";
import type { Call, Services } from "../services.ts";
import { SOLVE } from "../solve/answer.ts";

export type ReplayView = "text" | "picture";

/** What a replay is made of: a game's log, or the spreading of a maze search. */
export interface Reel {
  /** A search has only pictures, no events to skip to, and nothing to export or play on from. */
  readonly isGame: boolean;
  frame(number: number, view: ReplayView): Promise<{ parts: readonly string[]; files: readonly Upload[] }>;
  film(maxBytes: number, percent: Int32Array): Promise<Uint8Array>;
}

export function reelOf(call: Call, game: Game): Reel {
  return game.kind === SOLVE ? searchReel(call, game) : gameReel(call, openGame(call.services, game));
}

export function recordingOf({ sessions }: Services, session: Session): Recording {
  const { kind, version, title, seed } = session.game;
  const steps = sessions
    .timeline(session)
    .entries()
    .map(({ seat, move }) => ({ seat, move }));
  return { kind, version, title, seed, setup: session.rules.writeSetup(session.setup), steps };
}

function gameReel(call: Call, session: Session): Reel {
  const { services, user } = call;
  const { game, setup, rules } = session;
  const { view } = knownGame(game);
  return {
    isGame: true,
    async frame(number, shown) {
      const timeline = services.sessions.timeline(session);
      const { state, events } = timeline.frameAt(number);
      const [entry] = timeline.entries(number - 1, number);
      const player = game.players[entry?.player ?? -1];
      const who = player && (player.user === null ? "Someone" : mention(player.user));
      const character = rules.seats.length > 1 || !who ? `**${rules.seats[entry?.seat ?? 0]}**` : undefined;
      const chapter = view.chapter?.(setup, state);
      const action = entry
        ? `▶️ ${[who, character].filter(Boolean).join(" as ")}: ${plain(entry.move)}`
        : "▶️ The start.";
      return {
        parts: [
          chapter === undefined ? "" : `**${plain(chapter)}**`,
          shown === "text" ? view.map(setup, state, entry?.seat ?? 0) : "",
          view.status(setup, state),
          lines(action, ...view.news(setup, state, events)),
        ],
        files:
          shown === "picture" ? [await boardPicture(call, { game, setup, state }, `The board at step ${number}`)] : [],
      };
    },
    film: (maxBytes, percent) =>
      services.workers.run(
        user,
        "gameFilm",
        async () => ({ recording: recordingOf(services, session), maxBytes }),
        percent,
      ),
  };
}

function searchReel({ services, user }: Call, game: Game): Reel {
  const solve = { stored: services.store.setups.read(game.setup).data, options: game.board as SolveOptions };
  return {
    isGame: false,
    async frame(number) {
      const { png, caption } = await services.workers.run(user, "solveFrame", { ...solve, number });
      return { parts: [english.markdown(caption)], files: [{ name: "search.png", bytes: png, description: caption }] };
    },
    film: (maxBytes, percent) => services.workers.run(user, "solveFilm", { ...solve, maxBytes }, percent),
  };
}
