import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../src/util/paths.ts";
import { scratchFolder } from "./support/scratch.ts";

it("the container's start waits only when the last one was recent", () => {
  const env = { PATH: process.env.PATH, WARREN_DB: join(scratchFolder(), "warren.db"), WARREN_RESTART_SECONDS: "3" };
  const start = () =>
    execFileSync("sh", [packagePath("deploy/paced-start.sh"), "echo", "ran"], { env, encoding: "utf8" });
  expect(start()).toBe("ran\n");
  expect(start()).toMatch(/waiting \d s\.\nran\n$/);
});
