import { execSync } from "node:child_process";
import { hasOpenApi } from "./openapi.ts";

/** Worker threads, the page and the `warren` program run from dist/, so it must be current. */
export default function build() {
  if (!hasOpenApi)
    console.warn("Skipped: requests are not checked against Discord's OpenAPI file, which is not beside the checkout.");
  execSync("npx tsc --noCheck && npx tsc --noCheck -p src/playground/page", { stdio: "inherit" });
}
