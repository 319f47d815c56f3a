/** The one press loop: read the game, decide, store, and only then answer. */

import { rankedHere } from "../contests/attempt.ts";
import { cardJob } from "../contests/card-jobs.ts";
import { noteSeen } from "../contests/seen.ts";
import { unknownControl } from "../discord/command.ts";
import { personOf } from "../discord/people.ts";
import { isAlone, isOnPrivateMessage, surroundingsOf } from "../discord/threads.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { isFirstAttempt } from "../sessions/access.ts";
import type { Preferences } from "../store/people.ts";
import { isModerator } from "./bars.ts";
import { boardOf } from "./board.ts";
import { controlOf } from "./controls.ts";
import { decide } from "./decide/decide.ts";
import type { Change, Decision, TablePress } from "./decide/decision.ts";
import { carryOut, meet } from "./effects.ts";
import { follow, isTooOldToFollow, redrawFollowers, stopFollowing } from "./following.ts";
import { noteAcceptance } from "./invitations.ts";
import { refreshLiveBoard, safetyJob, showOnLiveBoard } from "./live-board.ts";
import { lookUp } from "./lookups.ts";
import { resultOf } from "./results.ts";
import { hasHands } from "./seating/hands.ts";
import type { Press } from "./services.ts";
import { postBoard } from "./start.ts";
import { findGame, openTable, stageOf, type Table, tableOf } from "./table.ts";

/** A race is lost only to another process, or to `/forget`. */
const MOST_TRIES = 5;

export async function pressBoard(kind: string, press: Press): Promise<void> {
  const [id = ""] = press.parts;
  // In turn with the game's other presses, so that the board left on screen is the newest.
  const done = await press.services.queue.inTurn(id, async () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const read = await readPress(kind, id, press);
      const decision = decide(read);
      // It waited here for too long, and its player has been told that it failed.
      if (press.answer.isExpired) return undefined;
      if (decision.requires) await meet(press, read, decision.requires);
      const table = decision.change ? await store(press, read, decision.change) : read.table;
      if (!table) continue;
      if (decision.change || decision.show) await noteSeen(press, table, [stageOf(read.table), stageOf(table)]);
      try {
        await show(press, read, decision, table);
      } finally {
        if (decision.change) await showElsewhere(press, read, decision, table);
      }
      return { table, effects: decision.effects ?? [] };
    }
    throw new Refusal(say("game-contended"));
  });
  for (const effect of done?.effects ?? []) await carryOut(press, done?.table as Table, effect);
}

async function readPress(kind: string, id: string, press: Press): Promise<TablePress> {
  const { services, interaction, parts, value, user, name, guild } = press;
  const game = await findGame(services, id);
  const [, step = "", own = "", ...rest] = parts;
  if (game.kind !== kind || game.origin === "import" || !/^\d+$/.test(step)) throw unknownControl();
  const table = await openTable(services, await rankedHere(press, game));
  const turn = table.rules.seats.length > 1 ? Number(rest.shift()) : 0;
  const menu = interaction.isUserSelectMenu() ? interaction : undefined;
  const person = menu?.users.first();
  const read = {
    table,
    control: controlOf(press, [own, ...rest]),
    shown: { step: Number(step), turn },
    signature: [...parts.slice(1), value.slice(0, 40)].join(":"),
    interaction: interaction.id,
    message: interaction.message?.id,
    viewer: isOnPrivateMessage(interaction) ? user : undefined,
    picked: person && { ...personOf(person, menu?.members.get(person.id)), bot: person.bot },
    user,
    name,
    now: services.now(),
    isModerator: guild === game.guild && isModerator(press),
    isAlone: isAlone(press),
    preferences: await services.store.people.preferences(user, guild),
    lookups: {},
  };
  read.lookups = await lookUp(press, read);
  return read;
}

/** Undefined if the game has changed since it was read. */
async function store(press: Press, { table, now }: TablePress, change: Change): Promise<Table | undefined> {
  const { services, interaction, user } = press;
  const { frames, players, mover = user } = change;
  const tableState = { ...table.tableState, ...change.tableState };
  const stage = stageOf({ backEnd: table.backEnd, state: frames?.at(-1)?.state ?? table.state });
  const result = await resultOf(press, table, change);
  // Stored with the press itself, so that the board or the card follows even if this process ends now.
  const card = result && isFirstAttempt(table.game) ? cardJob({ ...table.game, name: result.contest }, now) : undefined;
  const job = table.channel ? safetyJob(table.channel, now) : card;
  const act = { interaction: interaction.id, user: mover, frames, tableState, players, stage, result, job };
  const session = await services.sessions.commit(table, act);
  if (session) await noteAcceptance(press, table.game, session.game);
  return session && tableOf(session, table, tableState);
}

async function show(press: Press, read: TablePress, decision: Decision, table: Table): Promise<void> {
  const { services, answer, user, interaction } = press;
  const { prefer, refusal, show: wanted } = decision;
  const { viewer, message } = read;
  if (prefer) await services.store.people.prefer(user, prefer);
  if (refusal) throw new Refusal(refusal);
  if (!wanted) return;
  if ("lines" in wanted) {
    stopFollowing(press, table, read);
    return answer.update(wanted);
  }
  if (viewer !== undefined && message && isTooOldToFollow(press, table, message))
    return postBoard(press, table.game, wanted, true);
  const preferences = await preferencesAfter(press, read, prefer, table);
  const audience = { preferences, viewer, ...surroundingsOf(interaction) };
  const update = async (): Promise<void> => answer.update(await boardOf(services, table, audience, wanted));
  if (table.channel && viewer === undefined) return showOnLiveBoard(press, read.table, table, wanted, update);
  await update();
  follow(press, table, audience, viewer === undefined ? message : undefined);
}

/** Has the boards that were not pressed show a change. */
async function showElsewhere(press: Press, { viewer }: TablePress, { show }: Decision, table: Table): Promise<void> {
  const isLiveBoardShown = viewer === undefined && show !== undefined;
  if (table.channel && hasHands(table) && !isLiveBoardShown) await refreshLiveBoard(press, table.channel);
  redrawFollowers(press.services, table.game.id);
}

/** A board that has just been handed to someone is drawn for them: in their view, if they have chosen one. */
async function preferencesAfter(
  { services, user }: Press,
  before: TablePress,
  changes: Preferences | undefined,
  { seating, tableState: { turn } }: Table,
): Promise<Preferences> {
  const own = changes ? { ...before.preferences, ...changes } : before.preferences;
  const next = seating.order === "turns" && turn !== before.table.tableState.turn && seating.ownerOf(turn)?.user;
  return !next || next === user ? own : { view: own.view, ...(await services.store.people.preferences(next)) };
}
