/** How a game begins, from a request or as a branch, and how its board is first posted. */

import { noteSeen } from "../contests/seen.ts";
import { uploadLimit } from "../discord/answer.ts";
import { isOnPrivateMessage, surroundingsOf } from "../discord/threads.ts";
import { Refusal } from "../engine/refusal.ts";
import { joined, lines, say, small } from "../engine/text.ts";
import type { Action, BackEnd, Request } from "../games/back-end.ts";
import type { Option, Screen } from "../render/screen.ts";
import { fileWithin } from "../render/upload.ts";
import { isPrivateIn, isSecret } from "../sessions/access.ts";
import type { Opening } from "../sessions/sessions.ts";
import type { Game } from "../store/games.ts";
import { type MadeGame, makeGame } from "../workers/games.ts";
import { boardOf } from "./board.ts";
import { type Audience, VIEWS } from "./controls.ts";
import type { Extras } from "./decide/decision.ts";
import { follow, redrawFollowers } from "./following.ts";
import { warnIfUnseen } from "./invitations.ts";
import { hasHands } from "./seating/hands.ts";
import { seatsOf, turnTo } from "./seating/seats.ts";
import type { Call, Services, SlashCall } from "./services.ts";
import { openTable, stageOf, type Table } from "./table.ts";
import { type NewSeating, newTableState, type TableState } from "./table-state.ts";

export async function make(
  call: Pick<Call, "services" | "user" | "guild">,
  backEnd: BackEnd,
  request: Request,
): Promise<MadeGame> {
  const input = { name: { kind: backEnd.rules.kind, version: backEnd.rules.version }, request };
  return backEnd.starting?.isSlow?.(request.values)
    ? call.services.workers.run(call, "makeGame", input)
    : makeGame(input);
}

/** Where a server keeps games to. Those that have been deleted go off its list, and an empty list allows every channel. */
export async function allowedChannels({ store, poster }: Services, guild: string): Promise<string[]> {
  for (const id of await store.servers.gameChannels(guild)) {
    if (await poster.isGone(id)) await store.servers.change(guild, { disallow: id });
  }
  return store.servers.gameChannels(guild);
}

/** An allowed category takes in its channels, and an allowed channel its threads. */
export async function checkMayStartHere({ services, guild, interaction }: Call): Promise<void> {
  const { channelId, channel, client } = interaction;
  const parentOf = (place: unknown): string =>
    (place as { parentId?: string | null } | null | undefined)?.parentId ?? "";
  const here = [channelId, parentOf(channel), parentOf(client.channels.cache.get(parentOf(channel)))];
  const takeInHere = (ids: string[]): boolean => ids.length === 0 || ids.some((id) => here.includes(id));
  if (guild === null || takeInHere(await services.store.servers.gameChannels(guild))) return;
  const allowed = await allowedChannels(services, guild);
  if (takeInHere(allowed)) return;
  throw new Refusal(
    say("games-not-here", {
      channels: joined(
        "or",
        allowed.map((id) => ({ channel: id })),
      ),
    }),
  );
}

/** The opening of an ordinary game, with the caller in the first seat. */
export function openingFor(
  call: Call,
  made: Pick<MadeGame, "title" | "details">,
  seating: NewSeating = { kind: "solo" },
  rest?: Partial<TableState>,
): Opening {
  return {
    idempotencyKey: call.interaction.id,
    title: made.title,
    details: made.details,
    origin: "play",
    guild: call.guild,
    tableState: newTableState(seating, rest),
    players: [{ user: call.user, name: call.name, seat: 0, invited: false }],
  };
}

export const VIEW_OPTION: Option = { name: "view", type: "string", about: say("option-view"), choices: VIEWS };

/** A view that is given with a command holds for all the caller's games from then on. */
export async function rememberView({ interaction, services, user }: SlashCall): Promise<void> {
  const view = interaction.options.getString(VIEW_OPTION.name);
  if (view !== null) await services.store.people.prefer(user, { view });
}

async function audienceOf({ services, user, guild, interaction }: Call): Promise<Audience> {
  return { preferences: await services.store.people.preferences(user, guild), ...surroundingsOf(interaction) };
}

/** A game's board for the caller, in their view. */
export async function boardFor(call: Call, table: Table, extras?: Extras): Promise<Screen> {
  await noteSeen(call, table);
  return boardOf(call.services, table, await audienceOf(call), extras);
}

/** Posts a game's board as a new message: privately while its daily or challenge lasts. */
export async function postBoard(
  call: Call,
  game: Game,
  extras?: Extras,
  isPrivate = isSecret(game, call.services.now()) || isPrivateIn(game, call.guild),
): Promise<void> {
  const { services, answer, user } = call;
  if (isPrivate) answer.expectPrivate();
  const table = await openTable(services, game);
  await noteSeen(call, table);
  const audience = { ...(await audienceOf(call)), viewer: isPrivate ? user : undefined };
  const board = await boardOf(services, table, audience, extras);
  await (isPrivate ? answer.whisper(board) : answer.send(board));
  follow(call, table, audience, hasHands(table) && !isPrivate ? await answer.sentMessageId() : undefined);
  // Someone may have moved while it was on its way.
  redrawFollowers(services, game.id);
  await warnIfUnseen(call, table);
}

/** Posts the first board of a game, which pings those who are invited to it. */
export async function postNewGame(
  call: Call,
  game: Game,
  { transcript, note }: MadeGame,
  offer?: Action,
): Promise<void> {
  const file = transcript && fileWithin(uploadLimit(call.interaction), transcript.name, Buffer.from(transcript.text));
  const tooLarge = transcript && !file && say("transcript-too-large", { command: game.kind });
  const table = await openTable(call.services, game);
  const isSeedSpoiled = game.isSeedTyped && game.guild !== null && table.backEnd.campaign?.hasRankings(table.details);
  const ping = game.players.flatMap(({ user, invited }) => (user && invited ? [user] : []));
  const board = await boardFor(call, table, {
    note: lines(note, tooLarge, isSeedSpoiled && small(say("seed-unranks"))),
    offer,
    ping,
  });
  await call.answer.send({ ...board, files: [...(board.files ?? []), ...(file ? [file] : [])] });
  await warnIfUnseen(call, table);
}

export async function startBranch(call: Call, source: Table, number: number): Promise<void> {
  const { sessions } = call.services;
  const { backEnd, rules, setup, title } = source;
  await checkMayStartHere(call);
  const frame = await sessions.timeline(source).frameAt(number);
  if (rules.status(frame.state) !== "playing") throw new Refusal(say("branch-after-end"));
  const there = { ...source, state: frame.state, seats: seatsOf(source) };
  const place = {
    ...turnTo(there, frame.step?.seat ?? 0, []),
    stageStart: await stageStartOf(call, source, number, stageOf(there)),
  };
  const opening = openingFor(
    call,
    { title, details: backEnd.detailsOf(setup, source.details) },
    { kind: "solo" },
    place,
  );
  // A branch from a private replay is stored without a server, so that other members cannot watch it.
  const isPrivate = isOnPrivateMessage(call.interaction);
  const branch = { ...opening, origin: "branch", stage: stageOf(there), guild: isPrivate ? null : call.guild } as const;
  await postBoard(call, (await sessions.fork(source, frame, branch)).game, {}, isPrivate);
}

/** Stages only follow one another, so the step at which one began is found by halving. */
async function stageStartOf({ services }: Call, table: Table, within: number, stage: number): Promise<number> {
  const timeline = services.sessions.timeline(table);
  let [before, start] = [-1, stage === 0 ? 0 : within];
  while (start - before > 1) {
    const middle = (before + start) >> 1;
    if (stageOf({ ...table, state: await timeline.stateAt(middle) }) < stage) before = middle;
    else start = middle;
  }
  return start;
}
