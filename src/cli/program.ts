/** The command line. Each command imports its code when it runs: `solve` should not wait for a database driver. */

import { readFileSync } from "node:fs";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { MODES } from "../engine/dungeon/dungeon.ts";
import type { DungeonOptions } from "../engine/dungeon/options.ts";
import { MapError } from "../engine/maze/maze.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { english } from "../text/language.ts";
import { packagePath } from "../util/paths.ts";

function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError(english.plain(say("cli-whole-number")));
  return Number(text);
}

function trueOrFalse(text: string): boolean {
  if (!/^(true|false)$/i.test(text)) throw new InvalidArgumentError(english.plain(say("cli-true-or-false")));
  return text.toLowerCase() === "true";
}

async function printDungeon({ seed: given, ...options }: DungeonOptions & { seed?: string }): Promise<void> {
  const [{ generateDungeon }, { automaticWalk }, { transcriptOf }] = await Promise.all([
    import("../engine/dungeon/generate.ts"),
    import("../engine/dungeon/walks.ts"),
    import("../render/dungeon/transcript.ts"),
  ]);
  const seed = given ?? crypto.randomUUID().slice(0, 8);
  const dungeon = generateDungeon(options, seed);
  if (given === undefined) console.error(english.plain(say("cli-seed", { seed })));
  process.stdout.write(transcriptOf(dungeon, seed, automaticWalk(dungeon)));
}

/** Runs work that cleans up after itself when it is told to stop. */
async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => stopping.abort(new Refusal(say("cli-interrupted"))));
  }
  return work(stopping.signal);
}

/** A database holds members' data and the bot's secrets, so the files made from here on are for this user alone. */
function keepFilesPrivate(): void {
  process.umask(0o077);
}

async function backUpTo(target: string, file: string | undefined): Promise<void> {
  const [{ readSettings }, { backUp }] = await Promise.all([
    import("../app/settings.ts"),
    import("../store/backup.ts"),
  ]);
  keepFilesPrivate();
  const source = await interruptibly((signal) => backUp(readSettings({ file }).WARREN_DB, target, signal));
  console.log(english.plain(say("cli-backed-up", { source, target })));
}

async function copy(source: string, target: string): Promise<void> {
  const [{ copyDatabase }, { nameOf }] = await Promise.all([
    import("../store/copy.ts"),
    import("../store/location.ts"),
  ]);
  keepFilesPrivate();
  const count = await interruptibly((signal) => copyDatabase(source, target, signal));
  console.log(english.plain(say("cli-copied", { source: nameOf(source), target: nameOf(target), count })));
}

/** The commands that need Discord. Each is given the file of settings, if one is named. */
interface BotCommands {
  start(file: string | undefined, mayPlay: boolean): Promise<void>;
  doctor(file: string | undefined): Promise<void>;
}

/** A reader such as `head` may close the pipe once it has seen enough. */
function exitOnFailedOutput(error: NodeJS.ErrnoException): void {
  process.exit(error.code === "EPIPE" ? 0 : 1);
}

function buildProgram(bot: BotCommands): Command {
  const program = new Command("warren")
    .description("With no command, starts the bot: on Discord if DISCORD_TOKEN is set, and else in the playground.")
    .version(JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version)
    .option("--settings <file>", "read the bot's settings from this file, in place of .env")
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  const settingsFile = (): string | undefined => program.opts().settings;
  const start = (mayPlay: boolean): Promise<void> => {
    // A log that cannot be written, as on a full disk, must not end the games. It goes on once it can.
    process.stdout.off("error", exitOnFailedOutput).on("error", () => {});
    keepFilesPrivate();
    return bot.start(settingsFile(), mayPlay);
  };

  program
    .command("start")
    .description("start the bot on Discord, and fail if there is no token")
    .action(() => start(false));

  program
    .command("doctor")
    .description("check the settings, the database, the token, the Developer Portal and the commands")
    .action(() => bot.doctor(settingsFile()));

  program
    .command("solve")
    .description("find the route through a maze; give exactly one of --Queue, --Stack and --Opt")
    .argument("<file>", "a grid of characters, a line drawing, a coordinate map or a picture")
    .option("--Queue", "breadth first")
    .option("--Stack", "depth first")
    .option("--Opt", "a shortest route")
    .option("--Incoordinate", "read the file as a coordinate map")
    .option("--Outcoordinate", "print the route as coordinates")
    .option("--Time", "print how long the search took")
    .option("--SameCell", "walkways always keep their row and column")
    .option("--start, --Start <row,column>", "the start, or the character that marks it")
    .option("--goal, --Goal <row,column>", "the goal, likewise")
    .option("--wall, --Wall <characters>", "what is wall; for a picture, dark or light")
    .option("--Block <number>", "which code block holds the maze", wholeNumber)
    .option("--Layout <words>", "how the rows and cells lie in the text, as a question's choice gives it")
    .addOption(new Option("--EmptyLines <meaning>", "what an empty line among the rows is").choices(["floor", "skip"]))
    .option("--Picture <file>", "for a picture: where to save it with the route, or with the choices numbered")
    .helpOption("--help, --Help", "show this help")
    .action(async (file, flags) => (await import("./solve.ts")).solveFile(file, flags));

  program
    .command("dungeon")
    .description("generate a dungeon, walk it, and print the transcript")
    .option("--rows <count>", "1 to 100", wholeNumber)
    .option("--columns <count>", "1 to 100", wholeNumber)
    .option("--wrapping [true|false]", "let passages cross the borders", trueOrFalse)
    .option("--interconnectivity <count>", "extra passages", wholeNumber)
    .option("--treasure <percent>", "of the caves", wholeNumber)
    .option("--monsters <count>", "accepted as in /dungeon, where these modes have none", wholeNumber)
    .option("--seed <text>", "the same seed gives the same dungeon")
    .addOption(
      new Option("--mode <mode>", "how to walk it")
        .choices(MODES.filter((mode) => mode !== "play"))
        .default("shortest"),
    )
    .action(printDungeon);

  program
    .command("replay")
    .description("play a .steps file, and fail if it differs from what it expects")
    .argument("<file>")
    .option("--check", "print only the verdict")
    .action(async (file, flags) => (await import("./replay.ts")).replayFile(file, flags));

  program
    .command("check")
    .description("preview a .screen level, with its faults and the solver's verdict")
    .argument("<file>")
    .action(async (file) => (await import("./check.ts")).checkLevel(file));

  program
    .command("backup")
    .description("copy the database into a file, also while the bot is running")
    .argument("<file>", "a new file")
    .action((target) => backUpTo(target, settingsFile()));

  program
    .command("copy")
    .description("move an installation to another database; stop the bot first")
    .argument("<from>", "a file or a postgres:// URL")
    .argument("<to>", "a new file, or the URL of an empty database")
    .action(copy);
  // Last, or the commands above would inherit it.
  return program.allowExcessArguments().action(() => {
    const [unknown] = program.args;
    return unknown === undefined
      ? start(true)
      : program.error(english.plain(say("cli-unknown-command", { name: unknown })));
  });
}

/** Runs the command line. A refusal becomes one line on standard error, and exit status 1. */
export async function runProgram(bot: BotCommands): Promise<void> {
  process.stdout.on("error", exitOnFailedOutput);
  try {
    await buildProgram(bot).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const refusal = error instanceof CommanderError ? misuse(error) : error;
    if (!(refusal instanceof Refusal)) console.error(refusal);
    process.stderr.write(refusal instanceof Refusal ? `${english.plain(refusal.reason)}\n` : "", () => process.exit(1));
  }
}

function misuse({ message }: CommanderError): MapError {
  const problem = message
    .replace(/^error: /, "")
    .replace(/\s+/g, " ")
    .replace(/\.$/, "");
  return new MapError("IllegalCommandLineInputs", {}, say("cli-misuse", { problem }));
}
