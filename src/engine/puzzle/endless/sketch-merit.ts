/** How near a sketch comes to a standard. */

import { BOTH_SEATS, type Seat } from "../position.ts";
import { dependenceOf } from "./dependence.ts";
import { onwardOf } from "./gates.ts";
import type { Sketch } from "./sketch.ts";
import { type SketchMove, SketchPlay, type Stage } from "./sketch-moves.ts";
import type { Standard } from "./standards.ts";

interface Way {
  readonly from: Visit;
  readonly move: SketchMove;
}

interface Visit {
  readonly stage: Stage;
  readonly way: Way | null;
  readonly sources: Visit[];
  moves: readonly SketchMove[];
}

/** A sketch with more stages than this is too loose to be a puzzle. */
const MOST_STAGES = 60;
const MOST_IDLE_GATES = 1;
/** A level tends to come out a little easier than its sketch. */
const MARGIN = 1;

/** 0 for a sketch that is worth building. Any value above `tolerance` may be `Infinity`. */
export function shortfallOf(sketch: Sketch, standard: Standard, tolerance: number): number {
  const { gates, blueprint, bombs, doors } = sketch;
  if (gates.some((gate) => gate.design.role === "ferry" && onwardOf(gates, gate) === undefined)) return Infinity;
  const play = new SketchPlay(sketch);
  const visits = explore(play, BOTH_SEATS);
  const wins = [...visits.values()].filter(({ stage }) => play.isWon(stage, BOTH_SEATS));
  if (wins.length === 0 || visits.size > MOST_STAGES) return Infinity;
  const line = lineTo(wins[0]);
  const moves = line.map(({ move }) => move);
  const { dependent, shared } = dependenceOf(
    moves,
    line.map(({ from }) => from.moves),
  );
  const lackOfDeeds = sumOfLacks(
    standard.dependent[0] + MARGIN - dependent,
    dependent - standard.dependent[1],
    standard.leastShared - shared,
  );
  // Most changes fail here, before the costlier measures.
  if (lackOfDeeds > tolerance) return Infinity;
  const winnable = new Set<Visit | undefined>(wins);
  for (const visit of winnable) for (const source of visit?.sources ?? []) winnable.add(source);
  const isTrap = ({ kind, next }: SketchMove): boolean => {
    const visit = visits.get(play.keyOf(next));
    return kind !== "prize" && visit !== undefined && !winnable.has(visit);
  };
  const traps = new Set(line.flatMap(({ from }) => from.moves.filter(isTrap).map(({ name }) => name)));
  const used = gates.filter((_, index) =>
    moves.some(({ kind, subject }) => subject === index && kind !== "prize" && kind !== "bomb"),
  );
  const openers = used.filter(({ design }) => design.role !== "leap");
  const idle = gates.filter((gate) => !used.includes(gate) && !["open", "shut"].includes(gate.design.role));
  const joined = gates.filter((gate) => used.includes(gate) || gate.design.role === "open");
  const reached = new Set([...joined.flatMap(({ side }) => [side.near, side.far]), ...sketch.prizes, ...doors]);
  const lack = sumOfLacks(
    lackOfDeeds,
    standard.leastTraps - traps.size,
    standard.leastMechanics - new Set(used.map(({ design }) => design.family)).size,
    openers.length - new Set(openers.map(({ design }) => design)).size,
    doors.length - new Set(doors).size,
    idle.length - MOST_IDLE_GATES,
    blueprint.rooms.length - reached.size,
    bombs.length - moves.filter(({ kind }) => kind === "blast").length,
  );
  if (lack > tolerance) return Infinity;
  const winsAlone = (seat: Seat): boolean =>
    [...explore(play, [seat]).values()].some(({ stage }) => play.isWon(stage, [seat]));
  return lack + 2 * BOTH_SEATS.filter(winsAlone).length;
}

function sumOfLacks(...lacks: number[]): number {
  return lacks.reduce((sum, lack) => sum + Math.max(0, lack), 0);
}

/** The moves of the shortest win, if there is one. */
export function intendedWin(sketch: Sketch): SketchMove[] {
  const play = new SketchPlay(sketch);
  const win = [...explore(play, BOTH_SEATS).values()].find(({ stage }) => play.isWon(stage, BOTH_SEATS));
  return lineTo(win).map(({ move }) => move);
}

function lineTo(end: Visit | undefined): Way[] {
  const line: Way[] = [];
  for (let way = end?.way; way; way = way.from.way) line.unshift(way);
  return line;
}

/** Every stage that can be reached, those that take the fewest moves first. */
function explore(play: SketchPlay, seats: readonly Seat[]): Map<number, Visit> {
  const visits = new Map<number, Visit>();
  visits.set(play.keyOf(play.start), { stage: play.start, way: null, sources: [], moves: [] });
  for (const from of visits.values()) {
    if (visits.size > MOST_STAGES) break;
    if (play.isWon(from.stage, seats)) continue;
    from.moves = play.movesFrom(from.stage, seats);
    // Taking a prize never hurts, so nothing else need be tried first.
    const prize = from.moves.find(({ kind }) => kind === "prize");
    for (const move of prize === undefined ? from.moves : [prize]) {
      const key = play.keyOf(move.next);
      const known = visits.get(key);
      if (known === undefined) visits.set(key, { stage: move.next, way: { from, move }, sources: [from], moves: [] });
      else known.sources.push(from);
    }
  }
  return visits;
}
