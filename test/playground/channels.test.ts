import { ChannelType, MessageFlags } from "discord.js";
import { expect, test } from "vitest";
import { button, row, stage, verdict } from "./stage.ts";

async function inGeneral() {
  const world = await stage();
  return { ...world, channel: world.client.channels.cache.get(world.ann.channelId) };
}

test("the bot sends, edits and deletes its own messages, and no others", async () => {
  const { channel, ann, chat, answer } = await inGeneral();
  const sent = await channel.send("one");
  await sent.edit("two");
  expect(ann.messages()).toMatchObject([{ text: "two" }]);
  await sent.delete();
  expect(await verdict(channel.messages.edit(sent.id, "three"))).toBe(10008);
  const secret = await answer(ann.command("go"), (it) => it.reply({ content: "a", flags: MessageFlags.Ephemeral }));
  expect(await verdict(channel.messages.edit(secret.id, "b"))).toBe(10008);
  const hers = await ann.post({ content: "mine" });
  expect(await verdict(channel.messages.delete(hers.id))).toBe(50013);
  expect(chat.violations).toEqual([]);
  expect(await verdict(channel.messages.edit(hers.id, "ours"))).toBe(50005);
});

test.each([
  ["ViewChannel", 50001, (channel) => channel.send("a")],
  ["SendMessages", 50013, (channel) => channel.send("a")],
  ["EmbedLinks", 50013, (channel) => channel.send({ embeds: [{ title: "a" }] })],
  ["AttachFiles", 50013, (channel) => channel.send({ files: [Buffer.from("a")] })],
  ["CreatePublicThreads", 50013, (channel) => channel.threads.create({ name: "a" })],
  ["CreatePrivateThreads", 50013, (channel) => channel.threads.create({ name: "a", type: ChannelType.PrivateThread })],
  ["SendMessagesInThreads", 50013, async (channel) => (await channel.threads.create({ name: "a" })).send("a")],
] as const)("without %s the bot gets %i, and interactions say so", async (permission, code, attempt) => {
  const { channel, chat, ann, receive } = await inGeneral();
  expect(await verdict(attempt(channel))).toBe("accepted");
  chat.configure("general", { deny: permission });
  expect(await verdict(attempt(channel))).toBe(code);
  expect((await receive(ann.command("go"))).interaction.appPermissions.has(permission)).toBe(false);
  expect(chat.violations).toEqual([]);
});

test("a message to a channel is at most 25 MiB in all", async () => {
  const { channel } = await inGeneral();
  expect(await verdict(channel.send({ files: Array(3).fill(Buffer.alloc(9 * 2 ** 20)) }))).toBe(40005);
});

test("a message has one thread, which shares its id", async () => {
  const { channel, client, chat, bob } = await inGeneral();
  const message = await channel.send("board");
  const start = (body) => verdict(client.rest.post(`/channels/${channel.id}/messages/${message.id}/threads`, { body }));
  expect(await start({ name: "x".repeat(101) })).toBe(50035);
  expect(await start({ name: "a", auto_archive_duration: 30 })).toBe(50035);
  const thread = await message.startThread({ name: "Game" });
  await thread.members.add(bob.id);
  expect(chat.threads()).toMatchObject([{ id: message.id, name: "Game", private: false, members: ["bob"] }]);
  expect(await start({ name: "Again" })).toBe(160004);
  expect(await verdict(client.rest.post(`/channels/${thread.id}/threads`, { body: { name: "a" } }))).toBe(50024);
});

test("a thread on its own is private by default, and only for its members", async () => {
  const { channel, client, ann, bob, chat } = await inGeneral();
  const { id } = await client.rest.post(`/channels/${channel.id}/threads`, { body: { name: "Ours" } });
  await client.rest.put(`/channels/${id}/thread-members/${ann.id}`);
  await ann.in(id).post({ content: "hello" });
  expect(bob.in(id).messages()).toEqual([]);
  await expect(bob.in(id).command("go")).rejects.toThrow("cannot see");
  expect(chat.violations).toEqual([]);
});

test("an archived thread refuses edits and commands until sending reopens it, which a lock prevents", async () => {
  const { channel, chat, ann, receive } = await inGeneral();
  const thread = await channel.threads.create({ name: "Game" });
  const sent = await thread.send({ components: [row(button("A"))] });
  const [board] = ann.in(thread.id).messages();
  await thread.setArchived(true);
  expect(await verdict(sent.edit("edited"))).toBe(50083);
  await expect(ann.in(thread.id).command("go")).rejects.toThrow("archived");
  const { interaction } = await receive(ann.press(board, "A"));
  expect(interaction.channel.archived).toBe(true);
  expect(await verdict(interaction.update("edited"))).toBe(50083);
  await thread.send("awake");
  expect(await verdict(sent.edit("edited"))).toBe("accepted");
  expect(await verdict(thread.setLocked(true))).toBe(50013);
  chat.setThread(thread.id, { archived: true, locked: true });
  expect(await verdict(thread.send("again"))).toBe(160005);
  await expect(ann.press(board, "A")).rejects.toThrow("locked");
  expect(chat.violations).toEqual([]);
});

test("more than fifty requests a second are refused, but interactions go on", async () => {
  const { playground, ann, answer, chat } = await stage();
  const headers = { authorization: `Bot ${playground.token}` };
  const burst = Array.from({ length: 200 }, () => fetch(`${playground.apiUrl}/v10/users/@me`, { headers }));
  const refused = (await Promise.all(burst)).filter((response) => response.status === 429);
  // Connecting and registering used two of the first fifty.
  expect(burst.length - refused.length).toBeGreaterThanOrEqual(48);
  expect(refused[0].headers.get("x-ratelimit-global")).toBe("true");
  expect(await refused[0].json()).toMatchObject({ global: true, retry_after: expect.any(Number) });
  await answer(ann.command("go"), (interaction) => interaction.deferReply().then(() => interaction.editReply("hello")));
  expect(chat.violations).toHaveLength(refused.length);
});
