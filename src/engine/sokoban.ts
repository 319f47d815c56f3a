/** Recognises a Sokoban level in the XSB format, which looks like both a maze and a puzzle level and is neither. */

/** A collection's first level is well within this, and a huge maze costs no more than a small one. */
const MOST_CHARACTERS = 64_000;

/** Starts and ends with a wall. Floor is a space, `-` or `_`. */
const ROW = /^[\s_-]*#([\s_#@+$*.-]*#)?[\s_-]*$/;
const OUTER_WALL = /^[\s_#-]*$/;
/** A puzzle level may quote a Sokoban level in its comments. Its row with `&` is told from prose by the letters. */
const PUZZLE_ROW = /^[^&a-ce-z]*&[^a-ce-z]*$/;

export function isSokoban(text: string): boolean {
  const lines = text.slice(0, MOST_CHARACTERS).split(/\r{0,2}\n|\r/);
  return boardsAmong(lines).some(isSokobanBoard) && !lines.some((line) => PUZZLE_ROW.test(line));
}

/** Each run of rows. Titles, comments and blank lines come between them. */
function boardsAmong(lines: readonly string[]): string[][] {
  const boards: string[][] = [[]];
  for (const line of lines) {
    if (ROW.test(line)) boards.at(-1)?.push(line.trim());
    else if (boards.at(-1)?.length) boards.push([]);
  }
  return boards;
}

function isSokobanBoard(rows: readonly string[]): boolean {
  const [top = "", bottom = ""] = [rows[0], rows.at(-1)];
  // A maze with spaces between its cells never has two walls side by side.
  if (!top.includes("##") || !OUTER_WALL.test(top) || !OUTER_WALL.test(bottom)) return false;
  const cells = rows.join("");
  const count = (glyphs: RegExp): number => cells.match(glyphs)?.length ?? 0;
  // `*` is a box on a goal, and `+` the player on one.
  const looseBoxes = count(/\$/g);
  if (count(/[@+]/g) !== 1 || looseBoxes === 0 || looseBoxes !== count(/[.+]/g)) return false;
  // With no other floor the dots are a maze's floor, unless one push wins.
  return /[\s_*-]|@\$\.|\.\$@/.test(cells);
}
