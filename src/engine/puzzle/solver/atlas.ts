import { DIRECTIONS } from "../../direction.ts";
import { neighbour, OUTSIDE } from "../grid.ts";
import type { Level } from "../level.ts";
import type { Player, Position, Seat } from "../position.ts";
import { BOMB, CRATE, FLOOR, isKey, SPRING, SWITCH_OFF, WALL } from "../tiles.ts";
import type { Budget } from "./budget.ts";
import { Walks } from "./walks.ts";

/** Where things lie on one grid. */
export interface Layout {
  readonly id: number;
  readonly keys: readonly number[];
  readonly switchesOff: readonly number[];
  readonly bombs: readonly number[];
  readonly crates: readonly number[];
  readonly springs: readonly number[];
  /** Equal for grids with the same walls, and almost surely different otherwise. */
  readonly wallHash: number;
}

const CELLS_A_NODE = { layout: 30, thing: 2, walk: 8, blankWalk: 150 } as const;
const MOST_CACHED_WORDS = 1_000_000;
const WORDS_A_CONTACT = 8;

/** What the searches of one level share: its budget, and all that is worth working out only once. */
export class Atlas {
  readonly level: Level;
  readonly budget: Budget;
  /** Four for each cell, in the order of `DIRECTIONS`. */
  readonly neighbours: Int16Array;
  readonly #layouts = new Map<string, Layout>();
  readonly #walks = new Map<number, Walks>();
  #cachedWords = 0;

  constructor(level: Level, budget: Budget) {
    this.level = level;
    this.budget = budget;
    this.neighbours = new Int16Array(level.grid.length * DIRECTIONS.length);
    for (let cell = 0, slot = 0; cell < level.grid.length; cell++) {
      for (const direction of DIRECTIONS) this.neighbours[slot++] = neighbour(level, cell, direction);
    }
  }

  layoutOf(grid: string): Layout {
    let layout = this.#layouts.get(grid);
    if (layout === undefined) {
      layout = readLayout(grid, this.#layouts.size);
      this.#layouts.set(grid, layout);
      const { keys, switchesOff, bombs, crates, springs } = layout;
      const things = keys.length + switchesOff.length + bombs.length + crates.length + springs.length;
      this.budget.spend(4 + grid.length / CELLS_A_NODE.layout + things / CELLS_A_NODE.thing);
    }
    return layout;
  }

  /** Where a player can walk if nobody is in the way, or nobody but on `obstacle`. */
  walksOf({ grid, players }: Position, seat: Seat, obstacle: number = OUTSIDE): Walks {
    const { cell, item } = players[seat];
    const cells = grid.length + 1;
    const key = ((this.layoutOf(grid).id * cells + cell) * cells + obstacle + 1) * 2 + (item === null ? 0 : 1);
    let walks = this.#walks.get(key);
    if (walks === undefined) {
      walks = new Walks(this.level, this.neighbours, grid, players[seat], obstacle);
      this.#remember(key, walks);
      const visited = walks.cells.length + walks.contacts.length;
      this.budget.spend(2 + visited / CELLS_A_NODE.walk + cells / CELLS_A_NODE.blankWalk);
    }
    return walks;
  }

  #remember(key: number, walks: Walks): void {
    if (this.#cachedWords > MOST_CACHED_WORDS) {
      this.#walks.clear();
      this.#cachedWords = 0;
    }
    this.#walks.set(key, walks);
    this.#cachedWords += this.level.grid.length + walks.cells.length + walks.contacts.length * WORDS_A_CONTACT;
  }

  /** Equal for positions that play the same, the ghosts' dice apart. */
  keyOf(position: Position): string {
    const [first, second] = position.players;
    return this.keyWith(position, [first.cell, second.cell, stanceOf(first), stanceOf(second), ...position.ghosts]);
  }

  /** A key for all of a position but where the players are, which `places` stands for: 16 bits each. */
  keyWith({ grid, players, paid, bombs }: Position, places: number[]): string {
    const { id } = this.layoutOf(grid);
    places.push(id >> 16, id, loadOf(players[0]), loadOf(players[1]), bombs.length);
    for (const { cell, seat, fuse } of bombs) places.push(cell * 16 + fuse * 2 + seat);
    for (let door = 0; door < paid.length; door++) if (paid[door] !== 0) places.push((paid[door] ?? 0) * 16 + door);
    return String.fromCharCode(...places);
  }
}

function loadOf({ keys, item, out }: Player): number {
  return keys * 8 + (item === null ? 0 : item === "bomb" ? 2 : 4) + (out ? 1 : 0);
}

function stanceOf({ leaning, runUp }: Player): number {
  const lean = leaning === null ? 0 : DIRECTIONS.indexOf(leaning) + 1;
  return runUp === null ? lean : lean + 8 * (runUp.steps * 4 + DIRECTIONS.indexOf(runUp.direction));
}

function readLayout(grid: string, id: number): Layout {
  const keys: number[] = [];
  const switchesOff: number[] = [];
  const bombs: number[] = [];
  const crates: number[] = [];
  const springs: number[] = [];
  let wallHash = 0;
  for (let cell = 0; cell < grid.length; cell++) {
    const tile = grid.charAt(cell);
    if (tile === FLOOR) continue;
    if (tile === WALL) wallHash = (Math.imul(wallHash, 8191) + cell) | 0;
    else if (tile === CRATE) crates.push(cell);
    else if (tile === SPRING) springs.push(cell);
    else if (tile === SWITCH_OFF) switchesOff.push(cell);
    else if (tile === BOMB) bombs.push(cell);
    else if (isKey(tile)) keys.push(cell);
  }
  return { id, keys, switchesOff, bombs, crates, springs, wallHash };
}
