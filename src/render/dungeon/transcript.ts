import type { Dungeon } from "../../engine/dungeon/dungeon.ts";
import { beside, exitsOf, isTunnel, passagesOf } from "../../engine/dungeon/layout.ts";
import { dungeonRules } from "../../engine/dungeon/rules.ts";
import type { Step } from "../../engine/game.ts";
import { playFromStart } from "../../engine/log.ts";
import { joined, say, type Text } from "../../engine/text.ts";
import { english } from "../../text/language.ts";
import { describeExits, describeGems, describeSack } from "./words.ts";

/** The passages, the route, and what each step of a walk found, in English. */
export function transcriptOf(dungeon: Dungeon, seed: string, steps: readonly Step[]): string {
  const passages = passagesOf(dungeon).map(
    ({ from, direction }) => `${from}<========>${beside(dungeon, from, direction)}`,
  );
  // A tour has up to 20,000 steps, but few lists of exits, and its sack changes only at a find.
  const wordExits = remembered(describeExits);
  const wordSack = remembered(describeSack);
  const nothing = english.plain(say("dungeon-transcript-nothing"));
  const route: number[] = [];
  const reports: string[] = [];
  let explored = 0;
  for (const { number, state } of playFromStart(dungeonRules, dungeon, seed, steps)) {
    const { location } = state;
    const gems = state.explored > explored ? dungeon.treasure.get(location) : undefined;
    explored = state.explored;
    route.push(location);
    const report = say("dungeon-transcript-step", {
      number,
      location,
      ground: isTunnel(dungeon, location) ? "tunnel" : "cave",
      exits: wordExits(exitsOf(dungeon, location)),
      found: gems ? describeGems(gems) : nothing,
      sack: wordSack(state.sack),
    });
    reports.push(english.plain(report));
  }
  const routeLine = english.plain(say("dungeon-transcript-route", { locations: joined("comma", route) }));
  return `${passages.join("\n")}\n\n${routeLine}\n\n${reports.join("\n")}\n`;
}

/** Puts each object into words only once. */
function remembered<Subject extends object>(describe: (subject: Subject) => Text): (subject: Subject) => string {
  const known = new Map<Subject, string>();
  return (subject) => {
    const words = known.get(subject) ?? english.plain(describe(subject));
    known.set(subject, words);
    return words;
  };
}
