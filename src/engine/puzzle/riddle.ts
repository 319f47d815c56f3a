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
