/** What the time of day means for a channel: how many stages it may play, when it pings, and when its board is reposted. */

import type { Day } from "../contests/calendar.ts";
import type { Channel, ChannelChange } from "../store/channels.ts";
import type { Game } from "../store/games.ts";
import type { Table } from "../table/table.ts";
import { DAY_MS } from "../time/calendar.ts";

export const DEFAULT_PACE = 3;

/** Counts a stage that was won or skipped on that day. */
export function countedOn({ pacedDay, pacedCount }: Channel, day: number): ChannelChange {
  return { pacedDay: day, pacedCount: day === pacedDay ? pacedCount + 1 : 1 };
}

/** Whether the channel used up its daily allowance of stages on `pacedDay`. */
export function isSpent({ pace, pacedCount }: Channel): boolean {
  return pace > 0 && pacedCount >= pace;
}

/** What has become due by now. A stage that is under way is never taken away, even if the pace was lowered. */
export function dueChange(
  channel: Channel,
  { game, tableState }: Table,
  { day }: Day,
  now: number,
): ChannelChange | undefined {
  const { pacedDay, pendingPost } = channel;
  const isBegun = game.steps > 0 || tableState.plans.length > 0;
  const isResting = pacedDay === day && isSpent(channel) && !isBegun;
  if (isResting !== channel.isResting) return { isResting, pendingPost: isResting || isBegun ? "board" : "new stage" };
  const isIdle = pendingPost === null && now >= (reminderAt(channel, game) ?? Number.POSITIVE_INFINITY);
  return isIdle ? { remindedFor: game.playedAt, pendingPost: "board" } : undefined;
}

/** When an idle board is posted again as a reminder, which happens at most once until the next move. */
export function reminderAt({ isResting, remindedFor, postedAt }: Channel, { playedAt }: Game): number | undefined {
  return isResting || remindedFor === playedAt ? undefined : Math.max(playedAt, postedAt) + DAY_MS;
}

/** The role that the channel's next post pings. */
export function roleToPing({ pendingPost, role, pingedDay }: Channel, { day }: Day): string | null {
  return pendingPost === "new stage" && pingedDay !== day ? role : null;
}
