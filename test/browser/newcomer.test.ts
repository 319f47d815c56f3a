/** The playground with the real bot, as someone meets it who has read nothing but `/help`. */
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { OptionKind, runnables } from "../../src/playground/shared/shapes.ts";
import { ChatPage, launchBrowser } from "../support/browser.ts";
import { startWarren } from "../support/warren.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function open(size: "phone" | "desktop" = "phone") {
  const warren = await startWarren({ view: null });
  const page = await ChatPage.open(browser, warren.playground.url, size);
  onTestFinished(async () => {
    await page.close();
    expect(page.errors).toEqual([]);
  });
  const starters = page.page.locator("#starters button");
  const offered = () => starters.locator("b").allInnerTexts();
  async function start(command: string) {
    await starters.filter({ hasText: command }).click();
    await page.settled();
  }
  return { ...warren, page, offered, start };
}

test.each(["phone", "desktop"] as const)("each starter shows something at one tap on a %s", async (size) => {
  const { page, offered, start } = await open(size);
  await expect.poll(offered).toEqual(["/dungeon", "/hunt", "/puzzle", "/solve", "/replay", "/setup channel"]);
  await page.screenshot(`newcomer-empty-${size}`);
  // The replay comes first, while nothing is stored.
  const places = { replay: "general", solve: "games", dungeon: "elsewhere", puzzle: "dm" };
  for (const [command, place] of Object.entries(places)) {
    await page.switchPlace(place);
    await start(`/${command}`);
    expect(await page.lastMessage.locator(".cause").innerText()).toBe(`Ann used /${command}`);
    expect(await page.lastMessage.locator("img").count(), await page.lastMessage.innerText()).toBe(1);
    await page.screenshot(`newcomer-${command}-${size}`);
  }
});

test("someone with a stored game is offered it, and nobody else is", async () => {
  const { page, bob, peek, offered, start } = await open();
  const { game } = await peek(await bob.in("elsewhere").command("dungeon", { seed: "moss" }));
  await page.switchPlace("games");
  await expect.poll(offered).toEqual(["/dungeon", "/hunt", "/puzzle", "/solve", "/replay", "/setup channel"]);
  await page.switchUser("Bob");
  await expect.poll(offered).toEqual(["/resume", "/dungeon", "/hunt", "/puzzle", "/solve", "/replay"]);
  await page.screenshot("newcomer-returning");
  await start("/resume");
  expect((await peek(bob.in("games").messages().at(-1))).game.id).toBe(game.id);
});

test("each file option is offered its own kind of sample, and takes only its own kind unasked", async () => {
  const { page, chat } = await open();
  const kinds = { "solve map": /^maps\//, "puzzle riddles": /^riddles/, "replay file": /\.steps$/ };
  const paths = chat.commands().flatMap((command) => runnables(command));
  for (const { path, options } of paths) {
    for (const { name } of options.filter(({ type }) => type === OptionKind.attachment)) {
      const menu = (await page.fillCommand(path)).getByLabel(`Sample for ${name}`);
      const samples = await menu.evaluate((node: HTMLSelectElement) =>
        [...node.options].slice(1).map((it) => it.value),
      );
      expect(samples.length).toBeGreaterThan(0);
      for (const sample of samples) expect(sample).toMatch(kinds[`${path} ${name}`] ?? /\.screen$/);
    }
  }
  await page.attach({ name: "mine.txt", bytes: Buffer.from("1 3 1\nW.$\n") });
  await page.enter("/puzzle");
  await page.fillCommand("solve");
  await page.screenshot("newcomer-attached");
  await page.enter("/solve");
  expect(await page.lastMessage.innerText()).toContain("W+$");
});

test("every example in /help runs as pasted, or asks only for what it leaves open", async () => {
  const { page, chat, playground, bob } = await open();
  const { choices } = chat.commands().find(({ name }) => name === "help").options[0];
  const pages = [await bob.command("help")];
  for (const { value } of choices) pages.push(await bob.command("help", { topic: value }));
  // An example is a line of code, or a clickable command with its options in code after it.
  const help = pages.map(({ text }) => text.replace(/<(\/[\w ]+):\d+>(?: `(\w+:[^`]*)`)?/g, "`$1 $2`")).join("\n");
  const examples = new Set(Array.from(help.matchAll(/`(\/[^`\n]+)`/g), ([, line]) => line.trim()));
  expect(examples.size).toBeGreaterThan(20);

  const dispatch = vi.spyOn(playground.world.gateway, "dispatch");
  const form = page.page.locator("#panel form");
  for (const example of examples) {
    dispatch.mockClear();
    await page.enter(example);
    const [path, ...written] = example.slice(1).split(/ (?=\w+:)/);
    const expected = Object.fromEntries(written.map((option) => option.toLowerCase().split(":")));
    const placeholders = Object.keys(expected).filter((name) => /^[@<]|\.[a-z]+$/.test(expected[name]));
    if (await form.isVisible()) {
      const reason = await form.getByRole("alert").innerText();
      // A command named without its options asks for those that it needs.
      if (written.length === 0 && /is required/.test(reason)) continue;
      expect(placeholders, `${example}: ${reason}`).not.toEqual([]);
      for (const name of placeholders) {
        expect(reason).toContain(name);
        if (example.includes("@friend")) await page.screenshot("newcomer-placeholder");
        const control = form.getByLabel(name, { exact: true }).and(form.locator("select, input:not([type=file])"));
        const field = control.or(form.getByLabel(`Sample for ${name}`));
        await (expected[name].startsWith("<")
          ? field.fill("mine")
          : field.selectOption({ index: name === "partner" ? 2 : 1 }));
      }
      await form.getByRole("button", { name: "Run" }).click();
      await page.settled();
    }
    if (await page.dialog.isVisible()) await page.dialog.getByRole("button", { name: "Cancel" }).click();
    const [sent, ...more] = dispatch.mock.calls.map((call) => call[2]).filter(({ type }) => type === 2);
    const branch = sent?.data.options?.find(({ type }) => type === OptionKind.subcommand);
    expect([[sent?.data.name, branch?.name].join(" ").trim(), more], example).toEqual([path, []]);
    const given = ((branch ?? sent.data).options ?? []).map(({ name, value }) => [name, String(value).toLowerCase()]);
    for (const name of placeholders) expected[name] = expect.any(String);
    expect(Object.fromEntries(given), example).toEqual(expected);
    expect(await page.page.getByRole("alert").count(), example).toBe(0);
  }
}, 120_000);

test("on a touch screen, a starter does not raise the keyboard over its board", async () => {
  const { playground } = await startWarren();
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  onTestFinished(() => page.close());
  await page.goto(playground.url);
  await page.getByRole("button", { name: "/dungeon" }).tap();
  await page.locator("article .row").first().waitFor();
  expect(await page.locator("textarea:focus").count()).toBe(0);
});
