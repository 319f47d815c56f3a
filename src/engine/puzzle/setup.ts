import { z } from "zod";
import { Refusal } from "../refusal.ts";
import { LEVEL_LIMITS } from "./formats/level-limits.ts";
import { parseLevel } from "./formats/parse-level.ts";
import { RIDDLE_LIMITS } from "./formats/parse-riddles.ts";
import type { Level } from "./level.ts";
import { LETTERS, type Riddle } from "./riddle.ts";
import { RIDDLE } from "./tiles.ts";

const SETUP_LIMITS = { levels: 100, name: 100 } as const;

export interface NamedLevel {
  readonly name: string;
  readonly level: Level;
}

export interface PuzzleSetup {
  /** In the order of play. */
  readonly levels: readonly NamedLevel[];
  readonly riddles: readonly Riddle[];
}

const oneLine = (limit: number): z.ZodString =>
  z
    .string()
    .min(1)
    .max(limit)
    .regex(/^[^\r\n]*$/, "must be one line");
const option = oneLine(RIDDLE_LIMITS.option);
const setupSchema = z.object({
  levels: z
    .array(z.object({ name: oneLine(SETUP_LIMITS.name), lines: z.array(z.string()).max(LEVEL_LIMITS.characters + 1) }))
    .max(SETUP_LIMITS.levels),
  riddles: z
    .array(
      z.object({
        question: oneLine(RIDDLE_LIMITS.question),
        options: z.tuple([option, option, option, option]),
        answer: z.enum(LETTERS),
      }),
    )
    .max(RIDDLE_LIMITS.riddles),
});

/** Checks that these can be played and stored, and leaves the pool out if no level asks anything. */
export function makeSetup(levels: readonly NamedLevel[], riddles: readonly Riddle[]): PuzzleSetup {
  if (levels.length === 0 || levels.length > SETUP_LIMITS.levels) {
    throw new Refusal(`A game needs 1 to ${SETUP_LIMITS.levels} levels, and this has ${levels.length}.`);
  }
  if (levels.some(({ name }) => !setupSchema.shape.levels.element.shape.name.safeParse(name).success)) {
    throw new Refusal(`A level's name must be one line of 1 to ${SETUP_LIMITS.name} characters. Rename it.`);
  }
  const asking = levels.find(({ level }) => level.grid.includes(RIDDLE));
  if (asking !== undefined && riddles.length === 0) {
    throw new Refusal(`Level ${asking.name} has a ? but there are no riddles. Add a riddle file.`);
  }
  return { levels: levels.map(({ name, level }) => ({ name, level })), riddles: asking === undefined ? [] : riddles };
}

export function writeSetup({ levels, riddles }: PuzzleSetup): z.input<typeof setupSchema> {
  return {
    levels: levels.map(({ name, level }) => ({ name, lines: level.source.split("\n") })),
    riddles: riddles.map(({ question, options, answer }) => ({ question, options: [...options], answer })),
  };
}

export function readSetup(data: unknown): PuzzleSetup {
  const parsed = setupSchema.safeParse(data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Refusal(`The puzzle's setup is faulty at ${issue?.path.join(".") || "its top"}: ${issue?.message}.`);
  }
  const levels = parsed.data.levels.map(({ name, lines }) => readLevel(name, lines.join("\n")));
  return makeSetup(levels, parsed.data.riddles);
}

/** Parses one level of several, so that a fault names which. */
export function readLevel(name: string, text: string): NamedLevel {
  try {
    return { name, level: parseLevel(text) };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`Level ${name}: ${error.message}`) : error;
  }
}

/** The level's own title, or else its name. */
export function titleOf({ name, level }: NamedLevel): string {
  return level.title ?? name;
}
