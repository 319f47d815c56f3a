import { defineConfig } from "vitest/config";

const shared = { globalSetup: "test/support/build.ts", testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // By default a core is kept free, which on two cores leaves one.
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/browser/**"] } },
      { test: { ...shared, name: "browser", include: ["test/browser/**/*.test.ts"] } },
    ],
  },
});
