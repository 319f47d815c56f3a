import { type Random, seededRandom } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
import { type Dungeon, GEMS } from "./dungeon.ts";
import { addNeededArrows } from "./fairness.ts";
import { beside, cavesOf, type Layout, layoutOf, type Passage, possiblePassages, type Shape } from "./layout.ts";
import { completeOptions, type DungeonOptions, type FullOptions } from "./options.ts";
import { distancesFrom } from "./routes.ts";

const LEAST_DISTANCE = 5;
const CAVES_PER_MONSTER = 7;
/** Only small dungeons ever need a second layout, and some need hundreds. */
const MAX_LAYOUTS = 20_000;

/** The same options and seed always give the same dungeon. */
export function generateDungeon(asked: DungeonOptions, seed: string): Dungeon {
  const options = completeOptions(asked);
  const random = seededRandom(`dungeon ${seed}`);
  const possible = possiblePassages(options);
  // With every passage open there is only one layout.
  const layouts = options.interconnectivity === options.mostInterconnectivity ? 1 : MAX_LAYOUTS;
  for (let tried = 0; tried < layouts; tried++) {
    const layout = carve(options, possible, random);
    const ends = options.mode === "tour" ? { start: 0, end: null } : chooseEnds(layout, random);
    if (ends) return furnish(options, layout, ends, random);
  }
  throw new Refusal(say("dungeon-no-layout", { distance: LEAST_DISTANCE, cause: whyCramped(options) }));
}

function whyCramped({ interconnectivity, wrapping }: FullOptions): string {
  if (interconnectivity > 0) return wrapping ? "both" : "interconnectivity";
  return wrapping ? "wrapping" : "neither";
}

/** Kruskal's spanning tree of the `possible` passages, and `interconnectivity` more of them. */
export function carve(
  options: Shape & { interconnectivity: number },
  possible: readonly Passage[],
  random: Random,
): Layout {
  const shuffled = random.shuffled(possible);
  const parents = Int32Array.from({ length: options.rows * options.columns }, (_, location) => location);
  const rootOf = (location: number): number => {
    let root = location;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root] as number] as number;
      root = parents[root] as number;
    }
    return root;
  };
  const tree: Passage[] = [];
  const leftOver: Passage[] = [];
  for (const passage of shuffled) {
    const [a, b] = [rootOf(passage.from), rootOf(beside(options, passage.from, passage.direction))];
    (a === b ? leftOver : tree).push(passage);
    parents[a] = b;
  }
  return layoutOf(options, tree.concat(random.shuffled(leftOver).slice(0, options.interconnectivity)));
}

type Ends = Pick<Dungeon, "start" | "end">;

function chooseEnds(layout: Layout, random: Random): Ends | undefined {
  const caves = cavesOf(layout);
  for (const start of random.shuffled(caves)) {
    const distances = distancesFrom(layout, start);
    // An end just round the corner would waste the rest of the dungeon.
    const least = Math.max(LEAST_DISTANCE, 0.6 * Math.max(...caves.map((cave) => distances[cave] as number)));
    const farEnough = caves.filter((cave) => (distances[cave] as number) >= least);
    if (farEnough.length > 0) return { start, end: random.pick(farEnough) };
  }
  return undefined;
}

function furnish(options: FullOptions, layout: Layout, { start, end }: Ends, random: Random): Dungeon {
  const caves = cavesOf(layout);
  const share = (places: readonly number[]): number[] =>
    random.shuffled(places).slice(0, Math.floor((places.length * options.treasure + 99) / 100));
  const hoard = (): (typeof GEMS)[number][] => Array.from({ length: 1 + random.below(3) }, () => random.pick(GEMS));
  const treasure = new Map(share(caves).map((cave) => [cave, hoard()]));
  if (end === null || options.monsters === 0) {
    return { ...layout, mode: options.mode, start, end, treasure, arrows: new Map(), monsters: new Set() };
  }

  const wanted = options.monsters ?? Math.ceil(caves.length / CAVES_PER_MONSTER);
  const lairs = random.shuffled(caves.filter((cave) => cave !== start && cave !== end));
  const monsters = new Set([end, ...lairs.slice(0, wanted - 1)]);
  const arrows = new Map(share([...layout.exits.keys()]).map((location) => [location, 1]));
  return addNeededArrows({ ...layout, mode: options.mode, start, end, treasure, arrows, monsters });
}
