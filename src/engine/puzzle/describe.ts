import { count } from "../words.ts";
import type { Harm, Launch, PuzzleEvent } from "./events.ts";
import { describeMissing, needsNothing } from "./mechanics/doors.ts";
import { SEATS } from "./tiles.ts";

const LAUNCHES: Record<Launch, string> = {
  spring: "springs",
  springboard: "is thrown",
  hit: "is hit and flies",
};

const HARMS: Record<Exclude<Harm, "riddle">, string> = {
  blast: "is caught in the blast and sent back",
  ghost: "touches a ghost and is sent back",
};

/** Short plain sentences for the events of one press. They tell of the dark only what a player there would feel. */
export function describeEvents(events: readonly PuzzleEvent[], names: readonly [string, string] = SEATS): string[] {
  const sentences = events.map((event) => {
    const sentence = describe(event, "seat" in event ? names[event.seat] : "");
    return "points" in event && event.points > 0 ? `${sentence} (+${event.points}).` : `${sentence}.`;
  });
  // A long push is an event for each cell, but is worth only one sentence.
  return sentences.filter((sentence, index) => events[index]?.type !== "push" || sentence !== sentences[index - 1]);
}

function describe(event: PuzzleEvent, who: string): string {
  switch (event.type) {
    case "pickup":
      return `${who} picks up a ${event.thing}`;
    case "drop":
      return event.thing === "bomb" ? `${who} lights a bomb` : `${who} drops a ${event.thing}`;
    case "switch":
      return event.unseen ? `Something clicks under ${who}` : `${who} turns a switch ${event.on ? "on" : "off"}`;
    case "lean":
      if (event.unseen) return `${who} leans on something in the dark`;
      return `${who} leans on ${event.mass} crates, too heavy for ${event.mass === 2 ? "one" : "two"}`;
    case "push": {
      const load = event.unseen ? "something" : event.mass === 1 ? "a crate" : `${event.mass} crates`;
      return `${event.together ? "Together you push" : `${who} pushes`} ${load} ${event.direction}`;
    }
    case "flight":
      return `${who} ${LAUNCHES[event.launch]} ${event.direction}${event.unseen ? "" : ` with power ${event.power}`}`;
    case "vault":
      return event.unseen ? `${who} lands in the dark` : `${who} vaults the wall`;
    case "payment": {
      const paid = `${who} puts ${count(event.keys, "key")} into`;
      if (event.unseen) return `${paid} a lock in the dark`;
      const rest = needsNothing(event.missing) ? "" : `, which needs ${describeMissing(event.missing)}`;
      return `${paid} door ${event.door}${rest}`;
    }
    case "door":
      return `${who} goes out ${event.unseen ? "in the dark" : `by door ${event.door}`}`;
    case "enter":
      return `${who} steps back in`;
    case "question":
      return `${who} is asked a riddle`;
    case "riddle":
      return `${who} answers ${event.correct ? "rightly" : "wrongly"}`;
    case "blast":
      return "The bomb explodes";
    case "life lost":
      return event.cause === "riddle" ? "That costs a life" : `${who} ${HARMS[event.cause]}: one life lost`;
    case "level":
      return `Level ${event.level} is finished in ${count(event.steps, "step")}`;
    case "restart":
      return `${who} restarts the level`;
    case "give up":
      return `${who} gives up`;
    case "undo":
      return "The last move is undone";
    case "won":
      return "You are both out: you win";
    case "game over":
      return "No lives are left";
  }
}
