/** Keeps a channel's one live board in step with its game and with the time. */

import { type Day, todayIn } from "../contests/calendar.ts";
import { lines, present, say } from "../engine/text.ts";
import { findCutOffPost, showLiveMessage } from "../posting/live-message.ts";
import type { RunningJob } from "../posting/scheduler.ts";
import { controlId, type Screen } from "../render/screen.ts";
import type { Channel } from "../store/channels.ts";
import { boardOf, footer } from "../table/board.ts";
import { stageKind } from "../table/controls.ts";
import { isEditable, removeJob, shownBy } from "../table/live-board.ts";
import { nextLapse } from "../table/seating/votes.ts";
import type { Services } from "../table/services.ts";
import { findGame, openTable, type Table } from "../table/table.ts";
import { dueChange, reminderAt, roleToPing } from "./pace.ts";

/** A board that a cut-off try posted becomes the live one. This comes first, because its game may have ended since. */
export async function adoptBoard(services: Services, job: RunningJob, channel: Channel): Promise<void> {
  const { id, game, kind, board } = channel;
  const found = game === null ? undefined : await findCutOffPost(services, job, id, controlId(kind, game));
  if (game === null || found === undefined || BigInt(found) <= BigInt(board ?? 0)) return;
  // `shown` gets only the game id, so that the adopted board counts as outdated and is redrawn.
  await services.queue.inTurn(game, () => replaceBoard(services, channel, found, game));
}

async function replaceBoard(services: Services, channel: Channel, board: string, shown: string): Promise<void> {
  const now = services.now();
  const removal = channel.board === null ? [] : [removeJob(channel, channel.board, now)];
  const today = await todayIn(services, channel.guild);
  const pingedDay = roleToPing(channel, today) === null ? channel.pingedDay : today.day;
  await services.store.channels.change(
    channel.key,
    { board, pendingPost: null, postedAt: now, shown, pingedDay },
    removal,
  );
  services.scheduler.wake();
}

export async function showBoard(
  services: Services,
  job: RunningJob,
  key: number,
): Promise<{ isPosted?: boolean; outdatedAt?: number }> {
  const { channels } = services.store;
  const channel = await channels.find(key);
  if (!channel?.game || channel.pauseReason !== null) return {};
  const { id, guild, board, pendingPost, isResting } = channel;
  const table = await openTable(services, await findGame(services, channel.game));
  // The press that ended it has asked for another run, which posts the next game's board.
  if (table.game.status !== "playing") return {};
  const [now, today] = [services.now(), await todayIn(services, guild)];
  const due = dueChange(channel, table, today, now);
  if (due) {
    // Stored first, so that a try that is cut off does not find it due again.
    await channels.change(key, due);
    return showBoard(services, job, key);
  }
  const shown = isResting ? `resting until ${today.closesAt}` : shownBy(table, now);
  const outdatedAt = (postedAt: number): number | undefined => {
    const times = present([
      isResting && today.closesAt,
      nextLapse(table, now),
      reminderAt({ ...channel, postedAt }, table.game),
    ]);
    return times.length > 0 ? Math.min(...times) : undefined;
  };
  if (pendingPost === null && channel.shown === shown) return { outdatedAt: outdatedAt(channel.postedAt) };
  const message = await showLiveMessage(services, job, {
    guild,
    channel: id,
    message: pendingPost === null && isEditable(channel, now) ? board : null,
    posting: { key: `board after ${board} ${shown}` },
    draw: () => drawBoard(services, table, channel, today),
  });
  const isPosted = message !== undefined && message !== board;
  await (isPosted ? replaceBoard(services, channel, message, shown) : channels.change(key, { shown }));
  return { isPosted, outdatedAt: outdatedAt(isPosted ? now : channel.postedAt) };
}

async function drawBoard(services: Services, table: Table, channel: Channel, today: Day): Promise<Screen> {
  const { game, backEnd } = table;
  const audience = { preferences: {}, canThread: false, isInThread: services.poster.isThread(channel.id) };
  const what = stageKind(backEnd);
  if (channel.isResting) {
    return {
      lines: [say("channel-resting", { what, when: { moment: today.closesAt } }), footer(table, audience)],
      // Its id begins like those of the game's board, by which a post that was cut off is found.
      controls: [[{ id: controlId(game.kind, game.id, 0, "new"), label: say("start-my-own"), style: "main" }]],
    };
  }
  const screen = await boardOf(services, table, audience);
  const role = roleToPing(channel, today);
  if (role === null) return screen;
  const [heading, ...rest] = screen.lines;
  return {
    ...screen,
    lines: [lines(say("new-level-for", { role: { role }, what }), heading), ...rest],
    pingRole: role,
  };
}
