/** Counts the votes on a motion. The seating says who has one, and how many it takes. */

import { GIVE_UP } from "../../engine/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import { MINUTE_MS } from "../../time/calendar.ts";
import type { Decision, TablePress } from "../decide/decision.ts";
import type { Table } from "../table.ts";
import type { Vote } from "../table-state.ts";
import { placeOf } from "./seats.ts";

const VOTE_MS = 2 * MINUTE_MS;

/** The motion to end a game by its own rules, as a hunt is by going home. */
export const END = "end";
export const ENDINGS: readonly string[] = [GIVE_UP, END];

/** Without the votes of those who have left, were barred or were forgotten, who could else vote again as someone new. */
export function openVotes({ tableState, game, members }: Table, now: number): Vote[] {
  const counts = (place: number): boolean => {
    const { user, hasLeft } = game.players[place] ?? {};
    return typeof user === "string" && !hasLeft && !members.isBarred(user);
  };
  return tableState.votes
    .map((vote) => ({ ...vote, voters: vote.voters.filter(counts) }))
    .filter(({ until, voters }) => now < until && voters.length > 0 && game.status === "playing");
}

export function voteOn({ table, now }: TablePress, motion: string): Vote | undefined {
  return openVotes(table, now).find((vote) => vote.motion === motion);
}

/** With the presser's own. */
function votersFor(press: TablePress, motion: string): number[] {
  return [...new Set([...(voteOn(press, motion)?.voters ?? []), placeOf(press.table.game.players, press.user)])];
}

/** Whether the presser's word is enough, with the votes that there are. Refuses one whose word does not count. */
export function wouldCarry(press: TablePress, motion: string): boolean {
  const { seating } = press.table;
  const voice = seating.voiceOf(press, motion);
  if (voice === "none") throw new Refusal(say("vote-needs-a-move"));
  const voters = votersFor(press, motion);
  return voice === "decides" || voters.length >= seating.votesNeeded(voters, press.now);
}

/** Counts the presser's vote for a motion, and carries it out once that is enough. */
export function byVote(
  press: TablePress,
  motion: string,
  carry: () => Decision,
  target?: Pick<Vote, "to" | "player" | "move">,
): Decision {
  const open = voteOn(press, motion);
  const others = openVotes(press.table, press.now).filter((vote) => vote.motion !== motion);
  const voters = votersFor(press, motion);
  if (wouldCarry(press, motion)) {
    const carried = carry();
    if (!open) return carried;
    const { tableState = {} } = carried.change ?? {};
    const votes = (tableState.votes ?? others).filter((vote) => vote.motion !== motion);
    const own = placeOf(carried.change?.players ?? press.table.game.players, press.user);
    const carriedBy = [...new Set([...open.voters, own])].filter((place) => place >= 0);
    return { show: {}, ...carried, change: { ...carried.change, tableState: { ...tableState, votes, carriedBy } } };
  }
  if (voters.length === open?.voters.length) throw new Refusal(say("voted-already"));
  const vote = { motion, ...target, until: press.now + VOTE_MS, ...open, voters };
  return { change: { tableState: { votes: [...others, vote] } }, show: {} };
}

/** When the next open vote runs out of time. */
export function nextLapse(table: Table, now: number): number | undefined {
  const votes = openVotes(table, now);
  return votes.length > 0 ? Math.min(...votes.map(({ until }) => until)) : undefined;
}
