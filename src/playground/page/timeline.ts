import type { Message } from "../shared/shapes.ts";
import { byId } from "./dom.ts";
import { renderMessage } from "./message.ts";

/** Its style reverses it, so the browser itself stays at the end, or stays put once the reader scrolls up. */
const scroller = byId("scroller", HTMLElement);
const list = byId("messages", HTMLElement);
const pictureWaitMs = 1000;

/** A message goes on screen with its pictures ready, so that an edited board neither blinks nor jumps. */
async function prepare(message: Message): Promise<HTMLElement> {
  const article = renderMessage(message);
  const decoded = Promise.allSettled([...article.querySelectorAll("img")].map((image) => image.decode()));
  await Promise.race([decoded, new Promise((resolve) => setTimeout(resolve, pictureWaitMs))]);
  return article;
}

/** Keeps the keyboard on the control of the same name, or else on the one in the same position. */
function replace(old: HTMLElement, fresh: HTMLElement): void {
  const controls = (article: HTMLElement): HTMLElement[] => [...article.querySelectorAll<HTMLElement>("button, a")];
  const focused = controls(old).find((control) => control === document.activeElement);
  const position = focused ? controls(old).indexOf(focused) : -1;
  old.replaceWith(fresh);
  if (!focused) return;
  const candidates = controls(fresh);
  const namesakes = candidates.filter((control) => control.textContent === focused.textContent);
  (namesakes.length === 1 ? namesakes[0] : candidates[position])?.focus({ preventScroll: true });
}

export function scrollToEnd(): void {
  scroller.scrollTop = 0;
}

export async function showMessages(messages: Message[]): Promise<void> {
  list.replaceChildren(...(await Promise.all(messages.map(prepare))));
  scrollToEnd();
}

export async function showMessage(message: Message): Promise<void> {
  const article = await prepare(message);
  const old = document.getElementById(message.id);
  const last = list.lastElementChild;
  if (old) replace(old, article);
  // An edit can concern a message too old to have been loaded.
  else if (!last || BigInt(message.id) > BigInt(last.id)) list.append(article);
}

export function removeMessage(id: string): void {
  document.getElementById(id)?.remove();
}
