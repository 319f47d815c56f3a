import type { MapForm, ReadOptions } from "./read/read-map.ts";
import type { WalkwayRule } from "./search/trail.ts";
import type { Algorithm } from "./solve.ts";

/** Everything that can be asked of a solve. It is stored with the map, for its replay. */
export interface SolveOptions extends ReadOptions {
  readonly algorithm: Algorithm | "compare";
  readonly output: MapForm;
  readonly time: boolean;
  readonly walkway: WalkwayRule;
}
