/** Lays a game's controls and the table's own out on a board. */

import { GIVE_UP } from "../engine/game.ts";
import { undoTarget } from "../engine/log.ts";
import { dotted, present, say } from "../engine/text.ts";
import type { Action } from "../games/back-end.ts";
import { controlId, type Menu, type MenuOption, type Row } from "../render/screen.ts";
import type { Preferences } from "../store/people.ts";
import { isAttempt } from "./contests.ts";
import { canSkip, openVotes } from "./crowd.ts";
import { emptySeat, hasFreeTurns, moversOf, othersInPlay, playsAll } from "./seating.ts";
import type { Table } from "./table.ts";

/** The first is for someone who has never chosen. */
export const VIEWS = ["picture", "text", "buttons"] as const;
export type View = (typeof VIEWS)[number];

/** What fits a phone below a map, without wrapping. */
const MOST_ROWS = 4;
const MOST_BUTTONS = 4;

const REFRESH: Action = { id: "cancel", label: say("refresh") };

/** For whom and where a board is drawn. */
export interface Audience {
  readonly preferences: Preferences;
  readonly canThread: boolean;
  readonly isInThread?: boolean;
  /** In a DM with the bot. */
  readonly isAlone?: boolean;
  readonly guild?: string | null;
}

function viewsOf({ backEnd }: Table): View[] {
  return VIEWS.filter((view) => view !== "buttons" || backEnd.grid);
}

/** A standing game's board is everyone's, so it has its server's view. */
export function viewOf(table: Table, preferences: Preferences): View {
  const { view } = table.channel ?? preferences;
  return viewsOf(table).find((offered) => offered === view) ?? VIEWS[0];
}

/**
 * Gives the controls their whole ids, which name the game and the step that the board shows. Where the rules have
 * several seats they name whose turn it shows too, because that can change without a step.
 */
export function addressed({ game, rules, memory }: Table, rows: readonly Row[]): Row[] {
  const board = controlId(game.kind, game.id, game.steps);
  const turn = rules.seats.length > 1 ? `:${memory.turn}` : "";
  const whole = (id: string): string => {
    const end = `${id}:`.indexOf(":");
    return `${board}:${id.slice(0, end)}${turn}${id.slice(end)}`;
  };
  return rows.map((row) =>
    "id" in row
      ? { id: whole(row.id), placeholder: row.placeholder, options: row.options }
      : present(row).map(({ id, label, emoji, style, disabled }) => ({ id: whole(id), label, emoji, style, disabled })),
  );
}

export function playControls(table: Table, audience: Audience, now: number, offer?: Action): Row[] {
  const { backEnd } = table;
  const { preferences } = audience;
  const seats = moversOf(table);
  const { pad, menu, actions = [] } = backEnd.controls(table, { seats, preferences });
  const [own, rare] = [present(actions).filter((one) => !one.isRare), present(actions).filter((one) => one.isRare)];
  const views = viewsOf(table);
  const view = viewOf(table, preferences);
  const next = views[(views.indexOf(view) + 1) % views.length] as View;
  const isStanding = table.game.channel !== null;
  const switchView = !isStanding && { id: controlId("view", next), label: say("view-as", { view: next }) };
  const last = present<Action>([
    ...rare,
    ...(isStanding ? [] : seatActions(table, audience)),
    canSkip(table) && { id: "skip", label: say("skip"), isRare: true },
    !isStanding && { id: GIVE_UP, label: say("give-up"), isRare: true },
  ]);

  if (emptySeat(table) !== undefined) {
    const join: Action | false = !isAttempt(table.game) && { id: "join", label: say("join"), style: "good" };
    const count = table.game.players.filter(({ seat }) => seat !== null).length;
    const start = backEnd.isParty
      ? { id: "begin", label: say("party-begin", { count }) }
      : { id: "solo", label: say("play-solo") };
    return laidOut([], undefined, present<Action>([offer, join, { ...start, style: "main" }, switchView, ...last]));
  }
  const votes = voteActions(table, now);
  const common = present<Action>([
    offer,
    ...last.filter((action) => action === REFRESH),
    ...turnActions(table),
    ...votes,
    ...own,
    ...helpActions(table),
    partyAction(table, audience),
    switchView,
    ...last.filter((action) => action !== REFRESH),
  ])
    // Undo stays beside its vote, for taking back one's own move.
    .filter(({ id }) => id === "undo" || !votes.some((vote) => vote.id === `${id}!`));
  return laidOut((view === "buttons" && backEnd.grid?.(table)) || pad, menu, common);
}

function turnActions(table: Table): Action[] {
  const { memory, seats } = table;
  if (seats.length === 1 || hasFreeTurns(table)) return [];
  const others = othersInPlay(table);
  const disabled = others.length === 0;
  if (playsAll(table)) return [{ id: "swap", label: say("swap"), style: "good", disabled }];
  const isLastUp = !disabled && others.every((seat) => memory.resting.includes(seat));
  return [{ id: "pass", label: say(isLastUp ? "hand-back" : "pass"), style: "good", disabled }];
}

/** Someone alone is offered it only on the first board, which leaves later ones a row shorter. */
function partyAction({ backEnd, seats, setup, memory, game }: Table, { isAlone }: Audience): Action | false {
  const hasRoom = backEnd.isParty === true && seats.length < backEnd.seats(setup).length;
  if (!hasRoom || isAlone || memory.turns === "channel" || isAttempt(game)) return false;
  return (game.steps === 0 || seats.length > 1) && { id: "party", label: say("party-open"), isRare: seats.length > 1 };
}

function voteActions(table: Table, now: number): Action[] {
  return openVotes(table, now).map(({ motion }) => ({
    id: `${motion}!`,
    label: say("vote-for", { motion: motion.replace(" ", "-") }),
    emoji: "🗳️",
    style: "main",
  }));
}

function helpActions({ backEnd, rules, memory, game, lead }: Table): Action[] {
  const isFresh = game.steps === memory.stageStart || undoTarget(lead.steps[0]?.move ?? "") === memory.stageStart;
  return present<Action>([
    memory.isLost && { id: "back", label: say("go-back"), style: "main" },
    rules.undo && { id: "undo", label: say("undo"), disabled: isFresh, isRare: memory.isLost },
    backEnd.hint && { id: "hint", label: say("hint") },
    backEnd.typing && { id: "type", label: say("type-moves"), isRare: true },
    backEnd.restart && { id: "restart", label: say("restart"), disabled: isFresh, isRare: true },
  ]);
}

function seatActions(table: Table, { canThread }: Audience): Action[] {
  const { game, memory, seats } = table;
  if (seats.length === 1) return [];
  // Each of a pair has a private board, which the other's presses cannot redraw.
  if (isAttempt(game)) return memory.solo ? [] : [REFRESH];
  const hasSeats = memory.turns !== "channel";
  const isParty = hasSeats && !memory.solo && emptySeat(table) === undefined;
  const turns = memory.turns === "free" ? "alternate" : "free";
  return present([
    game.players.some(({ invited }) => invited) && { id: "decline", label: say("decline") },
    isParty && { id: controlId("turns", turns), label: say("turns-change", { turns }) },
    isParty && { id: "nudge", label: say("nudge") },
    isParty && !playsAll(table) && { id: "cover", label: say("cover") },
    hasSeats && { id: "seats", label: say(isParty ? "hand-a-seat" : "invite-a-partner") },
    canThread && { id: "thread", label: say("move-to-thread") },
    hasSeats && game.players.filter(({ seat }) => seat !== null).length > 1 && { id: "leave", label: say("leave") },
  ]).map(({ id, label }) => ({ id, label, isRare: true }));
}

/** `actions` are in the order of their claim to a button. */
function laidOut(pad: readonly Row[], menu: Menu | undefined, actions: readonly Action[]): Row[] {
  const menus = present([menu]);
  const room = MOST_ROWS - pad.length - menus.length;
  if (room > 0 && actions.length <= MOST_BUTTONS) return [...pad, ...menus, actions];
  const buttons = room > 1 ? actions.filter(({ isRare }) => !isRare).slice(0, MOST_BUTTONS) : [];
  const rest = actions
    .filter((action) => !action.disabled && !buttons.includes(action))
    .map(({ id, label, emoji }): MenuOption => ({ value: id, label, emoji }));
  if (room > 0 || !menu || menu.options === "people") {
    return [...pad, buttons, ...menus, { id: "more", placeholder: say("more"), options: rest }];
  }
  // Below a grid there is one row, which the game's menu shares.
  const shared = menu.options.map((option) => ({ ...option, value: controlId(menu.id, option.value) }));
  return [...pad, { id: "more", placeholder: dotted(menu.placeholder, say("more")), options: [...shared, ...rest] }];
}
