import {
  DiscordAPIError,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { say, spaced, type Text, truncate } from "../engine/text.ts";
import type { Form, Screen, Suggestion } from "../render/screen.ts";
import type { Language } from "../text/language.ts";
import { MAX_OPTIONS, messageOf, modalOf } from "./message.ts";

/** Discord takes 25 MiB in one request whatever a user may upload, and a picture may go with the largest file. */
export function uploadLimit({ attachmentSizeLimit }: Interaction): number {
  return Math.min(attachmentSizeLimit ?? 10 * 2 ** 20, 20 * 2 ** 20);
}

/** Discord allows three seconds, and the network needs some of them. */
const DEFER_AFTER_MS = 1000;

/**
 * Answers one interaction in time and exactly once, whatever its handler does. It defers by itself when the handler
 * is slow, and sends one request at a time. Messages are already in Discord's form, so they go straight to
 * discord.js's REST client: converting them again would add a tenth to a press.
 */
export class Answer {
  readonly language: Language;
  readonly #interaction: Interaction;
  readonly #timer: NodeJS.Timeout;
  #stage: "unanswered" | "thinking" | "thinking privately" | "acknowledged" = "unanswered";
  #thinkPrivately = false;
  #expired = false;
  #requests: Promise<unknown> = Promise.resolve();

  constructor(interaction: Interaction, language: Language, onLateFailure: (error: unknown) => void) {
    this.language = language;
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
      if (interaction.isAutocomplete()) {
        await this.#acknowledge(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices: [] });
      } else if (!thinking && isOnMessage(interaction)) {
        await this.#acknowledge(InteractionResponseType.DeferredMessageUpdate);
      } else {
        await this.#acknowledge(
          InteractionResponseType.DeferredChannelMessageWithSource,
          flagsFor(this.#thinkPrivately),
        );
        this.#stage = this.#thinkPrivately ? "thinking privately" : "thinking";
      }
    });
  }

  /** A new message that the channel sees. */
  send(screen: Screen): Promise<void> {
    return this.#newMessage(screen, false);
  }

  /** A new message that only the caller sees. */
  whisper(screen: Screen): Promise<void> {
    return this.#newMessage(screen, true);
  }

  /** A few private words. */
  tell(...lines: Text[]): Promise<void> {
    return this.whisper({ lines });
  }

  /** Replaces the pressed message or, once a new message was announced or sent as the answer, that one. */
  update(screen: Screen): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (interaction.isAutocomplete()) return;
      if (this.#stage === "unanswered" && isOnMessage(interaction)) {
        const { body, files } = messageOf(screen, this.language);
        if (await this.#acknowledge(InteractionResponseType.UpdateMessage, body, files)) return;
      }
      await this.#editOriginal(screen);
    });
  }

  /** A form must be the first answer; when that moment has passed, the caller is asked to press again. */
  async ask(form: Form): Promise<void> {
    const shown = await this.#inTurn(async (interaction) => {
      if (this.#stage !== "unanswered" || !("showModal" in interaction)) return false;
      await this.#acknowledge(InteractionResponseType.Modal, modalOf(form, this.language));
      return true;
    });
    if (!shown) await this.tell(say("form-too-late"));
  }

  /** Offers those that hold every word typed so far. */
  suggest(all: readonly Suggestion[]): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (this.#stage !== "unanswered" || !interaction.isAutocomplete()) return;
      const words = String(interaction.options.getFocused()).toLowerCase().split(/\s+/);
      const choices = all
        .map(({ name, value }) => ({ name: this.language.plain(name), value }))
        .filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)))
        .slice(0, MAX_OPTIONS)
        .map(({ name, value }) => ({ name: truncate(name, 100), value }));
      await this.#acknowledge(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
    });
  }

  /** Acknowledges if nothing has yet, and resolves once every request has ended. */
  finish(): Promise<void> {
    clearTimeout(this.#timer);
    return this.defer();
  }

  #newMessage(screen: Screen, isPrivate: boolean): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (interaction.isAutocomplete()) return;
      if (this.#stage === "unanswered") {
        const { body, files } = messageOf(screen, this.language);
        const data = { ...body, ...flagsFor(isPrivate) };
        await this.#acknowledge(InteractionResponseType.ChannelMessageWithSource, data, files);
      } else if (this.#stage === (isPrivate ? "thinking privately" : "thinking")) {
        const { ping = [] } = screen;
        await this.#editOriginal({ ...screen, ping: [] });
        // Discord notifies nobody of an edit.
        if (ping.length > 0) await this.#followUp({ lines: [spaced(...ping.map((user) => ({ user })), "👆")], ping });
      } else {
        // A placeholder cannot change who sees it, so it makes way.
        if (this.#stage !== "acknowledged") await interaction.client.rest.delete(this.#original(), { auth: false });
        this.#stage = "acknowledged";
        await this.#followUp(screen, isPrivate);
      }
    });
  }

  /** False if Discord already had an answer, as when a retried request had arrived the first time. */
  async #acknowledge(type: InteractionResponseType, data?: object, files?: RawFile[]): Promise<boolean> {
    const { client, id, token } = this.#interaction;
    let isNew = true;
    try {
      await client.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, files, auth: false });
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
      isNew = false;
    }
    this.#stage = "acknowledged";
    return isNew;
  }

  #original(): `/${string}` {
    return Routes.webhookMessage(this.#interaction.applicationId, this.#interaction.token);
  }

  async #editOriginal(screen: Screen): Promise<void> {
    await this.#interaction.client.rest.patch(this.#original(), { ...messageOf(screen, this.language), auth: false });
    this.#stage = "acknowledged";
  }

  async #followUp(screen: Screen, isPrivate = false): Promise<void> {
    const { client, applicationId, token } = this.#interaction;
    const { body, files } = messageOf(screen, this.language);
    const request = { body: { ...body, ...flagsFor(isPrivate) }, files, auth: false };
    await client.rest.post(Routes.webhook(applicationId, token), request);
  }

  #inTurn<T>(request: (interaction: Interaction) => Promise<T>): Promise<T | undefined> {
    const result = this.#requests.then(() => (this.#expired ? undefined : request(this.#interaction)));
    this.#requests = result.catch((error: unknown) => {
      this.#expired ||= hasCode(error, RESTJSONErrorCodes.UnknownInteraction);
    });
    return result;
  }
}

function flagsFor(isPrivate: boolean): { flags?: MessageFlags } {
  return isPrivate ? { flags: MessageFlags.Ephemeral } : {};
}

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as RESTJSONErrorCodes);
}

function isOnMessage(interaction: Interaction): boolean {
  return interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
}
