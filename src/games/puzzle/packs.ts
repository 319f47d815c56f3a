/** Where a game's levels come from: the campaign, the depths, the generator, a server's packs, or an attached file. */

import { z } from "zod";
import { type CampaignLevel, loadCampaign } from "../../content/campaign.ts";
import {
  DIFFICULTIES,
  type Difficulty,
  type GeneratedLevel,
  generateLevel,
} from "../../engine/puzzle/endless/generate.ts";
import {
  makeSetup,
  type NamedLevel,
  parseLevelFile,
  parseRiddles,
  puzzleRules,
  type Riddle,
  readLevel,
  titleOf,
} from "../../engine/puzzle/index.ts";
import { solveLevel } from "../../engine/puzzle/solver/solve.ts";
import { Refusal } from "../../engine/refusal.ts";
import { joined, lines, oneLine, say, spaced, type Text, truncate } from "../../engine/text.ts";
import { CAPTIONS, type Captions, caption, recognised, riddleNumbersOf } from "../../render/puzzle/captions.ts";
import { describeSlips, describeVerdict } from "../../render/puzzle/words.ts";
import type { StoredLevel } from "../../store/levels.ts";
import { english } from "../../text/language.ts";
import type { Creation, GameSuggestion, Request, TextFile, Values } from "../back-end.ts";

export const CAMPAIGN = "campaign";
const DEPTHS = "depths";
const ENDLESS = "endless";
export const STOCK_NAMES: readonly string[] = [CAMPAIGN, DEPTHS, ENDLESS];

/** A game should start at once, so a new level gets only a short search for its par. */
const QUICK_NODES = 200_000;

const PAR = z.object({ steps: z.int(), proven: z.boolean() });
export type Par = z.infer<typeof PAR>;

export const DETAILS = CAPTIONS.extend({
  /** How many of the pack's levels come before the game's first. */
  skipped: z.int(),
  /** One for each of the game's levels, where it is known. */
  pars: z.array(PAR.nullable()),
  /** The campaign or the depths, with the usual riddles. */
  isRanked: z.boolean(),
  /** Of the depths: how many of Warren's own levels come before that pack's first. */
  firstPlace: z.int().optional(),
  /** A server's pack, with the usual riddles. */
  isServers: z.boolean().optional(),
  /** How many the pack has, if the game ends before its last. */
  total: z.int().optional(),
  /** Of an endless level. */
  difficulty: z.enum(DIFFICULTIES).optional(),
  gates: z.string().optional(),
  /** The game has the title of its one level, and not of its pack. */
  hasLevelsTitle: z.boolean().optional(),
});
export type Details = z.infer<typeof DETAILS>;

const FILE = z.object({ name: z.string(), text: z.string() }).optional();
const OPTIONS = z.object({
  pack: z.string().trim().optional(),
  level: z.int().default(1),
  file: FILE,
  riddles: FILE,
  difficulty: z.enum(DIFFICULTIES).optional(),
  /** The kinds of gate that an endless level must not have again. */
  unlike: z.string().optional(),
  /** The pack is Warren's own, even where the server has one of that name. */
  isStock: z.boolean().optional(),
  /** Worth the wait for a daily, which many will play. */
  improvePar: z.boolean().optional(),
  /** Leaves out the levels after the first. */
  isSingle: z.boolean().optional(),
});

export interface Pack extends Details {
  readonly title: string;
  readonly levels: readonly NamedLevel[];
  readonly note?: Text;
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function packNames(levels: readonly StoredLevel[]): string[] {
  return [...new Set(levels.map(({ pack }) => pack))];
}

export function attachedLevel({ name, text }: TextFile): NamedLevel {
  const stem = oneLine(name.replace(/\.(screen|txt)\b/gi, "")).trim();
  return { name: truncate(stem, 40) || "level", level: parseLevelFile(text) };
}

function stockPack(title: string, levels: readonly CampaignLevel[]): Pack {
  const pars = levels.map(({ par, isShortest }) => ({ steps: par, proven: isShortest }));
  const captions = levels.map(({ name }) => name.slice(0, name.indexOf("-")));
  return { title, levels, skipped: 0, isRanked: true, pars, captions };
}

/** In the order of play. */
function stockPacks(): [Pack, Pack] {
  const { levels, depths } = loadCampaign();
  return [stockPack(CAMPAIGN, levels), { ...stockPack(DEPTHS, depths), firstPlace: levels.length }];
}

/** Every level of the stock packs, with its pack and its index there. */
export function stockLevels(): { pack: Pack; index: number; named: NamedLevel }[] {
  return stockPacks().flatMap((pack) => pack.levels.map((named, index) => ({ pack, index, named })));
}

export interface EndlessLevel extends Omit<GeneratedLevel, "map"> {
  /** A `.screen` file with a title. */
  readonly text: string;
}

/** The captions are stored in the level's text, so they are in English whoever asks: a seed gives one text. */
export function makeLevel(difficulty: Difficulty, seed: string, unlike?: string): EndlessLevel {
  const { map, ...level } = generateLevel(difficulty, seed, unlike);
  return { text: `${map}# Title: ${english.plain(level.title)}\n# Tip: ${english.plain(level.tip)}\n`, ...level };
}

function endlessPack(difficulty: Difficulty, seed: string, unlike?: string): Pack {
  const { text, steps, gates, ...level } = makeLevel(difficulty, seed, unlike);
  const { captions } = CAPTIONS.parse({ captions: [{ title: level.title, tip: level.tip }] });
  const title = `${ENDLESS} ${difficulty}`;
  const pars = [{ steps, proven: false }];
  return { title, levels: [readLevel(title, text)], skipped: 0, isRanked: false, difficulty, gates, pars, captions };
}

function namedPack(name: string, ofServer: readonly StoredLevel[]): Pack | undefined {
  const stored = ofServer.filter(({ pack }) => isSameName(pack, name));
  const title = stored[0]?.pack;
  // A server may have had a pack called `depths` before Warren did.
  if (title === undefined) return stockPacks().find((pack) => isSameName(pack.title, name));
  const pars = stored.map(({ par, proven }) => (par === null ? null : { steps: par, proven }));
  return {
    title,
    levels: stored.map((level) => readLevel(level.name, level.text)),
    skipped: 0,
    isRanked: false,
    isServers: true,
    captions: [],
    pars,
  };
}

/** A pack of one level, with the solver's par if that is better, or its word that the level is impossible. */
function withSolversPar(pack: Pack): Pack {
  const { level } = pack.levels[0] as NamedLevel;
  const found = solveLevel(level, { nodes: QUICK_NODES });
  if (found.verdict === "impossible") return { ...pack, note: lines(pack.note, describeVerdict(found, level)) };
  if (found.verdict !== "solved" || found.steps > (pack.pars[0]?.steps ?? Infinity)) return pack;
  return { ...pack, pars: [{ steps: found.steps, proven: found.proven }] };
}

function packOfOne(named: NamedLevel, par: Par | null): Pack {
  return { title: named.name, levels: [named], skipped: 0, isRanked: false, pars: [par], captions: [] };
}

let riddleNumbers: Captions["riddleNumbers"];

function usualRiddleNumbers(): Captions["riddleNumbers"] {
  riddleNumbers ??= riddleNumbersOf(loadCampaign().riddles);
  return riddleNumbers;
}

export function singleCreation(named: NamedLevel, par: Par | null): Creation<Details> {
  return creationOf({ ...packOfOne(named, par), riddleNumbers: usualRiddleNumbers() }, 1, loadCampaign().riddles);
}

function chosenPack(options: z.infer<typeof OPTIONS>, { seed, levels }: Request): Pack {
  const { file, difficulty, pack: name = difficulty && ENDLESS } = options;
  if (file && name !== undefined) throw new Refusal(say("pack-or-file"));
  if (file) {
    const named = attachedLevel(file);
    return withSolversPar({ ...packOfOne(named, null), note: describeSlips(named.level) });
  }
  if (isSameName(name ?? "", ENDLESS)) {
    if (options.level !== 1) throw new Refusal(say("endless-has-no-levels"));
    const pack = endlessPack(difficulty ?? "medium", seed, options.unlike);
    return options.improvePar ? withSolversPar(pack) : pack;
  }
  if (difficulty) throw new Refusal(say("pack-has-no-difficulty"));
  const pack = namedPack(name ?? CAMPAIGN, options.isStock ? [] : levels);
  if (pack) return pack;
  const known = joined("comma", packsOf(levels));
  throw new Refusal(say("pack-unknown", { name: truncate(name ?? "", 40), known }));
}

/** A game of the pack from its level `first` on, counting from 1. */
export function creationOf(pack: Pack, first: number, riddles: readonly Riddle[]): Creation<Details> {
  const { title, levels, note, ...details } = pack;
  const { skipped, pars, captions } = details;
  if (first < 1 || first > levels.length) {
    throw new Refusal(say("pack-has-no-such-level", { pack: title, last: levels.length, level: first }));
  }
  return {
    title,
    setup: puzzleRules.writeSetup(makeSetup(levels.slice(first - 1), riddles)),
    details: {
      ...details,
      skipped: skipped + first - 1,
      pars: pars.slice(first - 1),
      captions: captions?.slice(first - 1, levels.length),
    },
    note,
  };
}

export function isSlow(values: Values): boolean {
  const { file, difficulty, pack = "" } = OPTIONS.parse(values);
  return file !== undefined || difficulty !== undefined || isSameName(pack, ENDLESS);
}

export function create(request: Request): Creation<Details> {
  const options = OPTIONS.parse(request.values);
  const riddles = options.riddles && parseRiddles(options.riddles.text);
  const whole = chosenPack(options, request);
  const { levels, pars } = whole;
  const pack = options.isSingle
    ? { ...whole, levels: levels.slice(0, options.level), pars: pars.slice(0, options.level), total: levels.length }
    : whole;
  return creationOf(
    {
      ...pack,
      ...(riddles
        ? { isRanked: false, isServers: undefined, riddleNumbers: [] }
        : { riddleNumbers: usualRiddleNumbers() }),
    },
    options.level,
    riddles ?? loadCampaign().riddles,
  );
}

/** How many endless levels a channel plays before they are medium, and before they are hard. */
const [EASY_LEVELS, EASY_AND_MEDIUM_LEVELS] = [3, 9];

/** A pack's levels one by one, and then endless levels that grow harder. */
export function channelValues(
  name: string | null,
  place: number,
  levels: readonly StoredLevel[],
  before?: Details,
): Values {
  const pack = name ?? CAMPAIGN;
  const beyond = place - (namedPack(pack, levels)?.levels.length ?? 0);
  if (beyond < 0) return { pack, level: place + 1, isSingle: true };
  const difficulty = beyond < EASY_LEVELS ? "easy" : beyond < EASY_AND_MEDIUM_LEVELS ? "medium" : "hard";
  return { difficulty, unlike: before?.gates };
}

export function packAfter(name: string | null, place: number, levels: readonly StoredLevel[]): string | undefined {
  const isLast = (name ?? CAMPAIGN) === CAMPAIGN && place === loadCampaign().levels.length - 1;
  return isLast && namedPack(DEPTHS, levels)?.isRanked ? DEPTHS : undefined;
}

export function packsOf(levels: readonly StoredLevel[]): string[] {
  const own = packNames(levels);
  return [...STOCK_NAMES.filter((name) => !own.some((other) => isSameName(name, other))), ...own];
}

export function suggest(option: string, { values, levels }: Omit<Request, "seed">): GameSuggestion[] {
  if (option === "pack") return packsOf(levels).map((name) => ({ name, value: name }));
  const pack = namedPack(String(values.pack ?? CAMPAIGN).trim(), levels);
  return (pack?.levels ?? []).map((named, index) => ({
    name: spaced(`${index + 1}.`, caption(pack ?? {}, index, "title", titleOf(named))),
    value: index + 1,
    place: pack?.isRanked ? (pack.firstPlace ?? 0) + index : undefined,
  }));
}

/** The names of Warren's own packs are reserved, so no one else's new game has such a title. */
export function nameTitle(
  title: string,
  details: Captions & Pick<Details, "hasLevelsTitle" | "isServers">,
): Text | undefined {
  if (details.hasLevelsTitle) return caption(details, 0, "title", title);
  const isPack = title === CAMPAIGN || (title === DEPTHS && !details.isServers) || title.startsWith(`${ENDLESS} `);
  return isPack || !details.captions ? recognised(title) : undefined;
}

export function nameStage(title: string, details: Details, stage: number): Text | undefined {
  const { skipped, pars, total } = details;
  if ((total ?? skipped + pars.length) <= 1) return undefined;
  const level = skipped + stage + 1;
  const named = title === CAMPAIGN && loadCampaign().levels[level - 1];
  return named
    ? say("puzzle-listed-campaign", { level, title: caption(stockPacks()[0], level - 1, "title", titleOf(named)) })
    : say("puzzle-listed", { pack: nameTitle(title, details) ?? title, level });
}
