/** A set of small numbers that is cheap to copy and is plain JSON, so a step costs the same however long the game. */
export type BitSet = readonly number[];

/** Few enough to stay a small integer in every JavaScript engine. */
const BITS = 30;

export function emptyBitSet(size: number): BitSet {
  return Array.from({ length: Math.ceil(size / BITS) }, () => 0);
}

export function hasBit(set: BitSet, member: number): boolean {
  return (((set[Math.floor(member / BITS)] as number) >> (member % BITS)) & 1) === 1;
}

export function withBit(set: BitSet, member: number): BitSet {
  const word = Math.floor(member / BITS);
  return hasBit(set, member) ? set : set.with(word, (set[word] as number) | (1 << (member % BITS)));
}
