/** Decides which boards follow their game, and redraws them. */

import { SnowflakeUtil } from "discord.js";
import { noteSeen } from "../contests/seen.ts";
import { isMember, lackingPermissions } from "../discord/poster.ts";
import type { Screen } from "../render/screen.ts";
import { MINUTE_MS } from "../time/calendar.ts";
import { boardOf } from "./board.ts";
import type { Audience } from "./controls.ts";
import type { Follower } from "./followers.ts";
import { EDITABLE_MS } from "./live-board.ts";
import { hasHands } from "./seating/hands.ts";
import { takesPart } from "./seating/seats.ts";
import { nextLapse, openVotes } from "./seating/votes.ts";
import type { Call, Services } from "./services.ts";
import { openTable, type Table } from "./table.ts";

/** Discord gives 15 minutes, and an edit needs some time to get there. */
const TOKEN_LIFETIME_MS = 14.5 * MINUTE_MS;

/** A key for what a board shows, which unlike the game's revision ignores changes that no board shows. */
function contentOf(table: Table, now: number): string {
  const { steps, game, seating, tableState } = table;
  const { turn, hinted } = tableState;
  return JSON.stringify([steps, game.players, seating.order, turn, hinted, openVotes(table, now)]);
}

/** For how much longer Discord takes many edits of this message. */
function editableFor({ interaction }: Call, message: string): number {
  return SnowflakeUtil.timestampFrom(message) + EDITABLE_MS - interaction.createdTimestamp;
}

function isShared({ game, seating }: Table): boolean {
  return game.status === "playing" && seating.audience !== "one";
}

/** Whether a private board would stop following so soon that it had better be sent anew. */
export function isTooOldToFollow(call: Call, table: Table, message: string): boolean {
  return isShared(table) && editableFor(call, message) < TOKEN_LIFETIME_MS;
}

/** Where boards are public, a channel's newest one follows. */
function keyOf({ viewer }: Pick<Audience, "viewer">, channel: string | null): string {
  return viewer ?? `in ${channel}`;
}

export function stopFollowing(
  { services, interaction }: Call,
  { game }: Table,
  audience: Pick<Audience, "viewer">,
): void {
  services.followers.set(game.id, keyOf(audience, interaction.channelId), undefined);
}

/** Call it right after a board was sent or updated as the answer. `message` is its id, if it is public. */
export function follow(call: Call, table: Table, audience: Audience, message?: string): void {
  const { services, answer, interaction } = call;
  const { channelId } = interaction;
  const isWanted = audience.viewer !== undefined || hasHands(table) || nextLapse(table, services.now()) !== undefined;
  const mayEdit = (): boolean => isMember(interaction) && lackingPermissions(interaction).length === 0;
  if (!isShared(table) || !isWanted) stopFollowing(call, table, audience);
  else if (hasHands(table) && message && channelId && mayEdit())
    followAsMember(call, table, audience, channelId, message);
  else add(services, table, keyOf(audience, channelId), audience, TOKEN_LIFETIME_MS, answer.editor());
}

/** Moves on private boards bring no new token for the public one, so the bot edits that itself where it can. */
export function followAsMember(call: Call, table: Table, audience: Audience, channel: string, message: string): void {
  const { services, answer } = call;
  const language = answer.sharedLanguage;
  const edit = (screen: Screen): Promise<void> => services.poster.edit(channel, message, screen, language);
  add(services, table, keyOf(audience, channel), audience, editableFor(call, message), edit);
}

function add(
  services: Services,
  table: Table,
  key: string,
  audience: Audience,
  lasts: number,
  edit: Follower["edit"],
): void {
  const now = services.now();
  services.followers.set(table.game.id, key, { audience, until: now + lasts, edit, shown: contentOf(table, now) });
  redrawAtLapse(services, table);
}

/** Schedules a redraw of the game's followers, without delaying the current answer. */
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
