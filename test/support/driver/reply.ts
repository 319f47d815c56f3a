import type { OpenModal } from "../../../src/playground/client/components.ts";
import type { Sent } from "../../../src/playground/client/dispatch.ts";
import {
  displayedTexts,
  embedTexts,
  flatten,
  isSelect,
  modalFields,
} from "../../../src/playground/shared/components.ts";
import { Kind, type Message } from "../../../src/playground/shared/shapes.ts";
import type { Post } from "../../../src/playground/world/posts.ts";
import type { World } from "../../../src/playground/world/world.ts";
import { blankPost } from "../../../src/playground/world/writing.ts";

export interface ShownModal extends OpenModal {
  title: string;
  customId: string;
  fields: { label: string; customId?: string; value?: string; placeholder?: string }[];
}

/** One version of a message, as a person saw it. Later edits do not change it. */
export interface Reply {
  id: string;
  channelId: string;
  author: string;
  /** The content, then the text of the embeds and of Components V2. */
  text: string;
  content: string;
  private: boolean;
  /** The answer edited the pressed message instead of making a new one. */
  updated: boolean;
  buttons: { label?: string; emoji?: string; customId?: string; disabled: boolean; style?: number; url?: string }[];
  menus: {
    placeholder?: string;
    customId?: string;
    disabled: boolean;
    options: { label: string; value: string; description?: string }[];
  }[];
  files: { name: string; bytes: Buffer; description?: string }[];
  /** The names of those whom this version pinged, its roles as "@puzzlers", and "everyone". */
  pinged: string[];
  modal?: ShownModal;
  interactionId?: string;
  /** The message as Discord's JSON. */
  raw: Message;
}

/** The interactions behind the replies that actions returned. */
export const causes = new WeakMap<Reply, Sent>();

/** The mark of the pseudo-language, which tests read through. */
export const DOT = "\u0323";

export function undotted<Data>(data: Data): Data {
  const json = JSON.stringify(data);
  return json.includes(DOT) ? JSON.parse(json.replaceAll(DOT, "")) : data;
}

export function snapshot(world: World, post: Post, extra: Partial<Reply> = {}): Reply {
  const message = undotted(post.message);
  const components = flatten(message.components);
  const texts = [message.content, ...message.embeds.flatMap(embedTexts), ...displayedTexts(message.components)];
  const roles = post.place.guild?.roles.filter(({ id }) => message.mention_roles.includes(id)) ?? [];
  return Object.freeze({
    id: message.id,
    channelId: message.channel_id,
    author: message.author.username,
    text: texts.filter(Boolean).join("\n"),
    content: message.content,
    private: post.viewer !== undefined,
    updated: false,
    buttons: components
      .filter(({ type }) => type === Kind.button)
      .map(({ label, emoji, custom_id: customId, disabled = false, style, url }) => {
        return { label, emoji: emoji?.name, customId, disabled, style, url };
      }),
    menus: components.filter(isSelect).map(({ placeholder, custom_id: customId, disabled = false, options = [] }) => ({
      placeholder,
      customId,
      disabled,
      options: options.map(({ label, value, description }) => ({
        label,
        value,
        description: description ?? undefined,
      })),
    })),
    files: message.attachments.map(({ id, filename, description }) => {
      return { name: filename, bytes: world.files.get(id)?.bytes ?? Buffer.alloc(0), description };
    }),
    pinged: [
      ...message.mentions.map((user) => user.username),
      ...roles.map(({ name }) => `@${name}`),
      ...(message.mention_everyone ? ["everyone"] : []),
    ],
    interactionId: post.interactionId,
    raw: message,
    ...extra,
  });
}

function modalReply(world: World, open: OpenModal, interactionId: string): Reply {
  const { modal, opener } = open;
  const fields = modalFields(modal).map(({ label, input: { custom_id, value, placeholder } }) => {
    return { label, customId: custom_id, value, placeholder };
  });
  const shown = { ...open, title: modal.title, customId: modal.custom_id, fields };
  const nothing = blankPost(world, opener.place, world.directory.bot);
  return snapshot(world, nothing, { id: opener.sourceId ?? "", private: true, modal: shown, interactionId });
}

export async function replyTo(world: World, sent: Sent): Promise<Reply> {
  const answer = await sent.answer;
  if (answer.kind === "choices") throw new Error("Suggestions are not a reply.");
  const reply =
    answer.kind === "modal"
      ? modalReply(world, { modal: undotted(answer.modal), opener: sent.interaction.trigger }, sent.interaction.id)
      : snapshot(world, answer.post, { updated: answer.updated });
  causes.set(reply, sent);
  return reply;
}
