/** Brings a channel into line with its standing game: the card of a win, the next stage, and one live board. */

import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, RESTJSONErrorCodes as ErrorCodes } from "discord.js";
import { hasCode } from "../discord/answer.ts";
import { lines, say } from "../engine/text.ts";
import { NEWEST } from "../games/index.ts";
import { controlId, type Screen } from "../render/screen.ts";
import type { Channel, Trouble } from "../store/channels.ts";
import { type Player, randomId } from "../store/games.ts";
import type { ClaimedJob } from "../store/jobs.ts";
import { boardOf } from "../table/board.ts";
import { crowdAfter } from "../table/crowd.ts";
import type { Services } from "../table/services.ts";
import { isEditable, removeJob, shownBy } from "../table/standing.ts";
import { make } from "../table/start.ts";
import { findGame, newMemory, openTable, type Table } from "../table/table.ts";
import { cardOf } from "./card.ts";

/** A channel takes about five posts in five seconds. Whatever happens during this pause is shown by one post. */
const PAUSE_AFTER_POST_MS = 1100;

/** It may be cut off at any point and run again: each step first looks at what is already done. */
export async function tendChannel(services: Services, { subject, tries }: ClaimedJob): Promise<void> {
  const { store, queue } = services;
  const channel = await store.channels.find(Number(subject));
  if (!channel || channel.trouble !== null) return;
  let posts = 0;
  const postOnce: PostOnce = async (idStart, after, nonce, screen) => {
    const found = tries > 1 ? await services.poster.findPost(channel.id, idStart) : undefined;
    if (found !== undefined && BigInt(found) > BigInt(after ?? 0)) return { message: found, isFound: true };
    const message = await services.poster.post(channel.id, await screen(), store.keyedHash(`${channel.id} ${nonce}`));
    posts++;
    return { message, isFound: false };
  };
  try {
    const game = await gameInPlay(services, channel, postOnce);
    await queue.inTurn(game, () => showBoard(services, channel.key, postOnce));
  } catch (error) {
    const trouble = troubleOf(error);
    if (!trouble) throw error;
    await store.channels.change(channel.key, { trouble });
  }
  await sleep(posts * PAUSE_AFTER_POST_MS);
}

/** Posts, unless an earlier try has: then a message newer than `after` has a control whose id starts with `idStart`. */
type PostOnce = (
  idStart: string,
  after: string | null,
  nonce: string,
  screen: () => Promise<Screen>,
) => Promise<{ message: string; isFound: boolean }>;

/** Discord's other refusals would only be repeated too, and too many of them get a bot banned. */
function troubleOf(error: unknown): Trouble | undefined {
  if (hasCode(error, ErrorCodes.UnknownChannel)) return "deleted";
  if (hasCode(error, ErrorCodes.MissingAccess, ErrorCodes.MissingPermissions)) return "permissions";
  if (hasCode(error, ErrorCodes.ThreadLocked)) return "locked";
  return error instanceof DiscordAPIError && !hasCode(error, ErrorCodes.InvalidActionOnArchivedThread)
    ? "refused"
    : undefined;
}

/** The id of the channel's game. If that has ended, the one after it is started: the same stage again, if it was lost. */
async function gameInPlay(services: Services, channel: Channel, postOnce: PostOnce): Promise<string> {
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
    if (ended?.game.status === "won") {
      await postOnce(controlId("replay", ended.game.id), channel.board, `card ${game?.id}`, () =>
        cardOf(services, ended),
      );
    }
    next = await startStage(services, channel, place, cause, ended);
  }
  const latest = await store.channels.find(channel.key);
  if (latest && (latest.pack !== channel.pack || latest.place !== channel.place))
    return gameInPlay(services, latest, postOnce);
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
  const backEnd = again ? ended?.backEnd : NEWEST.find(({ rules }) => rules.kind === channel.kind);
  if (!backEnd?.standing) throw new RangeError(`No standing game is of the kind "${channel.kind}"`);
  const levels = await store.levels.ofGuild(channel.guild);
  const request = { values: backEnd.standing.valuesAt(channel.pack, place, levels), seed: randomId(), levels };
  const made =
    again && "creation" in again
      ? { ...again.creation, seed: again.keepsSeed && ended ? ended.game.seed : request.seed }
      : await make({ services, user: channel.id }, backEnd, request);

  const nobody: Player = { user: null, name: null, seat: null, invited: false };
  // Read again, because someone may have asked to be forgotten meanwhile.
  const { movers, players } = ended
    ? crowdAfter({ memory: ended.memory, game: await findGame(services, ended.game.id) }, services.now())
    : { movers: [], players: [nobody] };
  const { game } = await sessions.start(backEnd.rules, made, {
    cause,
    title: made.title,
    details: made.details,
    origin: "channel",
    channel: channel.key,
    day: null,
    guild: channel.guild,
    stage: 0,
    isSeedTyped: false,
    memory: newMemory({ turns: "channel", movers }),
    players,
  });
  return game;
}

async function showBoard(services: Services, key: number, postOnce: PostOnce): Promise<void> {
  const { store, poster } = services;
  const channel = await store.channels.find(key);
  if (!channel?.game || channel.trouble !== null) return;
  const { id, board, owed, role } = channel;
  const table = await openTable(services, await findGame(services, channel.game));
  const { game } = table;
  const shown = shownBy(game);
  // The press that ended it has asked for another run, which posts the next game's board.
  if (game.status !== "playing" || (owed === null && channel.shown === shown)) return;
  const draw = (): Promise<Screen> => boardOf(services, table, { preferences: {}, canThread: false });

  if (owed === null && board !== null && isEditable(channel, services.now())) {
    try {
      await poster.edit(id, board, await draw());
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
  const { message, isFound } = await postOnce(
    controlId(game.kind, game.id),
    board,
    `board after ${board} ${shown}`,
    announced,
  );
  const now = services.now();
  const removal = board === null ? [] : [removeJob(channel, board, now)];
  // What a cut-off try posted may be out of date by now.
  const posted = { board: message, owed: null, postedAt: now, shown: isFound ? game.id : shown };
  await store.channels.change(key, posted, removal);
  services.scheduler.wake();
  if (isFound) await showBoard(services, key, postOnce);
}

/** A message that cannot be removed is left: a press on it leads to the live board. */
export async function removeMessage({ poster }: Services, { subject }: ClaimedJob): Promise<void> {
  const [channel = "", message = ""] = subject.split(" ");
  await poster.remove(channel, message).catch((error: unknown) => {
    if (!(error instanceof DiscordAPIError)) throw error;
  });
}
