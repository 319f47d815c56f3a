import { expect, it } from "vitest";
import { solutionOf } from "../support/chases.ts";
import { onPhone } from "../support/phone.ts";

it.each([
  ["first", {}],
  ["easy", { seed: "moss" }],
  ["hard", { seed: "moss", difficulty: "hard", monsters: 3 }],
  ["largest", { seed: "moss", rows: 8, columns: 8, difficulty: "hard", monsters: 3 }],
])("fits a chase on a phone from its start to its best line: %s", async (name, options) => {
  const { ann, page, services } = await onPhone();
  let board = await ann.command("dungeon", { ...options, view: "picture" });
  const shown = page.page.locator(`[id="${board.id}"]`);
  const look = async (moment: string, text: string | RegExp) => {
    await shown.getByText(text).first().waitFor();
    await page.screenshot(`chase-${name}-${moment}`);
    expect((await shown.boundingBox())?.height, moment).toBeLessThan(736);
  };
  await look("start", "Step 0");
  const solution = await solutionOf(services, board);
  for (const move of solution.slice(0, 3)) board = await ann.use(board, move);
  await look("chased", "Step 3");
  board = await ann.use(board, "view");
  await look("text", "O gate");
  board = await ann.use(board, "view");
  for (const move of solution.slice(3)) board = await ann.use(board, move);
  await look("won", "perfect");
  await page.press("Best line");
  await page.lastMessage.getByText("As played").waitFor();
  await page.screenshot(`chase-${name}-best`);
});
