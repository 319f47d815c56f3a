import { PermissionFlagsBits } from "discord.js";
import { downloadText } from "../discord/download.ts";
import { MAX_CONTENT } from "../discord/message.ts";
import { levelFaults, MAX_LEVEL_BYTES, type NamedLevel, previewScene, titleOf } from "../engine/puzzle/index.ts";
import type { Verdict } from "../engine/puzzle/solver/solve.ts";
import { Refusal } from "../engine/refusal.ts";
import { joined, lines, say, small, spaced, truncate } from "../engine/text.ts";
import { attachedLevel, CAMPAIGN, ENDLESS, isSameName, packNames } from "../games/puzzle/packs.ts";
import { encodeDrawing } from "../render/picture/encode.ts";
import { drawWhole } from "../render/puzzle/picture.ts";
import { describeVerdict } from "../render/puzzle/words.ts";
import type { Option } from "../render/screen.ts";
import type { StoredLevel } from "../store/levels.ts";
import type { Command, SlashCall } from "../table/services.ts";

export const QUOTAS = { packs: 10, levelsInPack: 25 } as const;

const DEFAULT_PACK = "server";
const FILE: Option = { name: "file", type: "attachment", about: say("option-levels-file"), required: true };

export const levelsCommand: Command = {
  name: "levels",
  about: say("command-levels"),
  subcommands: [
    { name: "check", about: say("command-levels-check"), options: [FILE] },
    {
      name: "add",
      about: say("command-levels-add"),
      options: [
        FILE,
        { name: "pack", type: "string", about: say("option-levels-to-pack", { pack: DEFAULT_PACK }), suggests: true },
      ],
    },
    { name: "list", about: say("command-levels-list") },
    {
      name: "remove",
      about: say("command-levels-remove"),
      options: [
        { name: "pack", type: "string", about: say("option-levels-its-pack"), required: true, suggests: true },
        { name: "level", type: "string", about: say("option-levels-its-name"), required: true, suggests: true },
      ],
    },
  ],

  async run(call) {
    call.answer.expectPrivate();
    const action = call.interaction.options.getSubcommand();
    if (action === "check") return check(call);
    if (call.guild === null) throw new Refusal(say("packs-need-server"));
    if (action === "list") return list(call, call.guild);
    // Discord's own permission setting would hide `check` too, because it covers a whole command.
    if (!call.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) {
      throw new Refusal(say("packs-need-manager"));
    }
    return action === "add" ? add(call, call.guild) : remove(call, call.guild);
  },

  async suggest({ interaction: { options }, services, guild }) {
    const levels = await services.store.levels.ofGuild(guild);
    const inPack = levels.filter(({ pack }) => isSameName(pack, options.getString("pack") ?? ""));
    const names = options.getFocused(true).name === "pack" ? packNames(levels) : inPack.map(({ name }) => name);
    return names.map((name) => ({ name, value: name }));
  },
};

async function judged(call: SlashCall): Promise<NamedLevel & { verdict: Verdict }> {
  const file = call.interaction.options.getAttachment("file", true);
  const named = attachedLevel({ name: file.name, text: await downloadText(file, MAX_LEVEL_BYTES) });
  return { ...named, verdict: await call.services.workers.run(call, "judgeLevel", named.level) };
}

async function check(call: SlashCall): Promise<void> {
  const named = await judged(call);
  const { level, verdict } = named;
  const bytes = encodeDrawing(await drawWhole(previewScene(named)));
  await call.answer.whisper({
    lines: [
      say("levels-checked", { title: titleOf(named), width: level.width, height: level.height }),
      ...levelFaults(level).map((fault) => spaced("⚠️", fault)),
      describeVerdict(verdict, level),
    ],
    files: [{ name: "level.png", bytes, description: say("levels-preview") }],
  });
}

async function add(call: SlashCall, guild: string): Promise<void> {
  const { name, level, verdict } = await judged(call);
  const { levels } = call.services.store;
  if (verdict.verdict === "impossible")
    throw new Refusal(spaced(say("levels-not-added"), describeVerdict(verdict, level)));
  const par =
    verdict.verdict === "solved" ? { par: verdict.steps, proven: verdict.proven } : { par: null, proven: false };
  const wanted = (call.interaction.options.getString("pack") ?? DEFAULT_PACK).trim();
  // If another manager got there first, the quotas are judged again.
  for (;;) {
    const stored = await levels.ofGuild(guild);
    const pack = packWithRoom(stored, wanted, name);
    if (!(await levels.add(guild, { pack, name, text: level.source, ...par }, stored.length))) continue;
    return call.answer.tell(say("levels-added", { name, pack }), describeVerdict(verdict, level));
  }
}

/** The pack's name as the server first spelt it. Refuses if it cannot take a level of this name. */
function packWithRoom(stored: readonly StoredLevel[], wanted: string, name: string): string {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} '_-]{0,31}$/u.test(wanted)) throw new Refusal(say("pack-name-faulty"));
  if (isSameName(wanted, CAMPAIGN) || isSameName(wanted, ENDLESS))
    throw new Refusal(say("pack-built-in", { pack: wanted }));
  const siblings = stored.filter(({ pack }) => isSameName(pack, wanted));
  const pack = siblings[0]?.pack ?? wanted;
  if (siblings.some((level) => isSameName(level.name, name))) throw new Refusal(say("pack-has-level", { pack, name }));
  if (siblings.length >= QUOTAS.levelsInPack) throw new Refusal(say("pack-full", { most: QUOTAS.levelsInPack }));
  if (siblings.length === 0 && packNames(stored).length >= QUOTAS.packs) {
    throw new Refusal(say("packs-too-many", { most: QUOTAS.packs }));
  }
  return pack;
}

async function list({ services, answer }: SlashCall, guild: string): Promise<void> {
  const levels = await services.store.levels.ofGuild(guild);
  const quotas = small(say("packs-quotas", QUOTAS));
  if (levels.length === 0) return answer.tell(say("packs-none"), quotas);
  const packs = packNames(levels).map((pack) => {
    const names = levels.filter((level) => level.pack === pack).map(({ name }) => name);
    return say("pack-listed", { pack, count: names.length, names: joined("comma", names) });
  });
  if (answer.language.markdown(lines(...packs, quotas)).length <= MAX_CONTENT) return answer.tell(...packs, quotas);
  return answer.whisper({
    lines: [say("packs-counted", { levels: levels.length, packs: packs.length }), quotas],
    files: [{ name: "levels.txt", bytes: Buffer.from(`${answer.language.plain(lines(...packs))}\n`) }],
  });
}

async function remove(
  { interaction: { options }, services: { store }, answer }: SlashCall,
  guild: string,
): Promise<void> {
  const [pack, name] = [options.getString("pack", true).trim(), options.getString("level", true).trim()];
  const levels = await store.levels.ofGuild(guild);
  const level = levels.find((stored) => isSameName(stored.pack, pack) && isSameName(stored.name, name));
  if (!level) throw new Refusal(say("levels-no-such", { name: truncate(name, 40), pack: truncate(pack, 40) }));
  await store.levels.remove(guild, level);
  await answer.tell(say("levels-removed", { name: level.name, pack: level.pack }));
}
