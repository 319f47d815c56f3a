/** Puts the start of a route into players' words. */

import type { Direction } from "../../direction.ts";
import { count } from "../../words.ts";
import { isHidden } from "../darkness.ts";
import type { LevelEvent } from "../events.ts";
import { columnOf, rowOf } from "../grid.ts";
import type { Level } from "../level.ts";
import { partnerOf, standsOn } from "../position.ts";
import { SEATS } from "../tiles.ts";
import type { Errand, Leg } from "./errand.ts";

/** What to say, and the legs that doing as it says comes to. */
export interface Instruction {
  readonly text: string;
  readonly legs: readonly Leg[];
}

const HERE = "where you stand";
const PUSHED_FROM: Record<Direction, string> = { up: "below", down: "above", left: "the right", right: "the left" };

export function instructionFor(level: Level, errands: readonly Errand[]): Instruction | null {
  const legs = errands.flatMap((errand) => errand.legs);
  const [first] = legs;
  if (first === undefined) return null;
  const told = legs.slice(0, 1 + countSequel(legs));
  const name = SEATS[first.task.seat];
  const isBlind = first.task.aim !== "light" && isHidden(level, first.before, first.task.target);
  if (isBlind) return { text: `${name}: feel your way in the dark, where your next move lies.`, legs: [first] };
  return { text: `${name}: ${describe(level, first, told)}.`, legs: told };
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

function describe(level: Level, leg: Leg, told: readonly Leg[]): string {
  const { seat, aim } = leg.task;
  const partner = SEATS[partnerOf(seat)];
  const where = offset(level, leg.before.players[seat].cell, leg.task.target);
  const go = where === HERE ? "stay where you are" : `go to the cell ${where}`;
  if (aim === "make way") return `${go}, to make way for ${partner}`;
  if (aim === "line up") return `${go}, ready to fly once ${partner} is in place`;
  if (aim === "catch") return `${go}, so that ${partner} can fly into you`;
  if (aim === "light") return "carry the torch into the dark";
  if (aim === "take cover") return `${go} and wait until the bomb has gone off`;
  return describeDeed(leg, `(${where})`, told) ?? (leg.moves[0] === "wait" ? "wait a step" : go);
}

function describeDeed(leg: Leg, where: string, told: readonly Leg[]): string | undefined {
  const flight = eventOf(leg, "flight");
  if (flight?.launch === "spring") return `walk into the spring ${where}, to be thrown ${flight.direction}`;
  if (flight !== undefined) {
    const runUp = `with a straight run of ${count(flight.power, "step")}`;
    return `go ${flight.direction} onto the springboard ${where} ${runUp}`;
  }
  const event = leg.events.findLast(({ type }) => type !== "blast" && type !== "life lost" && type !== "riddle");
  if (leg.moves[0] === "enter") return "step back in";
  switch (event?.type) {
    case "pickup":
      return `pick up the ${event.thing} ${where}`;
    case "switch":
      if (where.includes(HERE)) return `step off the switch and back onto it, to turn it ${event.on ? "on" : "off"}`;
      return `step onto the switch ${where} to turn it ${event.on ? "on" : "off"}`;
    case "question":
      return `answer the riddle ${where}`;
    case "payment":
      return `put ${event.keys === 1 ? "your key" : count(event.keys, "key")} into door ${event.door} ${where}`;
    case "door":
      return `go out by door ${event.door} ${where}`;
    case "drop":
      return `drop the ${event.thing} on the floor ${where}`;
    case "lean":
    case "push":
      return describePush(leg, event, where, told);
    default:
      return undefined;
  }
}

function describePush(leg: Leg, shove: EventOf<"lean" | "push">, where: string, told: readonly Leg[]): string {
  const partner = partnerOf(shove.seat);
  const pushes = told.filter((part) => eventOf(part, "push") !== undefined).length;
  const way = `${count(pushes, "cell")} ${shove.direction}`;
  if (shove.type === "lean") {
    const lean = `lean on the crates ${where} from ${PUSHED_FROM[shove.direction]}`;
    const helper = told[1];
    if (helper === undefined) return lean;
    return `${lean}, then let ${SEATS[partner]} push them ${way}, from ${isOnBack(helper) ? "behind" : "beside"} you`;
  }
  if (!shove.together) return `push the crate ${where} ${way}`;
  if (isOnBack(leg)) return `push on the back of ${SEATS[partner]} ${where}, to move the crates ${way}`;
  return `push the crates ${where} ${way}, together with ${SEATS[partner]}`;
}

function isOnBack({ task, before }: Leg): boolean {
  return standsOn(before.players[partnerOf(task.seat)], task.target);
}

type EventOf<Type> = LevelEvent & { readonly type: Type };

function eventOf<Type extends LevelEvent["type"]>({ events }: Leg, type: Type): EventOf<Type> | undefined {
  return events.find((event): event is EventOf<Type> => event.type === type);
}

function offset(level: Level, from: number, to: number): string {
  const across = columnOf(level, to) - columnOf(level, from);
  const down = rowOf(level, to) - rowOf(level, from);
  const parts: string[] = [];
  if (across !== 0) parts.push(across < 0 ? `${-across} left` : `${across} right`);
  if (down !== 0) parts.push(down < 0 ? `${-down} up` : `${down} down`);
  return parts.join(", ") || HERE;
}
