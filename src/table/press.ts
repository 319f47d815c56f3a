/** The one press loop: read the game, decide, store, and only then answer. */

import { unknownControl } from "../discord/command.ts";
import { surroundingsOf } from "../discord/threads.ts";
import { undoTarget } from "../engine/log.ts";
import { Refusal } from "../engine/refusal.ts";
import { lines, say, small, type Text, truncate } from "../engine/text.ts";
import type { Control } from "../games/back-end.ts";
import { isSecret, whyClosed } from "../sessions/access.ts";
import type { Game } from "../store/games.ts";
import type { Preferences } from "../store/people.ts";
import { boardOf } from "./board.ts";
import { cardJob, isFirstAttempt, rankedHere } from "./contests.ts";
import { VIEWS } from "./controls.ts";
import { checkNotBarred, placeOf, voteOn } from "./crowd.ts";
import type { Change, Decision, Handler, TablePress } from "./decision.ts";
import { HINT_CONTROLS } from "./hints.ts";
import { noteAcceptance } from "./invitations.ts";
import { draftOf, MOVE_CONTROLS, pressMove } from "./moves.ts";
import { resultOf } from "./results.ts";
import { REWIND_CONTROLS } from "./rewinds.ts";
import { hasFreeTurns, holderOf, playsAll, seatOf, takesPart } from "./seating.ts";
import { pressJoin, SEAT_CONTROLS } from "./seats.ts";
import type { Press } from "./services.ts";
import { leadToLiveBoard, shownBy, showOnLiveBoard, tendJob } from "./standing.ts";
import { goOnAfter, offerOwnGame, pressRematch } from "./start.ts";
import { findGame, openTable, stageOf, type Table, tableOf } from "./table.ts";
import { TURN_CONTROLS, withTurnPing } from "./turns.ts";

/** A race is lost only to another process, or to `/forget`. */
const MOST_TRIES = 5;

const HANDLERS = new Map<string, Handler>(
  Object.entries({ ...MOVE_CONTROLS, ...REWIND_CONTROLS, ...HINT_CONTROLS, ...TURN_CONTROLS, ...SEAT_CONTROLS }),
);

/** What the pressed board showed. */
interface Shown {
  readonly step: number;
  readonly turn: number;
}

export async function pressBoard(kind: string, raw: Press): Promise<void> {
  const { services } = raw;
  const [id = ""] = raw.parts;
  // In turn with the game's other presses, so that the board left on screen is the newest.
  const afterwards = await services.queue.inTurn(id, async () => {
    // Most presses are moves, whose write checks the revision. So they can go on from our last write, without a read.
    const last = services.sessions.lastStored(id);
    const guess = last && (await decideOn(kind, raw, last).catch(() => undefined));
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { press, decision } =
        tries === 0 && guess?.decision.change ? guess : await decideOn(kind, raw, await findGame(services, id));
      // It waited here for too long, and its player has been told that it failed.
      if (raw.answer.isExpired) return undefined;
      const after = decision.change ? await store(press, decision.change) : press.table;
      if (!after) continue;
      await show(press, decision, after);
      return async () => {
        await decision.afterwards?.(after);
        if (decision.change) await goOnAfter(press, after);
      };
    }
    throw new Refusal(say("game-contended"));
  });
  await afterwards?.();
}

async function decideOn(kind: string, raw: Press, game: Game): Promise<{ press: TablePress; decision: Decision }> {
  if (game.kind !== kind || game.origin === "import") throw unknownControl();
  const table = await openTable(raw.services, await rankedHere(raw, game));
  const { control, shown } = readControl(raw, table);
  const press = {
    table,
    control,
    preferences: await raw.services.store.people.preferences(raw.user, raw.guild),
    ...raw,
  };
  const decision = await (control.name === "typed" ? decideOnTyped : decide)(press, shown);
  return { press, decision: await withTurnPing(press, decision) };
}

function readControl({ parts, value, interaction }: Press, { rules }: Table): { control: Control; shown: Shown } {
  const [, step = "", own = "", ...rest] = parts;
  if (!/^\d+$/.test(step)) throw unknownControl();
  const turn = rules.seats.length > 1 ? Number(rest.shift()) : 0;
  const picked = interaction.isAnySelectMenu() ? value.split(":") : [];
  const [name = "", ...args] = own === "more" ? picked : [own, ...rest, ...picked];
  return { control: { name, args, text: value }, shown: { step: Number(step), turn } };
}

async function decide(press: TablePress, shown: Shown): Promise<Decision> {
  const { table, control, answer, user } = press;
  const { backEnd, game } = table;
  const { name, args } = control;
  const hasEnded = game.status !== "playing";

  const elsewhere = leadToLiveBoard(press);
  if (elsewhere) return elsewhere;
  if (table.memory.turns === "channel") await checkNotBarred(press, game.guild);

  // These work for anyone who sees the board, however old it is.
  const rematch = game.channel === null && backEnd.rematch(table, name);
  if (rematch) return pressRematch(press, rematch);
  const aside = backEnd.consult?.(table, control);
  const closed = aside?.files && isSecret(game, press.services.now()) && whyClosed(game, press.services.now());
  if (closed) throw new Refusal(closed);
  if (aside) return { afterwards: () => answer.whisper(aside) };
  if (name === "join" && !hasEnded) return pressJoin(press);
  if (!takesPart(table, user)) return offerOwnGame(press);

  // These are about no position, so no board is too old for them.
  if (name === "cancel") return { show: {} };
  const isPreference = name === "view" ? VIEWS.some((view) => view === args[0]) : backEnd.preferences?.includes(name);
  if (isPreference) return { prefer: { [name]: args[0] }, show: {} };

  const isVote = name.endsWith("!") && voteOn(press, name.slice(0, -1)) !== undefined;
  if (hasEnded || (!isVote && (await isOutdated(press, shown)))) {
    const note = isRepeat(press) ? small(say("double-tap")) : say("outdated");
    // A crowd's late presses must not keep rewriting a board that is right, or about to be replaced.
    if (table.channel && (table.channel.shown === shownBy(game) || table.channel.owed)) throw new Refusal(note);
    return { show: { note } };
  }
  return (HANDLERS.get(name) ?? pressMove)(press);
}

/** The form is gone by now, so text that is not played is kept for the next one. */
async function decideOnTyped(press: TablePress, shown: Shown): Promise<Decision> {
  const { table, control, services, user, preferences } = press;
  const draft = draftOf(table, control.text);
  const kept = (length: number): Text => say("typed-kept", { text: truncate(control.text, length) });
  try {
    const decision = await decide(press, shown);
    if (decision.change) return preferences.draft ? { ...decision, prefer: { draft: undefined } } : decision;
    if (isRepeat(press)) return decision;
    if (!decision.show || "lines" in decision.show) return { ...decision, prefer: { draft } };
    return { prefer: { draft }, show: { ...decision.show, note: lines(decision.show.note, kept(80)) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await services.store.people.prefer(user, { draft });
    throw new Refusal(lines(error.reason, kept(600)), { cause: error.cause });
  }
}

async function isOutdated({ table, control, user, services, interaction }: TablePress, shown: Shown): Promise<boolean> {
  const { memory, steps, backEnd } = table;
  if (shown.step === steps) return !hasFreeTurns(table) && shown.turn !== memory.turn;
  if (!hasFreeTurns(table) || shown.step > steps || shown.step < memory.stageStart) return true;
  // With free turns, the others' own moves do not outdate a press, unless that is about the position itself.
  if (control.name === "undo" || control.name === "anyway") return true;
  const own = seatOf(table, user);
  return (await services.sessions.timeline(table).entries(shown.step)).some(
    ({ seat, move, press }) =>
      seat === own || press === interaction.id || move === backEnd.restart?.move || undoTarget(move) !== undefined,
  );
}

/** The same for each tap by one person on one control of one board. It names them by their place among the players. */
function signatureOf(press: TablePress, players: Game["players"]): string {
  return [placeOf(press, players), ...press.parts.slice(1), press.value.slice(0, 40)].join(":");
}

function isRepeat(press: TablePress): boolean {
  return press.table.memory.lastPress === signatureOf(press, press.table.game.players);
}

/** Undefined if the game has changed since it was read. */
async function store(press: TablePress, change: Change): Promise<Table | undefined> {
  const { table, services, interaction, user } = press;
  const { frames, players = table.game.players } = change;
  // A picked person's id must not be remembered, and only a press that outdates its board needs to be.
  const lastPress = frames || change.memory?.turn !== undefined ? signatureOf(press, players) : "";
  const memory = { ...table.memory, ...change.memory, lastPress };
  const stage = stageOf({ backEnd: table.backEnd, state: frames?.at(-1)?.state ?? table.state });
  const result = await resultOf(press, change);
  const session = await services.sessions.commit(table, {
    interaction: interaction.id,
    user,
    frames,
    memory,
    players,
    stage,
    result,
    // With the press itself, so that the board or the card follows even if this process ends now.
    job: table.channel
      ? tendJob(table.channel, services.now())
      : result && isFirstAttempt(table.game)
        ? cardJob(table.game, services.now())
        : undefined,
  });
  if (session) await noteAcceptance(press, table.game, session.game);
  return session && tableOf(session, table, memory);
}

async function show(press: TablePress, { prefer, show: wanted }: Decision, table: Table): Promise<void> {
  const { services, answer, user, interaction } = press;
  if (prefer) await services.store.people.prefer(user, prefer);
  if (!wanted) return;
  if ("lines" in wanted) return answer.update(wanted);
  const preferences = await preferencesAfter(press, prefer, table);
  const update = async (): Promise<void> =>
    answer.update(await boardOf(services, table, { preferences, ...surroundingsOf(interaction) }, wanted));
  await (table.channel ? showOnLiveBoard(press, table.channel, table.game, wanted, update) : update());
}

/** A board that has just been handed to someone is drawn for them: in their view, if they have chosen one. */
async function preferencesAfter(
  press: TablePress,
  changes: Preferences | undefined,
  table: Table,
): Promise<Preferences> {
  const own = changes ? { ...press.preferences, ...changes } : press.preferences;
  const { turn, turns } = table.memory;
  const next = turns === "alternate" && turn !== press.table.memory.turn ? holderOf(table, turn)?.user : undefined;
  if (!next || next === press.user || playsAll(table)) return own;
  return { view: own.view, ...(await press.services.store.people.preferences(next)) };
}
