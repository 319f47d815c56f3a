/** Fetches what deciding a press needs from the store, so that the deciding itself can be pure. */

import { isCopyOfOpen } from "../contests/seen.ts";
import type { Play, RulesName } from "../games/back-end.ts";
import { SHORT_WAIT_MS } from "../workers/pool.ts";
import type { Lookups, Rewind, TablePress } from "./decide/decision.ts";
import { takesPart } from "./seating/seats.ts";
import { openVotes } from "./seating/votes.ts";
import type { Call } from "./services.ts";
import { stageOf, type Table } from "./table.ts";

/** How far back a hint, or the way back, looks for a position that can be won. */
const MOST_UNDOS = 30;

export async function lookUp(call: Call, press: Omit<TablePress, "lookups">): Promise<Lookups> {
  const { table, control, shown, user, now } = press;
  const { services } = call;
  const { tableState, seating, steps } = table;
  if (table.game.status !== "playing" || !takesPart(table, user) || table.members.isBarred(user)) return {};
  const isBehind = seating.order === "free" && shown.step < steps && shown.step >= tableState.stageStart;
  const since = isBehind ? await services.sessions.timeline(table).entries(shown.step) : undefined;
  switch (control.name) {
    case "undo":
    case "undo!": {
      const to = openVotes(table, now).find(({ motion }) => motion === "undo")?.to;
      const [last] = await rewindsOf(call, table, 1);
      return { since, last, voted: to === undefined ? undefined : await rewindTo(call, table, to) };
    }
    case "back":
      return {
        since,
        winnable: tableState.isLost && (isBehind || shown.step === steps) ? await winnable(call, table) : undefined,
      };
    case "hint":
    case "hint!":
      return { since, isCopyOfOpen: await isCopyOfOpen(services, table) };
    default:
      return { since };
  }
}

/** Where one Undo after another would lead within this stage. */
export async function rewindsOf({ services }: Call, table: Table, limit = MOST_UNDOS): Promise<Rewind[]> {
  const timeline = services.sessions.timeline(table);
  const rewinds: Rewind[] = [];
  for (const entry of await timeline.standingPresses(table.tableState.stageStart, limit)) {
    const state = await timeline.stateAt(entry.number - 1);
    if (stageOf({ ...table, state }) === stageOf(table)) rewinds.push({ entry, state, presses: rewinds.length + 1 });
  }
  return rewinds;
}

async function rewindTo({ services }: Call, table: Table, step: number): Promise<Rewind | undefined> {
  const timeline = services.sessions.timeline(table);
  const presses = await timeline.standingPresses(step, Number.POSITIVE_INFINITY);
  const entry = presses.at(-1);
  return entry && { entry, state: await timeline.stateAt(entry.number - 1), presses: presses.length };
}

/** What a worker needs to search from this position and from those before it. */
export function searchInput(
  table: Table,
  rewinds: readonly Rewind[],
): { name: RulesName; play: Play; earlier: unknown[] } {
  const { rules, setup, state, events, details, title, steps } = table;
  return {
    name: { kind: rules.kind, version: rules.version },
    play: { setup, state, events, details, title, steps },
    earlier: rewinds.map((rewind) => rewind.state),
  };
}

async function winnable(call: Call, table: Table): Promise<Rewind | undefined> {
  const rewinds = await rewindsOf(call, table);
  const asker = { user: call.user, guild: call.guild, patienceMs: SHORT_WAIT_MS };
  const undos = await call.services.workers.run(asker, "undosToWin", async () => searchInput(table, rewinds));
  // Failing that, the stage's start is the best there is.
  return undos === undefined
    ? rewinds.find(({ entry }) => entry.number === table.tableState.stageStart + 1)
    : rewinds[undos - 1];
}
