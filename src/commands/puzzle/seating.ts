/** Who sits where, and who may act. */

import { isSeat, type PuzzleState, partnerOf, SEATS, type Seat } from "../../engine/puzzle/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Game, Player } from "../../store/games.ts";
import type { PuzzleBoard, PuzzlePress } from "./session.ts";

const IDLE_MS = 2 * 60_000;
const CHANNEL_PAUSE_MS = 30_000;

type Table = Pick<Game<PuzzleBoard>, "board" | "players">;

export function holderOf({ players }: Table, seat: Seat): Player | undefined {
  return players.find((player) => player.seat === seat);
}

export function seatOf({ players }: Table, user: string): Seat | undefined {
  const seat = players.find((player) => player.user === user)?.seat ?? -1;
  return isSeat(seat) ? seat : undefined;
}

/** The seat that must be filled before play goes on. */
export function emptySeat(table: Table): Seat | undefined {
  if (table.board.solo || table.board.turns === "channel") return undefined;
  return ([0, 1] as const).find((seat) => !holderOf(table, seat));
}

/** Whether one person is playing both characters, for good or for now. */
export function playsBoth({ solo, covered }: PuzzleBoard): boolean {
  return solo || covered !== null;
}

export function takesPart(table: Table, user: string): boolean {
  return table.board.turns === "channel" || seatOf(table, user) !== undefined;
}

/** Seats the user, or with a null seat just lists them. Whoever held the seat loses it. */
export function withSeat(players: readonly Player[], user: string, seat: Seat | null, invited = false): Player[] {
  const known = players.find((player) => player.user === user);
  // Someone who never took up their invitation was never a player.
  const unseated = (player: Player): Player => ({
    user: player.invited ? null : player.user,
    seat: null,
    invited: false,
  });
  const seated = { user, seat, invited: invited && (known?.invited ?? true) };
  const others = players.map((player) => {
    if (player === known) return seated;
    return seat !== null && player.seat === seat ? unseated(player) : player;
  });
  return known ? others : [...others, seated];
}

/** Notes that the user is here: that takes up an invitation, and takes a covered seat back. */
export function checkedIn({ board, players }: Table, user: string, now: number): Table {
  const seat = seatOf({ board, players }, user);
  const player = players.find((candidate) => candidate.user === user);
  const present = player && !player.invited ? players : withSeat(players, user, seat ?? null);
  if (seat === undefined) return { board, players: present };
  const activeAt = seat === 0 ? ([now, board.activeAt[1]] as const) : ([board.activeAt[0], now] as const);
  const isBack = board.covered === seat;
  return {
    board: {
      ...board,
      activeAt,
      nudged: board.nudged === seat ? null : board.nudged,
      ...(isBack && { covered: null, turn: seat }),
    },
    players: present,
  };
}

/** The wanted seat, unless a riddle waits for the other or this one is out. */
export function ableToMove({ position }: PuzzleState, wanted: Seat): Seat {
  return position.asking?.seat ?? (position.players[wanted].out ? partnerOf(wanted) : wanted);
}

/** The character that this press moves. Refuses a press that is out of turn. */
export function seatToMove({ session, user, services }: PuzzlePress): Seat {
  const { game, state } = session;
  const { board } = game;
  const own = seatOf(game, user);
  if (board.turns === "channel") {
    const [last] = services.sessions.timeline(session).standingPresses();
    const wait = game.playedAt + CHANNEL_PAUSE_MS - services.now();
    // Whoever walks into a riddle may answer it.
    if (wait > 0 && game.players[last?.player ?? -1]?.user === user && !state.position.asking) {
      throw new Refusal(`You took the last turn. Let someone else play, or wait ${Math.ceil(wait / 1000)} s.`);
    }
    return board.turn;
  }
  if (own === undefined || emptySeat(game) !== undefined)
    throw new Refusal("Both seats must be taken first: Join, or Play solo.");
  if (playsBoth(board)) return board.covered === own ? own : board.turn;
  if (board.turns === "free" || board.turn === own || state.position.players[own].out) return own;
  throw new Refusal(
    `It is your partner's turn (${SEATS[board.turn]}). More lets you stop taking turns and, after two idle minutes, nudge them or play for them.`,
  );
}

/** The character who would step back in. That needs no turn, because one who is out is skipped. */
export function seatToEnter(press: PuzzlePress): Seat {
  const { game, state } = press.session;
  const out = state.position.players.findIndex((player) => player.out);
  if (!isSeat(out)) throw new Refusal("Nobody is out.");
  if (game.board.turns === "channel") seatToMove(press);
  else if (!playsBoth(game.board) && seatOf(game, press.user) !== out) {
    throw new Refusal("Only the one who is out can step back in.");
  }
  return out;
}

/** Refuses unless the user's partner has kept them waiting for two minutes. Returns the partner's seat. */
export function idlePartner({ session: { game }, user, services }: PuzzlePress): Seat {
  const { board } = game;
  const own = seatOf(game, user);
  if (own === undefined || board.solo) throw new Refusal("You have no partner in this game.");
  const partner = partnerOf(own);
  if (board.covered === partner) return partner;
  if (board.turns === "alternate" && board.turn === own) throw new Refusal("It is your own turn.");
  const since = board.turns === "free" ? board.activeAt[partner] : Math.max(board.activeAt[partner], game.playedAt);
  const wait = since + IDLE_MS - services.now();
  if (wait > 0)
    throw new Refusal(`Your partner has not been idle for two minutes yet. Try again in ${Math.ceil(wait / 1000)} s.`);
  return partner;
}

/** In a game that the whole channel plays, only its starter may take moves back or end it. */
export function checkMayRewind({ session: { game }, user }: PuzzlePress): void {
  // A starter who was forgotten passes that on to whoever played next.
  const starter = game.players.find((player) => player.user !== null)?.user;
  if (game.board.turns === "channel" && starter !== user) {
    throw new Refusal("Only the person who started this game may undo, restart or give up.");
  }
}
