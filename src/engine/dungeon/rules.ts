import { type Direction, isDirection } from "../direction.ts";
import { GIVE_UP, type Rules, refuse, type StepResult } from "../game.ts";
import { resumeRandom, seededRandom } from "../random.ts";
import { say } from "../text.ts";
import { addGems, type Dungeon, EMPTY_SACK, STARTING_ARROWS, sackValue } from "./dungeon.ts";
import { beside, compassWord, hasExit, nextCave, passageNumber } from "./layout.ts";
import { readDungeon, writeDungeon } from "./setup.ts";
import { type DungeonEvent, type DungeonState, emptyBitSet, hasBit, hasMonster, withBit } from "./state.ts";

export const MAX_SHOT = 5;

type Result = StepResult<DungeonState, DungeonEvent>;

/** Moves are a direction, `shoot <direction> <caves>` and `give up`. */
export const dungeonRules: Rules<Dungeon, DungeonState, DungeonEvent> = {
  kind: "dungeon",
  version: 1,
  seats: ["@"],
  milestones: ["treasure", "wounded", "slain", "escaped", "eaten", "won"],
  readSetup: readDungeon,
  writeSetup: writeDungeon,

  start(dungeon: Dungeon, seed: string): DungeonState {
    const none = emptyBitSet(dungeon.exits.length);
    const outside: DungeonState = {
      status: "playing",
      location: dungeon.start,
      visited: none,
      explored: 0,
      walked: emptyBitSet(2 * dungeon.exits.length),
      moves: 0,
      sack: EMPTY_SACK,
      arrows: STARTING_ARROWS,
      wounded: none,
      slain: none,
      kills: 0,
      random: seededRandom(`escapes ${seed}`).save(),
    };
    return discover(dungeon, outside, []);
  },

  step(dungeon, state, { seat, move }): Result {
    if (state.status !== "playing") return refuse(say("game-ended"));
    if (seat !== 0) return refuse(say("unknown-seat"));
    if (move === GIVE_UP) return { ok: true, state: { ...state, status: "given up" }, events: [{ type: "gave up" }] };
    const [, aim, distance] = /^shoot (\w+) (\d)$/.exec(move) ?? [];
    const direction = aim ?? move;
    if (!isDirection(direction)) return refuse(say("dungeon-unknown-move"));
    if (!hasExit(dungeon, state.location, direction)) {
      return refuse(say("dungeon-no-exit", { direction: compassWord(direction) }));
    }
    return aim ? shoot(dungeon, state, direction, Number(distance)) : walk(dungeon, state, direction);
  },

  status: (state) => state.status,
  tally: ({ sack, location, arrows, kills }) => ({ score: sackValue(sack), location, arrows, slain: kills }),
};

function walk(dungeon: Dungeon, before: DungeonState, direction: Direction): Result {
  const location = beside(dungeon, before.location, direction);
  const walked = withBit(before.walked, passageNumber(dungeon, before.location, direction));
  const events: DungeonEvent[] = [{ type: "moved", direction }];
  let state: DungeonState = { ...before, location, walked, moves: before.moves + 1 };

  if (hasMonster(dungeon, state, location)) {
    const random = resumeRandom(state.random);
    const escapes = hasBit(state.wounded, location) && random.below(2) === 0;
    state = { ...state, random: random.save() };
    events.push({ type: escapes ? "escaped" : "eaten" });
    if (!escapes) return { ok: true, state: { ...state, status: "lost" }, events };
  }
  if (!hasBit(state.visited, location)) state = discover(dungeon, state, events);

  const isDone = dungeon.end === null ? state.explored === dungeon.exits.length : location === dungeon.end;
  if (isDone) events.push({ type: "won" });
  return { ok: true, state: isDone ? { ...state, status: "won" } : state, events };
}

/** The first visit to a location, which takes what lies there. */
function discover(dungeon: Dungeon, state: DungeonState, events: DungeonEvent[]): DungeonState {
  const gems = dungeon.treasure.get(state.location);
  const count = dungeon.arrows.get(state.location) ?? 0;
  if (gems) events.push({ type: "treasure", gems });
  if (count > 0) events.push({ type: "arrows", count });
  return {
    ...state,
    visited: withBit(state.visited, state.location),
    explored: state.explored + 1,
    sack: gems ? addGems(state.sack, gems) : state.sack,
    arrows: state.arrows + count,
  };
}

function shoot(dungeon: Dungeon, before: DungeonState, direction: Direction, distance: number): Result {
  if (distance < 1 || distance > MAX_SHOT) return refuse(say("dungeon-shot-range", { most: MAX_SHOT }));
  if (before.arrows === 0) return refuse(say("dungeon-no-arrows"));
  const state = { ...before, arrows: before.arrows - 1 };
  const cave = landing(dungeon, state.location, direction, distance);
  if (cave === undefined || !hasMonster(dungeon, state, cave)) {
    return { ok: true, state, events: [{ type: "missed", direction, distance }] };
  }
  if (!hasBit(state.wounded, cave)) {
    const wounded = withBit(state.wounded, cave);
    return { ok: true, state: { ...state, wounded }, events: [{ type: "wounded", direction, distance }] };
  }
  const events: DungeonEvent[] = [{ type: "slain", direction, distance }];
  if (cave === dungeon.end) events.push({ type: "way out" });
  return { ok: true, state: { ...state, slain: withBit(state.slain, cave), kills: state.kills + 1 }, events };
}

/** Where an arrow comes down, unless it first meets a cave that has no exit straight on. */
function landing(dungeon: Dungeon, from: number, direction: Direction, distance: number): number | undefined {
  let flight = { cave: from, heading: direction };
  for (let flown = 0; flown < distance; flown++) {
    if (!hasExit(dungeon, flight.cave, flight.heading)) return undefined;
    flight = nextCave(dungeon, flight.cave, flight.heading);
  }
  return flight.cave;
}
