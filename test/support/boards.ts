import { findControl } from "./driver/finding.ts";
import type { Reply } from "./driver.ts";

function found(reply: Reply, pattern: RegExp) {
  const match = pattern.exec(reply.text);
  if (!match) throw new Error(`Expected ${pattern} in:\n${reply.text}`);
  return match[1];
}

export const idOf = (board: Reply) => found(board, /(?:Game|^-# \p{L}+) ([a-z\d]{8,})/mu);
export const stepOf = (board: Reply) => Number(found(board, /Step (\d+)/));
export const codeOf = (board: Reply) => found(board, /```\n(.*?)\n```/s);
/** The code block without its legend. A puzzle's is given in the glyphs of a level file, however walls are drawn. */
export function mapOf(board: Reply) {
  const map = codeOf(board).split("\n\n").slice(0, -1).join("\n\n");
  if (!/[─-┼□·]/.test(map)) return map;
  const rows = map.split("\n");
  const width = Math.max(...rows.map(({ length }) => length));
  return rows
    .map((row) =>
      row
        .padEnd(width)
        .replace(/[─-┼□ ]/g, "W")
        .replaceAll("·", " ")
        .trimEnd(),
    )
    .join("\n");
}
export const livesOf = (board: Reply) => found(board, /((?:❤️|🖤){3})/u).split("❤️").length - 1;
export const labelsOf = (board: Reply) => board.buttons.map(({ label, emoji }) => label ?? emoji);

/** The arrows that can be pressed. */
export function openArrows(board: Reply) {
  return board.buttons
    .filter(({ emoji, disabled }) => !disabled && /[⬆⬇⬅➡]/u.test(emoji ?? ""))
    .map(({ emoji }) => emoji as string);
}

/** The playground's people whom it names as text. */
export const namesIn = (reply: Reply) => reply.text.match(/(?<=\*\*)(Ann|Bob|Cat|Dan|Eve)(?=\*\*)/g) ?? [];

/** Whether the message offers the control with this id, as a button, a menu or an option of More. */
export const offers = (reply: Reply, id: string) => findControl(reply, id) !== undefined;

/** The seed that an ending shows, with the options above it. */
export function optionsShownOn({ text }: Reply) {
  const [, options, seed] = /^-# (mode:.*)\n-# Seed: (\w+)/m.exec(text) ?? [];
  const typed = (value: string) => (/^(\d+|true|false)$/.test(value) ? JSON.parse(value) : value);
  const pairs = options.split(" ").map((option) => option.split(":"));
  return { ...Object.fromEntries(pairs.map(([name, value]) => [name, typed(value)])), seed };
}
