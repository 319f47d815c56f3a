/** What a cell of a grid can hold. Players, ghosts and lit bombs are kept beside the grid; a door is its digit. */
export const FLOOR = " ";
export const WALL = "W";
export const KEY = "K";
/** Told apart from a key that the level put there, because it scores nothing. */
export const DROPPED_KEY = "k";
export const SWITCH_OFF = "-";
export const SWITCH_ON = "+";
export const BOMB = "@";
export const TORCH = "!";
export const CRATE = "*";
export const RIDDLE = "?";
export const SPRING = "#";
export const GAP = "~";
/** The status rows and all that lies outside the map: a wall that is never blasted or vaulted. */
export const SOLID = "L";

export const GHOST = "G";
export const SEATS = ["$", "&"] as const;

export function isDoor(tile: string): boolean {
  return tile >= "0" && tile <= "9";
}

export function isKey(tile: string): boolean {
  return tile === KEY || tile === DROPPED_KEY;
}

export function isItem(tile: string): boolean {
  return tile === BOMB || tile === TORCH;
}

export function isSwitch(tile: string): boolean {
  return tile === SWITCH_OFF || tile === SWITCH_ON;
}

export function isWall(tile: string): boolean {
  return tile === WALL || tile === SOLID;
}
