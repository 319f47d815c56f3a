import type { Attachment } from "discord.js";
import { uploadLimit } from "../discord/answer.ts";
import { unknownControl } from "../discord/command.ts";
import { download } from "../discord/download.ts";
import { MAX_MAP_BYTES, mapTooLarge } from "../engine/maze/maze.ts";
import { formatHeader } from "../engine/maze/read/header.ts";
import type { MapForm } from "../engine/maze/read/reading.ts";
import { ALGORITHMS, type SolveOptions } from "../engine/maze/solve.ts";
import { Refusal } from "../engine/refusal.ts";
import { dotted, lines, oneLine, say, small, spaced, type Text, truncate } from "../engine/text.ts";
import type { Asking } from "../render/maze/report.ts";
import { type Button, controlId, type Screen } from "../render/screen.ts";
import { compress } from "../store/setups.ts";
import type { Pending } from "../store/solves.ts";
import { replayButton } from "../table/board.ts";
import type { Call, Command } from "../table/services.ts";
import type { MapSource, SolveResult } from "../workers/mazes.ts";

const FORMS: readonly MapForm[] = ["map", "coordinate"];
const DEFAULTS: SolveOptions = { algorithm: "optimal", output: "map", time: false, walkway: "auto" };
const BUTTONS_IN_ROW = 5;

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
    return solveAttachment(call, options.getAttachment("map", true), { ...DEFAULTS, ...Object.fromEntries(given) });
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
        ? choices[Number(parts[1])]
        : rows && columns && levels && { header: { rows, columns, levels } };
    if (!chosen) throw unknownControl();
    const options = { ...before, ...chosen };
    if (attachment) return solveAttachment(press, { ...attachment, name: solve.title }, options);
    await answerSolve(press, { title: solve.title, options }, async () => ({ stored: await store.setup(solve.setup) }));
  },
};

export const solveMessageCommand: Command = {
  name: "Solve this map",

  runOnMessage(call) {
    const { attachments, content } = call.interaction.targetMessage;
    const ofType = (type: RegExp): Attachment | undefined =>
      attachments.find(({ contentType }) => type.test(contentType ?? ""));
    const attachment =
      ofType(/^(?!image\/|video\/|audio\/)/) ??
      (content.includes("```") ? undefined : (ofType(/^image\//) ?? attachments.first()));
    if (attachment) return solveAttachment(call, attachment, DEFAULTS);
    if (!content.trim()) throw new Refusal(say("solve-nothing-in-message"));
    const title = call.answer.language.plain(say("solve-pasted"));
    return answerSolve(call, { title, options: DEFAULTS }, async () => ({
      bytes: Buffer.from(content),
      isMessage: true,
    }));
  },
};

interface Request extends Pick<Pending, "attachment"> {
  readonly title: string;
  readonly options: SolveOptions;
}

function solveAttachment(
  call: Call,
  { name, url, size }: Pick<Attachment, "name" | "url" | "size">,
  options: SolveOptions,
): Promise<void> {
  if (size > MAX_MAP_BYTES) throw mapTooLarge();
  const attachment = { url, size };
  return answerSolve(call, { title: truncate(oneLine(name), 60), options, attachment }, async () => ({
    bytes: await download(attachment, MAX_MAP_BYTES),
  }));
}

async function answerSolve(call: Call, request: Request, fetchMap: () => Promise<MapSource>): Promise<void> {
  const { services, answer, interaction } = call;
  const { title, options } = request;
  const result = await services.workers.run(call, "solveMap", async () => ({
    source: await fetchMap(),
    options,
    uploadLimit: uploadLimit(interaction),
  }));
  const { id, whyNot } = await keep(call, request, result);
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
  if ("fault" in result) return answer.whisper({ lines: [answer.language.plain(result.fault)], controls: [[refit]] });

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
    controls: [[replayId !== undefined && replayButton(replayId), refit]],
  });
}

function questionScreen({ question, choices, files }: Asking, id?: string, whyNot?: Text): Screen {
  const numbered = choices.map(({ label }, index) => say("solve-choice", { number: index + 1, label }));
  const buttons =
    id === undefined
      ? []
      : numbered.map((label, index): Button => ({ id: controlId("solve", id, "choice", index), label, style: "main" }));
  return {
    lines: [question, id === undefined && lines(...numbered), small(say("solve-or-options")), whyNot && small(whyNot)],
    files,
    controls: [buttons.slice(0, BUTTONS_IN_ROW), buttons.slice(BUTTONS_IN_ROW)],
  };
}

/** Stores the solve for its buttons. The route matters more, so a database that fails costs only them. */
async function keep(
  call: Call,
  { title, options, attachment }: Request,
  result: SolveResult,
): Promise<{ id?: string; whyNot?: Text }> {
  const { services, user, guild, interaction } = call;
  const { compressed } = result;
  const isSolved = "text" in result;
  if (!compressed && (isSolved || !attachment)) return {};
  const pending: Pending = {
    choices: "question" in result ? result.choices.map(({ overrules }) => overrules) : undefined,
    attachment: compressed ? undefined : attachment,
  };
  const found = isSolved
    ? { frames: result.frames ?? null, route: result.steps ?? null }
    : { frames: null, route: null };
  const solve = { user, guild, title, options: { ...options, ...pending }, playedAt: services.now(), ...found };
  try {
    return { id: await services.store.solves.add(interaction.id, compressed ?? compress(""), solve) };
  } catch (err) {
    if (!(err instanceof Refusal) || err.cause) services.log.error({ err }, "A solve could not be stored");
    return { whyNot: err instanceof Refusal ? err.reason : undefined };
  }
}
