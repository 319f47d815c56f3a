/** Takes a maze out of the markup of a chat message. Every line stays at its number, for the errors that name one. */

/** A message that was cut short may lack the closing fence. */
const FENCE = /```(.*?)```|^```(.*)/gs;
const MAX_BLOCKS = 10;
const SPOILER = /^([^|]*)\|\|(.+)\|\|([^|]*)$/s;
/** Outside a spoiler this would be a part of the maze, and the bars its walls or walkways. */
const PART_OF_MAZE = /[-+#@_=─]{2}/;
/** Bold, code or quotation marks round a whole text that has no others. */
const EMPHASIS = /^(\*\*|``|")([^*`"]+)\1\s*$/;
const ONE_CODE_SPAN = /^[^`]{0,2000}`[^`]{3,}`[^`]*$/;

/** What each code block holds, and then the text around them. A text with no block is one part. */
export function partsOf(whole: string): string[] {
  const text = withoutSpoiler(withoutQuote(whole).replace(EMPHASIS, "$2"));
  if (!text.includes("`")) return [withoutEscapes(text)];
  const fences = text.matchAll(ONE_CODE_SPAN.test(text) ? /`([^`]*)`/g : FENCE);
  const parts: string[] = [];
  let [around, end] = ["", 0];
  for (const { 0: fenced, 1: closed, 2: open = "", index } of fences) {
    around += text.slice(end, index);
    parts.push(lineBreaksOf(around) + withoutLanguage(closed ?? open));
    [around, end] = [around + lineBreaksOf(fenced), index + fenced.length];
    if (parts.length === MAX_BLOCKS) break;
  }
  return [...parts, (around + text.slice(end)).replace(/^ *`+([^`\n]*)`+ *$/gm, "$1")];
}

function lineBreaksOf(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

/** A word after the opening backticks names a language, unless it is as long as the row below it. */
function withoutLanguage(inside: string): string {
  const [, language = "", row = ""] = /^([a-z]+)\r?\n(.*)/.exec(inside) ?? [];
  return language.length === row.length ? inside : inside.slice(language.length);
}

function withoutQuote(text: string): string {
  if (text.startsWith(">>> ")) return text.slice(4);
  return /^(?:> .*\r?\n)+> .*\s*$/.test(text.slice(0, 4000)) ? text.replace(/^> /gm, "") : text;
}

/** People put a backslash before each character that Discord would take for markup. */
function withoutEscapes(text: string): string {
  return text.includes("\\") && !/\\[^#*_|]/.test(text) ? text.replaceAll("\\", "") : text;
}

function withoutSpoiler(text: string): string {
  const [, before = "", inside, after = ""] = (text.includes("||") && SPOILER.exec(text)) || [];
  if (inside === undefined || PART_OF_MAZE.test(`${before}\n${after}`) || /[^\s:]$/.test(before)) return text;
  // Bars that make the first row as long as the second are its cells.
  const [first = "", second = ""] = `||${inside}||`.split("\n", 2);
  if (first.length === second.length && !second.startsWith("||") && !second.endsWith("||")) return text;
  // Each row or each cell may have its own.
  const bare = inside.replaceAll("||", "");
  const rows = bare.includes("|") ? inside.replace(/\|\|(\r?\n)\|\|/g, "$1") : bare;
  return before.slice(0, before.lastIndexOf("\n") + 1) + rows + after.replace(/^[^\n]+/, "");
}
