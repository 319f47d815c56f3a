import type { Attachment } from "discord.js";
import { uploadLimit } from "../discord/answer.ts";
import { unknownControl } from "../discord/command.ts";
import { MAX_OPTIONS } from "../discord/message.ts";
import { MAX_ROWS } from "../discord/rows.ts";
import { MAX_MAP_BYTES, mapTooLarge } from "../engine/maze/maze.ts";
import { formatHeader } from "../engine/maze/read/header.ts";
import type { MapForm } from "../engine/maze/read/reading.ts";
import { ALGORITHMS, type SolveOptions } from "../engine/maze/solve.ts";
import { Refusal } from "../engine/refusal.ts";
import { dotted, lines, oneLine, say, small, spaced, type Text, truncate } from "../engine/text.ts";
import type { Asking } from "../render/maze/report.ts";
import { type Button, controlId, type Menu, type MenuOption, type Screen } from "../render/screen.ts";
import { compress } from "../store/setups.ts";
import type { Pending } from "../store/solves.ts";
import { replayButton } from "../table/board.ts";
import type { Call, Command } from "../table/services.ts";
import { downloadIfSmall } from "../util/download.ts";
import type { MapSource, Solved, SolveResult } from "../workers/mazes.ts";

const FORMS: readonly MapForm[] = ["map", "coordinate"];
const DEFAULTS: SolveOptions = { algorithm: "optimal", output: "map", time: false, walkway: "auto" };
/** Discord's limit. */
const MAX_BUTTONS_IN_ROW = 5;

export const solveCommand: Command = {
  name: "solve",
  about: say("command-solve"),
  options: [
    { name: "map", type: "attachment", about: say("option-solve-map"), required: true },
    { name: "algorithm", type: "string", about: say("option-solve-algorithm"), choices: [...ALGORITHMS, "compare"] },
    { name: "input", type: "string", about: say("option-solve-input"), choices: FORMS },
    { name: "output", type: "string", about: say("option-solve-output"), choices: FORMS },
    { name: "time", type: "boolean", about: say("option-solve-time") },
    { name: "walkway", type: "string", about: say("option-solve-walkway"), choices: ["auto", "same"] },
    { name: "start", type: "string", about: say("option-solve-cell") },
    { name: "goal", type: "string", about: say("option-solve-cell") },
    { name: "wall", type: "string", about: say("option-solve-wall") },
  ],

  run(call) {
    const { options } = call.interaction;
    const given = options.data.filter(({ name }) => name !== "map").map(({ name, value }) => [name, value]);
    const map = options.getAttachment("map", true);
    return answerSolve(call, attached(map, { ...DEFAULTS, ...Object.fromEntries(given) }));
  },

  /** Solves a map again, as one of a question's choices says, or under the header that fits it. */
  async press(press) {
    const [id = "", ...parts] = press.parts;
    const { store } = press.services;
    const solve = await store.solves.find(id);
    if (!solve) throw new Refusal(say("solve-no-longer-stored"));
    const { choices = [], attachment, ...before } = solve.options;
    const [rows, columns, levels] = parts.map(Number).filter((number) => Number.isInteger(number) && number > 0);
    const chosen =
      parts[0] === "choice"
        ? choices[Number(press.value || parts[1])]
        : rows && columns && levels && { header: { rows, columns, levels } };
    if (!chosen) throw unknownControl();
    const options = { ...before, ...chosen };
    const { title } = solve;
    if (attachment) return answerSolve(press, attached({ ...attachment, name: title }, options));
    await answerSolve(press, { title, options, fetch: async () => ({ stored: await store.setup(solve.setup) }) });
  },
};

export const solveMessageCommand: Command = {
  name: "Solve this map",

  /** Tries the message's text and each of its files, since any of them may be the maze. */
  async runOnMessage(call) {
    const { attachments, content } = call.interaction.targetMessage;
    const pasted: Request = {
      title: call.answer.language.plain(say("solve-pasted")),
      options: { ...DEFAULTS, isMessage: true },
      fetch: async () => ({ bytes: Buffer.from(content) }),
    };
    const files = [...attachments.values()].filter(({ contentType }) => !/^(video|audio)\//.test(contentType ?? ""));
    const found: [Request, SolveResult][] = [];
    let whyNone: Text | undefined;
    for (const request of [...(content.trim() ? [pasted] : []), ...files.map((file) => attached(file, DEFAULTS))]) {
      const result = await solved(call, request);
      if (!("fault" in result && result.isNoMaze)) found.push([request, result]);
      else if (request.attachment && files.length === 1) whyNone = result.fault;
    }
    const likely = found.filter((it) => isLikelyMaze(...it, content));
    const [first, second] = likely.length > 0 ? likely : found.slice(0, 1);
    if (!first) throw new Refusal(whyNone ?? say("solve-nothing-in-message"));
    return second ? askWhich(call, likely) : answerResult(call, ...first);
  },
};

interface Request extends Pick<Pending, "attachment"> {
  readonly title: string;
  readonly options: SolveOptions;
  fetch(): Promise<MapSource>;
}

function attached({ name, url, size }: Pick<Attachment, "name" | "url" | "size">, options: SolveOptions): Request {
  const attachment = { url, size };
  const fetch = (): Promise<MapSource> => downloadIfSmall(attachment, MAX_MAP_BYTES);
  return { title: truncate(oneLine(name), 60), options, attachment, fetch };
}

async function solved(call: Call, { options, attachment, fetch }: Request): Promise<SolveResult> {
  if (attachment && attachment.size > MAX_MAP_BYTES) return { fault: mapTooLarge().reason };
  return call.services.workers.run(call, "solveMap", async () => ({
    source: await fetch(),
    options,
    uploadLimit: uploadLimit(call.interaction),
  }));
}

async function answerSolve(call: Call, request: Request): Promise<void> {
  return answerResult(call, request, await solved(call, request));
}

/** Chat beside a file, or a file too large to read, is taken for a maze only if the message has no other. */
function isLikelyMaze({ attachment }: Request, result: SolveResult, content: string): boolean {
  if (attachment) return attachment.size <= MAX_MAP_BYTES;
  return content.includes("```") || ("size" in result && result.size.rows > 1);
}

/** Stores each maze as a pending solve with one choice, and offers a button for each. */
async function askWhich(call: Call, found: readonly [Request, SolveResult][]): Promise<void> {
  const buttons: Button[] = [];
  for (const [index, [request, { compressed }]] of found.entries()) {
    const { id, whyNot } = await keep(call, request, { compressed, choices: [{}], part: index });
    if (!id) throw new Refusal(whyNot ?? say("went-wrong"));
    buttons.push(choiceButton(id, 0, request.attachment ? request.title : say("solve-message-text")));
  }
  return call.answer.whisper({ lines: [say("ask-which-maze")], controls: inRows(buttons) });
}

async function answerResult(call: Call, request: Request, result: SolveResult): Promise<void> {
  const { answer } = call;
  const { title, options } = request;
  const mend = "fault" in result ? result.mend : undefined;
  if ("fault" in result && !mend && !result.fit) throw new Refusal(result.fault);
  const otherEnds = "size" in result &&
    result.otherEnds && { label: say("picture-other-ends"), overrules: result.otherEnds };
  const choices = "question" in result ? result.choices : mend ? [mend] : otherEnds ? [otherEnds] : undefined;
  const { id, whyNot } = await keep(call, request, { ...result, choices: choices?.map(({ overrules }) => overrules) });
  if ("question" in result) return answer.whisper(questionScreen(result, id, whyNot));
  const { fit } = result;
  const refit: Button | undefined =
    id && fit
      ? {
          id: controlId("solve", id, fit.rows, fit.columns, fit.levels),
          label: say("solve-as", { header: formatHeader(fit) }),
          style: "main",
        }
      : undefined;
  if ("fault" in result) {
    const controls = [[refit], [id !== undefined && mend && choiceButton(id, 0, mend.label)]];
    return answer.whisper({ lines: [answer.language.plain(result.fault)], controls });
  }

  const { size, how, warnings = [], text, files, frames } = result;
  const { rows, columns, levels = 1 } = size;
  const header = options.header
    ? say("solve-read-as", { header: formatHeader(options.header) })
    : `${rows}×${columns}${levels > 1 ? `×${levels}` : ""}`;
  const replayId = frames === undefined ? undefined : id;
  return answer.send({
    isPersonal: true,
    lines: [
      text,
      lines(...warnings.map((warning) => spaced("⚠️", answer.language.plain(warning)))),
      how && small(answer.language.plain(how)),
      small(dotted(title, header, replayId && say("game-id", { id: replayId }))),
      whyNot && small(whyNot),
    ],
    files,
    controls: [
      [
        replayId !== undefined && replayButton(replayId),
        refit,
        id !== undefined && otherEnds && { ...choiceButton(id, 0, otherEnds.label), style: undefined },
      ],
    ],
  });
}

function choiceButton(id: string, index: number, label: Text): Button {
  return { id: controlId("solve", id, "choice", index), label, style: "main" };
}

/** As few to a row as will do, since their labels are long. */
function inRows<Item>(items: readonly Item[], across = Math.ceil(items.length / MAX_ROWS)): Item[][] {
  return Array.from({ length: Math.ceil(items.length / across) }, (_, row) =>
    items.slice(row * across, (row + 1) * across),
  );
}

function questionScreen({ question, choices, across, files }: Asking, id?: string, whyNot?: Text): Screen {
  const labels = choices.map(({ label, number }) =>
    number === undefined ? label : say("solve-choice", { number, label }),
  );
  const remarks = [small(say("solve-or-options")), whyNot && small(whyNot)];
  if (id === undefined) return { lines: [question, across === undefined && lines(...labels), ...remarks], files };
  const menuOf = (options: MenuOption[], index: number): Menu => ({
    id: controlId("solve", id, "choice", `menu${index}`),
    placeholder: say("solve-squares", { first: options[0]?.label ?? "", last: options.at(-1)?.label ?? "" }),
    options,
  });
  const controls =
    across !== undefined && across > MAX_BUTTONS_IN_ROW
      ? inRows(
          labels.map((label, index) => ({ value: `${index}`, label })),
          across * Math.floor(MAX_OPTIONS / across),
        ).map(menuOf)
      : inRows(
          labels.map((label, index) => choiceButton(id, index, label)),
          across,
        );
  return { lines: [question, ...remarks], files, controls };
}

/** A solve, or with `choices` one that waits for an answer. `part` tells apart those of one message. */
type Kept = Pick<Pending, "choices"> &
  Partial<Pick<Solved, "frames" | "steps">> &
  Pick<SolveResult, "compressed"> & { readonly part?: number };

/** Stores the solve for its buttons. If the database fails, the route is still shown, without buttons. */
async function keep(
  call: Call,
  { title, options, attachment }: Request,
  { compressed, choices, frames, steps, part, fit }: Kept & Pick<SolveResult, "fit">,
): Promise<{ id?: string; whyNot?: Text }> {
  const { services, user, guild, interaction } = call;
  const waits = choices !== undefined || (fit !== undefined && frames === undefined);
  if (!compressed && !(waits && attachment)) return {};
  const pending: Pending = { choices, attachment: compressed ? undefined : attachment };
  const found = { frames: frames ?? null, route: steps ?? null };
  const solve = { user, guild, title, options: { ...options, ...pending }, playedAt: services.now(), ...found };
  const idempotencyKey = part === undefined ? interaction.id : `${interaction.id}:${part}`;
  try {
    return { id: await services.store.solves.add(idempotencyKey, compressed ?? compress(""), solve) };
  } catch (err) {
    if (!(err instanceof Refusal) || err.cause) services.log.error({ err }, "A solve could not be stored");
    return { whyNot: err instanceof Refusal ? err.reason : undefined };
  }
}
