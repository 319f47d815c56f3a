import type { APIApplicationCommandOptionChoice } from "discord.js";
import { count, shorten } from "../../engine/words.ts";
import { dotted } from "../../render/markdown.ts";
import { dateOf } from "../../sessions/access.ts";
import type { GameSummary } from "../../store/games.ts";

/** How many recent games autocomplete looks through. An older one opens by its id. */
export const SEARCHED_GAMES = 100;

export function resultOf({ kind, status, score, steps }: GameSummary): string {
  if (kind === "solve") return status === "won" ? `route of ${score} steps` : "no route";
  return status === "playing" ? `playing, ${count(steps, "step")}` : `${status}, score ${score}`;
}

function labelOf(game: GameSummary): string {
  const { kind, title, origin, playedAt, id } = game;
  const what = `${kind} ${shorten(title, 26)}`;
  return dotted(what, origin !== "play" && origin, dateOf(playedAt), resultOf(game), id);
}

export function gameChoices(games: readonly GameSummary[]): APIApplicationCommandOptionChoice[] {
  return games.map((game) => ({ name: shorten(labelOf(game), 100), value: game.id }));
}

/** The id in what someone typed or pasted: "Game abc", a file's name, or a whole suggestion. */
export function typedGameId(text: string): string {
  const words = text.toLowerCase().match(/\b[a-z\d]{10}\b/g);
  return words?.at(-1) ?? text;
}
