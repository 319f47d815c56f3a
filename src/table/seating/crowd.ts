/** Anyone in a channel may move, but not twice in a row. What affects all takes a majority of those who moved lately. */

import { Refusal } from "../../engine/refusal.ts";
import { lines, say, type Text } from "../../engine/text.ts";
import type { Action } from "../../games/back-end.ts";
import type { Player } from "../../store/games.ts";
import { MINUTE_MS } from "../../time/calendar.ts";
import { describeMoves, movesOf } from "../last-moves.ts";
import { openPlans } from "../plans/plans.ts";
import type { SeatingState } from "../table-state.ts";
import type { Act, Actor, AfterTurn, Order, Person, Seated, Seating, Turn, Voice } from "./seating.ts";
import { placeOf, seatsOf, withPerson } from "./seats.ts";

export const DEFAULT_COOLDOWN = 30;
/** For so long after a move, its player has a vote and counts as company. */
const RECENT_MS = 5 * MINUTE_MS;
/** However large the crowd, so that a vote stays quick. */
const MOST_VOTES_NEEDED = 5;
const MOST_MOVERS = 100;
const MOST_PRESSES_SHOWN = 3;

type Mover = SeatingState<"crowd">["movers"][number];

export class Crowd implements Seating {
  readonly seats: readonly Text[];
  readonly order: Order = "turns";
  readonly audience = "anyone";
  protected readonly table: Seated;
  readonly #state: SeatingState<"crowd">;

  constructor(table: Seated, state: SeatingState<"crowd">) {
    this.table = table;
    this.#state = state;
    this.seats = seatsOf(table);
  }

  ownerOf(): undefined {
    return undefined;
  }

  /** Nobody moves twice in a row within the cooldown, unless they are alone or owe an answer. A move may follow a pass. */
  seatFor({ user, now }: Actor, act: Act = "move"): number {
    const { game, backEnd, state, channel, members, tableState } = this.table;
    const own = placeOf(game.players, user);
    if (act === "own plan") {
      const planners = openPlans(this.table).filter(({ at }) => now - at < RECENT_MS);
      if ([...this.movers(now), ...planners].some(({ player }) => player !== own))
        throw new Refusal(say("plan-is-own"));
    }
    const last = this.#state.movers.at(-1);
    const wasLast = last && (this.userOf(last) ? last.player === own : last.mark === members.markOf(user));
    const isExcused =
      act === "answer" || (last?.isPass && act === "move") || backEnd.turns?.awaited?.(state) !== undefined;
    if (wasLast && !isExcused && this.movers(now).some(({ player }) => player !== own)) {
      const wait = last.at + 1000 * (channel?.cooldown ?? DEFAULT_COOLDOWN) - now;
      if (wait > 0) throw new Refusal(say("you-moved-last", { seconds: Math.ceil(wait / 1000) }));
    }
    return tableState.turn;
  }

  afterTurn(actor: Actor, { kind, steps, isNewStage, author }: Turn): AfterTurn {
    const players = withPerson(this.table.game.players, actor);
    const player = placeOf(players, actor.user);
    let { movers, recentMoves } = this.#state;
    if (kind !== "motion") {
      const planner = author === undefined ? [] : [{ player: author, at: actor.now }];
      const earlier = this.movers(actor.now).filter((mover) => mover.player !== author);
      const others = [...earlier, ...planner].filter((mover) => mover.player !== player);
      const own = {
        player,
        at: actor.now,
        isPass: kind === "pass" || undefined,
        mark: this.table.members.markOf(actor.user),
      };
      movers = [...others.map((mover) => ({ player: mover.player, at: mover.at })), own].slice(-MOST_MOVERS);
    }
    const moves = author === undefined ? movesOf(player, steps) : { ...movesOf(author, []), picker: player };
    if (kind !== "pass") recentMoves = isNewStage ? [] : [...recentMoves, moves].slice(-MOST_PRESSES_SHOWN);
    return { tableState: { seating: { kind: "crowd", movers, recentMoves } }, players };
  }

  /** Moderators need no vote, nor does whoever started the game. Nobody starts a channel's own. */
  voiceOf({ user, now, isModerator }: Actor): Voice {
    const own = placeOf(this.table.game.players, user);
    const movers = this.movers(now);
    if (isModerator || own === 0 || movers.length === 0) return "decides";
    return movers.some(({ player }) => player === own) ? "votes" : "none";
  }

  votesNeeded(_voters: readonly number[], now: number): number {
    return Math.min(MOST_VOTES_NEEDED, (this.movers(now).length >> 1) + 1);
  }

  /** Those who have just been playing keep their say in the next game, or the first to press could skip it alone. */
  next(now: number, person?: Person): ReturnType<Seating["next"]> {
    const counted = this.movers(now);
    const last = this.#state.movers.at(-1);
    const kept = [...new Set([0, ...counted.map(({ player }) => player)])];
    const movers = [...new Set(last ? [...counted, last] : [])].map(({ player, at, mark }) => ({
      player: kept.indexOf(player),
      at,
      mark,
    }));
    const players = kept.map((place) => this.table.game.players[place] as Player);
    return { seating: { kind: "crowd", movers }, players: person ? withPerson(players, person) : players };
  }

  describe(): ReturnType<Seating["describe"]> {
    const name = this.seats[this.table.tableState.turn] ?? "";
    return {
      lastMoves: lines(...this.#state.recentMoves.map((moves) => describeMoves(this.table, this.seats, moves))),
      turn: this.seats.length > 1 ? say("turn-anyones", { name }) : say("turn-anyone"),
    };
  }

  actions(): Action[] {
    return [];
  }

  press(): undefined {
    return undefined;
  }

  protected userOf({ player }: Mover): string | undefined {
    return this.table.game.players[player]?.user ?? undefined;
  }

  /** Without those who were forgotten or barred since. */
  protected movers(now: number): Mover[] {
    return this.#state.movers.filter((mover) => {
      const user = this.userOf(mover);
      return now - mover.at < RECENT_MS && user !== undefined && !this.table.members.isBarred(user);
    });
  }
}
