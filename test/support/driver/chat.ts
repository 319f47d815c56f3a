import { type ChannelType, type PermissionResolvable, PermissionsBitField } from "discord.js";
import type { Playground } from "../../../src/playground/server.ts";
import type { Fault, FaultHook } from "../../../src/playground/world/faults.ts";
import type { LinkSpeed } from "../../../src/playground/world/link.ts";
import {
  addChannel,
  addThread,
  changeThread,
  deletePlace,
  setBotMembership,
  setRoles,
} from "../../../src/playground/world/places.ts";
import type { Post } from "../../../src/playground/world/posts.ts";
import type { SeenRequest, World } from "../../../src/playground/world/world.ts";
import { openApiProblem } from "../openapi.ts";
import { ChatUser } from "./chat-user.ts";
import { causes, type Reply, snapshot } from "./reply.ts";
import { waitFor } from "./waiting.ts";

interface ChatOptions {
  /** False skips Discord's OpenAPI file, which a benchmark should not pay for. */
  openapi?: boolean;
  /** How long to wait for a deferred answer, and the default for `until` and `next`. */
  patienceMs?: number;
}

interface PlaceChanges {
  attachmentSizeLimit?: number;
  appPermissions?: PermissionResolvable;
  /** Permissions to take away from those the bot has there. */
  deny?: PermissionResolvable;
  forcePrivate?: boolean;
  blockedWords?: string[];
}

const listLimit = 1000;

function record<Item>(list: Item[], item: Item) {
  if (list.push(item) > listLimit) list.shift();
}

/** A test's view of a playground: its people, its messages, what the bot got wrong, and faults to inject. */
export class Chat {
  /** The latest requests that reached a route, and the latest refusals, whoever was at fault. */
  readonly requests: SeenRequest[] = [];
  readonly rejections: string[] = [];
  /** The lines in which the bot mentioned someone silently, whose name a client may then not know. */
  readonly namelessMentions: string[] = [];
  readonly #violations: string[] = [];
  readonly #unchecked: SeenRequest[] = [];
  readonly #world: World;

  constructor({ world }: Playground, { openapi = true, patienceMs }: ChatOptions = {}) {
    this.#world = world;
    world.patienceMs = patienceMs ?? world.patienceMs;
    world.events.on("rejection", ({ description, botsFault }) => {
      record(this.rejections, description);
      if (botsFault) record(this.#violations, description);
    });
    world.events.on("post", ({ message: { author, content, mentions }, viewer }) => {
      const known = [viewer, ...mentions].map((user) => user?.id);
      for (const line of author.bot && content.includes("<@") ? content.split("\n") : []) {
        if ([...line.matchAll(/(?<!\\)<@(\d+)>/g)].some(([, id]) => !known.includes(id)))
          record(this.namelessMentions, line);
      }
    });
    world.events.on("request", (request) => {
      record(this.requests, request);
      // Checked in batches, so that compiling a schema rarely counts against the bot's three seconds.
      if (openapi && this.#unchecked.push(request) >= listLimit) this.#checkRequests();
    });
  }

  /** What was rejected through the bot's own fault. A test that expects some may empty the list. */
  get violations() {
    this.#checkRequests();
    return this.#violations;
  }

  /** The menus whose last pick has not edited their message, so that a client would not send that option again. */
  get stuckMenus() {
    return [...this.#world.picks.values()].filter(({ excused }) => !excused).map(({ trigger }) => trigger.name);
  }

  /** How many connections the bot has opened for its requests. */
  get connections() {
    return this.#world.link.connections;
  }

  /** How many times the bot has PUT its commands. */
  get registrations() {
    return this.#world.registry.registrations;
  }

  get gateway() {
    const { online, identifies, resumes } = this.#world.gateway;
    return { online, identifies, resumes };
  }

  user(name: string) {
    return new ChatUser(this.#world, this.#world.directory.user(name), "general");
  }

  commands() {
    return this.#world.registry.commands;
  }

  /** Waits until a bot is connected and has commands; after a restart, pass the count of identifies to reach. */
  async ready(identifies = 1) {
    const { gateway, events } = this.#world;
    const check = () => (gateway.online && gateway.identifies >= identifies && this.commands().length > 0) || undefined;
    if (!(check() ?? (await waitFor(events, "change", 30_000, check)))) throw new Error("The bot did not connect.");
  }

  current(message: Reply) {
    return snapshot(this.#world, this.#post(message));
  }

  history(message: Reply) {
    return this.#world.posts.history(message.id).map((post) => snapshot(this.#world, post));
  }

  /** The message as soon as it satisfies the predicate, which may be now. */
  async until(message: Reply, predicate: (message: Reply) => unknown, timeoutMs = this.#world.patienceMs) {
    const check = (post: Post) =>
      post.message.id === message.id ? [snapshot(this.#world, post)].find(predicate) : undefined;
    const found = check(this.#post(message)) ?? (await waitFor(this.#world.events, "post", timeoutMs, check));
    if (!found) throw new Error(`The message never changed as expected. It says:\n${this.current(message).text}`);
    return found;
  }

  deleteMessage(message: Reply) {
    this.#world.posts.delete(this.#post(message));
  }

  /** Resolves true once the bot has tried to answer again, which Discord refuses, or false after a quiet second. */
  async redeliver(reply: Reply) {
    const sent = causes.get(reply);
    if (!sent) throw new Error("Only the reply that an action returned can be redelivered.");
    const isRetry = ({ path }: SeenRequest) => path.includes(`${sent.interaction.token}/callback`) || undefined;
    const retried = waitFor(this.#world.events, "request", 1000, isRetry);
    sent.redeliver();
    return (await retried) ?? false;
  }

  threads() {
    const { places, users } = this.#world.directory;
    return [...places.values()].flatMap(({ id, name, thread }) => {
      if (!thread) return [];
      const { memberIds, ...state } = thread;
      return { id, name, ...state, members: [...memberIds].flatMap((userId) => users.get(userId)?.username ?? []) };
    });
  }

  /** Archives, locks or reopens a thread, as time or a moderator would. */
  setThread(id: string, state: { archived?: boolean; locked?: boolean }) {
    changeThread(this.#world, this.#place(id), state);
  }

  /** Adds a channel to the Home server, and returns its id. */
  addChannel(name: string, type?: ChannelType, category?: string) {
    const kind = { type, categoryId: category && this.#place(category).id };
    return addChannel(this.#world, this.#world.directory.guilds[0], name, kind).id;
  }

  /** Ann starts a public thread. Returns its id. */
  addThread(channel: string, name: string) {
    const world = this.#world;
    const parent = this.#place(channel);
    if (!parent.guild || parent.thread) throw new Error(`"${channel}" cannot have threads.`);
    const ownerId = world.directory.user("ann").id;
    return addThread(world, parent, { id: world.nextId(), name, ownerId, private: false }).id;
  }

  /** Deletes a channel with its threads, or one thread. */
  deleteChannel(name: string) {
    const place = this.#place(name);
    if (!place.guild) throw new Error("A DM cannot be deleted.");
    deletePlace(this.#world, place);
  }

  /** Removes the bot from the server that the place is in. */
  removeBot(place: string) {
    setBotMembership(this.#world, this.#guild(place), false);
  }

  addBot(place: string) {
    setBotMembership(this.#world, this.#guild(place), true);
  }

  /** What someone is called in the server that they are in. */
  setNickname({ id, channelId }: ChatUser, nickname: string) {
    this.#guild(channelId).nicknames.set(id, nickname);
  }

  leaveServer({ id, channelId }: ChatUser) {
    this.#guild(channelId).departed.add(id);
  }

  /** Gives the Home server these of its roles, the lowest first, and the bot's own role these permissions. */
  arrangeRoles(names: string[], botPermissions: PermissionResolvable = 0n) {
    const guild = this.#guild("general");
    const roles = ["@everyone", ...names].flatMap((name) => guild.roles.filter((role) => role.name === name));
    const permissions = PermissionsBitField.resolve(botPermissions);
    setRoles(
      this.#world,
      guild,
      roles.map((role) => (role.isManaged ? { ...role, permissions } : role)),
    );
  }

  holdersOf(role: string) {
    return this.#guild("general")
      .roles.find(({ name }) => name === role)
      ?.holders.toSorted();
  }

  enableActivities() {
    this.#world.registry.entryPoint = {
      id: this.#world.nextId(),
      type: 4,
      name: "launch",
      description: "",
      handler: 2,
    };
  }

  /** Overrides a command's `default_member_permissions`, as a server's settings can. */
  showToEveryone(command: string) {
    if (!this.commands().some(({ name }) => name === command)) throw new Error(`There is no command "${command}".`);
    this.#world.registry.shownToEveryone.add(command);
    this.#world.events.emit("change");
  }

  /** Sets the window of every limit on a channel's posts, edits and deletes. 0 lifts them. */
  shortenRateLimits(windowMs: number) {
    this.#world.limits.windowMs = windowMs;
  }

  /** `place` is a name or a channel's id; "dm" is Ann's. Threads follow their channel. */
  configure(place: string, { appPermissions, deny = 0n, ...plain }: PlaceChanges) {
    const { settings } = this.#place(place);
    const granted = new PermissionsBitField(appPermissions ?? settings.appPermissions).remove(deny);
    Object.assign(settings, plain, { appPermissions: granted.bitfield });
  }

  /** Asks the hook about every REST request, until the returned function is called. */
  injectFaults(hook: FaultHook) {
    this.#world.faultHooks.add(hook);
    return () => void this.#world.faultHooks.delete(hook);
  }

  /** Fails the next requests whose "METHOD /path" matches. */
  failNext(fault: Fault, matching = /./, times = 1) {
    let left = times;
    const stop = this.injectFaults(({ method, path }) => {
      if (!matching.test(`${method} ${path}`)) return undefined;
      if (--left === 0) stop();
      return fault;
    });
    return stop;
  }

  /** Makes requests and interactions take the time of such a network; without one, none. */
  setLink(speed?: LinkSpeed) {
    this.#world.link.speed = speed;
  }

  /** Interactions reach the bot this much later from now on. */
  delayInteractions(milliseconds: number) {
    this.#world.link.eventDelayMs = milliseconds;
  }

  /** Cuts the gateway connection; the bot may resume, and then gets what it missed. */
  dropGateway() {
    this.#world.gateway.drop();
  }

  #post(message: Reply) {
    const post = this.#world.posts.get(message.id);
    if (!post) throw new Error("That message no longer exists.");
    return post;
  }

  #place(name: string) {
    const { directory } = this.#world;
    const place = directory.findPlace(name, directory.user("ann"));
    if (!place) throw new Error(`There is no place "${name}".`);
    return place;
  }

  #guild(place: string) {
    const { guild } = this.#place(place);
    if (!guild) throw new Error(`"${place}" is not in a server.`);
    return guild;
  }

  #checkRequests() {
    for (const request of this.#unchecked.splice(0)) {
      const problem = openApiProblem(request);
      if (problem) record(this.#violations, problem);
    }
  }
}
