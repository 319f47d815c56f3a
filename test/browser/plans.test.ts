import { expect, onTestFinished, test } from "vitest";
import { stepOf } from "../support/boards.ts";
import { ChatPage, launchBrowser } from "../support/browser.ts";
import { liveBoard, propose } from "../support/channel.ts";
import { startWarren } from "../support/warren.ts";

test("a member tries a line on a phone and proposes it, and a board with three plans fits its screen", async () => {
  const warren = await startWarren({ view: null });
  const { ann, bob, cat, dan } = warren;
  await ann.command("setup channel", { level: 2, pace: 1 });
  await liveBoard(warren);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await ChatPage.open(browser, warren.playground.url, "phone");
  const board = () => page.messages.filter({ hasText: /Step \d+/ }).last();
  const copy = () => page.messages.filter({ hasText: "Your copy" }).last();

  await page.press("Try it", board());
  await page.choose("Go to", "Key", copy());
  await page.choose("Go to", "Door", copy());
  await page.screenshot("plans-copy");
  await page.press("Propose", copy());
  await propose(warren, bob, "u2 r2 d4 u2 r3", "u2 l4 d2");
  await propose(warren, cat, "d2 r2");
  await dan.post({ content: "green looks right to me" });
  await dan.command("board");
  await liveBoard(warren);
  await page.switchUser("Dan");
  await board().filter({ hasText: "🟪" }).waitFor();
  await page.screenshot("plans-three");
  expect((await board().boundingBox()).height).toBeLessThan(page.page.viewportSize().height - 150);

  await page.choose("Pick a plan", "Play the plan by Ann", board());
  expect(stepOf(await liveBoard(warren))).toBeGreaterThan(5);
  await page.screenshot("plans-picked");
  await ann.use(await ann.use(await liveBoard(warren), "skip"), "skip!");
  await page.messages.filter({ hasText: "No more levels today" }).waitFor();
  await page.screenshot("plans-resting");
  expect(page.errors).toEqual([]);
});
