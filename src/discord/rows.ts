/** Keeps rows of buttons within a phone's width. Discord would wrap a wider one wherever it happens to run out. */

import { present } from "../engine/text.ts";
import type { Button, Menu, Row } from "../render/screen.ts";
import type { Language } from "../text/language.ts";

/** Discord's limit. */
export const MAX_ROWS = 5;

/** In pixels, on a screen of 390. Discord promises no sizes, so these are the playground's. */
const WIDTH = {
  row: 316,
  gap: 6,
  padding: 28,
  leastButton: 52,
  emoji: 26,
  narrow: 4.2,
  usual: 7.9,
  wide: 11.2,
} as const;

function widthOf({ label, emoji }: Button, language: Language): number {
  const words = label === undefined ? "" : language.plain(label);
  const [narrow, wide] = [/[ijltfrI1 .,:'’·]/g, /[mw\p{Lu}жмфшщыю]/gu].map(
    (kind) => words.match(kind)?.length ?? 0,
  ) as [number, number];
  const text = narrow * WIDTH.narrow + wide * WIDTH.wide + (words.length - narrow - wide) * WIDTH.usual;
  const sign = emoji === undefined ? 0 : WIDTH.emoji + (words === "" ? 0 : WIDTH.gap);
  return Math.max(WIDTH.leastButton, WIDTH.padding + sign + text);
}

/** How many of these buttons fit one row. The first always does. */
function countFitting(buttons: readonly Button[], language: Language): number {
  let width = -WIDTH.gap;
  const over = buttons.findIndex((button) => {
    width += WIDTH.gap + widthOf(button, language);
    return width > WIDTH.row;
  });
  return over < 0 ? buttons.length : Math.max(1, over);
}

/** Buttons that do not fit go to the overflow menu if they can, and else to a row of their own while there is one to spare. */
export function fittedRows(all: readonly Row[], language: Language): (Button[] | Menu)[] {
  const hasOverflow = all.some((row) => "id" in row && row.isOverflow);
  const moved: Button[] = [];
  const rows = all.flatMap((row): (Button[] | Menu)[] => {
    if (!("id" in row)) {
      const buttons = present(row);
      if (hasOverflow && buttons[0]?.option) moved.push(...buttons.splice(countFitting(buttons, language)));
      return buttons.length > 0 ? [buttons] : [];
    }
    if (!row.isOverflow || row.options === "people") return [row];
    const options = [...moved.flatMap(({ option, disabled }) => (option && !disabled ? option : [])), ...row.options];
    return options.length > 0 ? [{ ...row, options }] : [];
  });
  for (const [index, row] of rows.entries()) {
    if ("id" in row || row[0]?.option || rows.length === MAX_ROWS) continue;
    const rest = row.splice(countFitting(row, language));
    if (rest.length > 0) rows.splice(index + 1, 0, rest);
  }
  return rows;
}
