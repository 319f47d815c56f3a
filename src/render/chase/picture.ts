import { type Chase, columnName, type Monster } from "../../engine/chase/chase.ts";
import { type ChaseState, catcherOf, type Trail } from "../../engine/chase/rules.ts";
import { DIRECTIONS, type Direction, OFFSET } from "../../engine/direction.ts";
import { beside, crossesBorder, hasExit } from "../../engine/dungeon/layout.ts";
import type { Canvas, Drawing, Point } from "../picture/canvas.ts";
import type { FilmSet } from "../picture/encode.ts";
import { type Colour, PALETTE, PLAN_COLOURS } from "../picture/palette.ts";
import { type Sprites, spritesAt } from "../picture/sprites.ts";

/** The longer side of the floor. With the margins, it fills a phone's width. */
const FLOOR = 424;
/** The labels are in the margins at the top and on the left. */
const MARGIN = { near: 34, far: 18 } as const;
const SIDE = FLOOR + MARGIN.near + MARGIN.far;

const TRAIL_COLOURS: Record<Monster, Colour> = { crab: PALETTE.red, spider: PALETTE.violet, snail: PALETTE.green };

/** Paints one dungeon, with its top left corner at a point. */
class Painter {
  readonly #canvas: Canvas;
  readonly #chase: Chase;
  readonly #kit: Kit;
  readonly #corner: Point;

  constructor(canvas: Canvas, chase: Chase, kit: Kit, corner: Point) {
    this.#canvas = canvas;
    this.#chase = chase;
    this.#kit = kit;
    this.#corner = corner;
  }

  /** The middle of a location, or a point that many tiles from there. */
  #at(location: number, across = 0, down = 0): Point {
    const [{ columns }, { pitch }, [left, top]] = [this.#chase, this.#kit, this.#corner];
    return [
      left + ((location % columns) + 0.5 + across) * pitch,
      top + (Math.floor(location / columns) + 0.5 + down) * pitch,
    ];
  }

  #towards(location: number, way: Direction, share: number): Point {
    return this.#at(location, share * OFFSET[way].columns, share * OFFSET[way].rows);
  }

  labels(): void {
    const [{ rows, columns }, [left, top]] = [this.#chase, this.#corner];
    for (let column = 0; column < columns; column++)
      this.#canvas.writeCentred(columnName(column), this.#at(column)[0], top - 22, 2, PALETTE.faint);
    for (let row = 0; row < rows; row++)
      this.#canvas.writeCentred(`${row + 1}`, left - 22, this.#at(row * columns)[1], 2, PALETTE.faint);
  }

  ground(): void {
    const [chase, { pitch, small }] = [this.#chase, this.#kit];
    const thickness = 2 * Math.round(0.05 * pitch + 2);
    const walls: [Point, Point][] = [];
    for (const location of chase.exits.keys()) {
      const isDark = ((location % chase.columns) + Math.floor(location / chase.columns)) % 2 === 1;
      this.#canvas.bar(this.#at(location), this.#at(location), pitch, isDark ? PALETTE.dune : PALETTE.sand);
      for (const way of DIRECTIONS) {
        const { rows, columns } = OFFSET[way];
        const [one, other] = [
          this.#at(location, (columns + rows) / 2, (rows + columns) / 2),
          this.#at(location, (columns - rows) / 2, (rows - columns) / 2),
        ];
        if (!hasExit(chase, location, way)) walls.push([one, other]);
        else if (crossesBorder(chase, location, way)) {
          this.#canvas.bar(one, other, thickness, PALETTE.sky);
          this.#canvas.stamp(small(`flight-${way}`), ...this.#towards(location, way, 0.42), PALETTE.navy);
        }
      }
    }
    // A lit top above a dark face makes them stand up from the floor.
    for (const wall of walls) this.#canvas.bar(...wall, thickness, PALETTE.night, [0, thickness / 4]);
    for (const wall of walls) this.#canvas.bar(...wall, thickness, PALETTE.stone, [0, -thickness / 4]);
    for (const wall of walls) this.#canvas.bar(...wall, thickness / 2, PALETTE.ledge, [0, -thickness / 4]);
  }

  /** Drawn `lane` tiles to the right of its direction of travel, so that going and returning show as two lines. */
  trail({ from, ways }: Trail, colour: Colour, lane = 0): void {
    const { pitch, small } = this.#kit;
    const thickness = Math.max(2, Math.round(pitch / 16));
    let location = from;
    if (ways.length > 0) this.#canvas.stamp(small("ring"), ...this.#at(from), colour);
    for (const way of ways) {
      const next = beside(this.#chase, location, way);
      const shift: Point = [-OFFSET[way].rows * lane * pitch, OFFSET[way].columns * lane * pitch];
      // In two halves, because a wrapping step goes out on one side and comes in on the other.
      const [x, y] = this.#towards(location, way, 0.5);
      this.#canvas.bar(this.#towards(location, way, 0.1), [x, y], thickness, colour, shift);
      this.#canvas.bar(this.#towards(next, way, -0.5), this.#towards(next, way, -0.1), thickness, colour, shift);
      this.#canvas.stamp(small(`flight-${way}`), x + shift[0], y + shift[1], colour);
      location = next;
    }
  }

  things({ gems, monsters }: ChaseState): void {
    const { large, small } = this.#kit;
    this.#canvas.stamp(large("gate"), ...this.#at(this.#chase.exit));
    for (const gem of gems) {
      const aside = monsters.includes(gem) ? 0.18 : 0;
      this.#canvas.stamp(small("gem"), ...this.#at(gem, aside, -aside));
    }
  }

  /** Whatever shares a location is drawn small and side by side, so that nothing is hidden. */
  figures(state: ChaseState): void {
    const [chase, { large, small }] = [this.#chase, this.#kit];
    const figures = [
      { tile: "rabbit", location: state.player },
      ...chase.monsters.map(({ kind }, index) => ({ tile: kind, location: state.monsters[index] as number })),
    ];
    if (catcherOf(chase, state) || state.status === "won")
      this.#canvas.stamp(large("burst"), ...this.#at(state.player));
    for (const figure of figures) {
      const { tile, location } = figure;
      const sharers = figures.filter((other) => other.location === location);
      const shift = 0.36 * (sharers.indexOf(figure) / (sharers.length - 1) - 0.5);
      if (sharers.length > 1) this.#canvas.stamp(small(tile), ...this.#at(location, shift, shift));
      else if (tile === "rabbit" || !(location === chase.exit || state.gems.includes(location)))
        this.#canvas.stamp(large(tile), ...this.#at(location));
      else this.#canvas.stamp(small(tile), ...this.#at(location, -0.16, 0.16));
    }
  }
}

interface Kit {
  readonly pitch: number;
  readonly large: Sprites;
  readonly small: Sprites;
}

function pitchOf({ rows, columns }: Chase): number {
  return Math.floor(FLOOR / Math.max(rows, columns));
}

async function kitFor(chase: Chase): Promise<Kit> {
  const pitch = pitchOf(chase);
  const [large, small] = await Promise.all([spritesAt(0.8 * pitch), spritesAt(0.56 * pitch)]);
  return { pitch, large, small };
}

function heightOf(chase: Chase): number {
  return chase.rows * pitchOf(chase) + MARGIN.near + MARGIN.far;
}

export async function drawChase(
  chase: Chase,
  state: ChaseState,
  plans: readonly (Trail & { readonly slot: number })[] = [],
): Promise<Drawing> {
  const kit = await kitFor(chase);
  const left = MARGIN.near + ((FLOOR - chase.columns * kit.pitch) >> 1);
  return {
    width: SIDE,
    height: heightOf(chase),
    background: PALETTE.panel,
    paint(canvas) {
      const painter = new Painter(canvas, chase, kit, [left, MARGIN.near]);
      // Plans have the monsters' colours, so the two are never drawn together.
      const [own, ...others] = plans.length > 0 ? [] : state.trails;
      painter.ground();
      painter.labels();
      if (own) painter.trail(own, PALETTE.shade);
      for (const [index, { kind }] of chase.monsters.entries())
        if (others[index]) painter.trail(others[index], TRAIL_COLOURS[kind]);
      for (const plan of plans) painter.trail(plan, PLAN_COLOURS[plan.slot] as Colour, 0.08 + 0.11 * plan.slot);
      painter.things(state);
      painter.figures(state);
    },
  };
}

export function filmOf(chase: Chase): FilmSet<ChaseState> {
  return { width: SIDE, height: heightOf(chase), draw: (state) => drawChase(chase, state) };
}

/** The dungeon at its start twice: with the player's line on the left, and the best on the right. */
export async function drawLines(chase: Chase, start: ChaseState, own: Trail, best: Trail): Promise<Drawing> {
  const kit = await kitFor(chase);
  const width = chase.columns * kit.pitch + 2 * MARGIN.far;
  return {
    width: 2 * width,
    height: chase.rows * kit.pitch + 2 * MARGIN.far,
    background: PALETTE.panel,
    paint(canvas) {
      for (const [index, line] of [own, best].entries()) {
        const painter = new Painter(canvas, chase, kit, [index * width + MARGIN.far, MARGIN.far]);
        painter.ground();
        painter.things(start);
        painter.figures(start);
        painter.trail(line, line === best ? PALETTE.navy : PALETTE.rust, 0.14);
      }
    },
  };
}
