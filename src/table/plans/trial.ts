/** A member's private copy of a channel's position: what a control does to it, and how it is shown. */

import { isDeepStrictEqual } from "node:util";
import { unknownControl } from "../../discord/command.ts";
import type { Step } from "../../engine/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { dotted, lines, type Part, present, say, small } from "../../engine/text.ts";
import { MOST_TYPED_STEPS } from "../../engine/typed-moves.ts";
import type { Action, Control } from "../../games/back-end.ts";
import { controlId, type Row, type Screen } from "../../render/screen.ts";
import type { Channel } from "../../store/channels.ts";
import type { Preferences } from "../../store/people.ts";
import type { Trial } from "../../store/trials.ts";
import { pictureOf } from "../board.ts";
import { laidOut, viewOf, withIds } from "../controls.ts";
import { framesAfter, stateAfter } from "../frames.ts";
import { describeLine } from "../last-moves.ts";
import { isOut, seatNumbers, turnTo } from "../seating/seats.ts";
import type { Table } from "../table.ts";
import { describeEffect } from "./plans.ts";

export type ChannelTable = Table & { readonly channel: Channel };

export interface OpenTrial {
  readonly trial: Trial;
  /** The channel's game, with the state that was copied. */
  readonly copied: Table;
  /** The channel's game as it stands, which may be a later one. */
  readonly live: ChannelTable;
  /** The copy at its start, and after each of its steps. */
  readonly moments: readonly Table[];
}

export function openTrial(trial: Trial, copied: Table, live: ChannelTable): OpenTrial {
  const start = { ...copied, events: [], steps: trial.step };
  const frames = framesAfter(start, trial.presses.flat());
  const later = frames.map(({ state, events, number }) => ({ ...copied, state, events, steps: number }));
  return { trial, copied, live, moments: [start, ...later] };
}

export function presentOf({ moments }: OpenTrial): Table {
  return moments.at(-1) as Table;
}

/** What is left of its line from where the channel stands now. Undefined if the line never passes through there. */
export function stepsAhead({ trial, live, moments }: OpenTrial): Step[] | undefined {
  if (trial.game !== live.game.id || live.game.status !== "playing") return undefined;
  const positionOf = ({ state }: Table): unknown => live.backEnd.channel?.trials?.positionOf(state);
  const at = moments.findIndex((moment) => isDeepStrictEqual(positionOf(moment), positionOf(live)));
  return at < 0 ? undefined : trial.presses.flat().slice(at);
}

/** For Undo, Swap and the game's own controls. */
export function pressedTrial(
  open: OpenTrial,
  control: Control,
  preferences: Preferences,
): { trial: Trial; note?: Part } {
  const { trial } = open;
  const { presses, turn } = trial;
  const table = presentOf(open);
  const { backEnd } = table;
  if (control.name === "undo")
    return { trial: { ...trial, presses: presses.slice(0, -1), turn: presses.at(-1)?.[0]?.seat ?? turn } };
  if (control.name === "swap") return { trial: { ...trial, turn: turnTo(table, turn + 1, []).turn } };

  const isComeBack = control.name === backEnd.turns?.comeBack;
  const seat = (isComeBack ? seatNumbers(table).find((one) => isOut(table, one)) : undefined) ?? turn;
  const interpretation = backEnd.interpret(table, seat, control, preferences);
  if (!interpretation) throw unknownControl();
  const { moves, note, risk } = interpretation;
  // Nothing is at stake here, so a risky step needs no confirming.
  const steps = present([...moves, risk?.move]).map((move) => ({ seat, move }));
  if (steps.length === 0) return { trial, note };
  if (presses.flat().length + steps.length > MOST_TYPED_STEPS)
    throw new Refusal(say("trial-too-long", { most: MOST_TYPED_STEPS }));
  const after = { ...table, state: stateAfter(table, steps) };
  return { trial: { ...trial, presses: [...presses, steps], turn: turnTo(after, seat, []).turn }, note };
}

export function trialControlId({ trial, live }: OpenTrial, control: string): string {
  return controlId("board", "try", live.channel.key, trial.revision, control);
}

export async function trialScreen(open: OpenTrial, preferences: Preferences, note?: Part): Promise<Screen> {
  const { trial, copied, moments } = open;
  const { backEnd, rules, seats } = copied;
  const steps = trial.presses.flat();
  const events = moments.slice(moments.length - (trial.presses.at(-1)?.length ?? 0)).flatMap((one) => one.events);
  const table = { ...presentOf(open), events };
  const isPlaying = rules.status(table.state) === "playing";
  const lead = { from: copied.state, steps };
  const screen = backEnd.screen(table, { seat: trial.turn, movers: isPlaying ? [trial.turn] : [], lead });
  const isText = viewOf(table, { preferences }) === "text";
  const ahead = stepsAhead(open);
  return {
    lines: [
      lines(dotted(say("trial-heading"), screen.heading), small(say("trial-about"))),
      isText && screen.text(),
      // The news of an ending would claim a win or a loss that nobody has had.
      isPlaying && lines(...screen.news),
      screen.status,
      steps.length > 0 && dotted(describeEffect(copied, steps, table.state), describeLine(table, steps)),
      note,
      !ahead && say("trial-left-behind"),
      isPlaying && seats.length > 1 && say("turn-solo", { name: seats[trial.turn] ?? "" }),
    ],
    controls: withIds(controlsOf(table, trial, preferences, ahead), (id) => trialControlId(open, id)),
    files: isText ? [] : [await pictureOf(screen)],
  };
}

function controlsOf(table: Table, trial: Trial, preferences: Preferences, ahead: readonly Step[] | undefined): Row[] {
  const { backEnd, rules, seats } = table;
  const isEmpty = trial.presses.length === 0;
  const undo = { id: "undo", label: say("undo"), disabled: isEmpty };
  const again = { id: "restart", label: say("trial-restart"), disabled: isEmpty && ahead !== undefined };
  // Where nothing can be proposed, a new copy is the way on.
  const main: Action = ahead
    ? { id: "propose", label: say("propose"), style: "good", disabled: ahead.length === 0 }
    : { ...again, style: "main" };
  if (rules.status(table.state) !== "playing") return [[undo, main, ahead && again]];
  const { pad, menu, actions = [] } = backEnd.controls(table, { seats: [trial.turn], preferences });
  const isOnlyMover = turnTo(table, trial.turn + 1, []).turn === trial.turn;
  return laidOut(
    pad,
    menu,
    present<Action>([
      seats.length > 1 && { id: "swap", label: say("swap"), disabled: isOnlyMover },
      undo,
      main,
      ...actions,
      backEnd.input?.typing && { id: "type", label: say("type-moves"), isRare: true },
      { ...again, isRare: true },
    ]),
  );
}
