/** A server with categories, forums and voice channels, and an application with Activities. */
import { ChannelType } from "discord.js";
import { expect, it } from "vitest";
import { findZone } from "../../src/time/zones.ts";
import { cardOf } from "../support/contests.ts";
import { startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

it("offers the daily card only channels that hold messages, and needs Connect for a game in a voice channel", async () => {
  const { ann, chat } = await startWarren();
  const kinds = {
    ideas: ChannelType.GuildForum,
    fun: ChannelType.GuildCategory,
    news: ChannelType.GuildAnnouncement,
    lounge: ChannelType.GuildVoice,
  };
  for (const [name, type] of Object.entries(kinds)) chat.addChannel(name, type);
  for (const channel of ["ideas", "fun"])
    await expect(ann.command("setup daily", { channel })).rejects.toThrow("kind of channel");
  await ann.command("setup daily", { channel: "news" });
  await cardOf(ann.in("news"), "2027-01-15");
  chat.configure("lounge", { deny: "Connect" });
  expect((await ann.in("lounge").command("setup channel")).text).toContain("I lack **Connect** in");
});

it("allows the channels and threads of an allowed category, and everywhere once that is deleted", async () => {
  const { ann, bob, chat } = await startWarren();
  chat.addChannel("fun", ChannelType.GuildCategory);
  chat.addChannel("ideas", ChannelType.GuildForum, "fun");
  chat.addChannel("arcade", ChannelType.GuildText, "fun");
  await ann.command("setup server", { allow: "fun" });
  for (const place of ["arcade", chat.addThread("arcade", "Aside"), chat.addThread("ideas", "Mazes")])
    expect((await bob.in(place).command("dungeon")).text).toContain("Step 0");
  expect(await bob.command("dungeon")).toMatchObject(refusal("games-not-here"));
  expect(await ann.command("setup server", { disallow: "arcade" })).toMatchObject(refusal("game-channel-not-listed"));
  chat.deleteChannel("fun");
  expect((await bob.command("dungeon")).text).toContain("Step 0");
  expect((await ann.command("setup show")).text).toMatch(said("setup-games-everywhere"));
});

it("leaves the command of an Activity alone, whether or not its own have changed", async () => {
  const { ann, chat, playground, restart } = await startWarren();
  await restart(() => chat.enableActivities());
  expect(chat.registrations).toBe(1);
  await restart(() => playground.world.registry.commands.pop());
  expect(chat.registrations).toBe(2);
  expect((await ann.command("help")).private).toBe(true);
});

it("gives each number option its lower limit, and checks it even if Discord has not", async () => {
  const { ann, chat } = await startWarren();
  const all = (options = []) => options.flatMap((option) => [option, ...all(option.options)]);
  const numbers = all(chat.commands()).filter(({ type }) => type === 4);
  expect(numbers.filter(({ min_value }) => min_value === undefined)).toEqual([]);
  await expect(ann.command("setup daily", { hour: 24 })).rejects.toThrow("at most 23");
  for (const option of numbers) Object.assign(option, { min_value: undefined, max_value: undefined });
  expect(await ann.command("setup daily", { hour: 24 })).toMatchObject(refusal("number-too-high"));
  expect(await ann.command("challenge", { kind: "hunt", hours: 0 })).toMatchObject(refusal("number-too-low"));
});

it("finds and suggests a zone by what people call it", async () => {
  const { ann } = await startWarren();
  for (const [typed, zone] of [
    ["Kolkata", "Asia/Kolkata"],
    ["India", "Asia/Kolkata"],
    ["mumbai", "Asia/Kolkata"],
    ["Kyiv", "Europe/Kyiv"],
    ["Kiev", "Europe/Kiev"],
    ["Ho Chi Minh", "Asia/Ho_Chi_Minh"],
    ["Kathmandu", "Asia/Kathmandu"],
    ["Beijing", "Asia/Shanghai"],
    ["sao paulo", "America/Sao_Paulo"],
    ["America/New_York", "America/New_York"],
    ["San Juan", "America/Argentina/San_Juan"],
    ["GMT", "GMT"],
    ["cet", "CET"],
    ["UTC+2", "UTC+2"],
    ["gmt -03:30", "UTC-3:30"],
  ]) {
    expect(
      (await ann.suggest("setup daily", "zone", typed)).map(({ value }) => value),
      typed,
    ).toEqual([zone]);
    expect((await ann.command("setup daily", { zone: typed, off: true })).text.replaceAll("\\", "")).toContain(
      `midnight in ${zone}.`,
    );
  }
  for (const typed of ["Australia", "Portugal", "EST", "NZ"]) {
    const suggested = (await ann.suggest("setup daily", "zone", typed)).map(({ value }) => value);
    expect(suggested.length, typed).toBeGreaterThan(1);
    expect(suggested.map(findZone)).toEqual(suggested);
  }
  expect(await ann.command("setup daily", { zone: "Australia" })).toMatchObject(refusal("zone-unknown"));
});
