import type { Proof } from "../../engine/hunt/deduce.ts";
import { type Floor, HEARTS, type Hunt, letterOf, MONSTERS } from "../../engine/hunt/hunt.ts";
import {
  floorOf,
  floorsCleared,
  type HuntEvent,
  type HuntState,
  hoardLeft,
  isCleared,
  surveyAt,
} from "../../engine/hunt/rules.ts";
import { type Clue, monstersLeft, type Survey } from "../../engine/hunt/survey.ts";
import { dotted, joined, lines, type Part, present, say, spaced, type Text } from "../../engine/text.ts";
import type { FloorSight } from "./sight.ts";

/** Of the two seats, where the clues are split. */
export const SEAT_SIGNS: readonly string[] = ["🌞", "🌙"];

export const TOOL_EMOJI = { chalk: "🖍️", longbow: "🏹", plumb: "📍", sack: "💰" } as const;

export function heartsOf(hearts: number): string {
  return "❤️".repeat(hearts) + "🖤".repeat(HEARTS - hearts);
}

function describeMonsters(left: Survey["left"]): Text {
  return joined(
    "comma",
    MONSTERS.map((monster) => left[monster] > 0 && say(`hunt-${monster}-count`, { count: left[monster] })),
  );
}

export function huntStatus(hunt: Hunt, state: HuntState): Text {
  const { hearts, gems, tools } = state;
  const survey = surveyAt(hunt, state);
  const isHunting = state.status === "playing" && !isCleared(hunt, state);
  const hoard = hoardLeft(hunt, state);
  return lines(
    isHunting &&
      lines(
        say("hunt-left", { monsters: describeMonsters(survey.left) }),
        hoard > 0 &&
          say("hunt-hoard", { cave: letterOf(floorOf(hunt, state), floorOf(hunt, state).hoard), gems: hoard }),
      ),
    dotted(heartsOf(hearts), `💎 ${gems}`, tools.length > 0 && spaced(...tools.map((tool) => TOOL_EMOJI[tool]))),
  );
}

/** `floor` is the one on which the press was made. The right moves of one press share a line. */
export function huntNews(floor: Floor, state: HuntState, events: readonly HuntEvent[]): Text[] {
  const describe = (event: HuntEvent): Part => {
    switch (event.type) {
      case "entered":
      case "slain": {
        const alike = events.flatMap((other) => (other.type === event.type ? other.cave : []));
        const [count, caves] = [alike.length, nameCaves(floor, alike)];
        if (event.cave !== alike[0]) return undefined;
        if (event.type !== "slain") return say("hunt-entered", { count, caves });
        return count > 1
          ? say("hunt-slain-several", { caves })
          : say("hunt-slain", { cave: caves, monster: event.monster });
      }
      case "missed":
        return say("hunt-missed", { cave: letterOf(floor, event.cave) });
      case "bitten":
        return say("hunt-bitten", { cave: letterOf(floor, event.cave), monster: event.monster });
      case "hoard":
        return say("hunt-hoard-found", { gems: event.gems });
      case "deeper":
        return say("hunt-tool-taken", {
          sign: TOOL_EMOJI[event.tool],
          about: say("hunt-tool-about", { tool: event.tool }),
        });
      case "cleared":
        return say("hunt-cleared", { floor: state.depth + 1 });
      case "banked":
        return say("hunt-banked", { gems: state.gems });
      default:
        return say(event.type === "died" ? "hunt-died" : "dungeon-gave-up");
    }
  };
  return present(events.map(describe));
}

export function nameCaves(floor: Floor, caves: readonly number[]): Text {
  return joined(
    "and",
    caves.map((cave) => letterOf(floor, cave)),
  );
}

export function describeClue(floor: Floor, { kind, count, caves }: Clue): Text {
  return say("hunt-clue", {
    kind: kind === "bats" && count === 0 ? "silence" : kind,
    count,
    caves: nameCaves(floor, caves),
  });
}

/** Why the cave holds a monster, or is empty. */
export function describeProof(floor: Floor, survey: Survey, { cave, holdsMonster, clue, beside }: Proof): Text {
  const named = (caves: readonly number[]): Text => nameCaves(floor, caves);
  if (clue.kind === "floor") return say("hunt-proof-all");
  const ruledOut = [clue, beside?.clue].flatMap(
    (one) => one?.caves.filter((other) => !one.suspects.includes(other)) ?? [],
  );
  const aside =
    ruledOut.length > 0 &&
    say(clue.kind === "bats" ? "hunt-proof-silent" : "hunt-proof-zero", { caves: named([...new Set(ruledOut)]) });
  const hadOgres = survey.left.ogre === 0 && [...floor.monsters.values()].includes("ogre");
  const caves = named(clue.suspects);
  if (clue.kind === "bats") return spaced(aside, say("hunt-proof-bat", { caves }));
  const ogres = hadOgres && clue.suspects.length > 1 && say("hunt-proof-no-ogre");
  if (!beside)
    return spaced(
      ogres,
      aside,
      say("hunt-proof-single", { kind: clue.kind, total: clue.count, count: clue.suspects.length, caves }),
    );
  const pair = {
    other: describeClue(floor, beside.clue),
    amount: beside.amount,
    shared: named(beside.shared),
    clue: describeClue(floor, clue),
    cave: letterOf(floor, cave),
  };
  return spaced(ogres, aside, say(holdsMonster ? "hunt-proof-monster" : "hunt-proof-empty", pair));
}

export function describeMove(floor: Floor, { cave, holdsMonster }: Proof): Text {
  return say(holdsMonster ? "hunt-shoot" : "hunt-enter", { cave: letterOf(floor, cave) });
}

function lettersIn({ lettered }: FloorSight, caves: readonly number[] = []): string {
  return lettered.flatMap(({ location, letter }) => (caves.includes(location) ? letter : [])).join(" ");
}

function silentIn(sight: FloorSight): string {
  return lettersIn(
    sight,
    sight.clues.flatMap(({ kind, count, caves }) => (kind === "bats" && count === 0 ? caves : [])),
  );
}

/** A player's own clues, as they would tell them. */
export function describeHand(sight: FloorSight): Text {
  const told = new Map<string, Text>();
  for (const { kind, count, ...clue } of sight.clues) {
    // Wrapped over two lines, "1 in N P Q" would read as "1 in N".
    const caves = lettersIn(sight, clue.caves).replaceAll(" ", "\u00a0");
    if (kind === "number") told.set(caves, say("hunt-own-number", { count, caves }));
    if (kind === "bats" && count > 0) told.set(`${kind} ${caves}`, say("hunt-own-flutter", { caves }));
  }
  const silent = silentIn(sight);
  if (told.size === 0 && silent === "") return say("hunt-own-none");
  return dotted(...told.values(), silent !== "" && say("hunt-own-silence", { caves: silent }));
}

/** A picture's alt text: each clue with the caves that it speaks of, which is enough to play by. */
export function describeFloor(sight: FloorSight): Text {
  const { map, open, lettered, clues, left } = sight;
  const letters = (caves?: readonly number[]): string => lettersIn(sight, caves);
  const listed = (entries: readonly string[]): string => [...new Set(entries)].filter((one) => one !== "").join("; ");
  const weighed = clues.filter(({ kind }) => kind !== "bats" && kind !== "floor");
  const numbers = listed(weighed.map(({ count, caves }) => `${count}: ${letters(caves)}`));
  const flutters = listed(
    clues.filter(({ kind, count }) => kind === "bats" && count > 0).map(({ caves }) => letters(caves)),
  );
  const silent = silentIn(sight);
  const monsters = letters(lettered.filter(({ monster }) => monster).map(({ location }) => location));
  const hidden = SEAT_SIGNS.map((seat, holder) => {
    const own = open.filter((cave) => cave.isHidden && cave.holder === holder);
    const seen = listed(own.map(({ location }) => letters(map.around[location])));
    return seen !== "" && say("hunt-alt-hidden", { seat, clues: seen });
  });
  return spaced(
    say("hunt-alt-size", { rows: map.rows, columns: map.columns, count: lettered.length }),
    monstersLeft({ left }) > 0 && say("hunt-alt-left", { monsters: describeMonsters(left) }),
    numbers !== "" && say("hunt-alt-numbers", { clues: numbers }),
    flutters !== "" && say("hunt-alt-bats", { clues: flutters }),
    silent !== "" && say("hunt-alt-silent", { caves: silent }),
    ...hidden,
    monsters !== "" && say("hunt-alt-monsters", { caves: monsters }),
  );
}

/** A row for each floor: how it went, the hearts that it cost, and whether its hoard was reached. */
export function runGrid(hunt: Hunt, state: HuntState): Text {
  const cleared = floorsCleared(hunt, state);
  const rows = hunt.floors.map((_, depth) => {
    const { wounds, hoard } = state.record[depth] ?? { wounds: 0, hoard: 0 };
    if (depth > state.depth) return "⬛⬛⬛";
    return `${depth < cleared ? "🟩" : "🟥"}${wounds > 0 ? "💔" : "🟩"}${hoard > 0 ? "💎" : "⬜"}`;
  });
  return lines(...rows);
}
