import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/util/paths.ts";
import { warren } from "../support/process.ts";
import { scratchFile } from "../support/scratch.ts";

const solve = (text: string, ...flags: string[]) => warren(["solve", ...flags, scratchFile("map.txt", text)]);
const failure = (message: RegExp) => ({ status: 1, stdout: "", stderr: expect.stringMatching(message) });

describe("warren solve", () => {
  it("prints exactly the map or the coordinates, with warnings apart", () => {
    const floors = "\ufeff1 3 2\r\nW.|$\r\n$.W";
    expect(solve(floors, "--Queue")).toEqual({
      status: 0,
      stdout: "W++\n$+W\n",
      stderr: "Warning: Line 2: a $ past column 3 was ignored.\n",
    });
    expect(solve(floors, "--Opt", "--Outcoordinate").stdout).toBe("+0 1 0\n+0 2 0\n+0 2 1\n+0 1 1\n+0 0 1\n");
    expect(solve("1 2 2\nW|\nW$", "--Stack", "--SameCell", "--Outcoordinate").stdout).toBe("+0 1 0\n+0 1 1\n");
    expect(solve("1 3 1\nW 0 0 0\n$ 0 2 0", "--Stack", "--Incoordinate", "--Time").stdout).toMatch(
      /^W\+\$\nTotal Runtime: [\d.]+ seconds\n$/,
    );
    expect(solve("type octile\nheight 1\nwidth 3\nmap\n...", "--Opt", "--start", "0,0", "--Goal", "0,2").stdout).toBe(
      "W+$\n",
    );
  });

  it("exits 0 for a closed store and for help", () => {
    expect(solve("1 3 1\nW@$", "--Opt")).toEqual({
      status: 0,
      stdout: "The Wolverine Store is closed.\n",
      stderr: expect.stringMatching(/^The goal is walled in/),
    });
    expect(warren(["solve", "--Help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("--Outcoordinate"),
    });
  });

  it("says how it read a grid, and prints the flags of each choice where it cannot tell", () => {
    expect(solve("SXE\n.X.\n...", "--Opt")).toEqual({
      status: 0,
      stdout: "SXE\n+X+\n+++\n",
      stderr: "Read as: X is wall · from S to E\n",
    });
    const doubtful = "S*E#\n...#";
    expect(solve(doubtful, "--Opt")).toEqual(
      failure(/^Which is the wall.*\n--Wall '#' .*\n--Wall '# \*' --Start S --Goal E /),
    );
    expect(solve(doubtful, "--Opt", "--wall", "# *").stdout).toBe("S*E#\n+++#\n");
  });

  it("gives a picture's length, and saves it with the route", () => {
    const answer = scratchFile("answer.png", "");
    const { stdout } = warren(["solve", "--Opt", "--Picture", answer, packagePath("data/maps/round.png")]);
    expect(stdout).toMatch(/^\d+ pixels\n$/);
    expect(readFileSync(answer).subarray(1, 4).toString()).toBe("PNG");
  });

  it("fails with the error's kind", () => {
    expect(solve("1 3 1\nWx$", "--Opt")).toEqual(failure(/^IllegalMapCharacter at line 2, column 2/));
    for (const flags of [[], ["--Queue", "--Stack"], ["--Queue", "--Fast"]]) {
      expect(solve("1 2 1\nW$", ...flags)).toEqual(failure(/^IllegalCommandLineInputs: [^\n]+\n$/));
    }
    expect(warren(["solve", "--Opt"])).toEqual(failure(/^IllegalCommandLineInputs/));
    expect(warren(["solve", "--Opt", "no-such-file"])).toEqual(failure(/^IllegalCommandLineInputs.*no such file/));
    expect(solve(".".repeat(20 * 2 ** 20 + 1), "--Opt")).toEqual(failure(/20 MiB/));
  });
});

it("warren dungeon prints the passages, the route and each step", () => {
  const { stdout } = warren(
    "dungeon --rows 1 --columns 6 --wrapping --interconnectivity 1 --mode tour --seed a".split(" "),
  );
  expect(stdout).toMatch(
    /^0<========>1\n.*5<========>0\n\nRoute: 0, 5, 4, 3, 2, 1\n\nStep 0: location 0 \(tunnel\)\. Exits: west, east\./s,
  );
  expect(warren(["dungeon", "--rows", "0"])).toEqual(failure(/rows must be from 1 to 100/));
});

it("warren replay shows a file, and fails on a difference", () => {
  const path = packagePath("test/releases/1.0.0/puzzle-finished.steps");
  expect(warren(["replay", path]).stdout).toMatch(/^Step 0\n[┌─ ]+.*Step 1: \$ .*You win!.*checks out/s);
  expect(warren(["replay", path, "--check"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^The file checks out[^\n]+\n$/),
  });
  const edited = scratchFile("a.steps", readFileSync(path, "utf8").replace(/^1 \$ .*/m, "1 $ give up"));
  expect(warren(["replay", edited])).toEqual(failure(/first differs at step/));
});

it("warren check previews a level with its bar in place, and fails if it cannot be won", () => {
  const good = warren(["check", scratchFile("a.screen", `  L\n\n\nW$&1${"W".repeat(30)}`)]);
  expect(good).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^ {2}Lives 3 Score 0\n {2}\$ keys 0\n {2}& keys 0\nW\$&1W+\n.*solved in 3 steps/s),
  });
  expect(warren(["check", scratchFile("a.screen", "$&1\n1 1 0")])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("impossible"),
  });
});
