/** Runs the presses of each game one after another, so that the board left on screen is the newest. */
export class GameQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  async inTurn<T>(gameId: string, work: () => Promise<T>): Promise<T> {
    const ahead = this.#tails.get(gameId);
    const mine = ahead ? ahead.then(work, work) : work();
    this.#tails.set(gameId, mine);
    try {
      return await mine;
    } finally {
      if (this.#tails.get(gameId) === mine) this.#tails.delete(gameId);
    }
  }
}
