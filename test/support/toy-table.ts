/** Pebbles at a table that exists only in memory: presses are decided and applied, with no bot, database or timer. */
import { playFromStart, undoTarget } from "../../src/engine/log.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { boardOf } from "../../src/table/board.ts";
import { decide } from "../../src/table/decide/decide.ts";
import { tableOf } from "../../src/table/table.ts";
import { type NewSeating, newTableState } from "../../src/table/table-state.ts";
import { english } from "../../src/text/language.ts";
import { pebbles } from "./pebbles.js";

const setup = { heap: 20, seats: 3 };

/** `seated` hold the first seats. Only a party's game has a control that ends it, which takes two pebbles. */
export function toyTable(seating: NewSeating, seated: string[], seats = setup.seats) {
  const backEnd = seating.kind === "party" ? { ...pebbles, turns: { isParty: true, ending: "take 2" } } : pebbles;
  const { rules } = backEnd;
  const barred = new Set<string>();
  const members = { isBarred: (user) => barred.has(user), markOf: (user) => user[0] };
  const log = [];
  let players = seated.map((user, seat) => ({ user, name: user, seat, invited: false }));
  let tableState = newTableState(seating);
  let [now, playedAt] = [0, 0];

  const frames = () => [...playFromStart(rules, { ...setup, seats }, "", log)];
  function table() {
    const { state } = frames().at(-1);
    const game = { id: "toy", kind: "pebbles", origin: "play", channel: null, closesAt: null, playedAt, players };
    const session = {
      rules,
      setup: { ...setup, seats },
      state,
      events: [],
      lead: { from: state, steps: log.slice(-1) },
    };
    const stored = { ...game, steps: log.length, status: state.status, seed: "" };
    return tableOf({ ...session, game: stored }, { backEnd, details: {}, members }, tableState);
  }

  function rewinds() {
    const found = [];
    for (let number = log.length; number > 0; number = undoTarget(log[number - 1].move) ?? number - 1) {
      if (undoTarget(log[number - 1].move) !== undefined) continue;
      found.push({
        entry: { ...log[number - 1], number },
        state: frames()[number - 1].state,
        presses: found.length + 1,
      });
    }
    return found;
  }

  /** The decision, or the code of the refusal. */
  function press(user: string, id: string, extra = {}) {
    const [name, ...args] = id.split(":");
    const to = tableState.votes.find(({ motion, until }) => motion === "undo" && now < until)?.to;
    const lookups = { last: rewinds()[0], voted: rewinds().find(({ entry }) => entry.number - 1 === to) };
    const shown = { step: log.length, turn: tableState.turn };
    const given = { user, name: user, now, shown, signature: id, interaction: "1", preferences: {}, lookups };
    try {
      const decision = decide({ ...given, table: table(), control: { name, args, text: "" }, ...extra });
      players = decision.change?.players ?? players;
      tableState = { ...tableState, ...decision.change?.tableState };
      for (const { step } of decision.change?.frames ?? []) {
        log.push({ ...step, player: players.findIndex((player) => player.user === user) });
        playedAt = now;
      }
      return decision;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return error.reason.code;
    }
  }

  return {
    table,
    press,
    barred,
    heap: () => table().state.heap,
    wait(milliseconds: number) {
      now += milliseconds;
    },
    forget(user: string) {
      players = players.map((player) => (player.user === user ? { user: null, name: null, seat: null } : player));
    },
    async board(extras?) {
      const audience = { preferences: { view: "text" }, canThread: false };
      const screen = await boardOf({ now: () => now }, table(), audience, extras);
      const ids = screen.controls.flatMap((row) => row.options?.map(({ value }) => value) ?? row.map((one) => one?.id));
      return { text: screen.lines.map((line) => (line ? english.plain(line) : "")).join("\n"), ids: ids.join(" ") };
    },
  };
}
