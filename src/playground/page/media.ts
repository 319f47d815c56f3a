import type { Attachment, Embed } from "../shared/shapes.ts";
import { type Child, element, link } from "./dom.ts";
import { markdown } from "./markdown.ts";

/** An upload's address without its host, which works under either of the page's host names. */
function localAddress(url: string): string | undefined {
  return /^http:\/\/127\.0\.0\.1:\d+(\/(?:ephemeral-)?attachments\/.*)/.exec(url)?.[1];
}

/** Renewing a link changes its query and nothing else. */
export function pathOf(url: string): string {
  return url.split("?")[0] ?? url;
}

function attachmentAt(url: string, attachments: Attachment[]): Attachment | undefined {
  return attachments.find((attachment) => pathOf(attachment.url) === pathOf(url));
}

/** The page loads nothing from elsewhere, so another site's picture is only a link. */
export function picture(url: string, attachments: Attachment[], className = "", alt?: string | null): HTMLElement {
  const src = localAddress(url);
  if (!src) return link(url, "", url);
  const attachment = attachmentAt(url, attachments);
  const image = element("img", { src, alt: alt ?? attachment?.description ?? attachment?.filename ?? "" });
  return link(src, `picture ${className}`, image);
}

function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function fileCard(url: string, attachments: Attachment[]): HTMLElement {
  const { filename = "file", size = 0 } = attachmentAt(url, attachments) ?? {};
  const download = element("a", { href: localAddress(url) ?? url, download: filename }, filename);
  return element("div", "file", element("span", "icon", "📄"), download, element("small", "", formatSize(size)));
}

export function renderAttachment(attachment: Attachment): HTMLElement {
  const show = attachment.content_type?.startsWith("image/") ? picture : fileCard;
  return show(attachment.url, [attachment]);
}

export function card(colour: number | null | undefined, ...children: Child[]): HTMLElement {
  const made = element("div", "card", ...children);
  if (typeof colour === "number") made.style.borderLeftColor = `#${colour.toString(16).padStart(6, "0")}`;
  return made;
}

export function renderEmbed(embed: Embed, attachments: Attachment[]): HTMLElement {
  const fields = embed.fields?.map(({ name, value, inline }) =>
    element("div", inline ? "inline" : "", markdown(name, "title"), markdown(value)),
  );
  return card(
    embed.color,
    embed.thumbnail && picture(embed.thumbnail.url, attachments, "thumbnail"),
    embed.author && element("b", "", embed.author.name),
    embed.title && markdown(embed.title, "title"),
    embed.description && markdown(embed.description),
    fields && element("div", "fields", ...fields),
    embed.image && picture(embed.image.url, attachments),
    embed.footer && element("small", "", embed.footer.text),
  );
}
