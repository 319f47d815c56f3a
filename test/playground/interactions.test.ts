import { MessageFlags } from "discord.js";
import { expect, test } from "vitest";
import { button, option, plainCommand, row, stage, textField, verdict } from "./stage.ts";

const board = { content: "board", components: [row(button("A"))] };
const modal = { custom_id: "m", title: "Title", components: [textField("Moves")] };
const attach = (name, size = 1) => ({ name, attachment: Buffer.alloc(size) });

/** A stage on which Ann's command has been answered. */
async function answered(reply: unknown = board, place = "general") {
  const world = await stage();
  const { interaction, action } = await world.receive(world.ann.in(place).command("go"));
  await interaction.reply(reply);
  return { ...world, interaction, reply: await action };
}

test("after three seconds the interaction is gone, and only a connected bot is blamed", async () => {
  const [late, absent] = [await stage(), await stage()];
  await absent.client.destroy();
  const unheard = expect(absent.ann.command("go")).rejects.toThrow("not acknowledged within 3 s");
  const { interaction, action } = await late.receive(late.ann.command("go"));
  await expect(action).rejects.toThrow("not acknowledged within 3 s");
  expect(await verdict(interaction.reply("late"))).toBe(10062);
  expect(late.chat.violations).toEqual([expect.stringContaining("3 s"), expect.stringContaining("10062")]);
  await unheard;
  expect(absent.chat.violations).toEqual([]);
});

test("a second acknowledgement is refused and recorded", async () => {
  const { interaction, callback, chat } = await answered();
  expect(await callback(interaction, 5)).toBe(40060);
  expect(chat.violations).toEqual([expect.stringContaining("40060")]);
});

test("a redelivered interaction is the same one, and answering it again is no violation", async () => {
  const { client, chat, reply } = await answered();
  const second = new Promise((resolve) => {
    client.once("interactionCreate", async (again) => resolve([again.id, await verdict(again.reply("again"))]));
  });
  expect(await chat.redeliver(reply)).toBe(true);
  expect(await second).toEqual([reply.interactionId, 40060]);
  expect(chat.violations).toEqual([]);
});

test("a deferral that is never completed is a violation", async () => {
  const { ann, answer, chat, playground } = await stage();
  playground.world.patienceMs = 50;
  await expect(answer(ann.command("go"), (it) => it.deferReply())).rejects.toThrow("never completed");
  expect(chat.violations).toHaveLength(1);
});

test("each kind of interaction takes only its own callbacks", async () => {
  const completing = { ...plainCommand, options: [option(3, "game", { autocomplete: true })] };
  const { ann, receive, callback } = await stage([completing]);
  const command = await receive(ann.command("go"));
  for (const type of [1, 6, 7, 8]) expect(await callback(command.interaction, type, board)).toBe(50035);
  expect(await callback(command.interaction, 5, { flags: MessageFlags.IsComponentsV2 })).toBe(50035);
  await expect(command.action).rejects.toThrow("Callback 1 cannot answer this");

  const opening = await receive(ann.command("go"));
  await opening.interaction.showModal(modal);
  const submission = await receive(ann.submit((await opening.action).modal, { Moves: "r" }));
  expect(await callback(submission.interaction, 9, modal)).toBe(50035);
  expect(await callback(submission.interaction, 7, board)).toBe(50035);

  const { interaction } = await receive(ann.suggest("go", "game"));
  const choices = (count, value) => ({ choices: Array(count).fill({ name: "a", value }) });
  expect(await callback(interaction, 4, board)).toBe(50035);
  expect(await callback(interaction, 8, choices(26, "a"))).toBe(50035);
  expect(await callback(interaction, 8, choices(1, "a".repeat(101)))).toBe(50035);
  expect(await callback(interaction, 8, choices(1, 1))).toBe(50035);
  expect(await callback(interaction, 8, choices(25, "a"))).toBe("accepted");
});

test("a token works from the acknowledgement until fifteen minutes have passed", async () => {
  const { ann, receive, clock } = await stage();
  const { interaction } = await receive(ann.command("go"));
  expect(await verdict(interaction.webhook.send("early"))).toBe(10015);
  await interaction.reply("first");
  clock.now += 15 * 60_000;
  expect(await verdict(interaction.editReply("in time"))).toBe("accepted");
  clock.now += 1;
  expect(await verdict(interaction.editReply("late"))).toBe(50027);
});

test("a follow-up fills a thinking message and cannot make it private, unless that is deleted first", async () => {
  const { ann, answer } = await stage();
  const secret = { content: "secret", flags: MessageFlags.Ephemeral };
  const filled = await answer(ann.command("go"), (it) => it.deferReply().then(() => it.followUp(secret)));
  const replaced = await answer(ann.command("go"), async (interaction) => {
    await interaction.deferReply();
    await interaction.deleteReply();
    await interaction.followUp(secret);
  });
  expect([filled.private, replaced.private]).toEqual([false, true]);
  expect(ann.messages()).toHaveLength(2);
});

test("after a silent deferral, the original is the pressed message", async () => {
  const { ann, answer, reply, chat } = await answered();
  const edited = await answer(ann.press(reply, "A"), (it) => it.deferUpdate().then(() => it.editReply("moved")));
  expect(edited).toMatchObject({ id: reply.id, updated: true, text: "moved", buttons: [{ label: "A" }] });
  expect(chat.violations).toEqual([]);
});

test("where the app is only user-installed it gets five follow-ups and no channel", async () => {
  const { interaction, client, reply } = await answered(board, "guest");
  for (let count = 0; count < 5; count++) await interaction.followUp("more");
  expect(await verdict(interaction.followUp("sixth"))).toBe(40094);
  expect(await verdict(client.channels.fetch(reply.channelId))).toBe(50001);
});

test("a place can force replies to be private", async () => {
  const { ann, chat, answer } = await stage();
  chat.configure("guest", { forcePrivate: true });
  expect((await answer(ann.in("guest").command("go"), (it) => it.reply("hello"))).private).toBe(true);
});

test("an edit keeps, appends or replaces attachments according to its list", async () => {
  const { interaction, chat, client, reply } = await answered({ files: [attach("a.txt")] });
  const names = () => chat.current(reply).files.map((file) => file.name);
  await interaction.editReply("text only");
  expect(names()).toEqual(["a.txt"]);
  await interaction.editReply({ files: [attach("b.txt")], attachments: [{ id: reply.raw.attachments[0].id }] });
  expect(names()).toEqual(["a.txt", "b.txt"]);
  const route = `/webhooks/${client.user.id}/${interaction.token}/messages/@original` as const;
  await client.rest.patch(route, { body: {}, files: [{ name: "c.txt", data: "c" }], auth: false });
  expect(names()).toEqual(["a.txt", "b.txt", "c.txt"]);
  await interaction.editReply({ files: [attach("d.txt")] });
  expect(names()).toEqual(["d.txt"]);
  await interaction.editReply({ attachments: [] });
  expect(names()).toEqual([]);
  expect(chat.violations).toEqual([]);
  expect(await verdict(interaction.editReply({ attachments: [{ id: "123" }] }))).toBe(50035);
});

test("uploads are limited in size, number, alt text and what an embed can show", async () => {
  const { interaction, chat } = await answered();
  chat.configure("general", { attachmentSizeLimit: 100 });
  const send = (files, rest = {}) => verdict(interaction.followUp({ files, ...rest }));
  expect([await send([attach("a", 100)]), await send([attach("a", 101)])]).toEqual(["accepted", 40005]);
  expect([await send(Array(10).fill(attach("a"))), await send(Array(11).fill(attach("a")))]).toEqual([
    "accepted",
    50035,
  ]);
  expect(await send([{ ...attach("a"), description: "x".repeat(1025) }])).toBe(50035);
  expect(await send([attach("a.svg")], { embeds: [{ image: { url: "attachment://a.svg" } }] })).toBe(50035);
});

test("converting to Components V2 needs the content cleared, and is for good", async () => {
  const { interaction } = await answered();
  const cards = { flags: MessageFlags.IsComponentsV2, components: [{ type: 10, content: "card" }] };
  expect(await verdict(interaction.editReply({ ...cards }))).toBe(50035);
  expect(await verdict(interaction.editReply({ ...cards, content: null }))).toBe("accepted");
  expect(await verdict(interaction.editReply({ ...board, flags: 0 }))).toBe(50035);
});

test("who is pinged follows allowed_mentions and its defaults", async () => {
  const { interaction, ann, bob, chat, reply } = await answered();
  const content = `<@${ann.id}> <@${bob.id}> @everyone`;
  const pinged = async (sending) => chat.current({ ...reply, id: (await sending).id }).pinged;
  expect(await pinged(interaction.followUp(content))).toEqual(["ann", "bob"]);
  expect(await pinged(interaction.channel.send(content))).toEqual(["ann", "bob", "everyone"]);
  expect(await pinged(interaction.followUp({ content, allowedMentions: { users: [bob.id] } }))).toEqual(["bob"]);
  expect(await pinged(interaction.editReply({ content, allowedMentions: { parse: [] } }))).toEqual([]);
  expect(await pinged(interaction.editReply({ components: [] }))).toEqual(["ann", "bob"]);
});

test("a message's history is bounded", async () => {
  const { playground, chat, reply } = await answered();
  const { posts } = playground.world;
  for (let count = 0; count < 150; count++) posts.save(posts.history(reply.id)[0]);
  expect(chat.history(reply)).toHaveLength(100);
});
