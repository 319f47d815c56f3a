/** Puts the start of a plan into players' words. */

import { say, type Text } from "../../text.ts";
import { isHidden } from "../darkness.ts";
import type { LevelEvent } from "../events.ts";
import { describeOffset, nameDirection } from "../grid.ts";
import type { Level } from "../level.ts";
import { partnerOf, standsOn } from "../position.ts";
import { SEATS } from "../tiles.ts";
import type { Errand, Leg } from "./errand.ts";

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

export function instructionFor(level: Level, errands: readonly Errand[]): Instruction | null {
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
