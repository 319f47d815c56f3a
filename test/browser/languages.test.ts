import { expect, it } from "vitest";
import { onPhone } from "../support/phone.ts";

it.each(["de", "ru"])("fits the boards on a phone in %s", async (locale) => {
  const { page, ann, bob, playground } = await onPhone();
  await page.page.goto(`${playground.url}?locale=${locale}`);
  await page.settled();
  const look = async (name: string, { id }: { id: string }) => {
    const shown = page.page.locator(`[id="${id}"]`);
    await shown.waitFor();
    await page.settled();
    await page.screenshot(`${locale}-${name}`);
    expect(await shown.innerText()).not.toContain("Step");
    expect.soft((await shown.boundingBox())?.height, name).toBeLessThan(736);
  };
  for (const view of ["picture", "text"]) {
    await look(`chase-${view}`, await ann.command("dungeon", { seed: "s4", difficulty: "hard", view }));
    await look(`dungeon-${view}`, await ann.command("dungeon", { mode: "play", seed: "s4", view }));
    await look(`hunt-${view}`, await ann.command("hunt", { seed: "moss", view }));
    await look(`pair-${view}`, await ann.command("puzzle", { level: 6, partner: bob, view }));
    await look(`solo-${view}`, await ann.command("puzzle", { level: 13, partner: ann, view }));
  }
  await look("challenge", await ann.command("challenge", { kind: "puzzle" }));
});
