import { describe, expect, it } from "vitest";
import { solvePicture } from "../../src/render/maze/photo.ts";
import { Admission } from "../../src/workers/admission.ts";
import { blankPng, HUGE_GIF } from "../support/costly-files.ts";
import { file } from "../support/driver.ts";
import { startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const FIELD = file("field.txt", "4472 4472 1\nW 0 0 0\n$ 4471 4471 0");

describe("a file that would take too much memory", () => {
  it.each([
    ["a thin PNG", () => blankPng(6_400_000, 10, { bits: 1 }), /limit for a side/],
    ["a GIF with a huge canvas", () => HUGE_GIF, /takes about \d+ MB/],
    [
      "a deep, interlaced PNG",
      () => blankPng(8000, 8000, { bits: 16, colour: 2, isInterlaced: true, isHeaderOnly: true }),
      /takes about \d+ MB/,
    ],
  ])("is refused by its header: %s", async (_, bytes, reason) => {
    const { ann } = await startWarren();
    expect((await ann.command("solve", { map: file("maze.png", bytes()) })).text).toMatch(reason);
  });

  it("ends its own job and nothing else, if no header told", async () => {
    const { ann, takeErrors } = await startWarren({ workLimits: { memoryBytes: process.memoryUsage.rss() / 2 } });
    expect(await ann.command("solve", { map: FIELD })).toMatchObject(refusal("took-too-much-memory"));
    expect(takeErrors()).toHaveLength(1);
    expect((await ann.command("solve", { map: file("a.txt", "1 3 1\nW.$") })).text).toContain("2 steps");
  });
});

it("searches an open field by A* within a job's memory", async () => {
  const { ann } = await startWarren();
  const map = file("open.txt", "3200 3200 1\nW 0 0 0");
  expect((await ann.command("solve", { map, algorithm: "astar" })).text).toMatch(said("solve-closed"));
});

it("solves a large file that claims to be small", async () => {
  const { ann } = await startWarren();
  const map = file("wide.txt", `1 2000000 1\nW$${".".repeat(1_999_998)}`, { statedSize: 10 });
  expect((await ann.command("solve", { map })).text).toContain("1 step");
});

it("refuses a job that has waited as long as it may for another's memory", async () => {
  const admission = new Admission({ quick: 1, medium: 2, long: 2 }, 0);
  const waiting = () => admission.run("medium", 1, async () => "started").catch((error) => error.reason);
  expect(await admission.run("long", 0, waiting)).toMatchObject({ code: "busy" });
});

it("blames the memory, and not the format, for a plain picture on a host that is full", async () => {
  const result = await solvePicture(blankPng(1000, 1000), { uploadLimit: 1e6, memoryBytes: 50e6 });
  expect(result.outcome).toBe("too-fine-for-memory");
});

it.each([
  [1e12, ["long 1", "hint 1", "hint 2", "long 2"]],
  [0, ["long 1"]],
])("starts jobs side by side only if there is room, with %d bytes", async (bytes, atOnce) => {
  const admission = new Admission({ quick: 1, medium: 2, long: 2 }, bytes);
  const started: string[] = [];
  let open = () => {};
  const gate = new Promise<void>((resolve) => {
    open = resolve;
  });
  const names = ["long 1", "long 2", "hint 1", "hint 2"];
  const jobs = names.map((name) =>
    admission.run(name.startsWith("long") ? "long" : "medium", 60_000, async () => started.push(name) && gate),
  );
  await new Promise(setImmediate);
  expect(started.toSorted()).toEqual(atOnce.toSorted());
  open();
  await Promise.all(jobs);
  // Waiting in turns, a hint does not come after every long job.
  expect(started).toEqual(bytes > 0 ? names : ["long 1", "hint 1", "long 2", "hint 2"]);
});
