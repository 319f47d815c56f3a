/** Puts the start of a plan into words: what to do, and the controls that do exactly that. */

import { DIRECTIONS, isDirection } from "../../direction.ts";
import { say, spaced, type Text } from "../../text.ts";
import { MOST_TYPED_STEPS, writeTypedMoves } from "../../typed-moves.ts";
import { perilOf } from "../controls/attempt.ts";
import { destinations, goTo } from "../controls/go-to.ts";
import { asSeen, darkArea, isHidden } from "../darkness.ts";
import type { LevelEvent } from "../events.ts";
import { type SeatMove, turnsOf } from "../formats/move-list.ts";
import { describeOffset, distance, nameDirection, neighbour } from "../grid.ts";
import type { Level } from "../level.ts";
import { ghostReach } from "../mechanics/hazards.ts";
import { foresee } from "../play.ts";
import { type Action, type Position, partnerOf, type Seat, standsOn } from "../position.ts";
import type { PuzzleSetup } from "../setup.ts";
import { currentLevel, type PuzzleState } from "../state.ts";
import { FLOOR, SEATS, WALL } from "../tiles.ts";
import { type Leg, movesOf } from "./errand.ts";

export interface Instruction {
  readonly text: Text;
  /** Who acts first. */
  readonly seat: Seat;
}

/** When turns are free, the Go to menu has room for only this many of each player's destinations. */
const SURELY_LISTED = 12;
/** Enough for backing off, a run-up and the leap. */
const STEPS_FORESEEN = 8;

/** Null if the plan has nothing to do. */
export function instructionFor(setup: PuzzleSetup, state: PuzzleState, plan: readonly Leg[]): Instruction | null {
  const level = currentLevel(setup, state);
  const legs = plan.filter(({ moves }) => moves.length > 0);
  const [first] = legs;
  if (first === undefined) return null;
  const { seat } = first.task;
  const isHaunted = state.position.ghosts.some((ghost) => !isHidden(level, state.position, ghost));
  const whole = [first, ...sequelOf(first, legs.slice(1))];
  const moves = upToTheDark(level, first.before, movesOf(whole));
  const dodge = dodgeBefore(level, state.position, moves);
  if (dodge !== null) return dodge;

  const told = whole.filter((_, index) => movesOf(whole.slice(0, index + 1)).length <= moves.length);
  const isBlind = told.length === 0 || (!isUnderfoot(first) && isHidden(level, first.before, first.task.target));
  const what = isBlind ? describeBlind(first) : describe(level, first, told);
  const isListed = !isBlind && !isHaunted && told.length === 1 && isGoTo(setup, state, first);
  const how = isListed ? say("hint-go-to") : first.moves[0] !== "enter" && spell(moves);
  const costsLife = told.some((leg) => eventOf(leg, "life lost") !== undefined);
  return { text: spaced(what, how, costsLife && say("hint-costs-life"), isHaunted && say("hint-mind-ghosts")), seat };
}

/** Arrows stride, and the plain way to a place may cross a switch or spoil a run-up, so the steps are spelled out. */
function spell(moves: readonly SeatMove[]): Text {
  return spaced(
    ...turnsOf(moves.slice(0, MOST_TYPED_STEPS)).map((turn) =>
      say("hint-type", { who: SEATS[turn.seat], moves: writeTypedMoves(turn.moves) }),
    ),
  );
}

/** Whether the menu's entry for the leg's target does just what the leg does. */
function isGoTo(setup: PuzzleSetup, state: PuzzleState, { task: { seat, target }, before, moves }: Leg): boolean {
  const level = currentLevel(setup, state);
  const calm = { ...state, position: before };
  const listed = destinations(setup, calm, seat).slice(0, SURELY_LISTED);
  if (!listed.some(({ id }) => id === `${target}`)) return false;
  const walk = goTo(setup, calm, seat, `${target}`).moves;
  const endOf = (actions: readonly Action[]): string =>
    JSON.stringify(actions.reduce((position, move) => after(level, position, seat, move), before));
  return walk.length === moves.length && endOf(walk) === endOf(moves);
}

function after(level: Level, position: Position, seat: Seat, move: Action): Position {
  const outcome = foresee(level, position, seat, move);
  return outcome.ok ? outcome.state : position;
}

/** Ends with the first step that meets the dark, so that a hint tells no more than that step would. */
function upToTheDark(level: Level, from: Position, moves: readonly SeatMove[]): readonly SeatMove[] {
  if (darkArea(level, from) === null) return moves;
  let position = from;
  for (const [index, { seat, move }] of moves.entries()) {
    const next = after(level, position, seat, move);
    if (isDirection(move)) {
      const walledOff = after(level, asSeen(level, position, WALL), seat, move);
      const isSame = JSON.stringify(walledOff.players) === JSON.stringify(next.players);
      const ahead = neighbour(level, position.players[seat].cell, move);
      if (!isSame || isHidden(level, position, ahead)) return moves.slice(0, index + 1);
    }
    position = next;
  }
  return moves;
}

/** Plans leave ghosts out. If one is in the way of these moves, this is a safe step to take first. */
function dodgeBefore(level: Level, position: Position, moves: readonly SeatMove[]): Instruction | null {
  if (position.ghosts.length === 0) return null;
  const { seat, move } = moves[0] as SeatMove;
  const waitFor = (waiter: Seat): Instruction => ({
    text: say("hint-wait-for-ghost", { who: SEATS[waiter] }),
    seat: waiter,
  });
  // A ghost must move at each step, so one that paces two cells is in the way only on every second one.
  if (!isClear(level, position, moves) && isClear(level, position, [{ seat, move: "wait" }, ...moves], 1))
    return waitFor(seat);
  const isSafe = (step: SeatMove): boolean => perilOf(level, position, step.seat, step.move) === null;
  const isDoomed = perilOf(level, { ...position, ghosts: [] }, seat, move) !== null;
  if (isDoomed || (isSafe({ seat, move }) && foresee(level, position, seat, move).ok)) return null;
  const seats = [seat, partnerOf(seat)].filter((mover) => !position.players[mover].out);
  const waiter = seats.find((mover) => isSafe({ seat: mover, move: "wait" }));
  if (waiter !== undefined) return waitFor(waiter);

  const seen = asSeen(level, position, WALL);
  const escapes = seats.flatMap((mover) =>
    DIRECTIONS.flatMap((direction) => {
      const step = { seat: mover, move: direction };
      const outcome = foresee(level, seen, mover, direction);
      if (!outcome.ok || outcome.events.length > 0 || !isSafe(step)) return [];
      const { cell } = outcome.state.players[mover];
      return [{ step, lead: Math.min(...seen.ghosts.map((ghost) => distance(level, ghost, cell))) }];
    }),
  );
  const step = escapes.sort((a, b) => b.lead - a.lead)[0]?.step;
  if (step !== undefined) {
    return { text: spaced(say("hint-dodge", { who: SEATS[step.seat] }), spell([step])), seat: step.seat };
  }
  // Nothing is safe. The plan's step at least gets on, unless it is refused or walks into the ghost.
  if (foresee(level, position, seat, move).ok && !perilOf(level, position, seat, move)?.sure) return null;
  return waitFor(seats[0] ?? seat);
}

/** Whether the first few moves, and `extra` more, are safe wherever the visible ghosts go. */
function isClear(level: Level, from: Position, moves: readonly SeatMove[], extra = 0): boolean {
  const seen = asSeen(level, from, FLOOR);
  let haunts = seen.ghosts;
  let position: Position = { ...seen, ghosts: [] };
  for (const { seat, move } of moves.slice(0, STEPS_FORESEEN + extra)) {
    if (haunts.some((ghost) => perilOf(level, { ...position, ghosts: [ghost] }, seat, move) !== null)) return false;
    position = after(level, position, seat, move);
    const onward = (ghost: number): number[] => {
      const reach = ghostReach(level, position, ghost);
      return reach.length > 0 ? reach : [ghost];
    };
    haunts = [...new Set(haunts.flatMap(onward))];
  }
  return true;
}

/** Who is told, and where from them the target is. */
interface Address {
  readonly who: string;
  readonly where: Text;
}

/** The legs that belong to the same instruction as the first: the push after a lean, and more pushes that way. */
function sequelOf(first: Leg, rest: readonly Leg[]): Leg[] {
  const shove = eventOf(first, "push") ?? eventOf(first, "lean");
  if (shove === undefined || eventOf(first, "flight") !== undefined) return [];
  const seat = shove.type === "lean" ? partnerOf(shove.seat) : shove.seat;
  const end = rest.findIndex((leg, index) => {
    const push = eventOf(leg, "push");
    if (push?.direction !== shove.direction || eventOf(leg, "flight") !== undefined) return true;
    if (index === 0 && shove.type === "lean") return !push.together || push.seat !== seat;
    // It makes no difference which of the two carries on a joint push, except to a fuse.
    const isAnyones = push.together && leg.before.bombs.length === 0;
    return leg.moves.length > 1 || push.mass !== shove.mass || (push.seat !== seat && !isAnyones);
  });
  return rest.slice(0, end < 0 ? undefined : end).map((leg) => ({ ...leg, task: { ...leg.task, seat } }));
}

function describeBlind({ task: { seat }, before }: Leg): Text {
  return say(before.players[seat].item === "torch" ? "hint-light" : "hint-feel", { who: SEATS[seat] });
}

function describe(level: Level, leg: Leg, told: readonly Leg[]): Text {
  const { seat, aim, target } = leg.task;
  const who = SEATS[seat];
  const where = isUnderfoot(leg) ? say("hint-here") : describeOffset(level, leg.before.players[seat].cell, target);
  if (aim === "use" || aim === "step") {
    const use = describeUse(leg, { who, where }, told);
    if (use !== undefined) return use;
    if (leg.moves[0] === "wait") return say("hint-wait", { who });
  }
  const partner = SEATS[partnerOf(seat)];
  return isUnderfoot(leg) ? say("hint-sit-out", { who }) : say("hint-go", { aim, who, where, partner });
}

function describeUse(leg: Leg, address: Address, told: readonly Leg[]): Text | undefined {
  const { who, where } = address;
  const flight = eventOf(leg, "flight");
  if (flight !== undefined) {
    const direction = nameDirection(flight.direction);
    if (flight.launch === "spring") return say("hint-spring", { who, where, direction });
    return say("hint-springboard", { who, where, direction, steps: flight.power });
  }
  const event = leg.events.findLast(({ type }) => type !== "blast" && type !== "life lost" && type !== "riddle");
  if (leg.moves[0] === "enter") return say("hint-enter", { who });
  switch (event?.type) {
    case "pickup":
      return isUnderfoot(leg)
        ? say("hint-pickup-here", { who, thing: event.thing })
        : say("hint-pickup", { who, where, thing: event.thing });
    case "switch": {
      const turn = event.on ? "on" : "off";
      return isUnderfoot(leg) ? say("hint-switch-here", { who, turn }) : say("hint-switch", { who, where, turn });
    }
    case "question":
      return say("hint-riddle", { who, where });
    case "payment":
      return say("hint-pay", { who, where, keys: event.keys, door: event.door });
    case "door":
      return say("hint-door", { who, where, door: event.door });
    case "drop":
      return say("hint-drop", { who, where, thing: event.thing });
    case "lean":
    case "push":
      return describePush(leg, event, address, told);
    default:
      return undefined;
  }
}

function describePush(leg: Leg, shove: EventOf<"lean" | "push">, { who, where }: Address, told: readonly Leg[]): Text {
  const partner = SEATS[partnerOf(shove.seat)];
  const cells = told.filter((part) => eventOf(part, "push") !== undefined).length;
  const way = say("hint-way", { cells, direction: nameDirection(shove.direction) });
  if (shove.type === "lean") {
    const side = say("hint-side", { direction: shove.direction });
    const help = told[1];
    if (help === undefined) return say("hint-lean", { who, where, side });
    return say("hint-lean-and-push", { who, where, side, partner, way, helper: isOnBack(help) ? "behind" : "beside" });
  }
  if (!shove.together) return say("hint-push", { who, where, way });
  return say(isOnBack(leg) ? "hint-push-on-back" : "hint-push-together", { who, where, way, partner });
}

function isUnderfoot({ task, before }: Leg): boolean {
  return before.players[task.seat].cell === task.target;
}

function isOnBack({ task, before }: Leg): boolean {
  return standsOn(before.players[partnerOf(task.seat)], task.target);
}

type EventOf<Type> = LevelEvent & { readonly type: Type };

function eventOf<Type extends LevelEvent["type"]>({ events }: Leg, type: Type): EventOf<Type> | undefined {
  return events.find((event): event is EventOf<Type> => event.type === type);
}
