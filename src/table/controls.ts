/** Lays a game's controls and the table's own out on a board. */

import { GIVE_UP } from "../engine/game.ts";
import { undoTarget } from "../engine/log.ts";
import { dotted, present, say, type Text } from "../engine/text.ts";
import type { Action, BackEnd, Control } from "../games/back-end.ts";
import { controlId, type Menu, type MenuOption, type Row } from "../render/screen.ts";
import { isAttempt } from "../sessions/access.ts";
import type { Preferences } from "../store/people.ts";
import { REFRESH } from "./decide/decision.ts";
import { openPlans, planActions } from "./plans/plans.ts";
import { handOf, hasHands, MY_CLUES } from "./seating/hands.ts";
import { moversOf, othersInPlay } from "./seating/seats.ts";
import { openVotes } from "./seating/votes.ts";
import type { Press } from "./services.ts";
import type { Table } from "./table.ts";
import type { Vote } from "./table-state.ts";

/** The first is for someone who has never chosen. */
export const VIEWS = ["picture", "text", "buttons"] as const;
export type View = (typeof VIEWS)[number];

/** What fits a phone below a map, without wrapping. */
const MOST_ROWS = 4;
const MOST_BUTTONS = 4;

/** For whom and where a board is drawn. */
export interface Audience {
  readonly preferences: Preferences;
  /** The one person who sees it, if it is private. */
  readonly viewer?: string;
  readonly canThread: boolean;
  readonly isInThread?: boolean;
  /** In a DM with the bot. */
  readonly isAlone?: boolean;
  readonly guild?: string | null;
}

function viewsOf({ backEnd }: Table): View[] {
  return VIEWS.filter((view) => view !== "buttons" || backEnd.input?.grid);
}

/** A channel's live board is everyone's, so it has its server's view. */
export function viewOf(table: Table, { preferences, viewer }: Pick<Audience, "preferences" | "viewer">): View {
  const { view } = (viewer === undefined && table.channel) || preferences;
  return viewsOf(table).find((offered) => offered === view) ?? VIEWS[0];
}

/**
 * Gives the controls their whole ids, which name the game and the step that the board shows. Where the rules have
 * several seats they name whose turn it shows too, because that can change without a step.
 */
export function addressed({ game, rules, tableState }: Table, rows: readonly Row[]): Row[] {
  const board = controlId(game.kind, game.id, game.steps);
  const turn = rules.seats.length > 1 ? `:${tableState.turn}` : "";
  return withIds(rows, (id) => {
    const end = `${id}:`.indexOf(":");
    return `${board}:${id.slice(0, end)}${turn}${id.slice(end)}`;
  });
}

/** The control that was used, given the parts of its own id. An option of More stands for a control. */
export function controlOf({ interaction, value }: Press, parts: readonly string[]): Control {
  const option = interaction.isAnySelectMenu() ? value.split(":") : [];
  const [name = "", ...args] = parts[0] === "more" ? option : [...parts, ...option];
  return { name, args, text: value };
}

export function withIds(rows: readonly Row[], whole: (id: string) => string): Row[] {
  return rows.map((row) =>
    "id" in row ? { ...row, id: whole(row.id) } : present(row).map((button) => ({ ...button, id: whole(button.id) })),
  );
}

export function playControls(table: Table, audience: Audience, now: number, offer?: Action): Row[] {
  const { backEnd, seating } = table;
  const { preferences, viewer } = audience;
  const seats = moversOf(table);
  const { pad, menu, actions = [] } = backEnd.controls(table, { seats, preferences });
  const [own, rare] = [present(actions).filter((one) => !one.isRare), present(actions).filter((one) => one.isRare)];
  const views = viewsOf(table);
  const view = viewOf(table, audience);
  const next = views[(views.indexOf(view) + 1) % views.length] as View;
  const isOwn = table.game.channel === null;
  const switchView = (isOwn || viewer !== undefined) && {
    id: controlId("view", next),
    label: say("view-as", { view: next }),
  };
  const what = skipKind(table);
  const ofSeating = seating.actions(audience);
  const canMove =
    isOwn && audience.canThread && table.seats.length > 1 && viewer === undefined && !isAttempt(table.game);
  const last = present<Action>([
    ...rare,
    ...ofSeating.filter(({ isRare }) => isRare),
    canMove && { id: "thread", label: say("move-to-thread"), isRare: true },
    what && { id: "skip", label: say("skip", { what }), isRare: true },
    isOwn && { id: GIVE_UP, label: say("give-up"), isRare: true },
  ]);
  const votes = openVotes(table, now).map(
    (vote): Action => ({
      id: controlId(`${vote.motion}!`, "vote"),
      label: say("vote-for", { motion: motionOf(table, vote) }),
      emoji: "🗳️",
      style: "main",
    }),
  );
  const first = ofSeating.filter(({ isRare }) => !isRare);
  const isLobby = seating.order === "lobby";
  // Without their hand, nobody could tell a right move from a wrong one.
  const lacksHand = hasHands(table) && handOf(table, viewer) === undefined;
  const hasPad = !isLobby && !lacksHand;
  const ofHands = hasHands(table) && !isLobby ? handActions(lacksHand) : [];
  const common = present<Action>(
    !hasPad
      ? [offer, ...ofHands, ...first, ...votes, switchView, ...last]
      : [
          offer,
          ...first.filter((one) => one === REFRESH),
          ...turnActions(table),
          ...votes,
          ...planActions(table),
          ...own,
          ...helpActions(table),
          ...ofHands,
          ...first.filter((one) => one !== REFRESH),
          switchView,
          ...last,
        ],
  )
    // Undo stays beside its vote, for taking back one's own move.
    .filter(({ id }) => id === "undo" || !votes.some((vote) => vote.id.startsWith(`${id}!`)));
  const more = openPlans(table).length > 0 ? say("plans-and-more") : undefined;
  return !hasPad
    ? laidOut([], undefined, common)
    : laidOut((view === "buttons" && backEnd.input?.grid?.(table)) || pad, menu, common, more);
}

/** Chat soon scrolls a private board away, so it has a button that posts it again. */
function handActions(lacksHand: boolean): Action[] {
  return [lacksHand ? MY_CLUES : { id: MY_CLUES.id, label: say("bring-down") }, REFRESH];
}

/** What one of this game's parts is called: it has levels, or is played in runs. */
export function stageKind({ stages }: BackEnd): "level" | "run" {
  return stages ? "level" : "run";
}

/** What there is to skip, in a game that goes on by itself. */
export function skipKind(table: Table): "level" | "run" | false {
  if (table.seating.audience !== "anyone") return false;
  return (
    (table.game.channel !== null || table.backEnd.rematch(table, "after") !== undefined) && stageKind(table.backEnd)
  );
}

/** As the catalogues name it. */
export function motionOf({ backEnd }: Table, { motion }: Vote): string {
  return motion === "skip" ? `skip-${stageKind(backEnd)}` : motion.replace(" ", "-");
}

function turnActions(table: Table): Action[] {
  const { tableState, seats, seating } = table;
  if (seats.length === 1 || seating.order === "free") return [];
  const others = othersInPlay(table);
  const disabled = others.length === 0;
  if (seating.order === "alone") return [{ id: "swap", label: say("swap"), style: "good", disabled }];
  const isLastUp = !disabled && others.every((seat) => tableState.resting.includes(seat));
  return [{ id: "pass", label: say(isLastUp ? "hand-back" : "pass"), style: "good", disabled }];
}

function helpActions({ backEnd, rules, tableState, game, lead }: Table): Action[] {
  const isFresh =
    game.steps === tableState.stageStart || undoTarget(lead.steps[0]?.move ?? "") === tableState.stageStart;
  return present<Action>([
    tableState.isLost && { id: "back", label: say("go-back"), style: "main" },
    rules.undo && { id: "undo", label: say("undo"), disabled: isFresh, isRare: tableState.isLost },
    backEnd.hints && { id: "hint", label: say("hint") },
    backEnd.input?.typing && { id: "type", label: say("type-moves"), isRare: true },
    backEnd.stages?.restart && { id: "restart", label: say("restart"), disabled: isFresh, isRare: true },
  ]);
}

/** The earliest `claims` become buttons and the rest go in More; an action listed twice keeps its first place. */
export function laidOut(
  pad: readonly Row[],
  menu: Menu | undefined,
  claims: readonly Action[],
  more: Text = say("more"),
): Row[] {
  const actions = claims.filter(({ id }, index) => claims.findIndex((other) => other.id === id) === index);
  const menus = present([menu]);
  const room = MOST_ROWS - pad.length - menus.length;
  const optionOf = ({ id, label, description, emoji }: Action): MenuOption => ({
    value: id,
    label,
    description,
    emoji,
  });
  const wanted =
    room > 0 && actions.length <= MOST_BUTTONS ? actions : room > 1 ? actions.filter(({ isRare }) => !isRare) : [];
  const shown = wanted.slice(0, MOST_BUTTONS);
  const buttons = shown.map((action) => ({ ...action, option: optionOf(action) }));
  const rest = actions.filter((action) => !action.disabled && !shown.includes(action)).map(optionOf);
  if (room > 0 || !menu || menu.options === "people") {
    return [...pad, buttons, ...menus, { id: "more", placeholder: more, options: rest, isOverflow: true }];
  }
  // Below a grid there is one row, which the game's menu shares.
  const shared = menu.options.map((option) => ({ ...option, value: controlId(menu.id, option.value) }));
  return [...pad, { id: "more", placeholder: dotted(menu.placeholder, more), options: [...shared, ...rest] }];
}
