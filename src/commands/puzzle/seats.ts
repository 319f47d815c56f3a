/** The presses that change who plays. */

import type { User } from "discord.js";
import { unknownControl } from "../../discord/command.ts";
import { button, row, userMenu } from "../../discord/components.ts";
import { isSeat, SEATS, type Seat } from "../../engine/puzzle/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import { mention } from "../../render/markdown.ts";
import type { Player } from "../../store/games.ts";
import { puzzleBoard } from "./board.ts";
import { puzzleId } from "./controls.ts";
import { ableToMove, checkedIn, emptySeat, holderOf, idlePartner, seatOf, withSeat } from "./seating.ts";
import type { PuzzleBoard, PuzzlePress } from "./session.ts";

/** Stores a change that is no step, and shows the board. */
export async function changeTable(
  press: PuzzlePress,
  change: Partial<PuzzleBoard>,
  players: readonly Player[] = press.session.game.players,
): Promise<void> {
  const { session, services, user } = press;
  const act = { interaction: press.interaction.id, user, players, board: { ...session.game.board, ...change } };
  await press.answer.update(await puzzleBoard(press, await services.sessions.commit(session, act)));
}

export function pressJoin(press: PuzzlePress): Promise<void> {
  const { session, user, services } = press;
  const { game } = session;
  const seat = emptySeat(game);
  if (seatOf(game, user) !== undefined)
    throw new Refusal("You already have a seat. Wait for a partner, or press Play solo.");
  if (seat === undefined) throw new Refusal("Both seats are taken. Start a game of your own with /puzzle.");
  const now = services.now();
  return changeTable(press, { activeAt: [now, now] }, withSeat(game.players, user, seat));
}

export function pressSolo(press: PuzzlePress): Promise<void> {
  const { game } = press.session;
  if (emptySeat(game) === undefined && !game.board.solo)
    throw new Refusal("You have a partner now. Leave, or play on together.");
  return changeTable(press, { solo: true }, checkedIn(game, press.user, press.services.now()).players);
}

/** Leaving, and declining an invitation. */
export function pressLeave(press: PuzzlePress): Promise<void> {
  const { session, user, control } = press;
  const { game } = session;
  const player = game.players.find((candidate) => candidate.user === user);
  if (control === "decline" && !player?.invited) throw new Refusal("Only the invited player can decline.");
  if (!player?.invited && game.players.filter(({ seat }) => seat !== null).length < 2) {
    throw new Refusal("You are the only player. The game keeps until you /resume it, or you can give up.");
  }
  const left = { user: player?.invited ? null : user, seat: null, invited: false };
  return changeTable(
    press,
    { covered: null },
    game.players.map((other) => (other === player ? left : other)),
  );
}

export function pressTurns(press: PuzzlePress): Promise<void> {
  const { game, state } = press.session;
  const [turns] = press.args;
  if (game.board.turns === "channel" || (turns !== "free" && turns !== "alternate")) throw unknownControl();
  return changeTable(press, { turns, turn: ableToMove(state, game.board.turn) });
}

export async function pressNudge(press: PuzzlePress): Promise<void> {
  const { game } = press.session;
  const seat = idlePartner(press);
  const partner = holderOf(game, seat)?.user;
  if (!partner) throw new Refusal("That seat is empty.");
  if (game.board.nudged === seat) throw new Refusal("You have nudged them already. More also lets you play for them.");
  await changeTable(press, { nudged: seat });
  await press.answer.send({
    content: `👋 ${mention(partner)}, your partner is waiting in game ${game.id}.`,
    ping: [partner],
  });
}

export function pressCover(press: PuzzlePress): Promise<void> {
  const covered = idlePartner(press);
  return changeTable(press, { covered, turn: ableToMove(press.session.state, covered) });
}

export async function askForSeat(press: PuzzlePress): Promise<void> {
  const { session } = press;
  const { game } = session;
  const isPair = holderOf(game, 0) && holderOf(game, 1);
  const seats = ([0, 1] as const).filter((seat) => isPair || !holderOf(game, seat));
  const rows = [
    ...seats.map((seat) => userMenu(puzzleId(session, "hand", seat), `Give ${SEATS[seat]} to…`)),
    row(button(puzzleId(session, "cancel"), { label: "Cancel" })),
  ];
  const text = isPair
    ? "**Who takes a seat?** Your partner's can be given away once they are idle."
    : "**Who shall play with you?**";
  await press.answer.update(await puzzleBoard(press, session, { prompt: { text, rows } }));
}

export function checkPartner(partner: User): void {
  if (partner.bot) throw new Refusal("A bot cannot take a seat. Choose a person, or play solo.");
}

export async function pressHand(press: PuzzlePress): Promise<void> {
  const { session, interaction, user, services } = press;
  const { game } = session;
  const seat = Number(press.args[0]) as Seat;
  const chosen = interaction.isUserSelectMenu() ? interaction.users.first() : undefined;
  if (!chosen || !isSeat(seat) || game.day !== null || game.board.turns === "channel") throw unknownControl();
  checkPartner(chosen);
  if (seatOf(game, chosen.id) !== undefined) throw new Refusal("They already have a seat. Choose someone else.");
  const holder = holderOf(game, seat);
  if (holder && holder.user !== user && !holder.invited) idlePartner(press);
  const now = services.now();
  const table = { solo: false, covered: null, nudged: null, activeAt: [now, now] } as const;
  await changeTable(press, table, withSeat(game.players, chosen.id, seat, true));
  // An edit pings nobody, so the invitation is a message of its own.
  const content = `${mention(chosen.id)}, you are offered ${SEATS[seat]} in game ${game.id}. Play on its board, or /resume it.`;
  await press.answer.send({ content, ping: [chosen.id] });
}
