import { Refusal } from "../../src/engine/refusal.ts";
import { english } from "../../src/text/language.ts";

/** Why `attempt` is refused, in English. Fails the test if it is not refused. */
export function refusalOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return english.plain(error.reason);
    throw error;
  }
  throw new Error("It was not refused.");
}
