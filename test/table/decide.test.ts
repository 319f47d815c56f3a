import { describe, expect, it } from "vitest";
import { readTableState } from "../../src/table/table-state.ts";
import { MINUTE_MS } from "../../src/time/calendar.ts";
import { pebbles } from "../support/pebbles.js";
import { toyTable } from "../support/toy-table.ts";

const solo = () => toyTable({ kind: "solo" }, ["ann"]);
const partners = () => toyTable({ kind: "partners" }, ["ann", "bob"], 2);
const party = () => toyTable({ kind: "party", size: 3 }, ["ann", "bob", "cat"]);
/** Its starter is `host`, who needs no vote. */
const crowd = () => toyTable({ kind: "crowd" }, ["host"], 1);

function takenBy(toy, ...users: string[]) {
  for (const user of users) toy.press(user, "take 1");
  return toy;
}

it.each([
  ["solo", solo, ["ann"]],
  ["partners", partners, ["ann", "bob"]],
  ["party", party, ["ann", "bob", "cat"]],
  ["crowd", crowd, ["bob", "cat", "dan"]],
])("the toy game is played to a win, with an undo: %s", (_, start, users) => {
  const toy = takenBy(start(), users[0]);
  expect(toy.press(users[0], "undo").change.frames).toMatchObject([{ state: { heap: 20 } }]);
  toy.wait(MINUTE_MS);
  for (let step = 0; step < 20; step++) toy.press(users[step % users.length], "take 1");
  expect(toy.table().game).toMatchObject({ status: "won", steps: 22 });
});

it("deciding changes nothing that it is given, and gives what is to be done as data", () => {
  const toy = takenBy(partners(), "ann");
  toy.wait(3 * MINUTE_MS);
  const before = toy.table();
  const copy = structuredClone({ game: before.game, state: before.state, tableState: before.tableState });
  const decision = toy.press("bob", "take 1", { table: before });
  expect(before).toMatchObject(copy);
  expect(structuredClone(decision).effects).toEqual([{ kind: "pingTurn", user: "ann" }]);
});

describe("solo", () => {
  it("keeps the seat until Swap, and has nobody to wait for", () => {
    const toy = takenBy(solo(), "ann", "ann");
    expect(toy.press("ann", "swap").change.tableState.turn).toBe(1);
    expect(toy.press("ann", "pass")).toBe("no-turn-to-pass");
    expect(toy.press("bob", "take 1").effects).toMatchObject([{ kind: "whisper" }]);
  });

  it("becomes partners when a seat is handed over, if the invitation is allowed", () => {
    const picked = { user: "bob", name: "Bob", bot: false };
    expect(solo().press("ann", "hand:1", { picked })).toMatchObject({
      requires: { kind: "invitation", guest: picked },
      change: { tableState: { seating: { kind: "partners" } } },
    });
  });
});

describe("ending a game in company", () => {
  it("takes everyone who is not idle, whoever's turn it is", async () => {
    const toy = takenBy(party(), "ann", "bob", "cat");
    expect(toy.press("cat", "give up").show.prompt).toBeDefined();
    toy.press("cat", "give up!");
    expect((await toy.board()).text).toContain("Give up? 1 of 3 votes");
    expect(toy.press("cat", "give up!")).toBe("voted-already");
    toy.press("ann", "give up!:vote");
    expect(toy.table().game.status).toBe("playing");
    expect(toy.press("bob", "give up!:vote").change.tableState.carriedBy).toEqual([2, 0, 1]);
    expect(toy.table().game.status).toBe("given up");
  });

  it("does not wait for a partner who has let their turn lie, or has long been gone", () => {
    const waiting = takenBy(partners(), "ann");
    waiting.wait(2 * MINUTE_MS);
    waiting.press("ann", "give up!");
    expect(waiting.table().game.status).toBe("given up");

    const left = takenBy(partners(), "ann", "bob");
    left.wait(2 * MINUTE_MS);
    expect(left.press("ann", "give up!").change.frames).toBeUndefined();
    left.wait(13 * MINUTE_MS);
    expect(left.press("ann", "give up!").change.frames).toHaveLength(1);
  });

  it("waits for those who were only waiting: for their turn, or in the lobby", () => {
    const turns = takenBy(partners(), "ann");
    turns.wait(2 * MINUTE_MS);
    turns.press("bob", "turns:free");
    expect(turns.press("bob", "give up!").change.frames).toBeUndefined();

    const lobby = toyTable({ kind: "party", size: 3 }, ["ann", "bob"]);
    lobby.wait(2 * MINUTE_MS);
    expect(lobby.press("bob", "give up!").change.frames).toBeUndefined();
  });

  it("by the game's own control is a vote too, which any move ends", async () => {
    const toy = takenBy(party(), "ann", "bob", "cat");
    toy.press("bob", "take 2");
    expect((await toy.board()).text).toContain("End the game and keep the winnings? 1 of 3 votes");
    toy.press("ann", "take 1");
    expect(toy.press("cat", "end!:vote").show.note.code).toBe("vote-over");
    for (const user of ["ann", "bob", "cat"]) toy.press(user, user === "bob" ? "end!:vote" : "take 2");
    expect(toy.heap()).toBe(14);
  });

  it("is not for a passer-by in a crowd", () => {
    expect(takenBy(crowd(), "bob").press("eve", "give up")).toBe("vote-needs-a-move");
  });
});

describe("a company", () => {
  it("shows its lobby to a move, once a partner is gone", async () => {
    const toy = takenBy(partners(), "ann", "bob");
    toy.forget("bob");
    const { change, show } = toy.press("ann", "take 1");
    expect(change).toBeUndefined();
    expect((await toy.board(show)).ids).toMatch(/join.*solo/);
  });

  it("shows that it plays for an idle member, and goes on doing so when another leaves", async () => {
    const toy = takenBy(party(), "ann");
    toy.wait(2 * MINUTE_MS);
    toy.press("ann", "cover");
    expect((await toy.board()).text).toContain("B bob (away");
    toy.press("cat", "leave");
    toy.press("ann", "begin");
    expect(takenBy(toy, "ann", "ann", "ann").heap()).toBe(16);
    expect((await toy.board()).text).toContain("B bob (away");
    toy.press("bob", "take 1");
    expect(toy.press("bob", "take 1")).toBe("not-your-turn");
  });

  it("keeps its controls while one member is asked to confirm, as someone alone does not", async () => {
    const [shared, alone] = [party(), solo()];
    expect((await shared.board(shared.press("ann", "give up").show)).ids).toMatch(/take 1.*give up!/);
    expect((await alone.board(alone.press("ann", "give up").show)).ids).not.toContain("take 1");
  });
});

describe("a crowd", () => {
  it("stops counting someone who is barred, for the cooldown and for votes", () => {
    const toy = takenBy(crowd(), "cat", "bob");
    expect(toy.press("bob", "take 1")).toBe("you-moved-last");
    toy.barred.add("cat");
    expect(toy.press("cat", "take 1")).toBe("you-are-barred");
    expect(takenBy(toy, "bob").heap()).toBe(17);
    toy.press("bob", "give up!");
    expect(toy.table().game.status).toBe("given up");
  });

  it("keeps the cooldown of someone who has been forgotten", () => {
    const toy = takenBy(crowd(), "cat", "bob");
    toy.forget("bob");
    expect(toy.press("bob", "take 1")).toBe("you-moved-last");
    expect(takenBy(toy, "dan").heap()).toBe(17);
  });

  it("makes no newcomer wait for a last mover who was barred before this game", () => {
    const toy = takenBy(crowd(), "bob", "cat");
    toy.barred.add("cat");
    const { seating, players } = toy.table().seating.next(0);
    const next = toyTable(
      seating,
      players.map(({ user }) => user),
      1,
    );
    expect(takenBy(next, "dan").heap()).toBe(19);
  });

  it("says how many presses a vote undid", () => {
    const toy = takenBy(crowd(), "cat", "bob");
    toy.press("cat", "undo");
    takenBy(toy, "cat", "bob", "cat");
    expect(toy.press("bob", "undo!:vote").show.note).toEqual({ code: "presses-undone", args: { count: 4 } });
    expect(toy.heap()).toBe(19);
  });
});

it.each([
  [{ turns: "alternate", solo: true }, pebbles, { kind: "solo", isFree: false }],
  [{ turns: "free", solo: false, covered: [1] }, pebbles, { kind: "partners", isFree: true, covered: [1] }],
  [{ turns: "alternate", solo: false }, { ...pebbles, turns: { isParty: true } }, { kind: "solo" }],
  [
    { turns: "alternate", solo: false, seatCount: 2 },
    { ...pebbles, turns: { isParty: true } },
    { kind: "party", size: 2 },
  ],
  [
    { turns: "channel", solo: false, movers: [{ player: 1, at: 5 }], deeds: [{ player: 1, seat: 0, runs: [] }] },
    pebbles,
    { kind: "crowd", movers: [{ player: 1, at: 5 }], recentMoves: [{ player: 1 }] },
  ],
])("what earlier releases stored as %j opens in its seating", (fields, backEnd, seating) => {
  const stored = { version: 1, turn: 1, stageStart: 7, hinted: [2], toldAt: 9, ...fields };
  expect(readTableState(stored, backEnd)).toMatchObject({
    seating,
    turn: 1,
    stageStart: 7,
    hinted: [2],
    hintShownAt: 9,
  });
});
