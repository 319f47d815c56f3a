import { fileURLToPath } from "node:url";

/** A file shipped in the package, found from any working directory. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
