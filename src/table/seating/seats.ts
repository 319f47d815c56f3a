/** Who holds which seat, and how the turn goes round them. */

import type { Text } from "../../engine/text.ts";
import type { BackEnd } from "../../games/back-end.ts";
import type { Game, Player } from "../../store/games.ts";
import type { Table } from "../table.ts";
import type { TableState } from "../table-state.ts";
import type { Person, Seated } from "./seating.ts";

type WithPlayers = { readonly game: Pick<Game, "players"> };

export const NOBODY: Player = { user: null, name: null, seat: null, invited: false };

/** A party's game has as many seats as players, and any other has all of its own. */
export function seatsOf({ backEnd, setup }: Seated, size = 1): readonly Text[] {
  return backEnd.turns?.isParty ? backEnd.seats(setup).slice(0, size) : backEnd.seats(setup);
}

/** A seat in a few characters, for a line about something else. */
export function signOf({ names, rules }: BackEnd, seat: number): Text {
  return names?.seat?.(seat) ?? rules.seats[seat] ?? "";
}

export function seatNumbers({ seats }: Pick<Table, "seats">): number[] {
  return seats.map((_, seat) => seat);
}

export function holderOf({ game }: WithPlayers, seat: number): Player | undefined {
  return game.players.find((player) => player.seat === seat);
}

export function seatOf({ game }: WithPlayers, user: string): number | undefined {
  return game.players.find((player) => player.user === user)?.seat ?? undefined;
}

/** The user's place among the players, or -1. */
export function placeOf(players: readonly Player[], user: string): number {
  return players.findIndex((player) => player.user === user);
}

export function takesPart(table: Table, user: string): boolean {
  return table.seating.audience === "anyone" || seatOf(table, user) !== undefined;
}

/** The seats whose turn it is. */
export function moversOf(table: Table): number[] {
  if (table.game.status !== "playing") return [];
  return table.seating.order === "free" ? seatNumbers(table) : [table.tableState.turn];
}

export function isOut({ backEnd, state }: Pick<Table, "backEnd" | "state">, seat: number): boolean {
  return backEnd.turns?.isOut?.(state, seat) ?? false;
}

/** Someone who never took up their invitation was never a player. */
export function unseated(player: Player): Player {
  return player.invited ? NOBODY : { ...player, seat: null, hasLeft: true };
}

/** Seats the person, or with a null seat just lists them. Whoever held the seat loses it. */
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

/** Lists the person under their present name. That takes up an invitation. */
export function withPerson(players: readonly Player[], person: Person): readonly Player[] {
  const player = players.find(({ user }) => user === person.user);
  return player?.name === person.name && !player.invited ? players : withSeat(players, person, player?.seat ?? null);
}

/** Those who have seats stay together in them. The one who asks comes first, and invites the others. */
export function reseated(players: readonly Player[], person?: Person): Player[] {
  return players
    .filter(({ seat }) => seat !== null)
    .map((player) => ({ ...player, invited: player.user !== person?.user }))
    .sort((a, b) => +a.invited - +b.invited);
}

/** Gives the turn to the wanted seat or the next that is neither out nor resting, unless another owes an answer. */
export function turnTo(
  table: Pick<Table, "backEnd" | "state" | "seats">,
  wanted: number,
  resting: readonly number[],
): Pick<TableState, "turn" | "resting"> {
  const { backEnd, state, seats } = table;
  const inPlay = seats.map((_, ahead) => (wanted + ahead) % seats.length).filter((seat) => !isOut(table, seat));
  const turn = backEnd.turns?.awaited?.(state) ?? inPlay.find((seat) => !resting.includes(seat)) ?? inPlay[0] ?? 0;
  return { turn, resting: resting.filter((seat) => seat !== turn) };
}

/** The seats that the turn could go to now. */
export function othersInPlay(table: Table): number[] {
  if (table.backEnd.turns?.awaited?.(table.state) !== undefined) return [];
  return seatNumbers(table).filter((seat) => seat !== table.tableState.turn && !isOut(table, seat));
}
