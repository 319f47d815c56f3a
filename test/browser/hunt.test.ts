import { expect, it } from "vitest";
import { offers } from "../support/boards.ts";
import { findControl } from "../support/driver/finding.ts";
import { blunder, clearFloor } from "../support/hunts.ts";
import { onPhone } from "../support/phone.ts";

it("fits each floor of a hunt on a phone, in both views", async () => {
  const { ann, page } = await onPhone();
  let board = await ann.command("hunt", { seed: "moss" });
  const shown = page.page.locator(`[id="${board.id}"]`);
  const look = async (name: string) => {
    for (const view of ["text", "picture"]) {
      await shown.locator(view === "text" ? "pre" : "img").waitFor();
      await page.screenshot(`hunt-${name}-${view}`);
      expect((await shown.boundingBox())?.height, name).toBeLessThan(736);
      board = await ann.use(board, "view");
    }
  };
  await look("1");
  for (const floor of [2, 3, 4, 5]) {
    board = await clearFloor([ann], board);
    if (floor === 2) await look("rest");
    const tools = findControl(board, "deeper").component.options?.map(({ value }) => value) ?? [];
    board = await ann.use(
      board,
      "deeper",
      ["longbow", "chalk", "plumb"].find((tool) => tools.includes(tool)),
    );
    await look(`${floor}`);
  }
  await ann.command("dungeon", { view: "text" });
  board = await blunder(ann, board);
  await blunder(ann, board);
  await ann.command("dungeon", { view: "picture" });
  await ann.command("resume", { game: board.text });
  await page.lastMessage.getByText("foretold").waitFor();
  await page.screenshot("hunt-death");
});

it("fits a split hunt on a phone, and shoots several caves in one pick", async () => {
  const { page, bob } = await onPhone();
  await page.command("hunt", { clues: "split", seed: "moss", view: "picture" });
  await page.screenshot("split-lobby");
  await bob.use(await bob.next((message) => offers(message, "join")), "join");
  await page.lastMessage.getByText("My clues").waitFor();
  await page.screenshot("split-public");
  await page.press("My clues");
  await page.lastMessage.getByText("Show below").waitFor();
  await page.screenshot("split-private");
  expect((await page.lastMessage.boundingBox())?.height).toBeLessThan(736);
  await page.chooseSeveral("🏹 Shoot", "Shoot F", "Shoot M", "Shoot N");
  await page.lastMessage.getByText(/Step [123]/).waitFor();
  await page.screenshot("split-shot");
});

it.each(["picture", "text", "buttons"])("walks by letters on a phone, as %s", async (view) => {
  const { page } = await onPhone();
  await page.command("dungeon", { mode: "play", seed: "s4", view });
  await page.screenshot(`walk-${view}-start`);
  for (let presses = 0; presses < 12 && !(await page.lastMessage.innerText()).includes("strong smell!"); presses++) {
    if (view === "buttons") await page.choose("Shoot", "Go to the nearest");
    else await page.press("A");
  }
  expect(await page.lastMessage.innerText()).toContain("strong smell!");
  await page.screenshot(`walk-${view}-smell`);
});
