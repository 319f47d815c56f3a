import {
  describeEvents,
  LETTERS,
  LIVES,
  type PuzzleEvent,
  type PuzzleSetup,
  type Scene,
  SEATS,
  titleOf,
} from "../../engine/puzzle/index.ts";
import { describeMissing } from "../../engine/puzzle/mechanics/doors.ts";
import type { ScenePlayer } from "../../engine/puzzle/scene.ts";
import { namedLevelAt } from "../../engine/puzzle/state.ts";
import { count, list } from "../../engine/words.ts";
import { dotted, lines, plain } from "../markdown.ts";

/** Who each glyph is in a picture. */
export const CHARACTERS = ["rabbit", "mole"] as const;

const MOST_NEWS = 5;
const MOST_LOCKS = 4;

function holdings({ keys, item }: ScenePlayer): string[] {
  return [...(keys > 0 ? [count(keys, "key")] : []), ...(item ? [`a ${item}`] : [])];
}

function describePlayer(player: ScenePlayer, seat: number): string {
  const held = holdings(player);
  const facts = [
    player.out && "is out",
    player.leaning && `leans ${player.leaning}`,
    held.length > 0 && `has ${list(held)}`,
  ];
  const said = facts.filter((fact) => typeof fact === "string");
  return `${SEATS[seat]} ${said.length > 0 ? said.join(", ") : "has nothing"}`;
}

export function puzzleStatus(scene: Scene): string {
  const lives = `${"❤️".repeat(scene.lives)}${"🖤".repeat(LIVES - scene.lives)} Lives ${scene.lives}`;
  const tally = dotted(lives, `Score ${scene.score}`, ...scene.players.map(describePlayer));
  if (scene.status !== "playing") return tally;
  const locks = new Map(scene.doors.filter(({ open }) => !open).map(({ door, missing }) => [door, missing]));
  const needs = [...locks]
    .slice(0, MOST_LOCKS)
    .map(([door, missing]) => `Door ${door} needs ${describeMissing(missing)}`);
  const fuses = scene.bombs.map(({ seat, fuse }) => `${count(fuse, "more step")} by ${SEATS[seat]}`);
  return lines(
    tally,
    needs.length > 0 && `🔒 ${dotted(...needs)}`,
    fuses.length > 0 && `💣 **Fuse:** ${fuses.join("; ")}`,
  );
}

export function puzzleNews(setup: PuzzleSetup, events: readonly PuzzleEvent[]): string[] {
  const finish = events.find((event) => event.type === "level");
  if (!finish) return describeEvents(events).slice(-MOST_NEWS).map(plain);
  const title = plain(titleOf(namedLevelAt(setup, finish.level - 1)));
  const done = `✅ **${title}** is finished in ${count(finish.steps, "step")} (+${finish.points}).`;
  return events.some(({ type }) => type === "won") ? [done, "🏆 **You win!**"] : [done];
}

export function riddleText({ riddle }: Scene): string | undefined {
  if (!riddle) return undefined;
  const options = LETTERS.map((letter, index) => `**${letter.toUpperCase()}** ${plain(riddle.options[index] ?? "")}`);
  return lines(`❓ **Riddle for ${SEATS[riddle.seat]}:** ${plain(riddle.question)}`, ...options);
}

/** The three lines of the status bar, each at most 20 characters. */
export function barLines(scene: Scene): string[] {
  const inventory = (player: ScenePlayer, seat: number): string =>
    `${SEATS[seat]} keys ${player.keys}${player.item ? ` ${player.item}` : ""}${player.out ? " out" : ""}`;
  return [`Lives ${scene.lives} Score ${scene.score}`, ...scene.players.map(inventory)];
}

export function describeProof(isProven: boolean): string {
  return isProven ? "shortest possible" : "best known";
}
