export const LEVEL_LIMITS = {
  characters: 16_000,
  width: 80,
  height: 25,
  ghosts: 50,
  /** Keys, or switches, that one lock may need. */
  lockNeeds: 99,
  title: 40,
  tip: 200,
} as const;

/** A character takes up to four bytes. */
export const MAX_LEVEL_BYTES = 4 * LEVEL_LIMITS.characters;
