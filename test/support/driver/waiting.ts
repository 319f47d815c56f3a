import type { EventEmitter } from "node:events";

/** Resolves with the first thing that `check` finds as the event recurs, or with undefined when time is up. */
export function waitFor<Event, Found>(
  events: EventEmitter,
  name: string,
  timeoutMs: number,
  check: (event: Event) => Found | undefined,
): Promise<Found | undefined> {
  let stop = () => {};
  return new Promise<Found | undefined>((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), timeoutMs);
    function listen(event: Event) {
      // A test's predicate must not throw into the server.
      try {
        const found = check(event);
        if (found !== undefined) resolve(found);
      } catch (error) {
        reject(error);
      }
    }
    events.on(name, listen);
    stop = () => {
      clearTimeout(timer);
      events.off(name, listen);
    };
  }).finally(() => stop());
}
