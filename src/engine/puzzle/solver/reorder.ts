/** Shortens a win that is too long to search again, by leaving out, moving or handing over one task at a time. */

import { isFinished, partnerOf } from "../position.ts";
import { CRATE, SPRING } from "../tiles.ts";
import type { Atlas } from "./atlas.ts";
import { contactTask, doWithRoom, type Errand, idleAt, perform, type Task } from "./errand.ts";
import type { Plan, Problem } from "./search.ts";

const LONGEST_OMISSION = 3;

/** Keeps each change that saves steps, until none does or `nodes` are spent. */
export function reorder(problem: Problem, plan: Plan, nodes: number): Plan {
  const { budget } = problem.atlas;
  return budget.within(nodes, () => {
    let tasks = plan.errands
      .flatMap(({ legs }) => legs.map(({ task }) => task))
      .filter(({ aim }) => aim !== "make-way");
    let current = replay(problem, tasks, [], Infinity);
    if (current === null || plan.livesLost > 0) return plan;
    for (let index = 0, unchanged = 0; unchanged < tasks.length && !budget.isSpent; index++, unchanged++) {
      for (const variant of variantsAt(tasks, index % tasks.length)) {
        const kept = current.errands.slice(
          0,
          Math.max(
            0,
            variant.findIndex((task, at) => task !== tasks[at]),
          ),
        );
        const shorter: Plan | null = budget.isSpent ? null : replay(problem, variant, kept, current.steps);
        if (shorter === null) continue;
        [tasks, current, unchanged] = [variant.slice(0, shorter.errands.length), shorter, 0];
        break;
      }
    }
    return current.steps < plan.steps ? current : plan;
  });
}

function* variantsAt(tasks: readonly Task[], index: number): Generator<Task[]> {
  const task = tasks[index] as Task;
  for (let length = 1; length <= LONGEST_OMISSION && index + length < tasks.length; length++) {
    yield tasks.toSpliced(index, length);
  }
  const rest = tasks.toSpliced(index, 1);
  const handedOver: Task = { ...task, seat: partnerOf(task.seat) };
  for (const moved of [task, handedOver]) {
    // A walk is the same wherever it falls among the partner's, so only the places beside the player's own are tried.
    for (const [place, next] of rest.entries()) {
      const isNew = moved !== task || place !== index;
      if (isNew && next.seat === moved.seat) yield rest.toSpliced(place, 0, moved);
    }
  }
}

/** Plays on from the errands already `done`. Null unless it wins unhurt, in fewer steps than `below`. */
function replay(
  { atlas, start }: Problem,
  tasks: readonly Task[],
  done: readonly Errand[],
  below: number,
): Plan | null {
  const errands = [...done];
  let steps = done.reduce((sum, errand) => sum + errand.steps, 0);
  for (const task of tasks.slice(done.length)) {
    const errand = redo(atlas, idleAt(errands.at(-1)?.position ?? start), task);
    steps += errand?.steps ?? 0;
    if (errand === null || steps >= below) return null;
    errands.push(errand);
    if (isFinished(errand.position)) return { errands, steps, livesLost: 0 };
  }
  return null;
}

/** A crate or spring must be met from the same side as before, and anything else from the nearest. */
function redo(atlas: Atlas, idle: Errand, task: Task): Errand | null {
  const { position } = idle;
  const { seat, target, stand, aim, actions } = task;
  atlas.budget.spend(1);
  if (position.players[seat].out) return actions[0] === "enter" ? perform(atlas, idle, task) : null;
  const walks = atlas.walksOf(position, seat);
  const tile = position.grid[target];
  const isFromAnySide = aim === "use" && target !== stand && tile !== CRATE && tile !== SPRING;
  const contact = isFromAnySide ? walks.contacts.find(({ cell }) => cell === target) : undefined;
  const aimed = contact === undefined ? task : contactTask(seat, contact);
  if (!walks.reaches(aimed.stand)) return null;
  return doWithRoom(atlas, idle, aimed).find(({ livesLost }) => livesLost === 0) ?? null;
}
