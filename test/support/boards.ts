import { findControl } from "./driver/finding.ts";
import type { Reply } from "./driver.ts";

function found(reply: Reply, pattern: RegExp) {
  const match = pattern.exec(reply.text);
  if (!match) throw new Error(`Expected ${pattern} in:\n${reply.text}`);
  return match[1];
}

export const idOf = (board: Reply) => found(board, /Game ([a-z\d]{8,})/);
export const stepOf = (board: Reply) => Number(found(board, /Step (\d+)/));
export const codeOf = (board: Reply) => found(board, /```\n(.*?)\n```/s);
/** The code block without its legend. */
export const mapOf = (board: Reply) => codeOf(board).split("\n\n").slice(0, -1).join("\n\n");
export const labelsOf = (board: Reply) => board.buttons.map(({ label, emoji }) => label ?? emoji);

/** The arrows that can be pressed. */
export function openArrows(board: Reply) {
  return board.buttons
    .filter(({ emoji, disabled }) => !disabled && /[⬆⬇⬅➡]/u.test(emoji ?? ""))
    .map(({ emoji }) => emoji as string);
}

export const mentionsIn = (reply: Reply) => [...reply.text.matchAll(/<@(\d+)>/g)].map((match) => match[1]);

/** Whether the message offers the control with this id, as a button, a menu or an option of More. */
export const offers = (reply: Reply, id: string) => findControl(reply, id) !== undefined;
