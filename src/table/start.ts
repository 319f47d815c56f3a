/** Every way in which a game begins: from a request, as a rematch, or as a branch. */

import { uploadLimit } from "../discord/answer.ts";
import { surroundingsOf } from "../discord/threads.ts";
import { Refusal } from "../engine/refusal.ts";
import { joined, lines, say, small } from "../engine/text.ts";
import type { Action, BackEnd, Rematch, Request } from "../games/back-end.ts";
import { newestOf } from "../games/index.ts";
import { controlId, type Option, type Screen } from "../render/screen.ts";
import { fileWithin } from "../render/upload.ts";
import { isSecret, whyClosed } from "../sessions/access.ts";
import type { Opening, Started } from "../sessions/sessions.ts";
import { type Game, type Player, randomId } from "../store/games.ts";
import { type MadeGame, makeGame } from "../workers/games.ts";
import { boardOf, type Extras } from "./board.ts";
import { addressed, VIEWS } from "./controls.ts";
import { crowdAfter } from "./crowd.ts";
import type { Decision, TablePress } from "./decision.ts";
import { claimInvitations, warnIfUnseen } from "./invitations.ts";
import { seatOf, takesPart, turnTo, withSeat } from "./seating.ts";
import type { Call, SlashCall } from "./services.ts";
import { type Memory, newMemory, openTable, stageOf, type Table } from "./table.ts";

export async function make(
  call: Pick<Call, "services" | "user" | "guild">,
  backEnd: BackEnd,
  request: Request,
): Promise<MadeGame> {
  const input = { name: { kind: backEnd.rules.kind, version: backEnd.rules.version }, request };
  return backEnd.isSlow?.(request.values) ? call.services.workers.run(call, "makeGame", input) : makeGame(input);
}

/** A server may keep games to some of its channels, with their threads. */
export async function checkMayStartHere({ services, guild, interaction }: Call): Promise<void> {
  const allowed = await services.store.servers.gameChannels(guild);
  const { channelId, channel } = interaction;
  const parent = channel && "parentId" in channel ? channel.parentId : undefined;
  if (allowed.length === 0 || allowed.some((id) => id === channelId || id === parent)) return;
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
export function openingFor(call: Call, made: Pick<MadeGame, "title" | "details">, memory: Partial<Memory>): Opening {
  return {
    cause: call.interaction.id,
    title: made.title,
    details: made.details,
    origin: "play",
    day: null,
    contest: null,
    closesAt: null,
    guild: call.guild,
    channel: null,
    memory: newMemory(memory),
    stage: 0,
    isSeedTyped: false,
    players: [{ user: call.user, name: call.name, seat: 0, invited: false }],
  };
}

export const VIEW_OPTION: Option = { name: "view", type: "string", about: say("option-view"), choices: VIEWS };

/** A view that is given with a command holds for all the caller's games from then on. */
export async function rememberView({ interaction, services, user }: SlashCall): Promise<void> {
  const view = interaction.options.getString(VIEW_OPTION.name);
  if (view !== null) await services.store.people.prefer(user, { view });
}

/** A game's board for the caller, in their view. */
export async function boardFor(call: Call, table: Table, extras?: Extras): Promise<Screen> {
  const preferences = await call.services.store.people.preferences(call.user, call.guild);
  return boardOf(call.services, table, { preferences, ...surroundingsOf(call.interaction) }, extras);
}

/** Posts a game's board as a new message: privately while its daily or challenge lasts. */
export async function postBoard(call: Call, game: Game): Promise<void> {
  const isPrivate = isSecret(game, call.services.now());
  if (isPrivate) call.answer.expectPrivate();
  const table = await openTable(call.services, game);
  const board = await boardFor(call, table);
  await (isPrivate ? call.answer.whisper(board) : call.answer.send(board));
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
  const isSeedSpoiled = game.isSeedTyped && game.guild !== null && table.backEnd.hasRankings?.(table.details);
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
  const there = { ...source, state: frame.state };
  const memory = {
    solo: true,
    ...turnTo(there, frame.step?.seat ?? 0, []),
    stageStart: await stageStartOf(call, source, number, stageOf(there)),
  };
  const opening = openingFor(call, { title, details: backEnd.detailsOf(setup, source.details) }, memory);
  await postBoard(
    call,
    (await sessions.fork(source, frame, { ...opening, origin: "branch", stage: stageOf(there) })).game,
  );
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

/** What someone who has no seat is told, with a way to a game of their own if that gives nothing away. */
export function offerOwnGame({ table, answer, services }: TablePress): Decision {
  const { backEnd, game } = table;
  const rematch = backEnd.rematch(table, "again");
  const isOffered = rematch && ("values" in rematch || !whyClosed(game, services.now()));
  const controls = isOffered ? addressed(table, [[{ id: "again", label: say("start-my-own"), style: "main" }]]) : [];
  return { afterwards: () => answer.whisper({ lines: [say("no-seat", { command: game.kind })], controls }) };
}

/** Those who have seats stay together in them, and get one game however many of them press. */
export function pressRematch(press: TablePress, rematch: Rematch): Decision {
  const { table, services, answer, user, control } = press;
  const closed = "creation" in rematch && whyClosed(table.game, services.now());
  if (closed) throw new Refusal(closed);
  return {
    async afterwards() {
      await checkMayStartHere(press);
      const { game, isNew, made } = await startRematch(press, control.name, rematch);
      const onward = { id: controlId("resume", game.id), label: say("rematch-show"), emoji: "↪️" };
      const note = say("rematch-under-way", { id: game.id });
      const isOwnEnding = takesPart(table, user) && table.game.status !== "playing";
      if (isOwnEnding) await answer.update(await boardFor(press, table, { note, onward }));
      if (isNew && made) await postNewGame(press, game, made);
      else if (!isOwnEnding) await answer.whisper({ lines: [note], controls: [[onward]] });
    },
  };
}

/** A game of the whole channel goes on by itself after a loss or a skip. `channels/` does that for a standing one. */
export async function goOnAfter(press: TablePress, table: Table): Promise<void> {
  const { game, memory, backEnd } = table;
  const name = game.status === "lost" ? "again" : press.control.name.startsWith("skip") && "after";
  if (!name || memory.turns !== "channel" || game.channel !== null || game.status === "playing") return;
  const rematch = backEnd.rematch(table, name);
  const next = rematch && (await startRematch({ ...press, table }, name, rematch));
  if (next?.isNew && next.made) await postNewGame(press, next.game, next.made);
}

async function startRematch(press: TablePress, name: string, rematch: Rematch): Promise<Started & { made?: MadeGame }> {
  const { table, services, user } = press;
  const { turns, solo, seatCount } = table.memory;
  const { store, sessions } = services;
  const isCompany = ({ players }: Game): boolean =>
    turns === "channel" || players.some((one) => one.user === user && one.seat !== null);
  const causeOf = (game: Game): string => store.keyedHash(`${game.id} ${name} ${isCompany(game) ? "" : user}`);
  // If the rematch has ended too, or they have left it, this press is for the one after it.
  let cause = causeOf(table.game);
  for (let next = await store.games.startedBy(cause); next; next = await store.games.startedBy(cause)) {
    if (next.status === "playing" && isCompany(next)) return { game: next, isNew: false };
    cause = causeOf(next);
  }

  const { kind, seed, players } = table.game;
  const backEnd = ("values" in rematch && newestOf(rematch.kind ?? kind)) || table.backEnd;
  const made =
    "values" in rematch
      ? await make(press, backEnd, { values: rematch.values, seed: randomId(), levels: [] })
      : { ...rematch.creation, seed: rematch.keepsSeed ? seed : randomId() };
  const crowd = turns === "channel" ? crowdAfter(table, services.now()) : undefined;
  const opening = openingFor(press, made, {
    turns,
    movers: crowd?.movers,
    ...(isCompany(table.game) && { solo, seatCount }),
  });
  const company = players
    .filter(({ seat }) => seat !== null)
    .map((player): Player => ({ ...player, invited: player.user !== user }))
    .sort((a, b) => +a.invited - +b.invited);
  const isSeedTyped = table.game.isSeedTyped && made.seed === seed;
  const seated = crowd
    ? withSeat(crowd.players, press, seatOf(table, user) ?? null)
    : isCompany(table.game)
      ? company
      : opening.players;
  await claimInvitations(press, seated, cause);
  return { ...(await sessions.start(backEnd.rules, made, { ...opening, cause, players: seated, isSeedTyped })), made };
}
