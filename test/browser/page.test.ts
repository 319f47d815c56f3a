import { readFile } from "node:fs/promises";
import { MessageFlags, PermissionFlagsBits } from "discord.js";
import type { Browser, Locator } from "playwright-core";
import sharp from "sharp";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { listSamples } from "../../src/playground/web/guide.ts";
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

const pack = {
  name: "pack",
  description: "Manage the packs",
  options: [option(1, "add", { options: [option(3, "title"), option(10, "weight")] }), option(1, "list")],
};

const setup = {
  name: "setup",
  description: "Set the server up",
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  options: [option(1, "channel", { options: [option(8, "role"), option(7, "allow", { channel_types: [0] })] })],
};

/** Opens the page on a bot that answers every interaction with `handler`. */
async function open(handler, size: "phone" | "desktop" = "phone", more: object[] = []) {
  const world = await stage([plainCommand, walk, pack, { type: 3, name: "Read this" }, ...more]);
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

/** Answers with the options that arrived. */
function echo(it) {
  if (it.isAutocomplete()) return it.respond([]);
  const [first] = it.options.data;
  const given = first?.type === 1 ? (first.options ?? []) : it.options.data;
  const values = given.map((each) => [each.name, each.user?.username ?? each.attachment?.name ?? each.value]);
  return it.reply(`\`${JSON.stringify(Object.fromEntries(values))}\``);
}

const hasFocus = (control: Locator) => control.evaluate((node) => node === document.activeElement);
const alertOf = (page: ChatPage) => page.page.getByRole("alert").innerText();
const filesWaiting = (page: ChatPage) => page.page.locator("#attached span").allInnerTexts();
const mine = { name: "mine.txt", bytes: Buffer.from("W.$") };

/** Whether all of it lies between the header and the composer. */
const isInView = (target: Locator) =>
  target.evaluate((node) => {
    const [box, screen] = [node, document.querySelector("#scroller")].map((each) => each.getBoundingClientRect());
    return box.top >= screen.top - 1 && box.bottom <= screen.bottom + 1;
  });

async function chatter(user, count: number) {
  for (let line = 0; line < count; line++) await user.post({ content: `line ${line}` });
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
  await chatter(bob, 30);
  await say("newest");
  const top = async (index) => (await page.messages.nth(index).boundingBox())?.y ?? Number.NaN;
  expect(await top(30)).toBeLessThan(800);
  await page.composer.fill("half a thought");
  await page.messages.nth(5).scrollIntoViewIfNeeded();
  const before = await top(5);
  await say("interruption");
  await page.page.keyboard.type("!");
  expect(await top(5)).toBeCloseTo(before, -1);
  expect(await page.composer.inputValue()).toBe("half a thought!");
});

test("a typed command runs with its options", async () => {
  const { page, bob, text } = await open(echo);
  const map = "garden.txt";
  const cases = [
    ["/go", {}],
    [" /Pack  add title: two words  weight:-1.5 ", { title: "two words", weight: -1.5 }],
    ['/pack add title:"see also: 12:30" weight:2', { title: "see also: 12:30", weight: 2 }],
    ["/pack add title:a:b\nweight:2", { title: "a:b", weight: 2 }],
    ["/walk map:garden.txt pace:slowly rows:3 time:True", { map, pace: "slow", rows: 3, time: true }],
    ["/walk partner:@bob time:false map:maps/garden.txt game:7", { map, time: false, partner: "bob", game: "7" }],
    [`/walk map:garden.txt pace:slow partner:<@${bob.id}>`, { map, pace: "slow", partner: "bob" }],
  ] as const;
  for (const [line, options] of cases) {
    await page.enter(line);
    expect(JSON.parse(await text()), line).toEqual(options);
    expect([await page.composer.inputValue(), await hasFocus(page.composer)]).toEqual(["", true]);
  }
  expect(await page.messages.count()).toBe(cases.length);
});

test("what cannot be read is named, stays in the box, and is never posted", async () => {
  const { page } = await open(echo);
  const cases = [
    ["/fly high:1", "There is no command /fly here."],
    ["/<b>x</b>", "There is no command /<b>x</b> here."],
    ["/pack drop", "There is no command /pack drop. Try: /pack add, /pack list."],
    ["/pack add titel:x", "/pack add has no option titel. It has: title, weight."],
    ["/go far", "/go cannot tell what “far” is."],
    ["/walk rows:2 rows:3", "rows is given twice."],
  ];
  for (const [line, reason] of cases) {
    await page.enter(line);
    expect(await alertOf(page)).toContain(reason);
    expect(await page.composer.inputValue()).toBe(line);
  }
  await page.screenshot("page-unknown");
  expect(await page.messages.count()).toBe(0);
});

test("a placeholder or a wrong value opens the form, with the rest filled in", async () => {
  const { page, text } = await open(echo);
  const form = page.page.getByRole("form", { name: "/walk" });
  const cases = [
    ["map:garden.txt partner:@friend", "Nobody here is called @friend: choose partner."],
    ["map:garden.txt game:<id>", "Fill in game: <id> is a placeholder."],
    ["map:garden.txt time:maybe", "time cannot be maybe: choose from its list."],
    ["map:garden.txt rows:99", "rows must be at most 9."],
    ["", "map is required."],
    ["rows:4 map:maze.txt", "maze.txt is not attached: choose a file for map."],
  ];
  for (const [options, reason] of cases) {
    await page.enter(`/walk pace:slow ${options}`);
    expect(await alertOf(page)).toBe(reason);
    expect(await form.getByLabel("pace").inputValue()).toBe("slow");
  }
  expect([await page.messages.count(), await hasFocus(form.getByLabel("map", { exact: true }))]).toEqual([0, true]);
  await form.getByLabel("Sample for map").selectOption("garden.txt");
  await form.getByRole("button", { name: "Run" }).click();
  await page.settled();
  expect(JSON.parse(await text())).toEqual({ map: "garden.txt", pace: "slow", rows: 4 });
});

test("an attached file and a draft outlast commands", async () => {
  const { page, text } = await open(echo);
  await page.attach(mine);
  for (const line of ["/go", "/walk map:garden.txt"]) await page.enter(line);
  expect([await text(), await filesWaiting(page)]).toEqual(['{"map":"garden.txt"}', ["mine.txt"]]);
  await page.enter("/walk map:maze.txt");
  expect([await text(), await filesWaiting(page)]).toEqual(['{"map":"mine.txt"}', []]);

  await page.composer.fill("half a thought");
  for (const name of ["wrong.txt", "right.txt"]) await page.attach({ ...mine, name });
  await page.page.getByLabel("Remove wrong.txt").click();
  for (const verb of ["Cancel", "Run"]) {
    await page.page.getByLabel("Commands", { exact: true }).click();
    await page.page.getByRole("option", { name: "/walk" }).click();
    await page.page.getByRole("button", { name: verb }).click();
    await page.settled();
    expect([await page.composer.inputValue(), await hasFocus(page.composer)]).toEqual(["half a thought", true]);
  }
  expect(await text()).toBe('{"map":"right.txt"}');
});

test("the keyboard alone picks a command and runs it", async () => {
  const { page, text } = await open(echo, "desktop");
  const { keyboard } = page.page;
  await keyboard.type("/");
  const visited = [];
  for (const key of ["ArrowUp", "ArrowDown", "ArrowDown", "ArrowDown"]) {
    await keyboard.press(key);
    visited.push(await page.page.locator('[aria-selected="true"] b').innerText());
  }
  expect(visited).toEqual(["/pack list", "/go", "/walk", "/pack add"]);
  await keyboard.press("Enter");
  await keyboard.type("mine\n");
  await page.settled();
  expect(await text()).toBe('{"title":"mine"}');
  await keyboard.type("/walk rows:3");
  await keyboard.press("Tab");
  expect(await page.page.getByLabel("rows").inputValue()).toBe("3");
  await keyboard.press("Escape");
  expect([await page.page.locator("#panel > *").count(), await hasFocus(page.composer)]).toEqual([0, true]);
});

test("a double click sends once, unless the board has changed between its halves", async () => {
  let [step, asked] = [0, 0];
  const { page, text } = await open((it) => {
    if (it.isCommand()) return it.reply(board(0));
    if (it.customId !== "Type") return it.update(board(++step));
    asked++;
    return it.deferUpdate();
  });
  const input = await page.page.context().newCDPSession(page.page);
  /** The bot answers between the halves, which carry their own times so that a busy machine changes nothing. */
  async function doubleClick(control: Locator, answered = () => page.settled()) {
    const { x, y } = await control.boundingBox();
    const start = Date.now();
    for (const clickCount of [1, 2]) {
      const timestamp = (start + (clickCount - 1) * 100) / 1000;
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        await input.send("Input.dispatchMouseEvent", {
          type,
          x: x + 9,
          y: y + 9,
          button: "left",
          clickCount,
          timestamp,
        });
      }
      await answered();
    }
  }
  await page.composer.fill("hello");
  await doubleClick(page.page.getByLabel("Send", { exact: true }));
  await doubleClick((await page.fillCommand("go")).getByRole("button", { name: "Run" }));
  expect([await page.messages.count(), await page.page.getByRole("alert").count()]).toEqual([2, 0]);
  // The second half fell on the new board's menu.
  expect(await page.dialog.count()).toBe(0);
  const up = page.lastMessage.getByRole("button", { name: "⬆️" });
  await doubleClick(up);
  expect(await text()).toContain("Step 2");
  await doubleClick(page.lastMessage.locator(".menu"));
  expect(await page.dialog.count()).toBe(1);
  await page.page.keyboard.press("Escape");
  const idle = page.lastMessage.locator('.button:not([aria-busy="true"])', { hasText: "Type" });
  await doubleClick(idle, () => idle.waitFor());
  await page.page.getByRole("button", { name: "⬆️" }).click();
  await page.page.getByText("Step 3").waitFor();
  expect(asked).toBe(1);
});

test("a button takes no second click until the bot has acknowledged the first", async () => {
  const presses = [];
  const { page } = await open((it) => (it.isCommand() ? it.reply(board(0)) : presses.push(it)));
  await page.enter("/go");
  const up = page.lastMessage.getByRole("button", { name: "⬆️" });
  await up.evaluate((node: HTMLElement) => [node.click(), node.click()]);
  await expect.poll(() => presses.length).toBe(1);
  await presses[0].deferUpdate();
  await expect.poll(() => up.getAttribute("aria-busy")).toBe("false");
  await up.click();
  await expect.poll(() => presses.length).toBe(2);
});

test("roles and channels are picked or typed, and a role's mention marks those who have it", async () => {
  const { page, chat, ann, text } = await open(
    (it) => {
      const content = `${it.options.getRole("role")} ${it.options.getChannel("allow")} <@&1>`;
      return it.reply({ content, allowedMentions: { parse: ["roles"] } });
    },
    "desktop",
    [setup],
  );
  chat.addThread("games", "Aside");
  const form = await page.fillCommand("setup channel");
  expect(await form.getByLabel("allow").locator("option").allInnerTexts()).toEqual(["—", "#general", "#games"]);
  await page.command("setup channel", { role: "@staff", allow: "#general" });
  expect(await text()).toBe("@staff # general @unknown-role");
  for (const options of [`role:Puzzlers allow:<#${ann.in("games").channelId}>`, "role:@puzzlers allow:#games"]) {
    await page.enter(`/setup channel ${options}`);
    expect(await text()).toBe("@puzzlers # games @unknown-role");
  }
  await page.enter("/setup channel allow:#elsewhere");
  expect(await alertOf(page)).toBe("allow cannot be #elsewhere: choose from its list.");
  await page.screenshot("page-roles");
  expect(await page.page.locator(".pinged").count()).toBe(1);
  await page.switchUser("Bob");
  expect(await page.page.locator(".pinged").count()).toBe(2);
});

test("the empty chat offers /setup channel only to those who may run it", async () => {
  const { page, text } = await open(echo, "phone", [setup]);
  const starter = page.page.locator("#starters").getByText("/setup channel");
  await starter.waitFor();
  await page.switchUser("Bob");
  expect(await starter.count()).toBe(0);
  await page.switchUser("Ann");
  await starter.click();
  await page.lastMessage.waitFor();
  expect(await text()).toBe("{}");
});

test.each(["before", "after"])("the view follows a board that is posted anew %s it is removed", async (order) => {
  const { page, bob } = await open(async (it) => {
    if (it.isCommand()) return it.reply(board(0));
    await it.deferUpdate();
    if (order === "before") await it.channel.send(board(1));
    await it.message.delete();
    if (order === "after") await it.channel.send(board(1));
  });
  await chatter(bob, 15);
  await page.enter("/go");
  await chatter(bob, 20);
  await page.messages.nth(35).waitFor();
  const start = Date.now();
  await page.press("⬆️");
  await page.lastMessage.getByText("Step 1").waitFor();
  expect(Date.now() - start).toBeLessThan(20_000);
  expect([await page.messages.count(), await isInView(page.lastMessage)]).toEqual([36, true]);
  expect(await page.page.locator("#unread, [role=alert]").filter({ visible: true }).count()).toBe(0);
  if (order === "before") expect(await hasFocus(page.lastMessage.getByRole("button", { name: "⬆️" }))).toBe(true);
});

test("a deleted channel leaves the list, and whoever had it open is moved", async () => {
  const { page, chat } = await open(() => {}, "desktop");
  chat.addChannel("puzzles");
  await page.switchPlace("puzzles");
  await page.post("hello");
  chat.deleteChannel("puzzles");
  await page.page.locator('body[data-place="general"]').waitFor();
  expect(await page.page.locator("#places").innerText()).not.toContain("puzzles");
  expect([await page.messages.count(), new URL(page.page.url()).hash]).toEqual([0, "#ann/general"]);
  chat.deleteChannel("general");
  await page.page.locator('body[data-place="dm"]').waitFor();
});

test("messages that arrive below the screen are counted until they are seen", async () => {
  const { page, bob } = await open(() => {});
  const signal = page.page.locator("#unread");
  await chatter(bob, 30);
  await page.messages.nth(29).waitFor();
  expect(await signal.isVisible()).toBe(false);
  await page.messages.first().scrollIntoViewIfNeeded();
  await chatter(bob, 2);
  await page.page.getByText("2 new messages").waitFor();
  await page.screenshot("page-unread");
  await signal.click();
  await signal.waitFor({ state: "hidden" });
  expect(await isInView(page.lastMessage)).toBe(true);
});

test("a clickable command opens, unless its id or its name is not a registered one", async () => {
  const { page, bob, chat } = await open(echo);
  const id = (name) => chat.commands().find((command) => command.name === name).id;
  const unknown = `</walk:${id("go")}> </pack:${id("pack")}> </go:1>`;
  await bob.post({ content: `</walk:${id("walk")}> </pack add:${id("pack")}> ${unknown}` });
  await page.composer.fill("a draft");
  for (const name of ["/walk", "/pack add"]) {
    await page.lastMessage.getByRole("button", { name }).click();
    await page.page.getByRole("form", { name }).getByRole("button", { name: "Cancel" }).click();
  }
  const inert = page.lastMessage.locator(".unknown");
  expect(await inert.allInnerTexts()).toEqual(["/walk", "/pack", "/go"]);
  await inert.first().click();
  expect([await page.page.locator("#panel > *").count(), await page.composer.inputValue()]).toEqual([0, "a draft"]);
});

test("a message link leads to its message in the playground, in any place and however old", async () => {
  let url = "";
  const { page, playground, ann, bob } = await open((it) => {
    const [own, gone] = [`https://discord.com/channels/@me/${ann.in("dm").channelId}`, url.replace(/\d+$/, "1")];
    const content = `${url} [the board](<${url}>) [DM](${own}/${note.id}) [gone](${gone}) https://discord.com/channels/1/2/3`;
    return it.reply({ content, components: [row({ type: 2, style: 5, label: "Open", url })] });
  });
  const [target, note] = [await bob.in("games").post({ content: "old" }), await ann.in("dm").post({ content: "note" })];
  await chatter(bob.in("games"), 110);
  url = `https://discord.com/channels/${playground.world.directory.guilds[0].id}/${bob.in("games").channelId}/${target.id}`;
  await page.enter("/go");
  await page.screenshot("page-links");
  expect(await page.page.locator('a:not([href^="#"])').count()).toBe(0);
  expect(await page.lastMessage.locator(".unknown").innerText()).toBe("# unknown › 💬");
  for (const [name, { id }] of [
    ["# games › 💬", target],
    ["the board", target],
    ["Open", target],
    ["DM", note],
  ] as const) {
    await page.lastMessage.getByRole("link", { name }).click();
    await expect.poll(() => isInView(page.page.locator(`[id="${id}"]`)), { timeout: 5000 }).toBe(true);
    await page.switchPlace("general");
  }
  await page.lastMessage.getByRole("link", { name: "gone" }).click();
  expect(await alertOf(page)).toContain("That message is gone");
});

test("a relative time keeps up with the clock", async () => {
  const { page } = await open(() => {});
  const then = Date.UTC(2030, 0, 1);
  await page.page.clock.setFixedTime(then - 150_000);
  await page.post(`<t:${then / 1000}:R>`);
  const time = page.lastMessage.locator("time");
  expect(await time.innerText()).toBe("in 2 minutes");
  expect(await time.getAttribute("title")).toMatch(/day, .* 20(29|30)/);
  await page.page.clock.setFixedTime(then + 3 * 3_600_000);
  await time.getByText("3 hours ago").waitFor();
});

test("on a phone the page takes no more room than a client's, and a picture fills its message", async () => {
  const files = [
    {
      name: "run.webp",
      attachment: await sharp(await animation())
        .resize(120)
        .toBuffer(),
    },
  ];
  const { page } = await open((it) => it.reply({ ...board(0), files }));
  await page.enter("/go");
  const box = (selector: string) => page.page.locator(selector).first().boundingBox();
  expect((await box("main > header")).height).toBeLessThanOrEqual(56);
  expect((await box("#bottom")).height).toBeLessThanOrEqual(64);
  expect((await box(".row .button")).height).toBeGreaterThanOrEqual(32);
  expect((await box(".menu")).height).toBeGreaterThanOrEqual(40);
  expect((await box("article img")).width).toBe((await box(".body")).width);
});

test.each([0, 12])("a pressed board's controls stay put as it grows and shrinks, %i messages up", async (later) => {
  const sized = (lines) => ({ content: "wall\n".repeat(lines), components: [row(button("Grow"), button("Shrink"))] });
  const { page, bob } = await open((it) =>
    it.isCommand() ? it.reply(sized(5)) : it.update(sized(it.customId === "Grow" ? 45 : 1)),
  );
  await chatter(bob, 15);
  await page.enter("/go");
  await chatter(bob, later);
  await page.messages.nth(15 + later).waitFor();
  const controls = page.page.locator(".row");
  await controls.evaluate((node) => node.scrollIntoView({ block: "center" }));
  const { y } = await controls.boundingBox();
  for (const name of ["Grow", "Shrink"]) {
    await page.press(name);
    expect((await controls.boundingBox()).y).toBeCloseTo(y, -1);
  }
});
