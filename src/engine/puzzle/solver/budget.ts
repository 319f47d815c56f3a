/**
 * Work is counted, never timed, so that the same question always gets the same answer.
 * A node is one step tried on the rules. Other work is charged as the nodes that take as long, or as much memory.
 */
export class Budget {
  #spent = 0;
  #limit: number;

  constructor(nodes: number) {
    this.#limit = nodes;
  }

  get spent(): number {
    return this.#spent;
  }

  get isSpent(): boolean {
    return this.#spent >= this.#limit;
  }

  spend(nodes: number): void {
    this.#spent += nodes;
  }

  /** Runs one stage of the work on at most `nodes` of what is left. */
  within<Result>(nodes: number, stage: () => Result): Result {
    return this.#until(Math.min(this.#limit, this.#spent + nodes), stage);
  }

  /** Runs a little work that must not be cut short. It is still counted. */
  freely<Result>(work: () => Result): Result {
    return this.#until(Infinity, work);
  }

  #until<Result>(limit: number, work: () => Result): Result {
    const outer = this.#limit;
    this.#limit = limit;
    const result = work();
    this.#limit = outer;
    return result;
  }
}
