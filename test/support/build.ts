import { execSync } from "node:child_process";

/** Worker threads, the page and the `warren` program run from dist/, so it must be current. */
export default function build() {
  execSync("npx tsc --noCheck && npx tsc --noCheck -p src/playground/page", { stdio: "inherit" });
}
