import { type Interaction, RESTJSONErrorCodes } from "discord.js";
import { LRUCache } from "lru-cache";
import { Refusal } from "../engine/refusal.ts";
import { lines, say, small, type Text, truncate } from "../engine/text.ts";
import type { Logger } from "../util/log.ts";
import { Answer } from "./answer.ts";
import { type Command, checkRanges, unknownControl } from "./command.ts";
import { hasCode, isBlockedByAutoMod } from "./errors.ts";
import { isManager, personOf } from "./people.ts";
import { isMember } from "./poster.ts";
import { UnconfirmedError } from "./rest.ts";
import type { ServerLanguages } from "./server-languages.ts";
import type { SetupTips } from "./setup-tips.ts";

const MOST_REFUSAL_LENGTH = 900;
/** Far more interactions than a person can start by hand at once. */
const MAX_IN_FLIGHT_PER_USER = 16;

export type Ending = "answered" | "refused" | "failed";
export type Observer = (command: string, ending: Ending, seconds: number) => void;

/** The services that the router updates on each interaction in a server. */
interface Listeners {
  readonly languages: ServerLanguages;
  readonly setupTips: SetupTips;
  noteName(guild: string, user: string, name: string): Promise<void>;
}

/** Hands each interaction to its command, and sees that it is answered whatever happens there. */
export class Router<Services extends Listeners> {
  readonly #commands: ReadonlyMap<string, Command<Services>>;
  readonly #services: Services;
  readonly #log: Logger;
  readonly #observe: Observer | undefined;
  readonly #seen = new LRUCache<string, true>({ max: 10_000 });
  readonly #inFlight = new Set<Promise<void>>();
  readonly #inFlightByUser = new Map<string, number>();
  #closing = false;

  constructor(commands: readonly Command<Services>[], services: Services, log: Logger, observe?: Observer) {
    this.#commands = new Map(commands.map((command) => [command.name, command]));
    this.#services = services;
    this.#log = log;
    this.#observe = observe;
  }

  receive(interaction: Interaction): void {
    // A resumed gateway session may deliver an event again.
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const handling = this.#handle(interaction).finally(() => this.#inFlight.delete(handling));
    this.#inFlight.add(handling);
  }

  /** Turns new interactions away, and resolves once those under way are answered. */
  async drain(): Promise<void> {
    this.#closing = true;
    await this.idle();
  }

  /** Resolves once the interactions under way are answered. */
  async idle(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  async #handle(interaction: Interaction): Promise<void> {
    const began = performance.now();
    const user = interaction.user.id;
    const [name = "", ...parts] =
      "customId" in interaction ? interaction.customId.split(":") : [interaction.commandName];
    const command = this.#commands.get(name);
    const warn = (err: unknown): void => this.#log.warn({ err, command: name }, "An answer did not reach Discord");
    const answer = new Answer(interaction, warn);
    let ending: Ending = "answered";
    try {
      if (this.#count(user, 1) > MAX_IN_FLIGHT_PER_USER) {
        throw new Refusal(say("busy-with-presses"));
      }
      if (this.#closing) throw new Refusal(say("restarting"));
      await answer.checkArrival();
      if (answer.isExpired) {
        ending = "failed";
        this.#log.warn({ command: name }, "An interaction arrived expired, and was left undone");
      } else await this.#dispatch(command, interaction, answer, parts);
    } catch (error) {
      ending = error instanceof Refusal && !error.cause ? "refused" : "failed";
      if (ending === "failed") this.#log.error({ err: error, command: name }, "An interaction failed");
      // A menu of people stays filled even after an edit.
      const reason = lines(explain(error), interaction.isUserSelectMenu() && small(say("pick-person-again")));
      // A refusal may quote any amount of someone's input, and only plain text can be cut anywhere.
      const plain = answer.language.plain(reason);
      await answer.tell(plain.length > MOST_REFUSAL_LENGTH ? truncate(plain, MOST_REFUSAL_LENGTH) : reason).catch(warn);
    }
    await answer.finish().catch(warn);
    this.#count(user, -1);
    this.#observe?.(command ? name : "unknown", ending, (performance.now() - began) / 1000);
  }

  async #dispatch(
    command: Command<Services> | undefined,
    interaction: Interaction,
    answer: Answer,
    parts: string[],
  ): Promise<void> {
    const { guildId, guildLocale } = interaction;
    const { user, name } = personOf(interaction.user, interaction.member);
    if (guildId !== null) {
      this.#services.languages.noteLocale(guildId, guildLocale);
      const { setupTips } = this.#services;
      if (setupTips.mayBeDue(guildId) && isManager(interaction) && isMember(interaction)) {
        answer.footnote = { text: small(say("setup-tip")), claim: () => setupTips.claim(guildId) };
      }
      // What needs no database, such as `/help`, works without one.
      answer.sharedLanguage = await this.#services.languages.of(guildId).catch(() => answer.sharedLanguage);
      await this.#services
        .noteName(guildId, user, name)
        .catch((err) => this.#log.warn({ err }, "A name was not stored"));
    }
    const call = {
      services: this.#services,
      answer,
      user,
      name,
      guild: interaction.guildId,
    };
    if (interaction.isMessageComponent() && command?.press) {
      // Discord sends several picks in no set order.
      const value = interaction.isAnySelectMenu() ? interaction.values.toSorted().join(":") : "";
      return command.press({ interaction, parts, value, picks: [], ...call });
    }
    if (interaction.isModalSubmit() && command?.press) {
      const fields = [...interaction.fields.fields.values()];
      const value = fields.find((field) => "value" in field)?.value ?? "";
      const picks = fields.flatMap((field) => ("values" in field ? field.values : []));
      return command.press({ ...call, interaction, parts, value: String(value), picks });
    }
    if (interaction.isAutocomplete()) return answer.suggest((await command?.suggest?.({ ...call, interaction })) ?? []);
    if (interaction.isChatInputCommand() && command?.run) {
      checkRanges(command, interaction);
      return command.run({ ...call, interaction });
    }
    if (interaction.isMessageContextMenuCommand() && command?.runOnMessage) {
      return command.runOnMessage({ ...call, interaction });
    }
    throw unknownControl();
  }

  #count(user: string, change: number): number {
    const count = (this.#inFlightByUser.get(user) ?? 0) + change;
    if (count === 0) this.#inFlightByUser.delete(user);
    else this.#inFlightByUser.set(user, count);
    return count;
  }
}

function explain(error: unknown): Text {
  if (error instanceof Refusal) return error.reason;
  if (error instanceof UnconfirmedError) return say("unconfirmed");
  if (isBlockedByAutoMod(error)) return say("blocked-by-automod");
  if (hasCode(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread, RESTJSONErrorCodes.ThreadLocked)) {
    return say("thread-archived");
  }
  if (hasCode(error, RESTJSONErrorCodes.MissingPermissions, RESTJSONErrorCodes.MissingAccess)) {
    return say("permission-lacking");
  }
  return say("went-wrong");
}
