import { defineConfig } from "vitest/config";

const BUILD = "test/support/build.ts";
const shared = { globalSetup: [BUILD], testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // By default a core is kept free, which on two cores leaves one.
    maxWorkers: "100%",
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
