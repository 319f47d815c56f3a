import { PermissionFlagsBits } from "discord.js";
import { MAX_CONTENT } from "../../discord/answer.ts";
import { choices, matching, slashCommand } from "../../discord/command.ts";
import { levelFaults, previewScene, titleOf } from "../../engine/puzzle/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import { count, shorten } from "../../engine/words.ts";
import { lines, plain, subtext } from "../../render/markdown.ts";
import { encodePng } from "../../render/picture/encode.ts";
import { drawStill } from "../../render/puzzle/view.ts";
import { describeVerdict } from "../../render/puzzle/words.ts";
import { english } from "../../text/language.ts";
import { attachedLevel, isSameName, levelsOfPack, serverPackNames } from "../puzzle/packs.ts";
import type { Command, SlashCall } from "../services.ts";
import { addLevel, QUOTAS } from "./packs.ts";

const DEFAULT_PACK = "server";

export const levelsCommand: Command = {
  definition: slashCommand("levels", "Check puzzle levels, and keep this server's own packs")
    .addSubcommand((command) =>
      command
        .setName("check")
        .setDescription("Preview a level, and see whether it can be won")
        .addAttachmentOption((option) => option.setName("file").setDescription("A .screen file").setRequired(true)),
    )
    .addSubcommand((command) =>
      command
        .setName("add")
        .setDescription("Add a level to a pack of this server, under its file's name")
        .addAttachmentOption((option) => option.setName("file").setDescription("A .screen file").setRequired(true))
        .addStringOption((option) =>
          option
            .setName("pack")
            .setDescription(`A new or existing pack (default: ${DEFAULT_PACK})`)
            .setAutocomplete(true),
        ),
    )
    .addSubcommand((command) => command.setName("list").setDescription("List this server's packs"))
    .addSubcommand((command) =>
      command
        .setName("remove")
        .setDescription("Remove a level from this server. Its stored games stay whole")
        .addStringOption((option) =>
          option.setName("pack").setDescription("Its pack").setRequired(true).setAutocomplete(true),
        )
        .addStringOption((option) =>
          option.setName("level").setDescription("Its name").setRequired(true).setAutocomplete(true),
        ),
    ),

  async run(call) {
    call.answer.expectPrivate();
    const action = call.interaction.options.getSubcommand();
    if (action === "check") return check(call);
    if (call.guild === null) throw new Refusal("Packs belong to a server. Here you can still use /puzzle file.");
    if (action === "list") return list(call, call.guild);
    // Discord's own permission setting would hide `check` too, because it covers a whole command.
    if (!call.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) {
      throw new Refusal("Only members with the Manage Server permission may change its packs.");
    }
    return action === "add" ? add(call, call.guild) : remove(call, call.guild);
  },

  suggest(call) {
    const { interaction } = call;
    if (interaction.options.getFocused(true).name === "pack")
      return matching(interaction, choices(serverPackNames(call)));
    const levels = levelsOfPack(call, interaction.options.getString("pack") ?? "");
    return matching(interaction, choices(levels.map(({ name }) => name)));
  },
};

async function check({ interaction, services, user, answer }: SlashCall): Promise<void> {
  const named = await attachedLevel(interaction.options.getAttachment("file", true));
  const { level } = named;
  const verdict = await services.workers.run(user, "judgeLevel", { level });
  await answer.whisper({
    content: lines(
      `**${plain(titleOf(named))}**, ${level.width}×${level.height}`,
      ...levelFaults(level).map((fault) => `⚠️ ${english.markdown(fault)}`),
      english.markdown(describeVerdict(verdict, level)),
    ),
    files: [
      {
        name: "level.png",
        bytes: await encodePng(await drawStill(previewScene(named))),
        description: "A preview of the level, with its darkness lit",
      },
    ],
  });
}

async function add({ interaction, services, user, answer }: SlashCall, guild: string): Promise<void> {
  const { name, level } = await attachedLevel(interaction.options.getAttachment("file", true));
  const verdict = await services.workers.run(user, "judgeLevel", { level });
  const judged = english.plain(describeVerdict(verdict, level));
  if (verdict.verdict === "impossible") throw new Refusal(`The level was not added. ${judged}`);
  const par =
    verdict.verdict === "solved" ? { par: verdict.steps, proven: verdict.proven } : { par: null, proven: false };
  const wanted = { pack: interaction.options.getString("pack") ?? DEFAULT_PACK, name, text: level.source, ...par };
  const pack = addLevel(services.store, guild, wanted);
  await answer.whisper(plain(`Added "${name}" to the pack "${pack}". Play it with /puzzle pack:${pack}\n${judged}`));
}

function list(call: SlashCall, guild: string): Promise<void> {
  const levels = call.services.store.levels.ofGuild(guild);
  const quotas = subtext(`A server may keep ${QUOTAS.packs} packs of ${QUOTAS.levelsInPack} levels each.`);
  if (levels.length === 0)
    return call.answer.whisper(lines("This server has no levels yet. Add one with /levels add.", quotas));
  const packs = serverPackNames(call).map((pack) => ({
    pack,
    names: levels.filter((level) => level.pack === pack).map(({ name }) => name),
  }));
  const whole = packs
    .map(({ pack, names }) => `${pack} (${count(names.length, "level")}): ${names.join(", ")}`)
    .join("\n");
  const content = lines(plain(whole), quotas);
  if (content.length <= MAX_CONTENT) return call.answer.whisper(content);
  const files = [{ name: "levels.txt", bytes: Buffer.from(`${whole}\n`) }];
  return call.answer.whisper({
    content: lines(`${count(levels.length, "level")} in ${count(packs.length, "pack")}.`, quotas),
    files,
  });
}

function remove({ interaction, services: { store }, answer }: SlashCall, guild: string): Promise<void> {
  const [pack, name] = [
    interaction.options.getString("pack", true).trim(),
    interaction.options.getString("level", true).trim(),
  ];
  const level = store.levels
    .ofGuild(guild)
    .find((stored) => isSameName(stored.pack, pack) && isSameName(stored.name, name));
  if (!level)
    throw new Refusal(`There is no level "${shorten(name, 40)}" in a pack "${shorten(pack, 40)}". See /levels list.`);
  store.write(() => store.levels.remove(guild, level.pack, level.name));
  return answer.whisper(
    plain(`Removed "${level.name}" from "${level.pack}". Games of it can still be resumed and replayed.`),
  );
}
