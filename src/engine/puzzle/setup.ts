import { z } from "zod";
import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
import { LEVEL_LIMITS, parseLevel } from "./formats/parse-level.ts";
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

const lineSchema = (limit: number): z.ZodString =>
  z
    .string()
    .min(1)
    .max(limit)
    .regex(/^[^\r\n]*$/);
const option = lineSchema(RIDDLE_LIMITS.option);
const setupSchema = z.object({
  levels: z
    .array(
      z.object({ name: lineSchema(SETUP_LIMITS.name), lines: z.array(z.string()).max(LEVEL_LIMITS.characters + 1) }),
    )
    .max(SETUP_LIMITS.levels),
  riddles: z
    .array(
      z.object({
        question: lineSchema(RIDDLE_LIMITS.question),
        options: z.tuple([option, option, option, option]),
        answer: z.enum(LETTERS),
      }),
    )
    .max(RIDDLE_LIMITS.riddles),
});

/** Checks that these can be played and stored, and leaves the pool out if no level asks anything. */
export function makeSetup(levels: readonly NamedLevel[], riddles: readonly Riddle[]): PuzzleSetup {
  if (levels.length === 0 || levels.length > SETUP_LIMITS.levels) {
    throw new Refusal(say("puzzle-level-count", { limit: SETUP_LIMITS.levels, count: levels.length }));
  }
  if (levels.some(({ name }) => !setupSchema.shape.levels.element.shape.name.safeParse(name).success)) {
    throw new Refusal(say("level-bad-name", { limit: SETUP_LIMITS.name }));
  }
  const asking = levels.find(({ level }) => level.grid.includes(RIDDLE));
  if (asking !== undefined && riddles.length === 0) {
    throw new Refusal(say("level-lacks-riddles", { name: asking.name }));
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
    const path = issue?.path.join(".");
    const fault = issue?.code === "invalid_format" ? say("puzzle-setup-not-one-line") : (issue?.message ?? "");
    throw new Refusal(
      path ? say("puzzle-setup-faulty", { path, fault }) : say("puzzle-setup-faulty-at-top", { fault }),
    );
  }
  const levels = parsed.data.levels.map(({ name, lines }) => readLevel(name, lines.join("\n")));
  return makeSetup(levels, parsed.data.riddles);
}

/** Parses one level of several, so that a fault names which. */
export function readLevel(name: string, text: string): NamedLevel {
  try {
    return { name, level: parseLevel(text) };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(say("level-faulty", { name, fault: error.reason })) : error;
  }
}

/** The level's own title, or else its name. */
export function titleOf({ name, level }: NamedLevel): string {
  return level.title ?? name;
}
