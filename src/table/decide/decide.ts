/** Decides what a press does. It is pure: it reads only its argument, and leaves all doing to `press.ts`. */

import { unknownControl } from "../../discord/command.ts";
import { undoTarget } from "../../engine/log.ts";
import { Refusal } from "../../engine/refusal.ts";
import { lines, say, small, type Text, truncate } from "../../engine/text.ts";
import { isAttempt, isSecret, whyClosed } from "../../sessions/access.ts";
import type { Player } from "../../store/games.ts";
import { gameLine } from "../board.ts";
import { addressed, VIEWS } from "../controls.ts";
import { shownBy } from "../live-board.ts";
import { checkHands, dealHand, hasHands, MY_CLUES } from "../seating/hands.ts";
import { placeOf, seatOf, takesPart } from "../seating/seats.ts";
import { voteOn } from "../seating/votes.ts";
import type { Decision, Effect, Handler, TablePress } from "./decision.ts";
import { HINT_CONTROLS } from "./hints.ts";
import { draftOf, MOVE_CONTROLS, pressMove } from "./moves.ts";
import { REWIND_CONTROLS } from "./rewinds.ts";
import { TURN_CONTROLS } from "./turns.ts";

const HANDLERS = new Map<string, Handler>(
  Object.entries({ ...MOVE_CONTROLS, ...REWIND_CONTROLS, ...HINT_CONTROLS, ...TURN_CONTROLS, thread: moveToThread }),
);

/** Throws a `Refusal` for a press that changes nothing and is answered in private. */
export function decide(press: TablePress): Decision {
  const decision = press.control.name === "typed" ? decideOnTyped(press) : decideOnControl(press);
  const { change, effects = [] } = decision;
  if (!change) return decision;
  const { frames, players = press.table.game.players, tableState } = change;
  checkHands(press.table, players);
  // A picked person's id must not be remembered, and only a press that outdates its board needs to be.
  const lastPress = frames || tableState?.turn !== undefined ? signatureOf(press, players) : "";
  return {
    ...decision,
    change: { ...change, tableState: { ...tableState, lastPress } },
    effects: [...effects, ...nextGameAfter(press, frames?.at(-1)?.state)],
  };
}

function decideOnControl(press: TablePress): Decision {
  const { table, control, user, now, message, viewer } = press;
  const { backEnd, game, channel } = table;
  const { name, args } = control;
  const hasEnded = game.status !== "playing";

  if (game.channel !== null && message !== undefined) {
    if (!channel || channel.pauseReason === "off") throw new Refusal(say("channel-is-off"));
    const isLive = game.id === channel.game && (message === channel.board || viewer !== undefined);
    if (!isLive) return { effects: [{ kind: "leadToLiveBoard" }] };
  }
  if (table.members.isBarred(user)) throw new Refusal(say("you-are-barred"));

  // These work for anyone who sees the board, however old it is.
  const rematch = game.channel === null && backEnd.rematch(table, name);
  const screen = backEnd.input?.infoControl?.(table, control);
  const isRevealing = rematch ? "creation" in rematch : screen?.files && isSecret(game, now);
  const closed = isRevealing && whyClosed(game, now);
  if (closed) throw new Refusal(closed);
  if (rematch) return { effects: [{ kind: "rematch", name, rematch }] };
  if (screen) return { effects: [{ kind: "whisper", screen }] };
  if (name === "join" && !hasEnded) return join(press);
  if (!takesPart(table, user)) return offerOwnGame(press);

  // These controls do not depend on the position, so they work on an outdated board.
  if (name === "cancel") return { show: {} };
  if (name === MY_CLUES.id && hasHands(table) && !hasEnded) return dealHand(press);
  if (name === "try" && channel) return { effects: [{ kind: "trial", channel: channel.key }] };
  const isPreference =
    name === "view" ? VIEWS.some((view) => view === args[0]) : backEnd.input?.preferences?.includes(name);
  if (isPreference) return { prefer: { [name]: args[0] }, show: {} };

  const isOpenVote = name.endsWith("!") && voteOn(press, name.slice(0, -1)) !== undefined;
  if (!hasEnded && !isOpenVote && args[0] === "vote") return redrawn(press, say("vote-over"));
  if (hasEnded || (!isOpenVote && isOutdated(press))) {
    return redrawn(press, isRepeat(press) ? small(say("double-tap")) : say("outdated"));
  }
  return table.seating.press(press) ?? (HANDLERS.get(name) ?? pressMove)(press);
}

/** A crowd's late presses must not keep rewriting a board that is right, or about to be replaced. */
function redrawn({ table, now, viewer }: TablePress, note: Text): Decision {
  const { channel } = table;
  if (channel && viewer === undefined && (channel.shown === shownBy(table, now) || channel.pendingPost))
    throw new Refusal(note);
  return { show: { note } };
}

/** The form is gone by now, so text that is not played is kept for the next one. */
function decideOnTyped(press: TablePress): Decision {
  const { table, control, preferences } = press;
  const prefer = { draft: draftOf(table.game.id, control.text) };
  const kept = (length: number): Text => say("typed-kept", { text: truncate(control.text, length) });
  try {
    const decision = decideOnControl(press);
    if (decision.change) return preferences.draft ? { ...decision, prefer: { draft: undefined } } : decision;
    if (isRepeat(press)) return decision;
    if (!decision.show || "lines" in decision.show) return { ...decision, prefer };
    return { prefer, show: { ...decision.show, note: lines(decision.show.note, kept(80)) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { prefer, refusal: lines(error.reason, kept(600)) };
  }
}

function isOutdated({ table, control, user, shown, interaction, lookups }: TablePress): boolean {
  const { tableState, steps, backEnd } = table;
  const isFree = table.seating.order === "free";
  if (shown.step === steps) return !isFree && shown.turn !== tableState.turn;
  if (!isFree || shown.step > steps || shown.step < tableState.stageStart) return true;
  // With free turns, the others' own moves do not outdate a press, unless that is about the position itself.
  if (control.name === "undo" || control.name === "anyway") return true;
  const own = placeOf(table.game.players, user);
  return (lookups.since ?? []).some(
    ({ player, move, press }) =>
      player === own ||
      press === interaction ||
      move === backEnd.stages?.restart.move ||
      undoTarget(move) !== undefined,
  );
}

/** It names the presser by their place among the players. */
function signatureOf({ user, signature }: TablePress, players: readonly Player[]): string {
  return `${placeOf(players, user)}:${signature}`;
}

function isRepeat(press: TablePress): boolean {
  return press.table.tableState.lastPress === signatureOf(press, press.table.game.players);
}

/** A game that is for anyone goes on by itself after a loss or a skip. A job does that for a channel's own. */
function nextGameAfter({ table, control }: TablePress, state: unknown): Effect[] {
  const { seating, game, rules, backEnd } = table;
  if (state === undefined || seating.audience !== "anyone" || game.channel !== null) return [];
  const name = rules.status(state) === "lost" ? "again" : control.name.startsWith("skip") && "after";
  const rematch = name && backEnd.rematch({ ...table, state }, name);
  return name && rematch ? [{ kind: "nextGame", name, rematch }] : [];
}

function join(press: TablePress): Decision {
  const { table, user } = press;
  if (seatOf(table, user) !== undefined) throw new Refusal(say("already-seated"));
  const joined = table.seating.order === "lobby" && !isAttempt(table.game) && table.seating.press(press);
  if (!joined) throw new Refusal(say("seats-all-taken", { command: table.game.kind }));
  return joined;
}

/** What someone who has no seat is told, with a way to a game of their own if that gives nothing away. */
function offerOwnGame({ table, now }: TablePress): Decision {
  const { backEnd, game } = table;
  const rematch = backEnd.rematch(table, "again");
  const isOffered = rematch && ("values" in rematch || !whyClosed(game, now));
  const controls = isOffered ? addressed(table, [[{ id: "again", label: say("start-my-own"), style: "main" }]]) : [];
  return { effects: [{ kind: "whisper", screen: { lines: [say("no-seat", { command: game.kind })], controls } }] };
}

/** The old board goes only once the new one is there. */
function moveToThread({ table: { game, tableState }, message, viewer }: TablePress): Decision {
  if (message === undefined || viewer !== undefined || isAttempt(game)) throw unknownControl();
  const show = { lines: [say("goes-on-in-thread", { thread: { channel: message } }), small(gameLine(game))] };
  if (tableState.thread === message) return { show };
  return {
    requires: { kind: "thread", message },
    change: { tableState: { thread: message } },
    show,
    effects: [{ kind: "addToThread", thread: message }],
  };
}
