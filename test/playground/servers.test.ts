import { once } from "node:events";
import { ChannelType, Events, PermissionFlagsBits } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { connect, option, plainCommand, stage, verdict } from "./stage.ts";

const picking = {
  ...plainCommand,
  options: [option(8, "role"), option(7, "allow", { channel_types: [ChannelType.GuildText] }), option(9, "who")],
};

test("role and channel options are picked by name, from this server only", async () => {
  const { ann, bob, chat, receive } = await stage([picking]);
  const { options } = (await receive(ann.command("go", { role: "puzzlers", allow: "games", who: bob }))).interaction;
  expect(options.getRole("role")).toMatchObject({ name: "puzzlers", mentionable: true });
  expect(options.getChannel("allow", true, [ChannelType.GuildText]).id).toBe(ann.in("games").channelId);
  expect(options.getMentionable("who").roles.cache.has(options.getRole("role").id)).toBe(true);
  const other = (await receive(ann.command("go", { role: "@everyone", who: "staff" }))).interaction.options;
  expect([other.getRole("role").id, other.getMentionable("who").mentionable]).toEqual([ann.guildId, false]);
  await expect(ann.in("elsewhere").command("go", { role: "puzzlers" })).rejects.toThrow("not a role here");
  await expect(ann.command("go", { allow: "elsewhere" })).rejects.toThrow("not a channel here");
  await expect(ann.command("go", { allow: chat.addThread("games", "Aside") })).rejects.toThrow("kind of channel");
});

test("a role is pinged if the message allows it, and it is mentionable or the bot may mention everyone", async () => {
  const { client, ann, chat, answer } = await stage();
  const channel = client.channels.cache.get(ann.channelId);
  const [, puzzlers, staff] = channel.guild.roles.cache.keys();
  const content = `<@&${puzzlers}> <@&${staff}> <@&1>`;
  async function pinged(allowedMentions?: object) {
    await channel.send({ content, allowedMentions });
    return ann.messages().at(-1).pinged;
  }
  expect(await pinged()).toEqual(["@puzzlers", "@staff"]);
  expect(await pinged({ roles: [staff] })).toEqual(["@staff"]);
  expect(await pinged({ parse: [] })).toEqual([]);
  expect((await answer(ann.command("go"), (it) => it.reply(content))).pinged).toEqual([]);
  chat.configure("general", { deny: "MentionEveryone" });
  expect(await pinged({ roles: [puzzlers, staff] })).toEqual(["@puzzlers"]);
});

test("Dan moderates, and a server can show a manager's command to everyone", async () => {
  const { chat, receive } = await stage([
    { ...plainCommand, default_member_permissions: String(PermissionFlagsBits.ManageGuild) },
  ]);
  const dan = chat.user("dan");
  await expect(dan.command("go")).rejects.toThrow("not offered");
  chat.showToEveryone("go");
  const { memberPermissions } = (await receive(dan.command("go"))).interaction;
  expect([memberPermissions.has("ManageMessages"), memberPermissions.has("ManageGuild")]).toEqual([true, false]);
});

test("channels and threads come and go, with their events", async () => {
  const { client, chat, ann, receive } = await stage();
  const hear = async (event: Events, change: () => unknown) =>
    (await Promise.all([once(client, event), change()]))[0][0];
  const channel = await hear(Events.ChannelCreate, () => chat.addChannel("puzzles"));
  const thread = await hear(Events.ThreadCreate, () => chat.addThread("puzzles", "One"));
  const orphan = await hear(Events.ThreadCreate, () => chat.addThread("puzzles", "Two"));
  expect((await hear(Events.ThreadDelete, () => chat.deleteChannel("One"))).id).toBe(thread.id);
  const there = ann.in("puzzles");
  const { interaction } = await receive(there.command("go"));
  expect((await hear(Events.ChannelDelete, () => chat.deleteChannel("puzzles"))).id).toBe(channel.id);
  expect(await verdict(interaction.reply("late"))).toBe(10003);
  await expect(there.command("go")).rejects.toThrow("no longer exists");
  expect(chat.addChannel("puzzles")).not.toBe(channel.id);
  for (const gone of [channel, thread, orphan]) expect(await verdict(gone.send("a"))).toBe(10003);
  expect(chat.violations).toEqual([]);
});

test("a server that removes the bot is like the guest one until it adds it again", async () => {
  const { client, chat, ann, receive } = await stage();
  const post = () => verdict(client.rest.post(`/channels/${ann.channelId}/messages`, { body: { content: "a" } }));
  chat.removeBot("games");
  expect((await once(client, Events.GuildDelete))[0].id).toBe(ann.guildId);
  const { interaction } = await receive(ann.command("go"));
  expect([interaction.inCachedGuild(), interaction.appPermissions.has("SendMessages")]).toEqual([false, false]);
  expect([interaction.authorizingIntegrationOwners[1], await post()]).toEqual([ann.id, 50001]);
  chat.addBot("games");
  expect((await once(client, Events.GuildCreate))[0].channels.cache.size).toBe(2);
  expect(await post()).toBe("accepted");
});

test("a bot that was offline finds its servers changed", async () => {
  const { client, chat, playground } = await stage();
  await client.destroy();
  chat.removeBot("general");
  chat.addBot("guest");
  const next = await connect(playground);
  onTestFinished(() => next.destroy());
  expect(next.guilds.cache.map(({ name }) => name)).toEqual(["Away", "Guest"]);
});

test("an archived thread refuses deletes by any route until a post, which a lock alone refuses", async () => {
  const { client, chat, ann, receive } = await stage();
  const id = chat.addThread("general", "Game");
  const { interaction } = await receive(ann.in(id).command("go"));
  await interaction.reply("answer");
  const thread = client.channels.cache.get(id);
  const sent = await thread.send("board");
  chat.setThread(id, { archived: true });
  expect([await verdict(sent.delete()), await verdict(interaction.deleteReply())]).toEqual([50083, 50083]);
  await thread.send("awake");
  expect(await verdict(sent.delete())).toBe("accepted");
  chat.setThread(id, { locked: true });
  expect([await verdict(thread.send("a")), await verdict(interaction.followUp("a"))]).toEqual([160005, 160005]);
  expect(chat.violations).toEqual([]);
});

test("a forum takes no message, a voice channel's history takes Connect, and an entry point cannot be removed", async () => {
  const { client, chat, commandsRoute } = await stage();
  const [forum, voice] = [
    chat.addChannel("ideas", ChannelType.GuildForum),
    chat.addChannel("lounge", ChannelType.GuildVoice),
  ];
  expect(await verdict(client.rest.post(`/channels/${forum}/messages`, { body: { content: "a" } }))).toBe(50008);
  expect(await verdict(client.rest.get(`/channels/${voice}/messages`))).toBe("accepted");
  chat.configure("lounge", { deny: "Connect" });
  expect(await verdict(client.rest.get(`/channels/${voice}/messages`))).toBe(50001);
  chat.enableActivities();
  expect(await verdict(client.rest.put(commandsRoute, { body: [plainCommand] }))).toBe(50240);
});

test("a member's nickname comes with their interactions, in that server alone", async () => {
  const { ann, chat, receive } = await stage();
  chat.setNickname(ann, "Annie");
  const { interaction } = await receive(ann.command("go"));
  expect(interaction).toMatchObject({ member: { displayName: "Annie" }, user: { displayName: "Ann" } });
  expect((await receive(ann.in("elsewhere").command("go"))).interaction.member.displayName).toBe("Ann");
});

test("giving a role takes Manage Roles, a role above it, and someone who is still a member", async () => {
  const { client, ann, bob, chat } = await stage();
  const staff = client.guilds.cache.get(ann.guildId).roles.cache.find(({ name }) => name === "staff");
  const give = () => verdict(client.rest.put(`/guilds/${ann.guildId}/members/${bob.id}/roles/${staff.id}`));
  expect(await give()).toBe(50013);
  chat.arrangeRoles(["Warren", "staff"], "ManageRoles");
  expect(await give()).toBe(50013);
  chat.arrangeRoles(["staff", "Warren"], "ManageRoles");
  expect(await give()).toBe("accepted");
  expect(chat.holdersOf("staff")).toEqual(["ann", "bob", "dan"]);
  chat.arrangeRoles(["Warren"], "ManageRoles");
  expect(await give()).toBe(10011);
  chat.leaveServer(bob);
  expect(await give()).toBe(10007);
});
