import { readFile } from "node:fs/promises";
import { MessageFlags } from "discord.js";
import type { Browser } from "playwright-core";
import sharp from "sharp";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { listSamples } from "../../src/playground/web/actions.ts";
import { button, option, plainCommand, row, select, stage, textField } from "../playground/stage.ts";
import { ChatPage, launchBrowser } from "../support/browser.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

const walk = {
  name: "walk",
  description: "Take a walk through a map",
  options: [
    option(11, "map", { required: true, description: "A map file" }),
    option(3, "pace", { description: "How fast", choices: [{ name: "Slowly", value: "slow" }] }),
    option(4, "rows", { description: "How many rows", min_value: 2, max_value: 9 }),
    option(5, "time"),
    option(6, "partner"),
    option(3, "game", { autocomplete: true }),
  ],
};

/** Opens the page on a bot that answers every interaction with `handler`. */
async function open(handler, size: "phone" | "desktop" = "phone") {
  const world = await stage([plainCommand, walk, { type: 3, name: "Read this" }]);
  world.client.on("interactionCreate", handler);
  const page = await ChatPage.open(browser, world.playground.url, size);
  onTestFinished(async () => {
    await page.close();
    expect(page.errors).toEqual([]);
  });
  return { ...world, page, text: () => page.lastMessage.locator(".body").innerText() };
}

const download = async (attachment) => (await fetch(attachment.url)).text();

async function animation() {
  const frame = (background) => sharp({ create: { width: 480, height: 160, channels: 3, background } }).png();
  const frames = await Promise.all(["teal", "navy"].map((colour) => frame(colour).toBuffer()));
  return sharp(frames, { join: { animated: true } })
    .webp()
    .toBuffer();
}

function board(step) {
  const arrows = ["⬅️", "⬆️", "⬇️", "➡️"].map((name) => button(`${name}${step}`, { label: undefined, emoji: { name } }));
  const more = select("More", ["undo", "quit"]);
  more.options[0] = { ...more.options[0], description: "Take back a step", emoji: { name: "↩️" } };
  return {
    content: `**Step ${step}**\n\`\`\`\n${"#".repeat(28)}\n#  @${" ".repeat(20)}$  #\n${"#".repeat(28)}\n\`\`\`\n-# @ you`,
    components: [
      row(...arrows),
      row(button("Type", { style: 2 }), button("Off", { style: 4, disabled: true })),
      row(more),
    ],
  };
}

test.each(["phone", "desktop"] as const)("a command's options are filled and sent on a %s", async (size) => {
  const { page, chat, text } = await open(async (it) => {
    if (it.isAutocomplete()) return it.respond([{ name: `Game of ${it.options.getFocused()}`, value: "g1" }]);
    const values = it.options.data.map((given) => given.user?.username ?? given.attachment?.name ?? given.value);
    return it.reply(`${values.join(" ")} ${await download(it.options.getAttachment("map"))}`);
  }, size);
  await page.screenshot(`page-empty-${size}`);
  await page.command("walk");
  expect(await page.page.getByRole("alert").innerText()).toBe("map is required.");
  const map = { name: "a.txt", bytes: Buffer.from("W.$") };
  const form = await page.fillCommand("walk", { map, pace: "Slowly", rows: 3, time: false, partner: "Bob", game: "x" });
  await form.getByText("Game of x").waitFor();
  await page.screenshot(`page-form-${size}`);
  await form.getByText("Game of x").click();
  await form.getByRole("button", { name: "Run" }).click();
  await page.settled();
  expect(await text()).toBe("a.txt slow 3 false bob g1 W.$");
  expect(chat.violations).toEqual([]);
});

test("a sample and a posted file reach the bot", async () => {
  const { page, text } = await open(async (it) => {
    const attachment = it.targetMessage?.attachments.first() ?? it.options.getAttachment("map");
    await it.reply(`\`${attachment.name}\` ${attachment.size}`);
  });
  const [sample] = listSamples();
  await page.command("walk", { map: { sample } });
  expect(await text()).toBe(`${sample.split("/").at(-1)} ${(await readFile(`data/${sample}`)).length}`);
  await page.post("look", { name: "mine.txt", bytes: Buffer.from("four") });
  await page.messageCommand("Read this");
  expect(await text()).toBe("mine.txt 4");
});

test.each(["phone", "desktop"] as const)("buttons, menus and modals play a board on a %s", async (size) => {
  let step = 0;
  const { page, chat, text } = await open((it) => {
    if (it.isCommand()) return it.reply(board(0));
    if (it.customId === "Type")
      return it.showModal({ custom_id: "m", title: "Type", components: [textField("Moves")] });
    if (it.isButton()) return it.update(board(++step));
    const content = it.isModalSubmit() ? it.fields.getTextInputValue("moves") : it.values[0];
    return it.reply({ content, flags: MessageFlags.Ephemeral });
  }, size);
  await page.post("Shall we?");
  await page.command("go");
  await page.press("⬆️");
  await page.page.keyboard.press("Enter");
  await page.settled();
  expect(await text()).toContain("Step 2");
  await page.openMenu("More");
  await page.screenshot(`page-menu-${size}`);
  await page.page.keyboard.press("Escape");
  await page.choose("More", "Pick undo");
  expect(await text()).toMatch(/^undo\nOnly you can see this/);
  await page.press("Type");
  await page.submit();
  expect(await page.dialog.getByRole("alert").innerText()).toBe("Moves is required.");
  await page.screenshot(`page-modal-${size}`);
  await page.submit({ Moves: "r3 d" });
  expect(await text()).toContain("r3 d");
  await page.screenshot(`page-board-${size}`);
  expect(await page.page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
  await page.switchUser("Bob");
  expect(await page.messages.count()).toBe(2);
  await page.switchPlace("dm");
  expect(await page.messages.count()).toBe(0);
  expect(chat.violations).toEqual([]);
});

test("a user select takes several people, and a thread becomes a place", async () => {
  const { page, chat, text } = await open(async (it) => {
    if (it.isCommand())
      return it.reply({ components: [row({ type: 5, custom_id: "u", placeholder: "Who", max_values: 2 })] });
    const thread = await it.message.startThread({ name: "Our game" });
    await thread.send(it.users.map((user) => user.username).join(" and "));
    return it.update(`Moved to ${thread}`);
  });
  await page.command("go");
  await page.openMenu("Who");
  for (const name of ["Bob", "Cat", "Done"]) await page.dialog.getByRole("button", { name }).click();
  await page.lastMessage.getByRole("link", { name: "Our game" }).waitFor();
  await page.switchPlace(chat.threads()[0].id);
  expect(await text()).toBe("bob and cat");
});

test("pictures show once, in embeds, attachments and Components V2, and files download", async () => {
  const picture = { name: "run.webp", attachment: await animation(), description: "The run" };
  const files = [picture, { name: "route.txt", attachment: Buffer.from("+0 1 0") }];
  const image = { url: "attachment://run.webp" };
  const fields = ["Score", "Steps"].map((name) => ({ name, value: "12", inline: true }));
  const { page, chat } = await open(async (it) => {
    await it.reply({
      embeds: [{ title: "Replay", color: 0xe0a030, fields, image, footer: { text: "Seed 7" } }],
      files,
    });
    const section = { type: 9, components: [{ type: 10, content: "### Cards" }], accessory: button("Open") };
    const card = { type: 17, components: [section, { type: 14 }, { type: 12, items: [{ media: image }] }] };
    await it.followUp({ components: [card], files, flags: MessageFlags.IsComponentsV2 });
    await it.followUp({ files: [picture] });
  });
  await page.command("go");
  await page.messages.nth(2).waitFor();
  const pictures = page.page.getByAltText("The run");
  expect(await pictures.evaluateAll((images) => images.map((each) => each.naturalWidth))).toEqual([480, 480, 480]);
  await page.screenshot("page-pictures");
  const saved = page.page.waitForEvent("download");
  await page.page.getByRole("link", { name: "route.txt" }).click();
  expect(await readFile(await (await saved).path(), "utf8")).toBe("+0 1 0");
  expect(chat.violations).toEqual([]);
});

test("markdown is drawn, and text stays text", async () => {
  const { page, bob } = await open(() => {});
  const hostile = '<img src=x onerror="alert(1)">';
  const cases = [
    ["# Title", "h2", "Title"],
    ["**bold *both*** and _slanted_, a_b_c", "strong em", "both"],
    ["`**code**` \\*plain\\* ~~gone~~ ||secret||", "code", "**code**"],
    ["- one\n- two", "ul li:last-child", "two"],
    ["> said\n> twice", "blockquote", "said\ntwice"],
    [`<@${bob.id}> in <#${bob.channelId}>`, "span.mention", "@Bob"],
    ["<t:1000036800:D>", "time", "2001"],
    ["[site](https://example.com) [bad](javascript:alert(1))", "a[target]", "site"],
    [`\`\`\`txt\n# ${hostile}\n\`\`\``, "pre", `# ${hostile}`],
    [`-# ${hostile}`, "small", hostile],
  ];
  await page.post(cases.map(([source]) => source).join("\n"));
  const content = page.lastMessage.locator(".content");
  for (const [, selector, shown] of cases) expect(await content.locator(selector).innerText()).toContain(shown);
  expect(await content.innerText()).toMatch(/slanted, a_b_c\n.* \*plain\* /);
  expect(await content.locator("img").count()).toBe(0);
  await page.screenshot("page-markdown");
});

test("thinking, a failed press and an offline bot are shown", async () => {
  let finish = () => {};
  const { page, client, text } = await open(async (it) => {
    if (!it.isCommand()) return;
    finish = () => it.editReply({ components: [row(button("Ignored"))] });
    await it.deferReply();
  });
  const running = page.command("go");
  await page.page.getByText("Warren is thinking…").waitFor();
  finish();
  await running;
  await page.press("Ignored");
  expect(await text()).toMatch(/This interaction failed\n.*not acknowledged within 3 s/);
  await client.destroy();
  await page.page.getByText("Warren is offline.").waitFor();
  await page.screenshot("page-failed");
});

test("updates take neither the scroll position nor the focus", async () => {
  const { page, bob } = await open(() => {});
  const say = async (content) => {
    await bob.post({ content });
    await page.page.getByText(content, { exact: true }).waitFor();
  };
  for (let count = 0; count < 30; count++) await bob.post({ content: `line ${count}` });
  await say("newest");
  const top = async (index) => (await page.messages.nth(index).boundingBox())?.y ?? Number.NaN;
  expect(await top(30)).toBeLessThan(800);
  await page.page.getByLabel("Message", { exact: true }).fill("half a thought");
  await page.messages.nth(5).scrollIntoViewIfNeeded();
  const before = await top(5);
  await say("interruption");
  await page.page.keyboard.type("!");
  expect(await top(5)).toBeCloseTo(before, -1);
  expect(await page.page.getByLabel("Message", { exact: true }).inputValue()).toBe("half a thought!");
});
