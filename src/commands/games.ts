import type { Post } from "../discord/answer.ts";
import { slashCommand } from "../discord/command.ts";
import { button, customId, menu, type Row, row } from "../discord/components.ts";
import { count, shorten } from "../engine/words.ts";
import { dotted, lines, plain, subtext } from "../render/markdown.ts";
import { dateOf } from "../sessions/access.ts";
import type { GameSummary } from "../store/games.ts";
import { gameChoices, resultOf } from "./boards/listing.ts";
import type { Call, Command } from "./services.ts";

const PAGE_SIZE = 8;

export const gamesCommand: Command = {
  definition: slashCommand("games", "List your games"),
  run: (call) => call.answer.whisper(page(call, 0)),
  press: (press) => press.answer.update(page(press, Number.parseInt(press.parts[0] ?? "", 10) || 0)),
};

function page({ services, user }: Call, wanted: number): Post {
  const { catalogue } = services.store;
  const total = catalogue.countOfUser(user);
  if (total === 0) return { content: "You have no games yet. Try /dungeon, /puzzle or /daily." };
  const last = Math.ceil(total / PAGE_SIZE) - 1;
  const number = Math.max(0, Math.min(wanted, last));
  const games = catalogue.ofUser(user, PAGE_SIZE, number * PAGE_SIZE);
  const entries = games.map((game) =>
    lines(
      dotted(`**${game.kind}** ${plain(shorten(game.title, 40))}`, resultOf(game)),
      subtext(dotted(`Game ${game.id}`, dateOf(game.playedAt), game.origin !== "play" && game.origin)),
    ),
  );
  const pager = row(
    button(customId("games", number - 1), { label: "Newer", disabled: number === 0 }),
    button(customId("games", number + 1), { label: "Older", disabled: number === last }),
  );
  const unfinished = games.filter(({ status, origin }) => status === "playing" && origin !== "import");
  return {
    content: lines("## Your games", subtext(`${count(total, "game")}, page ${number + 1} of ${last + 1}`), ...entries),
    components: [
      ...gameMenu(customId("resume", "pick"), "Resume…", unfinished),
      ...gameMenu(customId("replay", "pick"), "Replay…", games),
      ...(last > 0 ? [pager] : []),
    ],
  };
}

function gameMenu(id: string, placeholder: string, games: readonly GameSummary[]): Row[] {
  const choices = gameChoices(games).map(({ name, value }) => ({ label: name, value: String(value) }));
  return choices.length > 0 ? [menu(id, placeholder, choices)] : [];
}
