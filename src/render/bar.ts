const SQUARES = 5;

/** A share from 0 to 1 as a row of emoji, for a result that is posted. Anything at all fills the first. */
export function bar(emoji: string, share: number): string {
  const filled = share >= 1 ? SQUARES : Math.min(SQUARES - 1, Math.ceil((share || 0) * SQUARES));
  return emoji.repeat(filled) + "⬛".repeat(SQUARES - filled);
}
