/** A player who does just what each hint says. It reads the hint's codes and the scene, and presses real controls. */

import { expect } from "vitest";
import { isDirection } from "../../../../src/engine/direction.ts";
import type { Step } from "../../../../src/engine/game.ts";
import { neighbour } from "../../../../src/engine/puzzle/grid.ts";
import {
  type Attempt,
  DARK,
  destinations,
  goTo,
  type PuzzleSetup,
  type PuzzleState,
  parseTypedMoves,
  puzzleRules,
  RESTART,
  runMoves,
  SEATS,
  type Seat,
  sceneOf,
  singleStep,
} from "../../../../src/engine/puzzle/index.ts";
import type { Code, Phrase, Text } from "../../../../src/engine/text.ts";
import { hints } from "../../../../src/games/puzzle/hints.ts";
import { english } from "../../../../src/text/language.ts";

/** As many as the table hands to a hint. */
const MOST_UNDOS = 30;

function sentencesOf(text: Text): Phrase[] {
  if (typeof text !== "object") return [];
  return "code" in text ? [text] : "parts" in text ? text.parts.flatMap(sentencesOf) : [];
}

function seatOf({ args }: Phrase): Seat {
  return args?.who === SEATS[0] ? 0 : 1;
}

export class Follower {
  readonly setup: PuzzleSetup;
  state: PuzzleState;
  readonly heard: string[] = [];
  /** The state before each press that still stands, newest first. */
  readonly #earlier: PuzzleState[] = [];

  constructor(setup: PuzzleSetup, state: PuzzleState) {
    this.setup = setup;
    this.state = state;
  }

  /** One use of a control. A step that would cost a life is confirmed only if it is the first. */
  press(seat: Seat, { moves, fatal }: Attempt): void {
    const chosen = moves.length === 0 && fatal ? [fatal.move] : moves;
    this.take(chosen.map((move) => ({ seat, move })));
  }

  take(steps: readonly Step[]): void {
    if (steps.length > 0) this.#earlier.unshift(this.state);
    for (const step of steps) {
      const outcome = puzzleRules.step(this.setup, this.state, step);
      if (!outcome.ok) throw new Error(english.plain(outcome.reason));
      this.state = outcome.state;
    }
  }

  /** Asks for hints and obeys them, until the game ends or `most` have been given. */
  follow(most: number): void {
    while (this.state.status === "playing" && this.heard.length < most) {
      const before = this.state;
      const { text, seat } = hints.find(
        { setup: this.setup, state: this.state, details: {} },
        this.#earlier.slice(0, MOST_UNDOS),
      );
      // The level's idea is no instruction.
      const sentences = sentencesOf(text).filter(({ code }) => !code.startsWith("stock-"));
      const first = sentences[0] as Phrase;
      this.heard.push(sentences.map((sentence) => english.plain(sentence)).join(" "));
      expect(seat).toBe(first.args?.who === undefined ? undefined : seatOf(first));
      for (const sentence of sentences) if (!this.#obey(sentence, first)) break;
      expect(this.state, `nothing came of "${this.heard.at(-1)}"`).not.toBe(before);
    }
  }

  /** False if the control stopped short, which makes the rest of the hint stale. */
  #obey(sentence: Phrase, purpose: Phrase): boolean {
    const { setup, state } = this;
    const { code, args = {} } = sentence;
    const seat = seatOf(code === "hint-go-to" ? purpose : sentence);
    const isRiddleOpen = sceneOf(setup, state).riddle !== null;
    const use = (attempt: Attempt): boolean => {
      expect(isRiddleOpen).toBe(code === "hint-walk-away");
      this.press(seat, attempt);
      return attempt.stopped === undefined;
    };
    const controls: Partial<Record<Code, () => unknown>> = {
      "hint-undo": () => this.#undo(Number(args.count)),
      "hint-restart": () => this.take([{ seat, move: RESTART }]),
      "hint-answer": () => this.take([{ seat, move: `answer ${String(args.letter).toLowerCase()}` }]),
      "hint-walk-away": () => use(singleStep(setup, state, seat, "wait")),
      "hint-wait-for-ghost": () => use(singleStep(setup, state, seat, "wait")),
      "hint-enter": () => use(singleStep(setup, state, seat, "enter")),
      "hint-go-to": () => {
        const place = english.plain(purpose.args?.where ?? "");
        const entry = destinations(setup, state, seat).find(({ where }) => english.plain(where) === place);
        return use(goTo(setup, state, seat, entry?.id ?? ""));
      },
      "hint-type": () => {
        const moves = parseTypedMoves(String(args.moves));
        this.#expectNoWayThroughDark(seat, moves);
        return use(runMoves(setup, state, seat, moves));
      },
    };
    return controls[code]?.() !== false;
  }

  #undo(count: number): void {
    for (const past of this.#earlier.splice(0, count)) {
      const outcome = puzzleRules.undo(this.setup, this.state, past);
      if (outcome.ok) this.state = outcome.state;
    }
  }

  /** Only the last of the moves may be into the dark. */
  #expectNoWayThroughDark(seat: Seat, moves: readonly string[]): void {
    const scene = sceneOf(this.setup, this.state);
    let { cell } = scene.players[seat];
    for (const move of moves.slice(0, -1).filter(isDirection)) {
      cell = neighbour(scene, cell, move);
      expect(scene.tiles[cell], this.heard.at(-1)).not.toBe(DARK);
    }
  }
}
