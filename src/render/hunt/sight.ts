/** What a board shows of a floor. Until the run is over it is made from the viewer's clues alone, so it can tell no more. */

import { type Caves, type Hunt, letterOf, type Monster } from "../../engine/hunt/hunt.ts";
import { floorOf, type HuntState, hoardLeft, surveyAt } from "../../engine/hunt/rules.ts";
import { type Hand, holderOf, surveyFor } from "../../engine/hunt/split.ts";
import type { Clue, Survey } from "../../engine/hunt/survey.ts";

export interface OpenCave {
  readonly location: number;
  /** Absent once every cave around it is explored, and if it is another's clue. */
  readonly number?: number;
  readonly hearsBats: boolean;
  /** The seat that was dealt its clues, while it has any. */
  readonly holder?: number;
  /** Whether it has clues that the viewer may not see. */
  readonly isHidden: boolean;
  readonly slain?: Monster;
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
  /** Those that the viewer may see. */
  readonly clues: readonly Clue[];
  readonly left: Survey["left"];
}

export function sightOf(hunt: Hunt, state: HuntState, hand?: Hand): FloorSight {
  const floor = floorOf(hunt, state);
  const isOver = state.status !== "playing";
  const survey = surveyAt(hunt, state);
  const { map, isOpen, clues, left, enterable, shootable } = surveyFor(floor, survey, isOver ? "all" : hand);
  const open = map.caves
    .filter((cave) => isOpen[cave])
    .map((location): OpenCave => {
      const own = survey.clues.filter(({ kind, at }) => at === location && (kind === "number" || kind === "bats"));
      const seen = own.filter((clue) => clues.includes(clue));
      return {
        location,
        number: seen.find(({ kind }) => kind === "number")?.count,
        hearsBats: seen.some(({ kind, count }) => kind === "bats" && count > 0),
        holder: own[0] && holderOf(floor, own[0]),
        isHidden: seen.length < own.length,
        slain: floor.monsters.get(location),
      };
    });
  const lettered = map.caves
    .filter((cave) => !isOpen[cave])
    .map(
      (location): LetteredCave => ({
        location,
        letter: letterOf(floor, location),
        reach: enterable.includes(location) ? "foot" : shootable.includes(location) ? "shot" : "none",
        hasHoard: location === floor.hoard && hoardLeft(hunt, state) > 0,
        monster: isOver ? floor.monsters.get(location) : undefined,
      }),
    );
  return { map, open, lettered, clues, left };
}

export function talliesIn({ clues }: FloorSight): Clue[] {
  return clues.filter(({ kind }) => kind === "row" || kind === "column");
}
