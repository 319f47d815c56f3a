import type { Action, Outcome } from "../shared/protocol.ts";
import { act } from "./connection.ts";
import { alertLine, byId, element } from "./dom.ts";
import { openModal } from "./modal.ts";

const notice = byId("notice", HTMLElement);

export function clearNotice(): void {
  notice.replaceChildren();
}

/** Opens the modal that the bot answered with, or says what went wrong: under the message, if there is one. */
export function showOutcome({ modal, blocked, failed }: Outcome, messageId?: string): void {
  if (modal) openModal(modal, (outcome) => showOutcome(outcome, messageId));
  const line = alertLine(blocked ?? (messageId ? "This interaction failed" : "The application did not respond"));
  if (failed) line.append(element("small", "", failed));
  const place = messageId && document.getElementById(messageId)?.querySelector(".notice");
  if (blocked || failed) (place || notice).replaceChildren(line);
}

export async function actOnMessage(action: Action & { messageId: string }, control: HTMLElement): Promise<void> {
  document.getElementById(action.messageId)?.querySelector(".notice")?.replaceChildren();
  control.ariaBusy = "true";
  const outcome = await act(action);
  control.ariaBusy = "false";
  showOutcome(outcome, action.messageId);
}
