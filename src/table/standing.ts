/** What a press means for a channel's standing game, which has one live board. `channels/` does the posting. */

import { MINUTE_MS } from "../calendar.ts";
import { messageLink } from "../discord/message.ts";
import { lackingPermissions, type Permission } from "../discord/poster.ts";
import { Refusal } from "../engine/refusal.ts";
import { joined, say, spaced, type Text } from "../engine/text.ts";
import type { Channel, ChannelChange } from "../store/channels.ts";
import type { Game } from "../store/games.ts";
import type { Job } from "../store/jobs.ts";
import type { Extras } from "./board.ts";
import { checkNotBarred } from "./crowd.ts";
import type { Decision, TablePress } from "./decision.ts";
import type { Call, Services } from "./services.ts";

export const JOBS = {
  tend: "tend channel",
  remove: "remove message",
  purge: "purge server",
  greet: "greet server",
  dailyCard: "refresh daily card",
  challengeCard: "refresh challenge card",
  winner: "announce winner",
} as const;

/** Discord allows few edits of a message that is over an hour old, so one that is nearly so is posted anew. */
const EDITABLE_MS = 55 * MINUTE_MS;

export function tendJob({ key, guild }: Pick<Channel, "key" | "guild">, dueAt: number): Job {
  return { name: JOBS.tend, subject: `${key}`, guild, dueAt };
}

export function removeJob({ id, guild }: Channel, message: string, dueAt: number): Job {
  return { name: JOBS.remove, subject: `${id} ${message}`, guild, dueAt };
}

export function shownBy({ id, revision }: Game): string {
  return `${id} ${revision}`;
}

export function isEditable({ postedAt }: Channel, now: number): boolean {
  return now - postedAt < EDITABLE_MS;
}

/** Stores a change to a channel, and has its board seen to. */
export async function changeAndTend(
  services: Services,
  channel: Channel,
  change: ChannelChange,
  ...jobs: Job[]
): Promise<void> {
  await services.store.channels.change(channel.key, change, [tendJob(channel, services.now()), ...jobs]);
  services.wake();
}

export function linkToBoard({ guild, id, board }: Channel): Text {
  return board === null ? { channel: id } : { link: messageLink({ guildId: guild, channelId: id, id: board }) };
}

/** An interaction in the channel shows whether the bot can post there again. */
function mended({ interaction }: Call, { trouble }: Channel): ChannelChange {
  return trouble !== null && lackingPermissions(interaction).length === 0 ? { trouble: null } : {};
}

/** Has the board posted at the bottom of the caller's channel. One that is there already is edited, if it still exists. */
export async function bringDown(call: Call, channel: Channel): Promise<void> {
  await checkNotBarred(call, channel.guild);
  checkMayPost(call);
  const isBuried = call.services.poster.isBuried(channel.id, channel.board ?? "0");
  const change: ChannelChange = isBuried ? { owed: channel.owed ?? "board" } : { shown: "" };
  await changeAndTend(call.services, channel, { ...mended(call, channel), ...change });
  // Private replies, which Discord does not count, may stand below it.
  await call.answer.tell(spaced(say("board-coming"), !isBuried && linkToBoard(channel)));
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
export function leadToLiveBoard(press: TablePress): Decision | undefined {
  const { table, interaction, services, answer } = press;
  const { game, channel } = table;
  const pressed = interaction.message?.id;
  if (game.channel === null || pressed === undefined) return undefined;
  if (!channel || channel.trouble === "off") throw new Refusal(say("channel-is-off"));
  if (pressed === channel.board && game.id === channel.game) return undefined;
  return {
    async afterwards() {
      // Only a message that is surely not the live board may go: one whose posting was cut off may yet become it.
      const isOlder = channel.board !== null && BigInt(pressed) < BigInt(channel.board);
      const isHere = interaction.channelId === channel.id;
      const removal = isOlder && isHere ? [removeJob(channel, pressed, services.now())] : [];
      await changeAndTend(services, channel, isHere ? mended(press, channel) : {}, ...removal);
      await answer.tell(say("board-moved", { link: linkToBoard(channel) }));
    },
  };
}

/** Answers a press on the live board by `update`, if that can be edited, and has it posted anew where it is buried. */
export async function showOnLiveBoard(
  press: TablePress,
  channel: Channel,
  game: Game,
  { note, prompt }: Extras,
  update: () => Promise<void>,
): Promise<void> {
  const { services, answer } = press;
  const isChanged = game.revision !== press.table.game.revision;
  // A new board would not hold the question.
  const isMove = isChanged && !prompt;
  const mending = mended(press, channel);
  // Where nothing can be posted, editing is all that is left.
  const isTooOld = isMove && !isEditable(channel, services.now()) && (channel.trouble === null || "trouble" in mending);
  await (isTooOld ? answer.defer() : update());
  const isBuried = isTooOld || (isMove && services.poster.isBuried(channel.id, channel.board ?? "0"));
  const change = {
    ...mending,
    ...(!isTooOld && { shown: shownBy(game) }),
    ...(isBuried && { owed: channel.owed ?? ("board" as const) }),
  };
  if (isChanged || "trouble" in mending) await changeAndTend(services, channel, change);
  if (isBuried && note) await answer.tell(note);
}
