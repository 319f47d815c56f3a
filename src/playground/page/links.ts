/** Links to Discord's channels and messages, which here lead to the playground's own. */
import type { PlaceView } from "../shared/protocol.ts";
import { currentView } from "./connection.ts";
import { type Child, element, link } from "./dom.ts";

const discordLink = /^https?:\/\/(?:\w+\.)?discord(?:app)?\.com\/channels\/([^/?#]*)\/?(\d*)\/?(\d*)/i;

function placeLink(place: PlaceView | undefined, messageId: string, className: string, face: Child[]): HTMLElement {
  if (!place) return element("span", { className: `${className} unknown`, title: "No access" }, ...face);
  const href = `#${currentView().me.username}/${place.key}${messageId && `/${messageId}`}`;
  return element("a", { className, href }, ...face);
}

export function channelMention(id: string): HTMLElement {
  const place = currentView().places.find((candidate) => candidate.id === id);
  return placeLink(place, "", "mention", [place?.name ?? "# unknown"]);
}

/** Without a face, it shows the address, or for one of Discord's the place's name. */
export function linkTo(url: string, className = "", ...face: Child[]): HTMLElement {
  const [isDiscord, guildId, channelId, messageId = ""] = discordLink.exec(url) ?? [];
  if (!isDiscord) return link(url, className, ...(face.length > 0 ? face : [url]));
  const place = currentView().places.find((it) => it.id === channelId && it.guildId === guildId);
  if (face.length > 0) return placeLink(place, messageId, className, face);
  return placeLink(place, messageId, "mention", [place?.name ?? "# unknown", messageId && " › 💬"]);
}
