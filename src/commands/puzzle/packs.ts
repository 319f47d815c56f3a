/** Where levels come from: the campaign, the generator, a server's packs, or an attached file. */

import type { Attachment } from "discord.js";
import { loadCampaign } from "../../content/campaign.ts";
import { downloadText } from "../../discord/download.ts";
import type { Difficulty } from "../../engine/puzzle/endless/generate.ts";
import { MAX_LEVEL_BYTES, type NamedLevel, parseLevel, readLevel, titleOf } from "../../engine/puzzle/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import { oneLine, shorten } from "../../engine/words.ts";
import type { StoredLevel } from "../../store/levels.ts";
import { Busy } from "../../workers/pool.ts";
import type { Call } from "../services.ts";
import type { Course } from "./session.ts";

export const CAMPAIGN = "campaign";
export const ENDLESS = "endless";

/** A game should start at once, so a new level gets only a short search for its par. */
const QUICK_NODES = 200_000;

export interface Pack extends Course {
  readonly title: string;
  readonly levels: readonly NamedLevel[];
}

export function campaignPack(): Pack {
  const { levels } = loadCampaign();
  return {
    title: CAMPAIGN,
    levels,
    skipped: 0,
    isRanked: true,
    pars: levels.map(({ par, isShortest }) => ({ steps: par, proven: isShortest })),
  };
}

export async function endlessPack(call: Call, difficulty: Difficulty, seed: string): Promise<Pack> {
  const { text, steps } = await call.services.workers.run(call.user, "makeLevel", { difficulty, seed });
  const title = `${ENDLESS} ${difficulty}`;
  return {
    title,
    levels: [readLevel(title, text)],
    skipped: 0,
    isRanked: false,
    difficulty,
    pars: [{ steps, proven: false }],
  };
}

function serverLevels({ services, guild }: Call): StoredLevel[] {
  return guild === null ? [] : services.store.levels.ofGuild(guild);
}

export function levelsOfPack(call: Call, name: string): StoredLevel[] {
  return serverLevels(call).filter(({ pack }) => isSameName(pack, name));
}

export function serverPack(call: Call, name: string): Pack | undefined {
  const stored = levelsOfPack(call, name);
  const title = stored[0]?.pack;
  if (title === undefined) return undefined;
  const pars = stored.map(({ par, proven }) => (par === null ? null : { steps: par, proven }));
  return { title, levels: stored.map((level) => readLevel(level.name, level.text)), skipped: 0, isRanked: false, pars };
}

export function serverPackNames(call: Call): string[] {
  return [...new Set(serverLevels(call).map(({ pack }) => pack))];
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function namedPack(call: Call, name: string): Pack {
  const pack = isSameName(name, CAMPAIGN) ? campaignPack() : serverPack(call, name);
  if (pack) return pack;
  const known = [CAMPAIGN, ENDLESS, ...serverPackNames(call)].join(", ");
  throw new Refusal(`There is no pack called "${shorten(name, 40)}" here. Choose one of: ${known}.`);
}

export async function attachedLevel(file: Attachment): Promise<NamedLevel> {
  const name = shorten(oneLine(file.name.replace(/\.(screen|txt)\b/gi, "")).trim(), 40) || "level";
  return { name, level: parseLevel(await downloadText(file, MAX_LEVEL_BYTES)) };
}

export async function attachedPack(call: Call, file: Attachment): Promise<Pack> {
  const named = await attachedLevel(file);
  return withSolversPar(call, { title: named.name, levels: [named], skipped: 0, isRanked: false, pars: [null] });
}

/** A pack of one level, with the solver's par if that is better. A busy pool is no reason not to play. */
export async function withSolversPar(call: Call, pack: Pack): Promise<Pack> {
  const { level } = pack.levels[0] as NamedLevel;
  try {
    const found = await call.services.workers.run(call.user, "judgeLevel", { level, nodes: QUICK_NODES });
    if (found.verdict !== "solved" || found.steps > (pack.pars[0]?.steps ?? Infinity)) return pack;
    return { ...pack, pars: [{ steps: found.steps, proven: found.proven }] };
  } catch (error) {
    if (error instanceof Busy) return pack;
    throw error;
  }
}

/** The pack from its level `number` on, counting from 1. */
export function fromLevel(pack: Pack, number: number): Pack {
  const { levels, pars, skipped } = pack;
  if (number < 1 || number > levels.length) {
    throw new Refusal(`level must be from 1 to ${levels.length} in "${pack.title}", not ${number}.`);
  }
  return { ...pack, levels: levels.slice(number - 1), pars: pars.slice(number - 1), skipped: skipped + number - 1 };
}

export function levelChoices(pack: Pack | undefined): { name: string; value: number }[] {
  return (pack?.levels ?? []).map((named, index) => ({
    name: `${index + 1}. ${titleOf(named)}`,
    value: index + 1,
  }));
}
