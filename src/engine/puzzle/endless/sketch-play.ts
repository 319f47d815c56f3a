/**
 * What a sketch is meant to allow, room by room, and how near that comes to a standard. It only guides the design,
 * being far quicker to search than a level: whatever it suggests is checked afterwards by the solver on the real rules.
 */

import type { Rectangle } from "../grid.ts";
import { BLAST_RADIUS } from "../mechanics/hazards.ts";
import { BOTH_SEATS, partnerOf, type Seat } from "../position.ts";
import { GAP } from "../tiles.ts";
import { type Deed, dependenceOf } from "./deeds.ts";
import { type Gate, onwardOf } from "./gates.ts";
import type { Sketch } from "./sketch.ts";
import type { Standard } from "./standards.ts";

export interface Stage {
  /** The room that each player is in. */
  readonly rooms: readonly number[];
  /** One bit for each gate. */
  readonly opened: number;
  /** One bit for each prize. */
  readonly taken: number;
  readonly bomb: Seat | "lying" | "gone";
}

const KINDS = ["prize", "bomb", "blast", "fuse", "latch", "heavy", "relay", "leap", "lift", "ferry"] as const;
type MoveKind = (typeof KINDS)[number];
const JOINT: readonly MoveKind[] = ["heavy", "relay", "lift", "ferry"];

export interface SketchMove extends Deed {
  readonly kind: MoveKind;
  /** Which prize or gate it is about. */
  readonly subject: number;
  readonly next: Stage;
}

class SketchPlay {
  readonly #sketch: Sketch;
  readonly #zones: number[][] = [];

  constructor(sketch: Sketch) {
    this.#sketch = sketch;
  }

  get start(): Stage {
    const { starts, bombs } = this.#sketch;
    return { rooms: starts, opened: 0, taken: 0, bomb: bombs.length > 0 ? "lying" : "gone" };
  }

  keyOf({ rooms, opened, taken, bomb }: Stage): number {
    const zones = this.#zonesWith(opened);
    const holder = bomb === "lying" ? 2 : bomb === "gone" ? 3 : bomb;
    const places = (zones[rooms[0] ?? 0] ?? 0) * zones.length + (zones[rooms[1] ?? 0] ?? 0);
    return ((((places * 4 + holder) << this.#sketch.gates.length) | opened) << this.#sketch.prizes.length) | taken;
  }

  isWon(stage: Stage, seats: readonly Seat[]): boolean {
    const { prizes, doors } = this.#sketch;
    const canLeave = (seat: Seat): boolean => doors.some((door) => this.#canWalk(stage, seat, door));
    return stage.taken === (1 << prizes.length) - 1 && seats.every(canLeave);
  }

  movesFrom(stage: Stage, seats: readonly Seat[]): SketchMove[] {
    const { prizes, bombs, gates } = this.#sketch;
    const { rooms, opened, taken, bomb } = stage;
    const zones = this.#zonesWith(opened);
    const moves: SketchMove[] = [];
    for (const seat of seats) {
      const here = zones[rooms[seat] ?? 0];
      const partner = seats.length > 1 ? zones[rooms[partnerOf(seat)] ?? 0] : undefined;
      for (let prize = 0; prize < prizes.length; prize++) {
        if (taken & (1 << prize) || zones[prizes[prize] ?? 0] !== here) continue;
        moves.push(moveOf("prize", seat, prize, { rooms, opened, taken: taken | (1 << prize), bomb }));
      }
      if (bomb === "lying" && zones[bombs[0] ?? 0] === here) {
        moves.push(moveOf("bomb", seat, 0, { rooms, opened, taken, bomb: seat }));
      }
      for (let index = 0; index < gates.length; index++) {
        const gate = gates[index] as Gate;
        const { role, deeds } = gate.design;
        const near = zones[gate.side.near];
        const far = zones[gate.side.far];
        if ((near === here) === (far === here)) continue;
        if (bomb === seat && canBeBlasted(gate)) {
          const next = { rooms, opened: opened | (1 << index), taken, bomb: "gone" } as const;
          const room = near === here ? gate.side.near : gate.side.far;
          const isCramped = zones.filter((zone) => zone === here).length === 1 && !this.#hasCover(room);
          if (!isCramped) moves.push(moveOf("blast", seat, index, next));
          // The partner would have no cover either.
          for (const { side } of isCramped && partner !== here ? this.#leapsFrom(room, gate) : [])
            moves.push(moveOf("fuse", seat, index, { ...next, rooms: rooms.with(seat, side.far) }, 2));
        }
        if (near !== here) continue;
        if (role === "latch" || (role === "heavy" && partner === near) || (role === "relay" && partner === far)) {
          moves.push(moveOf(role, seat, index, { rooms, opened: opened | (1 << index), taken, bomb }, deeds));
        } else if (role === "leap" || (role === "lift" && partner === far)) {
          moves.push(moveOf(role, seat, index, { rooms: rooms.with(seat, gate.side.far), opened, taken, bomb }, deeds));
        } else if (role === "ferry") moves.push(...this.#ferryMoves(stage, seat, index, partner));
      }
    }
    return moves;
  }

  /** A flier who hits their partner sends them to the end, and drops on the last floor crossed. */
  #ferryMoves(stage: Stage, seat: Seat, index: number, partnerZone: number | undefined): SketchMove[] {
    const { gates } = this.#sketch;
    const gate = gates[index] as Gate;
    const { far } = gate.side;
    const end = onwardOf(gates, gate)?.room ?? far;
    const zones = this.#zonesWith(stage.opened);
    const to = (kind: MoveKind, rooms: number[]): SketchMove => moveOf(kind, seat, index, { ...stage, rooms });
    const moves = [to("leap", stage.rooms.with(seat, end))];
    if (partnerZone === zones[far] || partnerZone === zones[end]) moves.push(to("ferry", [end, end].with(seat, far)));
    if (partnerZone === zones[far]) moves.push(to("ferry", stage.rooms.with(partnerOf(seat), end)));
    return moves;
  }

  #hasCover(room: number): boolean {
    const { width, height } = this.#sketch.blueprint.rooms[room] as Rectangle;
    return Math.max(width, height) > BLAST_RADIUS + 1;
  }

  #leapsFrom(room: number, besides: Gate): Gate[] {
    return this.#sketch.gates.filter(
      (gate) => gate !== besides && gate.design.role === "leap" && gate.side.near === room,
    );
  }

  #canWalk({ rooms, opened }: Stage, seat: Seat, room: number): boolean {
    const zones = this.#zonesWith(opened);
    return zones[rooms[seat] ?? 0] === zones[room];
  }

  /** For each room, a number that it shares with all the rooms that it is open to. */
  #zonesWith(opened: number): number[] {
    const known = this.#zones[opened];
    if (known !== undefined) return known;
    const zones = this.#sketch.blueprint.rooms.map((_, room) => room);
    const { gates } = this.#sketch;
    for (let index = 0; index < gates.length; index++) {
      const { design, side } = gates[index] as Gate;
      if (design.role !== "open" && !(opened & (1 << index))) continue;
      const kept = zones[side.near] ?? 0;
      const merged = zones[side.far];
      for (let room = 0; room < zones.length; room++) if (zones[room] === merged) zones[room] = kept;
    }
    this.#zones[opened] = zones;
    return zones;
  }
}

function moveOf(kind: MoveKind, seat: Seat, subject: number, next: Stage, weight = 1): SketchMove {
  const name = (subject * 2 + seat) * KINDS.length + KINDS.indexOf(kind);
  return { kind, name, seat, isJoint: JOINT.includes(kind), weight, subject, next };
}

function canBeBlasted({ design, side }: Gate): boolean {
  const isCrateGate = design.role === "latch" || design.role === "heavy" || design.role === "relay";
  return isCrateGate || (side.thickness === 1 && design.through !== GAP);
}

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
    bombs.length - moves.filter(({ kind }) => kind === "blast" || kind === "fuse").length,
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
