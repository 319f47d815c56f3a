/** What a reader is told, and what it gives: a maze, or a question. */

import { Refusal } from "../../refusal.ts";
import type { Text } from "../../text.ts";
import type { Maze, Size } from "../maze.ts";

export type MapForm = "map" | "coordinate";

/** What a person may say about a maze. It overrules what the reader would think. */
export interface Overrules {
  /** The symbols that are wall, or `space`, or `none`. For a picture, `dark` or `light`. */
  readonly wall?: string;
  /** `row,column`, a symbol of the maze, or `centre`. */
  readonly start?: string;
  readonly goal?: string;
  /** Which of a message's code blocks holds the maze, from 1. */
  readonly block?: number;
  /** Words such as `lines:2-6 margins`, each naming one way to find the rows and cells in a text. */
  readonly layout?: string;
  /** What an empty line among the rows is. */
  readonly emptyLines?: "floor" | "skip";
}

export interface ReadOptions extends Overrules {
  readonly input?: MapForm;
  /** Used in place of the file's own header. */
  readonly header?: Size;
  /** The text is a chat message, from whose start Discord has removed any spaces. */
  readonly isMessage?: boolean;
}

export interface Reading {
  readonly maze: Maze;
  /** What was taken for the wall and the ends, and what was ignored, where no format says. */
  readonly how?: Text;
  /** The symbol in a cell, if it was taken for floor only because it has no known meaning. */
  readonly unknownAt?: (cell: number) => Text | undefined;
  readonly warnings: readonly Text[];
  /** A header under which nothing would have been dropped. */
  readonly fit?: Size;
}

/** One of the answers that a stage of reading can give. `weigh.ts` says what becomes of its doubt. */
export interface Candidate<Value> {
  /** 0 is what the text plainly shows. Up to 2 is plausible, up to 4 is tried before "closed", and more is a last resort. */
  readonly doubt: number;
  /** Tells it from the stage's other candidates, in a question. */
  readonly label: Text;
  /** Its word in the `layout` option. */
  readonly key?: string;
  /** Set when nothing in the text shows it. It is then never used before this question is answered. */
  readonly ask?: Text;
  /** Called only if it is plausible, since the value can be as large as the map. */
  make(): Value;
}

export interface Choice {
  readonly label: Text;
  readonly overrules: Overrules;
  /** Its number in the preview, if it is drawn there. */
  readonly number?: number;
}

/** As many as have a preview that a phone can show. */
export const MAX_CHOICES = 4;

/** The maze cannot be read without a guess. Its reason is the question, and each choice settles it. */
export class Question extends Refusal {
  readonly choices: readonly Choice[];

  constructor(question: Text, choices: readonly Choice[]) {
    super(question);
    this.choices = choices;
  }
}
