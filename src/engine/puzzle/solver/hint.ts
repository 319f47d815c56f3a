/** Finds a plan, and puts the start of it into players' words. */

import { say, spaced, type Text } from "../../text.ts";
import { isHidden } from "../darkness.ts";
import type { LevelEvent } from "../events.ts";
import type { SeatMove } from "../formats/move-list.ts";
import { describeOffset, nameDirection } from "../grid.ts";
import type { Level } from "../level.ts";
import { type Position, partnerOf, standsOn, startPosition } from "../position.ts";
import type { PuzzleSetup } from "../setup.ts";
import { currentLevel, type PuzzleState } from "../state.ts";
import { SEATS } from "../tiles.ts";
import { type Errand, type Leg, movesOf } from "./errand.ts";
import { disproof } from "./proofs.ts";
import { isPlan, type Plan, type Problem } from "./search.ts";
import { exhaust, findAnyWin, problemOf, shorten } from "./stages.ts";

/** A hint, and what following it comes to. Only `text` is for players: the moves may lead through the dark. */
export interface Advice {
  readonly text: Text;
  readonly moves: readonly SeatMove[];
  /** How many times it says to undo. */
  readonly undos?: number;
}

const NODES = {
  sighted: 350_000,
  scout: 800_000,
  exhaust: 300_000,
  shorten: 300_000,
  undo: 150_000,
  restart: 500_000,
} as const;

const TROUBLES = { lost: say("hint-lost"), unknown: say("hint-no-way"), costly: say("hint-costly") } as const;

/** `earlier[k]` is the state that k + 1 Undos would return to. */
export function hintFor(setup: PuzzleSetup, state: PuzzleState, earlier: readonly PuzzleState[]): Text {
  return adviceFor(setup, state, earlier).text;
}

export function adviceFor(setup: PuzzleSetup, state: PuzzleState, earlier: readonly PuzzleState[]): Advice {
  if (state.status !== "playing") return { text: say("game-ended"), moves: [] };
  const level = currentLevel(setup, state);
  const { position } = state;
  const plan = planFrom(level, position, state.lives);
  if (typeof plan === "string" || plan.livesLost > 0) {
    const trouble = typeof plan === "string" ? plan : "costly";
    const wayBack = findWayBack(level, earlier);
    if (wayBack !== null) return { moves: [], ...wayBack, text: spaced(TROUBLES[trouble], wayBack.text) };
  }
  const instruction = typeof plan === "string" ? null : instructionFor(level, plan.errands);
  if (instruction === null) return { text: say(plan === "lost" ? "hint-hopeless" : "hint-cannot-tell"), moves: [] };
  const { text, legs } = instruction;
  const moves = movesOf(legs);
  if (legs.some(({ events }) => events.some(({ type }) => type === "life lost"))) {
    return { text: spaced(text, say("hint-costs-life")), moves };
  }
  const isHaunted = position.ghosts.some((ghost) => !isHidden(level, position, ghost));
  return { text: isHaunted ? spaced(text, say("hint-mind-ghosts")) : text, moves };
}

/** Plans leave ghosts out, so that they cannot depend on the dice. */
function calmProblem(level: Level, position: Position, lives: number, nodes: number): Problem {
  return problemOf(level, { ...position, ghosts: [] }, lives, nodes);
}

/**
 * The shortest plan that can be found, because what is left of a shortest plan is the shortest from there: hints that
 * are worked out afresh each time then agree. A plan that can be followed by sight is preferred at any length.
 */
function planFrom(level: Level, position: Position, lives: number): Plan | "lost" | "unknown" {
  const problem = calmProblem(level, position, lives, Infinity);
  const { atlas } = problem;
  if (disproof(atlas, position, problem.seats) !== null) return "lost";
  const bySight = level.dark === null ? null : findAnyWin({ ...problem, lives: 1 }, NODES.sighted, true);
  const find = bySight ?? findAnyWin(problem, NODES.scout);
  if (find !== null) return shorten(problem, find, NODES.shorten);
  const result = atlas.budget.within(NODES.exhaust, () => exhaust(problem));
  if (isPlan(result)) return result;
  return result === "exhausted" && position.ghosts.length === 0 ? "lost" : "unknown";
}

/** Finds the fewest Undos by halving, since whatever leads to a position that can be won can itself be won. */
function findWayBack(level: Level, earlier: readonly PuzzleState[]): Omit<Advice, "moves"> | null {
  const canBeWon = (position: Position, nodes: number): boolean => {
    const problem = calmProblem(level, position, 1, nodes);
    if (disproof(problem.atlas, problem.start, problem.seats) !== null) return false;
    return findAnyWin(problem, nodes) !== null || isPlan(exhaust(problem));
  };
  let tooFew = 0;
  let enough = earlier.length + 1;
  // One Undo is the likeliest answer, so it is tried first.
  for (let undos = 1; undos < enough && undos > tooFew; undos = Math.floor((tooFew + enough) / 2)) {
    if (canBeWon((earlier[undos - 1] as PuzzleState).position, NODES.undo)) enough = undos;
    else tooFew = undos;
  }
  if (enough > earlier.length)
    return canBeWon(startPosition(level), NODES.restart) ? { text: say("hint-restart") } : null;
  return { text: say("hint-undo", { count: enough }), undos: enough };
}

/** What to say, and the legs that doing as it says comes to. */
export interface Instruction {
  readonly text: Text;
  readonly legs: readonly Leg[];
}

/** Who is told, and where from them the target is. */
interface Address {
  readonly who: string;
  readonly where: Text;
}

function instructionFor(level: Level, errands: readonly Errand[]): Instruction | null {
  const legs = errands.flatMap((errand) => errand.legs);
  const [first] = legs;
  if (first === undefined) return null;
  const told = legs.slice(0, 1 + countSequel(legs));
  const isBlind = first.task.aim !== "light" && isHidden(level, first.before, first.task.target);
  if (isBlind) return { text: say("hint-feel", { who: SEATS[first.task.seat] }), legs: [first] };
  return { text: describe(level, first, told), legs: told };
}

/** How many legs after the first belong to the same instruction: the push after a lean, and more pushes that way. */
function countSequel([first, ...rest]: readonly Leg[]): number {
  const shove = first && (eventOf(first, "push") ?? eventOf(first, "lean"));
  if (first === undefined || shove === undefined || eventOf(first, "flight") !== undefined) return 0;
  const end = rest.findIndex((leg, index) => {
    const push = eventOf(leg, "push");
    if (push?.direction !== shove.direction || eventOf(leg, "flight") !== undefined) return true;
    if (index === 0 && shove.type === "lean") return !push.together;
    return leg.moves.length > 1 || push.mass !== shove.mass || (!push.together && push.seat !== shove.seat);
  });
  return end < 0 ? rest.length : end;
}

function describe(level: Level, leg: Leg, told: readonly Leg[]): Text {
  const { seat, aim, target } = leg.task;
  const who = SEATS[seat];
  const where = isUnderfoot(leg) ? say("hint-here") : describeOffset(level, leg.before.players[seat].cell, target);
  if (aim === "light") return say("hint-light", { who });
  if (aim === "use" || aim === "step") {
    const use = describeUse(leg, { who, where }, told);
    if (use !== undefined) return use;
    if (leg.moves[0] === "wait") return say("hint-wait", { who });
  }
  const partner = SEATS[partnerOf(seat)];
  return isUnderfoot(leg) ? say("hint-stay", { aim, who, partner }) : say("hint-go", { aim, who, where, partner });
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
      return say("hint-pickup", { who, where, thing: event.thing });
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
