import { setTimeout as sleep } from "node:timers/promises";
import { type Random, seededRandom } from "../../src/engine/random.ts";
import { useComponent } from "../../src/playground/client/components.ts";
import { Blocked } from "../../src/playground/client/seat.ts";
import { flatten } from "../../src/playground/shared/components.ts";
import type { Component } from "../../src/playground/shared/shapes.ts";
import type { World } from "../../src/playground/world/world.ts";
import { type Chat, type ChatUser, file, type Reply } from "../../test/support/driver.ts";

const PAIRS = 8;
/** With two shards or three, these are on different ones. */
const PLACES = ["general", "elsewhere"];

/** A board that reached a screen. */
export interface Shown {
  readonly id: string;
  readonly step: number;
  readonly content: string;
}

/** Pairs of users who share boards and press whatever they see, whether or not the bot is there. */
export class Crowd {
  readonly shown: Shown[] = [];
  /** The custom id of each press, with what it picked, by its interaction's id. */
  readonly pressed = new Map<string, string>();
  readonly #world: World;
  readonly #chat: Chat;
  readonly #seed: string;
  #isPlaying = true;

  constructor(world: World, chat: Chat, seed: string) {
    this.#world = world;
    this.#chat = chat;
    this.#seed = seed;
    world.events.on("post", ({ message: { content } }) => {
      const [, id, step] = /Game (\w+) · Step (\d+)/.exec(content) ?? [];
      if (id) this.shown.push({ id, step: Number(step), content });
    });
  }

  play() {
    return Promise.all(Array.from({ length: PAIRS }, (_, pair) => this.#playPair(pair)));
  }

  stop() {
    this.#isPlaying = false;
  }

  async #playPair(pair: number) {
    const random = seededRandom(`${this.#seed} ${pair}`);
    const users = ["a", "b"].map((name) => this.#chat.user(`${name}${pair}`).in(PLACES[pair % 2]));
    let board: Reply | undefined;
    while (this.#isPlaying) {
      await sleep(50 + random.below(250));
      if (!this.#chat.gateway.online && random.below(30) > 0) continue;
      const isOver = !board?.menus.length || !this.#world.posts.get(board.id);
      const action =
        !board || isOver || random.below(40) === 0 ? this.#command(users, random) : this.#meddle(users, board, random);
      const answered = action.catch((error) => {
        // Unanswered actions are expected, and the chat records those that were the bot's fault.
        if (error instanceof TypeError) throw error;
        return undefined;
      });
      const reply = await Promise.race([answered, sleep(1200)]);
      if (reply?.menus.length && /Game \w+/.test(reply.text)) board = reply;
      // Now and then a client shows an old version of the message.
      else if (board && this.#world.posts.get(board.id) && random.below(8) > 0) board = this.#chat.current(board);
    }
  }

  #command([first, second]: ChatUser[], random: Random): Promise<Reply> {
    const trouble = { fault: random.pick([undefined, undefined, "stalls", "expired", "oversized"] as const) };
    const turns = random.pick(["alternate", "free"]);
    // The audit can compare only code blocks.
    const view = random.pick(["text", "text", "text", "picture"]);
    return random.pick([
      () => first.command("dungeon", { mode: "play", monsters: random.below(3), view }),
      () => first.command("dungeon", { view }),
      () =>
        first.command("puzzle", { level: 1 + random.below(20), partner: random.pick([first, second]), turns, view }),
      () => first.command("puzzle", { level: 13, turns: "channel", view }),
      () => first.command("daily"),
      () => first.in(random.pick(PLACES)).command("resume"),
      () => second.command("replay"),
      () => second.command("solve", { map: file("map.txt", "1 3 1\nW.$", trouble) }),
    ])();
  }

  async #meddle(users: ChatUser[], board: Reply, random: Random): Promise<undefined> {
    const roll = random.below(200);
    if (roll === 0) return void this.#chat.deleteMessage(board);
    if (roll === 1) for (const { id } of this.#chat.threads()) this.#chat.setThread(id, { archived: true });

    const controls = flatten(board.raw.components).filter(({ custom_id, disabled }) => custom_id && !disabled);
    const arrows = controls.filter(({ emoji }) => /[⬆⬇⬅➡]/u.test(emoji?.name ?? ""));
    let control: Component = random.pick(arrows.length > 0 && roll > 50 ? arrows : controls);
    if (roll < 12) control = { ...control, custom_id: garbled(control.custom_id as string, random) };
    const { directory } = this.#world;
    const user = directory.user(users[random.below(3) % 2].name);
    const seat = { world: this.#world, user, place: this.#world.posts.get(board.id)?.place as never };
    const picks = control.options ? [random.pick(control.options).value] : control.type === 2 ? [] : [user.id];
    try {
      const sent = Array.from({ length: roll % 10 === 0 ? 2 : 1 }, () => useComponent(seat, board.id, control, picks));
      for (const { interaction } of sent) this.pressed.set(interaction.id, [control.custom_id, ...picks].join(":"));
      await Promise.all(sent.map(({ answer }) => answer));
    } catch (error) {
      if (!(error instanceof Blocked)) throw error;
    }
    return undefined;
  }
}

function garbled(customId: string, random: Random) {
  const parts = customId.split(":");
  parts[random.below(parts.length)] = random.pick([
    "",
    "0",
    "99999",
    "-1",
    "puzzle",
    "dungeon",
    "replay",
    "undo",
    "NaN",
    "💥",
  ]);
  return parts.join(":") || "x";
}
