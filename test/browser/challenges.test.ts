import { expect, it } from "vitest";
import { onPhone } from "../support/phone.ts";
import { winDungeon } from "../support/playing.ts";

it("shows the daily's card and a challenge's with their standings", async () => {
  const warren = await onPhone();
  const { ann, bob, page, goTo, services } = warren;
  await winDungeon(warren, bob, await bob.command("daily"));
  await ann.command("setup daily", { hour: 9 });
  await goTo("2027-01-16T09:00Z");
  await page.lastMessage.getByText("Bob").first().waitFor();
  await page.screenshot("daily-card");

  const card = await ann.command("challenge", { kind: "dungeon", hours: 2 });
  await bob.use(card, "play");
  await winDungeon(warren, bob, await bob.next((message) => message.private && /Step 0/.test(message.text)));
  await goTo(services().now() + 3000);
  await page.lastMessage.getByText("🥇").waitFor();
  expect(await page.lastMessage.innerText()).toContain("Bob");
  await page.screenshot("challenge-card");
});

it("makes a level in the form, and shares it", async () => {
  const { page } = await onPhone();
  await page.enter("/levels new");
  await page.screenshot("level-form");
  await page.submit();
  await page.lastMessage.getByText("solved in").waitFor();
  await page.screenshot("level-draft");
  await page.press("Share");
  expect(await page.lastMessage.innerText()).toContain("A level by Ann");
  await page.screenshot("level-shared");
});
