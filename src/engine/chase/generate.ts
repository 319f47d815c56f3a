/** Draws dungeons until it has a few that take thought, and keeps the best. */

import { carve } from "../dungeon/generate.ts";
import { cavesOf, crossesBorder, type Layout, possiblePassages, type Shape } from "../dungeon/layout.ts";
import { distancesFrom } from "../dungeon/routes.ts";
import { type Random, seededRandom } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { say } from "../text.ts";
import { type Chase, MOVES, type Monster, type Move, startOf } from "./chase.ts";
import { countIdeas, type Leg, legsOf } from "./ideas.ts";
import { type ChaseOptions, type Recipe, recipeOf } from "./options.ts";
import { CAUGHT, escapable, explore, type Graph, type Line, OUT, shortestLines, WALL } from "./solve.ts";

const LEAST_DISTANCE = 5;
const WRAPPING_PASSAGES = 3;
const PLACINGS_PER_LAYOUT = 6;
const GEM_TRIES = 12;
/** The search stops at `good` candidates without faults, or at `any` candidates in all. */
const ENOUGH = { good: 2, any: 8 } as const;
const DEMAND_DECAY = 0.997;
const MOST_LAYOUTS = 3000;
/** How many moves ahead a careless player looks. */
const FORESIGHT = 3;
const LONGEST_WALK = 9;
const GEMS_APART = 3;

export interface SolvedChase {
  readonly chase: Chase;
  /** A shortest way out with every gem. */
  readonly solution: readonly Move[];
}

interface Candidate extends SolvedChase {
  readonly faults: number;
  readonly interest: number;
}

/** The same options and seed always give the same dungeon. */
export function generateChase(options: ChaseOptions, seed: string): SolvedChase {
  const recipe = recipeOf(options);
  const random = seededRandom(`chase ${seed}`);
  // Chosen once, or the kinds that are easiest to find a dungeon for would be the only ones met.
  const kinds = random.pick(recipe.casts);
  const found: Candidate[] = [];
  const isEnough = (): boolean =>
    found.length >= ENOUGH.any || found.filter((one) => one.faults === 0).length >= ENOUGH.good;
  for (let tried = 0; tried < MOST_LAYOUTS && !isEnough(); tried++) {
    for (const bare of placings(carveLayout(recipe, random), kinds, random)) {
      const graph = explore(bare, startOf(bare));
      // Some options allow no dungeon with that many positions, so each layout tried lowers the minimum.
      if (graph.positions.length < recipe.fewestPositions * DEMAND_DECAY ** tried) continue;
      const [candidate] = withGems(bare, graph, recipe, random).sort(bestFirst);
      if (candidate) found.push(candidate);
    }
  }
  const [best] = found.sort(bestFirst);
  if (!best) throw new Refusal(say("chase-none-found"));
  return { chase: best.chase, solution: best.solution };
}

function bestFirst(a: Candidate, b: Candidate): number {
  return a.faults - b.faults || b.interest - a.interest;
}

/** Only a few passages may wrap, so that the border can still corner the player. */
function carveLayout(recipe: Shape & { interconnectivity: number }, random: Random): Layout {
  const across = possiblePassages(recipe).filter(({ from, direction }) => crossesBorder(recipe, from, direction));
  const inner = possiblePassages({ ...recipe, wrapping: false });
  return carve(recipe, [...inner, ...random.shuffled(across).slice(0, WRAPPING_PASSAGES)], random);
}

/** Several ways to place the start, the exit and the monsters on a layout, with no gems yet. */
function placings(layout: Layout, kinds: readonly Monster[], random: Random): Chase[] {
  const exit = random.pick(cavesOf(layout));
  const distances = distancesFrom(layout, exit);
  const others = random.shuffled([...layout.exits.keys()].filter((location) => location !== exit));
  return others
    .filter((location) => (distances[location] as number) >= LEAST_DISTANCE)
    .slice(0, PLACINGS_PER_LAYOUT)
    .map((start, turn) => {
      const lairs = others.filter((location) => location !== start);
      const monsters = kinds.map((kind, index) => ({ kind, start: lairs.at(-1 - index - turn) as number }));
      return { ...layout, start, exit, gems: [], monsters };
    });
}

/** Some ways to add gems that can all be carried out. None if the way out takes no thought. */
function withGems(bare: Chase, graph: Graph, recipe: Recipe, random: Random): Candidate[] {
  if (!graph.next.includes(OUT) || hasGreedyEscape(bare, graph)) return [];
  const isOpen = escapable(graph);
  const safe = new Set(graph.positions.filter((_, number) => isOpen[number]).map(({ player }) => player));
  const taken = [bare.start, ...bare.monsters.map(({ start }) => start)];
  const caves = cavesOf(bare).filter((cave) => safe.has(cave) && !taken.includes(cave));
  if (caves.length < recipe.gems) return [];
  // Without its dead ends, it is searched several times as fast.
  const open = { ...graph, next: graph.next.map((to) => (to < 0 || isOpen[to] ? to : CAUGHT)) };
  return Array.from({ length: GEM_TRIES }).flatMap(() => {
    const chase = { ...bare, gems: spreadOut(bare, random.shuffled(caves), recipe.gems) };
    const lines = shortestLines(open, chase.gems);
    const line = lines.at(-1);
    // Each gem must cost steps, or it would lie on the way to the others.
    const lengths = lines.map((each) => each?.moves.length ?? Number.POSITIVE_INFINITY);
    if (!line || lengths.some((length, gems) => gems > 0 && length <= (lengths[gems - 1] as number))) return [];
    return [{ chase, solution: line.moves, ...judge(chase, recipe, graph, line, isOpen) }];
  });
}

/** Picks caves at least `GEMS_APART` apart, and nearer ones only if there are too few of those. */
function spreadOut({ columns }: Shape, caves: readonly number[], count: number): number[] {
  const apart = (a: number, b: number): number =>
    Math.abs((a % columns) - (b % columns)) + Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  const chosen: number[] = [];
  for (const cave of caves) if (chosen.every((other) => apart(cave, other) >= GEMS_APART)) chosen.push(cave);
  return [...new Set([...chosen, ...caves])].slice(0, count);
}

/** Whether someone could get out who only ever makes for the exit, and avoids being caught in the next few moves. */
function hasGreedyEscape(chase: Chase, { positions, next }: Graph): boolean {
  const distances = distancesFrom(chase, chase.exit);
  const movesFrom = (position: number): number[] => next.slice(position * MOVES.length, (position + 1) * MOVES.length);
  /** How near to the exit they can be after that many more moves. Below 0 is out, with moves to spare. */
  const outlook = (position: number, moves: number): number => {
    if (position < 0) return position === OUT ? -moves : Number.POSITIVE_INFINITY;
    if (moves === 0) return distances[positions[position]?.player ?? 0] as number;
    return Math.min(...movesFrom(position).map((to) => outlook(to, moves - 1)));
  };
  const reached = new Set([0]);
  for (const position of reached) {
    if (position === OUT) return true;
    const options = movesFrom(position);
    const outlooks = options.map((to) => outlook(to, FORESIGHT - 1));
    const best = Math.min(...outlooks);
    for (const [move, to] of options.entries()) if (outlooks[move] === best && Number.isFinite(best)) reached.add(to);
  }
  return false;
}

/** The most steps in a row that simply lead nearer to the next goal. */
function longestWalk(legs: readonly Leg[]): number {
  let [longest, walked] = [0, 0];
  for (const isDetour of legs.flatMap(({ detours }) => detours)) {
    walked = isDetour ? 0 : walked + 1;
    longest = Math.max(longest, walked);
  }
  return longest;
}

function judge(
  chase: Chase,
  recipe: Recipe,
  graph: Graph,
  line: Line,
  isOpen: readonly boolean[],
): Pick<Candidate, "faults" | "interest"> {
  const legs = legsOf(chase, graph, line);
  const ideas = legs.reduce((sum, leg) => sum + countIdeas(leg), 0);
  const positions = legs.flatMap((leg) => leg.positions);
  const isIdle = (_: unknown, monster: number): boolean =>
    new Set(positions.map(({ monsters }) => monsters[monster])).size < 3;
  const wraps = line.moves.some(
    (move, step) => move !== "wait" && crossesBorder(chase, positions[step]?.player ?? 0, move),
  );
  const faults = [
    ideas < recipe.ideas.least,
    ideas > recipe.ideas.most,
    line.moves.length > recipe.longestPar,
    chase.monsters.some(isIdle),
    chase.wrapping && !wraps,
  ];
  // A step is a decision if another that could be made there leaves no way out.
  const decisions = line.positions.filter((position) =>
    MOVES.some((_, move) => {
      const to = graph.next[position * MOVES.length + move] as number;
      return to !== WALL && to !== OUT && !isOpen[to];
    }),
  );
  return {
    faults: faults.filter(Boolean).length + Math.max(0, longestWalk(legs) - LONGEST_WALK) / 4,
    interest: decisions.length / line.moves.length,
  };
}
