import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { packagePath } from "../../paths.ts";
import { Blocked } from "../client/seat.ts";
import type { PageFile } from "../shared/protocol.ts";
import type { Upload } from "../world/files.ts";

/** The shipped files that a person can attach, by their paths under data/. */
export function listSamples(): string[] {
  return readdirSync(packagePath("data"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /^(maps\/|levels\/.*\.screen$|riddles)/.test(path))
    .sort();
}

export function toUpload(file: PageFile): Upload {
  if ("base64" in file) return { name: file.name, bytes: Buffer.from(file.base64, "base64") };
  if (!listSamples().includes(file.sample)) throw new Blocked(`There is no sample ${file.sample}.`);
  return { name: basename(file.sample), bytes: readFileSync(packagePath(`data/${file.sample}`)) };
}
