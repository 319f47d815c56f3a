/** The controls that change who plays, and where. */

import type { User } from "discord.js";
import { unknownControl } from "../discord/command.ts";
import { isAlone, threadOn } from "../discord/threads.ts";
import { Refusal } from "../engine/refusal.ts";
import { bold, say, small } from "../engine/text.ts";
import { controlId, type Menu } from "../render/screen.ts";
import { caption } from "../render/stock.ts";
import { boardOf, CANCEL, gameLine } from "./board.ts";
import { isAttempt } from "./contests.ts";
import { changed, type Decision, type Handler, type TablePress } from "./decision.ts";
import { claimInvitations, REFUSE_INVITATIONS, warnIfUnseen } from "./invitations.ts";
import { named } from "./names.ts";
import { checkedIn, emptySeat, holderOf, idleSeat, seatNumbers, seatOf, unseated, withSeat } from "./seating.ts";
import type { Call } from "./services.ts";
import type { Memory } from "./table.ts";

export const SEAT_CONTROLS: Readonly<Record<string, Handler>> = {
  solo: pressSolo,
  party: openSeats,
  begin: closeSeats,
  decline: pressLeave,
  leave: pressLeave,
  seats: askForSeat,
  hand: pressHand,
  thread: moveToThread,
};

/** Nobody is idle when the company has just changed. */
function allActive({ table, services }: TablePress): number[] {
  return table.seats.map(() => services.now());
}

function afresh(press: TablePress): Partial<Memory> {
  return { solo: false, covered: [], nudged: [], pinged: [], resting: [], activeAt: allActive(press) };
}

export function pressJoin(press: TablePress): Decision {
  const { table, user } = press;
  const seat = emptySeat(table);
  if (seatOf(table, user) !== undefined) throw new Refusal(say("already-seated"));
  if (seat === undefined || isAttempt(table.game))
    throw new Refusal(say("seats-all-taken", { command: table.game.kind }));
  return changed(
    { memory: { activeAt: allActive(press) }, players: withSeat(table.game.players, press, seat) },
    say("joined", { user: named(press), seat: table.seats[seat] ?? "" }),
  );
}

function pressSolo(press: TablePress): Decision {
  const { table, user, services } = press;
  const hasCompany = table.game.players.some((player) => player.seat !== null && player.user !== user);
  if (hasCompany) throw new Refusal(say("not-alone"));
  return changed({ memory: { solo: true, resting: [] }, players: checkedIn(table, press, services.now()).players });
}

/** Shows the lobby, with every seat that the game has. */
function openSeats(press: TablePress): Decision {
  const { backEnd, setup, memory, game } = press.table;
  if (!backEnd.isParty || memory.turns === "channel" || isAttempt(game)) throw unknownControl();
  if (isAlone(press)) throw new Refusal(say("partner-in-dm"));
  return {
    ...changed({ memory: { solo: false, seatCount: backEnd.seats(setup).length } }),
    afterwards: (after) => warnIfUnseen(press, after),
  };
}

/** A party plays on as it is. Its players move up into any seats that were left between them. */
function closeSeats(press: TablePress): Decision {
  const { table } = press;
  if (!table.backEnd.isParty) throw unknownControl();
  const taken = seatNumbers(table).filter((seat) => holderOf(table, seat));
  const players = table.game.players.map((player) =>
    player.seat === null ? player : { ...player, seat: taken.indexOf(player.seat) },
  );
  const turn = Math.max(
    0,
    taken.findIndex((seat) => seat >= table.memory.turn),
  );
  return changed({ memory: { ...afresh(press), seatCount: taken.length, turn }, players });
}

/** Leaving, and declining an invitation. */
function pressLeave({ table: { game }, user, name, control }: TablePress): Decision {
  const player = game.players.find((candidate) => candidate.user === user);
  if (control.name === "decline" && !player?.invited) throw new Refusal(say("only-invited-declines"));
  if (!player?.invited && game.players.filter(({ seat }) => seat !== null).length < 2) {
    throw new Refusal(say("only-player"));
  }
  const players = game.players.map((other) => (other === player ? unseated(other) : other));
  const note = say(player?.invited ? "declined" : "left", { user: named({ user, name }) });
  const isDeserted = players.every((other) => other.user === null);
  return {
    change: { memory: { covered: [], resting: [] }, players },
    show: isDeserted ? { lines: [say("game-deserted")] } : { note },
  };
}

/** A board has room for this many menus beside Cancel. */
const MOST_SEAT_MENUS = 3;

function askForSeat(press: TablePress): Decision {
  const { table, user } = press;
  if (isAlone(press)) throw new Refusal(say("partner-in-dm"));
  const free = seatNumbers(table).filter((seat) => !holderOf(table, seat));
  const likeliest = new Set([seatOf(table, user) ?? 0, table.memory.turn, ...seatNumbers(table)]);
  const menus = (free.length > 0 ? free : [...likeliest]).slice(0, MOST_SEAT_MENUS).map((seat): Menu => {
    const placeholder = say("give-seat-to", { seat: table.rules.seats[seat] ?? "" });
    return { id: controlId("hand", seat), placeholder, options: "people" };
  });
  const question = free.length > 0 ? bold(say("invite-question")) : say("hand-question");
  return { show: { prompt: { question, rows: [...menus, [CANCEL]] } } };
}

export function checkPartner(call: Call, partner: User): void {
  if (isAlone(call)) throw new Refusal(say("partner-in-dm"));
  if (partner.bot) throw new Refusal(say("bot-as-partner"));
}

async function pressHand(press: TablePress): Promise<Decision> {
  const { table, interaction, user, services, answer, control } = press;
  const { game, memory, rules } = table;
  const seat = seatNumbers(table).find((number) => `${number}` === control.args[0]);
  const chosen = interaction.isUserSelectMenu() ? interaction.users.first() : undefined;
  if (!chosen || seat === undefined || isAttempt(game) || memory.turns === "channel") throw unknownControl();
  checkPartner(press, chosen);
  if (seatOf(table, chosen.id) !== undefined) throw new Refusal(say("they-are-seated"));
  const holder = holderOf(table, seat);
  if (holder && holder.user !== user && !holder.invited) idleSeat(table, user, services.now(), [seat]);
  const guest = { user: chosen.id, name: chosen.displayName };
  await claimInvitations(press, [{ ...guest, seat, invited: true }], interaction.id);
  // An edit pings nobody, so the invitation is a message of its own.
  const offer = say("seat-offered", { user: { user: chosen.id }, seat: rules.seats[seat] ?? "", id: game.id });
  return {
    ...changed({
      memory: afresh(press),
      players: withSeat(game.players, guest, seat, true),
    }),
    async afterwards(after) {
      await answer.send({ lines: [offer], controls: [[REFUSE_INVITATIONS]], ping: [chosen.id] });
      await warnIfUnseen(press, after);
    },
  };
}

async function moveToThread({ interaction, table, answer, services, preferences }: TablePress): Promise<Decision> {
  const { game, memory, backEnd } = table;
  const id = interaction.message?.id;
  if (id === undefined || isAttempt(game)) throw unknownControl();
  const show = { lines: [say("goes-on-in-thread", { thread: { channel: id } }), small(gameLine(game))] };
  if (memory.thread === id) return { show };
  await answer.defer();
  const board = await boardOf(services, table, { preferences, canThread: false, isInThread: true });
  const language = answer.languageOf(board);
  const name = language.plain(say("thread-name", { game: backEnd.name, title: caption(game.title) }));
  const thread = await threadOn(interaction, id, name);
  // The old board goes only once the new one is there.
  await services.poster.post(id, board, language, interaction.id);
  return {
    change: { memory: { thread: id } },
    show,
    async afterwards() {
      for (const { user, seat } of game.players) if (user && seat !== null) await thread.members.add(user);
    },
  };
}
