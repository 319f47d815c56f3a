/** Brings a channel into line with its standing game: the card of a win, the next stage, and one live board. */

import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, RESTJSONErrorCodes as ErrorCodes } from "discord.js";
import { hasCode, isBlockedByAutoMod } from "../discord/errors.ts";
import { lines, say } from "../engine/text.ts";
import { newestOf } from "../games/index.ts";
import { controlId, type Screen } from "../render/screen.ts";
import type { Channel } from "../store/channels.ts";
import { randomId } from "../store/games.ts";
import type { ClaimedJob } from "../store/jobs.ts";
import { boardOf } from "../table/board.ts";
import { crowdAfter } from "../table/crowd.ts";
import { NOBODY } from "../table/seating.ts";
import type { Services } from "../table/services.ts";
import { isEditable, removeJob, shownBy } from "../table/standing.ts";
import { make } from "../table/start.ts";
import { findGame, newMemory, openTable, type Table } from "../table/table.ts";
import { cardOf } from "./card.ts";
import { asTrouble } from "./trouble.ts";

/** A channel takes about five posts in five seconds. Whatever happens during this pause is shown by one post. */
const PAUSE_AFTER_POST_MS = 1100;

/** It may be cut off at any point and run again: each step first looks at what is already done. */
export async function tendChannel(services: Services, { subject, tries }: ClaimedJob): Promise<void> {
  const { store, queue } = services;
  const channel = await store.channels.find(Number(subject));
  if (!channel || channel.trouble !== null) return;
  const language = await services.languages.of(channel.guild);
  let posts = 0;
  const posting: Posting = {
    async find(idStart) {
      const found = tries > 1 ? await services.poster.findPost(channel.id, idStart) : undefined;
      return found !== undefined && BigInt(found) > BigInt(channel.board ?? 0) ? found : undefined;
    },
    post(screen, nonce) {
      posts++;
      return services.poster.post(channel.id, screen, language, store.keyedHash(`${channel.id} ${nonce}`));
    },
  };
  try {
    await adoptBoard(services, channel, posting);
    const game = await gameInPlay(services, channel, posting);
    await queue.inTurn(game, () => showBoard(services, channel.key, posting));
  } catch (error) {
    await store.channels.change(channel.key, { trouble: asTrouble(error) });
  }
  await sleep(posts * PAUSE_AFTER_POST_MS);
}

interface Posting {
  /** What an earlier try has posted below the live board, with a control whose id starts so. */
  find(idStart: string): Promise<string | undefined>;
  post(screen: Screen, nonce: string): Promise<string>;
}

/** A board that a cut-off try posted becomes the live one. This comes first, because its game may have ended since. */
async function adoptBoard(services: Services, channel: Channel, posting: Posting): Promise<void> {
  const { game, kind } = channel;
  if (game === null) return;
  const found = await posting.find(controlId(kind, game));
  // With no revision, because it may be out of date by now.
  if (found !== undefined) await services.queue.inTurn(game, () => replaceBoard(services, channel, found, game));
}

async function replaceBoard(services: Services, channel: Channel, board: string, shown: string): Promise<void> {
  const now = services.now();
  const removal = channel.board === null ? [] : [removeJob(channel, channel.board, now)];
  await services.store.channels.change(channel.key, { board, owed: null, postedAt: now, shown }, removal);
  services.wake();
}

/** The id of the channel's game. If that has ended, the one after it is started: the same stage again, if it was lost. */
async function gameInPlay(services: Services, channel: Channel, posting: Posting): Promise<string> {
  const { store } = services;
  const game = channel.game === null ? undefined : await store.games.find(channel.game);
  if (game?.status === "playing") return game.id;
  const ended = game && (await openTable(services, game));
  // The next game is stored after the card is posted, so it is the proof of that.
  const cause = store.keyedHash(
    `channel ${channel.key} after ${channel.game ?? `${channel.pack} ${channel.place} ${channel.board}`}`,
  );
  let next = await store.games.startedBy(cause);
  const place = channel.place + Number(game !== undefined && game.status !== "lost");
  if (!next) {
    if (
      ended?.backEnd.achievement(ended)?.won &&
      (await posting.find(controlId("replay", ended.game.id))) === undefined
    ) {
      // A card that AutoMod blocks, as for a winner's name, would be blocked for ever, and the channel with it.
      await posting.post(await cardOf(services, ended), `card ${ended.game.id}`).catch((error: unknown) => {
        if (!isBlockedByAutoMod(error)) throw error;
      });
    }
    next = await startStage(services, channel, place, cause, ended);
  }
  const latest = await store.channels.find(channel.key);
  if (latest && (latest.pack !== channel.pack || latest.place !== channel.place))
    return gameInPlay(services, latest, posting);
  await store.channels.change(channel.key, {
    game: next.id,
    place,
    owed: !game || game.status === "won" ? "new stage" : "board",
  });
  return next.id;
}

async function startStage(
  services: Services,
  channel: Channel,
  place: number,
  cause: string,
  ended: Table | undefined,
) {
  const { store, sessions } = services;
  const again = ended?.game.status === "lost" ? ended.backEnd.rematch(ended, "again") : undefined;
  const backEnd = again ? ended?.backEnd : newestOf(channel.kind);
  if (!backEnd?.standing) throw new RangeError(`No standing game is of the kind "${channel.kind}"`);
  const levels = await store.levels.ofGuild(channel.guild);
  const request = { values: backEnd.standing.valuesAt(channel.pack, place, levels), seed: randomId(), levels };
  const made =
    again && "creation" in again
      ? { ...again.creation, seed: again.keepsSeed && ended ? ended.game.seed : request.seed }
      : await make({ services, user: channel.id, guild: null }, backEnd, request);

  // Read again, because someone may have asked to be forgotten meanwhile.
  const { movers, players } = ended
    ? crowdAfter({ memory: ended.memory, game: await findGame(services, ended.game.id) }, services.now())
    : { movers: [], players: [NOBODY] };
  const { game } = await sessions.start(backEnd.rules, made, {
    cause,
    title: made.title,
    details: made.details,
    origin: "channel",
    channel: channel.key,
    day: null,
    contest: null,
    closesAt: null,
    guild: channel.guild,
    stage: 0,
    isSeedTyped: false,
    memory: newMemory({ turns: "channel", movers }),
    players,
  });
  return game;
}

async function showBoard(services: Services, key: number, posting: Posting): Promise<void> {
  const { store, poster } = services;
  const channel = await store.channels.find(key);
  if (!channel?.game || channel.trouble !== null) return;
  const { id, board, owed, role } = channel;
  const table = await openTable(services, await findGame(services, channel.game));
  const { game } = table;
  const shown = shownBy(game);
  // The press that ended it has asked for another run, which posts the next game's board.
  if (game.status !== "playing" || (owed === null && channel.shown === shown)) return;
  const draw = (): Promise<Screen> =>
    boardOf(services, table, { preferences: {}, canThread: false, isInThread: poster.isThread(id) });

  if (owed === null && board !== null && isEditable(channel, services.now())) {
    try {
      await poster.edit(id, board, await draw(), await services.languages.of(channel.guild));
      return await store.channels.change(key, { shown });
    } catch (error) {
      const { UnknownMessage, InvalidActionOnArchivedThread, MaximumNumberOfEditsToMessagesOlderThanOneHourReached } =
        ErrorCodes;
      if (
        !hasCode(
          error,
          UnknownMessage,
          InvalidActionOnArchivedThread,
          MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
        )
      )
        throw error;
    }
  }
  const announced = async (): Promise<Screen> => {
    const screen = await draw();
    if (owed !== "new stage" || role === null) return screen;
    return {
      ...screen,
      lines: [lines(say("new-level-for", { role: { role } }), screen.lines[0]), ...screen.lines.slice(1)],
      pingRole: role,
    };
  };
  await replaceBoard(services, channel, await posting.post(await announced(), `board after ${board} ${shown}`), shown);
}

/** A message that cannot be removed is left: a press on it leads to the live board. */
export async function removeMessage({ poster }: Services, { subject }: ClaimedJob): Promise<void> {
  const [channel = "", message = ""] = subject.split(" ");
  await poster.remove(channel, message).catch((error: unknown) => {
    if (!(error instanceof DiscordAPIError)) throw error;
  });
}
