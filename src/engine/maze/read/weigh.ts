/**
 * Decides between the readings of a text, so that no guess that changes the answer is hidden.
 *
 * A reading is one candidate from each stage, and its doubt is the sum of theirs. The likeliest has the least.
 * Its rivals are the readings with a route and at most `PLAUSIBLE` more doubt, and those with no route and no more.
 * If it has no route itself, or rests on what the text does not show, rivals may have `CONCEIVABLE` more.
 * If the rivals all agree with it, it is the answer. If not, the person chooses.
 */

import { dotted, say, type Text } from "../../text.ts";
import { MapError, NoMaze } from "../maze.ts";
import { type Candidate, MAX_CHOICES, type Overrules, Question, type Reading } from "./reading.ts";

const PLAUSIBLE = 2;
const CONCEIVABLE = 4;
/** What a fault, such as a short row, adds. It is reported if its reading is the likeliest even so. */
const FAULT = 3;
/** How many candidates are made at most, and at least however large the text is. */
const MOST_TRIED = 400;
const LEAST_TRIED = 24;
const CHARACTERS_TRIED = 50_000_000;

/** What a stage decides. A later stage may decide the same again. */
export type Topic = "rows" | "cells" | "lines" | "indent" | "tail" | "gaps" | "outline" | "walls" | "ends";

/** A reading with every stage decided. */
export interface Attempt {
  /** The same for two attempts between the same two places. */
  readonly ends: string;
  /** The length of its shortest route, if it has one. */
  steps(): number | undefined;
  /** The options for its walls and ends. */
  overrules(): Overrules;
  reading(): Reading;
}

export interface Stage {
  readonly topic: Topic;
  readonly candidates: readonly Candidate<Stage | Attempt>[];
}

/** Follows each candidate with the next stage. */
export function stage<Value>(
  topic: Topic,
  candidates: readonly Candidate<Value>[],
  next: (value: Value) => Stage | Attempt,
): Stage {
  return { topic, candidates: candidates.map((candidate) => ({ ...candidate, make: () => next(candidate.make()) })) };
}

/** The candidates that have been chosen so far. */
interface Path {
  readonly doubt: number;
  readonly labels: Partial<Record<Topic, Text>>;
  readonly keys: readonly string[];
  readonly ask?: { readonly topic: Topic; readonly question: Text };
}

type Weighed = Path & { readonly attempt: Attempt; readonly steps?: number };

/** Makes the attempts in order of doubt, and only as many as are asked for. */
class Attempts {
  readonly #waiting: (Path & { make(): Stage | Attempt | MapError })[];
  readonly #layout: readonly string[];
  #left: number;

  constructor(first: Stage, layout: readonly string[], size: number) {
    this.#waiting = [{ doubt: 0, labels: {}, keys: [], make: () => first }];
    this.#layout = layout;
    this.#left = Math.max(LEAST_TRIED, Math.min(MOST_TRIED, CHARACTERS_TRIED / size));
  }

  next(mostDoubt: number): Weighed | MapError | undefined {
    while (this.#left-- > 0) {
      const [first] = this.#waiting.sort((a, b) => a.doubt - b.doubt);
      if (!first || first.doubt > mostDoubt) break;
      const { make, ...path } = this.#waiting.shift() as typeof first;
      try {
        const made = make();
        if (made instanceof MapError) return made;
        if (!("candidates" in made)) return { ...path, attempt: made };
        this.#follow(path, made);
      } catch (error) {
        if (!(error instanceof MapError)) throw error;
        this.#waiting.unshift({ ...path, doubt: path.doubt + FAULT, make: () => error });
      }
    }
    return undefined;
  }

  #follow(path: Path, { topic, candidates }: Stage): void {
    const named = candidates.filter(({ key = "" }) => this.#layout.includes(key));
    // A candidate that no other comes close to need not be named in a choice.
    const close = candidates.filter(({ doubt }) => doubt <= CONCEIVABLE).length;
    const paths = (named.length > 0 ? named : candidates).map(({ doubt, label, key, ask, make }) => ({
      doubt: path.doubt + (named.length > 0 ? 0 : doubt),
      labels: { ...path.labels, [topic]: label },
      keys: key && (doubt > 0 || close > 1) ? [...path.keys, key] : path.keys,
      ask: path.ask ?? (ask === undefined ? undefined : { topic, question: ask }),
      make,
    }));
    // In front, so that of equal doubts one reading is finished before the next is begun.
    this.#waiting.unshift(...paths);
  }
}

/** `size` is the length of the text. */
export function weigh(first: Stage, { layout = "", emptyLines }: Overrules, size: number): Reading {
  const attempts = new Attempts(first, [...layout.split(" "), emptyLines ?? ""].filter(Boolean), size);
  const likeliest = attempts.next(Number.POSITIVE_INFINITY) ?? new NoMaze();
  if (likeliest instanceof MapError) throw likeliest;

  const kept: Weighed[] = [];
  let margin = CONCEIVABLE;
  for (let rival = attempts.next(likeliest.doubt + margin); rival; rival = attempts.next(likeliest.doubt + margin)) {
    if (rival instanceof MapError) continue;
    // A large maze with no rival is not searched here at all.
    if (kept.length === 0) kept.push({ ...likeliest, steps: likeliest.attempt.steps() });
    if (kept[0]?.steps !== undefined && !likeliest.ask) margin = PLAUSIBLE;
    if (rival.doubt > likeliest.doubt + margin) break;
    const steps = rival.attempt.steps();
    if (steps !== undefined || rival.doubt === likeliest.doubt) kept.push({ ...rival, steps });
  }
  if (kept.length === 0 && !likeliest.ask) return likeliest.attempt.reading();
  if (kept.length === 0) kept.push({ ...likeliest, steps: likeliest.attempt.steps() });

  const agree = (one: Weighed, other: Weighed): boolean =>
    one.steps === other.steps && one.attempt.ends === other.attempt.ends;
  const distinct = kept.filter((one, index) => kept.findIndex((other) => agree(one, other)) === index);
  const isSettled = distinct.length === 1 || kept.every(({ steps }) => steps === undefined);
  const shown = kept.find(({ ask }) => !ask);
  if (isSettled && shown) return shown.attempt.reading();
  // People post mazes that have a route, so of equally likely choices those come first.
  const rank = ({ doubt, steps }: Weighed): number => 2 * doubt + (steps === undefined ? 2 * PLAUSIBLE + 1 : 0);
  throw questionAbout(distinct.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_CHOICES));
}

/** Each choice names only what sets it apart. */
function questionAbout(readings: readonly Weighed[]): Question {
  const [{ labels, ask }] = readings as [Weighed];
  const differs = (topic: Topic): boolean => new Set(readings.map((it) => JSON.stringify(it.labels[topic]))).size > 1;
  const topics = (Object.keys(labels) as Topic[]).filter((topic) => differs(topic) || topic === ask?.topic);
  const choices = readings.map(({ attempt, steps, keys, ...own }, index) => ({
    label: dotted(
      ...topics.map((topic) => own.labels[topic]),
      steps === undefined ? say("read-no-route") : say("read-steps", { count: steps }),
    ),
    overrules: { ...(keys.length > 0 && { layout: keys.join(" ") }), ...attempt.overrules() },
    number: index + 1,
  }));
  const questions: Partial<Record<string, Text>> = { walls: say("ask-wall"), ends: say("ask-ends") };
  return new Question(ask?.question ?? questions[topics.join()] ?? say("ask-reading"), choices);
}
