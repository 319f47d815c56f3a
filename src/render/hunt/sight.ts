/** What a board shows of a floor. Until the run is over it is made from the survey alone, so it can tell no more. */

import { type Caves, type Hunt, letterOf, type Monster } from "../../engine/hunt/hunt.ts";
import { floorOf, type HuntState, hoardLeft, surveyAt } from "../../engine/hunt/rules.ts";
import type { Clue } from "../../engine/hunt/survey.ts";

export interface OpenCave {
  readonly location: number;
  /** Absent once every cave around it is explored. */
  readonly number?: number;
  readonly hearsBats: boolean;
  readonly isSlain: boolean;
}

export interface LetteredCave {
  readonly location: number;
  readonly letter: string;
  /** `shot`: only an arrow gets there. */
  readonly reach: "foot" | "shot" | "none";
  readonly hasHoard: boolean;
  /** Only once the run is over. */
  readonly monster?: Monster;
}

export interface FloorSight {
  readonly map: Caves;
  readonly open: readonly OpenCave[];
  readonly lettered: readonly LetteredCave[];
  readonly tallies: readonly Clue[];
}

export function sightOf(hunt: Hunt, state: HuntState): FloorSight {
  const floor = floorOf(hunt, state);
  const { map, isOpen, clues, enterable, shootable } = surveyAt(hunt, state);
  const countAt = (wanted: Clue["kind"], cave: number): number | undefined =>
    clues.find(({ kind, at }) => kind === wanted && at === cave)?.count;
  const open = map.caves
    .filter((cave) => isOpen[cave])
    .map((location) => ({
      location,
      number: countAt("number", location),
      hearsBats: countAt("bats", location) === 1,
      isSlain: floor.monsters.has(location),
    }));
  const lettered = map.caves
    .filter((cave) => !isOpen[cave])
    .map(
      (location): LetteredCave => ({
        location,
        letter: letterOf(floor, location),
        reach: enterable.includes(location) ? "foot" : shootable.includes(location) ? "shot" : "none",
        hasHoard: location === floor.hoard && hoardLeft(hunt, state) > 0,
        monster: state.status === "playing" ? undefined : floor.monsters.get(location),
      }),
    );
  return { map, open, lettered, tallies: clues.filter(({ kind }) => kind === "row" || kind === "column") };
}
