import { Refusal } from "../refusal.ts";
import { say, type Text } from "../text.ts";

export const MAX_MAP_BYTES = 20 * 1024 * 1024;
const MAX_MAP_CELLS = 20_000_000;

/** What a cell holds. Everything below `WALL` can be walked on. */
export const FLOOR = 0;
export const START = 1;
export const GOAL = 2;
export const WALKWAY = 3;
export const WALL = 4;

/** The characters of a map, indexed by what a cell holds. */
const GLYPHS = ".W$|@";

export interface Size {
  readonly rows: number;
  readonly columns: number;
  readonly levels: number;
}

export interface Place {
  readonly row: number;
  readonly column: number;
  readonly level: number;
}

/**
 * A wall follows each row, and a row of walls lies around each level, so a search never checks bounds:
 * a cell's neighbours are at ±1 and ±`rowStride`, and the next level is `levelStride` on.
 */
export interface Maze extends Size {
  readonly cells: Uint8Array;
  readonly rowStride: number;
  readonly levelStride: number;
  /** The characters that its file used, in the order of `GLYPHS`. */
  readonly glyphs: string;
  /** Set when its walls are lines. Only every other row and column then holds the person's cells. */
  readonly lattice?: Lattice;
  /** The person's own rows, unless `glyphs` can write them again. */
  readonly source?: Source;
}

/** Where the cells of a line drawing are, in characters. */
export interface Lattice {
  readonly rows: number;
  readonly columns: number;
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

/** A rectangle of text. */
export interface Source {
  readonly rows: number;
  readonly columns: number;
  /** Indexes into `symbols`, row after row. */
  readonly cells: Uint8Array;
  readonly symbols: readonly string[];
  /** How many cells hold each symbol. */
  readonly counts: readonly number[];
  /** What stands between two cells of a row. */
  readonly separator: string;
}

export function checkCellCount({ rows, columns, levels }: Size, line: number): void {
  if (rows * columns * levels > MAX_MAP_CELLS) {
    throw new MapError("IncorrectMapFormat", { line }, say("map-too-many-cells", { rows, columns, levels }));
  }
}

/** A maze of solid wall, for a reader to carve. */
export function solidMaze({ rows, columns, levels }: Size, line: number, glyphs: string = GLYPHS): Maze {
  checkCellCount({ rows, columns, levels }, line);
  const rowStride = columns + 1;
  const levelStride = (rows + 1) * rowStride;
  const cells = new Uint8Array(levels * levelStride + rowStride).fill(WALL);
  return { rows, columns, levels, cells, rowStride, levelStride, glyphs };
}

export function cellAt(maze: Maze, row: number, column: number, level: number): number {
  return level * maze.levelStride + (row + 1) * maze.rowStride + column;
}

/** The first cell of a row, counting rows straight through all levels as a file does. */
export function rowStart(maze: Maze, fileRow: number): number {
  return cellAt(maze, fileRow % maze.rows, 0, Math.floor(fileRow / maze.rows));
}

export function placeOf(maze: Maze, cell: number): Place {
  return {
    row: Math.floor((cell % maze.levelStride) / maze.rowStride) - 1,
    column: cell % maze.rowStride,
    level: Math.floor(cell / maze.levelStride),
  };
}

/** The size as the person counts it, which for a line drawing is in cells. The three functions below count likewise. */
export function shownSize({ lattice, rows, columns, levels }: Maze): Size {
  return { rows: lattice?.rows ?? rows, columns: lattice?.columns ?? columns, levels };
}

export function shownPlace(maze: Maze, cell: number): Place {
  const place = placeOf(maze, cell);
  return maze.lattice ? { row: (place.row - 1) >> 1, column: (place.column - 1) >> 1, level: 0 } : place;
}

export function cellShownAt(maze: Maze, row: number, column: number, level = 0): number {
  return maze.lattice ? cellAt(maze, 2 * row + 1, 2 * column + 1, 0) : cellAt(maze, row, column, level);
}

export function shownRoute(maze: Maze, route: Int32Array): Int32Array {
  return maze.lattice ? route.filter((_, index) => index % 2 === 0) : route;
}

type MapErrorKind = "IncorrectMapFormat" | "IncompleteMap" | "IllegalMapCharacter" | "IllegalCommandLineInputs";

/** Both count from 1, as an editor does. */
interface Position {
  readonly line?: number;
  readonly column?: number;
}

export class MapError extends Refusal {
  readonly kind: MapErrorKind;
  readonly position: Position;
  readonly problem: Text;

  constructor(kind: MapErrorKind, position: Position, problem: Text) {
    super(located(kind, position, problem));
    this.kind = kind;
    this.position = position;
    this.problem = problem;
  }
}

function located(kind: MapErrorKind, { line, column }: Position, problem: Text): Text {
  if (line === undefined) return say("map-fault", { kind, problem });
  if (column === undefined) return say("map-fault-at-line", { kind, line, problem });
  return say("map-fault-at-column", { kind, line, column, problem });
}

/** The input holds nothing that could be a maze, as against a maze with a fault. */
export class NoMaze extends MapError {
  constructor(problem: Text = say("map-not-found"), position: Position = {}) {
    super("IncorrectMapFormat", position, problem);
  }
}

export function mapTooLarge(): MapError {
  return new MapError("IncorrectMapFormat", {}, say("map-too-large"));
}
