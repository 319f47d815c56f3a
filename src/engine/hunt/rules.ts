import { GIVE_UP, type Rules, refuse, type Status, type StepResult } from "../game.ts";
import { say } from "../text.ts";
import {
  type Floor,
  HEARTS,
  HOARD,
  type Hunt,
  LETTERS,
  MOST_HUNTERS,
  type Monster,
  SPLIT_TOOLS,
  TOOLS,
  type Tool,
} from "./hunt.ts";
import { readHunt, writeHunt } from "./setup.ts";
import { monstersLeft, opened, openingOf, type Survey, surveyOf } from "./survey.ts";

export const BANK = "bank";
const TOOLS_OFFERED = 3;

export interface HuntState {
  readonly status: Status;
  /** The floor, from 0. Once it is cleared, the hunters rest there until they bank or go deeper. */
  readonly depth: number;
  readonly isOpen: readonly boolean[];
  readonly presses: number;
  readonly hearts: number;
  readonly gems: number;
  readonly tools: readonly Tool[];
  /** For each floor so far: the hearts lost on it, and the gems taken from its hoard. */
  readonly record: readonly { readonly wounds: number; readonly hoard: number }[];
}

export type HuntEvent =
  | { readonly type: "entered" | "missed"; readonly cave: number }
  | { readonly type: "slain" | "bitten"; readonly cave: number; readonly monster: Monster }
  | { readonly type: "hoard"; readonly gems: number }
  | { readonly type: "deeper"; readonly tool: Tool }
  | { readonly type: "cleared" | "died" | "banked" | "gave up" };

type Result = StepResult<HuntState, HuntEvent>;

/** Moves are `explore <letter>`, `shoot <letter>`, `deeper <tool>`, `bank` and `give up`. All seats share one hunter's fate. */
export const huntRules: Rules<Hunt, HuntState, HuntEvent> = {
  kind: "hunt",
  version: 1,
  seats: Array.from({ length: MOST_HUNTERS }, (_, seat) => `P${seat + 1}`),
  milestones: ["bitten", "missed", "hoard", "cleared", "died", "banked"],
  readSetup: readHunt,
  writeSetup: writeHunt,

  start: (hunt) => arrive(hunt, { status: "playing", hearts: HEARTS, gems: 0, tools: [], record: [] }),

  step(hunt, state, { seat, move }): Result {
    if (state.status !== "playing") return refuse(say("game-ended"));
    if (seat < 0 || seat >= MOST_HUNTERS) return refuse(say("unknown-seat"));
    if (move === GIVE_UP)
      return { ok: true, state: { ...state, status: "given up", gems: 0 }, events: [{ type: "gave up" }] };
    const [, verb, letter = ""] = /^(explore|shoot) ([a-z])$/.exec(move) ?? [];
    const isResting = isCleared(hunt, state);
    const cave = floorOf(hunt, state).lettered[LETTERS.indexOf(letter.toUpperCase())] ?? -1;
    if (verb) return isResting ? refuse(say("hunt-floor-is-cleared")) : openCave(hunt, state, cave, verb === "shoot");
    const tool = toolsOffered(hunt, state).find((offered) => move === `deeper ${offered}`);
    if (!tool && move !== BANK) return refuse(say("hunt-unknown-move"));
    if (!isResting) return refuse(say("hunt-floor-not-cleared"));
    if (!tool) return { ok: true, state: { ...state, status: "won" }, events: [{ type: "banked" }] };
    const equipped = { ...state, tools: [...state.tools, tool] };
    return { ok: true, state: arrive(hunt, equipped), events: [{ type: "deeper", tool }] };
  },

  status: (state) => state.status,
  tally: ({ gems, hearts, depth }) => ({ score: gems, hearts, floor: depth + 1 }),
};

export function floorOf({ floors }: Hunt, { depth }: Pick<HuntState, "depth">): Floor {
  return floors[depth] as Floor;
}

export function surveyAt(hunt: Hunt, state: HuntState): Survey {
  return surveyOf(floorOf(hunt, state), state.isOpen, state.tools);
}

/** A floor does not count as cleared if its last monster killed the hunter. */
export function isCleared(hunt: Hunt, state: HuntState): boolean {
  return state.hearts > 0 && [...floorOf(hunt, state).monsters.keys()].every((cave) => state.isOpen[cave]);
}

export function floorsCleared(hunt: Hunt, state: HuntState): number {
  return state.depth + Number(isCleared(hunt, state));
}

/** What the hoard would give if the next press opened it. */
export function hoardLeft(hunt: Hunt, state: HuntState): number {
  if (state.isOpen[floorOf(hunt, state).hoard]) return 0;
  return Math.max(0, HOARD - state.presses) * (state.tools.includes("sack") ? 2 : 1);
}

export function toolsOffered(hunt: Hunt, state: HuntState): Tool[] {
  const { moon, start } = floorOf(hunt, state);
  const unowned = (moon ? SPLIT_TOOLS : TOOLS).filter((tool) => !state.tools.includes(tool));
  const leftOut = start % unowned.length;
  return unowned.length > TOOLS_OFFERED ? unowned.toSpliced(leftOut, 1) : unowned;
}

function arrive(hunt: Hunt, kept: Omit<HuntState, "depth" | "isOpen" | "presses">): HuntState {
  const depth = kept.record.length;
  const survey = openingOf(floorOf(hunt, { depth }), kept.tools);
  const record = [...kept.record, { wounds: 0, hoard: 0 }];
  return { ...kept, depth, isOpen: survey.isOpen, presses: 0, record };
}

function openCave(hunt: Hunt, before: HuntState, cave: number, isShot: boolean): Result {
  const floor = floorOf(hunt, before);
  const { enterable, shootable } = surveyAt(hunt, before);
  if (!(isShot ? shootable : enterable).includes(cave)) return refuse(say("hunt-out-of-reach"));
  const monster = floor.monsters.get(cave);
  const wounds = Number(isShot === !monster);
  const events: HuntEvent[] = [
    monster ? { type: isShot ? "slain" : "bitten", cave, monster } : { type: isShot ? "missed" : "entered", cave },
  ];
  const survey = opened(floor, before.isOpen, cave, before.tools);
  const hearts = before.hearts - wounds;
  const hoard = hearts > 0 && survey.isOpen[floor.hoard] ? hoardLeft(hunt, before) : 0;
  if (hoard > 0) events.push({ type: "hoard", gems: hoard });
  const noted = before.record[before.depth] as HuntState["record"][number];
  const state: HuntState = {
    ...before,
    hearts,
    record: before.record.with(before.depth, { wounds: noted.wounds + wounds, hoard: noted.hoard + hoard }),
  };
  // The floor stays as it was seen, to show the clues that foretold this.
  if (hearts === 0)
    return { ok: true, state: { ...state, status: "lost", gems: 0 }, events: [...events, { type: "died" }] };

  const isFloorCleared = monstersLeft(survey) === 0;
  const isLast = isFloorCleared && before.depth === hunt.floors.length - 1;
  if (isFloorCleared) events.push({ type: "cleared" });
  if (isLast) events.push({ type: "banked" });
  const next: HuntState = {
    ...state,
    status: isLast ? "won" : "playing",
    isOpen: survey.isOpen,
    presses: before.presses + 1,
    gems: before.gems + hoard + Number(isShot && monster !== undefined),
  };
  return { ok: true, state: next, events };
}
