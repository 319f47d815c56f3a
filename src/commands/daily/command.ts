import { choices, slashCommand, unknownControl } from "../../discord/command.ts";
import { Refusal } from "../../engine/refusal.ts";
import { lines, mention, subtext } from "../../render/markdown.ts";
import { dayOf, isPlayer } from "../../sessions/access.ts";
import { openGame } from "../boards/playable.ts";
import { playableOf } from "../boards/playables.ts";
import type { Call, Command } from "../services.ts";
import { dailyResult } from "./ending.ts";
import { DAILY_KINDS, type DailyKind } from "./ranking.ts";
import { prepareDaily, startDaily } from "./todays-game.ts";

export const dailyCommand: Command = {
  definition: slashCommand("daily", "Play today's game, the same for everyone").addStringOption((option) =>
    option.setName("kind").setDescription("Which one (default: dungeon)").addChoices(choices(DAILY_KINDS)),
  ),

  run: (call) => openDaily(call, (call.interaction.options.getString("kind") as DailyKind | null) ?? "dungeon", false),

  press(press) {
    const { services, user, answer } = press;
    const [id = "", control] = press.parts;
    const game = services.sessions.find(id);
    if (game.day === null || game.status === "playing" || !isPlayer(game, user)) throw unknownControl();
    if (control === "share" && game.origin === "daily") {
      return answer.send({
        content: lines(mention(user), dailyResult(press, game), subtext(`Play it with /daily kind:${game.kind}`)),
      });
    }
    if (control !== "practise") throw unknownControl();
    if (game.day !== dayOf(services.now())) throw new Refusal("That day is over. /daily has a new game.");
    return openDaily(press, game.kind as DailyKind, true);
  },
};

async function openDaily(call: Call, kind: DailyKind, isPractice: boolean): Promise<void> {
  const { services, user, answer } = call;
  const day = dayOf(services.now());
  answer.expectPrivate();
  const daily = await prepareDaily(call, kind, day);
  // Looked up after the wait above, so that two calls at once make one attempt.
  const attempt = isPractice ? undefined : services.store.dailies.attempt(user, day, kind);
  const session = attempt ? openGame(services, services.sessions.find(attempt)) : startDaily(call, kind, day, daily);
  await answer.whisper(await playableOf(kind).board(call, session));
}
