/** Loaded into the bot. On SIGUSR2 it writes down its longest stall since the last signal, and its peak memory. */
import { writeFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";

const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
process.on("SIGUSR2", () => {
  const figures = { heldMs: delays.max / 1e6, peakMegabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 };
  writeFileSync(`${process.env.WARREN_DB}.watched`, JSON.stringify(figures));
  delays.reset();
});
