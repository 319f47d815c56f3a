/** A crowd in a game with hands. Each member is dealt to one seat, and moves for that one at any time. */

import { dotted, joined, say, spaced } from "../../engine/text.ts";
import { named } from "../names.ts";
import { Crowd } from "./crowd.ts";
import { dealtTo } from "./hands.ts";
import type { Act, Actor, Order, Seating } from "./seating.ts";
import { seatNumbers } from "./seats.ts";

const MOST_NAMED = 4;

export class Teams extends Crowd {
  override readonly order: Order = "free";

  override seatFor(actor: Actor, act?: Act): number {
    if (act !== "look") super.seatFor(actor, act);
    return dealtTo(this.table, actor.user) ?? this.#shortHanded(actor.now);
  }

  /** The smaller team or, of two that are equal, the one with fewer members who moved lately. */
  #shortHanded(now: number): number {
    const present = this.movers(now).map((mover) => dealtTo(this.table, this.userOf(mover) ?? ""));
    const active = (seat: number): number => present.filter((team) => team === seat).length;
    const size = (seat: number): number => this.table.tableState.hands[seat]?.length ?? 0;
    return seatNumbers(this).sort((a, b) => size(a) - size(b) || active(a) - active(b))[0] as number;
  }

  /** The newest members are named, as the likeliest to be here. */
  override describe(): ReturnType<Seating["describe"]> {
    const { game, members } = this.table;
    const dealt = game.players.flatMap((player) =>
      player.user && !members.isBarred(player.user) ? { player, team: dealtTo(this.table, player.user) } : [],
    );
    const teams = this.seats.map((sign, seat) => {
      const own = dealt.filter(({ team }) => team === seat);
      const names = own.slice(-MOST_NAMED).map(({ player }) => named(player));
      const rest = own.length > MOST_NAMED && `+${own.length - MOST_NAMED}`;
      return own.length === 0 ? say("seat-free", { name: sign }) : spaced(sign, joined("comma", names), rest);
    });
    return { ...super.describe(), turn: say("turn-teams", { teams: dotted(...teams) }) };
  }
}
