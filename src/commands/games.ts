/** `/games` and `/resume`: the ways back to a person's own games. */

import { Refusal } from "../engine/refusal.ts";
import { bold, dotted, lines, say, small, spaced, type Text } from "../engine/text.ts";
import { controlId, type Menu, type Screen } from "../render/screen.ts";
import { isGame, isPlayer, unknownGame, type Watchable } from "../sessions/access.ts";
import type { Game } from "../store/games.ts";
import { bringDown, linkToBoard } from "../table/live-board.ts";
import type { Call, Command } from "../table/services.ts";
import { postBoard } from "../table/start.ts";
import { openTable } from "../table/table.ts";
import { largestScreen, pressLargest } from "./largest.ts";
import {
  marksOf,
  nameOf,
  originOf,
  progressIn,
  SEARCHED_GAMES,
  stageNameOf,
  statusOf,
  suggestionOf,
  typedGameId,
  watchablesOf,
} from "./listing.ts";

const PAGE_SIZE = 8;

export const gamesCommand: Command = {
  name: "games",
  about: say("command-games"),
  options: [
    { name: "unfinished", type: "boolean", about: say("option-games-unfinished") },
    { name: "largest", type: "boolean", about: say("option-games-largest") },
  ],
  async run(call) {
    const { options } = call.interaction;
    const unfinished = options.getBoolean("unfinished") ?? false;
    await call.answer.whisper(await (options.getBoolean("largest") ? largestScreen(call) : page(call, 0, unfinished)));
  },
  async press(press) {
    const [number = "", filter] = press.parts;
    if (number === "largest") return pressLargest(press);
    await press.answer.update(await page(press, Number.parseInt(number, 10) || 0, filter === "unfinished"));
  },
};

async function page(call: Call, wanted: number, unfinished: boolean): Promise<Screen> {
  const { user } = call;
  const { store } = call.services;
  const total =
    (await store.games.countOfUser({ user, unfinished })) + (unfinished ? 0 : await store.solves.countOfUser(user));
  const filter = unfinished
    ? { id: controlId("games", 0, "all", "filter"), label: say("games-show-all") }
    : { id: controlId("games", 0, "unfinished", "filter"), label: say("games-show-unfinished") };
  if (total === 0)
    return unfinished ? { lines: [say("resume-none")], controls: [[filter]] } : { lines: [say("games-none")] };
  const last = Math.ceil(total / PAGE_SIZE) - 1;
  const number = Math.max(0, Math.min(wanted, last));
  const listed = (await watchablesOf(store, { user, unfinished }, (number + 1) * PAGE_SIZE)).slice(number * PAGE_SIZE);
  const places = new Map<Watchable, Text>();
  for (const one of listed) places.set(one, (await progressIn(call.services, one)) ?? stageNameOf(one));
  const entries = listed.map((one) =>
    lines(
      dotted(spaced(bold(nameOf(one)), places.get(one)), ...marksOf(one, user)),
      small(dotted(statusOf(one), { moment: one.playedAt }, originOf(one), say("game-id", { id: one.id }))),
    ),
  );
  const playable = listed.filter((one) => isGame(one) && one.status === "playing" && one.origin !== "import");
  const turnTo = (to: number): string => controlId("games", to, unfinished ? "unfinished" : "all");
  return {
    lines: [
      say(unfinished ? "games-heading-unfinished" : "games-heading"),
      small(say("games-page", { total, page: number + 1, pages: last + 1 })),
      ...entries,
    ],
    controls: [
      menuOf(call, controlId("resume", "pick"), say("games-resume"), playable, places),
      menuOf(call, controlId("replay", "pick"), say("games-replay"), listed, places),
      [
        last > 0 && { id: turnTo(number - 1), label: say("games-newer"), disabled: number === 0 },
        last > 0 && { id: turnTo(number + 1), label: say("games-older"), disabled: number === last },
        filter,
      ],
    ],
  };
}

function menuOf(
  { user, services }: Call,
  id: string,
  placeholder: Text,
  listed: readonly Watchable[],
  places: ReadonlyMap<Watchable, Text>,
): Menu | false {
  const options = listed.map((one) => ({
    value: one.id,
    label: dotted(spaced(nameOf(one), places.get(one)), ...marksOf(one, user)),
    description: dotted(statusOf(one), { ago: services.now() - one.playedAt }, originOf(one), one.id),
  }));
  return options.length > 0 && { id, placeholder, options };
}

export const resumeCommand: Command = {
  name: "resume",
  about: say("command-resume"),
  options: [{ name: "game", type: "string", about: say("option-resume-game"), suggests: true }],

  async run(call) {
    const typed = call.interaction.options.getString("game");
    if (typed !== null) return resume(call, typedGameId(typed));
    const [latest] = await call.services.store.games.ofUser({ user: call.user, unfinished: true }, 1);
    const here = await call.services.store.channels.at(call.interaction.channelId);
    const id = latest?.id ?? (here?.pauseReason !== "off" && here?.game);
    if (!id) throw new Refusal(say("resume-none"));
    return resume(call, id);
  },

  /** From a menu of games, or a button for one. */
  press: (press) => resume(press, press.value || (press.parts[0] ?? "")),

  async suggest(call) {
    const { user } = call;
    const { store } = call.services;
    const unfinished = await store.games.ofUser({ user, unfinished: true }, SEARCHED_GAMES);
    const recent = await store.games.ofUser({ user }, SEARCHED_GAMES);
    const ended = recent.filter(({ status, origin }) => status !== "playing" && origin !== "import");
    return [...unfinished, ...ended].map((game) => suggestionOf(call, game));
  },
};

function resume(call: Call, id: string): Promise<void> {
  const { services, user } = call;
  return services.queue.inTurn(id, async () => {
    const found = (await services.store.games.find(id)) ?? (await services.store.solves.find(id));
    if (!found || !(isGame(found) ? await isOpenTo(call, found) : found.user === user)) throw unknownGame();
    if (!isGame(found) || found.origin === "import") throw new Refusal(say("resume-no-board"));
    await (found.channel === null ? postBoard(call, found) : leadToChannel(call, found.channel));
  });
}

async function isOpenTo({ user, guild, services }: Call, game: Game): Promise<boolean> {
  if (isPlayer(game, user)) return true;
  return guild !== null && game.guild === guild && (await openTable(services, game)).seating.audience === "anyone";
}

/** A channel's game has one live board, so that is never posted elsewhere. */
async function leadToChannel(call: Call, key: number): Promise<void> {
  const channel = await call.services.store.channels.find(key);
  if (!channel || channel.pauseReason === "off") throw new Refusal(say("channel-is-off"));
  if (channel.id === call.interaction.channelId) return bringDown(call, channel);
  return call.answer.tell(say("board-moved", { link: linkToBoard(channel) }));
}
