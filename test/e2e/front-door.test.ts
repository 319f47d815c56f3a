import { describe, expect, it } from "vitest";
import { idOf, labelsOf, offers } from "../support/boards.ts";
import { liveBoard } from "../support/channel.ts";
import { cardsFor } from "../support/contests.ts";
import { giveUp } from "../support/playing.ts";
import { startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const hasTip = ({ text }) => said("setup-tip").test(text) || text.includes("For managers");

describe("a new server", () => {
  it("gets no post, and one of its managers is told of /setup once", async () => {
    const { ann, bob, chat, idle, restart } = await startWarren({ isNewServer: true });
    chat.removeBot("general");
    chat.addBot("general");
    await restart();
    await idle();
    expect(ann.messages()).toEqual([]);
    expect(hasTip(await bob.command("games"))).toBe(false);
    expect(hasTip(await ann.in("dm").command("games"))).toBe(false);
    expect((await Promise.all([ann.command("games"), ann.command("help")])).filter(hasTip)).toHaveLength(1);
    await restart();
    expect(hasTip(await ann.command("games"))).toBe(false);
  });

  it("needs no tip once a manager has used /setup", async () => {
    const { ann } = await startWarren({ isNewServer: true });
    expect(hasTip(await ann.command("setup show"))).toBe(false);
    expect(hasTip(await ann.command("games"))).toBe(false);
  });
});

describe("/setup by buttons", () => {
  it("is reached from /help, and starts and stops the daily card", async () => {
    const { ann, idle, services } = await startWarren();
    const shown = await ann.press(await ann.command("help"), "Set up this server");
    const form = async (fields) => ann.submit((await ann.use(shown, "daily form")).modal, fields);
    expect(await form({ "Time zone": "Atlantis" })).toMatchObject(refusal("zone-unknown"));
    const after = await form({ "At what time": "6:00", "Time zone": "berlin" });
    expect(after.text).toContain("Europe/Berlin");
    await idle();
    expect(cardsFor(ann)).toHaveLength(1);
    await form({});
    const [guild] = await services().store.servers.all();
    expect(await services().store.dailyCards.find(guild)).toMatchObject({ hour: 6, channel: ann.channelId });
    expect((await ann.use(after, "daily off")).text).toMatch(said("setup-daily-off"));
  });

  it("gives the channel a game, keeps it when the form is sent unchanged, and sets the language", async () => {
    const warren = await startWarren({ agesMessages: true });
    const { ann, bob, services } = warren;
    warren.chat.shortenRateLimits(0);
    const shown = await ann.command("setup show");
    const form = async (fields) => ann.submit((await ann.use(shown, "channel form")).modal, fields);
    await form({ Game: "game:hunt:clues:split", "Levels or runs": "5" });
    const board = await liveBoard(warren);
    const after = await form({});
    expect(idOf(await liveBoard(warren))).toBe(idOf(board));
    expect(await services().store.channels.at(ann.channelId)).toMatchObject({ kind: "hunt", pack: "split", pace: 5 });
    expect(await bob.pressCustomId(await liveBoard(warren), "setup:off")).toMatchObject(refusal("setup-needs-manager"));
    const stopped = await ann.use(after, "off");
    expect(labelsOf(stopped)).not.toContain("Stop the game");
    expect((await ann.use(stopped, "language", "de")).text).toContain("Deutsch");
  });
});

it("keeps a branch from a private replay private, and out of the server's replays", async () => {
  const { ann, bob } = await startWarren();
  const away = ann.in("dm");
  const game = idOf(await giveUp(away, await away.command("hunt", { seed: "moss" })));
  const branch = await ann.use(await ann.command("replay", { game }), "branch");
  expect(branch.private).toBe(true);
  expect((await ann.command("resume")).private).toBe(true);
  expect(offers(branch, "party")).toBe(false);
  expect(await bob.command("replay", { game: idOf(branch) })).toMatchObject(refusal("unknown-game"));
  expect((await giveUp(ann, branch)).text).toMatch(said("rematch-is-public"));
});
