import type { PlaceView, View } from "../shared/protocol.ts";
import { closePanel, focusComposer, startComposer } from "./composer.ts";
import { act, connect } from "./connection.ts";
import { avatar, byId, element, named } from "./dom.ts";
import { clearNotice, showOutcome } from "./outcomes.ts";
import { goToMessage, removeMessage, showMessage, showMessages, startTimeline } from "./timeline.ts";
import { drawStarters } from "./welcome.ts";

const placeMenu = byId("place", HTMLSelectElement);
let drawn = "";

/**
 * The address holds who is playing and where, as in "#bob/games", so a reload or a second tab keeps them.
 * A link to a message adds its id.
 */
function seatInAddress(): { user: string; place: string; messageId?: string } {
  const [user, place, messageId] = location.hash.slice(1).split("/");
  return { user: user?.slice(0, 32) || "ann", place: place || "general", messageId };
}

function showStatus(text: string): void {
  byId("status", HTMLElement).textContent = text;
}

function drawUsers({ me, users, place }: View): void {
  const links = users.map((user) => {
    const href = `#${user.username}/${place.key}`;
    const properties = { href, className: "player", ariaCurrent: String(user.id === me.id) };
    return named(`Play as ${user.global_name}`, element("a", properties, avatar(user)));
  });
  byId("users", HTMLElement).replaceChildren(...links);
}

/** A sidebar for wide screens and a menu for phones; the style shows one of them. */
function drawPlaces({ me, place: open, places }: View): void {
  const groups = [...new Set(places.map(({ group }) => group))];
  const within = (name: string): PlaceView[] => places.filter(({ group }) => group === name);
  const toLink = ({ key, name, isThread }: PlaceView): HTMLElement => {
    const className = isThread ? "thread" : "";
    return element("a", { href: `#${me.username}/${key}`, className, ariaCurrent: String(key === open.key) }, name);
  };
  const toOption = ({ key, name }: PlaceView): HTMLElement => new Option(name, key, false, key === open.key);
  const sidebar = groups.flatMap((name) => [element("h2", "", name), ...within(name).map(toLink)]);
  byId("places", HTMLElement).replaceChildren(...sidebar);
  placeMenu.replaceChildren(...groups.map((label) => element("optgroup", { label }, ...within(label).map(toOption))));
  placeMenu.onchange = () => location.assign(`#${me.username}/${placeMenu.value}`);
}

function showView(view: View): void {
  const { me, bot, place, places, online } = view;
  showStatus(online ? "" : `${bot.global_name} is offline.`);
  // The open channel was deleted, so the address must not lead back to it.
  const { place: shownKey } = document.body.dataset;
  if (shownKey === seatInAddress().place && !places.some(({ key }) => key === shownKey)) {
    history.replaceState(null, "", `#${me.username}/${place.key}`);
  }
  // Redrawing what has not changed would take the focus away.
  const drawing = JSON.stringify([me, place, places]);
  if (drawing === drawn) return;
  drawn = drawing;
  drawUsers(view);
  drawPlaces(view);
  byId("title", HTMLElement).replaceChildren(place.name, element("small", "", place.note));
  byId("text", HTMLTextAreaElement).placeholder = `Message as ${me.global_name}, or type /`;
  document.title = `${me.global_name} in ${place.name} · ${bot.global_name} playground`;
  document.body.dataset.user = me.username;
  document.body.dataset.place = place.key;
}

async function openSeat(): Promise<void> {
  const seat = seatInAddress();
  // Dropping the id lets the same link be followed again.
  if (seat.messageId) history.replaceState(null, "", `#${seat.user}/${seat.place}`);
  closePanel();
  clearNotice();
  const locale = new URLSearchParams(location.search).get("locale") ?? undefined;
  const { failed } = await act({ kind: "open", ...seat, locale });
  if (seat.messageId && !failed && !goToMessage(seat.messageId)) {
    showOutcome({ blocked: "That message is gone, or is not yours to see." });
  }
}

/** The message whose button was last clicked, as it was drawn then. An edit draws a new one. */
let pressed: Element | null = null;

/**
 * A double click counts once, whatever has moved under its second half. The exception is a board that has already
 * answered: there the second half is the next press, and the bot gets it as it would on Discord.
 */
function dropRepeatedClick(event: MouseEvent): void {
  const control = event.target instanceof Element && event.target.closest("button, a");
  if (!control) return;
  const message = control.matches("article button.button") ? control.closest("article") : null;
  const isNextPress = message && pressed && (message !== pressed || event.detail > 2);
  if (event.detail < 2 || isNextPress) {
    pressed = message;
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

startComposer();
startTimeline();
focusComposer();
window.addEventListener("click", dropRepeatedClick, { capture: true });
window.onhashchange = openSeat;
connect({
  onConnect: openSeat,
  onDisconnect: () => showStatus("The playground is not running. Waiting for it to come back…"),
  async onUpdate(update) {
    if (update.kind === "view") showView(update.view);
    else if (update.kind === "messages") await showMessages(update.messages);
    else if (update.kind === "message") await showMessage(update.message);
    else removeMessage(update.messageId);
    // Not awaited: the suggestions that it needs come through this same queue.
    if (update.kind !== "message") void drawStarters();
  },
});
