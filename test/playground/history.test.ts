import { MessageFlags } from "discord.js";
import { expect, test } from "vitest";
import { file } from "../support/driver.ts";
import { stage, verdict } from "./stage.ts";

const secretly = (it) => it.reply({ content: "secret", flags: MessageFlags.Ephemeral });

test("last_message_id names the newest public message, even a deleted one", async () => {
  const { client, chat, ann, answer, receive } = await stage();
  const sent = [];
  client.ws.on("INTERACTION_CREATE", ({ channel }) => sent.push(channel.last_message_id));
  const last = async (id = ann.channelId) => (await client.rest.get(`/channels/${id}`)).last_message_id;
  const board = await answer(ann.command("go"), (it) => it.reply("board"));
  await answer(ann.command("go"), secretly);
  expect(await last()).toBe(board.id);
  const chatter = await ann.post({ content: "hello" });
  await client.rest.patch(`/channels/${ann.channelId}/messages/${board.id}`, { body: { content: "edited" } });
  chat.deleteMessage(chatter);
  await receive(ann.command("go"));
  expect([await last(), await last(chat.addThread("general", "Aside"))]).toEqual([chatter.id, null]);
  expect(sent).toEqual([null, board.id, chatter.id]);
});

test("a channel's messages come newest first, in pages, without the private ones", async () => {
  const { client, chat, ann, answer } = await stage();
  const ids = [];
  for (let line = 0; line < 110; line++) ids.unshift((await ann.post({ content: "a" })).id);
  await answer(ann.command("go"), secretly);
  const { messages } = client.channels.cache.get(ann.channelId);
  const listed = async (options) => [...(await messages.fetch(options)).keys()];
  expect(await listed({})).toEqual(ids.slice(0, 50));
  expect(await listed({ limit: 100 })).toEqual(ids.slice(0, 100));
  expect(await listed({ limit: 2, before: ids[5] })).toEqual(ids.slice(6, 8));
  expect(await listed({ limit: 2, after: ids[5] })).toEqual(ids.slice(3, 5));
  chat.configure("general", { deny: "ReadMessageHistory" });
  expect(await listed({})).toEqual([]);
  expect(chat.violations).toEqual([]);
  expect(await verdict(listed({ limit: 101 }))).toBe(50035);
});

test("the bot reads only its own messages, its DMs and what mentions it", async () => {
  const { client, ann, answer } = await stage();
  const read = (user, rest = "") => client.rest.get(`/channels/${user.channelId}/messages${rest}`);
  const hers = await ann.post({ content: "mine", files: [file("a.txt", "a")] });
  await ann.post({ content: `${client.user}` });
  await answer(ann.command("go"), (it) => it.reply("board"));
  await ann.in("dm").post({ content: "psst" });
  const emptied = { id: hers.id, content: "", attachments: [], author: { username: "ann" } };
  expect(await read(ann)).toMatchObject([{ content: "board" }, { content: `${client.user}` }, emptied]);
  expect(await read(ann, `/${hers.id}`)).toMatchObject(emptied);
  expect(await read(ann.in("dm"))).toMatchObject([{ content: "psst" }]);
});

test("an enforced nonce returns the earlier message for three minutes", async () => {
  const { client, chat, ann, clock } = await stage();
  chat.shortenRateLimits(0);
  const send = (content, enforceNonce = true, nonce = "n") =>
    client.channels.cache.get(ann.channelId).send({ content, nonce, enforceNonce });
  chat.failNext("lost");
  const first = await send("first");
  clock.now += 170_000;
  expect(await send("again")).toMatchObject({ id: first.id, content: "first", nonce: "n" });
  clock.now += 20_000;
  const late = await send("late");
  await late.delete();
  expect((await send("deleted")).id).toBe(late.id);
  await send("another", true, "m");
  await send("unenforced", false);
  expect(ann.messages().map(({ text }) => text)).toEqual(["first", "another", "unenforced"]);
  expect(chat.violations).toEqual([]);
});
