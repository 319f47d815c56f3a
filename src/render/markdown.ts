/** What fits a phone without wrapping. */
export const PHONE_COLUMNS = 28;

const ZERO_WIDTH_SPACE = "\u200b";

/** Someone's text, made unable to become markdown, a link or a mention. */
export function plain(text: string): string {
  return text
    .replace(/[\\*_~`|<[\]]|:(?=\/\/|[\w+-]+:)|(?<=\w)\.(?=[a-z]{2,6}\/)/gi, "\\$&")
    .replace(/^(\s*)([#>-])/gm, "$1\\$2")
    .replace(/^(\s*\d+)\.(?= )/gm, "$1\\.")
    .replace(/@(?=[\w!&])/g, `@${ZERO_WIDTH_SPACE}`);
}

/** Backticks become a look-alike, so that nothing can close the block early. */
export function codeBlock(text: string): string {
  return `\`\`\`\n${text.replaceAll("`", "ˋ")}\n\`\`\``;
}

/** Our own markdown as a terminal shows it. Control characters in someone's text must not reach a terminal. */
export function unmarked(text: string): string {
  return text
    .split(/```\n(.*?)\n```/s)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(/\\(.)|\*\*/g, "$1")))
    .join("")
    .replace(/[^\P{Cc}\n]/gu, "");
}

export function subtext(text: string): string {
  return `-# ${text}`;
}

export function mention(user: string): string {
  return `<@${user}>`;
}

type Part = string | false | undefined | null;

/** Joins the parts that say something. */
export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join("\n");
}

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Packs short entries into lines that fit a phone, for a legend under a board. */
export function packed(entries: readonly string[]): string[] {
  const rows: string[] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + 2 + entry.length <= PHONE_COLUMNS)
      rows[rows.length - 1] = `${last}  ${entry}`;
    else rows.push(entry);
  }
  return rows;
}
