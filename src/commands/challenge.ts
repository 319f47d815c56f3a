/** `/challenge`, and the controls of a challenge's card. */

import { MessageFlags } from "discord.js";
import { challengeId, challengeName, USUAL_DIFFICULTY } from "../contests/calendar.ts";
import { challengeCard, standingsScreen } from "../contests/challenge-card.ts";
import {
  askToClose,
  canEditHere,
  checkMayChallenge,
  closeChallenge,
  HOURS,
  mayClose,
  placeCard,
  postChallenge,
} from "../contests/challenges.ts";
import { enter, invite, join } from "../contests/enter.ts";
import { unknownControl } from "../discord/command.ts";
import { Refusal } from "../engine/refusal.ts";
import { dotted, say, spaced } from "../engine/text.ts";
import { backEndOf, DAILIES, titleOf, usualOf } from "../games/index.ts";
import { isAttempt, isPlayer, unknownGame, whyClosed } from "../sessions/access.ts";
import type { Contest } from "../store/contests.ts";
import { named } from "../table/names.ts";
import type { Call, Command, Press } from "../table/services.ts";
import { make, postBoard } from "../table/start.ts";
import { openTable } from "../table/table.ts";
import { HOUR_MS } from "../time/calendar.ts";
import { SEARCHED_GAMES, suggestionOf, typedGameId } from "./listing.ts";

export const challengeCommand: Command = {
  name: "challenge",
  about: say("command-challenge"),
  options: [
    {
      name: "kind",
      type: "string",
      about: say("option-challenge-kind"),
      choices: DAILIES.map(({ rules }) => rules.kind),
    },
    { name: "game", type: "string", about: say("option-challenge-game"), suggests: true },
    { name: "hours", type: "integer", about: say("option-challenge-hours", HOURS), least: 1, most: HOURS.most },
    { name: "close", type: "string", about: say("option-challenge-close"), suggests: true },
  ],

  async run(call) {
    const { options } = call.interaction;
    const closing = options.getString("close");
    if (closing !== null) return askToClose(call, await findChallenge(call, typedGameId(closing)));
    const [kind, game, hours] = [
      options.getString("kind"),
      options.getString("game"),
      options.getInteger("hours") ?? HOURS.usual,
    ];
    await checkMayChallenge(call);
    if ((kind === null) === (game === null)) throw new Refusal(say("challenge-kind-or-game"));
    if (game !== null) return challengeAt(call, typedGameId(game), hours);
    const backEnd = usualOf(kind ?? "");
    if (!backEnd?.contest?.valuesAt) throw unknownControl();
    const made = await make(call, backEnd, {
      values: backEnd.contest.valuesAt(USUAL_DIFFICULTY),
      seed: call.services.newSeed(),
      levels: [],
    });
    await postChallenge(call, { backEnd, made, seed: made.seed, idempotencyKey: call.interaction.id, hours });
  },

  async press(press) {
    const { services, answer } = press;
    const [id = "", control = "", ...args] = press.parts;
    if (id === "from") return challengeAt(press, control, HOURS.usual);
    answer.expectPrivate();
    const found = await findChallenge(press, id);
    switch (control) {
      case "standings":
      case "final":
        return answer.whisper(await standingsScreen(press, found, 0));
      case "page":
        return answer.update(await standingsScreen(press, found, Number.parseInt(args[0] ?? "", 10) || 0));
      case "practise":
        return postBoard(press, await enter(press, found, "again"));
      case "join":
        return join(press, found, args);
      case "close!":
        return closeChallenge(press, found);
    }
    const contest = await withCardKnown(press, found);
    if (contest.message === null || control === "refresh") await answer.update(await challengeCard(services, contest));
    if (control === "pair") return invite(press, contest);
    if (control === "play") return postBoard(press, await enter(press, contest));
    if (control === "close") return askToClose(press, contest);
    if (control !== "refresh") throw unknownControl();
  },

  async suggest(call) {
    const { services, user, guild, interaction } = call;
    if (interaction.options.getFocused(true).name === "close") {
      const open = await services.store.contests.openChallenges(guild ?? "", services.now());
      return open
        .filter((contest) => mayClose(call, contest))
        .map((contest) => {
          const [id, host] = [challengeId(contest.name), named({ user: contest.host, name: contest.hostName })];
          return { name: dotted(spaced(backEndOf(contest).name, titleOf(contest, 30)), host, id), value: id };
        });
    }
    const games = await services.store.games.ofUser({ user }, SEARCHED_GAMES);
    const open = games.filter((game) => game.origin !== "import" && !whyClosed(game, services.now()));
    return open.map((game) => suggestionOf(call, game));
  },
};

async function findChallenge({ services }: Call, id: string): Promise<Contest> {
  const contest = await services.store.contests.find(challengeName(id));
  if (!contest) throw new Refusal(say("challenge-gone"));
  return contest;
}

async function challengeAt(call: Call, id: string, hours: number): Promise<void> {
  const { services, user, interaction } = call;
  await checkMayChallenge(call);
  const game = await services.store.games.find(id);
  if (!game || (game.guild !== call.guild && !isPlayer(game, user))) throw unknownGame();
  if (!isPlayer(game, user)) throw new Refusal(say("challenge-not-yours"));
  const closed = whyClosed(game, services.now());
  if (closed)
    throw new Refusal(!isAttempt(game) && game.status !== "playing" ? say("challenge-posted-already") : closed);
  const table = await openTable(services, game);
  const made = game.origin === "import" ? undefined : table.backEnd.contest?.challenge?.(table);
  if (!made) throw new Refusal(say("challenge-not-of-this"));
  // The key changes each hour, so simultaneous presses post one challenge and the game can be posted again later.
  const idempotencyKey = services.store.keyedHash(
    `challenge ${game.id} ${interaction.channelId} ${Math.floor(services.now() / HOUR_MS)}`,
  );
  await postChallenge(call, { backEnd: table.backEnd, made, seed: game.seed, idempotencyKey, hours, source: game });
}

/** Records the pressed card as posted, even if its post seemed to fail, and stores its id if the bot may edit it. */
async function withCardKnown(press: Press, contest: Contest): Promise<Contest> {
  const { message, channelId: channel } = press.interaction;
  if (!contest.isPosted) await press.services.store.contests.notePosted(contest);
  if (contest.message !== null || !message || message.flags.has(MessageFlags.Ephemeral) || !canEditHere(press))
    return contest;
  await placeCard(press, contest, message.id);
  return { ...contest, channel, message: message.id };
}
