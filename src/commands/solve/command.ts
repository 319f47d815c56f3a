import type { Attachment } from "discord.js";
import { choices, messageCommand, slashCommand, unknownControl } from "../../discord/command.ts";
import { download } from "../../discord/download.ts";
import { MAX_MAP_BYTES, mapTooLarge } from "../../engine/maze/maze.ts";
import type { MapForm } from "../../engine/maze/read/read-map.ts";
import type { WalkwayRule } from "../../engine/maze/search/trail.ts";
import { ALGORITHMS, type SolveOptions } from "../../engine/maze/solve.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Call, Command } from "../services.ts";
import { answerSolve, SOLVE } from "./answer.ts";

const FORMS = choices<MapForm>(["map", "coordinate"]);
const DEFAULTS: SolveOptions = { algorithm: "optimal", output: "map", time: false, walkway: "auto" };
const CODE_BLOCK = /```(?:[a-z]{2,}\n)?(.*?)```/s;

function solveAttachment(call: Call, attachment: Attachment, options: SolveOptions): Promise<void> {
  if (attachment.size > MAX_MAP_BYTES) throw mapTooLarge();
  return answerSolve(call, attachment.name, options, async () => ({
    bytes: await download(attachment, MAX_MAP_BYTES),
  }));
}

export const solveCommand: Command = {
  definition: slashCommand(SOLVE, "Find the route through a maze file")
    .addAttachmentOption((option) => option.setName("map").setDescription("The maze, as a text file").setRequired(true))
    .addStringOption((option) =>
      option
        .setName("algorithm")
        .setDescription("How to search (default: optimal)")
        .addChoices(choices([...ALGORITHMS, "compare"])),
    )
    .addStringOption((option) =>
      option.setName("input").setDescription("The file's format, if it is misread").addChoices(FORMS),
    )
    .addStringOption((option) =>
      option.setName("output").setDescription("The route on the map (default) or as coordinates").addChoices(FORMS),
    )
    .addBooleanOption((option) => option.setName("time").setDescription("Show how long the search took"))
    .addStringOption((option) =>
      option
        .setName("walkway")
        .setDescription("Where | leads: the next level's W if it has one (auto), or the same cell")
        .addChoices(choices<WalkwayRule>(["auto", "same"])),
    )
    .addStringOption((option) => option.setName("start").setDescription("row,column from 0; a .map file needs it"))
    .addStringOption((option) => option.setName("goal").setDescription("row,column from 0; a .map file needs it")),

  run(call) {
    const { options } = call.interaction;
    const text = <Value extends string>(name: string): Value | undefined =>
      (options.getString(name) as Value) ?? undefined;
    return solveAttachment(call, options.getAttachment("map", true), {
      algorithm: text("algorithm") ?? DEFAULTS.algorithm,
      input: text<MapForm>("input"),
      output: text("output") ?? DEFAULTS.output,
      time: options.getBoolean("time") ?? DEFAULTS.time,
      walkway: text("walkway") ?? DEFAULTS.walkway,
      start: text("start"),
      goal: text("goal"),
    });
  },

  /** Solves a stored map again under the header that fits it. */
  press(press) {
    const [id = "", ...numbers] = press.parts;
    const [rows, columns, levels] = numbers.map(Number).filter((number) => Number.isInteger(number) && number > 0);
    if (!rows || !columns || !levels) throw unknownControl();
    const { store } = press.services;
    const game = store.games.find(id);
    if (game?.kind !== SOLVE) throw new Refusal("That map is no longer stored. Attach it to /solve again.");
    const options = { ...(game.board as SolveOptions), header: { rows, columns, levels } };
    return answerSolve(press, game.title, options, async () => ({ stored: store.setups.read(game.setup).data }));
  },
};

export const solveMessageCommand: Command = {
  definition: messageCommand("Solve this map"),

  runOnMessage(call) {
    const { attachments, content } = call.interaction.targetMessage;
    const block = CODE_BLOCK.exec(content)?.[1];
    const isPicture = ({ contentType }: Attachment): boolean => /^(image|video)\//.test(contentType ?? "");
    const attachment =
      attachments.find((file) => !isPicture(file)) ?? (block === undefined ? attachments.first() : undefined);
    if (attachment) return solveAttachment(call, attachment, DEFAULTS);
    if (block === undefined) {
      throw new Refusal("That message has no attachment and no code block. Put the map between triple backticks.");
    }
    return answerSolve(call, "code block", DEFAULTS, async () => ({ bytes: Buffer.from(block) }));
  },
};
