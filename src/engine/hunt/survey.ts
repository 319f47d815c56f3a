/** All that the hunters can see of a floor. Boards and reasoning are both made from this, so neither can tell more. */

import { type Caves, type Floor, type Lairs, type Monster, type Tool, WEIGHT } from "./hunt.ts";

export interface Clue {
  /** A cave's number or the flutter of bats heard there, a row's or a column's tally, or what is left on the whole floor. */
  readonly kind: "number" | "bats" | "row" | "column" | "floor";
  /** The cave, row or column. */
  readonly at: number;
  /** Of living monsters: their weight, or for `bats` 1 if there is any. */
  readonly count: number;
  /** The unexplored caves that it speaks of. */
  readonly caves: readonly number[];
}

export interface Survey {
  readonly map: Caves;
  /** By location. A tunnel is never open. */
  readonly isOpen: readonly boolean[];
  readonly left: Readonly<Record<Monster, number>>;
  readonly clues: readonly Clue[];
  /** The unexplored caves that a passage leads to, and those that an arrow can reach. */
  readonly enterable: readonly number[];
  readonly shootable: readonly number[];
}

/** The generator surveys a floor thousands of times, so this keeps to plain loops. */
export function surveyOf(floor: Lairs, isOpen: readonly boolean[], tools: readonly Tool[]): Survey {
  const { rows, columns, wrapping, exits, caves, around, joined, monsters } = floor;
  const left = { wumpus: 0, ogre: 0, bat: 0 };
  const [weights, bats] = [new Uint8Array(exits.length), new Uint8Array(exits.length)];
  for (const [cave, monster] of monsters) {
    if (isOpen[cave]) continue;
    left[monster]++;
    weights[cave] = WEIGHT[monster];
    bats[cave] = Number(monster === "bat");
  }

  const clues: Clue[] = [];
  const add = (kind: Clue["kind"], at: number, among: readonly number[] = []): void => {
    let closed: number[] | undefined;
    let count = 0;
    for (const cave of among) {
      if (isOpen[cave]) continue;
      closed ??= [];
      closed.push(cave);
      count = kind === "bats" ? count | (bats[cave] as number) : count + (weights[cave] as number);
    }
    if (closed) clues.push({ kind, at, count, caves: closed });
  };
  const touchesOpen = (neighbours: readonly number[] = []): boolean => {
    for (const cave of neighbours) if (isOpen[cave]) return true;
    return false;
  };
  const hasLongbow = tools.includes("longbow");
  const [unexplored, enterable, shootable]: [number[], number[], number[]] = [[], [], []];
  for (const cave of caves) {
    if (isOpen[cave]) {
      add("number", cave, around[cave]);
      if (left.bat > 0) add("bats", cave, joined[cave]);
      continue;
    }
    unexplored.push(cave);
    const isJoined = touchesOpen(joined[cave]);
    if (isJoined) enterable.push(cave);
    if (isJoined || (hasLongbow && touchesOpen(around[cave]))) shootable.push(cave);
  }
  for (let row = 1; row < rows && tools.includes("chalk"); row += 2) {
    add(
      "row",
      row,
      unexplored.filter((cave) => Math.floor(cave / columns) === row),
    );
  }
  for (let column = 1; column < columns && tools.includes("plumb"); column += 2) {
    add(
      "column",
      column,
      unexplored.filter((cave) => cave % columns === column),
    );
  }
  add("floor", 0, unexplored);
  return { map: { rows, columns, wrapping, exits, caves, around, joined }, isOpen, left, clues, enterable, shootable };
}

/** The caves that a clue of nothing clears of wumpuses and ogres, and those that silence clears of bats. */
export function clearedIn({ clues, left }: Survey): { ofWeight: Set<number>; ofBats(cave: number): boolean } {
  const [ofWeight, silent] = [new Set<number>(), new Set<number>()];
  for (const { kind, count, caves } of clues) {
    if (count === 0) for (const cave of caves) (kind === "bats" ? silent : ofWeight).add(cave);
  }
  return { ofWeight, ofBats: (cave) => left.bat === 0 || silent.has(cave) };
}

/** Opens a cave, and then every cave that is plainly safe and can be reached. */
export function opened(floor: Lairs, before: readonly boolean[], cave: number, tools: readonly Tool[]): Survey {
  const isOpen = before.slice();
  isOpen[cave] = true;
  for (;;) {
    const survey = surveyOf(floor, isOpen, tools);
    const { ofWeight, ofBats } = clearedIn(survey);
    const safe = survey.enterable.filter((next) => ofWeight.has(next) && ofBats(next));
    if (safe.length === 0) return survey;
    for (const next of safe) isOpen[next] = true;
  }
}

export function openingOf(floor: Lairs, tools: readonly Tool[]): Survey {
  return opened(
    floor,
    Array.from(floor.exits, () => false),
    floor.start,
    tools,
  );
}

export function unexploredIn({ map, isOpen }: Survey): number[] {
  return map.caves.filter((cave) => !isOpen[cave]);
}

export function withLetters(lairs: Lairs): Floor {
  return { ...lairs, lettered: unexploredIn(openingOf(lairs, [])) };
}

export function monstersLeft({ left }: Pick<Survey, "left">): number {
  return left.wumpus + left.ogre + left.bat;
}
