import { Processes } from "../../src/workers/processes.ts";

/** With a lower priority, they would starve beside the other test files. */
export const AS_EQUALS = { niceness: 0 };

/** Starting one costs more than most tests do, so their bots borrow these. */
export const processes = new Processes(AS_EQUALS.niceness);
