/** Players of the hunt who see only its code block, its status line and its menus. They share no reasoning with the engine. */
import { layoutOf, type Passage } from "../../src/engine/dungeon/layout.ts";
import { cavesIn } from "../../src/engine/hunt/hunt.ts";

export interface Seen {
  readonly map: string;
  readonly status: string;
  /** The letters in each menu. */
  readonly shoot: readonly string[];
  readonly explore: readonly string[];
}

interface Clue {
  readonly count: number;
  readonly letters: readonly string[];
}

function readMap(text: string) {
  const all = text.slice(0, text.lastIndexOf("\n\n")).split("\n");
  const rows = all.filter((line) => /^[ <][\w+.#*@]/.test(line) && !/^[ v]*$/.test(line));
  const cellAt = (row: number, column: number) => rows[row].slice(1 + 3 * column, 4 + 3 * column);
  const shape = { rows: rows.length, columns: 7, wrapping: true };
  const passages: Passage[] = [];
  const cells: string[] = [];
  for (let row = 0; row < shape.rows; row++) {
    const below = all[all.indexOf(rows[0]) + 2 * row + 1] ?? "";
    for (let column = 0; column < shape.columns; column++) {
      const from = cells.push(cellAt(row, column)) - 1;
      if (/[->]/.test(cells[from])) passages.push({ from, direction: "right" });
      if (/[|v]/.test(below.charAt(1 + 3 * column))) passages.push({ from, direction: "down" });
    }
  }
  const { around, joined } = cavesIn(layoutOf(shape, passages));
  const lettersOf = (places: readonly number[]) =>
    places.flatMap((place) => (/^[a-z]/i.test(cells[place]) ? cells[place][0].toLowerCase() : []));
  const places = [...cells.keys()];
  const open = places.filter((place) => /^[\d.#]/.test(cells[place]));
  const numbers = open.map((place) => ({
    count: Number.parseInt(cells[place], 10) || 0,
    letters: lettersOf(around[place]),
  }));
  // Another's number is not 0, or what it sees would have opened by itself.
  const hidden = places.filter((place) => /^[*@]/.test(cells[place])).map((place) => lettersOf(around[place]));
  const tallies = [
    ...rows.map(
      (line, row) => [/=(\d+)/.exec(line)?.[1], places.filter((place) => Math.floor(place / 7) === row)] as const,
    ),
    ...[...(all.find((line) => /^ *=/.test(line)) ?? "").matchAll(/=(\d+)/g)].map(
      (found) => [found[1], places.filter((place) => place % 7 === found.index / 3)] as const,
    ),
  ].flatMap(([count, line]) => (count === undefined ? [] : { count: Number(count), letters: lettersOf(line) }));
  const flutters = open.map((place) => ({
    count: Number(cells[place].includes("~")),
    letters: lettersOf(joined[place]),
  }));
  return { weights: [...numbers, ...tallies], flutters, hidden, unexplored: lettersOf(places) };
}

/** Without the letters that a clue of nothing rules out. */
function narrowed(clues: readonly Clue[]) {
  const clear = new Set(clues.flatMap(({ count, letters }) => (count === 0 ? letters : [])));
  const live = clues.filter(({ count }) => count > 0);
  return {
    clear,
    clues: live.map(({ count, letters }) => ({ count, letters: letters.filter((one) => !clear.has(one)) })),
  };
}

function understand({ map, status }: Seen) {
  const { weights, flutters, hidden, unexplored } = readMap(map);
  const [wumpuses, ogres, bats] = ["wumpus", "ogre", "bat"].map((name) =>
    Number(new RegExp(`(\\d+) ${name}`).exec(status)?.[1] ?? 0),
  );
  const heard = narrowed(flutters);
  return {
    unexplored,
    hidden,
    monsters: wumpuses + ogres + bats,
    bats,
    heaviest: ogres > 0 ? 2 : 1,
    meanWeight: (wumpuses + 2 * ogres) / (wumpuses + ogres) || 1,
    weighed: narrowed(weights),
    heard,
    hasNoBat: (letter: string) => bats === 0 || heard.clear.has(letter),
  };
}

function bySingleClue(seen: Seen) {
  const { weighed, heard, hidden, bats, heaviest, unexplored, monsters } = understand(seen);
  const full = weighed.clues.filter(({ count, letters }) => count > heaviest * (letters.length - 1));
  const lone = heard.clues.filter(({ letters }) => letters.length === 1);
  const betrayed = hidden.filter((letters) => bats === 0 && letters.length === 1 && seen.explore.includes(letters[0]));
  const sure = unexplored.length === monsters ? unexplored : [...full, ...lone].flatMap(({ letters }) => letters);
  return [...sure, ...betrayed.flat()]
    .filter((letter) => seen.shoot.includes(letter))
    .map((letter) => `shoot ${letter}`);
}

function byTwoClues(seen: Seen) {
  const { weighed, heaviest, hasNoBat } = understand(seen);
  return weighed.clues.flatMap((one) =>
    weighed.clues.flatMap((other) => {
      const [onlyOne, onlyOther] = [
        [one, other],
        [other, one],
      ].map(([a, b]) => a.letters.filter((letter) => !b.letters.includes(letter)));
      // What only the one sees, less what only the other sees.
      const excess = one.count - other.count;
      const empty = excess === heaviest * onlyOne.length ? onlyOther : [];
      const full = excess > heaviest * (onlyOne.length - 1) ? onlyOne : [];
      return [
        ...empty
          .filter((letter) => hasNoBat(letter) && seen.explore.includes(letter))
          .map((letter) => `explore ${letter}`),
        ...full.filter((letter) => seen.shoot.includes(letter)).map((letter) => `shoot ${letter}`),
      ];
    }),
  );
}

/** Every move that one clue or two prove, the plainest first. */
export function sureMoves(seen: Seen) {
  return [...new Set([...bySingleClue(seen), ...byTwoClues(seen)])];
}

/** A cave's risk is the mean share that its clues give it. Entering risks a monster, and shooting risks none being there. */
function byLowestRisk(seen: Seen) {
  const { weighed, heard, unexplored, monsters, bats, meanWeight, hasNoBat } = understand(seen);
  const share = (clues: readonly Clue[], letter: string, usual: number, weight: number) => {
    const shares = clues
      .filter(({ letters }) => letters.includes(letter))
      .map(({ count, letters }) => count / weight / letters.length);
    return Math.min(
      1,
      shares.length > 0 ? shares.reduce((sum, one) => sum + one) / shares.length : usual / unexplored.length,
    );
  };
  const chance = (letter: string) => {
    const ofWeight = weighed.clear.has(letter) ? 0 : share(weighed.clues, letter, monsters - bats, meanWeight);
    return 1 - (1 - ofWeight) * (1 - (hasNoBat(letter) ? 0 : share(heard.clues, letter, bats, 1)));
  };
  const moves = [
    ...seen.explore.map((letter) => ({ move: `explore ${letter}`, risk: chance(letter) })),
    ...seen.shoot.map((letter) => ({ move: `shoot ${letter}`, risk: 1 - chance(letter) })),
  ];
  return moves.reduce((best, one) => (one.risk < best.risk ? one : best));
}

/** As if each had read all of their clues out to the other. */
function pooled([own, other = own]: readonly Seen[]): Seen {
  const [ownLines, otherLines] = [own, other].map(({ map }) => map.split("\n"));
  const merge = (line: string, row: number) =>
    line.replace(/[*@].?/g, (hidden, at) => otherLines[row]?.slice(at, at + 2).padEnd(2) ?? hidden);
  const end = ownLines.lastIndexOf("");
  return { ...own, map: ownLines.map((line, row) => (row < end ? merge(line, row) : line)).join("\n") };
}

/** All the sure moves of the menu that has the plainest one. */
function onePick(moves: readonly string[]) {
  return moves.filter((move) => move[0] === moves[0][0]);
}

/** Given each player's board, the moves of the next pick. */
export type Hunter = (boards: readonly Seen[]) => string[];

export const HUNTERS = {
  deducer: (boards) => onePick(sureMoves(pooled(boards))),
  singleClues: ([seen]) => [bySingleClue(seen)[0] ?? byLowestRisk(seen).move],
  lowestRisk: ([seen]) => [byLowestRisk(seen).move],
  /** Whoever is sure moves. If neither is, the one with the better odds guesses. */
  silentPair: (boards) => [
    boards.flatMap(sureMoves)[0] ?? boards.map(byLowestRisk).sort((a, b) => a.risk - b.risk)[0].move,
  ],
} satisfies Record<string, Hunter>;
