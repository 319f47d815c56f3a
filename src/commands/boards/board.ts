import { MAX_CONTENT, type Post } from "../../discord/answer.ts";
import { type Button, button, customId, type Row, row } from "../../discord/components.ts";
import { GIVE_UP } from "../../engine/game.ts";
import { oneLine, shorten } from "../../engine/words.ts";
import { dotted, lines, plain, subtext } from "../../render/markdown.ts";
import { isSecret } from "../../sessions/access.ts";
import type { Opening } from "../../sessions/sessions.ts";
import type { Game, GameSummary } from "../../store/games.ts";
import type { Call } from "../services.ts";

/** The words by which people and programs find a game. */
export function gameLine({ id, origin, steps }: GameSummary, step: number = steps): string {
  return dotted(`Game ${id}`, `Step ${step}`, origin !== "play" && origin);
}

export function seedLine({ seed }: Game): string {
  return subtext(`Seed: ${plain(shorten(oneLine(seed), 100))}`);
}

/** A control names its game, and the step that the board showed when it was drawn. */
export function controlId({ kind, id, steps }: GameSummary, ...control: (string | number)[]): string {
  return customId(kind, id, steps, ...control);
}

/** Joins the parts, leaving out the longest of them if Discord would not take the whole. The first always stays. */
export function fitted(first: string, ...parts: (string | false | undefined)[]): string {
  const whole = lines(first, ...parts);
  if (whole.length <= MAX_CONTENT) return whole;
  const longest = Math.max(...parts.map((part) => (part || "").length));
  return fitted(first, ...parts.filter((part) => part && part.length < longest));
}

/** Asks on the board itself, because a private prompt could not update it. */
export function confirmRow(game: GameSummary, label: string, ...control: (string | number)[]): Row {
  return row(
    button(controlId(game, ...control), { label, style: "danger" }),
    button(controlId(game, "cancel"), { label: "Cancel" }),
  );
}

export const CONFIRMED_GIVE_UP = `${GIVE_UP}!`;

export function replayButton({ id }: GameSummary): Button {
  return button(customId("replay", id, 0, "text", "open"), { label: "Replay", emoji: "🎞️" });
}

/** The opening of an ordinary game, with the caller in the first seat. */
export function openingFor<Board>(call: Call, title: string, board: Board): Opening<Board> {
  const players = [{ user: call.user, seat: 0, invited: false }];
  return { interaction: call.interaction.id, title, origin: "play", day: null, guild: call.guild, board, players };
}

/** Posts a new message about a game: privately while it is today's daily. */
export function postAbout(call: Call, game: GameSummary, post: Post): Promise<void> {
  return isSecret(game, call.services.now()) ? call.answer.whisper(post) : call.answer.send(post);
}
