/** A server's own packs of levels. */

import { PermissionFlagsBits } from "discord.js";
import { challengeName } from "../../../contests/calendar.ts";
import { MAX_CONTENT } from "../../../discord/message.ts";
import { type NamedLevel, puzzleRules } from "../../../engine/puzzle/index.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { joined, lines, say, small, spaced, truncate } from "../../../engine/text.ts";
import { describeSlips, describeVerdict } from "../../../render/puzzle/words.ts";
import type { StoredLevel } from "../../../store/levels.ts";
import type { Call, SlashCall } from "../../../table/services.ts";
import { isSameName, packNames, STOCK_NAMES } from "../packs.ts";
import { type Judged, judged } from "./verdict.ts";

export const QUOTAS = { packs: 10, levelsInPack: 25 } as const;
export const DEFAULT_PACK = "server";

/** Discord's own permission setting would hide `check` too, because it covers a whole command. */
export function managedGuild({ guild, interaction }: Call): string {
  if (guild === null) throw new Refusal(say("packs-need-server"));
  if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild))
    throw new Refusal(say("packs-need-manager"));
  return guild;
}

/** Adds the level of a member's challenge. */
export async function keep(call: Call, id: string): Promise<void> {
  const { store } = call.services;
  const guild = managedGuild(call);
  const challenge = await store.contests.find(challengeName(id));
  if (!challenge?.isAuthored) throw new Refusal(say("challenge-gone"));
  const [named] = puzzleRules.readSetup(JSON.parse(await store.setupJson(challenge.setup))).levels as [NamedLevel];
  const stored = await store.levels.ofGuild(guild);
  const twin = stored.find(({ text }) => text === named.level.source);
  if (twin) throw new Refusal(say("levels-added-already", { name: twin.name, pack: twin.pack }));
  // Members do not know each other's titles, and one press must be enough.
  const isFree = (name: string): boolean => !stored.some((level) => isSameName(level.name, name));
  const names = Array.from({ length: stored.length + 1 }, (_, index) =>
    index === 0 ? named.name : `${named.name} ${index + 1}`,
  );
  await add(call, guild, await judged(call, { ...named, name: names.find(isFree) as string }), DEFAULT_PACK);
}

export async function add(call: Call, guild: string, { name, level, verdict }: Judged, wanted: string): Promise<void> {
  const { levels } = call.services.store;
  if (verdict.verdict === "impossible")
    throw new Refusal(lines(spaced(say("levels-not-added"), describeVerdict(verdict, level)), describeSlips(level)));
  const par =
    verdict.verdict === "solved" ? { par: verdict.steps, proven: verdict.proven } : { par: null, proven: false };
  // If another manager got there first, the quotas are judged again.
  for (;;) {
    const stored = await levels.ofGuild(guild);
    const pack = packWithRoom(stored, wanted, name);
    if (!(await levels.add(guild, { pack, name, text: level.source, ...par }, stored.length))) continue;
    return call.answer.tell(say("levels-added", { name, pack }), describeSlips(level), describeVerdict(verdict, level));
  }
}

/** The pack's name as the server first spelt it. Refuses if it cannot take a level of this name. */
function packWithRoom(stored: readonly StoredLevel[], wanted: string, name: string): string {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} '_-]{0,31}$/u.test(wanted)) throw new Refusal(say("pack-name-faulty"));
  const siblings = stored.filter(({ pack }) => isSameName(pack, wanted));
  if (siblings.length === 0 && STOCK_NAMES.some((stock) => isSameName(wanted, stock)))
    throw new Refusal(say("pack-built-in", { pack: wanted }));
  const pack = siblings[0]?.pack ?? wanted;
  if (siblings.some((level) => isSameName(level.name, name))) throw new Refusal(say("pack-has-level", { pack, name }));
  if (siblings.length >= QUOTAS.levelsInPack) throw new Refusal(say("pack-full", { most: QUOTAS.levelsInPack }));
  if (siblings.length === 0 && packNames(stored).length >= QUOTAS.packs) {
    throw new Refusal(say("packs-too-many", { most: QUOTAS.packs }));
  }
  return pack;
}

export async function list({ services, answer }: SlashCall, guild: string): Promise<void> {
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

export async function remove(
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
