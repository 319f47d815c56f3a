import {
  type APIMessage,
  ApplicationIntegrationType,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import { say, spaced, type Text, truncate } from "../engine/text.ts";
import type { Form, Screen, Suggestion } from "../render/screen.ts";
import { folded } from "../text/folded.ts";
import { type Language, printable } from "../text/language.ts";
import { languageFor } from "../text/languages.ts";
import { hasCode } from "./errors.ts";
import { MAX_CONTENT, MAX_OPTIONS, messageOf, modalOf } from "./message.ts";
import { clockOf } from "./rest.ts";
import { isAlone, isOnPrivateMessage } from "./threads.ts";

/** Discord takes 25 MiB in one request whatever a user may upload, and a picture may go with the largest file. */
export function uploadLimit({ attachmentSizeLimit }: Interaction): number {
  return Math.min(attachmentSizeLimit ?? 10 * 2 ** 20, 20 * 2 ** 20);
}

/** Characters kept spare, because a command in the footnote grows when it is made clickable. */
const ROOM_FOR_LINKS = 50;

const LIFETIME_MS = 3000;
/** The network needs some of an interaction's lifetime. */
const DEFER_AFTER_MS = 1000;
/** An interaction that was this long on its way may not live to see its answer. */
const LATE_MS = 1500;
/** Half a second of a 1 Mbit/s uplink. Discord counts an answer only when its last byte is there. */
const MOST_FIRST_ANSWER_BYTES = 64 * 1024;

/**
 * Answers one interaction in time and exactly once, whatever its handler does. It defers by itself when the handler
 * is slow, and sends one request at a time. Messages are already in Discord's form, so they go straight to
 * discord.js's REST client: converting them again would add a tenth to a press.
 */
export class Answer {
  /** The caller's. */
  readonly language: Language;
  /** Of a message that others see and use too. */
  sharedLanguage: Language;
  /** A line added to the first new message that has room for it, provided that `claim` returns true. */
  footnote: { readonly text: Text; claim(): Promise<boolean> } | undefined;
  readonly #interaction: Interaction;
  readonly #timer: NodeJS.Timeout;
  #stage: "unanswered" | "thinking" | "thinking privately" | "acknowledged" = "unanswered";
  #thinkPrivately = false;
  #expired = false;
  /** A client shows a menu's pick until its message is edited, and meanwhile does not send that option again. */
  #isPickShowing: boolean;
  #wasMadePrivate = false;
  /** Of the message that `update` replaces. */
  #isPrivate: boolean;
  /** The id of the last new message, if that had to be a follow-up. */
  #followedWith: string | undefined;
  readonly #ageOnArrival: number;
  #requests: Promise<unknown> = Promise.resolve();

  constructor(interaction: Interaction, onLateFailure: (error: unknown) => void) {
    this.language = languageFor(interaction.locale);
    this.sharedLanguage = isAlone({ interaction }) ? this.language : languageFor(interaction.guildLocale);
    this.#isPrivate = isOnPrivateMessage(interaction);
    this.#interaction = interaction;
    this.#isPickShowing = interaction.isAnySelectMenu();
    this.#ageOnArrival = clockOf(interaction.client.rest).ageOf(interaction.id);
    const wait = Math.max(0, Math.min(DEFER_AFTER_MS, LATE_MS - this.#ageOnArrival));
    this.#timer = setTimeout(() => this.defer().catch(onLateFailure), wait);
  }

  /** Discord has told the caller that this interaction failed, so it must change nothing. */
  get isExpired(): boolean {
    return this.#expired;
  }

  /** Whether a message for the channel was shown to the caller alone, as a server can demand of a person's own apps. */
  get wasMadePrivate(): boolean {
    return this.#wasMadePrivate;
  }

  languageOf({ isPersonal }: Screen, isPrivate = false): Language {
    return isPrivate || isPersonal ? this.language : this.sharedLanguage;
  }

  /** Defers an interaction that arrived late, so that Discord's reply sets `isExpired` before the handler runs. */
  async checkArrival(): Promise<void> {
    if (this.#ageOnArrival < LATE_MS) return;
    await this.defer().catch((error: unknown) => {
      if (!this.#expired) throw error;
    });
    if (!this.#expired && this.#ageOnArrival > LIFETIME_MS) clockOf(this.#interaction.client.rest).reset();
  }

  /** Says that the answer will be private, so that a wait for it is private too. */
  expectPrivate(): void {
    this.#thinkPrivately = true;
  }

  /** Acknowledges now. On a pressed message this shows nothing, unless `thinking` announces a new message. */
  defer(thinking = false): Promise<void> {
    return this.#inTurn(() => this.#defer(thinking, this.#thinkPrivately));
  }

  /** A new message that the channel sees. */
  send(screen: Screen): Promise<void> {
    return this.#newMessage(screen, false);
  }

  /** A new message that only the caller sees. */
  whisper(screen: Screen): Promise<void> {
    return this.#newMessage(screen, true);
  }

  /** Of the last new message. */
  sentMessageId(): Promise<string | undefined> {
    return this.#inTurn(
      async ({ client }) =>
        this.#followedWith ?? ((await client.rest.get(this.#routeOf(), { auth: false })) as APIMessage).id,
    );
  }

  /** A few private words. */
  tell(...lines: Text[]): Promise<void> {
    return this.whisper({ lines });
  }

  /** Replaces the pressed message or, once a new message was announced or sent as the answer, that one. */
  update(screen: Screen): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (interaction.isAutocomplete()) return;
      if (isHeavy(screen)) await this.#defer(false, this.#thinkPrivately);
      let isShown = false;
      if (this.#stage === "unanswered" && isOnMessage(interaction)) {
        const { body, files } = messageOf(screen, this.languageOf(screen, this.#isPrivate));
        isShown = await this.#acknowledge(InteractionResponseType.UpdateMessage, body, files);
      }
      if (!isShown) await this.#edit(screen, this.#followedWith);
      if (this.#followedWith === undefined) this.#isPickShowing = false;
    });
  }

  /** A way to replace the message that was last sent or updated, whatever is sent later. Discord allows it for 15 minutes. */
  editor(): (screen: Screen) => Promise<void> {
    const { rest } = this.#interaction.client;
    const [route, language] = [
      this.#routeOf(this.#followedWith),
      this.#isPrivate ? this.language : this.sharedLanguage,
    ];
    return async (screen) =>
      void (await rest.patch(route, { ...messageOf(screen, language), auth: false }).catch(unlessGone));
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
      const words = folded(String(interaction.options.getFocused())).split(/\s+/);
      const choices = all
        .map(({ name, value }) => ({ name: this.language.plain(name), value }))
        .filter(({ name }) => words.every((word) => folded(name).includes(word)))
        .slice(0, MAX_OPTIONS)
        .map(({ name, value }) => ({
          name: truncate(name, 100),
          value: typeof value === "string" ? printable(value) : value,
        }));
      await this.#acknowledge(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
    });
  }

  /** Acknowledges if nothing has yet, clears a menu's pick, and resolves once every request has ended. */
  finish(): Promise<void> {
    clearTimeout(this.#timer);
    return this.#inTurn(async () => {
      await this.#defer(false, this.#thinkPrivately);
      if (this.#isPickShowing) await this.#clearPick();
    });
  }

  async #defer(thinking: boolean, isPrivate: boolean): Promise<void> {
    const interaction = this.#interaction;
    if (this.#stage !== "unanswered") return;
    if (interaction.isAutocomplete()) {
      await this.#acknowledge(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices: [] });
    } else if (this.#isPickShowing || (!thinking && isOnMessage(interaction))) {
      // The token reaches the menu's message only as long as no other message is the answer.
      await this.#acknowledge(InteractionResponseType.DeferredMessageUpdate);
    } else {
      await this.#acknowledge(InteractionResponseType.DeferredChannelMessageWithSource, flagsFor(isPrivate));
      this.#isPrivate = isPrivate;
      this.#stage = isPrivate ? "thinking privately" : "thinking";
    }
  }

  /** The edit names no part of the message, so it cannot undo what another press has shown meanwhile. */
  async #clearPick(): Promise<void> {
    const interaction = this.#interaction;
    if (!interaction.isAnySelectMenu()) return;
    const { users, roles } = interaction.message.mentions;
    const body = { allowed_mentions: { parse: [], users: [...users.keys()], roles: [...roles.keys()] } };
    await interaction.client.rest.patch(this.#routeOf(), { body, auth: false }).catch(unlessGone);
  }

  async #withFootnote(screen: Screen, isPrivate: boolean): Promise<Screen> {
    const { footnote } = this;
    const language = this.languageOf(screen, isPrivate);
    const length = messageOf(screen, language).body.content?.length ?? 0;
    if (!footnote || length + language.markdown(footnote.text).length + ROOM_FOR_LINKS > MAX_CONTENT) return screen;
    this.footnote = undefined;
    return (await footnote.claim()) ? { ...screen, lines: [...screen.lines, footnote.text] } : screen;
  }

  async #newMessage(plain: Screen, isPrivate: boolean): Promise<void> {
    const screen = this.footnote ? await this.#withFootnote(plain, isPrivate) : plain;
    return this.#inTurn(async (interaction) => {
      if (interaction.isAutocomplete()) return;
      this.#isPrivate = isPrivate;
      if (this.#isPickShowing || isHeavy(screen)) await this.#defer(true, isPrivate);
      if (this.#stage === "unanswered") {
        const { body, files } = messageOf(screen, this.languageOf(screen, isPrivate));
        const data = { ...body, ...flagsFor(isPrivate) };
        await this.#acknowledge(InteractionResponseType.ChannelMessageWithSource, data, files, !isPrivate);
      } else if (this.#stage === (isPrivate ? "thinking privately" : "thinking")) {
        const { ping = [] } = screen;
        const shown = await this.#edit(screen);
        if (!isPrivate) this.#noteAudience(shown);
        // Discord notifies nobody of an edit.
        if (ping.length > 0) await this.#followUp({ lines: [spaced(...ping.map((user) => ({ user })), "👆")], ping });
      } else {
        // A placeholder cannot switch between public and private, so it is deleted and a follow-up is sent.
        if (this.#stage !== "acknowledged") {
          await interaction.client.rest.delete(this.#routeOf(), { auth: false }).catch(unlessGone);
        }
        this.#stage = "acknowledged";
        this.#followedWith = await this.#followUp(screen, isPrivate);
      }
    });
  }

  /** False if Discord already had an answer, as when a retried request had arrived the first time. */
  async #acknowledge(
    type: InteractionResponseType,
    data?: object,
    files?: RawFile[],
    isForChannel = false,
  ): Promise<boolean> {
    const { client, id, token, authorizingIntegrationOwners: owners } = this.#interaction;
    const mayBeMadePrivate = isForChannel && owners[ApplicationIntegrationType.GuildInstall] === undefined;
    const query = mayBeMadePrivate ? new URLSearchParams({ with_response: "true" }) : undefined;
    let isNew = true;
    try {
      const request = { body: { type, data }, files, query, auth: false };
      const result = await client.rest.post(Routes.interactionCallback(id, token), request);
      if (query) this.#noteAudience((result as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message);
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
      isNew = false;
    }
    this.#stage = "acknowledged";
    return isNew;
  }

  #noteAudience(forChannel: APIMessage | undefined): void {
    this.#wasMadePrivate ||= ((forChannel?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  /** Without an id, the first answer's message: after a silent deferral, the pressed one. */
  #routeOf(message?: string): `/${string}` {
    return Routes.webhookMessage(this.#interaction.applicationId, this.#interaction.token, message);
  }

  async #edit(screen: Screen, message?: string): Promise<APIMessage> {
    const request = { ...messageOf(screen, this.languageOf(screen, this.#isPrivate)), auth: false };
    const shown = await this.#interaction.client.rest.patch(this.#routeOf(message), request);
    this.#stage = "acknowledged";
    return shown as APIMessage;
  }

  async #followUp(screen: Screen, isPrivate = false): Promise<string> {
    const { client, applicationId, token } = this.#interaction;
    const { body, files } = messageOf(screen, this.languageOf(screen, isPrivate));
    const request = { body: { ...body, ...flagsFor(isPrivate) }, files, auth: false };
    const shown = (await client.rest.post(Routes.webhook(applicationId, token), request)) as APIMessage;
    if (!isPrivate) this.#noteAudience(shown);
    return shown.id;
  }

  #inTurn<T>(request: (interaction: Interaction) => Promise<T>): Promise<T | undefined> {
    const result = this.#requests.then(() => (this.#expired ? undefined : request(this.#interaction)));
    this.#requests = result.catch((error: unknown) => {
      this.#expired ||= hasCode(error, RESTJSONErrorCodes.UnknownInteraction);
    });
    return result;
  }
}

function isHeavy({ files = [] }: Screen): boolean {
  return files.reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST_FIRST_ANSWER_BYTES;
}

function unlessGone(error: unknown): void {
  if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
}

function flagsFor(isPrivate: boolean): { flags?: MessageFlags } {
  return isPrivate ? { flags: MessageFlags.Ephemeral } : {};
}

function isOnMessage(interaction: Interaction): boolean {
  return interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
}
