import type { Attachment } from "discord.js";
import { uploadLimit } from "../discord/answer.ts";
import { unknownControl } from "../discord/command.ts";
import { download } from "../discord/download.ts";
import { MAX_MAP_BYTES, mapTooLarge } from "../engine/maze/maze.ts";
import { formatHeader } from "../engine/maze/read/header.ts";
import type { MapForm } from "../engine/maze/read/read-map.ts";
import type { SolveOptions } from "../engine/maze/solve.ts";
import { ALGORITHMS } from "../engine/maze/solve.ts";
import { Refusal } from "../engine/refusal.ts";
import { dotted, lines, oneLine, say, small, spaced, truncate } from "../engine/text.ts";
import { type Button, controlId } from "../render/screen.ts";
import { replayButton } from "../table/board.ts";
import type { Call, Command } from "../table/services.ts";
import type { MapSource, SolveResult } from "../workers/mazes.ts";

const FORMS: readonly MapForm[] = ["map", "coordinate"];
const DEFAULTS: SolveOptions = { algorithm: "optimal", output: "map", time: false, walkway: "auto" };
const CODE_BLOCK = /```(?:[a-z]{2,}\n)?(.*?)```/s;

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
  ],

  run(call) {
    const { options } = call.interaction;
    const given = options.data.filter(({ name }) => name !== "map").map(({ name, value }) => [name, value]);
    return solveAttachment(call, options.getAttachment("map", true), { ...DEFAULTS, ...Object.fromEntries(given) });
  },

  /** Solves a stored map again under the header that fits it. */
  async press(press) {
    const [id = "", ...numbers] = press.parts;
    const [rows, columns, levels] = numbers.map(Number).filter((number) => Number.isInteger(number) && number > 0);
    if (!rows || !columns || !levels) throw unknownControl();
    const { store } = press.services;
    const solve = await store.solves.find(id);
    if (!solve) throw new Refusal(say("solve-no-longer-stored"));
    const options = { ...solve.options, header: { rows, columns, levels } };
    await answerSolve(press, solve.title, options, async () => ({ stored: await store.setup(solve.setup) }));
  },
};

export const solveMessageCommand: Command = {
  name: "Solve this map",

  runOnMessage(call) {
    const { attachments, content } = call.interaction.targetMessage;
    const block = CODE_BLOCK.exec(content)?.[1];
    const isPicture = ({ contentType }: Attachment): boolean => /^(image|video)\//.test(contentType ?? "");
    const attachment =
      attachments.find((file) => !isPicture(file)) ?? (block === undefined ? attachments.first() : undefined);
    if (attachment) return solveAttachment(call, attachment, DEFAULTS);
    if (block === undefined) throw new Refusal(say("solve-nothing-in-message"));
    const title = call.answer.language.plain(say("solve-pasted"));
    return answerSolve(call, title, DEFAULTS, async () => ({ bytes: Buffer.from(block) }));
  },
};

function solveAttachment(call: Call, attachment: Attachment, options: SolveOptions): Promise<void> {
  if (attachment.size > MAX_MAP_BYTES) throw mapTooLarge();
  return answerSolve(call, attachment.name, options, async () => ({
    bytes: await download(attachment, MAX_MAP_BYTES),
  }));
}

async function answerSolve(
  call: Call,
  name: string,
  options: SolveOptions,
  fetchMap: () => Promise<MapSource>,
): Promise<void> {
  const { services, answer, interaction, user } = call;
  const result = await services.workers.run(user, "solveMap", async () => ({
    source: await fetchMap(),
    options,
    uploadLimit: uploadLimit(interaction),
  }));
  const title = truncate(oneLine(name), 60);
  const id = await keep(call, title, options, result);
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

  const { size, warnings, text, files } = result;
  const header = options.header
    ? say("solve-read-as", { header: formatHeader(size) })
    : `${size.rows}×${size.columns}${size.levels > 1 ? `×${size.levels}` : ""}`;
  return answer.send({
    lines: [
      text,
      lines(...warnings.map((warning) => spaced("⚠️", answer.language.plain(warning)))),
      small(dotted(title, header, id && say("game-id", { id }))),
    ],
    files,
    controls: [[id !== undefined && replayButton(id), refit]],
  });
}

/** Stores the solve for its buttons. The route matters more, so a database that fails costs only them. */
async function keep(
  call: Call,
  title: string,
  options: SolveOptions,
  result: SolveResult,
): Promise<string | undefined> {
  const { services, user, guild, interaction } = call;
  if (!result.compressed) return undefined;
  const found =
    "fault" in result ? { frames: null, route: null } : { frames: result.frames, route: result.steps ?? null };
  const solve = { user, guild, title, options, playedAt: services.now(), ...found };
  return services.store.solves.add(interaction.id, result.compressed, solve).catch((err) => {
    services.log.error({ err }, "A solve could not be stored");
    return undefined;
  });
}
