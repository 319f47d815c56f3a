import { z } from "zod";
import { addGems, type Dungeon, EMPTY_SACK, MAX_SIDE, MODES, sackValue } from "../../engine/dungeon/dungeon.ts";
import { generateDungeon } from "../../engine/dungeon/generate.ts";
import { passagesOf } from "../../engine/dungeon/layout.ts";
import { completeOptions } from "../../engine/dungeon/options.ts";
import { distancesFrom } from "../../engine/dungeon/routes.ts";
import { dungeonRules } from "../../engine/dungeon/rules.ts";
import type { DungeonEvent, DungeonState } from "../../engine/dungeon/state.ts";
import { automaticWalk } from "../../engine/dungeon/walks.ts";
import type { Grade } from "../../engine/scoring.ts";
import { lines, say } from "../../engine/text.ts";
import { bar } from "../../render/bar.ts";
import { filmOf } from "../../render/dungeon/picture.ts";
import { transcriptOf } from "../../render/dungeon/transcript.ts";
import type { BackEnd, Creation, Request, Values } from "../back-end.ts";
import { controls, grid, interpret, nameMove, TRY_HUNT } from "./controls.ts";
import { nameTitle, screen } from "./screen.ts";

const count = z.int().optional();
export const OPTIONS = z.object({
  rows: count,
  columns: count,
  wrapping: z.boolean().optional(),
  interconnectivity: count,
  treasure: count,
  monsters: count,
  mode: z.enum(MODES).optional(),
});

/** What was asked for, so that another like it can be made. Of an import, that can only be guessed. */
const DETAILS = z.object({ options: OPTIONS, isGuessed: z.boolean().optional() });
type Details = z.infer<typeof DETAILS>;

const QUICK_LOCATIONS = 2500;
/** If half the rows plus half the columns is below this, finding two caves far enough apart can be slow. */
const ROOMY_REACH = 6;

/** The value of all treasure that can be reached without passing the exit, where the game ends. */
function treasureIn(dungeon: Dungeon): number {
  const distances = distancesFrom(dungeon, dungeon.start, dungeon.end);
  const gems = [...dungeon.treasure].flatMap(([cave, hoard]) => (distances[cave] === -1 ? [] : hoard));
  return sackValue(addGems(EMPTY_SACK, gems));
}

function gradeOf(dungeon: Dungeon, { status, sack }: DungeonState): Grade {
  if (status !== "won") return "failed";
  const [taken, all] = [sackValue(sack), treasureIn(dungeon)];
  return taken === all ? "perfect" : 2 * taken >= all ? "good" : "finished";
}

function isSlow(values: Values): boolean {
  const { rows, columns, mode } = completeOptions(OPTIONS.parse(values));
  return mode !== "play" || rows * columns > QUICK_LOCATIONS || (rows >> 1) + (columns >> 1) < ROOMY_REACH;
}

function creationOf(dungeon: Dungeon, details: Details): Creation<Details> {
  const { rows, columns, wrapping, mode } = dungeon;
  const title = `${rows}×${columns}${wrapping ? " wrapping" : ""}${mode === "play" ? "" : ` ${mode}`}`;
  return { title, setup: dungeonRules.writeSetup(dungeon), details };
}

function create({ values, seed }: Request): Creation<Details> {
  const options = OPTIONS.parse(values);
  const dungeon = generateDungeon(options, seed);
  const count = dungeon.monsters.size;
  const why = dungeon.mode === "play" ? say("dungeon-monsters-fewer", { count }) : say("dungeon-monsters-dropped");
  const note = count < (options.monsters ?? 0) ? why : undefined;
  if (dungeon.mode === "play") return { ...creationOf(dungeon, { options }), note };
  const steps = automaticWalk(dungeon);
  const transcript = { name: "transcript.txt", text: transcriptOf(dungeon, seed, steps) };
  return { ...creationOf(dungeon, { options }), steps, transcript, note };
}

export const dungeonBackEnd: BackEnd<Dungeon, DungeonState, DungeonEvent, Details> = {
  rules: dungeonRules,
  name: say("dungeon"),
  help: { about: say("command-dungeon"), summary: say("help-dungeon-summary"), page: say("help-walk") },

  // Some limits depend on the other options, so the engine checks those and explains.
  options: [
    { name: "rows", type: "integer", about: say("option-dungeon-rows"), least: 1, most: MAX_SIDE },
    { name: "columns", type: "integer", about: say("option-dungeon-columns"), least: 1, most: MAX_SIDE },
    { name: "wrapping", type: "boolean", about: say("option-dungeon-wrapping") },
    { name: "interconnectivity", type: "integer", about: say("option-dungeon-interconnectivity"), least: 0 },
    { name: "treasure", type: "integer", about: say("option-dungeon-treasure"), least: 0, most: 100 },
    { name: "monsters", type: "integer", about: say("option-dungeon-monsters"), least: 0 },
  ],
  starting: { isSlow },
  create,
  details: DETAILS,
  detailsOf(dungeon, source) {
    const { rows, columns, wrapping } = dungeon;
    const interconnectivity = passagesOf(dungeon).length - (rows * columns - 1);
    return source ?? { options: { rows, columns, wrapping, interconnectivity }, isGuessed: true };
  },

  names: {
    title: nameTitle,
    move: nameMove,
    ending: ({ options: { mode = "play" } }) => (mode === "play" ? undefined : say("list-walked")),
  },

  seats: () => dungeonRules.seats,
  screen,
  controls,
  input: { grid },
  film: filmOf,
  interpret,

  outcome: ({ setup, state, steps }) =>
    state.status === "playing" ? undefined : { grade: gradeOf(setup, state), score: sackValue(state.sack), steps },
  rematches: ({ setup }) => [
    { id: "again", label: say("play-again"), emoji: "🔁", style: "main" },
    setup.mode === "play" && { id: "same", label: say("dungeon-try-this"), emoji: "🤝" },
    setup.mode === "play" && TRY_HUNT,
  ],
  rematch({ setup, details }, control) {
    if (control === TRY_HUNT.id) return { kind: "hunt", values: {} };
    if (control === "again") return { values: { ...details.options, mode: setup.mode } };
    return control === "same" ? { creation: creationOf(setup, details), keepsSeed: true } : undefined;
  },
  contest: {
    challenge: ({ setup, details }) => (setup.mode === "play" ? creationOf(setup, details) : undefined),
    // Another mode, or other monsters, still show the way.
    fingerprint: ({ columns, exits }) => `${columns} ${exits.join()}`,
    isScored: true,
    facts: ({ state, steps }) => [say("score", { score: sackValue(state.sack) }), say("steps", { count: steps })],
    grid({ setup, state }) {
      return lines(
        bar("💎", sackValue(state.sack) / treasureIn(setup)),
        bar("💀", state.kills / setup.monsters.size),
        bar("🟨", state.explored / setup.exits.length),
      );
    },
  },
};
