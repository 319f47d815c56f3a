import { matching, slashCommand } from "../discord/command.ts";
import { Refusal } from "../engine/refusal.ts";
import { isPlayer, isSecret, unknownGame } from "../sessions/access.ts";
import { gameChoices, SEARCHED_GAMES, typedGameId } from "./boards/listing.ts";
import { openGame } from "./boards/playable.ts";
import { postBoard } from "./boards/playables.ts";
import type { Call, Command } from "./services.ts";
import { SOLVE } from "./solve/answer.ts";

export const resumeCommand: Command = {
  definition: slashCommand("resume", "Post the board of one of your games again").addStringOption((option) =>
    option.setName("game").setDescription("Which game (default: your latest unfinished one)").setAutocomplete(true),
  ),

  run(call) {
    const typed = call.interaction.options.getString("game");
    const id = typed === null ? call.services.store.catalogue.unfinished(call.user, 1)[0]?.id : typedGameId(typed);
    if (id === undefined) throw new Refusal("You have no unfinished game. Start one with /dungeon or /puzzle.");
    return resume(call, id);
  },

  /** From the menu of /games. */
  press: (press) => resume(press, press.value),

  suggest({ interaction, services, user }) {
    const { catalogue } = services.store;
    const finished = catalogue.ofUser(user, SEARCHED_GAMES).filter(({ status }) => status !== "playing");
    const games = [...catalogue.unfinished(user, SEARCHED_GAMES), ...finished];
    return matching(
      interaction,
      gameChoices(games.filter(({ kind, origin }) => kind !== SOLVE && origin !== "import")),
    );
  },
};

function resume(call: Call, id: string): Promise<void> {
  const { services, answer, user } = call;
  return services.queue.inTurn(id, async () => {
    const game = services.store.games.find(id);
    if (!game || !isPlayer(game, user)) throw unknownGame();
    if (game.kind === SOLVE || game.origin === "import")
      throw new Refusal("That one has no board. Watch it with /replay.");
    if (isSecret(game, services.now())) answer.expectPrivate();
    await postBoard(call, openGame(services, game));
  });
}
