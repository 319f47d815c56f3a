import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const BUILD = "test/support/build.ts";
const DIST = fileURLToPath(new URL("dist", import.meta.url));

function project(test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration {
  return {
    // Tests get the built program as Node loads it. Through Vitest's loader, the solver takes several times as long.
    resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(.*)\.ts$/, replacement: `${DIST}/$1.js` }] },
    test: {
      server: { deps: { external: [DIST] } },
      // Test files share their modules, which then load and warm up once.
      isolate: false,
      globalSetup: [BUILD],
      testTimeout: 120_000,
      hookTimeout: 60_000,
      ...test,
    },
  };
}

export default defineConfig({
  test: {
    // Some tests mostly wait. More than this would make the others miss Discord's three seconds, which are real here.
    maxWorkers: availableParallelism() + 1,
    projects: [
      project({ name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/{browser,postgres}/**"] }),
      project({ name: "browser", include: ["test/browser/**/*.test.ts"] }),
      project({
        name: "pseudo",
        provide: { isPseudo: true },
        include: ["test/e2e/**/*.test.ts"],
        // These choose their languages, or run the program in a process of its own.
        exclude: ["test/e2e/{languages,posted-controls,releases,dead-bot,doctor,hosting,toy-game}.test.ts"],
      }),
      project({
        name: "postgres",
        globalSetup: [BUILD, "test/support/use-postgres.ts"],
        include: ["test/{store,sessions,e2e,postgres}/**/*.test.ts", "test/scheduler.test.ts"],
      }),
      project({
        name: "pooler",
        globalSetup: [BUILD, "test/support/use-pooler.ts"],
        include: ["test/{store,sessions}/**/*.test.ts", "test/scheduler.test.ts", "test/e2e/releases.test.ts"],
      }),
    ],
  },
});
