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
  /** What an empty line among the rows is. */
  readonly emptyLines?: "floor" | "skip";
}

export interface ReadOptions extends Overrules {
  readonly input?: MapForm;
  /** Used in place of the file's own header. */
  readonly header?: Size;
}

export interface Reading {
  readonly maze: Maze;
  /** What was taken for the wall and the ends, where no format says. */
  readonly how?: Text;
  readonly warnings: readonly Text[];
  /** A header under which nothing would have been dropped. */
  readonly fit?: Size;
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
