import { expect, it } from "vitest";
import { backEndOf } from "../../src/games/index.ts";
import { nameMove } from "../../src/table/last-moves.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { SAMPLES } from "../support/games.ts";

it.each(Object.values(SAMPLES).map((sample) => [sample.rules.kind, sample]))(
  "each move of a %s has a name of its own, in every language",
  (_, { rules, moves }) => {
    const all = [...new Set([...moves.map((move) => (move === "undo" ? "undo 3" : move)), "give up"])];
    for (const language of LANGUAGES.values()) {
      const names = all.map((move) => language.plain(nameMove(backEndOf(rules), move)));
      expect(names.join()).not.toMatch(/NaN|undefined|\{/);
      // A riddle's answers share one, which gives none away.
      expect(new Set(names).size).toBe(new Set(all.map((move) => move.replace(/^answer .*/, ""))).size);
    }
  },
);
