/** Reads a line such as `/puzzle level:5 partner:@bob` into a command and what goes into its form. */
import { CommandKind, type CommandOption, OptionKind, type Runnable, runnables } from "../shared/shapes.ts";
import { currentView } from "./connection.ts";
import { type ChosenFile, sampleFile, samplesFor } from "./fields.ts";

export interface FilledCommand {
  runnable: Runnable;
  /** By option name: what its box shows, or the value of its choice. */
  texts: Map<string, string>;
  files: Map<string, ChosenFile>;
  /** By option name: why it cannot run yet. */
  problems: Map<string, string>;
}

export function slashCommands(): Runnable[] {
  return currentView()
    .commands.filter(({ type }) => type === CommandKind.slash)
    .flatMap((command) => runnables(command));
}

export function isCommandLine(line: string): boolean {
  return line.trimStart().startsWith("/");
}

function wordsOf(line: string): string[] {
  return line.trim().slice(1).split(/\s+/);
}

/** The command whose whole name the line begins with. */
export function commandIn(line: string): Runnable | undefined {
  if (!isCommandLine(line)) return undefined;
  const typed = `${wordsOf(line).join(" ").toLowerCase()} `;
  return slashCommands().find(({ path }) => typed.startsWith(`${path} `));
}

function whyUnknown(line: string): string {
  const [first = "", second = ""] = wordsOf(line);
  const branches = slashCommands().filter(({ path }) => path.startsWith(`${first.toLowerCase()} `));
  if (branches.length === 0) return `There is no command /${first} here. Press / for the list.`;
  const typed = `${first} ${second}`.trim();
  return `There is no command /${typed}. Try: ${branches.map(({ path }) => `/${path}`).join(", ")}.`;
}

/** A value runs to the next `name:`, so it may hold spaces. In quotes it may hold a `name:` too. */
const namedValue = /([\p{L}][\p{L}\p{N}_-]*):(?:\s*"([^"]*)"|(.*?))(?:\s+(?=[\p{L}][\p{L}\p{N}_-]*:)|$)/suy;

function splitOptions({ path, options }: Runnable, text: string): Map<string, string> | string {
  const known = options.length > 0 ? `It has: ${options.map(({ name }) => name).join(", ")}.` : "It takes none.";
  const typed = new Map<string, string>();
  for (namedValue.lastIndex = 0; namedValue.lastIndex < text.length; ) {
    const [, written, quoted, bare = ""] = namedValue.exec(text) ?? [];
    if (!written)
      return `/${path} cannot tell what “${text.split(/\s/)[0]}” is. Write an option as name:value. ${known}`;
    const name = written.toLowerCase();
    if (!options.some((option) => option.name === name)) return `/${path} has no option ${written}. ${known}`;
    if (typed.has(name)) return `${name} is given twice.`;
    typed.set(name, quoted ?? bare.trim().replace(/\s*\n\s*/g, " "));
  }
  return typed;
}

interface FixedChoice {
  name: string;
  value: string | number | boolean;
}

function takesUser({ type }: CommandOption): boolean {
  return type === OptionKind.user || type === OptionKind.mentionable;
}

/** The people, roles or channels that an option can name. */
function mentionChoices(option: CommandOption): FixedChoice[] | undefined {
  const { users, bot, roles, place, places } = currentView();
  const people = [...users, bot].map((user) => ({ name: user.global_name, value: user.id }));
  const groups = roles.map(({ id, name }) => ({ name: name.replace(/^@?/, "@"), value: id })).reverse();
  switch (option.type) {
    case OptionKind.user:
      return people;
    case OptionKind.role:
      return groups;
    case OptionKind.mentionable:
      return [...people, ...groups];
    case OptionKind.channel:
      return places
        .filter(({ guildId, type }) => guildId === place.guildId && (option.channel_types?.includes(type) ?? true))
        .map(({ id, name }) => ({ name: name.replace(/^[#↳] /, "#"), value: id }));
    default:
      return undefined;
  }
}

/** Everything that an option can be, if it is picked and not written. */
export function fixedChoices(option: CommandOption): FixedChoice[] | undefined {
  if (option.type !== OptionKind.boolean) return mentionChoices(option) ?? option.choices;
  return [true, false].map((value) => ({ name: value ? "True" : "False", value }));
}

function fillText({ texts, problems }: FilledCommand, option: CommandOption, text: string): void {
  const { name } = option;
  const choices = fixedChoices(option);
  const isMention = mentionChoices(option) !== undefined;
  const plain = (written: string): string =>
    (isMention ? written.replace(/^<(?:@[!&]?|#)(\d+)>$|^[@#]/, "$1") : written).toLowerCase();
  const choice = choices?.find((it) => [it.name, it.value].some((each) => plain(String(each)) === plain(text)));
  if (choice) texts.set(name, String(choice.value));
  else if (!text) problems.set(name, `Fill in ${name}.`);
  else if (choices && takesUser(option)) problems.set(name, `Nobody here is called ${text}: choose ${name}.`);
  else if (choices) problems.set(name, `${name} cannot be ${text}: choose from its list.`);
  else if (/^<[^<>]*>$/.test(text)) problems.set(name, `Fill in ${name}: ${text} is a placeholder.`);
  else texts.set(name, text);
}

function extensionOf(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1).toLowerCase();
}

function fillFiles(
  { runnable, files, problems }: FilledCommand,
  typed: Map<string, string>,
  attached: ChosenFile[],
): void {
  const options = runnable.options.filter(({ type }) => type === OptionKind.attachment);
  const samples = currentView().samples.map(sampleFile);
  for (const { name } of options) {
    const wanted = typed.get(name)?.toLowerCase();
    const file =
      attached.find((it) => it.name.toLowerCase() === wanted) ??
      samples.find((it) => it.name === wanted || it.sample === wanted);
    if (file) files.set(name, file);
  }
  // A name that matches nothing is an example's, and stands for whatever is attached.
  for (const option of options.filter(({ name }) => !files.has(name))) {
    const { name, required } = option;
    const spare = attached.filter((file) => ![...files.values()].includes(file));
    const kinds = samplesFor(`${runnable.path} ${name}`).map(extensionOf);
    const suited = spare.find((file) => kinds.includes(extensionOf(file.name)));
    // Unasked, a maze that waits for /solve must not become the level or the riddles of a /puzzle.
    const file = required || typed.has(name) ? (suited ?? spare[0]) : option === options[0] && suited;
    if (file) files.set(name, file);
    else if (typed.get(name)) problems.set(name, `${typed.get(name)} is not attached: choose a file for ${name}.`);
    else if (typed.has(name)) problems.set(name, `Choose a file for ${name}.`);
  }
}

/** Returns a sentence when the command or an option is unknown, as no form could mend that. */
export function readCommand(line: string, attached: ChosenFile[]): FilledCommand | string {
  const runnable = commandIn(line);
  if (!runnable) return whyUnknown(line);
  const name = new RegExp(`^(?:\\S+\\s*){${runnable.path.split(" ").length}}`);
  const typed = splitOptions(runnable, line.trim().replace(name, ""));
  if (typeof typed === "string") return typed;
  const filled: FilledCommand = { runnable, texts: new Map(), files: new Map(), problems: new Map() };
  fillFiles(filled, typed, attached);
  for (const option of runnable.options) {
    const text = typed.get(option.name);
    if (text !== undefined && option.type !== OptionKind.attachment) fillText(filled, option, text);
  }
  return filled;
}
