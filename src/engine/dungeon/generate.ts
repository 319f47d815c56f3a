import { type Random, seededRandom } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { type Dungeon, GEMS } from "./dungeon.ts";
import { addNeededArrows } from "./fairness.ts";
import { beside, cavesOf, type Layout, layoutOf, type Passage, possiblePassages } from "./layout.ts";
import { checkRange, type DungeonOptions, type Plan, planDungeon } from "./options.ts";
import { distancesFrom } from "./routes.ts";

const LEAST_DISTANCE = 5;
const CAVES_PER_MONSTER = 7;
/** Only small dungeons ever need a second layout, and some need hundreds. */
const MAX_LAYOUTS = 20_000;

/** No layout had two caves far enough apart. */
export class NoLayoutFound extends Refusal {}

/** The same options and seed always give the same dungeon. `maxLayouts` changes only when it gives up. */
export function generateDungeon(options: DungeonOptions, seed: string, maxLayouts: number = MAX_LAYOUTS): Dungeon {
  const plan = planDungeon(options);
  const random = seededRandom(`dungeon ${seed}`);
  const possible = possiblePassages(plan);
  // With every passage open there is only one layout.
  const layouts = plan.interconnectivity === plan.mostInterconnectivity ? 1 : maxLayouts;
  for (let tried = 0; tried < layouts; tried++) {
    const layout = layoutOf(plan, kruskal(plan, random.shuffled(possible), random));
    const ends = plan.mode === "tour" ? { start: 0, end: null } : chooseEnds(layout, random);
    if (ends) return furnish(plan, layout, ends, random);
  }
  const changes = [plan.interconnectivity > 0 && "a lower interconnectivity", plan.wrapping && "no wrapping"];
  const mend = [...changes, "more rows or columns"].filter(Boolean).join(", or ");
  throw new NoLayoutFound(`No dungeon was found with a start and an end ${LEAST_DISTANCE} moves apart. Try ${mend}.`);
}

function kruskal(plan: Plan, shuffled: readonly Passage[], random: Random): Passage[] {
  const parents = Int32Array.from({ length: plan.rows * plan.columns }, (_, location) => location);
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
    const [a, b] = [rootOf(passage.from), rootOf(beside(plan, passage.from, passage.direction))];
    (a === b ? leftOver : tree).push(passage);
    parents[a] = b;
  }
  return tree.concat(random.shuffled(leftOver).slice(0, plan.interconnectivity));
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

function furnish(plan: Plan, layout: Layout, { start, end }: Ends, random: Random): Dungeon {
  const caves = cavesOf(layout);
  const share = (places: readonly number[]): number[] =>
    random.shuffled(places).slice(0, Math.floor((places.length * plan.treasure + 99) / 100));
  const hoard = (): (typeof GEMS)[number][] => Array.from({ length: 1 + random.below(3) }, () => random.pick(GEMS));
  const treasure = new Map(share(caves).map((cave) => [cave, hoard()]));
  if (end === null || plan.monsters === 0) {
    return { ...layout, mode: plan.mode, start, end, treasure, arrows: new Map(), monsters: new Set() };
  }

  const wanted = plan.monsters ?? Math.ceil(caves.length / CAVES_PER_MONSTER);
  checkRange("monsters", wanted, 0, caves.length - 1, " here (one to a cave, and none at the start)");
  const lairs = random.shuffled(caves.filter((cave) => cave !== start && cave !== end));
  const monsters = new Set([end, ...lairs.slice(0, wanted - 1)]);
  const arrows = new Map(share([...layout.exits.keys()]).map((location) => [location, 1]));
  return addNeededArrows({ ...layout, mode: plan.mode, start, end, treasure, arrows, monsters });
}
