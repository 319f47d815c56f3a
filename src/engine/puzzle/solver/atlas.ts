import { DIRECTIONS, type Direction } from "../../direction.ts";
import { neighbour, OUTSIDE, type Size } from "../grid.ts";
import type { Level } from "../level.ts";
import { isInert } from "../mechanics/walk.ts";
import type { Player, Position, Seat } from "../position.ts";
import { BOMB, CRATE, FLOOR, GAP, isKey, isWall, SPRING, SWITCH_OFF, WALL } from "../tiles.ts";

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

/**
 * Work is counted, never timed, so that the same question always gets the same answer.
 * A node is one step tried on the rules. Other work is charged as the nodes that take as long, or as much memory.
 */
export class Budget {
  #spent = 0;
  #limit: number;

  constructor(nodes: number) {
    this.#limit = nodes;
  }

  get isSpent(): boolean {
    return this.#spent >= this.#limit;
  }

  spend(nodes: number): void {
    this.#spent += nodes;
  }

  /** Runs one stage of the work on at most `nodes` of what is left. */
  within<Result>(nodes: number, stage: () => Result): Result {
    return this.#until(Math.min(this.#limit, this.#spent + nodes), stage);
  }

  /** Runs a little work that must not be cut short. It is still counted. */
  freely<Result>(work: () => Result): Result {
    return this.#until(Infinity, work);
  }

  #until<Result>(limit: number, work: () => Result): Result {
    const outer = this.#limit;
    this.#limit = limit;
    const result = work();
    this.#limit = outer;
    return result;
  }
}

/** A way to meet the object on `cell`: stand on `from` and step in `direction`. */
export interface Contact {
  readonly cell: number;
  readonly from: number;
  readonly direction: Direction;
}

/** The shortest walks from where a player stands, over cells on which a step does nothing but move them. */
export class Walks {
  /** Nearest first. */
  readonly cells: number[];
  /** Nearest first. */
  readonly contacts: Contact[] = [];
  /** Equal for walks that cover the same cells, and almost surely different otherwise. */
  readonly areaHash: number;
  readonly #neighbours: Int16Array;
  /** For each cell reached: four times one more than its steps, plus the index of the direction of the last. */
  readonly #marks: number[];

  constructor(size: Size, neighbours: Int16Array, grid: string, walker: Player, obstacle: number) {
    const marks: number[] = new Array(grid.length).fill(0);
    const cells = [walker.cell];
    let areaHash = 0;
    marks[walker.cell] = 4;
    for (const from of cells) {
      areaHash = (areaHash + (Math.imul(from * from + from + 1, 0x9e3779b1) >>> 12)) & 0xffff;
      const mark = ((marks[from] ?? 0) & ~3) + 4;
      for (let side = 0; side < 4; side++) {
        const cell = neighbours[from * 4 + side] ?? OUTSIDE;
        if (cell === OUTSIDE || cell === obstacle) continue;
        const tile = grid.charAt(cell);
        if (tile !== FLOOR) {
          if (isWall(tile) || tile === GAP) continue;
          const direction = DIRECTIONS[side] as Direction;
          if (!isInert(size, grid, cell, direction, walker)) {
            this.contacts.push({ cell, from, direction });
            continue;
          }
        }
        if (marks[cell] !== 0) continue;
        marks[cell] = mark + side;
        cells.push(cell);
      }
    }
    this.cells = cells;
    this.areaHash = areaHash;
    this.#neighbours = neighbours;
    this.#marks = marks;
  }

  reaches(cell: number): boolean {
    return cell !== OUTSIDE && this.#marks[cell] !== 0;
  }

  stepsTo(cell: number): number {
    return ((this.#marks[cell] ?? 0) >> 2) - 1;
  }

  /** The direction of the last step to a cell that is reached, other than the first. */
  stepOnto(cell: number): Direction {
    return DIRECTIONS[(this.#marks[cell] ?? 0) & 3] as Direction;
  }

  /** The cells stepped onto on the way to one that is reached, in order. */
  routeTo(end: number): number[] {
    const route: number[] = new Array(this.stepsTo(end));
    for (let cell = end, index = route.length - 1; index >= 0; index--) {
      route[index] = cell;
      // Opposite directions are paired in `DIRECTIONS`, so flipping the low bit turns round.
      cell = this.#neighbours[cell * 4 + (((this.#marks[cell] ?? 0) & 3) ^ 1)] ?? OUTSIDE;
    }
    return route;
  }
}
