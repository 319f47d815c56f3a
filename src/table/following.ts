/** Decides which boards follow their game, and redraws them. */

import { noteSeen } from "../contests/seen.ts";
import { isMember, lackingPermissions } from "../discord/poster.ts";
import { MINUTE_MS } from "../time/calendar.ts";
import { boardOf } from "./board.ts";
import type { Audience } from "./controls.ts";
import type { Follower } from "./followers.ts";
import { takesPart } from "./seating/seats.ts";
import { nextLapse, openVotes } from "./seating/votes.ts";
import type { Call, Services } from "./services.ts";
import { openTable, type Table } from "./table.ts";

/** Discord gives 15 minutes, and an edit needs some time to get there. */
const TOKEN_LIFETIME_MS = 14.5 * MINUTE_MS;

/** Differs for two boards that show something else. A revision would also differ for what no board shows. */
function contentOf(table: Table, now: number): string {
  const { steps, game, seating, tableState } = table;
  const { turn, hinted } = tableState;
  return JSON.stringify([steps, game.players, seating.order, turn, hinted, openVotes(table, now)]);
}

/** Call it right after a board was sent as the answer. `message` is that of a public one. */
export function follow({ services, answer }: Call, table: Table, audience: Audience, message?: string): void {
  const { game, seating, tableState } = table;
  const { viewer } = audience;
  const now = services.now();
  const isWanted =
    game.status === "playing" &&
    seating.audience !== "one" &&
    (viewer !== undefined || message === tableState.publicBoard?.message || nextLapse(table, now) !== undefined);
  const key = viewer ?? message;
  if (key === undefined) return;
  const follower = isWanted
    ? { audience, until: now + TOKEN_LIFETIME_MS, edit: answer.editor(), shown: contentOf(table, now) }
    : undefined;
  services.followers.set(game.id, key, follower);
  if (follower) redrawAtLapse(services, table);
}

/** Moves on private boards bring no token for the public one. So once its own has run out, the bot edits it as a member. */
export function followPublicBoard(
  { services, interaction, answer }: Call,
  { game, tableState }: Table,
  preferences: Audience["preferences"],
): void {
  const { publicBoard, thread } = tableState;
  if (!publicBoard || publicBoard.message === thread || publicBoard.channel !== interaction.channelId) return;
  const { channel, message } = publicBoard;
  const isFollowing = services.now() < (services.followers.of(game.id).get(message)?.until ?? 0);
  if (isFollowing || !isMember(interaction) || lackingPermissions(interaction).length > 0) return;
  const language = answer.sharedLanguage;
  services.followers.set(game.id, message, {
    audience: { preferences, canThread: false, isInThread: services.poster.isThread(channel) },
    until: Number.POSITIVE_INFINITY,
    edit: (screen) => services.poster.edit(channel, message, screen, language),
    shown: "",
  });
}

/** Has the game's followers redrawn, beside whatever is being answered. */
export function redrawFollowers(services: Services, game: string): void {
  if (services.followers.of(game).size === 0) return;
  services.scheduler.at(`followers ${game}`, services.now(), () => redrawAll(services, game));
  services.scheduler.wake();
}

function redrawAtLapse(services: Services, table: Table): void {
  const { id } = table.game;
  services.scheduler.at(`lapse ${id}`, nextLapse(table, services.now()), () => redrawAll(services, id));
}

async function redrawAll(services: Services, game: string): Promise<void> {
  const { followers, queue, log } = services;
  const redrawOne = (key: string): Promise<void> =>
    redraw(services, game, key).catch((err: unknown) => {
      followers.set(game, key, undefined);
      log.warn({ err }, "A board no longer follows its game");
    });
  await Promise.all(
    [...followers.of(game).keys()].map((key) => queue.inTurn(`follower ${game} ${key}`, () => redrawOne(key))),
  );
}

/** It stays out of the game's queue, so that a slow edit holds up no press. */
async function redraw(services: Services, id: string, key: string): Promise<void> {
  const { followers, sessions } = services;
  for (;;) {
    const game = await sessions.find(id);
    const table = game && (await openTable(services, game));
    const follower = followers.of(id).get(key);
    if (!follower) return;
    if (!table || !mayFollow(table, follower, services.now())) return followers.set(id, key, undefined);
    const content = contentOf(table, services.now());
    if (content === follower.shown)
      return table.game.status === "playing" ? undefined : followers.set(id, key, undefined);
    const { viewer } = follower.audience;
    if (viewer !== undefined) await noteSeen({ services, user: viewer }, table);
    await follower.edit(await boardOf(services, table, follower.audience));
    redrawAtLapse(services, table);
    // A press may have drawn the board meanwhile, and this older edit may have arrived after it.
    (followers.of(id).get(key) ?? follower).shown = content;
  }
}

function mayFollow(table: Table, { until, audience: { viewer } }: Follower, now: number): boolean {
  return now < until && (viewer === undefined || (takesPart(table, viewer) && !table.members.isBarred(viewer)));
}
