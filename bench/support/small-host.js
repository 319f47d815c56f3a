/** Loaded into the bot, which then takes its host for one of 512 MB. On SIGUSR2 it writes down its longest stall since the last. */
import { writeFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";

process.constrainedMemory = () => 512 * 2 ** 20;

const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
process.on("SIGUSR2", () => {
  writeFileSync(`${process.env.WARREN_DB}.watched`, JSON.stringify({ heldMs: delays.max / 1e6 }));
  delays.reset();
});
