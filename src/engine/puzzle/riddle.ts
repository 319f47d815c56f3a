/** Riddles, and which of them each `?` asks. */

import { seededRandom } from "../random.ts";
import type { PuzzleSetup } from "./setup.ts";
import type { AskedRiddle, PuzzleState } from "./state.ts";

export const LETTERS = ["a", "b", "c", "d"] as const;
export type Letter = (typeof LETTERS)[number];

export interface Riddle {
  readonly question: string;
  readonly options: readonly [string, string, string, string];
  readonly answer: Letter;
}

export function answerMove(letter: Letter): string {
  return `answer ${letter}`;
}

/** Gives a `?` its question, unless it has one. The pool is dealt like a deck, and shuffled again when it runs out. */
export function drawRiddle(setup: PuzzleSetup, state: PuzzleState, cell: number): PuzzleState {
  if (state.asked.some((asked) => asked.cell === cell)) return state;
  const round = Math.floor(state.riddlesDrawn / setup.riddles.length);
  const deck = seededRandom(`${state.seed} riddles ${round}`).shuffled([...setup.riddles.keys()]);
  const riddle = deck[state.riddlesDrawn % deck.length];
  if (riddle === undefined) throw new RangeError("A level asks a riddle, but the setup has none");
  return {
    ...state,
    riddlesDrawn: state.riddlesDrawn + 1,
    asked: [...state.asked, { cell, riddle, wrongLetters: [] }],
  };
}

/** The riddle waiting for an answer, right letter included: views use `sceneOf` instead. */
export function openRiddle(
  setup: PuzzleSetup,
  state: PuzzleState,
): (Riddle & Pick<AskedRiddle, "wrongLetters">) | null {
  const asked = state.asked.find(({ cell }) => cell === state.position.asking?.cell);
  const riddle = asked && setup.riddles[asked.riddle];
  return asked && riddle ? { ...riddle, wrongLetters: asked.wrongLetters } : null;
}

export function noteWrongLetter(state: PuzzleState, letter: Letter): PuzzleState {
  const asked = state.asked.map((entry) =>
    entry.cell === state.position.asking?.cell && !entry.wrongLetters.includes(letter)
      ? { ...entry, wrongLetters: [...entry.wrongLetters, letter] }
      : entry,
  );
  return { ...state, asked };
}
