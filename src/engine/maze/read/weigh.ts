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
/** How many candidates are tried. The longer the text, the fewer. */
const TRIES = { most: 1000, least: 30, characters: 100_000_000 } as const;

/** What a stage decides. A later stage may decide the same again. */
type Topic = "rows" | "cells" | "lines" | "indent" | "tail" | "empty lines" | "outline" | "walls" | "ends";
type Stage = { readonly topic: Topic; candidatesOf(value: unknown): readonly Candidate<unknown>[] };

/** Stages in order, each of which turns a candidate of the one before into its own candidates. */
export class Stages<Value> {
  readonly list: readonly Stage[];

  constructor(list: readonly Stage[] = []) {
    this.list = list;
  }

  add<Next>(topic: Topic, candidatesOf: (value: Value) => readonly Candidate<Next>[]): Stages<Next> {
    return new Stages([...this.list, { topic, candidatesOf }]);
  }
}

/** What can be asked of a reading with every stage decided. */
export interface Attempt {
  /** A key that is equal for two attempts between the same two places. */
  readonly ends: string;
  /** The length of its shortest route, if it has one. */
  steps(): number | undefined;
  /** The options for its walls and ends. */
  overrules(): Overrules;
  reading(): Reading;
}

/** The candidates that have been chosen so far. */
interface Path {
  readonly depth: number;
  readonly doubt: number;
  readonly labels: Partial<Record<Topic, Text>>;
  readonly keys: readonly string[];
  readonly ask?: { readonly topic: Topic; readonly question: Text };
}

type Found = Path & { readonly attempt: Attempt };
type Solved = Found & { readonly steps: number | undefined };

/** Finds the readings in order of doubt, and makes only as many as are asked for. */
class Search<Value> {
  readonly #waiting: (Path & { make(): unknown })[];
  readonly #stages: readonly Stage[];
  readonly #attemptOf: (value: Value) => Attempt;
  readonly #layout: readonly string[];
  triesLeft: number;

  constructor(text: string, stages: Stages<Value>, attemptOf: (value: Value) => Attempt, options: Overrules) {
    this.#waiting = [{ depth: 0, doubt: 0, labels: {}, keys: [], make: () => text }];
    [this.#stages, this.#attemptOf] = [stages.list, attemptOf];
    this.#layout = `${options.layout ?? ""} ${options.emptyLines ?? ""}`.match(/\S+/g) ?? [];
    this.triesLeft = Math.max(TRIES.least, Math.min(TRIES.most, TRIES.characters / text.length));
  }

  next(mostDoubt: number): Found | MapError | undefined {
    for (;;) {
      const [first] = this.#waiting.sort((a, b) => a.doubt - b.doubt);
      if (!first || first.doubt > mostDoubt || this.triesLeft-- <= 0) return undefined;
      const { make, ...path } = this.#waiting.shift() as typeof first;
      try {
        const value = make();
        const stage = this.#stages[path.depth];
        if (value instanceof MapError) return value;
        if (!stage) return { ...path, attempt: this.#attemptOf(value as Value) };
        this.#follow(path, stage.topic, stage.candidatesOf(value));
      } catch (error) {
        if (!(error instanceof MapError)) throw error;
        this.#waiting.unshift({ ...path, doubt: path.doubt + FAULT, make: () => error });
      }
    }
  }

  #follow(path: Path, topic: Topic, candidates: readonly Candidate<unknown>[]): void {
    const chosen = candidates.find(({ key = "" }) => this.#layout.includes(key));
    // A choice need not name a candidate that no other comes close to.
    const isContested = candidates.filter(({ doubt }) => doubt <= CONCEIVABLE).length > 1;
    const paths = (chosen ? [chosen] : candidates).map(({ doubt, label, key, ask, make }) => ({
      depth: path.depth + 1,
      doubt: path.doubt + (chosen ? 0 : doubt),
      labels: { ...path.labels, [topic]: label },
      keys: key && (doubt > 0 || isContested) ? [...path.keys, key] : path.keys,
      ask: path.ask ?? (ask === undefined ? undefined : { topic, question: ask }),
      make,
    }));
    // In front, so that among equal doubts one reading is finished before the next is begun.
    this.#waiting.unshift(...paths);
  }
}

export function weigh<Value>(
  text: string,
  stages: Stages<Value>,
  attemptOf: (value: Value) => Attempt,
  options: Overrules,
): Reading {
  const search = new Search(text, stages, attemptOf, options);
  const found = search.next(Number.POSITIVE_INFINITY) ?? new NoMaze();
  if (found instanceof MapError) throw found;
  const solved = (it: Found): Solved => ({ ...it, steps: it.attempt.steps() });
  let rival = search.next(found.doubt + CONCEIVABLE);
  // A large maze with no rival need not be searched twice.
  if (!rival && !found.ask && search.triesLeft >= 0) return found.attempt.reading();

  const likeliest = solved(found);
  const limit = likeliest.doubt + (likeliest.steps === undefined || likeliest.ask ? CONCEIVABLE : PLAUSIBLE);
  const kept = [likeliest];
  for (; rival; rival = search.next(limit)) {
    const other = rival instanceof MapError || rival.doubt > limit ? undefined : solved(rival);
    if (other && (other.steps !== undefined || other.doubt === likeliest.doubt)) kept.push(other);
  }
  const agree = (one: Solved, other: Solved): boolean =>
    one.steps === other.steps && one.attempt.ends === other.attempt.ends;
  const distinct = kept.filter((one, index) => kept.findIndex((other) => agree(one, other)) === index);
  const isAgreed = distinct.length === 1 || kept.every(({ steps }) => steps === undefined);
  const shown = kept.find(({ ask }) => !ask);
  // A reading that was never tried cannot be said to agree.
  if (isAgreed && shown && search.triesLeft >= 0) return shown.attempt.reading();
  // People post mazes that have a route, so those choices come first unless they are far less likely.
  const rank = ({ doubt, steps }: Solved): number => doubt + (steps === undefined ? PLAUSIBLE + 0.5 : 0);
  throw questionAbout(distinct.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_CHOICES));
}

/** Each choice names only what sets it apart. */
function questionAbout(readings: readonly Solved[]): Question {
  const [{ labels, ask }] = readings as [Solved];
  const differs = (topic: Topic): boolean => new Set(readings.map((it) => JSON.stringify(it.labels[topic]))).size > 1;
  const topics = (Object.keys(labels) as Topic[]).filter((topic) => differs(topic) || topic === ask?.topic);
  const choices = readings.map(({ attempt, steps, keys, labels: own }, index) => ({
    label: dotted(
      ...topics.map((topic) => own[topic]),
      steps === undefined ? say("read-no-route") : say("read-steps", { count: steps }),
    ),
    overrules: { ...(keys.length > 0 && { layout: keys.join(" ") }), ...attempt.overrules() },
    number: index + 1,
  }));
  const questions: Partial<Record<string, Text>> = { walls: say("ask-wall"), ends: say("ask-ends") };
  return new Question(ask?.question ?? questions[topics.join()] ?? say("ask-reading"), choices);
}
