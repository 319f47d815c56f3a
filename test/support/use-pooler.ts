import type { TestProject } from "vitest/node";
import { startPooler } from "./pooler.ts";
import { startPostgres } from "./postgres.ts";

/** As `use-postgres.ts`, but every test reaches the server through a pooler. */
export default async function usePooler(project: TestProject) {
  const server = await startPostgres({ settings: ["max_connections=200", "fsync=off"] });
  const pooler = await startPooler(server.url);
  project.provide("postgres", pooler.url);
  project.provide("isPooled", true);
  return () => {
    pooler.remove();
    return server.remove();
  };
}
