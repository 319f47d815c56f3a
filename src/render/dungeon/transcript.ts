import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import { beside, isTunnel, passagesOf } from "../../engine/dungeon/layout.ts";
import { dungeonRules } from "../../engine/dungeon/rules.ts";
import type { Step } from "../../engine/game.ts";
import { playFromStart } from "../../engine/log.ts";
import { describeExits, describeGems, describeSack } from "./words.ts";

/** The passages, the route, and what each step of a walk found. */
export function transcriptOf(dungeon: Dungeon, seed: string, steps: readonly Step[]): string {
  const passages = passagesOf(dungeon).map(
    ({ from, direction }) => `${from}<========>${beside(dungeon, from, direction)}`,
  );
  const route: number[] = [];
  const reports: string[] = [];
  let explored = 0;
  for (const { number, state } of playFromStart(dungeonRules, dungeon, seed, steps)) {
    const { location } = state;
    const gems = state.explored > explored ? dungeon.treasure.get(location) : undefined;
    explored = state.explored;
    route.push(location);
    reports.push(
      `Step ${number}: location ${location} (${isTunnel(dungeon, location) ? "tunnel" : "cave"}). ` +
        `Exits: ${describeExits(dungeon, location)}. Found: ${gems ? describeGems(gems) : "nothing"}. ` +
        `Sack: ${describeSack(state.sack)}.`,
    );
  }
  return `${passages.join("\n")}\n\nRoute: ${route.join(", ")}\n\n${reports.join("\n")}\n`;
}
