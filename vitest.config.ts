import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BUILD = "test/support/build.ts";
// Test files share their modules, because loading and warming them anew for each took half of the time.
const shared = { isolate: false, globalSetup: [BUILD], testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // Many tests mostly wait, for a rate limit or a deadline.
    maxWorkers: availableParallelism() + 2,
    projects: [
      { test: { ...shared, name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/{browser,postgres}/**"] } },
      { test: { ...shared, name: "browser", include: ["test/browser/**/*.test.ts"] } },
      {
        test: {
          ...shared,
          name: "pseudo",
          provide: { isPseudo: true },
          include: ["test/e2e/**/*.test.ts"],
          // These choose their languages, or run the program in a process of its own.
          exclude: ["test/e2e/{languages,posted-controls,dead-bot,doctor,hosting,toy-game}.test.ts"],
        },
      },
      {
        test: {
          ...shared,
          name: "postgres",
          globalSetup: [BUILD, "test/support/use-postgres.ts"],
          include: ["test/{store,sessions,e2e,postgres}/**/*.test.ts", "test/scheduler.test.ts"],
        },
      },
    ],
  },
});
