import type { Random } from "../../random.ts";
import { say, type Text } from "../../text.ts";
import type { Mechanic } from "./deeds.ts";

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
  { mechanic: "hit", places: ["ferry", "relay", "alley"] },
  { mechanic: "bomb", places: ["quarry", "mine", "magazine"] },
  { mechanic: "vault", places: ["ramparts", "courtyard", "battlements"] },
  { mechanic: "torch", places: ["crypt", "grotto", "undercroft"] },
  { mechanic: "lean", places: ["granary", "wharf", "depot"] },
  { mechanic: "spring", places: ["workshop", "mill", "clockworks"] },
  { mechanic: "springboard", places: ["ravine", "gorge", "moat"] },
  CRATES,
];

export function captionsFor(random: Random, mechanics: readonly Mechanic[]): { title: Text; tip: Text } {
  const { mechanic, places } = FLAVOURS.find((flavour) => mechanics.includes(flavour.mechanic)) ?? CRATES;
  const mood = say("level-endless-mood", { mood: random.pick(MOODS) });
  const place = say("level-endless-place", { place: random.pick(places) });
  return { title: say("level-endless-title", { mood, place }), tip: say("level-endless-tip", { mechanic }) };
}
