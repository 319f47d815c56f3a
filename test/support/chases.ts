/** Playing a chase by its rules alone. */
import { MOVES } from "../../src/engine/chase/chase.ts";
import { catcherOf, chaseRules } from "../../src/engine/chase/rules.ts";
import { distancesFrom } from "../../src/engine/dungeon/routes.ts";
import { seededRandom } from "../../src/engine/random.ts";

export function played(chase, moves, from = chaseRules.start(chase, "")) {
  return moves.reduce((state, move) => {
    const result = chaseRules.step(chase, state, { seat: 0, move });
    if (!result.ok) throw new Error(`${move} is refused: ${JSON.stringify(result.reason)}`);
    return result.state;
  }, from);
}

function successors(chase, state) {
  return MOVES.flatMap((move) => {
    const result = chaseRules.step(chase, state, { seat: 0, move });
    return result.ok && !catcherOf(chase, result.state) ? [result.state] : [];
  });
}

/** The fewest steps for getting out with every gem. It uses the rules alone, and nothing of the solver. */
export function fewestSteps(chase) {
  const seen = new Set();
  let states = [chaseRules.start(chase, "")];
  for (let steps = 1; states.length > 0; steps++) {
    states = states
      .flatMap((state) => successors(chase, state))
      .filter(({ player, monsters, gems }) => seen.size < seen.add(`${player} ${monsters} ${gems}`).size);
    if (states.some(({ status, gems }) => status === "won" && gems.length === 0)) return steps;
  }
  return undefined;
}

/** Whether a script gets out that looks three moves ahead, avoids being caught, and heads for the exit. */
export function scriptWins(chase, seed) {
  const [distances, random] = [distancesFrom(chase, chase.exit), seededRandom(seed)];
  const outlook = (state, moves) => {
    if (state.status === "won") return -1 - moves;
    return moves === 0
      ? distances[state.player]
      : Math.min(...successors(chase, state).map((next) => outlook(next, moves - 1)));
  };
  let state = chaseRules.start(chase, "");
  for (let steps = 0; steps < 100 && state?.status === "playing"; steps++) {
    const options = random.shuffled(successors(chase, state)).map((next) => ({ next, outlook: outlook(next, 2) }));
    state = options.sort((a, b) => Math.sign(a.outlook - b.outlook) || 0)[0]?.next;
  }
  return state?.status === "won";
}

/** The stored solution of the chase that a board shows. */
export async function solutionOf(services, board) {
  const game = await services().store.games.find(/Game (\w+)/.exec(board.text)?.[1]);
  return game.details.solution;
}
