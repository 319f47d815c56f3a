import { dungeonRules } from "../engine/dungeon/rules.ts";
import type { GameEvent, Rules } from "../engine/game.ts";
import { puzzleRules } from "../engine/puzzle/index.ts";
import { Refusal } from "../engine/refusal.ts";
import { shorten } from "../engine/words.ts";
import { dungeonView } from "./dungeon/view.ts";
import type { GameView } from "./game-view.ts";
import { puzzleView } from "./puzzle/view.ts";

export interface KnownGame {
  readonly rules: Rules<unknown, unknown, GameEvent>;
  readonly view: GameView<unknown, unknown, GameEvent>;
}

/** Every version of every game's rules that was ever released stays in this list. */
const GAMES: readonly KnownGame[] = [
  { rules: dungeonRules, view: dungeonView },
  { rules: puzzleRules, view: puzzleView },
];

export function knownGame({ kind, version }: { kind: string; version: number }): KnownGame {
  const game = GAMES.find(({ rules }) => rules.kind === kind && rules.version === version);
  if (game) return game;
  const name = `"${shorten(kind, 30)}" rules version ${version}`;
  throw new Refusal(`This game uses ${name}, which comes from a newer release. Upgrade Warren to open it.`);
}
