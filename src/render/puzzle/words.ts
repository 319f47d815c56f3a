/** What is said about a puzzle: how it stands, what a press caused, and the solver's verdict. */

import { isDeepStrictEqual } from "node:util";
import { nameDirection } from "../../engine/puzzle/grid.ts";
import {
  LETTERS,
  type Level,
  LIVES,
  type PuzzleEvent,
  type PuzzleSetup,
  type Scene,
  SEATS,
  type Seat,
} from "../../engine/puzzle/index.ts";
import { levelFaults } from "../../engine/puzzle/lint.ts";
import { describeMissing, needsNothing } from "../../engine/puzzle/mechanics/doors.ts";
import { BOTH_SEATS } from "../../engine/puzzle/position.ts";
import type { ScenePlayer } from "../../engine/puzzle/scene.ts";
import type { Verdict } from "../../engine/puzzle/solver/solve.ts";
import { bold, dotted, joined, lines, type Part, present, say, small, spaced, type Text } from "../../engine/text.ts";
import { type Captions, levelTitle, riddleParts } from "./captions.ts";

const MOST_NEWS = 5;
/** More lines of news than this would push a board off a phone's screen. */
const MOST_NEWS_LINES = 2;

/** Who a seat's glyph is in a picture. */
export function characterName(seat: Seat): Text {
  return say("puzzle-character", { seat });
}

export function heartsOf(lives: number): string {
  return "❤️".repeat(lives) + "🖤".repeat(LIVES - lives);
}

/** Leaves out what doors need, because every view shows that on the map. */
export function puzzleStatus({ lives, score, players, bombs, status }: Scene): Text {
  const tally = dotted(heartsOf(lives), score > 0 && say("puzzle-score", { score }));
  if (status !== "playing") return tally;
  const fuses = bombs.map(({ seat, fuse }) => say("puzzle-fuse", { count: fuse, who: SEATS[seat] }));
  return lines(
    dotted(tally, ...BOTH_SEATS.map((seat) => describePlayer(players[seat], SEATS[seat]))),
    fuses.length > 0 &&
      say("puzzle-fuses", { fuses: fuses.reduce((earlier, next) => say("puzzle-fuse-list", { earlier, next })) }),
  );
}

function describePlayer({ keys, item, out, leaning }: ScenePlayer, who: string): Part {
  const held = present([
    keys > 0 && say("puzzle-held-keys", { count: keys }),
    item && say("puzzle-held-item", { item }),
  ]);
  const facts = present([
    out && say("puzzle-player-out"),
    leaning && say("puzzle-player-leans", { direction: nameDirection(leaning) }),
    held.length > 0 && say("puzzle-player-holds", { things: joined("and", held) }),
  ]);
  return facts.length > 0 && say("puzzle-player", { who, facts: joined("comma", facts) });
}

export function riddleText(setup: PuzzleSetup, captions: Captions, { riddle }: Scene): Text | undefined {
  if (!riddle) return undefined;
  const [asked = "", ...answers] = riddleParts(setup, captions, riddle);
  const options = LETTERS.map((letter, index) => spaced(bold(letter.toUpperCase()), answers[index]));
  const question = say("puzzle-riddle", { who: SEATS[riddle.seat], question: asked });
  return lines(
    question,
    dotted(...options.slice(0, 2)),
    dotted(...options.slice(2)),
    small(say("puzzle-riddle-stake")),
  );
}

export function puzzleNews(setup: PuzzleSetup, captions: Captions, events: readonly PuzzleEvent[]): Text[] {
  const finish = events.find((event) => event.type === "level");
  if (!finish) return latestNews(events);
  const title = levelTitle(setup, captions, finish.level - 1);
  const steps = say("steps", { count: finish.steps });
  const done = say("puzzle-level-finished", { title, steps, points: finish.points });
  return events.some(({ type }) => type === "won") ? [done, say("puzzle-won")] : [done];
}

/** When much has happened, what led up to the last event is one run of small print. */
function latestNews(events: readonly PuzzleEvent[]): Text[] {
  const news = describeEvents(events).slice(-MOST_NEWS);
  const [earlier, last] = [news.slice(0, -1), isInStatus(events.at(-1)) ? [] : news.slice(-1)];
  return [...(news.length > MOST_NEWS_LINES ? [small(spaced(...earlier))] : earlier), ...last];
}

/** An open riddle and a burning fuse have lines of their own. */
function isInStatus(event: PuzzleEvent | undefined): boolean {
  return event?.type === "question" || (event?.type === "drop" && event.thing === "bomb");
}

/** A short sentence for each event of one press. They tell of the dark only what a player there would feel. */
export function describeEvents(events: readonly PuzzleEvent[], names: readonly [string, string] = SEATS): Text[] {
  const sentences = events.map((event) =>
    say("puzzle-event", {
      event: describeEvent(event, "seat" in event ? names[event.seat] : ""),
      points: "points" in event ? event.points : 0,
    }),
  );
  // A long push is an event for each cell, but is worth only one sentence.
  return sentences.filter(
    (sentence, index) => events[index]?.type !== "push" || !isDeepStrictEqual(sentence, sentences[index - 1]),
  );
}

function describeEvent(event: PuzzleEvent, who: string): Text {
  switch (event.type) {
    case "pickup":
      return say("puzzle-event-pickup", { who, thing: event.thing });
    case "drop":
      return say("puzzle-event-drop", { who, thing: event.thing });
    case "switch":
      if (event.unseen) return say("puzzle-event-switch-unseen", { who });
      return say(event.on ? "puzzle-event-switch-on" : "puzzle-event-switch-off", { who });
    case "lean":
      if (event.unseen) return say("puzzle-event-lean-unseen", { who });
      return say("puzzle-event-lean", { who, crates: event.mass });
    case "push": {
      const { together, unseen, mass: crates } = event;
      const direction = nameDirection(event.direction);
      if (together && unseen) return say("puzzle-event-joint-push-unseen", { direction });
      if (together) return say("puzzle-event-joint-push", { crates, direction });
      if (unseen) return say("puzzle-event-push-unseen", { who, direction });
      return say("puzzle-event-push", { who, crates, direction });
    }
    case "flight": {
      const { launch, power } = event;
      const direction = nameDirection(event.direction);
      if (event.unseen) return say("puzzle-event-flight-unseen", { who, launch, direction });
      return say("puzzle-event-flight", { who, launch, direction, power });
    }
    case "vault":
      return say(event.unseen ? "puzzle-event-vault-unseen" : "puzzle-event-vault", { who });
    case "payment": {
      const { keys, door, missing } = event;
      if (event.unseen) return say("puzzle-event-payment-unseen", { who, keys });
      if (needsNothing(missing)) return say("puzzle-event-payment", { who, keys, door });
      return say("puzzle-event-part-payment", { who, keys, door, missing: describeMissing(missing) });
    }
    case "door":
      if (event.unseen) return say("puzzle-event-door-unseen", { who });
      return say("puzzle-event-door", { who, door: event.door });
    case "enter":
      return say("puzzle-event-enter", { who });
    case "question":
      return say("puzzle-event-question", { who });
    case "riddle":
      return say(event.correct ? "puzzle-event-right-answer" : "puzzle-event-wrong-answer", { who });
    case "blast":
      return say("puzzle-event-blast");
    case "life lost":
      return say("puzzle-event-life-lost", { who, cause: event.cause });
    case "level":
      return say("puzzle-event-level", { level: event.level, steps: say("steps", { count: event.steps }) });
    case "restart":
      return say("puzzle-event-restart", { who });
    case "give up":
      return say("puzzle-event-give-up", { who });
    case "undo":
      return say("puzzle-event-undo");
    case "won":
      return say("puzzle-event-won");
    case "game over":
      return say("puzzle-event-game-over");
  }
}

export function describeSlips(level: Level): Text {
  return lines(...levelFaults(level).map((fault) => spaced("⚠️", fault)));
}

export function describeVerdict(found: Verdict, level: Level): Text {
  if (found.verdict === "impossible") return say("level-impossible", { reason: found.reason });
  if (found.verdict === "unknown") return say("level-unknown");
  return spaced(
    say("level-solved", { steps: say("steps", { count: found.steps }), proof: describeProof(found.proven) }),
    level.ghosts.length > 0 && say("level-solved-by-luck"),
  );
}

export function describeProof(isProven: boolean): Text {
  return say(isProven ? "level-par-proven" : "level-par-unproven");
}
