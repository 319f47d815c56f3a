import type { Attachment } from "discord.js";
import { findWatchable, isCopyOfOpen, reveal, stagesUpTo, wouldSpoil } from "../../contests/seen.ts";
import { uploadLimit } from "../../discord/answer.ts";
import { unknownControl } from "../../discord/command.ts";
import { isOnPrivateMessage } from "../../discord/threads.ts";
import { Refusal } from "../../engine/refusal.ts";
import { oneLine, say, spaced, type Text, truncate } from "../../engine/text.ts";
import { backEndOf } from "../../games/index.ts";
import { controlId } from "../../render/screen.ts";
import { isGame, isPlayer, isSecret, type Watchable, whyClosed } from "../../sessions/access.ts";
import { MAX_FILE_STEPS, MAX_STEPS_FILE_BYTES } from "../../sessions/steps-file.ts";
import { pictureOf } from "../../table/board.ts";
import type { Call, Command, Press } from "../../table/services.ts";
import { openingFor, startBranch } from "../../table/start.ts";
import { openTable, type Table } from "../../table/table.ts";
import { winningLine } from "../../table/winning-line.ts";
import { downloadIfSmall } from "../../util/download.ts";
import { SEARCHED_GAMES, suggestionOf, typedGameId, watchablesOf } from "../listing.ts";
import { lastFrameOf } from "./reel.ts";
import { animate, revealFrame, scrubber } from "./watching.ts";

export const replayCommand: Command = {
  name: "replay",
  about: say("command-replay"),
  options: [
    { name: "game", type: "string", about: say("option-replay-game"), suggests: true },
    { name: "step", type: "integer", about: say("option-replay-step"), least: 0 },
    { name: "file", type: "attachment", about: say("option-replay-file") },
    { name: "export", type: "boolean", about: say("option-replay-export") },
  ],

  async run(call) {
    const { options } = call.interaction;
    const [typed, file, exports] = [
      options.getString("game"),
      options.getAttachment("file"),
      options.getBoolean("export"),
    ];
    const step = options.getInteger("step") ?? 0;
    if (file && (typed !== null || exports)) throw new Refusal(say("replay-file-alone"));
    if (file) return importSteps(call, file, step);
    const id =
      typed === null ? (await watchablesOf(call.services.store, { user: call.user }, 1))[0]?.id : typedGameId(typed);
    if (id === undefined) throw new Refusal(say("replay-none"));
    const watched = await findWatchable(call, id);
    return exports ? exportSteps(call, await opened(call, watched)) : open(call, watched, step);
  },

  async press(press) {
    const [id = "", shown = "", view, control] = press.parts;
    if (id === "pick") {
      const [picked = "", step] = press.value.split(":");
      return openReplay(press, picked, Number(step ?? 0));
    }
    if (!/^\d+$/.test(shown) || (view !== "text" && view !== "picture")) throw unknownControl();
    const watched = await findWatchable(press, id);
    const last = lastFrameOf(watched);
    const number = checkStep(Number(shown), last);
    switch (control) {
      case "open":
        return open(press, watched, number);
      case "animate":
        return animate(press, watched, isOnPrivateMessage(press.interaction));
      case "export":
        return exportSteps(press, await opened(press, watched));
      case "best":
        return showBestLine(press, await opened(press, watched));
      case "branch":
        return startBranch(press, await opened(press, watched, "branch"), number);
      case "view":
        return press.answer.update(await scrubber(press, watched, number, view === "text" ? "picture" : "text"));
      case "jump":
        return press.answer.ask({
          id: controlId("replay", id, number, view, "to"),
          title: say("replay-jump-title"),
          field: {
            label: say("replay-jump-label"),
            help: say("replay-jump-help", { last }),
            example: "12",
            maxLength: 12,
          },
        });
      default:
        return press.answer.update(await scrubber(press, watched, await target(press, watched, number), view));
    }
  },

  async suggest(call) {
    const { user, guild } = call;
    const { store } = call.services;
    const found = new Map((await watchablesOf(store, { user }, SEARCHED_GAMES)).map((one) => [one.id, one]));
    if (guild !== null) {
      for (const solve of await store.solves.ofGuild(guild, SEARCHED_GAMES)) found.set(solve.id, solve);
      for (const game of await store.games.ofGuild(guild, SEARCHED_GAMES)) {
        if (!(await wouldSpoil(call.services, game, user))) found.set(game.id, game);
      }
    }
    return [...found.values()].sort((a, b) => b.playedAt - a.playedAt).map((one) => suggestionOf(call, one));
  },
};

export async function openReplay(call: Call, id: string, step: number, isPrivate = false): Promise<void> {
  await open(call, await findWatchable(call, id), step, { isPrivate });
}

/** For export and branches, which show all of a game. A file also holds the stages that were never reached. */
async function opened(call: Call, watched: Watchable, use: "export" | "branch" = "export"): Promise<Table> {
  if (!isGame(watched)) throw new Refusal(say("replay-solve-has-no-steps"));
  const closed = whyClosed(watched, call.services.now());
  if (closed) throw new Refusal(closed);
  const table = await openTable(call.services, watched);
  const last = use === "branch" ? watched.stage : (table.backEnd.stages?.count(table.setup) ?? 1) - 1;
  const moment = await reveal(call, table, stagesUpTo(last));
  if (moment !== undefined && !isPlayer(watched, call.user))
    throw new Refusal(say("closed-until", { when: { moment } }));
  return table;
}

/** The replay is public only if everyone in the channel may watch the game. */
async function open(
  call: Call,
  watched: Watchable,
  step: number,
  how: { note?: Text; isPrivate?: boolean } = {},
): Promise<void> {
  const number = checkStep(step, lastFrameOf(watched));
  const isPrivate =
    (await revealFrame(call, watched, number)) ||
    how.isPrivate ||
    isSecret(watched, call.services.now()) ||
    watched.guild !== call.guild;
  if (isPrivate) call.answer.expectPrivate();
  const { view } = await call.services.store.people.preferences(call.user);
  const screen = await scrubber(call, watched, number, view === "text" ? view : "picture", how.note);
  await (isPrivate ? call.answer.whisper(screen) : call.answer.send(screen));
}

function checkStep(step: number, last: number, typed = String(step)): number {
  if (Number.isInteger(step) && step >= 0 && step <= last) return step;
  throw new Refusal(say("replay-no-such-step", { last, typed: truncate(typed, 20) }));
}

async function target({ parts, value, services }: Press, watched: Watchable, shown: number): Promise<number> {
  const { steps } = services.store;
  const [control, last] = [parts[3], lastFrameOf(watched)];
  if (control === "first") return 0;
  if (control === "back") return Math.max(0, shown - 1);
  if (control === "forward") return Math.min(last, shown + 1);
  if (control === "last") return last;
  if (control === "to") return checkStep(Number(value), last, value);
  if (isGame(watched) && control === "previous event") return (await steps.milestoneBefore(watched.key, shown)) ?? 0;
  if (isGame(watched) && control === "next event") return (await steps.milestoneAfter(watched.key, shown)) ?? last;
  throw unknownControl();
}

async function showBestLine({ services, answer }: Call, table: Table): Promise<void> {
  const best = table.backEnd.hints?.bestLine?.(table);
  if (!best) throw unknownControl();
  if (await isCopyOfOpen(services, table)) throw new Refusal(say("hint-of-live-level"));
  const entries = await services.sessions.timeline(table).entries();
  const own = winningLine(table, entries).map((number) => entries[number - 1]?.move ?? "");
  const text = best.compare(own);
  await answer.whisper({
    lines: [text],
    files: [await pictureOf({ picture: () => best.picture(own), describe: () => text })],
  });
}

async function exportSteps(call: Call, table: Table): Promise<void> {
  const { services, answer, interaction } = call;
  const { id, steps } = table.game;
  if (steps > MAX_FILE_STEPS) throw new Refusal(say("export-too-long", { most: MAX_FILE_STEPS }));
  answer.expectPrivate();
  const bytes = Buffer.from(await services.workers.run(call, "exportGame", () => services.sessions.recording(table)));
  if (bytes.length > uploadLimit(interaction)) throw new Refusal(say("export-too-large"));
  await answer.whisper({ lines: [say("exported", { id })], files: [{ name: `${id}.steps`, bytes }] });
}

/** Stores a file that checks out as a game of the caller's, so that it has a replay like any other. */
async function importSteps(call: Call, file: Attachment, step: number): Promise<void> {
  const { services, answer } = call;
  const imported = await services.workers.run(call, "importGame", () => downloadIfSmall(file, MAX_STEPS_FILE_BYTES));
  const note = spaced("✅", imported.verdict);
  if (!imported.history) return answer.tell(note, say("import-too-long"));
  checkStep(step, imported.history.steps);
  const opening = openingFor(call, { title: oneLine(imported.title), details: null });
  const { game } = await services.sessions.start(backEndOf(imported).rules, imported, { ...opening, origin: "import" });
  await open(call, game, step, { note });
}
