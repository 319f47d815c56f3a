import { letterOf } from "../../src/engine/hunt/hunt.ts";
import { floorOf, surveyAt } from "../../src/engine/hunt/rules.ts";
import type { ChatUser, Reply } from "./driver.ts";
import { winDungeon } from "./playing.ts";
import type { Warren } from "./warren.ts";

export const cardsFor = (user: ChatUser) => user.messages().filter(({ text }) => text.startsWith("## ☀️"));
export const cardOf = (user: ChatUser, date: string) =>
  user.next(({ text }) => text.startsWith(`## ☀️ Dailies of ${date}`));
export const winDaily = async (warren: Warren, user: ChatUser) => winDungeon(warren, user, await user.command("daily"));
export const forget = async (user: ChatUser) => user.use(await user.command("forget"), "yes");

/** The private message that a press on a card gives, whether or not the press also redraws the card. */
export async function enter(user: ChatUser, card: Reply, control = "play") {
  const known = new Set(user.messages().map(({ id }) => id));
  await user.use(card, control);
  return user.next((message) => !known.has(message.id) && message.private && message.text !== "");
}

/** Lets the cards catch up. */
export const settle = ({ goTo, services }: Warren) => goTo(services().now() + 3000);

/** Shoots where nothing is, or enters a lair. */
export async function loseHunt(warren: Warren, user: ChatUser, from: Reply) {
  let board = from;
  for (;;) {
    const { setup, state } = await warren.peek(board);
    if (state.status !== "playing") return board;
    const [floor, { shootable, enterable }] = [floorOf(setup, state), surveyAt(setup, state)];
    const [empty, lair] = [
      shootable.find((cave) => !floor.monsters.has(cave)),
      enterable.find((cave) => floor.monsters.has(cave)),
    ];
    const [verb, cave] = empty === undefined ? ["explore", lair] : ["shoot", empty];
    board = await user.use(board, verb, letterOf(floor, cave).toLowerCase());
  }
}
