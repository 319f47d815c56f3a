import type { TestProject } from "vitest/node";
import { startPostgres } from "./postgres.ts";

/** Starts the server on which `newDatabase` then makes each test's database. */
export default async function usePostgres(project: TestProject) {
  const { url, remove } = await startPostgres({ settings: ["max_connections=200"] });
  project.provide("postgres", url);
  return remove;
}
