import { execSync } from "node:child_process";

/** The tests run what is in dist/, so it must be current. */
export default async function build() {
  execSync("npx tsc --noCheck && npx tsc --noCheck -p src/playground/page", { stdio: "inherit" });
  if (!(await import("./openapi.ts")).hasOpenApi)
    console.warn("Skipped: requests are not checked against Discord's OpenAPI file, which is not beside the checkout.");
}
