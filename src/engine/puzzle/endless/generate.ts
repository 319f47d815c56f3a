import { type Random, seededRandom } from "../../random.ts";
import { type Phrase, present, say, type Text } from "../../text.ts";
import type { SeatMove } from "../formats/move-list.ts";
import { parseLevel } from "../formats/parse-level.ts";
import { startPosition } from "../position.ts";
import { movesOf } from "../solver/errand.ts";
import { reorder } from "../solver/reorder.ts";
import { problemOf } from "../solver/stages.ts";
import { randomBlueprint } from "./blueprint.ts";
import { build } from "./build.ts";
import type { Mechanic } from "./deeds.ts";
import type { GateDesign } from "./gates.ts";
import { inspect } from "./inspection.ts";
import { randomDesigns, randomSketch, type Sketch, themeOf, vary } from "./sketch.ts";
import { shortfallOf } from "./sketch-play.ts";
import { type Difficulty, STANDARDS, type Standard } from "./standards.ts";

export { DIFFICULTIES, type Difficulty } from "./standards.ts";

export interface GeneratedLevel {
  /** A `.screen` file without its title and tip. */
  readonly map: string;
  readonly title: Text;
  readonly tip: Text;
  readonly moves: SeatMove[];
  /** Entries in the log, answers to riddles included. Proving it shortest would keep a player waiting. */
  readonly steps: number;
  /** How many dependent actions the easiest known win takes. */
  readonly dependent: number;
  /** The kinds of gate that it has, as one text. */
  readonly gates: string;
}

/** How many changes in a row may bring no gain before a sketch is given up. */
const PATIENCE = 120;
const PERCENT_WITH_BOMB = 42;
/** Bomb levels are the slowest to check, so a run of failures ends with a level that has none. */
const SKETCHES_WITH_BOMB = 16;
/** Some sets of designs seldom make a level. */
const SKETCHES_A_DRAW = 24;
const BUILDS_A_SKETCH = 80;
const INSPECTIONS_A_SKETCH = 4;
const NODES_FOR_PAR = 16_000;

/** Tries sketches until one gives a level that passes and whose `gates` differ from `unlike`. */
export function generateLevel(difficulty: Difficulty, seed: string, unlike?: string): GeneratedLevel {
  const random = seededRandom(`endless ${difficulty} ${seed}`);
  const standard = STANDARDS[difficulty];
  // Easy bomb levels pass so often that they would crowd out the rest if this were drawn for each sketch.
  const hasBomb = random.below(100) < PERCENT_WITH_BOMB;
  let designs: readonly GateDesign[] = [];
  for (let tried = 0; ; tried++) {
    if (tried % SKETCHES_A_DRAW === 0) designs = randomDesigns(random);
    const sketch = growSketch(random, standard, designs, hasBomb && tried < SKETCHES_WITH_BOMB);
    const level = sketch && realise(random, sketch, standard);
    if (level && level.gates !== unlike) return level;
  }
}

/** Changes one thing at a time, and keeps each change that leaves the sketch no worse. */
function growSketch(
  random: Random,
  standard: Standard,
  designs: readonly GateDesign[],
  hasBomb: boolean,
): Sketch | null {
  const blueprint = randomBlueprint(random, random.pick(standard.rooms));
  const theme = themeOf(blueprint, designs);
  let best = randomSketch(random, blueprint, theme, random.pick(standard.prizes), hasBomb);
  let leastShortfall = Infinity;
  for (let stale = 0; stale < PATIENCE && leastShortfall > 0; stale++) {
    const variant = vary(random, best, theme);
    if (variant === best && leastShortfall < Infinity) continue;
    const shortfall = shortfallOf(variant, standard, leastShortfall);
    if (shortfall < leastShortfall) stale = 0;
    if (shortfall <= leastShortfall) [best, leastShortfall] = [variant, shortfall];
  }
  return leastShortfall === 0 ? best : null;
}

function realise(random: Random, sketch: Sketch, standard: Standard): GeneratedLevel | null {
  for (let builds = 0, inspections = 0; builds < BUILDS_A_SKETCH && inspections < INSPECTIONS_A_SKETCH; builds++) {
    const map = build(random, sketch);
    if (map === null) continue;
    inspections++;
    const level = parseLevel(map);
    const assessment = inspect(level, sketch, standard);
    if (assessment === null) continue;
    const problem = problemOf(level, startPosition(level), 1, NODES_FOR_PAR);
    const { errands, steps } = reorder(problem, assessment.plan, NODES_FOR_PAR);
    if (steps > standard.mostSteps) continue;
    const moves = movesOf(errands.flatMap(({ legs }) => legs));
    return {
      map,
      moves,
      steps,
      dependent: assessment.dependent,
      gates: gatesOf(sketch, assessment.mechanics),
      ...captionsFor(random, assessment.mechanics),
    };
  }
  return null;
}

/** A wall to be blasted is a gate too, and another kind if its lighter must fly to get clear. */
function gatesOf({ gates }: Sketch, mechanics: readonly Mechanic[]): string {
  const blast = (["fuse", "bomb"] as const).find((mechanic) => mechanics.includes(mechanic));
  return [...new Set(present([...gates.map(({ design }) => design.kind), blast]))].sort().join();
}

const MOODS = [
  "crooked",
  "sunken",
  "quiet",
  "mossy",
  "forgotten",
  "narrow",
  "draughty",
  "old",
  "restless",
  "hollow",
  "tangled",
  "stubborn",
] as const;

interface Flavour {
  readonly mechanic: Mechanic;
  readonly places: readonly string[];
}

const CRATES: Flavour = { mechanic: "crate", places: ["cellar", "pantry", "storeroom"] };

/** The rule that is least well known comes first. */
const FLAVOURS: readonly Flavour[] = [
  { mechanic: "fuse", places: ["quarry", "mine", "magazine"] },
  { mechanic: "hit", places: ["ferry", "relay", "alley"] },
  { mechanic: "bomb", places: ["quarry", "mine", "magazine"] },
  { mechanic: "vault", places: ["ramparts", "courtyard", "battlements"] },
  { mechanic: "torch", places: ["crypt", "grotto", "undercroft"] },
  { mechanic: "lean", places: ["granary", "wharf", "depot"] },
  { mechanic: "spring", places: ["workshop", "mill", "clockworks"] },
  { mechanic: "springboard", places: ["ravine", "gorge", "moat"] },
  CRATES,
];

function captionsFor(random: Random, mechanics: readonly Mechanic[]): { title: Text; tip: Text } {
  const { mechanic, places } = FLAVOURS.find((flavour) => mechanics.includes(flavour.mechanic)) ?? CRATES;
  const title = say("level-endless-title", { mood: random.pick(MOODS), place: random.pick(places) });
  return { title, tip: say("level-endless-tip", { mechanic }) };
}

/** Every title and tip that a level can get. */
export function allCaptions(): Phrase[] {
  return FLAVOURS.flatMap(({ mechanic, places }) => [
    say("level-endless-tip", { mechanic }),
    ...places.flatMap((place) => MOODS.map((mood) => say("level-endless-title", { mood, place }))),
  ]);
}
