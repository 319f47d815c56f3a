import { expect, it, onTestFinished } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { stepOf } from "../support/boards.ts";
import { ChatPage, launchBrowser } from "../support/browser.ts";
import type { Reply } from "../support/driver.ts";
import { playSolution } from "../support/playing.ts";
import { startWarren, type Warren } from "../support/warren.ts";

async function openPage(size: "phone" | "desktop", warren?: Warren) {
  const { playground } = warren ?? (await startWarren());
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

it("solves a drawing and a picture on a phone, and asks about a doubtful paste", async () => {
  const page = await openPage("phone");
  await page.command("solve", { map: { sample: "maps/hedges.txt" } });
  expect(await fitsScreen(page)).toBe(true);
  await page.screenshot("warren-solve-drawing");
  await page.command("solve", { map: { sample: "maps/round.png" } });
  expect(await pictureWidth(page)).toBeGreaterThan(500);
  await page.screenshot("warren-solve-picture");
  await page.press("Choose other ends");
  expect(await pictureWidth(page)).toBeGreaterThan(500);
  await page.screenshot("warren-solve-squares");
  await page.post("```\n#######\n#S.*.E#\n#.###.#\n#.....#\n#######\n```");
  await page.messageCommand("Solve this map");
  await pictureWidth(page);
  await page.screenshot("warren-solve-question");
  await page.press("1. # is wall · 4 steps");
  expect(await page.lastMessage.innerText()).toContain("4 steps");
});

it("asks a partner's consent to give up, on a board that stays playable", async () => {
  const page = await openPage("phone");
  await page.command("puzzle");
  await page.switchUser("Bob");
  await page.press("Join");
  await page.choose("More", "Give up");
  await page.screenshot("warren-confirm-shared");
  await page.press("Yes, give up");
  expect(await page.lastMessage.innerText()).toContain("1 of 2 votes");
  await page.screenshot("warren-vote-shared");
});

it("plays a dungeon on a phone, and animates it", async () => {
  const page = await openPage("phone");
  await page.command("dungeon", { mode: "play", seed: "moss", monsters: 1, wrapping: true });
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
  await page.choose("Shoot", "Buttons");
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
  await page.choose("More", "Picture");
  expect(await page.lastMessage.innerText()).toContain("Step 2");
  expect(await pictureWidth(page)).toBeGreaterThan(400);
  await page.screenshot(`warren-puzzle-picture-${size}`);
});

/** In pixels: the board's whole message, once it has reached the page, and the room between header and composer. */
async function measure({ page }: ChatPage, board: Reply) {
  const message = page.locator(`article[id="${board.id}"]`, { hasText: new RegExp(`Step ${stepOf(board)}(?!\\d)`) });
  return message.evaluate(async (article) => {
    await Promise.all([...article.querySelectorAll("img")].map((image) => image.decode()));
    return { height: article.clientHeight, room: document.querySelector("#scroller")?.clientHeight ?? 0 };
  });
}

it.each([
  ["picture", "solo"],
  ["picture", "pair"],
  ["text", "solo"],
  ["text", "pair"],
])("fits every campaign board on a phone's screen: %s, %s", { timeout: 180_000 }, async (view, company) => {
  const warren = await startWarren({ view });
  const page = await openPage("phone", warren);
  const { ann, bob } = warren;
  const [users, partner] = company === "solo" ? [[ann], ann] : [[ann, bob], bob];
  const measured = new Set<string>();
  const peek = async (board: Reply) => {
    if (!measured.has(board.text)) {
      const { height, room } = await measure(page, board);
      expect.soft(height, board.text).toBeLessThanOrEqual(room);
    }
    measured.add(board.text);
    return warren.peek(board);
  };
  // Each level is seen as a new game, after each run of its par route, and below the news of the level before.
  for (const [index, { solution }] of loadCampaign().levels.entries()) {
    await playSolution(
      { peek },
      users,
      await ann.command("puzzle", { level: index + 1, partner, seed: "moss" }),
      solution,
    );
  }
});

it("names players, clears a menu's pick and shows the way back from a thread, on a phone", async () => {
  const warren = await startWarren({ view: "picture" });
  const { ann, bob, chat } = warren;
  const page = await openPage("phone", warren);
  const thread = chat.addThread("general", "ours");
  const invited = await bob.command("puzzle", { partner: ann });
  await bob.use(invited, "view");
  const board = page.page.locator(`[id="${invited.id}"]`);
  await board.locator("pre").waitFor();
  expect(await board.innerText()).toMatch(/Bob.*Ann \(invited\)/s);
  await page.screenshot("warren-invited");
  for (const refusals of [1, 2]) {
    await page.choose("More", "Nudge my partner", board);
    await page.page
      .locator("article.private")
      .nth(refusals - 1)
      .waitFor();
    await expect.poll(() => board.getByRole("button", { name: "More" }).innerText()).toBe("More");
  }
  await page.command("profile");
  await page.screenshot("warren-profile-switches");
  await ann.in(thread).command("resume");
  await page.switchPlace(thread);
  await page.page.getByText("Thread archived?").waitFor();
  await page.screenshot("warren-thread");
});
