/** What the symbols of other people's mazes usually mean. */

import { say, type Text } from "../../text.ts";

export const SPACE = 0;
/** Ids fit a byte, with one to spare. A text with more symbols is no maze, so the rest share the last id. */
export const MAX_SYMBOLS = 255;
/** The spare id. In a sheet it is a space that lies outside the maze. */
export const OUTSIDE = MAX_SYMBOLS;

const setOf = (symbols: string): ReadonlySet<string> => new Set(symbols.split(" "));

/** These are never anything else. */
export const SURE_WALLS = setOf("# █ ▓ ■ 🧱");
export const USUAL_WALLS = setOf("# █ ▓ ■ 🧱 ▒ X x * % W w @ 1 -1 ⬛ ◼ ◾ 🌲 🌳");
export const USUAL_FLOORS = setOf(". · 0 o O - _ ░ □ ⬜ ◻ ◽ ▫");
export const ARROWS = /^[<>^v←-↓]+$/;
/** In upper case. The first set of each is the stronger claim. */
export const USUAL_STARTS = [setOf("S START ENTRANCE ENTRY 🚩"), setOf("A W P K @ IN")] as const;
export const USUAL_GOALS = [setOf("E G F $ END EXIT GOAL FINISH 🏁"), setOf("B C T D X Z OUT")] as const;

export function isAmong(sets: readonly ReadonlySet<string>[], symbol: string): boolean {
  return sets.some((set) => set.has(symbol.toUpperCase()));
}

export function roleOf(symbol: string): "start" | "goal" | undefined {
  return isAmong(USUAL_STARTS, symbol) ? "start" : isAmong(USUAL_GOALS, symbol) ? "goal" : undefined;
}

export function isUsualEnd(symbol: string): boolean {
  return roleOf(symbol) !== undefined;
}

/** Whether mazes often use it, as a wall, a floor or an end. */
export function isFamiliar(symbol: string): boolean {
  return isUsualEnd(symbol) || USUAL_FLOORS.has(symbol) || USUAL_WALLS.has(symbol);
}

/** How many of these cells hold each symbol. */
export function tally(cells: Uint8Array, symbols: readonly string[]): number[] {
  const counts = new Int32Array(symbols.length);
  for (let at = 0; at < cells.length; at++) (counts[cells[at] as number] as number)++;
  return [...counts];
}

export function nameSymbol(symbol: string): Text {
  return symbol === " " ? say("read-space") : symbol;
}

/** Numbers the symbols of one text. A symbol is a character, an emoji, or a whole field such as `-1`. */
export class Alphabet {
  readonly symbols: string[] = [" "];
  readonly #ids = new Map<string, number>([
    ["", SPACE],
    [" ", SPACE],
  ]);
  /** The ids of single characters, plus one: a map is too slow for millions of cells. */
  readonly #byCode = new Uint16Array(0x10000);

  idOf(symbol: string): number {
    let id = this.#ids.get(symbol);
    if (id === undefined) {
      if (this.symbols.length === MAX_SYMBOLS) return MAX_SYMBOLS - 1;
      id = symbol.trim() === "" ? SPACE : this.symbols.push(symbol) - 1;
      this.#ids.set(symbol, id);
    }
    return id;
  }

  idOfCode(code: number): number {
    this.#byCode[code] ||= this.idOf(String.fromCharCode(code)) + 1;
    return (this.#byCode[code] as number) - 1;
  }
}
