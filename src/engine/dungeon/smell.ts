import { beside, exitsOf, type Layout } from "./layout.ts";

export type Smell = "none" | "faint" | "strong";

/** Strong with a monster within one move or several within two; faint with a single one two moves away. */
export function smellAt(layout: Layout, location: number, hasMonster: (location: number) => boolean): Smell {
  if (hasMonster(location)) return "strong";
  let twoAway: number | undefined;
  for (const exit of exitsOf(layout, location)) {
    const near = beside(layout, location, exit);
    if (hasMonster(near)) return "strong";
    for (const further of exitsOf(layout, near)) {
      const far = beside(layout, near, further);
      if (far === twoAway || !hasMonster(far)) continue;
      if (twoAway !== undefined) return "strong";
      twoAway = far;
    }
  }
  return twoAway === undefined ? "none" : "faint";
}
