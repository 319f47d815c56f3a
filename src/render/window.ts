export interface Extent {
  readonly rows: number;
  readonly columns: number;
}

/** A rectangle of a board's cells. */
export interface Window extends Extent {
  readonly top: number;
  readonly left: number;
}

/** At most `size` cells of a board, with the given cell in the middle where the edges allow it. */
export function windowAround(board: Extent, size: Extent, row: number, column: number): Window {
  const [rows, columns] = [Math.min(size.rows, board.rows), Math.min(size.columns, board.columns)];
  const top = Math.max(0, Math.min(row - (rows >> 1), board.rows - rows));
  const left = Math.max(0, Math.min(column - (columns >> 1), board.columns - columns));
  return { top, left, rows, columns };
}

export function isInside({ top, left, rows, columns }: Window, row: number, column: number): boolean {
  return row >= top && row < top + rows && column >= left && column < left + columns;
}

export function fitsWithin({ rows, columns }: Extent, room: Extent): boolean {
  return rows <= room.rows && columns <= room.columns;
}
