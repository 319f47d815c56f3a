import type { Direction } from "../../engine/direction.ts";
import {
  addGems,
  type Dungeon,
  EMPTY_SACK,
  GEMS,
  type Gem,
  type Sack,
  sackValue,
} from "../../engine/dungeon/dungeon.ts";
import { compassWord, exitsOf, isTunnel } from "../../engine/dungeon/layout.ts";
import { shortestRoute } from "../../engine/dungeon/routes.ts";
import { type DungeonEvent, type DungeonState, smellOf } from "../../engine/dungeon/state.ts";
import { bold, dotted, joined, lines, present, say, type Text } from "../../engine/text.ts";

const GEM_CODES = { diamond: "dungeon-diamonds", ruby: "dungeon-rubies", sapphire: "dungeon-sapphires" } as const;

function countGems(sack: Sack, gems: readonly Gem[]): Text[] {
  return gems.map((gem) => say(GEM_CODES[gem], { count: sack[gem] }));
}

export function describeSack(sack: Sack): Text {
  return joined("comma", countGems(sack, GEMS));
}

export function describeGems(gems: readonly Gem[]): Text {
  const kinds = GEMS.filter((gem) => gems.includes(gem));
  return joined("and", countGems(addGems(EMPTY_SACK, gems), kinds));
}

export function describeExits(exits: readonly Direction[]): Text {
  return joined("comma", exits.map(compassWord));
}

export function dungeonStatus(dungeon: Dungeon, state: DungeonState): Text {
  const sack = say("dungeon-sack", { gems: describeSack(state.sack) });
  const score = say("dungeon-score", { score: sackValue(state.sack) });
  if (state.status !== "playing") {
    const shortest = dungeon.end !== null && shortestRoute(dungeon, dungeon.start, dungeon.end);
    const yours = say("dungeon-your-route", { count: state.moves });
    return lines(
      dotted(bold(score), sack),
      dotted(yours, shortest && say("dungeon-shortest-route", { count: shortest.length })),
    );
  }
  const ground = isTunnel(dungeon, state.location) ? "tunnel" : "cave";
  const smell = smellOf(dungeon, state);
  return lines(
    say("dungeon-location", { ground, exits: describeExits(exitsOf(dungeon, state.location)) }),
    smell !== "none" && say(`dungeon-smell-${smell}`),
    sack,
    dotted(score, dungeon.monsters.size > 0 && say("dungeon-quiver", { count: state.arrows })),
  );
}

export function dungeonNews(dungeon: Dungeon, state: DungeonState, events: readonly DungeonEvent[]): Text[] {
  // Nothing has happened yet at the start, except that what lay there was picked up.
  const isStart = events.length === 0 && state.moves === 0;
  const gems = isStart
    ? (dungeon.treasure.get(dungeon.start) ?? [])
    : events.flatMap((e) => (e.type === "treasure" ? e.gems : []));
  const arrows = isStart
    ? (dungeon.arrows.get(dungeon.start) ?? 0)
    : events.reduce((sum, event) => sum + (event.type === "arrows" ? event.count : 0), 0);
  return present([describeFinds(gems, arrows), ...events.map((event) => describeEvent(dungeon, event))]);
}

function describeFinds(found: readonly Gem[], count: number): Text | undefined {
  if (found.length === 0) return count > 0 ? say("dungeon-found-arrows", { count }) : undefined;
  const gems = describeGems(found);
  return count > 0 ? say("dungeon-found-both", { gems, count }) : say("dungeon-found-gems", { gems });
}

function describeEvent(dungeon: Dungeon, event: DungeonEvent): Text | undefined {
  switch (event.type) {
    case "missed":
    case "wounded":
    case "slain":
      return say(`dungeon-${event.type}`, { distance: event.distance, direction: compassWord(event.direction) });
    case "way out":
      return say("dungeon-way-out");
    case "escaped":
      return say("dungeon-escaped");
    case "eaten":
      return say("dungeon-eaten");
    case "won":
      return say(dungeon.end === null ? "dungeon-toured" : "dungeon-won");
    case "gave up":
      return say("dungeon-gave-up");
    default:
      return undefined;
  }
}
