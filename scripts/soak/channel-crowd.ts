import { setTimeout as sleep } from "node:timers/promises";
import { type Random, seededRandom } from "../../src/engine/random.ts";
import { useComponent } from "../../src/playground/client/components.ts";
import { flatten } from "../../src/playground/shared/components.ts";
import type { Fault } from "../../src/playground/world/faults.ts";
import type { Post } from "../../src/playground/world/posts.ts";
import type { SeenRequest, World } from "../../src/playground/world/world.ts";
import { snapshot } from "../../test/support/driver/reply.ts";
import { type Chat, type ChatUser, file, type Reply } from "../../test/support/driver.ts";

const TINY_LEVEL = "WWW\nW$1\nW&1\nWWW";
const TINY_LEVELS = 25;
const PEOPLE = 4;
/** Final answers, after which the bot rightly leaves a channel alone until somebody plays there. */
const REFUSALS: Fault[] = [10008, 50013];

/** Boards of people's own games, which answer an interaction, may stand in the same channel. */
export const isBoard = ({ message }: Post) =>
  !message.webhook_id && JSON.stringify(message.components).includes('"puzzle:');

/** People who move, chat, vote, propose and pick plans, and ask for the board in game channels. */
export class ChannelCrowd {
  /** The ids of the game channels. */
  readonly channels: string[] = [];
  /** The messages that the bot was not allowed to remove. */
  readonly unremovable = new Set<string>();
  readonly counts = { chats: 0, votes: 0, boards: 0, proposals: 0 };
  /** While it is true, boards are deleted and posts refused, which only a player's next action mends. */
  isHarsh = true;
  readonly #world: World;
  readonly #chat: Chat;
  readonly #pressed: Map<string, string>;
  /** By id, oldest first. */
  readonly #boards = new Map<string, Post>();
  /** The channels where the last post may have arrived without the bot's knowing. */
  readonly #inDoubt = new Set<string>();
  #isPlaying = true;

  constructor(world: World, chat: Chat, pressed: Map<string, string>) {
    this.#world = world;
    this.#chat = chat;
    this.#pressed = pressed;
    world.events.on("post", (post) => {
      if (this.channels.includes(post.place.id) && isBoard(post)) this.#boards.set(post.message.id, post);
      else this.#boards.delete(post.message.id);
    });
    world.events.on("delete", ({ message }) => this.#boards.delete(message.id));
  }

  /** Two channels of tiny levels and one of the campaign, in code blocks; in another server, one in pictures. */
  async setUp() {
    const ann = this.#chat.user("ann");
    await ann.command("setup server", { view: "text" });
    for (let level = 1; level <= TINY_LEVELS; level++)
      await ann.command("levels add", { file: file(`tiny-${level}.screen`, TINY_LEVEL), pack: "tiny" });
    for (const [place, options] of [
      [this.#chat.addChannel("tiny"), { pack: "tiny", cooldown: 0, role: "puzzlers" }],
      [this.#chat.addChannel("tiny-too"), { pack: "tiny" }],
      [this.#chat.addChannel("campaign"), { cooldown: 0 }],
      ["elsewhere", {}],
    ] as const) {
      const owner = ann.in(place);
      this.channels.push(owner.channelId);
      await owner.command("setup channel", { ...options, pace: 0 });
    }
  }

  /** The fault that a request gets in place of this one. */
  temper({ method, path }: SeenRequest, fault: Fault | undefined): Fault | undefined {
    const [, channel, message] = /channels\/(\d+)\/messages(?:\/(\d+))?/.exec(path) ?? [];
    if (!this.channels.includes(channel)) return fault;
    const isRefusal = fault !== undefined && REFUSALS.includes(fault);
    // A bot that is shut out before it can learn what became of a post cannot be blamed for leaving it there.
    if (isRefusal && (!this.isHarsh || method === "GET" || this.#inDoubt.has(channel))) return undefined;
    if (method === "POST" && fault === "lost") this.#inDoubt.add(channel);
    if (method === "POST" && fault === undefined) this.#inDoubt.delete(channel);
    if (method === "DELETE" && (isRefusal || fault === 50083)) this.unremovable.add(message);
    return fault;
  }

  play(seed: string) {
    const people = this.channels.flatMap((channel, number) =>
      Array.from({ length: PEOPLE }, (_, index) => this.#chat.user(`c${number}p${index}`).in(channel)),
    );
    return Promise.all(people.map((user) => this.#playAs(user, seededRandom(`${seed} ${user.name}`))));
  }

  stop() {
    this.#isPlaying = false;
  }

  async #playAs(user: ChatUser, random: Random) {
    while (this.#isPlaying) {
      if (this.#chat.gateway.online || random.below(30) === 0) {
        this.#act(user, random).catch((error) => {
          // Unanswered actions are expected, and the chat records those that were the bot's fault.
          if (error instanceof TypeError) throw error;
        });
      }
      await sleep(100 + random.below(1200));
    }
  }

  async #propose(user: ChatUser, board: Reply, random: Random) {
    let copy = await user.use(board, "try");
    for (let presses = random.below(2); presses >= 0; presses--)
      copy = await user.use(copy, random.pick(["right", "right", "down"]));
    if ((await user.use(copy, "propose")).updated) this.counts.proposals++;
  }

  async #act(user: ChatUser, random: Random) {
    const boards = [...this.#boards.values()].filter(({ place }) => place.id === user.channelId);
    const roll = random.below(100);
    if (roll < 6) {
      this.counts.chats++;
      return user.post({ content: "go right!" });
    }
    const isMissing = boards.every(({ message }) => this.unremovable.has(message.id));
    if (roll < 8 || (isMissing && roll < 30)) {
      this.counts.boards++;
      return user.command("board");
    }
    if (boards.length === 0) return;
    const board = roll < 40 ? random.pick(boards) : boards[boards.length - 1];
    if (this.isHarsh && random.below(200) === 0) return this.#world.posts.delete(board);

    // Any move ends a plan, so in one channel people hardly move by themselves.
    const isPlanning = random.below(100) < (user.channelId === this.channels[1] ? 95 : 10);
    const hasPlans = JSON.stringify(board.message.components).includes('"plan:');
    if (isPlanning && !hasPlans) return this.#propose(user, snapshot(this.#world, board), random);

    const controls = flatten(board.message.components).filter(({ custom_id, disabled }) => custom_id && !disabled);
    const showing = (face: RegExp) => controls.filter(({ emoji }) => face.test(emoji?.name ?? ""));
    const [votes, arrows, right] = [showing(/🗳/u), showing(/[⬆⬇⬅➡]/u), showing(/➡/u)];
    const plans = controls.flatMap((menu) => {
      const options = menu.options?.filter(({ value }) => value.startsWith("plan:")) ?? [];
      return options.length > 0 ? [{ ...menu, options }] : [];
    });
    const wanted =
      plans.length > 0 && isPlanning ? plans : random.pick([votes, controls, controls, arrows, right, right]);
    const control = random.pick(wanted.length > 0 ? wanted : controls);
    if (votes.includes(control)) this.counts.votes++;
    const seat = { world: this.#world, user: this.#world.directory.user(user.name), place: board.place };
    const picks = control.options ? [random.pick(control.options).value] : [];
    const { interaction, answer } = useComponent(seat, board.message.id, control, picks);
    this.#pressed.set(interaction.id, [control.custom_id, ...picks].join(":"));
    return answer;
  }
}
