/** The first of `size` places, out of `total`, that keep `centre` in the middle where they can. */
export function windowStart(centre: number, size: number, total: number): number {
  return Math.max(0, Math.min(centre - (size >> 1), total - size));
}
