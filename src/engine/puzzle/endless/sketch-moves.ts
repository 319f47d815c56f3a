/**
 * What a sketch is meant to allow, room by room. It only guides the design, being far quicker to search than a level:
 * whatever it suggests is checked afterwards by the solver on the real rules.
 */

import { partnerOf, type Seat } from "../position.ts";
import { GAP } from "../tiles.ts";
import type { Deed } from "./dependence.ts";
import { type Gate, onwardOf } from "./gates.ts";
import type { Sketch } from "./sketch.ts";

export interface Stage {
  /** The room that each player is in. */
  readonly rooms: readonly number[];
  /** One bit for each gate. */
  readonly opened: number;
  /** One bit for each prize. */
  readonly taken: number;
  readonly bomb: Seat | "lying" | "gone";
}

const KINDS = ["prize", "bomb", "blast", "latch", "heavy", "relay", "leap", "ferry"] as const;
type MoveKind = (typeof KINDS)[number];

export interface SketchMove extends Deed {
  readonly kind: MoveKind;
  /** Which prize or gate it is about. */
  readonly subject: number;
  readonly next: Stage;
}

export class SketchPlay {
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
          moves.push(moveOf("blast", seat, index, { rooms, opened: opened | (1 << index), taken, bomb: "gone" }));
        }
        if (near !== here) continue;
        if (role === "latch" || (role === "heavy" && partner === near) || (role === "relay" && partner === far)) {
          moves.push(moveOf(role, seat, index, { rooms, opened: opened | (1 << index), taken, bomb }, deeds));
        } else if (role === "leap") {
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
  return { kind, name, seat, isJoint: kind === "heavy" || kind === "relay" || kind === "ferry", weight, subject, next };
}

function canBeBlasted({ design, side }: Gate): boolean {
  const isCrateGate = design.role === "latch" || design.role === "heavy" || design.role === "relay";
  return isCrateGate || (side.thickness === 1 && design.through !== GAP);
}
