/** All that a view may show. Darkness is already applied, so a renderer judges nothing. */

import { DIRECTIONS, type Direction, OPPOSITE } from "../direction.ts";
import type { Status } from "../game.ts";
import { asSeen, darkArea } from "./darkness.ts";
import { cellsHolding, cellsWithin, neighbour, type Rectangle, type Size, tileAt } from "./grid.ts";
import { type Level, type Lock, lockOf } from "./level.ts";
import { missingFor, needsNothing } from "./mechanics/doors.ts";
import { isLoneSpring, springEffect } from "./mechanics/flight.ts";
import { BLAST_RADIUS, WALL_RADIUS } from "./mechanics/hazards.ts";
import { type LitBomb, type Player, type Position, type Seat, startPosition } from "./position.ts";
import { type Letter, openRiddle, type Riddle } from "./riddle.ts";
import { type NamedLevel, type PuzzleSetup, titleOf } from "./setup.ts";
import { LIVES, namedLevelAt, type PuzzleState } from "./state.ts";
import { DROPPED_KEY, isWall, KEY, SPRING } from "./tiles.ts";

/** The tile of a hidden cell. */
export const DARK = ":";

export interface SceneDoor {
  readonly cell: number;
  readonly door: number;
  readonly lock: Lock;
  readonly missing: Lock;
  readonly open: boolean;
}

export interface SceneBomb extends LitBomb {
  /** The cells where it hurts, and those where it also breaks walls. Both are squares, whatever is in them. */
  readonly area: readonly number[];
  readonly core: readonly number[];
}

export interface SceneSpring {
  readonly cell: number;
  readonly kind: "spring" | "springboard";
  /** The way a spring throws, or null for a springboard and for a spring that is not against anything. */
  readonly throws: Direction | null;
}

export interface SceneRiddle extends Omit<Riddle, "answer"> {
  readonly seat: Seat;
  readonly cell: number;
  readonly wrongLetters: readonly Letter[];
}

export type ScenePlayer = Omit<Player, "runUp">;

/** The visible part of a position. */
export interface SceneMap extends Size {
  /** One character a cell: a tile of tiles.ts or `DARK`. Players, ghosts and lit bombs go on top. */
  readonly tiles: string;
  readonly players: readonly [ScenePlayer, ScenePlayer];
  readonly ghosts: readonly number[];
  /** Listed even in the dark: a player put each there, and its area tells nothing of what is in it. */
  readonly bombs: readonly SceneBomb[];
  readonly doors: readonly SceneDoor[];
  readonly springs: readonly SceneSpring[];
  readonly darkness: (Rectangle & { readonly lit: boolean }) | null;
  readonly statusBar: Rectangle | null;
}

export interface Scene extends SceneMap {
  readonly riddle: SceneRiddle | null;
  readonly name: string;
  /** The level's own title, or else its name. */
  readonly title: string;
  readonly tip: string | null;
  /** Counted from 1. */
  readonly levelNumber: number;
  readonly levelCount: number;
  readonly levelSteps: number;
  readonly lives: number;
  readonly score: number;
  readonly status: Status;
}

export function sceneOf(setup: PuzzleSetup, state: PuzzleState): Scene {
  const { name, level } = namedLevelAt(setup, state.levelIndex);
  const { levelSteps, lives, score, status } = state;
  return {
    riddle: riddleOf(setup, state),
    name,
    title: titleOf({ name, level }),
    tip: level.tip,
    levelNumber: state.levelIndex + 1,
    levelCount: setup.levels.length,
    levelSteps,
    lives,
    score,
    status,
    // Last, because V8 is ten times slower at adding fields after a spread.
    ...mapOf(level, state.position),
  };
}

/** The level at its start, with its darkness lit: the author knows what is in it. */
export function previewScene({ name, level }: NamedLevel): Scene {
  return {
    ...mapOf({ ...level, dark: null }, startPosition(level)),
    darkness: level.dark && { ...level.dark, lit: true },
    name,
    title: titleOf({ name, level }),
    tip: level.tip,
    riddle: null,
    levelNumber: 1,
    levelCount: 1,
    levelSteps: 0,
    lives: LIVES,
    score: 0,
    status: "playing",
  };
}

function mapOf(level: Level, position: Position): SceneMap {
  const { grid, ghosts } = asSeen(level, position, DARK);
  const shown = ({ cell, keys, item, out, leaning }: Player): ScenePlayer => ({ cell, keys, item, out, leaning });
  return {
    width: level.width,
    height: level.height,
    tiles: grid.replaceAll(DROPPED_KEY, KEY),
    players: [shown(position.players[0]), shown(position.players[1])],
    ghosts,
    bombs: position.bombs.map((bomb) => ({
      ...bomb,
      area: cellsWithin(level, bomb.cell, BLAST_RADIUS),
      core: cellsWithin(level, bomb.cell, WALL_RADIUS),
    })),
    doors: [...grid.matchAll(/\d/g)].map((match) => doorOf(level, position, match.index, Number(match[0]))),
    springs: cellsHolding(grid, SPRING).map((cell) => springOf(level, grid, cell)),
    darkness: level.dark && { ...level.dark, lit: darkArea(level, position) === null },
    statusBar: level.statusBar,
  };
}

function doorOf(level: Level, position: Position, cell: number, door: number): SceneDoor {
  const missing = missingFor(level, position, door);
  return { cell, door, lock: lockOf(level, door), missing, open: needsNothing(missing) };
}

function springOf(size: Size, grid: string, cell: number): SceneSpring {
  if (isLoneSpring(size, grid, cell)) return { cell, kind: "springboard", throws: null };
  const throws = DIRECTIONS.find((outward) => {
    const effect = springEffect(size, grid, cell, OPPOSITE[outward]);
    if (effect.kind !== "spring") return false;
    const next = tileAt(grid, neighbour(size, cell, outward));
    return next === SPRING || (effect.cells.length > 1 && !isWall(next));
  });
  return { cell, kind: "spring", throws: throws ?? null };
}

function riddleOf(setup: PuzzleSetup, state: PuzzleState): SceneRiddle | null {
  const { asking } = state.position;
  const riddle = openRiddle(setup, state);
  if (asking === null || riddle === null || state.status !== "playing") return null;
  return { ...asking, question: riddle.question, options: riddle.options, wrongLetters: riddle.wrongLetters };
}
