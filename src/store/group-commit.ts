import { Refusal } from "../engine/refusal.ts";

interface Waiting {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Waiting for the disk is most of what a press costs, so the presses that arrive together share one transaction.
 * Each is still all or nothing, and on disk before its promise resolves.
 */
export class GroupCommit {
  readonly #write: <T>(work: () => T) => T;
  readonly #waiting: Waiting[] = [];

  constructor(write: <T>(work: () => T) => T) {
    this.#write = write;
  }

  /** `work` must do nothing but read and write the database, because it may run twice. */
  add<T>(work: () => T): Promise<T> {
    if (this.#waiting.length === 0) setImmediate(() => this.#commit(this.#waiting.splice(0)));
    return new Promise<T>((resolve, reject) => this.#waiting.push({ work, resolve, reject }));
  }

  #commit(group: readonly Waiting[]): void {
    try {
      const results = this.#write(() => group.map(({ work }) => work()));
      for (const [index, { resolve }] of group.entries()) resolve(results[index]);
    } catch (error) {
      // A lock or a full disk fails them all alike. Any other fault is one press's own, and must not harm the rest.
      const failsAll = group.length === 1 || (error instanceof Refusal && error.cause !== undefined);
      for (const member of group) {
        if (failsAll) member.reject(error);
        else this.#commit([member]);
      }
    }
  }
}
