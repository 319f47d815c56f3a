/** A table is a stored game that is open for play: its session, its back end and its seating. */

import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import type { BackEnd, Play } from "../games/back-end.ts";
import { backEndOf } from "../games/index.ts";
import type { Session } from "../sessions/sessions.ts";
import type { Channel } from "../store/channels.ts";
import type { Game } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import { seatingOf } from "./seating/index.ts";
import type { Members, Seating } from "./seating/seating.ts";
import type { Services } from "./services.ts";
import { readTableState, type TableState } from "./table-state.ts";

export interface Table extends Session, Play {
  readonly backEnd: BackEnd;
  readonly tableState: TableState;
  readonly seating: Seating;
  /** The names of the seats in use. */
  readonly seats: readonly Text[];
  /** The game channel that this game belongs to, if any. */
  readonly channel?: Channel;
  readonly members: Members;
}

/** A game that this process has just stored comes back as the same object, whose data need no second check. */
const checked = new WeakMap<Game, Pick<Table, "details" | "tableState">>();

/** Opens a game under the version of the rules that it was started with. */
export async function openTable({ sessions, store }: Pick<Services, "sessions" | "store">, game: Game): Promise<Table> {
  const backEnd = backEndOf(game);
  const session = await sessions.open(backEnd.rules, game);
  const { details, tableState } = checked.get(game) ?? {
    details: game.details === null ? backEnd.detailsOf(session.setup) : backEnd.details.parse(game.details),
    tableState: readTableState(game.tableState, backEnd),
  };
  const channel = game.channel === null ? undefined : await store.channels.find(game.channel);
  const members = await membersOf(store, tableState.seating.kind === "crowd" ? game.guild : null);
  return tableOf(session, { backEnd, details, channel, members }, tableState);
}

async function membersOf(store: Store, guild: string | null): Promise<Members> {
  const bars = guild === null ? [] : await store.servers.bars(guild);
  return {
    isBarred: (user) => bars.length > 0 && bars.includes(store.members.barMark(guild ?? "", user)),
    // The hash is cut so short that many people share it, so it identifies nobody.
    markOf: (user) => store.keyedHash(`mover ${user}`).slice(0, 3),
  };
}

export function tableOf(
  { game, rules, setup, state, events, lead }: Session,
  { backEnd, details, channel, members }: Pick<Table, "backEnd" | "details" | "channel" | "members">,
  tableState: TableState,
): Table {
  const { title, steps } = game;
  checked.set(game, { details, tableState });
  const seating = seatingOf({ game, backEnd, setup, state, lead, channel, members, tableState });
  const { seats } = seating;
  return {
    game,
    rules,
    setup,
    state,
    events,
    lead,
    backEnd,
    details,
    seats,
    channel,
    members,
    tableState,
    seating,
    title,
    steps,
  };
}

/** For an id on one of our own controls. */
export async function findGame({ sessions }: Pick<Services, "sessions">, id: string): Promise<Game> {
  const game = await sessions.find(id);
  if (!game) throw new Refusal(say("game-no-longer-stored"));
  return game;
}

export function stageOf({ backEnd, state }: Pick<Table, "backEnd" | "state">): number {
  return backEnd.stages?.of(state) ?? 0;
}
