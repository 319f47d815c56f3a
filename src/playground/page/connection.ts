import type { Action, Outcome, Update, View } from "../shared/protocol.ts";

type Shown = Exclude<Update, { kind: "outcome" | "deferred" }>;

export interface Listener {
  onConnect(): void;
  onDisconnect(): void;
  onUpdate(update: Shown): Promise<void>;
}

const lostOutcome: Outcome = { failed: "The playground is not running." };
const waiting = new Map<number, { resolve(outcome: Outcome): void; onDeferred?(): void }>();
let socket: WebSocket | undefined;
let lastTicket = 0;
let latestView: View | undefined;

export function currentView(): View {
  if (!latestView) throw new Error("No place is open yet.");
  return latestView;
}

/** Resolves after whatever the action changed is on the screen. */
export function act(action: Action, onDeferred?: () => void): Promise<Outcome> {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(lostOutcome);
  const ticket = ++lastTicket;
  socket.send(JSON.stringify({ ticket, action }));
  document.body.dataset.waiting = String(waiting.size + 1);
  return new Promise((resolve) => waiting.set(ticket, { resolve, onDeferred }));
}

function settle(ticket: number, outcome: Outcome): void {
  waiting.get(ticket)?.resolve(outcome);
  waiting.delete(ticket);
  document.body.dataset.waiting = String(waiting.size);
}

async function apply(update: Update, listener: Listener): Promise<void> {
  if (update.kind === "view") latestView = update.view;
  if (update.kind === "outcome") settle(update.ticket, update.outcome);
  else if (update.kind === "deferred") waiting.get(update.ticket)?.onDeferred?.();
  else await listener.onUpdate(update);
}

/** Stays connected, through restarts of the playground too. Updates are applied one at a time, in order. */
export function connect(listener: Listener): void {
  let queue = Promise.resolve();
  socket = new WebSocket(`ws://${location.host}/page`);
  socket.onopen = listener.onConnect;
  socket.onmessage = ({ data }) => {
    queue = queue.then(() => apply(JSON.parse(data), listener)).catch(reportError);
  };
  socket.onclose = () => {
    for (const ticket of [...waiting.keys()]) settle(ticket, lostOutcome);
    listener.onDisconnect();
    setTimeout(() => connect(listener), 1000);
  };
}
