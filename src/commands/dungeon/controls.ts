import { ARROWS, type Button, button, menu, PAD, type Row, row } from "../../discord/components.ts";
import { DIRECTIONS, type Direction, OFFSET } from "../../engine/direction.ts";
import { beside, COMPASS, crossesBorder, exitsOf, hasExit } from "../../engine/dungeon/layout.ts";
import { MAX_SHOT } from "../../engine/dungeon/rules.ts";
import { type Feature, Sight, type Spot } from "../../engine/dungeon/sight.ts";
import { count } from "../../engine/words.ts";
import { controlId } from "../boards/board.ts";
import { type DungeonSession, VIEWS } from "./session.ts";

const EMOJI: Record<Feature | Spot["ground"], string> = {
  you: "🐰",
  start: "🚩",
  end: "🚪",
  monster: "👹",
  wounded: "👹",
  slain: "💀",
  treasure: "💎",
  cave: "🟨",
  tunnel: "🟫",
  unexplored: "❔",
};

export function playControls(session: DungeonSession): Row[] {
  const { game } = session;
  const nextView = VIEWS[(VIEWS.indexOf(game.board.view) + 1) % VIEWS.length] as string;
  return [
    ...(game.board.view === "buttons"
      ? surroundings(session)
      : [row(...PAD.map((direction) => arrow(session, direction)))]),
    ...shootMenu(session),
    row(
      button(controlId(game, "view", nextView), { label: "View", emoji: "👁️" }),
      button(controlId(game, "give up"), { label: "Give up", emoji: "🏳️" }),
    ),
  ];
}

function arrow({ game, setup, state }: DungeonSession, direction: Direction): Button {
  const isOpen = hasExit(setup, state.location, direction);
  const look = { emoji: ARROWS[direction], style: isOpen ? "main" : "plain", disabled: !isOpen } as const;
  return button(controlId(game, direction), look);
}

/** Three rows of three, with the player in the middle. The corners show what is known of the locations there. */
function surroundings(session: DungeonSession): Row[] {
  const { game, setup, state } = session;
  const sight = new Sight(setup, state);
  const tile = (rows: number, columns: number): Button => {
    const path = DIRECTIONS.filter((way) => OFFSET[way].rows * rows === 1 || OFFSET[way].columns * columns === 1);
    const isOutside = !setup.wrapping && path.some((way) => crossesBorder(setup, state.location, way));
    const spot = isOutside ? undefined : sight.spot(path.reduce((at, way) => beside(setup, at, way), state.location));
    const [way] = path;
    if (path.length === 1 && way && hasExit(setup, state.location, way)) {
      const style = spot?.feature === "wounded" ? "danger" : spot?.ground === "unexplored" ? "good" : "main";
      return button(controlId(game, way), { emoji: ARROWS[way], style });
    }
    const emoji = path.length === 1 ? "🧱" : spot ? EMOJI[spot.feature ?? spot.ground] : "⬛";
    return button(controlId(game, "look", rows, columns), { emoji, disabled: true });
  };
  return [-1, 0, 1].map((rows) => row(...[-1, 0, 1].map((columns) => tile(rows, columns))));
}

function shootMenu({ game, setup, state }: DungeonSession): Row[] {
  if (setup.monsters.size === state.kills || state.arrows === 0) return [];
  const shots = Array.from({ length: MAX_SHOT }, (_, index) => index + 1).flatMap((distance) =>
    exitsOf(setup, state.location).map((exit) => ({
      label: `Shoot ${COMPASS[exit]}, ${count(distance, "cave")}`,
      value: `${exit} ${distance}`,
    })),
  );
  return [menu(controlId(game, "shoot"), `Shoot (${count(state.arrows, "arrow")})`, shots)];
}
