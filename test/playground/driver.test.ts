import { MessageFlags } from "discord.js";
import { expect, test } from "vitest";
import { file } from "../support/driver.ts";
import { button, option, plainCommand, row, select, stage, textField } from "./stage.ts";

const levels = {
  name: "levels",
  description: "Levels",
  default_member_permissions: "32",
  contexts: [0],
  options: [
    option(1, "add", {
      options: [
        option(11, "file", { required: true }),
        option(6, "partner"),
        option(4, "rows", { min_value: 2, max_value: 9 }),
        option(3, "mode", { choices: [{ name: "Play", value: "play" }] }),
        option(5, "time"),
        option(3, "pack", { autocomplete: true, max_length: 5 }),
      ],
    }),
  ],
};

test("a subcommand's options reach discord.js, and its attachment can be downloaded", async () => {
  const { ann, bob, chat, answer } = await stage([levels]);
  const options = { file: file("a b.txt", "W.$"), partner: bob, rows: 3, mode: "play", time: false };
  const reply = await answer(ann.command("levels add", options), async (interaction) => {
    const given = interaction.options;
    await interaction.deferReply();
    const text = await (await fetch(given.getAttachment("file").url)).text();
    const words = [given.getSubcommand(), text, given.getMember("partner").displayName, given.getInteger("rows")];
    await interaction.editReply({
      content: words.join(" "),
      embeds: [{ title: interaction.channel.name, image: { url: "attachment://b.png" } }],
      files: [{ name: "b.png", attachment: Buffer.from("picture"), description: "A board" }],
    });
  });
  expect(reply).toMatchObject({ text: "add W.$ Bob 3\ngeneral", private: false, updated: false });
  expect(reply.files).toEqual([{ name: "b.png", bytes: Buffer.from("picture"), description: "A board" }]);
  expect(chat.violations).toEqual([]);
});

test("what Discord's client would not send is refused before the bot hears of it", async () => {
  const { ann, bob } = await stage([levels]);
  const add = (options) => ann.command("levels add", { file: file("a.txt", ""), ...options });
  await expect(ann.command("levels")).rejects.toThrow("Try: levels add");
  await expect(ann.command("absent")).rejects.toThrow("not registered");
  await expect(ann.command("levels add")).rejects.toThrow("file is required");
  await expect(add({ rows: 10 })).rejects.toThrow("at most 9");
  await expect(add({ rows: 2.5 })).rejects.toThrow("whole");
  await expect(add({ rows: "3" })).rejects.toThrow("a number");
  await expect(add({ mode: "tour" })).rejects.toThrow("one of: play");
  await expect(add({ pack: "longer" })).rejects.toThrow("at most 5");
  await expect(add({ colour: "red" })).rejects.toThrow("no option colour");
  await expect(bob.command("levels add")).rejects.toThrow("not offered to Bob");
  await expect(ann.in("dm").command("levels add")).rejects.toThrow("not offered to Ann");
});

test("autocomplete sends the focused text and returns the choices", async () => {
  const { ann, answer, chat } = await stage([levels]);
  const choices = await answer(ann.suggest("levels add", "pack", "ca"), (interaction) =>
    interaction.respond([{ name: `${interaction.options.getFocused()}ve`, value: "1" }]),
  );
  expect(choices).toEqual([{ name: "cave", value: "1" }]);
  expect(chat.violations).toEqual([]);
});

test("a snapshot keeps its buttons after the message changes", async () => {
  const { ann, chat, answer } = await stage();
  const board = (step) => ({
    content: `Step ${step}`,
    components: [row(button(`up:${step}`, { emoji: { name: "⬆️" } }), button("Off", { disabled: true }))],
  });
  const first = await answer(ann.command("go"), (interaction) => interaction.reply(board(0)));
  const second = await answer(ann.press(first, "⬆️"), (interaction) => interaction.update(board(1)));
  expect(second).toMatchObject({ id: first.id, updated: true, text: "Step 1" });
  const third = await answer(ann.press(first, "⬆️"), (interaction) => interaction.update(interaction.customId));
  expect(third.text).toBe("up:0");
  expect(chat.history(first).map((version) => version.text)).toEqual(["Step 0", "Step 1", "up:0"]);
  await expect(ann.press(first, "Off")).rejects.toThrow("disabled");
  await expect(ann.press(first, "Down")).rejects.toThrow('No button "Down" among ["⬆️ up:0","Off"]');
  expect(chat.violations).toEqual([]);
});

test("menus and modals carry their values", async () => {
  const { ann, bob, chat, answer } = await stage();
  const components = [row(select("More", ["undo"])), row({ type: 5, custom_id: "who", placeholder: "Partner" })];
  const board = await answer(ann.command("go"), (interaction) => interaction.reply({ components }));
  const named = await answer(ann.choose(board, "Partner", bob), (it) => it.update(it.users.first().displayName));
  expect(named.text).toBe("Bob");
  const upload = { type: 18, label: "Level", component: { type: 19, custom_id: "level" } };
  const asked = await answer(ann.choose(board, "More", "Pick un"), (interaction) =>
    interaction.showModal({ custom_id: "m", title: interaction.values[0], components: [textField("Moves"), upload] }),
  );
  expect(asked.modal?.title).toBe("undo");
  await expect(ann.submit(asked.modal, {})).rejects.toThrow("Moves is required");
  await expect(bob.submit(asked.modal, {})).rejects.toThrow("someone else");
  const moved = await answer(ann.submit(asked.modal, { Moves: "r3 d", Level: file("a.screen", "W") }), (it) =>
    it.update(`${it.fields.getTextInputValue("moves")} ${it.fields.getUploadedFiles("level").first().name}`),
  );
  expect(moved).toMatchObject({ id: board.id, updated: true, text: "r3 d a.screen" });
  expect(chat.violations).toEqual([]);
});

test("a private message is seen and pressed by its user alone", async () => {
  const { ann, bob, answer } = await stage();
  const secret = await answer(ann.command("go"), (interaction) =>
    interaction.reply({ components: [row(button("Yes"))], flags: MessageFlags.Ephemeral }),
  );
  expect(ann.messages()).toMatchObject([{ private: true }]);
  expect(bob.messages()).toEqual([]);
  await expect(bob.press(secret, "Yes")).rejects.toThrow("private");
});

test("a message command gets its target, and a long paste becomes a file", async () => {
  const { ann, bob, answer, chat } = await stage([{ type: 3, name: "Solve this map" }]);
  const pasted = await bob.post({ content: "@".repeat(2001) });
  const reply = await answer(ann.messageCommand("Solve this map", pasted), (interaction) =>
    interaction.reply(interaction.targetMessage.attachments.first().name),
  );
  expect(reply.text).toBe("message.txt");
  expect(chat.violations).toEqual([]);
});

test("later edits and follow-ups can be awaited", async () => {
  const { ann, chat, receive } = await stage();
  const { interaction, action } = await receive(ann.command("go"));
  const response = await interaction.reply({ content: "10%", withResponse: true });
  const reply = await action;
  expect(response.resource.message.id).toBe(reply.id);
  const done = chat.until(reply, ({ text }) => text === "100%");
  const extra = ann.next(({ text }) => text === "extra");
  await interaction.editReply("100%");
  await interaction.followUp("extra");
  expect((await done).id).toBe(reply.id);
  expect((await extra).id).not.toBe(reply.id);
  await expect(chat.until(reply, () => false, 10)).rejects.toThrow("It says:\n100%");
  expect(chat.violations).toEqual([]);
});

test.each([
  ["general", { context: 0, inGuild: true, cached: true, byUser: false }],
  ["dm", { context: 1, inGuild: false, cached: false, byUser: false }],
  ["guest", { context: 0, inGuild: true, cached: false, byUser: true }],
])("an interaction in %s tells where it is from", async (place, expected) => {
  const { ann, answer } = await stage([plainCommand]);
  const reply = await answer(ann.in(place).command("go"), (it) => {
    const byUser = it.authorizingIntegrationOwners.userId === ann.id;
    return it.reply(JSON.stringify({ context: it.context, inGuild: it.inGuild(), cached: it.inCachedGuild(), byUser }));
  });
  expect(JSON.parse(reply.text)).toEqual(expected);
});
