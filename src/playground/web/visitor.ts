import type { WebSocket } from "ws";
import { askForSuggestions, offeredCommands, runCommand, runMessageCommand } from "../client/commands.ts";
import { type OpenModal, submitModal, useComponent } from "../client/components.ts";
import { postMessage, type Sent, visiblePost } from "../client/dispatch.ts";
import { Blocked, type Seat } from "../client/seat.ts";
import type { Action, Outcome, PlaceView, Update, View } from "../shared/protocol.ts";
import { canEnter, holdsMessages, isGuest, type Place, roleIdsOf } from "../world/directory.ts";
import { type Interaction, InteractionFailure } from "../world/interaction.ts";
import { channelTypeOf } from "../world/payloads.ts";
import { canSee, type Post } from "../world/posts.ts";
import type { World } from "../world/world.ts";
import { refetch } from "../world/writing.ts";
import { ticketSchema, toUpload, withUploads } from "./actions.ts";
import { listSamples, samplesByOption, starters } from "./guide.ts";

function noteOn(place: Place): string {
  if (place.recipient) return "Only you and the bot";
  if (place.thread?.locked) return "Locked thread";
  if (place.thread) return place.thread.archived ? "Archived thread" : "Thread";
  return isGuest(place) ? "The app is installed on your account, not in this server" : "";
}

function describePlace(place: Place, botName: string): PlaceView {
  const { id, name, guild, thread } = place;
  const common = {
    id,
    type: channelTypeOf(place),
    guildId: guild?.id ?? "@me",
    isThread: thread !== undefined,
    note: noteOn(place),
  };
  if (!guild) return { ...common, key: "dm", name: `@ ${botName}`, group: "Direct messages" };
  return { ...common, key: thread ? id : name, name: `${thread ? "↳" : "#"} ${name}`, group: `${guild.name} server` };
}

function viewFrom(seat: Seat): View {
  const { world, user, place } = seat;
  const { bot, regulars } = world.directory;
  // A DM exists only once it has been looked for.
  world.directory.findPlace("dm", user);
  const open = [...world.directory.places.values()].filter(
    (candidate) => canEnter(user, candidate) && holdsMessages(candidate),
  );
  const places = open
    .filter(({ thread }) => !thread)
    .flatMap((channel) => [channel, ...open.filter(({ thread }) => thread?.parentId === channel.id)]);
  const samples = listSamples();
  return {
    me: user,
    users: regulars.includes(user) ? regulars : [...regulars, user],
    roles: place.guild?.roles.map(({ id, name, color, mentionable }) => ({ id, name, color, mentionable })) ?? [],
    myRoleIds: roleIdsOf(user, place.guild),
    bot,
    online: world.gateway.online,
    place: describePlace(place, bot.username),
    places: places.map((each) => describePlace(each, bot.username)),
    commands: offeredCommands(seat),
    starters,
    samples,
    samplesByOption: samplesByOption(samples),
  };
}

const messagesShown = 100;

/** One open page. It is told only what its person can see in the place that it has open. */
export class Visitor {
  readonly #world: World;
  readonly #socket: WebSocket;
  #seat?: Seat;
  #modal?: OpenModal;

  constructor(world: World, socket: WebSocket) {
    this.#world = world;
    this.#socket = socket;
  }

  listen(): void {
    const { events } = this.#world;
    const onPost = (post: Post): void => this.#tellIfSeen(post, { kind: "message", message: post.message });
    const onDelete = (post: Post): void => this.#tellIfSeen(post, { kind: "delete", messageId: post.message.id });
    const onChange = (): void => this.#refresh();
    events.on("post", onPost).on("delete", onDelete).on("change", onChange);
    this.#socket
      .on("close", () => events.off("post", onPost).off("delete", onDelete).off("change", onChange))
      .on("error", () => this.#socket.terminate())
      .on("message", (data) => this.#receive(String(data)).catch(() => this.#socket.close(1008, "Bad request")));
  }

  #tell(update: Update): void {
    this.#socket.send(JSON.stringify(update));
  }

  #refresh(): void {
    const seat = this.#seat;
    if (!seat) return;
    if (this.#world.directory.has(seat.place)) this.#tell({ kind: "view", view: viewFrom(seat) });
    else this.#open(seat.user.username, seat.place.thread?.parentId ?? "general");
  }

  #tellIfSeen(post: Post, update: Update): void {
    if (post.place === this.#seat?.place && canSee(this.#seat.user, post)) this.#tell(update);
  }

  async #receive(text: string): Promise<void> {
    const { ticket, action } = ticketSchema.parse(JSON.parse(text));
    let outcome: Outcome;
    try {
      const sent = this.#perform(action);
      outcome = sent ? await this.#follow(sent, ticket) : {};
    } catch (error) {
      if (!(error instanceof Blocked)) throw error;
      outcome = { blocked: error.message };
    }
    this.#tell({ kind: "outcome", ticket, outcome });
  }

  #open(userName: string, placeKey: string, messageId?: string): undefined {
    const world = this.#world;
    const user = world.directory.user(userName);
    const place = world.directory.findPlace(placeKey, user);
    // Even #general can be deleted, but never a DM.
    if (!place || !canEnter(user, place)) return this.#open(userName, placeKey === "general" ? "dm" : "general");
    this.#seat = { world, user, place };
    this.#tell({ kind: "view", view: viewFrom(this.#seat) });
    const seen = world.posts.seenBy(user, place);
    // A link can lead to a message older than those usually shown.
    const linked = seen.findIndex(({ message }) => message.id === messageId);
    const posts = seen.slice(Math.min(-messagesShown, linked < 0 ? 0 : linked - seen.length));
    this.#tell({ kind: "messages", messages: posts.map((post) => refetch(world, post)) });
    return undefined;
  }

  /** Returns the interaction, if the action makes one. */
  #perform(action: Action): Sent | undefined {
    if (action.kind === "open") {
      this.#world.directory.locale = action.locale ?? this.#world.directory.locale;
      return this.#open(action.user, action.place, action.messageId);
    }
    const seat = this.#seat;
    if (!seat) throw new Blocked("No place is open.");
    switch (action.kind) {
      case "command":
        return runCommand(seat, action.path, withUploads(action.values));
      case "suggest":
        return askForSuggestions(seat, action.path, action.option, action.typed, withUploads(action.values));
      case "messageCommand":
        return runMessageCommand(seat, action.name, action.messageId);
      case "component":
        return useComponent(seat, action.messageId, action.component, action.picks);
      case "modal":
        if (!this.#modal) throw new Blocked("This form has expired.");
        return submitModal(seat, this.#modal, withUploads(action.values));
      case "post":
        postMessage(seat, action.text, action.files.map(toUpload));
        return undefined;
      case "dismiss": {
        const post = visiblePost(seat, action.messageId);
        if (!post.viewer) throw new Blocked("Only a private message can be dismissed.");
        seat.world.posts.delete(post);
        return undefined;
      }
    }
  }

  /** A bot may acknowledge a press silently and then edit or remove the message through its channel. */
  #follow(sent: Sent, ticket: number): Promise<Outcome> {
    const { events, posts } = this.#world;
    const { sourceId = "" } = sent.interaction.trigger;
    let resolve: (outcome: Outcome) => void;
    const changed = new Promise<Outcome>((settle) => {
      resolve = settle;
    });
    const onChange = ({ message }: Post): void => {
      if (message.id === sourceId) resolve({});
    };
    const onPost = (post: Post): void => {
      if (!post.interactionId) onChange(post);
    };
    const onDefer = (interaction: Interaction): void => {
      if (interaction !== sent.interaction) return;
      this.#tell({ kind: "deferred", ticket });
      if (posts.get(sourceId)) events.on("post", onPost).on("delete", onChange);
      else resolve({});
    };
    events.on("defer", onDefer);
    return Promise.race([this.#await(sent), changed]).finally(() => {
      events.off("defer", onDefer).off("post", onPost).off("delete", onChange);
    });
  }

  async #await({ interaction, answer }: Sent): Promise<Outcome> {
    try {
      const given = await answer;
      if (given.kind === "choices") return { choices: given.choices };
      if (given.kind === "message") return {};
      this.#modal = { modal: given.modal, opener: interaction.trigger };
      return { modal: given.modal };
    } catch (error) {
      if (!(error instanceof InteractionFailure)) throw error;
      // A press may be acknowledged and then rightly change nothing.
      const { state, lastRejection, originalId, trigger } = interaction;
      const isSilent = state === "acknowledged" && !lastRejection && originalId === trigger.sourceId;
      return isSilent ? {} : { failed: error.message };
    }
  }
}
