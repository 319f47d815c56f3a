import { startThreads } from "../../src/workers/pool.ts";

/** Starting a thread costs more than most tests do, so their bots borrow these. */
export const threads = startThreads();
