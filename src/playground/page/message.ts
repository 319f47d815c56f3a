import { type Attachment, CommandKind, Flag, type Message } from "../shared/shapes.ts";
import { renderComponent } from "./components.ts";
import { currentView } from "./connection.ts";
import { openPicker } from "./dialogs.ts";
import { avatar, button, type Child, element, named } from "./dom.ts";
import { formatTime, markdown } from "./markdown.ts";
import { pathOf, renderAttachment, renderEmbed } from "./media.ts";
import { actOnMessage } from "./outcomes.ts";

/** The files shown on their own: not those inside an embed, and under Components V2 none. */
function looseAttachments({ attachments, embeds, flags }: Message): Attachment[] {
  if (flags & Flag.componentsV2) return [];
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image, thumbnail]).map((it) => it && pathOf(it.url));
  return attachments.filter(({ url }) => !embedded.includes(pathOf(url)));
}

function renderBody(message: Message): Child[] {
  if (message.flags & Flag.loading) return [element("p", "thinking", `${message.author.global_name} is thinking…`)];
  const embeds = message.flags & Flag.suppressEmbeds ? [] : message.embeds;
  return [
    message.content && markdown(message.content, "content"),
    ...looseAttachments(message).map(renderAttachment),
    ...embeds.map((embed) => renderEmbed(embed, message.attachments)),
    ...message.components.map((component) => renderComponent(component, message)),
  ];
}

function appsButton(messageId: string): HTMLElement {
  const control = button("quiet apps", () => {
    const commands = currentView().commands.filter(({ type }) => type === CommandKind.message);
    openPicker({
      title: commands.length > 0 ? "Apps" : "No app has a command for messages",
      options: commands.map(({ name }) => ({ label: name, value: name })),
      onPick: ([name = ""]) => actOnMessage({ kind: "messageCommand", name, messageId }, control),
    });
  });
  control.textContent = "⋯";
  return named("Apps", control);
}

function privateNote(messageId: string): HTMLElement {
  const dismiss = button("link", () => actOnMessage({ kind: "dismiss", messageId }, dismiss), "Dismiss message");
  return element("small", "", "Only you can see this · ", dismiss);
}

function pingsMe({ mention_everyone, mentions, mention_roles }: Message): boolean {
  const { me, myRoleIds } = currentView();
  return (
    mention_everyone || mentions.some(({ id }) => id === me.id) || mention_roles.some((id) => myRoleIds.includes(id))
  );
}

/** The page is a client that has met nobody: it knows its own user, and those whom the message brings along. */
function hideUnknownNames(article: HTMLElement, { author, mentions }: Message): void {
  if (!author.bot) return;
  const known = [currentView().me, author, ...mentions].map(({ id }) => id);
  for (const pill of article.querySelectorAll<HTMLElement>("[data-user]")) {
    if (!known.includes(pill.dataset.user ?? "")) pill.textContent = "@unknown-user";
  }
}

export function renderMessage(message: Message): HTMLElement {
  const { id, author, interaction_metadata: cause } = message;
  const isPrivate = (message.flags & Flag.ephemeral) !== 0;
  const heading = element(
    "header",
    "",
    element("b", "", author.global_name),
    author.bot && element("span", "badge", "APP"),
    element("small", "", formatTime(new Date(message.timestamp), "t"), message.edited_timestamp && " (edited)"),
    appsButton(id),
  );
  const article = element(
    "article",
    { id },
    cause?.name && element("small", "cause", `${cause.user.global_name} used `, element("span", "mention", cause.name)),
    avatar(author),
    heading,
    element("div", "body", ...renderBody(message), isPrivate && privateNote(id), element("div", "notice")),
  );
  hideUnknownNames(article, message);
  article.classList.toggle("private", isPrivate);
  article.classList.toggle("pinged", pingsMe(message));
  return article;
}
