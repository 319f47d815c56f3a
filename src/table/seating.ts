/** Who sits where, whose turn it is, and who may act. */

import { MINUTE_MS } from "../calendar.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { Player } from "../store/games.ts";
import type { Call } from "./services.ts";
import type { Memory, Table } from "./table.ts";

export const IDLE_MS = 2 * MINUTE_MS;

export const NOBODY: Player = { user: null, name: null, seat: null, invited: false };

export type Person = Pick<Call, "user" | "name">;

/** A change to who is at a table and what it remembers. */
export interface Seating {
  readonly memory: Memory;
  readonly players: readonly Player[];
}

export function seatNumbers({ seats }: Pick<Table, "seats">): number[] {
  return seats.map((_, seat) => seat);
}

export function holderOf({ game }: Table, seat: number): Player | undefined {
  return game.players.find((player) => player.seat === seat);
}

export function seatOf({ game }: Table, user: string): number | undefined {
  return game.players.find((player) => player.user === user)?.seat ?? undefined;
}

/** A seat that must be filled before play goes on. */
export function emptySeat(table: Table): number | undefined {
  if (table.memory.solo || table.memory.turns === "channel") return undefined;
  return seatNumbers(table).find((seat) => !holderOf(table, seat));
}

/** Whether one person is playing every seat, for good or for now. */
export function playsAll({ memory, seats }: Pick<Table, "memory" | "seats">): boolean {
  return memory.solo || memory.covered.length === seats.length - 1;
}

export function hasFreeTurns(table: Pick<Table, "memory" | "seats">): boolean {
  return table.memory.turns === "free" && !playsAll(table);
}

/** The seats whose turn it is. */
export function moversOf(table: Table): number[] {
  if (table.game.status !== "playing") return [];
  return hasFreeTurns(table) ? seatNumbers(table) : [table.memory.turn];
}

export function takesPart(table: Table, user: string): boolean {
  return table.memory.turns === "channel" || seatOf(table, user) !== undefined;
}

export function isOut({ backEnd, state }: Pick<Table, "backEnd" | "state">, seat: number): boolean {
  return backEnd.isOut?.(state, seat) ?? false;
}

/** Someone who never took up their invitation was never a player. */
export function unseated(player: Player): Player {
  return player.invited ? NOBODY : { ...player, seat: null };
}

/** Seats the user, or with a null seat just lists them. Whoever held the seat loses it. */
export function withSeat(
  players: readonly Player[],
  { user, name }: Person,
  seat: number | null,
  invited = false,
): Player[] {
  const known = players.find((player) => player.user === user);
  const seated = { user, name, seat, invited: invited && (known?.invited ?? true) };
  const others = players.map((player) => {
    if (player === known) return seated;
    return seat !== null && player.seat === seat ? unseated(player) : player;
  });
  return known ? others : [...others, seated];
}

/** Notes that the user is here: that takes up an invitation, and takes a covered seat back. */
export function checkedIn(table: Table, person: Person, now: number): Seating {
  const { memory, game } = table;
  const player = game.players.find((candidate) => candidate.user === person.user);
  const own = player?.seat ?? null;
  const players = player?.name === person.name && !player.invited ? game.players : withSeat(game.players, person, own);
  const others = (seats: readonly number[]): number[] => seats.filter((seat) => seat !== own);
  const activeAt = table.seats.map((_, seat) => (seat === own ? now : (memory.activeAt[seat] ?? game.playedAt)));
  return {
    memory: {
      ...memory,
      activeAt,
      nudged: others(memory.nudged),
      pinged: others(memory.pinged),
      covered: others(memory.covered),
    },
    players,
  };
}

/** Gives the turn to the wanted seat or the next that is neither out nor resting, unless another owes an answer. */
export function turnTo(
  table: Pick<Table, "backEnd" | "state" | "seats">,
  wanted: number,
  resting: readonly number[],
): Pick<Memory, "turn" | "resting"> {
  const { backEnd, state, seats } = table;
  const inPlay = seats.map((_, ahead) => (wanted + ahead) % seats.length).filter((seat) => !isOut(table, seat));
  const turn = backEnd.awaited?.(state) ?? inPlay.find((seat) => !resting.includes(seat)) ?? inPlay[0] ?? 0;
  return { turn, resting: resting.filter((seat) => seat !== turn) };
}

/** The seats that the turn could go to now. */
export function othersInPlay(table: Table): number[] {
  if (table.backEnd.awaited?.(table.state) !== undefined) return [];
  return seatNumbers(table).filter((seat) => seat !== table.memory.turn && !isOut(table, seat));
}

/** The seat that this user's move is for. Refuses one that is out of turn. */
export function seatToMove(table: Table, user: string): number {
  const { turn, turns, covered, resting } = table.memory;
  if (turns === "channel") return turn;
  const own = seatOf(table, user);
  if (own === undefined || emptySeat(table) !== undefined) throw new Refusal(say("seats-not-filled"));
  if (covered.includes(own) || resting.includes(own)) return own;
  if (playsAll(table) || (turns === "alternate" && covered.includes(turn))) return turn;
  if (turns === "free" || turn === own || isOut(table, own)) return own;
  throw new Refusal(say("not-your-turn", { seat: table.rules.seats[turn] ?? "" }));
}

/** The seat that would come back in. That needs no turn, because one who is out is skipped. */
export function seatToComeBack(table: Table, user: string): number {
  const { turns, covered, solo } = table.memory;
  const out = seatNumbers(table).filter((seat) => isOut(table, seat));
  if (out.length === 0) throw new Refusal(say("nobody-is-out"));
  const own = seatOf(table, user);
  const seat =
    out.find((one) => one === own) ?? out.find((one) => solo || turns === "channel" || covered.includes(one));
  if (seat === undefined) throw new Refusal(say("only-own-comeback"));
  return seat;
}

/** Of these seats, one whose holder has kept the user waiting for two minutes. Refuses if there is none. */
export function idleSeat(table: Table, user: string, now: number, among = seatNumbers(table)): number {
  const { memory, game } = table;
  const own = seatOf(table, user);
  const others = among.filter((seat) => seat !== own && holderOf(table, seat));
  if (own === undefined || memory.solo || others.length === 0) throw new Refusal(say("no-partner"));
  const idleSince = (seat: number): number | undefined => {
    const activeAt = memory.activeAt[seat] ?? game.playedAt;
    // These are never handed the turn, so their own last act is all that tells.
    if (memory.turns === "free" || isOut(table, seat) || memory.covered.includes(seat)) return activeAt;
    return seat === memory.turn ? Math.max(...memory.activeAt, game.playedAt) : undefined;
  };
  const waits = others.map((seat) => (idleSince(seat) ?? Infinity) + IDLE_MS - now);
  const wait = Math.min(...waits);
  if (wait === Infinity) throw new Refusal(say(memory.turn === own ? "your-own-turn" : "not-their-turn"));
  if (wait > 0) throw new Refusal(say("not-idle-yet", { seconds: Math.ceil(wait / 1000) }));
  return others[waits.indexOf(wait)] as number;
}
