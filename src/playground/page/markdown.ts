import { CommandKind, runnables } from "../shared/shapes.ts";
import { currentView } from "./connection.ts";
import { element } from "./dom.ts";
import { channelMention, linkTo } from "./links.ts";

const formats: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

const secondsIn: [Intl.RelativeTimeFormatUnit, number][] = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** `style` is the letter of Discord's `<t:seconds:style>`. */
export function formatTime(date: Date, style: string): string {
  if (style !== "R") return date.toLocaleString(undefined, formats[style]);
  const ahead = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = secondsIn.find(([, seconds]) => Math.abs(ahead) >= seconds) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.trunc(ahead / size), unit);
}

interface Rule {
  /** Sticky: it matches only at the position being read. */
  pattern: RegExp;
  render(...groups: string[]): Node | string;
}

function wrap(pattern: RegExp, tag: keyof HTMLElementTagNameMap): Rule {
  return { pattern, render: (inner) => element(tag, "", ...inline(inner)) };
}

function codeBlock(language: string, code: string): HTMLElement {
  // Phones show `ansi` blocks without colour, and a board has to be readable there.
  const colours = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");
  return element("pre", "", language === "ansi" ? code.replace(colours, "") : code);
}

function spoiler(inner: string): HTMLElement {
  const cover = element("span", { className: "spoiler", role: "button", tabIndex: 0 }, ...inline(inner));
  cover.onclick = cover.onkeydown = () => cover.classList.add("revealed");
  return cover;
}

function mention(text: string): HTMLElement {
  return element("span", "mention", text);
}

function userMention(id: string): HTMLElement {
  const { users, bot } = currentView();
  const pill = mention(`@${[...users, bot].find((user) => user.id === id)?.global_name ?? "unknown-user"}`);
  pill.dataset.user = id;
  return pill;
}

function roleMention(id: string): HTMLElement {
  const role = currentView().roles.find((candidate) => candidate.id === id);
  const pill = mention(`@${role?.name.replace(/^@/, "") ?? "unknown-role"}`);
  if (role?.color) {
    const colour = `#${role.color.toString(16).padStart(6, "0")}`;
    Object.assign(pill.style, { color: colour, background: `${colour}1a` });
  }
  return pill;
}

/** The composer opens the command. One that the bot has not registered under that id does nothing. */
function commandMention(path: string, id: string): HTMLElement {
  const command = currentView().commands.find((it) => it.id === id && it.type === CommandKind.slash);
  if (!command || !runnables(command).some((runnable) => runnable.path === path)) {
    return element("span", { className: "mention unknown", title: "Unknown command" }, `/${path}`);
  }
  const control = element("button", { type: "button", className: "mention" }, `/${path}`);
  control.dataset.command = path;
  return control;
}

function timestamp(seconds: string, style: string): HTMLElement {
  const date = new Date(Number(seconds) * 1000);
  const className = style === "R" ? "stamp relative" : "stamp";
  const properties = { className, dateTime: date.toISOString(), title: formatTime(date, "F") };
  return element("time", properties, formatTime(date, style || "f"));
}

export function refreshRelativeTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>("time.relative")) {
    const text = formatTime(new Date(time.dateTime), "R");
    if (time.textContent !== text) time.textContent = text;
  }
}

function list(lines: string): HTMLElement {
  const items = Array.from(lines.matchAll(/^( *)\S+ +(.+)/gm), ([, indent, text]) =>
    element("li", indent ? "nested" : "", ...inline(text ?? "")),
  );
  const start = Number.parseInt(lines, 10);
  return Number.isNaN(start) ? element("ul", "", ...items) : element("ol", { start }, ...items);
}

const inlineRules: Rule[] = [
  { pattern: /\\([^\p{L}\p{N}\s])/uy, render: (character) => character },
  { pattern: /```(?:([\w+.-]+)\n)?\n*(.+?)\n*```\n?/sy, render: codeBlock },
  { pattern: /(``?)(.*?[^`])\1(?!`)/sy, render: (_ticks, code) => element("code", "", code) },
  { pattern: /\|\|(.+?)\|\|/sy, render: spoiler },
  wrap(/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, "strong"),
  wrap(/__((?:\\.|[^\\])+?)__(?!_)/sy, "u"),
  wrap(/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/sy, "em"),
  wrap(/\b_((?:\\.|[^\\_])+?)_\b/sy, "em"),
  wrap(/~~((?:\\.|[^\\])+?)~~/sy, "s"),
  { pattern: /\[([^\]\n]+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y, render: (text, url) => linkTo(url, "", ...inline(text)) },
  { pattern: /<(https?:\/\/[^\s>]+)>/y, render: (url) => linkTo(url) },
  { pattern: /(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, render: (url) => linkTo(url) },
  { pattern: /<@!?(\d+)>/y, render: userMention },
  { pattern: /<@&(\d+)>/y, render: roleMention },
  { pattern: /<#(\d+)>/y, render: channelMention },
  { pattern: /<\/([^:<>\n]+):(\d+)>/y, render: commandMention },
  { pattern: /(@everyone|@here)/y, render: mention },
  { pattern: /<a?(:\w+:)\d+>/y, render: (name) => name },
  { pattern: /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, render: timestamp },
];

function quote(inner: string): HTMLElement {
  return element("blockquote", "", ...parse(inner, [...lineRules, ...inlineRules]));
}

/** These apply only at the start of a line, and take its line break with them. */
const lineRules: Rule[] = [
  wrap(/^# +(.+)\n*/my, "h2"),
  wrap(/^## +(.+)\n*/my, "h3"),
  wrap(/^### +(.+)\n*/my, "h4"),
  wrap(/^-# +(.+)\n?/my, "small"),
  { pattern: /^((?: *(?:[-*]|\d{1,9}\.) +.+\n?)+)/my, render: list },
];

const quoteRules: Rule[] = [
  { pattern: /^>>> (.*)/msy, render: quote },
  { pattern: /^((?:> .*\n?)+)/my, render: (lines) => quote(lines.replace(/^> /gm, "").trimEnd()) },
];

function readAt(text: string, position: number, rules: Rule[]): [piece: Node | string, length: number] {
  for (const { pattern, render } of rules) {
    pattern.lastIndex = position;
    const [whole, ...groups] = pattern.exec(text) ?? [];
    if (whole) return [render(...groups.map((group) => group ?? "")), whole.length];
  }
  return [text.charAt(position), 1];
}

function parse(text: string, rules: Rule[]): (Node | string)[] {
  const pieces: (Node | string)[] = [];
  for (let position = 0; position < text.length; ) {
    const [piece, length] = readAt(text, position, rules);
    if (typeof piece === "string" && typeof pieces.at(-1) === "string") pieces[pieces.length - 1] += piece;
    else pieces.push(piece);
    position += length;
  }
  return pieces;
}

function inline(text: string): (Node | string)[] {
  return parse(text, inlineRules);
}

/** Discord's markdown as elements. */
export function markdown(text: string, className = ""): HTMLElement {
  return element("div", `markdown ${className}`, ...parse(text, [...quoteRules, ...lineRules, ...inlineRules]));
}
