import { type Part, present, say, type Text, truncate } from "../text.ts";
import type { Level } from "./level.ts";
import { isSwitch, KEY, SOLID, SPRING, TORCH, WALL } from "./tiles.ts";

/** The fewest cells that can enclose another. */
const LEAST_OUTLINE = 8;
const MOST_ROWS_NAMED = 3;

/** A comment that begins much like `Title:`, `Tip:` or `Hint:`, and is none of them. */
const NEARLY_A_CAPTION =
  /^\s*#+\s*(?!(title|tip|hint)\s*:)((t[ií]?[tlp]|hi?n)\p{L}{0,3}\s*:|(t[ií]t\p{L}{1,3}|tip|hint)(?!\p{L})).*/imu;

/** Likely mistakes in a level that parses. */
export function levelFaults(level: Level): Text[] {
  const { grid, width, locks, dark } = level;
  const keys = [...grid].filter((tile) => tile === KEY).length;
  const switches = [...grid].filter(isSwitch).length;
  const lockFaults = locks.flatMap((lock, door) => {
    if (!grid.includes(String(door))) return [lock.keys + lock.switches > 0 && say("level-door-unused", { door })];
    return [
      lock.keys > keys && say("level-few-keys", { door, needed: lock.keys, found: keys }),
      lock.switches > switches && say("level-few-switches", { door, needed: lock.switches, found: switches }),
    ];
  });
  const count = (wanted: string): number => grid.split(wanted).length - 1;
  const lastRow = grid.slice(-width).trim();
  return present([
    /^\d{3}$/.test(lastRow) && say("level-door-line-joined", { typed: lastRow, meant: [...lastRow].join(" ") }),
    count(SPRING) >= Math.max(LEAST_OUTLINE, count(WALL)) && say("level-walls-of-springs"),
    ...unevenRows(level),
    ...lockFaults,
    keys > 0 && locks.every((lock) => lock.keys === 0) && say("level-key-unused"),
    mistypedCaption(level),
    dark && !grid.includes(TORCH) && say("level-no-torch"),
  ]);
}

/** Warns of rows that differ from the usual length, unless the lengths vary so much that the shape looks deliberate. */
function unevenRows({ drawnWidths, grid, width }: Level): Text[] {
  const rows = drawnWidths.flatMap((length, index) =>
    grid[index * width] === SOLID ? [] : [{ row: index + 1, length }],
  );
  const lengths = rows.map(({ length }) => length);
  const isRectangle = lengths[0] === lengths.at(-1) || new Set(lengths).size === 2;
  const ofMost = lengths.find((length) => 2 * lengths.filter((other) => other === length).length > lengths.length);
  const usual = ofMost ?? (isRectangle ? lengths[0] : undefined);
  if (usual === undefined) return [];
  const uneven = rows.filter(({ length }) => length !== usual);
  return uneven.slice(0, MOST_ROWS_NAMED).map((row) => say("level-row-uneven", { ...row, usual }));
}

function mistypedCaption({ source }: Level): Part {
  const line = NEARLY_A_CAPTION.exec(source)?.[0].trim();
  return line && say("level-caption-mistyped", { text: truncate(line, 30) });
}
