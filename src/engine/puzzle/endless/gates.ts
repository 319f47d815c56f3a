/** The obstacles that can stand between two rooms: how each is drawn, and what it is meant to do. */

import { CRATE, FLOOR, GAP, WALL } from "../tiles.ts";
import type { Side } from "./blueprint.ts";

export type Family = "plain" | "crates" | "heavy" | "springboards" | "springs" | "vaults" | "ferries";

/**
 * - `latch`: one player on the near side opens it for good.
 * - `heavy`: both players, on the near side, open it for good.
 * - `relay`: a player on each side opens it for good.
 * - `leap`: leads from the near side to the far side, and not back.
 * - `lift`: a leap whose landing the partner must first clear.
 * - `ferry`: leads over the far room to the one beyond, unless the partner stands in the way.
 */
export type Role = "open" | "shut" | "latch" | "heavy" | "relay" | "leap" | "lift" | "ferry";

/**
 * A gate is drawn along one lane, which runs from the back of the near room, through the wall, into the far room.
 * In its drawings a space is floor that must be left clear.
 */
export interface GateDesign {
  /** Designs that a player would take for the same gate share this. A plain doorway or wall has none. */
  readonly kind?: string;
  readonly family: Family;
  readonly role: Role;
  /** What fills the lane through the wall. */
  readonly through: string;
  /** The lane from the wall's first cell backwards into the near room. */
  readonly mouth?: string;
  /** The lane from the wall onwards into the far room. */
  readonly beyond?: string;
  /** Rows along the wall on the near side, from the cell before the lane. */
  readonly alongWall?: readonly string[];
  /** One such row on the far side. */
  readonly alongFarWall?: string;
  /** The lane from the back of the near room. The rest of it is left clear. */
  readonly back?: string;
  /** A row along the back of the near room, from the lane. */
  readonly alongBack?: string;
  /** How many deeds it takes, if more than one. */
  readonly deeds?: number;
  fits?(side: Side): boolean;
}

export interface Gate {
  readonly design: GateDesign;
  readonly side: Side;
}

const RANGE_OF_TWO_COILS = 8;
const isInRange = ({ nearDepth, thickness }: Side): boolean => nearDepth + thickness <= RANGE_OF_TWO_COILS;
const thickAs =
  (least: number, most = least) =>
  ({ thickness }: Side): boolean =>
    thickness >= least && thickness <= most;

const BACKSTOP = { back: " ##", alongBack: " * ", deeds: 2 } as const;

export const DESIGNS: readonly GateDesign[] = [
  { family: "plain", role: "open", through: FLOOR },
  { family: "plain", role: "open", through: FLOOR, mouth: "+ " },
  { family: "plain", role: "shut", through: WALL },
  { kind: "niche", family: "plain", role: "latch", through: FLOOR, mouth: " *W", alongWall: [" * "] },
  { kind: "shunt", family: "crates", role: "latch", through: FLOOR, mouth: " *-", alongWall: [" * "] },
  { kind: "shunt", family: "crates", role: "latch", through: FLOOR, mouth: " *K", alongWall: [" * "] },
  {
    kind: "relay",
    family: "crates",
    role: "relay",
    through: FLOOR,
    mouth: "* W",
    beyond: " W",
    alongFarWall: "   ",
    deeds: 2,
  },
  { kind: "plug", family: "crates", role: "relay", through: FLOOR, mouth: "*- ", beyond: "K  ", deeds: 2 },
  { kind: "long pair", family: "heavy", role: "heavy", through: FLOOR, mouth: "** ", beyond: "   " },
  { kind: "wide pair", family: "heavy", role: "heavy", through: FLOOR, mouth: " **", alongWall: [" * ", " * "] },
  { kind: "springboard", family: "springboards", role: "leap", through: GAP, mouth: "~#  ", beyond: "  " },
  { kind: "spring", family: "springs", role: "leap", through: GAP, back: "##", fits: isInRange },
  { kind: "backstop", family: "springs", role: "leap", through: GAP, ...BACKSTOP, fits: isInRange },
  { kind: "ram", family: "springs", role: "latch", through: CRATE, back: "###", beyond: "     ", fits: thickAs(3) },
  { kind: "vault", family: "vaults", role: "leap", through: WALL, back: "##", fits: thickAs(1) },
  { kind: "backstop", family: "vaults", role: "leap", through: WALL, ...BACKSTOP, fits: thickAs(1) },
  { kind: "vault", family: "vaults", role: "leap", through: WALL, back: "###", fits: thickAs(1, 2) },
  { kind: "springboard vault", family: "vaults", role: "leap", through: WALL, mouth: "W #  ", fits: thickAs(1) },
  {
    kind: "landing",
    family: "vaults",
    role: "lift",
    through: WALL,
    back: "##",
    beyond: "K ",
    fits: thickAs(1),
    deeds: 2,
  },
  {
    kind: "landing",
    family: "springboards",
    role: "lift",
    through: WALL,
    mouth: "W #  ",
    beyond: "K ",
    fits: thickAs(1),
    deeds: 2,
  },
  { kind: "ferry", family: "ferries", role: "ferry", through: GAP, back: "###" },
];

export function fits({ design, side }: Gate): boolean {
  const { mouth = "", beyond = "", back = "" } = design;
  const isDeepEnough = side.nearDepth >= Math.max(mouth.length - 1, back.length + 1) && side.farDepth >= beyond.length;
  return isDeepEnough && (design.fits?.(side) ?? true);
}

/** The shut wall that a ferry's flight goes on through, if there is one. */
export function onwardOf(gates: readonly Gate[], { side }: Gate): { room: number; thickness: number } | undefined {
  for (const { design, side: next } of gates) {
    if (design.role !== "shut" || next.sideways !== side.sideways) continue;
    if (next.near === side.far) return { room: next.far, thickness: next.thickness };
    if (next.far === side.far) return { room: next.near, thickness: next.thickness };
  }
  return undefined;
}
