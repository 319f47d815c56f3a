import { MOVES } from "../../src/engine/chase/chase.ts";
import { generateChase } from "../../src/engine/chase/generate.ts";
import { chaseRules } from "../../src/engine/chase/rules.ts";
import { DIRECTIONS } from "../../src/engine/direction.ts";
import { generateDungeon } from "../../src/engine/dungeon/generate.ts";
import { dungeonRules } from "../../src/engine/dungeon/rules.ts";
import { generateFloor } from "../../src/engine/hunt/generate.ts";
import { huntRules } from "../../src/engine/hunt/rules.ts";
import { undoMove } from "../../src/engine/log.ts";
import { makeSetup, parseRiddles, puzzleRules, readLevel } from "../../src/engine/puzzle/index.ts";
import type { Random } from "../../src/engine/random.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import type { Session, Sessions } from "../../src/sessions/sessions.ts";
import { importGame } from "../../src/workers/games.ts";

const BUSY_LEVEL = `WWWWWWWWWWWW
W$@K? *    1
2& - ** !  W
W## ?  ~ # W
WWWWWWWWWW W
WG         W
WWWWWWWWWWWW
1 1 1`;
const RIDDLES = ["a", "b", "c"].map((letter) => `Which is ${letter}?\na\nb\nc\nd\n${letter}`).join("\n");

/** A game of each kind with much in it, chance included, and the moves to try. */
export const SAMPLES: Record<string, { rules: Session["rules"]; setup(seed: string): unknown; moves: string[] }> = {
  dungeon: {
    rules: dungeonRules,
    setup: (seed) => dungeonRules.writeSetup(generateDungeon({ rows: 9, columns: 9, monsters: 4, treasure: 90 }, seed)),
    moves: DIRECTIONS.flatMap((way) => [way, way, way, `shoot ${way} 1`]),
  },
  chase: {
    rules: chaseRules,
    setup: (seed) => chaseRules.writeSetup(generateChase({ difficulty: "hard" }, seed).chase),
    moves: [...MOVES, ...MOVES, "undo", "undo", "restart"],
  },
  hunt: {
    rules: huntRules,
    setup: (seed) => huntRules.writeSetup({ floors: [generateFloor(0, seed), generateFloor(0, `${seed} below`)] }),
    moves: [
      ...[..."abcdefghjkmnpqrstuvwxyz"].flatMap((letter) => [`shoot ${letter}`, `explore ${letter}`]),
      "deeper chalk",
      "deeper plumb",
    ],
  },
  puzzle: {
    rules: puzzleRules,
    setup: () =>
      puzzleRules.writeSetup(
        makeSetup([readLevel("a", BUSY_LEVEL), readLevel("b", BUSY_LEVEL)], parseRiddles(RIDDLES)),
      ),
    moves: [
      ...Array(8).fill(DIRECTIONS).flat(),
      "right",
      "right",
      "wait",
      "drop",
      "drop",
      "drop",
      "enter",
      "answer a",
      "answer b",
      "restart",
      "undo",
      "undo",
      "undo",
    ],
  },
};

let interactions = 0;

export function opening(user = "1") {
  const players = [{ user, name: null, seat: 0, invited: false }];
  return {
    idempotencyKey: `${++interactions}`,
    title: "test",
    origin: "play",
    day: null,
    contest: null,
    closesAt: null,
    guild: null,
    details: null,
    tableState: {},
    stage: 0,
    isSeedTyped: false,
    channel: null,
    players,
  } as const;
}

export async function begin(sessions: Sessions, rules: Session["rules"], made: Parameters<Sessions["start"]>[1]) {
  return sessions.open(rules, (await sessions.start(rules, made, opening())).game);
}

/** The frames that these steps would make. */
export function framesOf(sessions: Sessions, session: Session, steps: { seat: number; move: string }[]) {
  return sessions.timeline(session).play({ number: session.game.steps, state: session.state }, steps);
}

/** Commits one press; undefined if the rules refuse it. */
export async function press(sessions: Sessions, session: Session, steps: { seat: number; move: string }[]) {
  try {
    const frames = await framesOf(sessions, session, steps);
    return { frames, session: await sessions.commit(session, { interaction: `${++interactions}`, user: "1", frames }) };
  } catch (error) {
    if (error instanceof Refusal && !error.cause) return undefined;
    throw error;
  }
}

/** Plays at random until the game ends or has `length` steps. Returns it, with the live state after each step. */
export async function playAtRandom(sessions: Sessions, kind: string, seed: string, random: Random, length: number) {
  const { rules, setup, moves } = SAMPLES[kind];
  let session: Session = await begin(sessions, rules, { setup: setup(seed), seed });
  const live = [session.state];
  while (session.game.status === "playing" && session.game.steps < length) {
    const seat = random.below(rules.seats.length);
    const move = random.pick(moves);
    const standing = move === "undo" ? await sessions.timeline(session).standingPresses(0, Infinity) : [];
    const steps =
      standing.length > 0 ? [undoMove(random.pick(standing).number - 1)] : Array(1 + random.below(2)).fill(move);
    const made = await press(
      sessions,
      session,
      steps.map((step) => ({ seat, move: step })),
    );
    if (!made) continue;
    live.push(...made.frames.map(({ state }) => state));
    session = made.session;
  }
  return { session, live };
}

export const importText = (text: string) => importGame({ bytes: Buffer.from(text) });
