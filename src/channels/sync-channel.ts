/** Brings a channel into line with its game: a card for one that has ended, the next game, and one live board. */

import { DiscordAPIError } from "discord.js";
import { lines, say } from "../engine/text.ts";
import { newestOf } from "../games/index.ts";
import { findCutOffPost, showLiveMessage } from "../posting/live-message.ts";
import { pauseReasonOf } from "../posting/pause-reason.ts";
import type { RunningJob } from "../posting/scheduler.ts";
import { controlId, type Screen } from "../render/screen.ts";
import type { Channel } from "../store/channels.ts";
import type { Game } from "../store/games.ts";
import { boardOf, replayButton } from "../table/board.ts";
import { stageKind } from "../table/controls.ts";
import { isEditable, removeJob, shownBy } from "../table/live-board.ts";
import { companyAfter, makeNext } from "../table/next-game.ts";
import { NOBODY } from "../table/seating/seats.ts";
import { nextLapse } from "../table/seating/votes.ts";
import type { Services } from "../table/services.ts";
import { findGame, openTable, type Table } from "../table/table.ts";
import { newTableState } from "../table/table-state.ts";
import { endingCard } from "./ending-card.ts";

/** A channel takes about five posts in five seconds. Whatever happens during this pause is shown by one post. */
const PAUSE_AFTER_POST_MS = 1100;

/**
 * It may be cut off at any point and run again: each step first looks at what is already done. Gives the time at which
 * the board goes out of date by itself.
 */
export async function syncChannel(services: Services, job: RunningJob): Promise<number | undefined> {
  const { store, queue } = services;
  const channel = await store.channels.find(Number(job.subject));
  if (!channel || channel.pauseReason !== null) return undefined;
  try {
    await adoptBoard(services, job, channel);
    const game = await gameInPlay(services, job, channel);
    const { isPosted, outdatedAt } = await queue.inTurn(game, () => showBoard(services, job, channel.key));
    job.release();
    // After another game, there was a card too.
    if (isPosted) await services.sleep(PAUSE_AFTER_POST_MS * (channel.game === null || channel.game === game ? 1 : 2));
    return outdatedAt;
  } catch (error) {
    await store.channels.change(channel.key, { pauseReason: pauseReasonOf(error) });
    return undefined;
  }
}

/** A board that a cut-off try posted becomes the live one. This comes first, because its game may have ended since. */
async function adoptBoard(services: Services, job: RunningJob, channel: Channel): Promise<void> {
  const { id, game, kind, board } = channel;
  const found = game === null ? undefined : await findCutOffPost(services, job, id, controlId(kind, game));
  if (game === null || found === undefined || BigInt(found) <= BigInt(board ?? 0)) return;
  // With no revision, because it may be out of date by now.
  await services.queue.inTurn(game, () => replaceBoard(services, channel, found, game));
}

async function replaceBoard(services: Services, channel: Channel, board: string, shown: string): Promise<void> {
  const now = services.now();
  const removal = channel.board === null ? [] : [removeJob(channel, channel.board, now)];
  await services.store.channels.change(channel.key, { board, pendingPost: null, postedAt: now, shown }, removal);
  services.scheduler.wake();
}

/** The id of the channel's game. If that has ended, the one after it is started: the same stage again, if it was lost. */
async function gameInPlay(services: Services, job: RunningJob, channel: Channel): Promise<string> {
  const { store } = services;
  const { key, kind, pack, guild } = channel;
  const game = channel.game === null ? undefined : await store.games.find(channel.game);
  if (game?.status === "playing") return game.id;
  // The next game is stored after the card is posted, so it is the proof of that.
  const idempotencyKey = store.keyedHash(
    `channel ${key} after ${channel.game ?? `${kind} ${pack} ${channel.place} ${channel.board}`}`,
  );
  let next = await store.games.startedBy(idempotencyKey);
  const place = channel.place + Number(game !== undefined && game.status !== "lost");
  if (!next && game) {
    await showLiveMessage(services, job, {
      guild,
      channel: channel.id,
      posting: { key: `card ${game.id}`, marker: replayButton(game.id, "card").id },
      draw: async () => endingCard(services, await openTable(services, game)),
    });
  }
  next ??= await startNext(services, channel, place, idempotencyKey, game);
  const latest = await store.channels.find(key);
  if (latest && (latest.kind !== kind || latest.pack !== pack || latest.place !== channel.place)) {
    return gameInPlay(services, job, latest);
  }
  const pendingPost = !game || game.status === "won" ? "new stage" : "board";
  await store.channels.change(key, { game: next.id, place, pendingPost });
  return next.id;
}

async function startNext(
  services: Services,
  channel: Channel,
  place: number,
  idempotencyKey: string,
  game?: Game,
): Promise<Game> {
  const { store, sessions } = services;
  const newest = newestOf(channel.kind);
  if (!newest?.channel) throw new RangeError(`A channel cannot play a game of the kind "${channel.kind}"`);
  const ended = game && (await openTable(services, game));
  const levels = await store.levels.ofGuild(channel.guild);
  const again = game?.status === "lost" ? ended?.backEnd.rematch(ended, "again") : undefined;
  const rematch = again ?? { values: newest.channel.valuesAt(channel.pack, place, levels) };
  const maker = { services, user: channel.id, guild: null };
  const { backEnd, made } = await makeNext(
    maker,
    game ?? { kind: channel.kind, seed: "" },
    ended?.backEnd ?? newest,
    rematch,
    levels,
  );
  // Read again, because someone may have asked to be forgotten meanwhile.
  const company = game
    ? companyAfter(await openTable(services, await findGame(services, game.id)), services.now())
    : { tableState: newTableState({ kind: "crowd" }), players: [NOBODY] };
  const { title, details } = made;
  const opening = {
    idempotencyKey,
    title,
    details,
    origin: "channel",
    channel: channel.key,
    guild: channel.guild,
  } as const;
  return (await sessions.start(backEnd.rules, made, { ...opening, ...company })).game;
}

async function showBoard(
  services: Services,
  job: RunningJob,
  key: number,
): Promise<{ isPosted?: boolean; outdatedAt?: number }> {
  const channel = await services.store.channels.find(key);
  if (!channel?.game || channel.pauseReason !== null) return {};
  const { id, guild, board, pendingPost } = channel;
  const table = await openTable(services, await findGame(services, channel.game));
  const now = services.now();
  const [shown, outdatedAt] = [shownBy(table, now), nextLapse(table, now)];
  // The press that ended it has asked for another run, which posts the next game's board.
  if (table.game.status !== "playing" || (pendingPost === null && channel.shown === shown)) return { outdatedAt };
  const message = await showLiveMessage(services, job, {
    guild,
    channel: id,
    message: pendingPost === null && isEditable(channel, now) ? board : null,
    posting: { key: `board after ${board} ${shown}` },
    draw: () => drawBoard(services, table, channel),
  });
  const isPosted = message !== undefined && message !== board;
  await (isPosted ? replaceBoard(services, channel, message, shown) : services.store.channels.change(key, { shown }));
  return { isPosted, outdatedAt };
}

async function drawBoard(services: Services, table: Table, { id, pendingPost, role }: Channel): Promise<Screen> {
  const audience = { preferences: {}, canThread: false, isInThread: services.poster.isThread(id) };
  const screen = await boardOf(services, table, audience);
  if (pendingPost !== "new stage" || role === null) return screen;
  const [heading, ...rest] = screen.lines;
  const call = say("new-level-for", { role: { role }, what: stageKind(table.backEnd) });
  return { ...screen, lines: [lines(call, heading), ...rest], pingRole: role };
}

/** A message that cannot be removed is left: a press on it leads to the live board. */
export async function removeMessage({ poster, queue }: Services, { subject, release }: RunningJob): Promise<void> {
  const [channel = "", message = ""] = subject.split(" ");
  release();
  // One at a time: while discord.js first learns a route's limit, it runs two queues for it, which together overrun it.
  await queue
    .inTurn(`remove ${channel}`, () => poster.remove(channel, message))
    .catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
    });
}
