/** The one way into a contest: alone, or as a pair. */

import { unknownControl } from "../discord/command.ts";
import { personOf } from "../discord/people.ts";
import { isAlone } from "../discord/threads.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { backEndOf } from "../games/index.ts";
import { controlId } from "../render/screen.ts";
import { isFirstAttempt, isPlayer } from "../sessions/access.ts";
import type { Contest } from "../store/contests.ts";
import type { Game } from "../store/games.ts";
import { checkNotBarred } from "../table/bars.ts";
import { redrawFollowers } from "../table/following.ts";
import { claimInvitations, noteAcceptance, REFUSE_INVITATIONS } from "../table/invitations.ts";
import { named } from "../table/names.ts";
import { checkPartner } from "../table/seating/inviting.ts";
import { holderOf, withSeat } from "../table/seating/seats.ts";
import type { Call, Press } from "../table/services.ts";
import { openingFor, postBoard } from "../table/start.ts";
import { openTable } from "../table/table.ts";
import { challengeId } from "./calendar.ts";
import { attemptAt, attemptOf, hasSeen, isUnderWay } from "./seen.ts";

export function takesPairs(contest: Contest): boolean {
  const { rules, turns } = backEndOf(contest);
  return rules.seats.length === 2 && !turns?.isParty;
}

async function mayBeRanked({ services, user }: Call, contest: Contest): Promise<boolean> {
  return services.now() < contest.closesAt && !(await hasSeen(services, user, contest));
}

/**
 * Gives the caller's first game of a contest, however many calls ask for that at once. With `again` it starts another,
 * unless the first can still be ranked.
 */
export async function enter(call: Call, contest: Contest, how: "alone" | "pair" | "again" = "alone"): Promise<Game> {
  const { services, user } = call;
  const { store, sessions } = services;
  const { name, day, closesAt, seed } = contest;
  if (day === null) await checkNotBarred(call, contest.guild);
  const first = await attemptOf(services, user, name);
  if (first && (how !== "again" || isUnderWay(first, services.now()))) return first;
  const attempt = attemptAt(store, user, contest);
  const made = { setup: JSON.parse(await store.setupJson(contest.setup)), seed };
  const { game } = await sessions.start(backEndOf(contest).rules, made, {
    // Each of a pair has a private board, which follows the other's moves only for a while. So neither may have to wait.
    ...openingFor(call, contest, how === "pair" ? { kind: "partners", isFree: true } : { kind: "solo" }),
    idempotencyKey: first ? call.interaction.id : attempt.mark,
    origin: (await mayBeRanked(call, contest)) ? (day === null ? "challenge" : "daily") : "practice",
    guild: day === null ? contest.guild : call.guild,
    day,
    contest: name,
    closesAt,
    attempt,
  });
  return game;
}

/** The partner gets their seat, and spends their attempt, only by pressing Join. */
export async function invite(press: Press, contest: Contest): Promise<void> {
  const { interaction, services, answer, user } = press;
  const picked = interaction.isUserSelectMenu() && interaction.users.first();
  if (!picked || !takesPairs(contest)) throw unknownControl();
  if (picked.id === user) return postBoard(press, await enter(press, contest));
  checkPartner(isAlone(press), picked);
  const partner = personOf(picked, interaction.members.get(picked.id));
  await claimInvitations(press, [{ ...partner, seat: 1, invited: true }], interaction.id);
  const game = await enter(press, contest, "pair");
  if (game.status !== "playing" || (await openTable(services, game)).seating.order !== "lobby")
    throw new Refusal(say("challenge-begun-already"));
  const id = controlId("challenge", challengeId(contest.name), "join", game.id, picked.id);
  await answer.send({
    lines: [say("challenge-invitation", { user: { user: picked.id }, who: named(press) })],
    controls: [[{ id, label: say("join"), style: "good" }, REFUSE_INVITATIONS]],
    ping: [picked.id],
  });
  await postBoard(press, game);
}

/** A first game in which they are alone and have done nothing is given up for the pair's, and costs them no attempt. */
export function join(press: Press, contest: Contest, [id = "", guest]: readonly string[]): Promise<void> {
  const { services, user, interaction } = press;
  if (user !== guest) throw new Refusal(say("challenge-not-invited"));
  // In turn with the other joins, because two friends may each press the other's.
  return services.queue.inTurn(contest.name, async () => {
    const [game, own] = [await services.store.games.find(id), await attemptOf(services, user, contest.name)];
    if (game && isPlayer(game, user)) return postBoard(press, game);
    if (!game && own && own.players.length > 1) return postBoard(press, own);
    await checkNotBarred(press, contest.guild);
    if (services.now() >= contest.closesAt) throw new Refusal(say("challenge-over-already"));
    const table = game?.status === "playing" ? await openTable(services, game) : undefined;
    if (!game || table?.seating.order !== "lobby") throw new Refusal(say("challenge-seat-gone"));
    const isUntouched =
      own?.steps === 0 && own.players.length === 1 && (await openTable(services, own)).tableState.hinted.length === 0;
    const replaced = isUntouched ? own : undefined;
    const isRanked = replaced ? isUnderWay(replaced, services.now()) : await mayBeRanked(press, contest);
    if (isRanked !== isFirstAttempt(game))
      throw new Refusal(say(isRanked ? "challenge-they-have-seen" : "challenge-you-have-seen"));
    const seat = table.seats.findIndex((_, one) => !holderOf(table, one));
    const players = withSeat(game.players, press, seat);
    const attempt = attemptAt(services.store, user, contest);
    const joined = await services.sessions.commit(table, {
      interaction: interaction.id,
      user,
      players,
      attempt,
      replaced,
    });
    if (!joined) throw new Refusal(say("game-contended"));
    await noteAcceptance(press, { ...game, players: withSeat(game.players, press, seat, true) }, joined.game);
    redrawFollowers(services, game.id);
    await postBoard(press, joined.game);
  });
}
