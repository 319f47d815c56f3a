/** Brings a channel into line with its game: a card for one that has ended, the next game, and one live board. */

import { DiscordAPIError } from "discord.js";
import { usualOf } from "../games/index.ts";
import { showLiveMessage } from "../posting/live-message.ts";
import { pauseReasonOf } from "../posting/pause-reason.ts";
import type { RunningJob } from "../posting/scheduler.ts";
import type { Channel, ChannelChange } from "../store/channels.ts";
import type { Game } from "../store/games.ts";
import type { StoredLevel } from "../store/levels.ts";
import { replayButton } from "../table/board.ts";
import { companyAfter, makeNext } from "../table/next-game.ts";
import { NOBODY } from "../table/seating/seats.ts";
import type { Services } from "../table/services.ts";
import { findGame, openTable, type Table } from "../table/table.ts";
import { newTableState } from "../table/table-state.ts";
import { dayIn } from "../time/days.ts";
import { endingCard } from "./ending-card.ts";
import { countedOn, isSpent } from "./pace.ts";
import { stepOn } from "./places.ts";
import { adoptBoard, showBoard } from "./show-board.ts";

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
    // If the game changed, an ending card was posted too, so the pause is doubled.
    if (isPosted) await services.sleep(PAUSE_AFTER_POST_MS * (channel.game === null || channel.game === game ? 1 : 2));
    return outdatedAt;
  } catch (error) {
    await store.channels.change(channel.key, { pauseReason: pauseReasonOf(error) });
    return undefined;
  }
}

/** The id of the channel's game. If that has ended, the one after it is started: the same stage again, if it was lost. */
async function gameInPlay(services: Services, job: RunningJob, channel: Channel): Promise<string> {
  const { store } = services;
  const { key, kind, pack, guild } = channel;
  const game = channel.game === null ? undefined : await store.games.find(channel.game);
  if (game?.status === "playing") return game.id;
  // The next game is stored only after the ending card is posted, so if it exists the card is not posted again.
  const idempotencyKey = store.keyedHash(
    `channel ${key} after ${channel.game ?? `${kind} ${pack} ${channel.place} ${channel.board}`}`,
  );
  let next = await store.games.startedBy(idempotencyKey);
  const ended = game && (await openTable(services, game));
  const levels = await store.levels.ofGuild(guild);
  const onward = ended && ended.game.status !== "lost" ? await afterStage(services, channel, ended, levels) : {};
  if (!next && ended) {
    await showLiveMessage(services, job, {
      guild,
      channel: channel.id,
      posting: { key: `card ${ended.game.id}`, marker: replayButton(ended.game.id, "card").id },
      draw: () => endingCard(services, ended),
    });
  }
  next ??= await startNext(services, { ...channel, ...onward }, idempotencyKey, levels, ended);
  const latest = await store.channels.find(key);
  if (latest && (latest.kind !== kind || latest.pack !== pack || latest.place !== channel.place)) {
    return gameInPlay(services, job, latest);
  }
  const pendingPost = !game || game.status === "won" ? "new stage" : "board";
  await store.channels.change(key, { ...onward, game: next.id, pendingPost });
  return next.id;
}

/** What a stage that was won or skipped changes: the channel's place, the day's count and its record. */
async function afterStage(
  { store }: Services,
  channel: Channel,
  ended: Table,
  levels: readonly StoredLevel[],
): Promise<ChannelChange> {
  const { backEnd, game } = ended;
  const outcome = backEnd.names?.score && game.status === "won" ? backEnd.outcome(ended) : undefined;
  return {
    ...stepOn(channel, backEnd.channel?.packAfter?.(channel.pack, channel.place, levels)),
    ...countedOn(channel, dayIn(await store.servers.zoning(channel.guild), game.playedAt)),
    ...(outcome && { record: Math.max(outcome.score, channel.record ?? 0) }),
  };
}

async function startNext(
  services: Services,
  channel: Channel,
  idempotencyKey: string,
  levels: readonly StoredLevel[],
  ended?: Table,
): Promise<Game> {
  const { sessions } = services;
  const game = ended?.game;
  const usual = usualOf(channel.kind);
  if (!usual?.channel) throw new RangeError(`A channel cannot play a game of the kind "${channel.kind}"`);
  const again = game?.status === "lost" ? ended?.backEnd.rematch(ended, "again") : undefined;
  const rematch = again ?? { values: usual.channel.valuesAt(channel.pack, channel.place, levels, ended?.details) };
  const maker = { services, user: channel.id, guild: null };
  const { backEnd, made } = await makeNext(
    maker,
    game ?? { kind: channel.kind, seed: "" },
    ended?.backEnd ?? usual,
    rematch,
    levels,
  );
  // Before a rest nobody is carried over, or their `/games` would show tomorrow's stage.
  const isCarriedOver = game && (game.status === "lost" || !isSpent(channel));
  // Read again, because someone may have asked to be forgotten meanwhile.
  const company = isCarriedOver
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
