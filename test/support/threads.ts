import { startThreads } from "../../src/workers/pool.ts";

/** With a lower priority, they would starve beside the other test files. */
export const AS_EQUALS = { niceness: 0 };

/** Starting a thread costs more than most tests do, so their bots borrow these. */
export const threads = startThreads(AS_EQUALS);
