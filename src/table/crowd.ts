/** The rules of a game that a whole channel plays: who must wait, who is barred, and what takes a vote. */

import { PermissionFlagsBits } from "discord.js";
import { MINUTE_MS } from "../calendar.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { Player } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import type { Change, Decision, TablePress } from "./decision.ts";
import type { Call } from "./services.ts";
import type { Memory, Table } from "./table.ts";

export const DEFAULT_COOLDOWN = 30;
/** For so long after a move, its player has a vote and counts as company. */
const RECENT_MS = 5 * MINUTE_MS;
const VOTE_MS = 2 * MINUTE_MS;
/** However large the crowd, so that a vote stays quick. */
const MOST_VOTES_NEEDED = 5;
const MOST_MOVERS = 100;

export type Vote = Memory["votes"][number];

export function isModerator({ interaction }: Call): boolean {
  return (
    interaction.memberPermissions?.any([PermissionFlagsBits.ManageGuild, PermissionFlagsBits.ManageMessages]) ?? false
  );
}

/** A bar is stored under this, so that it holds no id and outlasts `/forget`. */
export function barMark(store: Store, guild: string, user: string): string {
  return store.keyedHash(`bar ${guild} ${user}`);
}

export async function checkNotBarred({ services: { store }, user }: Call, guild: string | null): Promise<void> {
  if (guild === null) return;
  if (await store.servers.isBarred(guild, barMark(store, guild, user))) throw new Refusal(say("you-are-barred"));
}

/** The user's place among the players, or -1. */
export function placeOf({ table, user }: TablePress, players = table.game.players): number {
  return players.findIndex((player) => player.user === user);
}

/** Notes the user as the last to have taken a turn. */
export function asMover(press: TablePress, change: Change, isPass?: true): Change {
  const { table, services } = press;
  if (table.memory.turns !== "channel") return change;
  const own = { player: placeOf(press, change.players), at: services.now(), isPass };
  const others = recentMovers(table, own.at).filter(({ player }) => player !== own.player);
  return { ...change, memory: { ...change.memory, movers: [...others, own].slice(-MOST_MOVERS) } };
}

/** Those who have just been playing keep their say in the next game, or the first to press could skip it alone. */
export function crowdAfter(
  table: Pick<Table, "memory" | "game">,
  now: number,
): Pick<Memory, "movers"> & { players: Player[] } {
  const movers = recentMovers(table, now);
  const kept = [...new Set([0, ...movers.map(({ player }) => player)])];
  return {
    movers: movers.map(({ player, at }) => ({ player: kept.indexOf(player), at })),
    players: kept.map((place) => table.game.players[place] as Player),
  };
}

export function canSkip(table: Table): boolean {
  return (
    table.memory.turns === "channel" &&
    (table.game.channel !== null || table.backEnd.rematch(table, "after") !== undefined)
  );
}

/** The last to move comes last. */
function recentMovers({ memory, game }: Pick<Table, "memory" | "game">, now: number): Memory["movers"] {
  return memory.movers.filter(({ player, at }) => now - at < RECENT_MS && game.players[player]?.user);
}

/** Nobody moves twice in a row within the cooldown, unless they are alone or owe an answer. A move may follow a pass. */
export function checkCooldown(press: TablePress, isPass = false): void {
  const { table, services } = press;
  const now = services.now();
  const movers = recentMovers(table, now);
  const last = movers.at(-1);
  if (movers.length < 2 || last?.player !== placeOf(press) || table.backEnd.awaited?.(table.state) !== undefined)
    return;
  if (last.isPass && !isPass) return;
  const wait = last.at + 1000 * (table.channel?.cooldown ?? DEFAULT_COOLDOWN) - now;
  if (wait > 0) throw new Refusal(say("you-moved-last", { seconds: Math.ceil(wait / 1000) }));
}

/** Without those who were forgotten, who could else vote again as someone new. */
export function openVotes({ memory, game }: Pick<Table, "memory" | "game">, now: number): Vote[] {
  return memory.votes
    .map((vote) => ({ ...vote, voters: vote.voters.filter((player) => game.players[player]?.user) }))
    .filter(({ until, voters }) => now < until && voters.length > 0);
}

export function votesNeeded(table: Table, now: number): number {
  return Math.min(MOST_VOTES_NEEDED, (recentMovers(table, now).length >> 1) + 1);
}

/** Moderators need no vote, nor does whoever started the game. Nobody starts a standing game. */
export function isInCharge(press: TablePress): boolean {
  const { memory, game } = press.table;
  return memory.turns !== "channel" || (press.guild === game.guild && isModerator(press)) || placeOf(press) === 0;
}

/** Whether the user's word is enough, with the votes that there are. */
export function wouldCarry(press: TablePress, motion: string): boolean {
  const now = press.services.now();
  if (isInCharge(press) || recentMovers(press.table, now).length === 0) return true;
  return votersFor(press, motion).length >= votesNeeded(press.table, now);
}

function votersFor(press: TablePress, motion: string): number[] {
  const now = press.services.now();
  const own = placeOf(press);
  if (!recentMovers(press.table, now).some(({ player }) => player === own)) throw new Refusal(say("vote-needs-a-move"));
  return [...new Set([...(voteOn(press, motion)?.voters ?? []), own])];
}

export function voteOn({ table, services }: TablePress, motion: string): Vote | undefined {
  return openVotes(table, services.now()).find((vote) => vote.motion === motion);
}

/** Counts the user's vote for a motion, and carries it out once that is enough. */
export async function byVote(
  press: TablePress,
  motion: string,
  carry: () => Decision | Promise<Decision>,
  target?: Pick<Vote, "to" | "player">,
): Promise<Decision> {
  const now = press.services.now();
  const open = voteOn(press, motion);
  const others = openVotes(press.table, now).filter((vote) => vote.motion !== motion);
  if (wouldCarry(press, motion)) {
    const carried = await carry();
    if (!open) return carried;
    const { memory = {} } = carried.change ?? {};
    const votes = (memory.votes ?? others).filter((vote) => vote.motion !== motion);
    return { show: {}, ...carried, change: { ...carried.change, memory: { ...memory, votes } } };
  }
  const voters = votersFor(press, motion);
  if (voters.length === open?.voters.length) throw new Refusal(say("voted-already"));
  const vote = { motion, ...target, until: now + VOTE_MS, ...open, voters };
  return { change: { memory: { votes: [...others, vote] } }, show: {} };
}
