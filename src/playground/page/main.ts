import { closePanel, startComposer } from "./composer.ts";
import { act, connect } from "./connection.ts";
import { seatInAddress, showStatus, showView } from "./navigation.ts";
import { clearNotice } from "./outcomes.ts";
import { removeMessage, showMessage, showMessages } from "./timeline.ts";

function openSeat(): void {
  closePanel();
  clearNotice();
  act({ kind: "open", ...seatInAddress() });
}

startComposer();
window.onhashchange = openSeat;
connect({
  onConnect: openSeat,
  onDisconnect: () => showStatus("The playground is not running. Waiting for it to come back…"),
  async onUpdate(update) {
    if (update.kind === "view") showView(update.view);
    else if (update.kind === "messages") await showMessages(update.messages);
    else if (update.kind === "message") await showMessage(update.message);
    else removeMessage(update.messageId);
  },
});
