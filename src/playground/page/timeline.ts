import type { Message } from "../shared/shapes.ts";
import { byId } from "./dom.ts";
import { refreshRelativeTimes } from "./markdown.ts";
import { renderMessage } from "./message.ts";

/** Its style reverses it, so the browser itself stays at the end, or stays put once the reader scrolls up. */
const scroller = byId("scroller", HTMLElement);
const list = byId("messages", HTMLElement);
const unreadButton = byId("unread", HTMLElement);
const pictureWaitMs = 1000;

/** A message goes on screen with its pictures ready, so that an edited board neither blinks nor jumps. */
async function prepare(message: Message): Promise<HTMLElement> {
  const article = renderMessage(message);
  const decoded = Promise.allSettled([...article.querySelectorAll("img")].map((image) => image.decode()));
  await Promise.race([decoded, new Promise((resolve) => setTimeout(resolve, pictureWaitMs))]);
  return article;
}

/** Keeps the keyboard on the control of the same name, or else on the one in the same position. */
function passFocus(old: Element, fresh: Element): void {
  const controls = (article: Element): HTMLElement[] => [...article.querySelectorAll<HTMLElement>("button, a")];
  const focused = controls(old).find((control) => control === document.activeElement);
  if (!focused) return;
  const position = controls(old).indexOf(focused);
  const candidates = controls(fresh);
  const namesakes = candidates.filter((control) => control.textContent === focused.textContent);
  (namesakes.length === 1 ? namesakes[0] : candidates[position])?.focus({ preventScroll: true });
}

function replace(old: HTMLElement, fresh: HTMLElement): void {
  old.after(fresh);
  passFocus(old, fresh);
  old.remove();
}

function isOnScreen(article: Element): boolean {
  const [box, screen] = [article.getBoundingClientRect(), scroller.getBoundingClientRect()];
  // A sliver of its heading does not count.
  return box.top < screen.bottom - 40 && box.bottom > screen.top;
}

/** Controls are at a message's foot, so that is what stays put when a pressed one changes its height. */
function replacePressed(old: HTMLElement, fresh: HTMLElement): void {
  const foot = old.getBoundingClientRect().bottom;
  replace(old, fresh);
  fresh.classList.add("answered");
  scroller.scrollTop += fresh.getBoundingClientRect().bottom - foot;
  const rows = [...fresh.querySelectorAll(".row")];
  for (const row of [rows[0], rows.at(-1)]) row?.scrollIntoView({ block: "nearest" });
}

/** The messages that arrived below the screen, until the reader gets to them. */
let unread: string[] = [];

function countUnread(): void {
  const { bottom } = scroller.getBoundingClientRect();
  unread = unread.filter((id) => {
    const article = document.getElementById(id);
    return article && !isOnScreen(article) && article.getBoundingClientRect().bottom > bottom;
  });
  unreadButton.hidden = unread.length === 0;
  unreadButton.textContent = `${unread.length} new ${unread.length === 1 ? "message" : "messages"} ↓`;
}

export function scrollToEnd(): void {
  scroller.scrollTop = 0;
}

export function startTimeline(): void {
  scroller.onscroll = countUnread;
  unreadButton.onclick = scrollToEnd;
  setInterval(refreshRelativeTimes, 1000);
}

/** Returns whether the message is there. */
export function goToMessage(id: string): boolean {
  const article = [...list.children].find((each) => each.id === id);
  article?.scrollIntoView({ block: "center" });
  article?.animate({ backgroundColor: ["#5865f266", "#5865f266", "transparent"] }, 2000);
  return article !== undefined;
}

export async function showMessages(messages: Message[]): Promise<void> {
  list.replaceChildren(...(await Promise.all(messages.map(prepare))));
  scrollToEnd();
  countUnread();
}

export async function showMessage(message: Message): Promise<void> {
  const article = await prepare(message);
  const old = document.getElementById(message.id);
  const last = list.lastElementChild;
  if (old?.classList.contains("pressed") && isOnScreen(old)) replacePressed(old, article);
  else if (old) replace(old, article);
  // An edit can concern a message too old to have been loaded.
  else if (!last || BigInt(message.id) > BigInt(last.id)) {
    list.append(article);
    unread.push(message.id);
  }
  countUnread();
}

/** A board that goes after a press has been posted anew below, or is about to be, and its player follows it. */
export function removeMessage(id: string): void {
  const article = document.getElementById(id);
  if (!article) return;
  const follows = article.matches(":is(.pressed, .answered):not(.private)") && isOnScreen(article);
  const last = list.lastElementChild;
  if (follows && last?.querySelector(".row")) passFocus(article, last);
  article.remove();
  if (follows) scrollToEnd();
  countUnread();
}
