import { expect, onTestFinished, test } from "vitest";
import { ChatPage, launchBrowser } from "../support/browser.ts";
import { cardsIn, liveBoard } from "../support/channel.ts";
import { startWarren } from "../support/warren.ts";

test("a newcomer sets a game channel up at one tap, and wins a level as four people", async () => {
  const warren = await startWarren({ view: null });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await ChatPage.open(browser, warren.playground.url, "phone");
  const board = async () => {
    const { text } = await liveBoard(warren);
    const shown = page.messages.filter({ hasText: /Game \w+ · Step \d+/.exec(text)?.[0] }).last();
    await shown.waitFor();
    return shown;
  };
  await page.page.locator("#starters button").filter({ hasText: "/setup channel" }).click();
  await board();
  await page.screenshot("channel-first");

  await page.press("➡️", await board());
  await page.switchUser("Bob");
  await page.post("I'll take the mole");
  await page.press("⬅️", await board());
  await page.switchUser("Cat");
  await page.press("⬇️", await board());
  await page.choose("More", "Restart level", await board());
  expect(await (await board()).innerText()).toContain("1 of 2 votes");
  await page.screenshot("channel-vote");

  for (const name of ["Dan", "Bob"]) {
    await page.switchUser(name);
    await page.choose("Go to", "Door", await board());
  }
  expect(await (await board()).innerText()).toContain("Level 2 of 22");
  expect(cardsIn(warren.ann)).toHaveLength(1);
  await page.screenshot("channel-won");
  await page.switchUser("Ann");
  await page.choose("More", "Skip level", await board());
  await page.press("Yes, skip", await board());
  expect(await (await board()).innerText()).toContain("Level 3 of 22");
  await page.screenshot("channel-skipped");
  await page.command("leaderboard");
  await page.screenshot("channel-ranking");
  expect(page.errors).toEqual([]);
});
