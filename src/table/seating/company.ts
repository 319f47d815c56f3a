/** What partners and a party have in common: each has a seat, and they wait for each other unless one is idle. */

import { unknownControl } from "../../discord/command.ts";
import { Refusal } from "../../engine/refusal.ts";
import { dotted, joined, lines, present, say, small, spaced, type Text } from "../../engine/text.ts";
import type { Action } from "../../games/back-end.ts";
import { controlId } from "../../render/screen.ts";
import { isAttempt } from "../../sessions/access.ts";
import type { Player } from "../../store/games.ts";
import { MINUTE_MS } from "../../time/calendar.ts";
import type { Audience } from "../controls.ts";
import { changed, type Decision, REFRESH, type TablePress } from "../decide/decision.ts";
import { describeMoves, movesOf } from "../last-moves.ts";
import { named } from "../names.ts";
import type { SeatingState } from "../table-state.ts";
import { askForSeat, handSeat } from "./inviting.ts";
import type { Actor, AfterTurn, Order, Person, Seated, Seating, Turn, Voice } from "./seating.ts";
import {
  holderOf,
  isOut,
  reseated,
  seatNumbers,
  seatOf,
  signOf,
  turnTo,
  unseated,
  withPerson,
  withSeat,
} from "./seats.ts";
import { ENDINGS } from "./votes.ts";

/** Someone who keeps the others waiting for so long is idle. */
const IDLE_MS = 2 * MINUTE_MS;
/** Someone who has done nothing for so long has no say in ending the game, whoever's turn it is. */
const GONE_MS = 15 * MINUTE_MS;

export abstract class Company<State extends SeatingState<"partners" | "party">> implements Seating {
  readonly seats: readonly Text[];
  readonly order: Order;
  readonly audience = "seated";
  protected readonly table: Seated;
  protected readonly state: State;

  /** What its lobby says, and the button that starts play without more people. */
  protected abstract lobby(seated: (seat: number) => Text): Text;
  protected abstract startAction(): Action;

  constructor(table: Seated, state: State, seats: readonly Text[]) {
    this.table = table;
    this.state = state;
    this.seats = seats;
    const isFull = seats.every((_, seat) => holderOf(table, seat));
    const isAlone = state.covered.length === seats.length - 1;
    this.order = !isFull ? "lobby" : isAlone ? "alone" : state.isFree ? "free" : "turns";
  }

  ownerOf(seat: number): Player | undefined {
    return this.state.covered.includes(seat) ? undefined : holderOf(this.table, seat);
  }

  seatFor({ user }: Actor): number {
    const { turn, resting } = this.table.tableState;
    const { covered } = this.state;
    const own = seatOf(this.table, user) ?? turn;
    if (covered.includes(own) || resting.includes(own)) return own;
    if (this.order === "alone" || (this.order === "turns" && covered.includes(turn))) return turn;
    if (this.order === "free" || turn === own || isOut(this.table, own)) return own;
    throw new Refusal(say("not-your-turn", { seat: signOf(this.table.backEnd, turn) }));
  }

  /** Whoever acts is here: that takes their seat back. An edit of the board notifies nobody, so one who is away is pinged. */
  afterTurn(actor: Actor, { next }: Turn): AfterTurn {
    const { table, state } = this;
    const own = seatOf(table, actor.user);
    const others = (seats: readonly number[]): number[] => seats.filter((seat) => seat !== own);
    const isHandedOn = next !== undefined && next !== own && next !== table.tableState.turn && !state.isFree;
    const isAway = isHandedOn && actor.now - this.#activeAt(next) >= IDLE_MS && !state.pinged.includes(next);
    const ping = (isAway && this.ownerOf(next)?.user) || undefined;
    const seating = {
      ...state,
      activeAt: this.seats.map((_, seat) => (seat === own ? actor.now : this.#activeAt(seat))),
      nudged: others(state.nudged),
      pinged: present([...others(state.pinged), ping !== undefined && next]),
      covered: others(state.covered),
    };
    return { tableState: { seating }, players: withPerson(table.game.players, actor), ping };
  }

  /** Only ending the game needs a vote, because everything else can be undone. */
  voiceOf(_actor: Actor, motion: string): Voice {
    return ENDINGS.includes(motion) ? "votes" : "decides";
  }

  /** All who have played and are not idle. */
  votesNeeded(voters: readonly number[], now: number): number {
    const hasSay = ({ seat, invited }: Player, place: number): boolean => {
      if (seat === null || voters.includes(place)) return seat !== null;
      const keepsWaiting = this.order !== "lobby" && now - this.#idleSince(seat) >= IDLE_MS;
      const isIdle = keepsWaiting || now - this.#activeAt(seat) >= GONE_MS;
      return !invited && !isIdle && !this.state.covered.includes(seat);
    };
    return this.table.game.players.filter(hasSay).length;
  }

  next(_now: number, person?: Person): ReturnType<Seating["next"]> {
    const seating = { ...this.state, covered: [], nudged: [], pinged: [], activeAt: [] };
    return { seating, players: reseated(this.table.game.players, person) };
  }

  describe(ping: readonly string[], isQuiet: boolean): ReturnType<Seating["describe"]> {
    const { table, seats } = this;
    const { steps } = table.lead;
    const seated = (seat: number): Text => {
      const [name = "", holder] = [seats[seat], holderOf(table, seat)];
      if (!holder?.user) return say("seat-free", { name });
      const user = ping.includes(holder.user) ? { user: holder.user } : named(holder);
      if (this.state.covered.includes(seat)) return say("seat-covered", { name, user });
      return say(holder.invited ? "seat-invited" : "seat-taken", { name, user });
    };
    return {
      lastMoves: !isQuiet && describeMoves(table, seats, movesOf(steps[0]?.player ?? -1, steps)),
      turn: this.order === "lobby" ? this.lobby(seated) : this.#describeTurn(seated),
    };
  }

  #describeTurn(seated: (seat: number) => Text): Text {
    const { game, tableState } = this.table;
    const { turn, resting } = tableState;
    const all = dotted(...seatNumbers(this).map(seated));
    if (this.order === "alone") return lines(all, say("turn-covering", { name: this.seats[turn] ?? "" }));
    const invitation =
      game.players.some(({ invited }) => invited) &&
      small(spaced(say("invitation-open"), game.steps === 0 && say("invitation-refusable")));
    if (this.order === "free") return lines(say("turn-free", { seats: all }), invitation);
    const seat = seated(turn);
    const next = this.seats
      .map((_, ahead) => (turn + ahead) % this.seats.length)
      .find((other) => other !== turn && !isOut(this.table, other) && !resting.includes(other));
    if (next !== undefined) return lines(say("turn-of", { seat, next: seated(next) }), invitation);
    if (resting.length === 0) return say("turn-alone", { seat });
    return say("turn-kept", { seat, resting: joined("and", resting.map(seated)) });
  }

  actions(_audience: Audience): Action[] {
    const { game } = this.table;
    const isFull = this.order !== "lobby";
    const join: Action = { id: "join", label: say("join"), style: "good" };
    const start: Action | false = !isFull && { ...this.startAction(), style: "main" };
    // Each of a pair has a private board, which follows the other's presses only for a while.
    if (isAttempt(game)) return present([start, REFRESH]);
    const turns = this.state.isFree ? "alternate" : "free";
    const rare = present([
      game.players.some(({ invited }) => invited) && { id: "decline", label: say("decline") },
      isFull && { id: controlId("turns", turns), label: say("turns-change", { turns }) },
      isFull && { id: "nudge", label: say("nudge") },
      isFull && this.order !== "alone" && { id: "cover", label: say("cover") },
      { id: "seats", label: say(isFull ? "hand-a-seat" : "invite-a-partner") },
      game.players.filter(({ seat }) => seat !== null).length > 1 && { id: "leave", label: say("leave") },
    ]);
    return [...present([!isFull && join, start]), ...rare.map(({ id, label }) => ({ id, label, isRare: true }))];
  }

  press(press: TablePress): Decision | undefined {
    switch (press.control.name) {
      case "join":
        return this.#join(press);
      case "turns":
        return this.#changeTurns(press);
      case "nudge":
        return this.#nudge(press);
      case "cover":
        return this.#cover(press);
      case "decline":
      case "leave":
        return this.#leave(press);
      case "seats":
        return askForSeat(press);
      case "hand":
        return handSeat(press, (seat) => this.#handedOver(press, seat));
      default:
        return undefined;
    }
  }

  #changeTurns({ table, control, now }: TablePress): Decision {
    const [turns] = control.args;
    if (turns !== "free" && turns !== "alternate") throw unknownControl();
    // Whoever was waiting for their turn was not idle.
    const activeAt = this.seats.map((_, seat) => (this.#idleSince(seat) === Infinity ? now : this.#activeAt(seat)));
    const seating = { ...this.state, isFree: turns === "free", activeAt };
    return changed({ tableState: { seating, ...turnTo(table, table.tableState.turn, []) } });
  }

  #nudge(press: TablePress): Decision {
    const { nudged } = this.state;
    const seat = this.#idleSeat(press, seatNumbers(this));
    if (nudged.includes(seat)) throw new Refusal(say("already-nudged"));
    const idler = holderOf(this.table, seat)?.user ?? "";
    const screen = { lines: [say("nudged", { user: { user: idler }, id: this.table.game.id })], ping: [idler] };
    const seating = { ...this.state, nudged: [...nudged, seat] };
    return { ...changed({ tableState: { seating } }), effects: [{ kind: "send", screen }] };
  }

  #cover(press: TablePress): Decision {
    const { covered } = this.state;
    if (this.order === "alone") return { show: {} };
    const seat = this.#idleSeat(
      press,
      seatNumbers(this).filter((one) => !covered.includes(one)),
    );
    const seating = { ...this.state, covered: [...covered, seat] };
    return changed({ tableState: { seating, ...turnTo(press.table, seat, []) } });
  }

  /** Leaving, and declining an invitation. */
  #leave({ user, name, control }: TablePress): Decision {
    const before = this.table.game.players;
    const player = before.find((candidate) => candidate.user === user);
    if (control.name === "decline" && !player?.invited) throw new Refusal(say("only-invited-declines"));
    if (!player?.invited && before.filter(({ seat }) => seat !== null).length < 2)
      throw new Refusal(say("only-player"));
    const players = before.map((other) => (other === player ? unseated(other) : other));
    const note = say(player?.invited ? "declined" : "left", { user: named({ user, name }) });
    const seating = { ...this.state, covered: this.state.covered.filter((seat) => seat !== player?.seat) };
    return {
      change: { tableState: { seating, resting: [] }, players },
      show: players.every((other) => other.user === null) ? { lines: [say("game-deserted")] } : { note },
    };
  }

  /** Someone else's seat can be given away only once they are idle. */
  #handedOver(press: TablePress, seat: number): State {
    const holder = holderOf(this.table, seat);
    if (holder && holder.user !== press.user && !holder.invited) this.#idleSeat(press, [seat]);
    return this.#withNewcomer(seat, press.now);
  }

  #join(press: TablePress): Decision {
    const seat = seatNumbers(this).findIndex((one) => !holderOf(this.table, one));
    const players = withSeat(this.table.game.players, press, seat);
    const note = say("joined", { user: named(press), seat: this.seats[seat] ?? "" });
    return changed({ tableState: { seating: this.#withNewcomer(seat, press.now) }, players }, note);
  }

  /** Nobody is idle when the company has just changed, and what was noted of a seat does not hold for its new holder. */
  #withNewcomer(seat: number, now: number): State {
    const { covered, nudged, pinged } = this.state;
    const others = (seats: readonly number[]): number[] => seats.filter((one) => one !== seat);
    const activeAt = this.seats.map(() => now);
    return { ...this.state, activeAt, covered: others(covered), nudged: others(nudged), pinged: others(pinged) };
  }

  #activeAt(seat: number): number {
    return this.state.activeAt[seat] ?? this.table.game.playedAt;
  }

  /** Since when a seat has kept the others waiting. Infinity if nobody waits for it. */
  #idleSince(seat: number): number {
    const { isFree, covered, activeAt } = this.state;
    // These seats are never handed the turn, so they are idle from their own last action.
    if (isFree || isOut(this.table, seat) || covered.includes(seat)) return this.#activeAt(seat);
    return seat === this.table.tableState.turn ? Math.max(...activeAt, this.table.game.playedAt) : Infinity;
  }

  /** Of these seats, another's that has kept the actor waiting for two minutes. Refuses if there is none. */
  #idleSeat({ user, now }: Actor, among: readonly number[]): number {
    const own = seatOf(this.table, user);
    const others = among.filter((seat) => seat !== own && holderOf(this.table, seat));
    if (others.length === 0) throw new Refusal(say("no-partner"));
    const waits = others.map((seat) => this.#idleSince(seat) + IDLE_MS - now);
    const wait = Math.min(...waits);
    if (wait === Infinity)
      throw new Refusal(say(this.table.tableState.turn === own ? "your-own-turn" : "not-their-turn"));
    if (wait > 0) throw new Refusal(say("not-idle-yet", { seconds: Math.ceil(wait / 1000) }));
    return others[waits.indexOf(wait)] as number;
  }
}
