import { type Interaction, RESTJSONErrorCodes } from "discord.js";
import { LRUCache } from "lru-cache";
import { Refusal } from "../engine/refusal.ts";
import { shorten } from "../engine/words.ts";
import type { Logger } from "../log.ts";
import { plain } from "../render/markdown.ts";
import { english } from "../text/language.ts";
import { Answer, hasCode } from "./answer.ts";
import { type Command, unknownControl } from "./command.ts";
import { FIELD_ID } from "./components.ts";

/** Far more than fingers can have under way. */
const MAX_IN_FLIGHT_PER_USER = 16;

export type Ending = "answered" | "refused" | "failed";
export type Observer = (command: string, ending: Ending, seconds: number) => void;

/** Hands each interaction to its command, and sees that it is answered whatever happens there. */
export class Router<Services> {
  readonly #commands: ReadonlyMap<string, Command<Services>>;
  readonly #services: Services;
  readonly #log: Logger;
  readonly #observe: Observer | undefined;
  readonly #seen = new LRUCache<string, true>({ max: 10_000 });
  readonly #inFlight = new Set<Promise<void>>();
  readonly #inFlightByUser = new Map<string, number>();
  #closing = false;

  constructor(commands: readonly Command<Services>[], services: Services, log: Logger, observe?: Observer) {
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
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
        throw new Refusal("I am busy with your earlier presses. Wait for them, then try again.");
      }
      if (this.#closing) throw new Refusal("I am restarting. Your games are safe: try again in a moment.");
      await this.#dispatch(command, interaction, answer, parts);
    } catch (error) {
      ending = error instanceof Refusal && !error.cause ? "refused" : "failed";
      if (ending === "failed") this.#log.error({ err: error, command: name }, "An interaction failed");
      await answer.whisper(explain(error)).catch(warn);
    }
    await answer.finish().catch(warn);
    this.#count(user, -1);
    this.#observe?.(command ? name : "unknown", ending, (performance.now() - began) / 1000);
  }

  #dispatch(
    command: Command<Services> | undefined,
    interaction: Interaction,
    answer: Answer,
    parts: string[],
  ): Promise<void> {
    const call = { services: this.#services, answer, user: interaction.user.id, guild: interaction.guildId };
    if (interaction.isMessageComponent() && command?.press) {
      const value = interaction.isAnySelectMenu() ? (interaction.values[0] ?? "") : "";
      return command.press({ interaction, parts, value, ...call });
    }
    if (interaction.isModalSubmit() && command?.press) {
      return command.press({ ...call, interaction, parts, value: interaction.fields.getTextInputValue(FIELD_ID) });
    }
    if (interaction.isAutocomplete()) return answer.suggest(command?.suggest?.({ ...call, interaction }) ?? []);
    if (interaction.isChatInputCommand() && command?.run) return command.run({ ...call, interaction });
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

function explain(error: unknown): string {
  if (error instanceof Refusal) return plain(shorten(english.plain(error.reason), 900));
  if (hasCode(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread, RESTJSONErrorCodes.ThreadLocked)) {
    return "This thread is archived. Your game is safe: use /resume in an open channel.";
  }
  if (hasCode(error, RESTJSONErrorCodes.MissingPermissions, RESTJSONErrorCodes.MissingAccess)) {
    return "I lack a permission for that here. Your game is safe: ask an admin, or use /resume elsewhere.";
  }
  return "Something went wrong on my side. No move you saw is lost: try again, or use /resume.";
}
