/** What a press means for a channel's own game, which has one live board. `channels/` does the posting. */

import { messageLink } from "../discord/message.ts";
import { lackingPermissions, type Permission } from "../discord/poster.ts";
import { isOnPrivateMessage } from "../discord/threads.ts";
import { Refusal } from "../engine/refusal.ts";
import { joined, say, spaced, type Text } from "../engine/text.ts";
import { JOBS } from "../posting/jobs.ts";
import type { Channel, ChannelChange } from "../store/channels.ts";
import type { Job } from "../store/jobs.ts";
import { MINUTE_MS } from "../time/calendar.ts";
import { checkNotBarred } from "./bars.ts";
import type { Extras } from "./decide/decision.ts";
import { openPlans } from "./plans/plans.ts";
import { openVotes } from "./seating/votes.ts";
import type { Call, Press, Services } from "./services.ts";
import type { Table } from "./table.ts";

/** All the presses of this time share one run of the job that checks on their board. */
const SAFETY_DELAY_MS = 2000;
/** Discord allows few edits of a message that is over an hour old, so one that is nearly so is posted anew. */
export const EDITABLE_MS = 55 * MINUTE_MS;

function syncJob({ key, guild }: Pick<Channel, "key" | "guild">, dueAt: number): Job {
  return { name: JOBS.syncChannel, subject: `${key}`, guild, dueAt };
}

export function removeJob({ id, guild }: Pick<Channel, "id" | "guild">, message: string, dueAt: number): Job {
  return { name: JOBS.removeMessage, subject: `${id} ${message}`, guild, dueAt };
}

/** Stored with a press, in case its own answer never reaches the board. */
export function safetyJob(channel: Channel, now: number): Job {
  return syncJob(channel, now + SAFETY_DELAY_MS);
}

/** A key for what the live board shows, including votes and plans, which can change without a press. */
export function shownBy(table: Table, now: number): string {
  const votes = openVotes(table, now).map(({ voters }) => `${voters.length}/${table.seating.votesNeeded(voters, now)}`);
  return [table.game.id, table.game.revision, ...votes, ...openPlans(table).map(({ id }) => id)].join(" ");
}

export function isEditable({ postedAt }: Channel, now: number): boolean {
  return now - postedAt < EDITABLE_MS;
}

/** Stores a change to a channel, and queues the job that updates its board. */
export async function changeAndSync(
  services: Services,
  channel: Channel,
  change: ChannelChange,
  ...jobs: Job[]
): Promise<void> {
  await services.store.channels.change(channel.key, change, [syncJob(channel, services.now()), ...jobs]);
  services.scheduler.wake();
}

export function linkToBoard({ guild, id, board }: Channel): Text {
  return board === null ? { channel: id } : { link: messageLink({ guildId: guild, channelId: id, id: board }) };
}

/** An interaction in the channel shows whether the bot can post there again. */
export function resumed({ interaction }: Call, { pauseReason }: Channel): ChannelChange {
  return pauseReason !== null && lackingPermissions(interaction).length === 0 ? { pauseReason: null } : {};
}

function isBuried({ services }: Call, { id, board }: Channel): boolean {
  return services.poster.isBuried(id, board ?? "0");
}

export function postedAnew({ pendingPost }: Channel): ChannelChange {
  return { pendingPost: pendingPost ?? "board" };
}

/** For a change that was not made on the board. It is edited, or posted anew if it is buried. */
export async function refreshLiveBoard(call: Call, channel: Channel): Promise<void> {
  const posting = isBuried(call, channel) && postedAnew(channel);
  await changeAndSync(call.services, channel, { ...resumed(call, channel), ...posting });
}

/** Has the board posted at the bottom of the caller's channel. One that is there already is edited, if it still exists. */
export async function bringDown(call: Call, channel: Channel): Promise<void> {
  await checkNotBarred(call, channel.guild);
  checkMayPost(call);
  const isLast = !isBuried(call, channel);
  const change = isLast ? { shown: "" } : postedAnew(channel);
  await changeAndSync(call.services, channel, { ...resumed(call, channel), ...change });
  // Private replies, which Discord does not count, may stand below it.
  await call.answer.tell(spaced(say("board-coming"), isLast && linkToBoard(channel)));
}

/** Refuses with the permissions that the bot lacks in the caller's channel. */
export function checkMayPost({ interaction }: Call): void {
  checkPermissions(lackingPermissions(interaction));
}

export function checkPermissions(lacking: readonly Permission[]): void {
  const names = lacking.map((permission) => say("permission", { permission }));
  if (names.length > 0)
    throw new Refusal(say("permissions-lacking", { count: names.length, names: joined("and", names) }));
}

/** For a press on anything but the live board. */
export async function leadToLiveBoard(press: Press, { channel }: Table): Promise<void> {
  const { interaction, services, answer } = press;
  const pressed = interaction.message?.id;
  if (!channel || pressed === undefined) return;
  // Only a message that is surely not the live board may go: one whose posting was cut off may yet become it.
  const isOlder = channel.board !== null && BigInt(pressed) < BigInt(channel.board);
  const isHere = interaction.channelId === channel.id;
  const removal =
    isOlder && isHere && !isOnPrivateMessage(interaction) ? [removeJob(channel, pressed, services.now())] : [];
  await changeAndSync(services, channel, isHere ? resumed(press, channel) : {}, ...removal);
  await answer.tell(say("board-moved", { link: linkToBoard(channel) }));
}

/** Answers a press on the live board by `update`, if that can be edited, and has it posted anew where it is buried. */
export async function showOnLiveBoard(
  press: Press,
  before: Table,
  after: Table,
  { note, prompt }: Extras,
  update: () => Promise<void>,
): Promise<void> {
  const { services, answer } = press;
  const { game } = after;
  const channel = after.channel as Channel;
  const isChanged = game.revision !== before.game.revision;
  // A new board would not hold the question.
  const isMove = isChanged && !prompt;
  const resuming = resumed(press, channel);
  const isResumed = "pauseReason" in resuming;
  // Where nothing can be posted, editing is all that is left.
  const isTooOld = isMove && !isEditable(channel, services.now()) && (channel.pauseReason === null || isResumed);
  const shown = shownBy(after, services.now());
  await (isTooOld ? answer.defer() : update());
  const mustPost = isTooOld || (isMove && isBuried(press, channel));
  const change = {
    ...resuming,
    ...(!isTooOld && { shown }),
    ...(mustPost && postedAnew(channel)),
  };
  if (mustPost || isResumed || (isChanged && game.status !== "playing")) await changeAndSync(services, channel, change);
  else if (isChanged) await services.store.channels.change(channel.key, change);
  if (mustPost && note) await answer.tell(note);
}
