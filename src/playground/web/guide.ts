/** What the page offers a newcomer. Commands are named only as text, and one that the bot lacks is left out. */
import { readdirSync } from "node:fs";
import { packagePath } from "../../util/paths.ts";
import type { Starter } from "../shared/protocol.ts";

export const starters: Starter[] = [
  { path: "resume", suggested: "game" },
  { path: "dungeon", preset: { options: "", about: "Outwit the monsters that chase you" } },
  { path: "hunt", preset: { options: "", about: "Find monsters by deduction, and never guess" } },
  { path: "puzzle", preset: { options: "", about: "Keys, crates and bombs, alone or as a pair" } },
  { path: "solve", preset: { options: "map:labyrinth.txt", about: "Find the way through a sample maze" } },
  {
    path: "replay",
    suggested: "game",
    preset: { options: "file:sample.steps", about: "Step through a sample game, or animate it" },
  },
  {
    path: "setup channel",
    preset: { options: "", about: "A game for the channel: take turns as Ann, Bob, Cat and Dan" },
  },
];

const mazes = /^maps\/./;
const levels = /^levels\/.*\.screen$/;

/** Which files under data/ suit an option, by its command and name. */
const suited: Record<string, RegExp> = {
  "solve map": mazes,
  "puzzle file": levels,
  "puzzle riddles": /^riddles/,
  "levels check file": levels,
  "levels add file": levels,
  "replay file": /^playground\/.*\.steps$/,
};

/** The shipped files that a person can attach, by their paths under data/. */
export function listSamples(): string[] {
  const paths = readdirSync(packagePath("data"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
  return [...new Set(Object.values(suited).flatMap((pattern) => paths.filter((path) => pattern.test(path))))];
}

export function samplesByOption(samples: string[]): Record<string, string[]> {
  const entries = Object.entries(suited).map(([option, pattern]) => [option, samples.filter((it) => pattern.test(it))]);
  return Object.fromEntries(entries);
}
