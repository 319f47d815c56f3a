import { choices, matching, slashCommand } from "../../discord/command.ts";
import { downloadText } from "../../discord/download.ts";
import { DIFFICULTIES, type Difficulty } from "../../engine/puzzle/endless/generate.ts";
import { parseRiddles, RIDDLE_LIMITS } from "../../engine/puzzle/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import { randomId } from "../../store/games.ts";
import type { Command, SlashCall } from "../services.ts";
import {
  attachedPack,
  CAMPAIGN,
  campaignPack,
  ENDLESS,
  endlessPack,
  fromLevel,
  isSameName,
  levelChoices,
  namedPack,
  type Pack,
  serverPack,
  serverPackNames,
} from "./packs.ts";
import { pressPuzzle } from "./press.ts";
import { checkPartner } from "./seats.ts";
import { TURNS, type Turns } from "./session.ts";
import { startPuzzle } from "./start.ts";

export const puzzleCommand: Command = {
  definition: slashCommand("puzzle", "Start a two-player co-op adventure, with a friend or alone")
    .addStringOption((option) =>
      option
        .setName("pack")
        .setDescription("campaign (default), endless, or one of this server's")
        .setAutocomplete(true),
    )
    .addIntegerOption((option) => option.setName("level").setDescription("The level to start at").setAutocomplete(true))
    .addAttachmentOption((option) => option.setName("file").setDescription("A .screen level of your own"))
    .addAttachmentOption((option) => option.setName("riddles").setDescription("A riddle file of your own"))
    .addUserOption((option) => option.setName("partner").setDescription("Who plays & with you"))
    .addStringOption((option) =>
      option
        .setName("turns")
        .setDescription("alternate (default), free, or the whole channel")
        .addChoices(choices(TURNS)),
    )
    .addStringOption((option) =>
      option
        .setName("difficulty")
        .setDescription("Of an endless level (default: medium)")
        .addChoices(choices(DIFFICULTIES)),
    )
    .addStringOption((option) =>
      option.setName("seed").setDescription("Any text: fixes riddles, ghosts and endless levels"),
    ),

  async run(call) {
    const { options } = call.interaction;
    const partner = options.getUser("partner");
    const turns = (options.getString("turns") as Turns | null) ?? "alternate";
    if (partner) checkPartner(partner);
    if (partner && turns === "channel") throw new Refusal("With turns:channel anyone may play. Leave partner out.");
    const riddleFile = options.getAttachment("riddles");
    const riddles = riddleFile ? parseRiddles(await downloadText(riddleFile, 4 * RIDDLE_LIMITS.characters)) : undefined;
    const seed = options.getString("seed") ?? randomId();
    const pack = fromLevel(await chosenPack(call, seed), options.getInteger("level") ?? 1);
    await startPuzzle(call, {
      pack: { ...pack, isRanked: pack.isRanked && !riddles },
      riddles,
      seed,
      turns,
      partner: partner?.id,
    });
  },

  press: pressPuzzle,

  suggest(call) {
    const { options } = call.interaction;
    if (options.getFocused(true).name === "pack")
      return matching(call.interaction, choices([CAMPAIGN, ENDLESS, ...serverPackNames(call)]));
    const name = options.getString("pack") ?? CAMPAIGN;
    return matching(
      call.interaction,
      levelChoices(isSameName(name, CAMPAIGN) ? campaignPack() : serverPack(call, name)),
    );
  },
};

function chosenPack(call: SlashCall, seed: string): Pack | Promise<Pack> {
  const { options } = call.interaction;
  const file = options.getAttachment("file");
  const difficulty = options.getString("difficulty") as Difficulty | null;
  const name = options.getString("pack")?.trim() ?? (difficulty ? ENDLESS : undefined);
  if (file && name !== undefined) throw new Refusal("Give either a file, or a pack and difficulty, but not both.");
  if (file) return attachedPack(call, file);
  if (isSameName(name ?? "", ENDLESS)) return endlessPack(call, difficulty ?? "medium", seed);
  if (difficulty) throw new Refusal("difficulty goes only with pack:endless.");
  return namedPack(call, name ?? CAMPAIGN);
}
