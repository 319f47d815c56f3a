import { expect, onTestFinished } from "vitest";
import { ChatPage, launchBrowser } from "./browser.ts";
import { startWarren } from "./warren.ts";

/** The real bot, and the page at a phone's width. */
export async function onPhone() {
  const warren = await startWarren();
  const browser = await launchBrowser();
  const page = await ChatPage.open(browser, warren.playground.url, "phone");
  onTestFinished(async () => {
    await browser.close();
    expect(page.errors).toEqual([]);
  });
  return { ...warren, page };
}
