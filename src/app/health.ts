import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Observer } from "../discord/router.ts";
import { english } from "../text/language.ts";
import type { Bot } from "./bot.ts";

/** `/health` for a supervisor, and `/metrics` for Prometheus. */
export class Health {
  readonly #registry = new Registry();
  readonly #interactions = new Histogram({
    name: "warren_interaction_seconds",
    help: "From an interaction's arrival to the end of its last answer",
    labelNames: ["command", "ending"],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 3, 15],
    registers: [this.#registry],
  });

  readonly observe: Observer = (command, ending, seconds) => this.#interactions.observe({ command, ending }, seconds);

  async serve(bot: Bot, port: number, host: string): Promise<Server> {
    const registers = [this.#registry];
    collectDefaultMetrics({ register: this.#registry });
    const online = new Gauge({ name: "warren_online", help: "1 while every shard is connected", registers });
    const jobs = new Gauge({
      name: "warren_worker_jobs",
      help: "Jobs running or waiting in the worker pool",
      registers,
    });
    const server = createServer(async (request, response) => {
      if (request.url === "/health") {
        const fault = await faultOf(bot);
        response.writeHead(fault ? 503 : 200).end(`${fault ?? "ok"}\n`);
      } else if (request.url === "/metrics") {
        online.set(Number(bot.isOnline()));
        jobs.set(bot.services.workers.jobs);
        response.writeHead(200, { "content-type": this.#registry.contentType }).end(await this.#registry.metrics());
      } else response.writeHead(404).end("Try /health or /metrics\n");
    });
    await once(server.listen(port, host), "listening");
    return server;
  }
}

async function faultOf(bot: Bot): Promise<string | undefined> {
  if (!bot.isOnline()) return "not connected";
  const fault = await bot.services.store.upkeep.fault().catch((error: Error) => error.message);
  return fault === undefined ? undefined : english.plain(fault);
}
