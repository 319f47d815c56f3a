import { expect, it, onTestFinished } from "vitest";
import { ChatPage, launchBrowser } from "../support/browser.ts";
import { startWarren } from "../support/warren.ts";

async function openPage(size: "phone" | "desktop") {
  const { playground } = await startWarren();
  const browser = await launchBrowser();
  const page = await ChatPage.open(browser, playground.url, size);
  onTestFinished(async () => {
    await browser.close();
    expect(page.errors).toEqual([]);
  });
  return page;
}

const pictureWidth = (page: ChatPage) =>
  page.lastMessage.locator("img").evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth));

/** Whether the code block is shown without wrapping or scrolling. */
const fitsScreen = (page: ChatPage) =>
  page.lastMessage.locator("pre").evaluate((block) => {
    const { height } = block.getBoundingClientRect();
    block.style.whiteSpace = "pre";
    return block.scrollWidth <= block.clientWidth && block.getBoundingClientRect().height === height;
  });

it("solves the samples on a phone, and mends a header", async () => {
  const page = await openPage("phone");
  await page.command("solve", { map: { sample: "maps/swapped-header.txt" } });
  await page.press("Solve it as 4 9 1");
  expect(await page.lastMessage.innerText()).toContain("steps by optimal");
  await page.screenshot("warren-solve-text");
  await page.command("solve", { map: { sample: "maps/labyrinth.txt" }, algorithm: "compare" });
  expect([await fitsScreen(page), (await pictureWidth(page)) > 500]).toEqual([true, true]);
  await page.screenshot("warren-solve-compare");
});

it("plays a dungeon on a phone, and animates it", async () => {
  const page = await openPage("phone");
  await page.command("dungeon", { seed: "moss", monsters: 1, wrapping: true });
  for (let press = 0; press < 6; press++) {
    await page.lastMessage
      .locator("button.button:enabled")
      .filter({ hasText: /⬆|⬇|⬅|➡/u })
      .nth(press % 2 === 0 ? 0 : -1)
      .click();
    await page.settled();
  }
  expect(await fitsScreen(page)).toBe(true);
  await page.screenshot("warren-dungeon-text");
  for (const button of ["Picture", "Buttons"]) await page.press(button);
  await page.screenshot("warren-dungeon-buttons");
  await page.choose("Shoot", "Give up");
  await page.press("Yes, give up");
  await page.screenshot("warren-dungeon-end");
  for (const button of ["Replay", "Animate"]) await page.press(button);
  expect(await pictureWidth(page)).toBeGreaterThan(200);
});

it.each(["phone", "desktop"] as const)("lets two people play a puzzle on a %s", async (size) => {
  const page = await openPage(size);
  await page.command("puzzle", { level: 16 });
  await page.switchUser("Bob");
  await page.press("Join");
  await page.switchUser("Ann");
  await page.press("Pass");
  expect(await fitsScreen(page)).toBe(true);
  await page.screenshot(`warren-puzzle-text-${size}`);
  await page.switchUser("Bob");
  await page.choose("More", "Type moves");
  await page.submit({ Moves: "w2" });
  await page.press("Picture");
  expect(await page.lastMessage.innerText()).toContain("Step 3");
  expect(await pictureWidth(page)).toBeGreaterThan(400);
  await page.screenshot(`warren-puzzle-picture-${size}`);
});
