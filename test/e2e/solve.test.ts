import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/util/paths.ts";
import { codeOf, idOf, offers } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { DAY, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const SMALL = "3 5 1\nW.@.$\n..@..\n.....\n";
const map = (text: string | Uint8Array, name = "maze.txt") => file(name, text);
const ROUND = file("round.png", readFileSync(packagePath("data/maps/round.png")));
const field = (side: number) => `${side} ${side} 1\nW 0 0 0\n$ ${side - 1} ${side - 1} 0\n`;

describe("/solve", () => {
  it("answers a small map with a code block, in a server, a DM and as a user-installed app", async () => {
    const { ann } = await startWarren();
    for (const place of ["general", "dm", "guest"]) {
      const reply = await ann.in(place).command("solve", { map: map(SMALL) });
      expect(reply.text).toContain("8 steps");
      expect(codeOf(reply)).toBe("W.@+$\n+.@+.\n++++.");
      expect(reply).toMatchObject({ private: false, files: [], pinged: [] });
    }
  });

  it("takes the algorithm, the output form and the timer", async () => {
    const { ann } = await startWarren();
    const reply = await ann.command("solve", {
      map: map("1 3 1\nW.$"),
      algorithm: "stack",
      output: "coordinate",
      time: true,
    });
    expect(codeOf(reply)).toBe("+0 1 0\n+0 2 0");
    expect(reply.text).toMatch(/^Total Runtime: \d+\.\d+ seconds$/m);
    const forced = await ann.command("solve", { map: map(SMALL), input: "coordinate" });
    expect(forced.text).toContain("is not a coordinate");
  });

  it("compares the algorithms in a table and a picture", async () => {
    const { ann } = await startWarren();
    const reply = await ann.command("solve", { map: map(SMALL), algorithm: "compare" });
    expect(codeOf(reply)).toMatch(/optimal +8 +\d+.*\nqueue +8 .*\nstack +\d+ .*\nastar +8 /);
    expect(reply.files.map(({ name }) => name)).toEqual(["compare.png"]);
  });

  it("says when a walkway led to a W", async () => {
    const { ann } = await startWarren();
    const floors = map("1 4 2\nW|..\n$..W");
    const auto = await ann.command("solve", { map: floors });
    expect(auto.text).toMatch(/5 steps.*walkway:same/s);
    const same = await ann.command("solve", { map: floors, walkway: "same" });
    expect(same.text).toContain("3 steps");
    expect(same.text).not.toContain("walkway");
  });

  it("explains a closed store, with a picture of what can be reached", async () => {
    const { ann } = await startWarren();
    const reply = await ann.command("solve", { map: map("1 4 1\nW.@$") });
    expect(reply.text).toMatch(/The Wolverine Store is closed\..*walled in/s);
    expect(reply.files.map(({ name }) => name)).toEqual(["reachable.png"]);
  });

  it("sends a large result as a picture with a visible route, and whole as a file", async () => {
    const { ann } = await startWarren();
    const reply = await ann.command("solve", { map: map(field(3000)) });
    expect(reply.text).toContain("5998 steps");
    const [picture, text] = reply.files;
    expect(text.bytes.length).toBe(3000 * 3001);
    const pixels = await sharp(picture.bytes).removeAlpha().raw().toBuffer();
    const red = pixels.filter((value, at) => at % 3 === 0 && value === 0xe8 && pixels[at + 1] === 0x43);
    expect(red.length).toBeGreaterThan(5000);
  });

  it("gzips past the upload limit, and names the CLI when even that is too large", async () => {
    const { ann, chat } = await startWarren();
    chat.configure("general", { attachmentSizeLimit: 100_000 });
    const zipped = await ann.command("solve", { map: map(field(1000)) });
    expect(gunzipSync(zipped.files[1].bytes).length).toBe(1000 * 1001);
    chat.configure("general", { attachmentSizeLimit: 1500 });
    const refused = await ann.command("solve", {
      map: map(field(1000)),
      algorithm: "stack",
      walkway: "same",
      start: "1, 2",
    });
    expect(refused.text).toContain("warren solve --Stack --SameCell --Start 1,2 FILE");
  });

  it("offers the header that fits, on a button that survives a restart", async () => {
    const { ann, restart } = await startWarren();
    const error = await ann.command("solve", { map: map(SMALL.replace("3 5", "5 3")) });
    expect(error.private).toBe(true);
    expect(error.text).toMatch(/^IncompleteMap at line 5.*fit the header 3 5 1/);
    await restart();
    const mended = await ann.press(error, "Solve it as 3 5 1");
    expect(mended.text).toContain("8 steps");
    expect(mended.private).toBe(false);
    expect((await ann.command("games")).text).toContain("1 game,");
  });

  it("warns of what a short header drops, and offers the longer one", async () => {
    const { ann } = await startWarren();
    const reply = await ann.command("solve", { map: map("1 2 1\nW.$") });
    expect(reply.text).toContain("a $ past column 2 was ignored");
    expect((await ann.press(reply, "Solve it as 1 3 1")).text).toContain("2 steps");
  });

  it.each([
    ["a damaged picture", map(readFileSync(packagePath("data/maps/round.png")).subarray(0, 200)), /damaged/],
    [
      "another kind of image",
      map(Buffer.from(`BM${"\0".repeat(60)}`)),
      /BMP format. Save it as PNG, JPEG, GIF or WebP/,
    ],
    ["a binary file", map(Buffer.from([1, 0, 2, 0, 0, 0])), /binary file/],
    ["a Sokoban level", map("######\n#@ $.#\n######"), /Sokoban/],
    ["a claimed size", map("90000 90000 9\nW 0 0 0"), /20 million cells/],
    ["a file over 20 MiB, unfetched", file("a.txt", "", { statedSize: 21 * 2 ** 20, fault: "stalls" }), /20 MiB/],
    ["an expired link", file("a.txt", SMALL, { fault: "expired" }), /no longer serves/],
    [
      "a file over 20 MiB that states less",
      file("a.txt", Buffer.alloc(21 * 2 ** 20), { fault: "oversized" }),
      /20 MiB/,
    ],
    ["a rich text file", map("{\\rtf1 S.E}", "maze.rtf"), /plain text/],
  ])("refuses %s privately", async (_, attachment, message) => {
    const { ann, chat } = await startWarren();
    chat.configure("general", { attachmentSizeLimit: 100 * 2 ** 20 });
    const reply = await ann.command("solve", { map: attachment });
    expect(reply.text).toMatch(message);
    expect(reply.private).toBe(true);
  });

  it("solves a file that is larger than Discord states", async () => {
    const { ann } = await startWarren();
    expect((await ann.command("solve", { map: file("a.txt", SMALL, { fault: "oversized" }) })).text).toContain(
      "8 steps",
    );
  });

  it("offers to read # as @ at one press, and keeps the levels", async () => {
    const { ann } = await startWarren();
    const error = await ann.command("solve", { map: map("3 4 2\nW..#\n.#.#\n...#\n...#\n.#.#\n..$#") });
    expect(error).toMatchObject({
      private: true,
      text: expect.stringMatching(/^IllegalMapCharacter at line 2, column 4/),
    });
    expect((await ann.press(error, "Solve it with # as @")).text).toMatch(/closed.*no walkway.*3×4×2/s);
  });

  it("names what the route walks over, and what was ignored", async () => {
    const { ann } = await startWarren();
    const reply = await ann.command("solve", { map: map("Level one\n#######\n#S.D.E#\n#######") });
    expect(reply.text).toContain("The route walks over D");
    expect(reply.text).toContain('ignoring "Level one"');
  });

  it("finds the one maze in a message, and offers a choice of several", async () => {
    const { ann, bob, restart } = await startWarren();
    const solve = async (message: Parameters<typeof bob.post>[0]) =>
      ann.messageCommand("Solve this map", await bob.post(message));
    const create = { width: 60, height: 40, channels: 3, background: "skyblue" } as const;
    const sky = file("sky.png", await sharp({ create }).png().toBuffer());
    expect((await solve({ files: [sky, map(SMALL)] })).text).toContain("8 steps");
    expect((await solve({ content: "S#E\n...", files: [sky] })).text).toContain("4 steps");
    expect((await solve({ content: "```js\nlet x;\n```\n```\nS#E\n...\n```" })).text).toContain("4 steps");
    expect((await solve({ content: "<@1234> and\n<@4321> and", files: [map(SMALL)] })).text).toContain("8 steps");
    expect(await solve({ content: "look", files: [sky] })).toMatchObject(refusal("picture-no-maze"));

    const several = await solve({ content: "```\nS.E\n```\n```\nS..E\n```", files: [sky, map(SMALL), ROUND] });
    expect(several).toMatchObject({ private: true, text: expect.stringMatching(said("ask-which-maze")) });
    await restart();
    expect((await ann.press(several, "maze.txt")).text).toContain("8 steps");
    expect((await ann.press(several, "round.png")).text).toMatch(/\d+ pixels/);
    const blocks = await ann.press(several, "The text of the message");
    expect((await ann.press(blocks, "2. Code block 2")).text).toContain("3 steps");
  });

  it("reads a map saved as UTF-16, and one with a Windows-1252 title", async () => {
    const { ann } = await startWarren();
    for (const bytes of [Buffer.from(`\ufeff${SMALL}`, "utf16le"), Buffer.from(`Dédale\n${SMALL}`, "latin1")]) {
      expect((await ann.command("solve", { map: map(bytes) })).text).toContain("8 steps");
    }
  });

  it("says how it read a maze, and counts a drawing in cells, also in its replay", async () => {
    const { ann } = await startWarren();
    const reply = await ann.command("solve", { map: map("+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+") });
    expect(reply.text).toMatch(/3 steps.*^-# lines are walls · from S to E$.*2×2/ms);
    expect((await ann.press(await ann.use(reply, "open"), "⏭️")).text).toContain("a route of 3 steps");
  });

  it("asks privately with a preview, on buttons that survive a restart, unless an option says", async () => {
    const { ann, restart } = await startWarren();
    const doubtful = map("S*E#\n...#");
    const question = await ann.command("solve", { map: doubtful });
    expect(question).toMatchObject({ private: true, files: [{ name: "choices.png" }] });
    await restart();
    const answer = await ann.press(question, "2. # * are wall · 4 steps");
    expect(answer).toMatchObject({ private: false, text: expect.stringContaining("4 steps") });
    expect((await ann.command("solve", { map: doubtful, wall: "#" })).text).toContain("2 steps");
    expect((await ann.command("games")).text).toContain("2 games,");
  });

  it("draws the route on a picture, and keeps no picture", async () => {
    const { ann } = await startWarren();
    const reply = await ann.command("solve", { map: ROUND });
    expect(reply.text).toMatch(/^\*\*Solved\*\*, from .+\n-# \d+ pixels · dark is wall/);
    expect(reply.files.map(({ name }) => name)).toEqual(["route.png"]);
    expect(offers(reply, "open")).toBe(false);
    expect((await ann.command("games")).text).not.toContain("round");
  });

  it("lets a person pick the ends of a picture that has three gaps", async () => {
    const { ann } = await startWarren();
    const rows = ["#.###.###", "#.....#.#", "###.#.#.#", "#...#...#", "#.#####.#", "#...#...#", "#######.#"];
    const pixels = Buffer.from([...rows.join("")].map((cell) => (cell === "#" ? 0 : 255)));
    const png = await sharp(pixels, { raw: { width: 9, height: 7, channels: 1 } })
      .png()
      .toBuffer();
    const first = await ann.command("solve", { map: map(png, "three.png") });
    expect(first).toMatchObject({ private: true, files: [{ name: "ends.png" }] });
    const second = await ann.press(first, "3. the bottom gap");
    expect(second.text).toContain("where does it end");
    expect((await ann.press(second, "1. the top gap")).text).toMatch(/\b(8|12) pixels/);
  });

  it("lets a person point at other ends on a lettered grid, in two picks each", async () => {
    const { ann } = await startWarren();
    let reply = await ann.press(await ann.command("solve", { map: ROUND }), "Choose other ends");
    for (const square of ["C", "W", "M", "M"]) {
      expect(reply).toMatchObject({ private: true, files: [{ name: "squares.png" }] });
      reply = await ann.press(reply, square);
    }
    expect(reply).toMatchObject({
      private: false,
      text: expect.stringContaining("**Solved**, from the chosen place to the red mark"),
    });
  });

  it("keeps file names and quoted lines as text", async () => {
    const { ann, bob } = await startWarren();
    const named = await ann.command("solve", { map: map(SMALL, `\`\`\`**@everyone <@${bob.id}>.txt`) });
    expect(named.text.match(/(?<!\\)`/g)).toHaveLength(6);
    expect(named.text).not.toMatch(/@everyone|(?<!\\)<@/);
    const quoted = await ann.command("solve", { map: map("2 2 1\nW 0 0 0\n@everyone ```[a](b)") });
    expect(quoted.text).toContain("@\u200beveryone \\`\\`\\`\\[a\\](b)");
    expect([...named.pinged, ...quoted.pinged]).toEqual([]);
  });

  it("solves a message's code block or attachment", async () => {
    const { ann, bob } = await startWarren();
    const solve = async (message: Parameters<typeof bob.post>[0]) =>
      ann.messageCommand("Solve this map", await bob.post(message));
    expect((await solve({ content: `Help!\n\`\`\`txt\n${SMALL}\`\`\`` })).text).toContain("8 steps");
    expect((await solve({ files: [map(SMALL)] })).text).toContain("8 steps");
    const fenced = file("message.txt", `Anyone?\n\`\`\`\n${SMALL}\`\`\``);
    expect((await solve({ files: [fenced] })).text).toContain("8 steps");
    expect((await solve({ content: "Try this\nS#E\n..." })).text).toContain("4 steps");
    expect((await solve({ content: "`#SE#`" })).text).toContain("**1 step** ");
    expect((await solve({ content: "look", files: [ROUND] })).text).toMatch(/\d+ pixels/);
    expect((await solve({ content: "hello" })).text).toMatch(said("solve-nothing-in-message"));
  });

  it("replays the search spreading and then the route, for thirty days", async () => {
    const { idle, ann, wait, restart } = await startWarren();
    const solved = await ann.command("solve", { map: map(SMALL) });
    const first = await ann.use(solved, "open");
    expect(first.text).toContain("explored 1 of the cells.");
    expect(offers(first, "export")).toBe(false);
    expect((await ann.press(first, "⏭️")).text).toContain("found a route of 8 steps");
    await ann.use(first, "animate");
    const film = await ann.next(({ files }) => files[0]?.name === "replay.webp");
    expect((await sharp(film.files[0].bytes).metadata()).pages).toBeGreaterThan(5);
    wait(31 * DAY);
    await restart();
    await idle();
    wait(DAY);
    await idle();
    expect(await ann.command("replay", { game: idOf(solved) })).toMatchObject(refusal("unknown-game"));
  });
});
