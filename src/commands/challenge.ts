/** `/challenge`: posting one, and entering it from its card. */

import { MessageFlags } from "discord.js";
import { challengeCard, takesPairs } from "../channels/challenge-card.ts";
import { unknownControl } from "../discord/command.ts";
import { isMember, lackingPermissions } from "../discord/poster.ts";
import { isAlone } from "../discord/threads.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { BackEnd, Creation } from "../games/back-end.ts";
import { backEndOf, DAILIES, newestOf } from "../games/index.ts";
import { JOBS } from "../posting/jobs.ts";
import { controlId } from "../render/screen.ts";
import { isPlayer, unknownGame, whyClosed } from "../sessions/access.ts";
import { type Challenge, challengeContest } from "../store/challenges.ts";
import { type Game, randomId } from "../store/games.ts";
import { compressAside } from "../store/setups.ts";
import { checkNotBarred } from "../table/bars.ts";
import { attemptAt, fingerprintMarks } from "../table/contests.ts";
import { claimInvitations, noteAcceptance, REFUSE_INVITATIONS } from "../table/invitations.ts";
import { named } from "../table/names.ts";
import { progressOf } from "../table/progress.ts";
import { checkPartner } from "../table/seating/inviting.ts";
import { holderOf, withSeat } from "../table/seating/seats.ts";
import type { Call, Command, Press } from "../table/services.ts";
import { checkMayStartHere, make, openingFor, postBoard } from "../table/start.ts";
import { findGame, openTable } from "../table/table.ts";
import { HOUR_MS } from "../time/calendar.ts";
import { SEARCHED_GAMES, suggestionOf, typedGameId } from "./listing.ts";

const HOURS = { usual: 7 * 24, most: 30 * 24 } as const;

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
    { name: "hours", type: "integer", about: say("option-challenge-hours", HOURS) },
  ],

  async run(call) {
    const { options } = call.interaction;
    const [kind, game, hours] = [
      options.getString("kind"),
      options.getString("game"),
      options.getInteger("hours") ?? HOURS.usual,
    ];
    if (hours < 1 || hours > HOURS.most)
      throw new Refusal(say("challenge-hours-range", { most: HOURS.most, value: hours }));
    if ((kind === null) === (game === null)) throw new Refusal(say("challenge-kind-or-game"));
    if (game !== null) return challengeAt(call, typedGameId(game), hours);
    const backEnd = newestOf(kind ?? "");
    if (!backEnd?.contest) throw unknownControl();
    await checkMayChallenge(call);
    const made = await make(call, backEnd, { values: backEnd.contest.values, seed: randomId(), levels: [] });
    await postChallenge(call, { backEnd, made, seed: made.seed, idempotencyKey: call.interaction.id, hours });
  },

  async press(press) {
    const { services, answer } = press;
    const [id = "", control = "", ...args] = press.parts;
    if (id === "from") return challengeAt(press, control, HOURS.usual);
    const found = await services.store.challenges.find(id);
    if (!found) throw new Refusal(say("challenge-gone"));
    answer.expectPrivate();
    if (control === "standings" || control === "final") return answer.whisper(await challengeCard(services, found));
    if (control === "practise")
      return postBoard(press, await enter(press, found, { idempotencyKey: press.interaction.id }));
    if (control === "join") return join(press, found, args);
    const challenge = await withCardKnown(press, found);
    if (challenge.message === null || control === "refresh")
      await answer.update(await challengeCard(services, challenge));
    if (control === "pair") return invite(press, challenge);
    if (control === "play") return postBoard(press, await enter(press, challenge, {}));
    if (control !== "refresh") throw unknownControl();
  },

  async suggest(call) {
    const games = await call.services.store.games.ofUser({ user: call.user }, SEARCHED_GAMES);
    const open = games.filter((game) => game.origin !== "import" && !whyClosed(game, call.services.now()));
    return open.map((game) => suggestionOf(call, game));
  },
};

export async function checkMayChallenge(call: Call): Promise<void> {
  if (isAlone(call)) throw new Refusal(say("challenge-in-dm"));
  await checkMayStartHere(call);
  await checkNotBarred(call, call.guild);
}

async function challengeAt(call: Call, id: string, hours: number): Promise<void> {
  const { services, user, interaction } = call;
  await checkMayChallenge(call);
  const game = await services.store.games.find(id);
  if (!game || (game.guild !== call.guild && !isPlayer(game, user))) throw unknownGame();
  if (!isPlayer(game, user)) throw new Refusal(say("challenge-not-yours"));
  const closed = whyClosed(game, services.now());
  if (closed)
    throw new Refusal(game.origin === "play" && game.status !== "playing" ? say("challenge-posted-already") : closed);
  const table = await openTable(services, game);
  const made = game.origin === "import" ? undefined : table.backEnd.contest?.challenge?.(table);
  if (!made) throw new Refusal(say("challenge-not-of-this"));
  // Two who press at once post one, and once it is over the game can be posted again.
  const idempotencyKey = services.store.keyedHash(
    `challenge ${game.id} ${interaction.channelId} ${Math.floor(services.now() / HOUR_MS)}`,
  );
  await postChallenge(call, { backEnd: table.backEnd, made, seed: game.seed, idempotencyKey, hours, source: game });
}

interface Posting {
  readonly backEnd: BackEnd;
  readonly made: Pick<Creation, "title" | "setup" | "details">;
  readonly seed: string;
  readonly idempotencyKey: string;
  readonly hours?: number;
  readonly source?: Game;
  readonly isAuthored?: boolean;
}

export async function postChallenge(call: Call, posting: Posting): Promise<void> {
  const { services, user, name, guild, answer } = call;
  const { store } = services;
  const { backEnd, made, seed, idempotencyKey, hours = HOURS.usual, source, isAuthored = false } = posting;
  const [id, now] = [randomId(), services.now()];
  const closesAt = now + hours * HOUR_MS;
  const witnesses = source?.players.flatMap((player) => player.user ?? []) ?? (isAuthored ? [user] : []);
  const marks = [
    ...witnesses.map((witness) => attemptAt(store, witness, challengeContest(id), closesAt)),
    ...fingerprintMarks(
      store,
      backEnd,
      await services.sessions.parse(backEnd.rules, JSON.stringify(made.setup)),
      closesAt,
    ),
  ];
  const { kind, version } = backEnd.rules;
  const fields = {
    id,
    guild,
    host: user,
    hostName: name,
    isAuthored,
    kind,
    version,
    seed,
    title: made.title,
    details: made.details,
    closesAt,
  };
  const setup = await compressAside(JSON.stringify(made.setup));
  const stored = await store.challenges.add({ ...fields, idempotencyKey, setup, marks, source: source?.key, now });
  if (stored !== id) throw new Refusal(say("challenge-posted-already"));
  await answer.send(await challengeCard(services, (await store.challenges.find(id)) as Challenge));
  if (answer.wasMadePrivate) await answer.tell(say("challenge-made-private"));
}

/** Standings change only after a press on the card, which also shows whether the bot may edit it. */
async function withCardKnown({ interaction, services }: Press, challenge: Challenge): Promise<Challenge> {
  const { message, channelId: channel } = interaction;
  const isCard = message !== null && !message.flags.has(MessageFlags.Ephemeral);
  if (challenge.message !== null || !isCard || !isMember(interaction) || lackingPermissions(interaction).length > 0)
    return challenge;
  const { id, guild, closesAt } = challenge;
  const announcement = { name: JOBS.announceWinner, subject: id, guild: guild ?? "0", dueAt: closesAt };
  await services.store.challenges.place(id, channel, message.id, services.now() < closesAt ? [announcement] : []);
  return { ...challenge, channel, message: message.id };
}

async function isUnranked({ services, user }: Call, challenge: Challenge): Promise<boolean> {
  const { store } = services;
  const { id, closesAt, setup } = challenge;
  const backEnd = backEndOf(challenge);
  const place = backEnd.campaign?.placeOf(backEnd.details.parse(challenge.details), 0);
  return (
    services.now() >= closesAt ||
    (await store.contests.isMarked(attemptAt(store, user, challengeContest(id), closesAt).mark, services.now())) ||
    (await store.games.hasPlayed(user, setup)) ||
    (place !== undefined && (await progressOf(store, user, backEnd))[place]?.best !== undefined)
  );
}

/** Without an `idempotencyKey` it is the person's first game of this challenge, which may have begun already. */
async function enter(
  call: Call,
  challenge: Challenge,
  { idempotencyKey, isPair }: { idempotencyKey?: string; isPair?: boolean },
): Promise<Game> {
  const { services, user } = call;
  const { store, sessions } = services;
  const { id, guild, closesAt, seed } = challenge;
  await checkNotBarred(call, guild);
  const attempt = attemptAt(store, user, challengeContest(id), closesAt);
  const begun = idempotencyKey === undefined ? await store.contests.attempt(user, attempt.contest) : undefined;
  if (begun) return findGame(services, begun);
  const made = { setup: JSON.parse(await store.setupJson(challenge.setup)), seed };
  const { game } = await sessions.start(backEndOf(challenge).rules, made, {
    // Each of a pair has a private board, which only their own press can redraw. So neither may have to wait.
    ...openingFor(call, challenge, isPair ? { kind: "partners", isFree: true } : { kind: "solo" }),
    idempotencyKey: idempotencyKey ?? attempt.mark,
    origin: (await isUnranked(call, challenge)) ? "practice" : "challenge",
    guild,
    contest: attempt.contest,
    closesAt,
    attempt,
  });
  return game;
}

/** The partner gets their seat, and spends their attempt, only by pressing Join. */
async function invite(press: Press, challenge: Challenge): Promise<void> {
  const { interaction, services, answer, user } = press;
  const partner = interaction.isUserSelectMenu() ? interaction.users.first() : undefined;
  if (!partner || !takesPairs(challenge)) throw unknownControl();
  if (partner.id === user) return postBoard(press, await enter(press, challenge, {}));
  checkPartner(isAlone(press), partner);
  await claimInvitations(
    press,
    [{ user: partner.id, name: partner.displayName, seat: 1, invited: true }],
    interaction.id,
  );
  const game = await enter(press, challenge, { isPair: true });
  if (game.status !== "playing" || (await openTable(services, game)).seating.order !== "lobby")
    throw new Refusal(say("challenge-begun-already"));
  await answer.send({
    lines: [say("challenge-invitation", { user: { user: partner.id }, who: named(press) })],
    controls: [
      [
        { id: controlId("challenge", challenge.id, "join", game.id, partner.id), label: say("join"), style: "good" },
        REFUSE_INVITATIONS,
      ],
    ],
    ping: [partner.id],
  });
  await postBoard(press, game);
}

function join(press: Press, challenge: Challenge, [id = "", guest]: string[]): Promise<void> {
  const { services, user, interaction } = press;
  if (user !== guest) throw new Refusal(say("challenge-not-invited"));
  return services.queue.inTurn(id, async () => {
    const table = await openTable(services, await findGame(services, id));
    const { game } = table;
    if (isPlayer(game, user)) return postBoard(press, game);
    await checkNotBarred(press, challenge.guild);
    const seat = table.seats.findIndex((_, one) => !holderOf(table, one));
    if (table.seating.order !== "lobby" || game.status !== "playing") throw new Refusal(say("challenge-seat-gone"));
    const isRanked = game.origin === "challenge";
    if (isRanked === (await isUnranked(press, challenge)))
      throw new Refusal(say(isRanked ? "challenge-you-have-seen" : "challenge-they-have-seen"));
    const attempt = attemptAt(services.store, user, challengeContest(challenge.id), challenge.closesAt);
    const players = withSeat(game.players, press, seat);
    const joined = await services.sessions.commit(table, { interaction: interaction.id, user, players, attempt });
    if (!joined) throw new Refusal(say("game-contended"));
    await noteAcceptance(press, { ...game, players: withSeat(game.players, press, seat, true) }, joined.game);
    await postBoard(press, joined.game);
  });
}
