/** A priority queue for small whole priorities. Of equals the newest comes first, which follows a plan to its end. */
export class BucketQueue<Item> {
  readonly #buckets: (Item[] | undefined)[] = [];
  #lowest = 0;

  push(priority: number, item: Item): void {
    while (this.#buckets.length <= priority) this.#buckets.push(undefined);
    const bucket = this.#buckets[priority];
    if (bucket === undefined) this.#buckets[priority] = [item];
    else bucket.push(item);
    this.#lowest = Math.min(this.#lowest, priority);
  }

  pop(): Item | undefined {
    for (; this.#lowest < this.#buckets.length; this.#lowest++) {
      const item = this.#buckets[this.#lowest]?.pop();
      if (item !== undefined) return item;
    }
    return undefined;
  }
}
