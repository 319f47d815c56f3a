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
import { beside, compassWord, exitsOf, isTunnel } from "../../engine/dungeon/layout.ts";
import { shortestRoute } from "../../engine/dungeon/routes.ts";
import { Sight } from "../../engine/dungeon/sight.ts";
import { type DungeonEvent, type DungeonState, smellOf } from "../../engine/dungeon/state.ts";
import { dotted, joined, lines, present, say, spaced, type Text } from "../../engine/text.ts";

const GEM_CODES = { diamond: "dungeon-diamonds", ruby: "dungeon-rubies", sapphire: "dungeon-sapphires" } as const;

function countGems(sack: Sack, gems: readonly Gem[]): Text[] {
  return gems.map((gem) => say(GEM_CODES[gem], { count: sack[gem] }));
}

export function describeSack(sack: Sack): Text {
  return joined("comma", countGems(sack, GEMS));
}

/** Without the kinds that it has none of. */
function describeHeld(sack: Sack): Text {
  const kinds = GEMS.filter((gem) => sack[gem] > 0);
  return joined("and", countGems(sack, kinds));
}

export function describeGems(gems: readonly Gem[]): Text {
  return describeHeld(addGems(EMPTY_SACK, gems));
}

export function describeExits(exits: readonly Direction[]): Text {
  return joined("comma", exits.map(compassWord));
}

export function dungeonStatus(dungeon: Dungeon, state: DungeonState): Text {
  const value = sackValue(state.sack);
  const score = value > 0 && say("dungeon-score", { score: value, gems: describeHeld(state.sack) });
  if (state.status !== "playing") {
    const shortest = dungeon.end !== null && shortestRoute(dungeon, dungeon.start, dungeon.end);
    const yours = say("dungeon-your-route", { count: state.moves });
    return lines(score, dotted(yours, shortest && say("dungeon-shortest-route", { count: shortest.length })));
  }
  const smell = smellOf(dungeon, state);
  return lines(
    smell !== "none" && say(`dungeon-smell-${smell}`),
    dotted(
      say("dungeon-exits", { exits: describeExits(exitsOf(dungeon, state.location)) }),
      dungeon.monsters.size > 0 && say("dungeon-quiver", { count: state.arrows }),
      score,
    ),
  );
}

/** A picture's alt text. It tells only what is in `Sight`. */
export function describeDungeon(dungeon: Dungeon, state: DungeonState): Text {
  const { rows, columns, start, end } = dungeon;
  const placeOf = (location: number) => ({ row: Math.floor(location / columns) + 1, column: (location % columns) + 1 });
  const ground = isTunnel(dungeon, state.location) ? "tunnel" : "cave";
  const opening = spaced(
    say("dungeon-alt-size", { rows, columns, explored: state.explored }),
    say("dungeon-alt-you", { ground, ...placeOf(state.location) }),
  );
  if (state.status !== "playing") {
    return spaced(
      opening,
      say("dungeon-alt-start", placeOf(start)),
      end !== null && say("dungeon-alt-end", placeOf(end)),
      say(end === null ? "dungeon-alt-route" : "dungeon-alt-routes"),
    );
  }
  const sight = new Sight(dungeon, state);
  const exits = exitsOf(dungeon, state.location).map((exit) => {
    const spot = sight.spot(beside(dungeon, state.location, exit));
    return say("dungeon-alt-exit", { direction: compassWord(exit), meaning: spot?.feature ?? spot?.ground ?? "" });
  });
  return spaced(opening, ...exits, say("dungeon-alt-smell", { smell: smellOf(dungeon, state) }));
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
      return say(dungeon.end === null ? "dungeon-toured" : dungeon.mode === "play" ? "dungeon-won" : "dungeon-walked");
    case "gave up":
      return say("dungeon-gave-up");
    default:
      return undefined;
  }
}
