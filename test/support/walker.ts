import type { Dungeon } from "../../src/engine/dungeon/dungeon.ts";
import { dungeonRules } from "../../src/engine/dungeon/rules.ts";
import { dungeonBackEnd } from "../../src/games/dungeon/back-end.ts";
import type { Button } from "../../src/render/screen.ts";

/** Walks anywhere safe, and else shoots one cave ahead, by the buttons alone. It stops when neither is offered. */
export function walkWithoutThought(setup: Dungeon, seed: string) {
  let play = {
    setup,
    state: dungeonRules.start(setup, seed),
    events: [],
    details: { options: {} },
    title: "",
    steps: 0,
  };
  let presses = 0;
  for (; play.state.status === "playing"; presses++) {
    const quick = dungeonBackEnd.controls(play, { seats: [0], preferences: {} }).pad[1] as Button[];
    const button = ["🚪", "👣", "🏹"].flatMap((emoji) =>
      quick.filter((one) => `${one.emoji}${one.label}`.includes(emoji)),
    )[0];
    if (!button) break;
    const [name, ...args] = button.id.split(":");
    const { moves = [] } = dungeonBackEnd.interpret(play, 0, { name, args, text: "" }, {}) ?? {};
    play = { ...play, events: [] };
    for (const move of moves) {
      const outcome = dungeonRules.step(setup, play.state, { seat: 0, move });
      if (!outcome.ok) throw new Error(`${move} was refused`);
      play = { ...play, state: outcome.state, events: [...play.events, ...outcome.events], steps: play.steps + 1 };
    }
  }
  return { play, presses };
}
