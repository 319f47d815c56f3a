import type { Random } from "../../random.ts";
import type { Mechanic } from "./deeds.ts";

const MOODS = [
  "Crooked",
  "Sunken",
  "Quiet",
  "Mossy",
  "Forgotten",
  "Narrow",
  "Draughty",
  "Old",
  "Restless",
  "Hollow",
  "Tangled",
  "Stubborn",
] as const;

interface Flavour {
  readonly mechanic: Mechanic;
  readonly places: readonly string[];
  /** A rule, and never a step of the solution. */
  readonly tip: string;
}

const CRATES: Flavour = {
  mechanic: "crate",
  places: ["Cellar", "Pantry", "Storeroom"],
  tip: "A crate moves only onto bare floor, and nobody can pull it back.",
};

/** The rule that is least well known comes first. */
const FLAVOURS: readonly Flavour[] = [
  { mechanic: "hit", places: ["Ferry", "Relay", "Alley"], tip: "Fly into your partner and they fly on in your place." },
  {
    mechanic: "bomb",
    places: ["Quarry", "Mine", "Magazine"],
    tip: "A blast breaks the walls beside it, and all that is loose within three cells.",
  },
  {
    mechanic: "vault",
    places: ["Ramparts", "Courtyard", "Battlements"],
    tip: "A flight vaults a wall thinner than its power, but only onto empty floor.",
  },
  {
    mechanic: "torch",
    places: ["Crypt", "Grotto", "Undercroft"],
    tip: "A torch lights the dark for both of you, while its bearer stands inside.",
  },
  {
    mechanic: "lean",
    places: ["Granary", "Wharf", "Depot"],
    tip: "Two crates need two of you: one leans, and the other pushes the same way.",
  },
  {
    mechanic: "spring",
    places: ["Workshop", "Mill", "Clockworks"],
    tip: "A spring works only with a wall or a crate behind it.",
  },
  {
    mechanic: "springboard",
    places: ["Ravine", "Gorge", "Moat"],
    tip: "The longer your straight run onto a springboard, the farther it throws you.",
  },
  CRATES,
];

/** The title and tip lines of a `.screen` file. */
export function captionsFor(random: Random, mechanics: readonly Mechanic[]): string {
  const { places, tip } = FLAVOURS.find(({ mechanic }) => mechanics.includes(mechanic)) ?? CRATES;
  return `# Title: The ${random.pick(MOODS)} ${random.pick(places)}\n# Tip: ${tip}\n`;
}
