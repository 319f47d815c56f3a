/** `/games` and `/resume`: the ways back to a person's own games. */

import { dateOf } from "../calendar.ts";
import { Refusal } from "../engine/refusal.ts";
import { bold, dotted, lines, say, small, spaced, type Text, truncate } from "../engine/text.ts";
import { controlId, type Menu, type Screen } from "../render/screen.ts";
import { isGame, isPlayer, unknownGame, type Watchable } from "../sessions/access.ts";
import type { Call, Command } from "../table/services.ts";
import { postBoard } from "../table/start.ts";
import { nameOf, originOf, SEARCHED_GAMES, standingOf, suggestionOf, typedGameId, watchablesOf } from "./listing.ts";

const PAGE_SIZE = 8;

export const gamesCommand: Command = {
  name: "games",
  about: say("command-games"),
  run: async (call) => call.answer.whisper(await page(call, 0)),
  press: async (press) => press.answer.update(await page(press, Number.parseInt(press.parts[0] ?? "", 10) || 0)),
};

async function page({ services: { store }, user }: Call, wanted: number): Promise<Screen> {
  const total = (await store.games.countOfUser({ user })) + (await store.solves.countOfUser(user));
  if (total === 0) return { lines: [say("games-none")] };
  const last = Math.ceil(total / PAGE_SIZE) - 1;
  const number = Math.max(0, Math.min(wanted, last));
  const listed = (await watchablesOf(store, user, (number + 1) * PAGE_SIZE)).slice(number * PAGE_SIZE);
  const entries = listed.map((one) =>
    lines(
      dotted(spaced(bold(nameOf(one)), truncate(one.title, 40)), standingOf(one)),
      small(dotted(say("game-id", { id: one.id }), dateOf(one.playedAt), originOf(one))),
    ),
  );
  const unfinished = listed.filter((one) => isGame(one) && one.status === "playing" && one.origin !== "import");
  return {
    lines: [say("games-heading"), small(say("games-page", { total, page: number + 1, pages: last + 1 })), ...entries],
    controls: [
      menuOf(controlId("resume", "pick"), say("games-resume"), unfinished),
      menuOf(controlId("replay", "pick"), say("games-replay"), listed),
      last > 0 && [
        { id: controlId("games", number - 1), label: say("games-newer"), disabled: number === 0 },
        { id: controlId("games", number + 1), label: say("games-older"), disabled: number === last },
      ],
    ],
  };
}

function menuOf(id: string, placeholder: Text, listed: readonly Watchable[]): Menu | false {
  const options = listed.map(suggestionOf).map(({ name, value }) => ({ label: name, value }));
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
    if (!latest) throw new Refusal(say("resume-none"));
    return resume(call, latest.id);
  },

  /** From a menu of games, or a button for one. */
  press: (press) => resume(press, press.value || (press.parts[0] ?? "")),

  async suggest({ services: { store }, user }) {
    const unfinished = await store.games.ofUser({ user, unfinished: true }, SEARCHED_GAMES);
    const recent = await store.games.ofUser({ user }, SEARCHED_GAMES);
    const ended = recent.filter(({ status, origin }) => status !== "playing" && origin !== "import");
    return [...unfinished, ...ended].map(suggestionOf);
  },
};

function resume(call: Call, id: string): Promise<void> {
  const { services, user } = call;
  return services.queue.inTurn(id, async () => {
    const found = (await services.store.games.find(id)) ?? (await services.store.solves.find(id));
    if (!found || !(isGame(found) ? isPlayer(found, user) : found.user === user)) throw unknownGame();
    if (!isGame(found) || found.origin === "import") throw new Refusal(say("resume-no-board"));
    await postBoard(call, found);
  });
}
