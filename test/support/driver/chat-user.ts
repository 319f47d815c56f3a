import { askForSuggestions, runCommand, runMessageCommand } from "../../../src/playground/client/commands.ts";
import { submitModal, useComponent } from "../../../src/playground/client/components.ts";
import { postMessage } from "../../../src/playground/client/dispatch.ts";
import type { Seat } from "../../../src/playground/client/seat.ts";
import { modalFields } from "../../../src/playground/shared/components.ts";
import { type Component, Kind, type User } from "../../../src/playground/shared/shapes.ts";
import type { Upload } from "../../../src/playground/world/files.ts";
import { canSee, type Post } from "../../../src/playground/world/posts.ts";
import type { World } from "../../../src/playground/world/world.ts";
import { findButton, findControl, findField, findMenu, findOptionValue } from "./finding.ts";
import { type Reply, replyTo, type ShownModal, snapshot, undotted } from "./reply.ts";
import { waitFor } from "./waiting.ts";

type Value = string | number | boolean | Upload | ChatUser | undefined;

/** A file to attach. `trouble` makes its download go wrong, or makes it claim another size. */
export function file(name: string, data: string | Uint8Array, trouble: Pick<Upload, "fault" | "statedSize"> = {}) {
  return { name, bytes: Buffer.from(data), ...trouble };
}

function withIds(options: Record<string, Value>) {
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, value instanceof ChatUser ? value.id : value]),
  );
}

function pickFrom(menu: Component, choice: string | ChatUser) {
  return choice instanceof ChatUser ? choice.id : findOptionValue(menu, choice);
}

/** One person in one place. Actions on a message happen wherever that message is. */
export class ChatUser {
  readonly id: string;
  readonly name: string;
  readonly channelId: string;
  readonly guildId: string | undefined;
  readonly #seat: Seat;

  constructor(world: World, user: User, placeName: string) {
    const place = world.directory.findPlace(placeName, user);
    if (!place) throw new Error(`There is no place "${placeName}".`);
    this.#seat = { world, user, place };
    this.id = user.id;
    this.name = user.username;
    this.channelId = place.id;
    this.guildId = place.guild?.id;
  }

  in(place: string) {
    return new ChatUser(this.#seat.world, this.#seat.user, place);
  }

  async command(path: string, options: Record<string, Value> = {}) {
    return replyTo(this.#seat.world, runCommand(this.#seat, path, withIds(options)));
  }

  async messageCommand(name: string, message: Reply) {
    return replyTo(this.#seat.world, runMessageCommand(this.#seat, name, message.id));
  }

  async suggest(path: string, option: string, typed = "", others: Record<string, Value> = {}) {
    const answer = await askForSuggestions(this.#seat, path, option, typed, withIds(others)).answer;
    return answer.kind === "choices" ? undotted(answer.choices) : [];
  }

  async post({ content = "", files = [] }: { content?: string; files?: Upload[] }) {
    return snapshot(this.#seat.world, postMessage(this.#seat, content, files));
  }

  async press(message: Reply, button: string) {
    return this.#use(message, findButton(message, button), []);
  }

  /** Uses a control by its id, wherever it is on the message and however it is labelled. */
  async use(message: Reply, id: string, choice?: string | ChatUser): Promise<Reply> {
    // A choice may have a button of its own, or be an option of More.
    if (typeof choice === "string" && findControl(message, `${id}:${choice}`))
      return this.use(message, `${id}:${choice}`);
    const found = findControl(message, id);
    if (!found) throw new Error(`No control "${id}" on:\n${message.text}`);
    const { component, within } = found;
    if (within === undefined) return this.#use(message, component, choice ? [pickFrom(component, choice)] : []);
    const values = component.options?.map(({ value }) => value) ?? [];
    const wanted = choice ? `${within}:${choice}` : within;
    return this.#use(message, component, [values.find((value) => `${value}:`.startsWith(`${wanted}:`)) ?? wanted]);
  }

  /** Picks several options of a menu at once, by their values. */
  async pick(message: Reply, id: string, ...values: string[]) {
    const found = findControl(message, id);
    if (!found) throw new Error(`No control "${id}" on:\n${message.text}`);
    return this.#use(message, found.component, values);
  }

  async choose(message: Reply, placeholder: string, ...choices: (string | ChatUser)[]) {
    const menu = findMenu(message, placeholder);
    const picks = choices.map((choice) => pickFrom(menu, choice));
    return this.#use(message, menu, picks);
  }

  /** Sends any custom id, whether or not the message has it: as a button, or with `values` as a string select. */
  async pressCustomId(message: Reply, customId: string, values?: string[]) {
    const type = values ? Kind.stringSelect : Kind.button;
    return this.#use(message, { type, custom_id: customId, min_values: 0, max_values: 25 }, values ?? []);
  }

  async submit(modal: ShownModal | undefined, fields: Record<string, string | ChatUser | Upload | Upload[]> = {}) {
    if (!modal) throw new Error("The answer was not a modal.");
    const values = Object.entries(fields).map(([label, value]) => {
      const { input } = findField(modalFields(modal.modal), label);
      const isPick = value instanceof ChatUser || (typeof value === "string" && input.options);
      return [input.custom_id, isPick ? pickFrom(input, value as string | ChatUser) : value];
    });
    return replyTo(this.#seat.world, submitModal(this.#seat, modal, Object.fromEntries(values)));
  }

  /** What this person sees in this place, oldest first. */
  messages() {
    const { world, user, place } = this.#seat;
    return world.posts.seenBy(user, place).map((post) => snapshot(world, post));
  }

  /** The newest such message that is already here, or else the first to come. */
  async next(predicate: (message: Reply) => unknown, timeoutMs = this.#seat.world.patienceMs) {
    const { world, user, place } = this.#seat;
    const found =
      this.messages().findLast(predicate) ??
      (await waitFor(world.events, "post", timeoutMs, (post: Post) =>
        post.place === place && canSee(user, post) ? [snapshot(world, post)].find(predicate) : undefined,
      ));
    if (!found) throw new Error(`${this.name} saw no such message. The last says:\n${this.messages().at(-1)?.text}`);
    return found;
  }

  #use(message: Reply, component: Component, picks: string[]) {
    return replyTo(this.#seat.world, useComponent(this.#seat, message.id, component, picks));
  }
}
