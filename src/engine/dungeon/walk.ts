import type { Step } from "../game.ts";
import type { Dungeon } from "./dungeon.ts";
import { shortestRoute, tourRoute } from "./routes.ts";

/** The steps of a dungeon that walks itself: to the end by the shortest route or, having no end, everywhere. */
export function automaticWalk(dungeon: Dungeon): Step[] {
  const { start, end } = dungeon;
  const route = end === null ? tourRoute(dungeon, start) : shortestRoute(dungeon, start, end);
  return route.map((move) => ({ seat: 0, move }));
}
