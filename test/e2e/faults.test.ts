import { describe, expect, it } from "vitest";
import { COMMANDS } from "../../src/commands/index.ts";
import { idOf, openArrows, stepOf } from "../support/boards.ts";
import { file } from "../support/driver.ts";
import { startWarren } from "../support/warren.ts";
import { said } from "../support/words.ts";

const PEACEFUL = { monsters: 0, seed: "moss" };
const HUGE = file("huge.txt", "2500 2500 1\nW 0 0 0\n");

describe("the bot", () => {
  it("registers its commands only when they have changed", async () => {
    const { chat, restart, playground } = await startWarren();
    await restart();
    expect(chat.registrations).toBe(1);
    playground.world.registry.commands[0].description = "An older description";
    await restart();
    expect(chat.registrations).toBe(2);
  });

  it("teaches every command in /help", async () => {
    const { ann } = await startWarren({ privacyUrl: "https://example.org/privacy" });
    const overview = await ann.command("help");
    expect(overview.text).toContain("<https://example.org/privacy>");
    let all = overview.text;
    for (const { value } of overview.menus[0].options) all += (await ann.choose(overview, "More about", value)).text;
    for (const { name } of COMMANDS) if (name !== "help") expect(all).toContain(name);
    const example = /```\n(#####.*?)```/s.exec(all)?.[1] ?? "";
    expect((await ann.command("solve", { map: file("a.txt", example) })).text).toContain("4 steps");
  });

  it.each([429, 500, 40060, "lost"] as const)("still shows a step when its answer meets %s", async (fault) => {
    const { ann, chat, peek } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    chat.failNext(fault, /callback/);
    await ann.press(board, openArrows(board)[0]).catch(() => {});
    const shown = await chat.until(board, (current) => stepOf(current) > 0);
    expect(stepOf(shown)).toBe((await peek(board)).game.steps);
  });

  it("keeps a step whose answer came too late, and shows it on the next press", async () => {
    const { ann, chat, takeErrors } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    chat.failNext(10062, /callback/);
    await expect(ann.press(board, openArrows(board)[0])).rejects.toThrow();
    const next = await ann.press(board, openArrows(board)[0]);
    expect([said("double-tap").test(next.text), stepOf(next) > 0]).toEqual([true, true]);
    expect(takeErrors().join()).toContain("10062");
  });

  it("answers a failing handler privately, logs no token, and goes on", async () => {
    const { ann, services, takeErrors, playground } = await startWarren();
    const { games } = services().store;
    games.countOfUser = () => {
      throw new Error(`Broke at /webhooks/1/secret with ${playground.token}`);
    };
    expect(await ann.command("games")).toMatchObject({
      private: true,
      text: expect.stringMatching(said("went-wrong")),
    });
    expect(takeErrors().join()).toContain("Broke at /webhooks/1/[token] with [token]");
    expect(stepOf(await ann.command("dungeon"))).toBe(0);
  });

  it("answers presses that were made while the gateway was down", async () => {
    const { ann, chat } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    chat.dropGateway();
    expect(stepOf(await ann.press(board, openArrows(board)[0]))).toBeGreaterThan(0);
    expect(chat.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  });

  it("refuses stale, foreign and malformed controls without changing a game", async () => {
    const { ann, peek } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    const [dungeon, puzzle] = [idOf(board), idOf(await ann.command("puzzle", { partner: ann }))];
    const ids = [
      "x",
      "constructor:1",
      "dungeon",
      "dungeon:nosuchgame:0:up",
      `dungeon:${dungeon}:-1:up`,
      `dungeon:${dungeon}:0:fly`,
    ]
      .concat([
        `dungeon:${dungeon}:0:shoot`,
        `dungeon:${puzzle}:0:up`,
        `puzzle:${dungeon}:0:up:0`,
        `puzzle:${puzzle}:0:toString:0`,
      ])
      .concat([
        `puzzle:${puzzle}:0:anyway:0:7:up`,
        `puzzle:${puzzle}:0:hand:0:1`,
        `puzzle:${puzzle}:0:more:0`,
        `puzzle:${puzzle}:0:go:0:0`,
      ])
      .concat([
        `replay:${dungeon}:99:text:back`,
        `replay:${dungeon}:0:text:x`,
        "replay:pick",
        "resume:pick",
        `solve:${dungeon}:1:1:1`,
      ])
      .concat(["solve:a:0:0:0", `daily:${dungeon}:share`, "forget:1:yes", "leaderboard:board"]);
    for (const id of ids)
      expect(await ann.pressCustomId(board, id), id).toMatchObject({ private: true, updated: false });
    expect((await peek(board)).game.steps).toBe(0);
  });

  it("defers slow work, answers others meanwhile, and turns a flood and a full queue away privately", async () => {
    const { ann, bob, cat } = await startWarren({ workLimits: { jobs: 3, jobsPerUser: 2, longJobs: 1 } });
    // The first answer in a server waits for the database, which may change their order.
    await ann.command("help");
    const order: string[] = [];
    const solve = async (user: typeof ann) => {
      const reply = await user.command("solve", { map: HUGE, algorithm: "compare" });
      order.push(reply.private ? `${user.name}: ${/busy \w+/.exec(reply.text)}` : "solved");
    };
    const solves = [solve(ann), solve(ann), solve(ann), solve(bob), solve(cat)];
    await cat.command("dungeon", PEACEFUL);
    order.push("dungeon");
    await Promise.all(solves);
    expect(order.slice(0, 3).sort()).toEqual(["ann: busy with", "cat: busy just", "dungeon"]);
    expect(order.slice(3)).toEqual(["solved", "solved", "solved"]);
  });

  it("gives one user's jobs one thread, and leaves the other to everyone else", async () => {
    const { ann, bob } = await startWarren({ workLimits: { longJobs: 2 } });
    const order: string[] = [];
    const solve = (user: typeof ann, map: typeof HUGE) =>
      user.command("solve", { map, algorithm: "compare" }).then(() => order.push(user.name));
    const flood = [solve(ann, HUGE), solve(ann, HUGE)];
    await ann.command("help");
    await Promise.all([...flood, solve(bob, file("tiny.txt", "1 2 1\nW$"))]);
    expect(order).toEqual(["bob", "ann", "ann"]);
  });

  it("stops a job at its time limit, and says so privately", async () => {
    const { ann, takeErrors } = await startWarren({ workLimits: { timeLimitMs: 1 } });
    expect(await ann.command("solve", { map: HUGE })).toMatchObject({
      private: true,
      text: expect.stringMatching(said("took-too-long")),
    });
    expect(takeErrors()).toHaveLength(1);
  });

  it("turns away one user's flood of presses", async () => {
    const { ann, bob } = await startWarren();
    const board = await ann.command("dungeon", PEACEFUL);
    const flood = Array.from({ length: 60 }, () => ann.use(board, "view"));
    expect(stepOf(await bob.command("dungeon"))).toBe(0);
    expect(
      (await Promise.all(flood)).filter((reply) => reply.private && reply.text.includes("busy")).length,
    ).toBeGreaterThan(0);
  });
});
