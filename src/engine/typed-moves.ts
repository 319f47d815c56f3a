import type { Direction } from "./direction.ts";
import { Refusal } from "./refusal.ts";
import { say, truncate } from "./text.ts";

/** Every move that can be typed in any game. */
type Action = Direction | "wait" | "drop" | "enter";

export const MOST_TYPED_STEPS = 200;

const SPELLINGS: Record<Action, readonly string[]> = {
  up: ["u", "up", "↑", "⬆"],
  down: ["d", "down", "↓", "⬇"],
  left: ["l", "left", "←", "⬅"],
  right: ["r", "right", "→", "➡"],
  wait: ["w", "wait", "pass"],
  drop: ["drop", "dispose"],
  enter: ["enter"],
};
const ACTIONS = new Map<string, Action>(
  Object.entries(SPELLINGS).flatMap(([action, words]) => words.map((word) => [word, action as Action] as const)),
);
const CLAUSE_BREAK = /[,;.\n]|\bthen\b|\band\b/;
/** The "x" of "r x3", and the mark that a phone adds to an arrow. */
const FILLER = /[x×*](?=\s?\d)|\ufe0f/g;
const COUNT_FIRST_WORD = /\b(\d+)([a-z]+)\b/g;
const TOKEN = /\d+|\p{L}+|\S/gu;

/** Reads `r12 d3 drop l4 w`, or `Right 12, down 3`, or `12r 3d`, as single moves. Throws a `Refusal` otherwise. */
export function parseTypedMoves(text: string, limit: number = MOST_TYPED_STEPS): Action[] {
  const runs = text.normalize("NFKC").toLowerCase().split(CLAUSE_BREAK).map(tokensOf).flatMap(readRuns);
  if (runs.length === 0) throw new Refusal(say("typed-empty"));
  const moves: Action[] = [];
  for (const { action, times } of runs) {
    if (moves.length + times > limit) throw new Refusal(say("typed-too-many", { limit }));
    for (let made = 0; made < times; made++) moves.push(action);
  }
  return moves;
}

/** The reverse, in the shortest spelling. */
export function writeTypedMoves(moves: readonly Action[]): string {
  const words: string[] = [];
  for (let first = 0, next = 1; first < moves.length; next++) {
    if (moves[next] === moves[first]) continue;
    words.push(`${SPELLINGS[moves[first] as Action][0]}${next - first > 1 ? next - first : ""}`);
    first = next;
  }
  return words.join(" ");
}

function tokensOf(clause: string): string[] {
  const tokens = clause.replace(FILLER, " ").replace(COUNT_FIRST_WORD, "$2$1").match(TOKEN) ?? [];
  // "rrd" is three moves.
  return tokens.flatMap((token) => (/^[udlrw]+$/.test(token) ? [...token] : [token]));
}

function readRuns(tokens: readonly string[]): { action: Action; times: number }[] {
  const isCount = (token: string | undefined): boolean => /^\d/.test(token ?? "");
  // A clause that starts with a count, as "3 left 2 up" does, has every count before its move.
  const countSide = isCount(tokens[0]) ? -1 : 1;
  return tokens.flatMap((token, index) => {
    if (isCount(token)) {
      const owner = tokens[index - countSide];
      if (owner !== undefined && !isCount(owner) && Number(token) > 0) return [];
      const code = Number(token) > 0 ? "typed-count-alone" : "typed-count-too-low";
      throw new Refusal(say(code, { count: truncate(token, 20) }));
    }
    const action = ACTIONS.get(token);
    if (action === undefined) throw new Refusal(say("typed-not-a-move", { word: truncate(token, 20) }));
    const times = tokens[index + countSide];
    return [{ action, times: isCount(times) ? Number(times) : 1 }];
  });
}
