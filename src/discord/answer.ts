import {
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  type BaseMessageOptions,
  DiscordAPIError,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { mention } from "../render/markdown.ts";
import type { Upload } from "../render/upload.ts";
import { english } from "../text/language.ts";
import type { Row } from "./components.ts";

/** A whole message: whatever is left out is removed by an update. */
export interface Post {
  readonly content: string;
  readonly components?: readonly Row[];
  readonly files?: readonly Upload[];
  /** The only users that it may ping. */
  readonly ping?: readonly string[];
}

export const MAX_CONTENT = 2000;

/** Discord takes 25 MiB in one request whatever a user may upload, and a picture may go with the largest file. */
export function uploadLimit({ attachmentSizeLimit }: Interaction): number {
  return Math.min(attachmentSizeLimit ?? 10 * 2 ** 20, 20 * 2 ** 20);
}

/** Discord allows three seconds, and the network needs some of them. */
const DEFER_AFTER_MS = 1000;

export function payloadOf({ content, components = [], files = [], ping = [] }: Post): BaseMessageOptions {
  return {
    content,
    components,
    files: files.map(({ name, bytes, description }) => ({
      name,
      description: description === undefined ? undefined : english.plain(description),
      attachment: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength),
    })),
    allowedMentions: { parse: [], users: ping },
  };
}

/**
 * Answers one interaction in time and exactly once, whatever its handler does. It defers by itself when the handler
 * is slow, and sends one request at a time, because discord.js counts an answer only when it has completed.
 */
export class Answer {
  readonly #interaction: Interaction;
  readonly #timer: NodeJS.Timeout;
  #stage: "unanswered" | "thinking" | "thinking privately" | "acknowledged" = "unanswered";
  #thinkPrivately = false;
  #expired = false;
  #requests: Promise<unknown> = Promise.resolve();

  constructor(interaction: Interaction, onLateFailure: (error: unknown) => void) {
    this.#interaction = interaction;
    this.#timer = setTimeout(() => this.defer().catch(onLateFailure), DEFER_AFTER_MS);
  }

  /** Says that the answer will be private, so that a wait for it is private too. */
  expectPrivate(): void {
    this.#thinkPrivately = true;
  }

  /** Acknowledges now. On a pressed message this shows nothing, unless `thinking` announces a new message. */
  defer(thinking = false): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (this.#stage !== "unanswered") return;
      if (interaction.isAutocomplete()) await this.#acknowledge(interaction.respond([]));
      else if (!thinking && isOnMessage(interaction)) await this.#acknowledge(interaction.deferUpdate());
      else {
        await this.#acknowledge(interaction.deferReply(this.#thinkPrivately ? { flags: MessageFlags.Ephemeral } : {}));
        this.#stage = this.#thinkPrivately ? "thinking privately" : "thinking";
      }
    });
  }

  /** A new message that the channel sees. */
  send(post: Post): Promise<void> {
    return this.#newMessage(post, false);
  }

  /** A new message that only the caller sees. */
  whisper(post: Post | string): Promise<void> {
    return this.#newMessage(typeof post === "string" ? { content: post } : post, true);
  }

  /** Replaces the pressed message or, once a new message was announced or sent as the answer, that one. */
  update(post: Post): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (interaction.isAutocomplete()) return;
      if (this.#stage === "unanswered" && isOnMessage(interaction)) {
        if (await this.#acknowledge(sendUpdate(interaction, post))) return;
      }
      await interaction.webhook.editMessage("@original", payloadOf(post));
      this.#stage = "acknowledged";
    });
  }

  /** A form must be the first answer; when that moment has passed, the caller is asked to press again. */
  async showModal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    const shown = await this.#inTurn(async (interaction) => {
      if (this.#stage !== "unanswered" || !("showModal" in interaction)) return false;
      await this.#acknowledge(interaction.showModal(modal));
      return true;
    });
    if (!shown) await this.whisper("The form could not be opened in time. Please try again.");
  }

  suggest(choices: readonly APIApplicationCommandOptionChoice[]): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (this.#stage !== "unanswered" || !interaction.isAutocomplete()) return;
      await this.#acknowledge(interaction.respond(choices.slice(0, 25)));
    });
  }

  /** Acknowledges if nothing has yet, and resolves once every request has ended. */
  finish(): Promise<void> {
    clearTimeout(this.#timer);
    return this.defer();
  }

  #newMessage(post: Post, isPrivate: boolean): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (interaction.isAutocomplete()) return;
      const options = isPrivate ? { ...payloadOf(post), flags: MessageFlags.Ephemeral as const } : payloadOf(post);
      if (this.#stage === "unanswered") {
        await this.#acknowledge(interaction.reply(options));
        return;
      }
      if (this.#stage === (isPrivate ? "thinking privately" : "thinking")) {
        const { ping = [] } = post;
        await interaction.webhook.editMessage("@original", payloadOf({ ...post, ping: [] }));
        this.#stage = "acknowledged";
        // Discord notifies nobody of an edit.
        if (ping.length > 0)
          await interaction.webhook.send(payloadOf({ content: `${ping.map(mention).join(" ")} 👆`, ping }));
        return;
      }
      // A placeholder cannot change who sees it, so it makes way.
      if (this.#stage !== "acknowledged") await interaction.webhook.deleteMessage("@original");
      this.#stage = "acknowledged";
      await interaction.webhook.send(options);
    });
  }

  /** False if Discord already had an answer, as when a retried request had arrived the first time. */
  async #acknowledge(request: Promise<unknown>): Promise<boolean> {
    const isNew = await request.then(
      () => true,
      (error: unknown) => {
        if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
        return false;
      },
    );
    this.#stage = "acknowledged";
    return isNew;
  }

  #inTurn<T>(request: (interaction: Interaction) => Promise<T>): Promise<T | undefined> {
    const result = this.#requests.then(() => (this.#expired ? undefined : request(this.#interaction)));
    this.#requests = result.catch((error: unknown) => {
      this.#expired ||= hasCode(error, RESTJSONErrorCodes.UnknownInteraction);
    });
    return result;
  }
}

/** Nearly every press ends here. Text is already in Discord's form, and converting it would add a tenth to the press. */
function sendUpdate(interaction: Interaction & MessageAnswers, post: Post): Promise<unknown> {
  const { content, components = [], files = [] } = post;
  if (files.length > 0) return interaction.update(payloadOf(post));
  const data = { content, components, attachments: [], allowed_mentions: { parse: [] } };
  const body = { type: InteractionResponseType.UpdateMessage, data };
  return interaction.client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), {
    body,
    auth: false,
  });
}

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as RESTJSONErrorCodes);
}

function isOnMessage(interaction: Interaction): interaction is Interaction & MessageAnswers {
  return interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
}

interface MessageAnswers {
  deferUpdate(): Promise<unknown>;
  update(options: BaseMessageOptions): Promise<unknown>;
}
