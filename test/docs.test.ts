import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../src/util/paths.ts";

const filesIn = (folder: string) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" }).map((name) => `/${folder}/${name}`);
const FOLDERS = ["src", "test", "bench/support", "scripts", "data", "migrations", "deploy", "docs", ".ci"];
const FILES = [
  ...FOLDERS.flatMap(filesIn),
  ...["", "bench/"].flatMap((folder) => readdirSync(packagePath(folder)).map((name) => `/${folder}${name}`)),
];
const PAGES = ["README.md", "CHANGELOG.md", ...filesIn("docs").filter((name) => name.endsWith(".md"))];

/** What a build or a test makes is not there in a fresh clone. */
const MADE = readFileSync(packagePath(".gitignore"), "utf8")
  .split("\n")
  .map((line) => `/${line.replace(/\/$/, "")}`);

/** A page may name a file by the end of its path. */
function missingFiles(text: string) {
  const names = [...text.matchAll(/`([\w./-]+\.(?:ts|md|sql|ftl|svg|sh|grit|service|ya?ml)|[a-z][\w./-]*\/)`/g)].map(
    ([, name]) => name.replace(/\/$/, ""),
  );
  return names.filter(
    (name) => !name.includes("NAME") && ![...FILES, ...MADE].some((file) => file.endsWith(`/${name}`)),
  );
}

function brokenLinks(page: string, text: string) {
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .trim()
      .replaceAll(" ", "-");
  return [...text.matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)]
    .map(([, link]) => link)
    .filter((link) => {
      const [file, anchor] = link.split("#");
      const path = packagePath(join(".", file === "" ? page : join(dirname(page), file)));
      if (!existsSync(path)) return true;
      return (
        anchor !== undefined &&
        !readFileSync(path, "utf8")
          .match(/^#+ .*/gm)
          .map(anchorOf)
          .includes(anchor)
      );
    });
}

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(packagePath(join(".", page)), "utf8");
  it("names only files that exist", () => expect(missingFiles(text)).toEqual([]));
  it("links only to pages and headings that exist", () => expect(brokenLinks(page, text)).toEqual([]));
});

it("notices a name or a link that leads nowhere", () => {
  expect(missingFiles("`table/press.ts`, `table/pres.ts`, `games/`, `gones/`")).toEqual(["table/pres.ts", "gones"]);
  expect(brokenLinks("README.md", "[a](docs/hunt.md#rules) [b](docs/hunt.md#ruls) [c](no.md)")).toHaveLength(2);
});
