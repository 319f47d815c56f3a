import {
  addGems,
  type Dungeon,
  EMPTY_SACK,
  GEMS,
  type Gem,
  type Sack,
  sackValue,
} from "../../engine/dungeon/dungeon.ts";
import { COMPASS, exitsOf, isTunnel } from "../../engine/dungeon/layout.ts";
import { shortestRoute } from "../../engine/dungeon/routes.ts";
import { type DungeonEvent, type DungeonState, smellOf } from "../../engine/dungeon/state.ts";
import { count, list } from "../../engine/words.ts";
import { dotted, lines } from "../markdown.ts";

const PLURALS: Record<Gem, string> = { diamond: "diamonds", ruby: "rubies", sapphire: "sapphires" };

const SMELLS = {
  none: undefined,
  faint: "👃 A faint smell: a monster is 2 moves away.",
  strong: "⚠️ **A strong smell!** A monster is 1 move away, or several are within 2.",
};

export function describeSack(sack: Sack): string {
  return GEMS.map((gem) => count(sack[gem], gem, PLURALS[gem])).join(", ");
}

export function describeGems(gems: readonly Gem[]): string {
  const found = addGems(EMPTY_SACK, gems);
  return list(GEMS.filter((gem) => found[gem] > 0).map((gem) => count(found[gem], gem, PLURALS[gem])));
}

export function describeExits(dungeon: Dungeon, location: number): string {
  return exitsOf(dungeon, location)
    .map((exit) => COMPASS[exit])
    .join(", ");
}

export function dungeonStatus(dungeon: Dungeon, state: DungeonState): string {
  const sack = `Sack: ${describeSack(state.sack)}`;
  const score = `Score ${sackValue(state.sack)}`;
  if (state.status !== "playing") {
    const shortest = dungeon.end === null ? undefined : shortestRoute(dungeon, dungeon.start, dungeon.end).length;
    const route = `Your route: ${count(state.moves, "move")}`;
    return lines(dotted(`**${score}**`, sack), dotted(route, shortest !== undefined && `Shortest: ${shortest}`));
  }
  const place = isTunnel(dungeon, state.location) ? "tunnel" : "cave";
  return lines(
    `You are in a ${place}. Exits: ${describeExits(dungeon, state.location)}.`,
    SMELLS[smellOf(dungeon, state)],
    sack,
    dotted(score, dungeon.monsters.size > 0 && count(state.arrows, "arrow")),
  );
}

export function dungeonNews(dungeon: Dungeon, state: DungeonState, events: readonly DungeonEvent[]): string[] {
  // Nothing has happened yet at the start, except that what lay there was picked up.
  const isStart = events.length === 0 && state.moves === 0;
  const gems = isStart
    ? (dungeon.treasure.get(dungeon.start) ?? [])
    : events.flatMap((e) => (e.type === "treasure" ? e.gems : []));
  const arrows = isStart
    ? (dungeon.arrows.get(dungeon.start) ?? 0)
    : events.reduce((sum, event) => sum + (event.type === "arrows" ? event.count : 0), 0);
  const found = [gems.length > 0 && describeGems(gems), arrows > 0 && count(arrows, "arrow")].filter(
    (item) => item !== false,
  );
  const finds = found.length > 0 ? [`✨ You found ${found.join(", and ")}.`] : [];
  return [...finds, ...events.flatMap((event) => describe(dungeon, event) ?? [])];
}

function describe(dungeon: Dungeon, event: DungeonEvent): string | undefined {
  switch (event.type) {
    case "missed":
      return `🏹 Your arrow hits nothing ${count(event.distance, "cave")} ${COMPASS[event.direction]}.`;
    case "wounded":
      return `🩸 A howl, ${count(event.distance, "cave")} ${COMPASS[event.direction]}! One more hit will kill it.`;
    case "slain":
      return `💀 The monster ${count(event.distance, "cave")} ${COMPASS[event.direction]} is dead.`;
    case "way out":
      return "🌤️ Daylight shows behind it: that is the way out. Entering it ends the game.";
    case "escaped":
      return "💨 The wounded monster lunges, and misses you.";
    case "eaten":
      return "☠️ **A monster eats you.** In a strong smell, shoot before you walk.";
    case "won":
      return dungeon.end === null ? "🏆 **Every location is visited.**" : "🏆 **You reached the way out. You win!**";
    case "gave up":
      return "🏳️ **You gave up.**";
    default:
      return undefined;
  }
}
