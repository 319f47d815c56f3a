/** Pebbles: players in turn take one or two from a heap, and together must take the last in as few steps as they can. */
import { z } from "zod";

const SEATS = ["A", "B", "C"];
const SIDE = 12;
const TAKES = ["take 1", "take 2"];

const rules = {
  kind: "pebbles",
  version: 1,
  seats: SEATS,
  milestones: ["won"],
  writeSetup: (setup) => setup,
  readSetup: (data) => z.object({ heap: z.int().min(1).max(20), seats: z.int().min(1).max(3) }).parse(data),
  start: ({ heap }) => ({ heap, status: "playing" }),
  step(setup, state, { seat, move }) {
    if (state.status !== "playing" || seat >= setup.seats) return { ok: false, reason: "Not now." };
    if (move === "give up") return { ok: true, state: { ...state, status: "given up" }, events: [] };
    const heap = state.heap - (TAKES.indexOf(move) + 1);
    if (heap < 0 || heap === state.heap) return { ok: false, reason: "That cannot be taken." };
    const status = heap === 0 ? "won" : "playing";
    return { ok: true, state: { heap, status }, events: [{ type: heap === 0 ? "won" : "took" }] };
  },
  undo: (_setup, _present, past) => ({ ok: true, state: past, events: [] }),
  status: (state) => state.status,
  tally: ({ heap }) => ({ score: 0, heap }),
};

async function draw({ heap }) {
  const paint = (canvas) => canvas.fill(0, 0, heap * SIDE, SIDE, 0xffffff);
  return { width: 20 * SIDE, height: SIDE, background: 0, paint };
}

export const pebbles = {
  rules,
  name: "pebbles",
  help: { about: "Clear a heap of pebbles", summary: "/pebbles clears a heap.", page: "Take one or two." },

  options: [{ name: "players", type: "integer", about: "1 to 3" }],
  create: ({ values }) => ({ title: "a heap", setup: { heap: 7, seats: values.players ?? 1 }, details: {} }),
  details: z.object({}),
  detailsOf: () => ({}),

  seats: (setup) => SEATS.slice(0, setup.seats),
  screen: ({ state }) => ({
    heading: "Pebbles",
    status: `${state.heap} left`,
    news: [],
    text: () => ({ block: ["o".repeat(state.heap)], legend: ["o pebble"] }),
    picture: () => draw(state),
    describe: () => `${state.heap} pebbles`,
  }),
  controls: ({ state }) => ({ pad: [TAKES.map((id, index) => ({ id, label: id, disabled: index >= state.heap }))] }),
  input: { grid: () => TAKES.map((id, index) => [{ id, label: "o".repeat(index + 1) }]) },
  film: () => ({ width: 20 * SIDE, height: SIDE, draw }),
  interpret: (_play, _seat, { name }) => (TAKES.includes(name) ? { moves: [name] } : undefined),
  hints: { find: ({ state }) => ({ text: state.heap > 1 ? "Take two." : "Take one." }) },

  outcome: ({ state, steps }) => (state.status === "won" ? { grade: "finished", score: 0, steps } : undefined),
  rematches: () => [{ id: "again", label: "Again" }],
  rematch: ({ setup }, control) => (control === "again" ? { values: { players: setup.seats } } : undefined),
  contest: { valuesAt: () => ({}), isScored: false, facts: ({ steps }) => [`${steps} takes`] },
};
