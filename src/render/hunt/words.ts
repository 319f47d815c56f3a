import type { Lead, Proof } from "../../engine/hunt/deduce.ts";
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
import type { Survey } from "../../engine/hunt/survey.ts";
import { dotted, joined, lines, present, say, spaced, type Text } from "../../engine/text.ts";
import type { FloorSight } from "./sight.ts";

export function heartsOf(hearts: number): string {
  return "❤️".repeat(hearts) + "🖤".repeat(HEARTS - hearts);
}

export function huntStatus(hunt: Hunt, state: HuntState): Text {
  const { hearts, gems, tools } = state;
  const survey = surveyAt(hunt, state);
  const isHunting = state.status === "playing" && !isCleared(hunt, state);
  const hoard = hoardLeft(hunt, state);
  const left = MONSTERS.map(
    (monster) => survey.left[monster] > 0 && say(`hunt-${monster}-count`, { count: survey.left[monster] }),
  );
  return lines(
    isHunting &&
      lines(
        say("hunt-left", { monsters: joined("comma", left) }),
        hoard > 0 &&
          say("hunt-hoard", { cave: letterOf(floorOf(hunt, state), floorOf(hunt, state).hoard), gems: hoard }),
      ),
    dotted(heartsOf(hearts), `💎 ${gems}`, ...tools.map((tool) => say("hunt-tool", { tool }))),
  );
}

/** `floor` is the one on which the press was made. */
export function huntNews(floor: Floor, state: HuntState, events: readonly HuntEvent[]): Text[] {
  const describe = (event: HuntEvent): Text | undefined => {
    switch (event.type) {
      case "entered":
      case "missed":
        return say(`hunt-${event.type}`, { cave: letterOf(floor, event.cave) });
      case "slain":
      case "bitten":
        return say(`hunt-${event.type}`, { cave: letterOf(floor, event.cave), monster: event.monster });
      case "hoard":
        return say("hunt-hoard-found", { gems: event.gems });
      case "deeper":
        return say("hunt-tool-taken", {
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

/** Why the cave holds a monster, or is empty. */
export function describeProof(floor: Floor, survey: Survey, { cave, holdsMonster, clue, beside }: Proof): Text {
  const named = (caves: readonly number[]): Text =>
    joined(
      "and",
      caves.map((one) => letterOf(floor, one)),
    );
  const whole = ({ kind, count, caves }: Lead): Text => say("hunt-clue", { kind, count, caves: named(caves) });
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
    other: whole(beside.clue),
    amount: beside.amount,
    shared: named(beside.shared),
    clue: whole(clue),
    cave: letterOf(floor, cave),
  };
  return spaced(ogres, aside, say(holdsMonster ? "hunt-proof-monster" : "hunt-proof-empty", pair));
}

export function describeMove(floor: Floor, { cave, holdsMonster }: Proof): Text {
  return say(holdsMonster ? "hunt-shoot" : "hunt-enter", { cave: letterOf(floor, cave) });
}

/** A picture's alt text: each clue with the caves that it speaks of, which is enough to play by. */
export function describeFloor({ map, open, lettered, tallies }: FloorSight): Text {
  const letters = (caves: readonly number[] = []): string =>
    lettered.flatMap(({ location, letter }) => (caves.includes(location) ? letter : [])).join(" ");
  const numbers = open.map(
    ({ location, number }) => number !== undefined && `${number}: ${letters(map.around[location])}`,
  );
  const flutters = open.filter(({ hearsBats }) => hearsBats).map(({ location }) => letters(map.joined[location]));
  const monsters = lettered.filter(({ monster }) => monster).map(({ location }) => location);
  const clues = new Set(present([...numbers, ...tallies.map(({ count, caves }) => `${count}: ${letters(caves)}`)]));
  return spaced(
    say("hunt-alt-size", { rows: map.rows, columns: map.columns, count: lettered.length }),
    clues.size > 0 && say("hunt-alt-numbers", { clues: [...clues].join("; ") }),
    flutters.length > 0 && say("hunt-alt-bats", { clues: [...new Set(flutters)].join("; ") }),
    monsters.length > 0 && say("hunt-alt-monsters", { caves: letters(monsters) }),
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
