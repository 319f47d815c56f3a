import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { packagePath } from "../../src/util/paths.ts";

const viewports = { phone: { width: 390, height: 844 }, desktop: { width: 1180, height: 800 } };

/** What goes into a field: text, a choice's name or value, a user's display name, a file, or a sample under data/. */
export type PageValue = string | number | boolean | { name: string; bytes: Buffer } | { sample: string };

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const path = process.env.CHROMIUM || onPath;
  if (!path) throw new Error("Install Chromium, or set CHROMIUM to a Chromium or Chrome program.");
  return path;
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}

function startingWith(text: string) {
  return new RegExp(`^${text.replace(/[^\w\s]/g, "\\$&")}`);
}

/** The playground's page, used as a person would. Each action returns once the bot's answer is on the screen. */
export class ChatPage {
  readonly page: Page;
  /** Uncaught errors of the page's script. */
  readonly errors: string[] = [];

  private constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(10_000);
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  static async open(browser: Browser, url: string, size: keyof typeof viewports = "phone") {
    const chat = new ChatPage(await browser.newPage({ viewport: viewports[size], locale: "en-US" }));
    await chat.page.goto(url);
    await chat.settled();
    return chat;
  }

  get messages() {
    return this.page.locator("article");
  }

  get lastMessage() {
    return this.messages.last();
  }

  get dialog() {
    return this.page.locator("dialog[open]");
  }

  get composer() {
    return this.page.getByLabel("Message", { exact: true });
  }

  async settled() {
    const idle = 'body[data-waiting="0"]:not(:has([aria-busy="true"]))';
    await this.page.locator(idle).waitFor({ timeout: 35_000 });
  }

  /** Opens a command's form and fills it, without running it. */
  async fillCommand(path: string, options: Record<string, PageValue> = {}) {
    await this.composer.fill(`/${path}`);
    await this.page.locator(".commands").getByText(`/${path}`, { exact: true }).click();
    const form = this.page.getByRole("form", { name: `/${path}` });
    await this.#fill(form, options);
    return form;
  }

  async command(path: string, options: Record<string, PageValue> = {}) {
    const form = await this.fillCommand(path, options);
    await this.settled();
    await this.#click(form.getByRole("button", { name: "Run", exact: true }));
  }

  /** Pastes a line into the composer, and presses Enter. */
  async enter(line: string) {
    await this.composer.fill(line);
    await this.composer.press("Enter");
    await this.settled();
  }

  /** Adds a file to those that wait for the next message or command. */
  async attach(file: PageValue) {
    await this.page.getByLabel("Attach", { exact: true }).click();
    await this.#fill(this.page.locator("#panel"), { Files: file });
  }

  async post(text: string, file?: PageValue) {
    await this.composer.fill(text);
    if (file) await this.attach(file);
    await this.#click(this.page.getByLabel("Send", { exact: true }));
  }

  async messageCommand(name: string, message: Locator = this.lastMessage) {
    await message.getByLabel("Apps").click();
    await this.#click(this.dialog.getByText(name, { exact: true }));
  }

  /** By emoji or exact label, on the newest message that has such a button unless `within` names one. */
  async press(name: string, within: Locator = this.messages) {
    const face = this.page.getByText(name, { exact: true });
    await this.#click(within.locator("button.button").filter({ has: face }).last());
  }

  async openMenu(placeholder: string, within: Locator = this.messages) {
    await within
      .locator(".menu")
      .and(this.page.getByLabel(startingWith(placeholder)))
      .last()
      .click();
  }

  /** The menu by the start of its placeholder, the option by the start of its label. */
  async choose(placeholder: string, option: string, within: Locator = this.messages) {
    await this.openMenu(placeholder, within);
    await this.#click(
      this.dialog
        .locator(".choice b")
        .filter({ hasText: startingWith(option) })
        .first(),
    );
  }

  /** In a menu that takes several options, the pick is sent by Done. */
  async chooseSeveral(placeholder: string, ...options: string[]) {
    await this.openMenu(placeholder);
    for (const option of options) await this.dialog.locator(".choice b").filter({ hasText: option }).click();
    await this.#click(this.dialog.getByRole("button", { name: "Done" }));
  }

  /** Fills the open modal by its labels. */
  async submit(fields: Record<string, PageValue> = {}) {
    await this.#fill(this.dialog, fields);
    await this.#click(this.dialog.getByRole("button", { name: "Submit" }));
  }

  async switchUser(name: string) {
    await this.page.getByLabel(`Play as ${name}`).click();
    await this.page.locator(`body[data-user="${name.toLowerCase()}"]`).waitFor();
    await this.settled();
  }

  /** A channel's name, "dm", or a thread's id. */
  async switchPlace(key: string) {
    const menu = this.page.getByLabel("Place", { exact: true });
    if (await menu.isVisible()) await menu.selectOption(key);
    else await this.page.locator(`#places a[href$="/${key}"]`).click();
    await this.page.locator(`body[data-place="${key}"]`).waitFor();
    await this.settled();
  }

  /** Saves screenshots/NAME.png and returns its path. */
  async screenshot(name: string) {
    const path = packagePath(`screenshots/${name}.png`);
    await this.page.screenshot({ path });
    return path;
  }

  async close() {
    await this.page.close();
  }

  async #click(target: Locator) {
    await target.click();
    await this.settled();
  }

  async #fill(form: Locator, values: Record<string, PageValue>) {
    for (const [label, value] of Object.entries(values)) {
      const control = form.getByLabel(label, { exact: true });
      if (typeof value !== "object") {
        const isMenu = await control.evaluate((node) => node.tagName === "SELECT");
        await (isMenu ? control.selectOption(String(value)) : control.fill(String(value)));
      } else if ("sample" in value) await form.getByLabel(`Sample for ${label}`).selectOption(value.sample);
      else await control.setInputFiles({ name: value.name, mimeType: "application/octet-stream", buffer: value.bytes });
    }
  }
}
