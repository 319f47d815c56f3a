/** What a replay is made of: a game's log, or the spreading of a maze search. */

import { bold, lines, type Part, say, type Text } from "../../engine/text.ts";
import type { Upload } from "../../render/upload.ts";
import { isGame, type Watchable } from "../../sessions/access.ts";
import type { Lead } from "../../sessions/timeline.ts";
import type { Solve } from "../../store/solves.ts";
import { pictureOf } from "../../table/board.ts";
import type { Call } from "../../table/services.ts";
import { openTable, type Table } from "../../table/table.ts";

export type ReplayView = "text" | "picture";

export interface Reel {
  frame(number: number, view: ReplayView): Promise<{ lines: readonly Part[]; files: readonly Upload[] }>;
  film(maxBytes: number, percent: Int32Array): Promise<Uint8Array>;
}

export function lastFrameOf(watchable: Watchable): number {
  return isGame(watchable) ? watchable.steps : (watchable.frames ?? 0);
}

export async function reelOf(call: Call, watchable: Watchable): Promise<Reel> {
  return isGame(watchable) ? gameReel(call, await openTable(call.services, watchable)) : searchReel(call, watchable);
}

function gameReel({ services: { sessions, workers }, user }: Call, table: Table): Reel {
  return {
    async frame(number, view) {
      const timeline = sessions.timeline(table);
      const { state, events, lead } = await timeline.frameAt(number);
      const [entry] = lead.steps;
      const focus = { seat: entry?.seat ?? 0, movers: [], lead };
      const screen = table.backEnd.screen({ ...table, state, events, steps: number }, focus);
      return {
        lines: [
          screen.stageName && bold(screen.stageName),
          view === "text" && screen.text(),
          screen.status,
          lines(entry ? describeStep(table, entry) : say("replay-start"), ...screen.news),
        ],
        files: view === "picture" ? [await pictureOf(screen)] : [],
      };
    },
    film: (maxBytes, percent) =>
      workers.run(user, "filmGame", async () => ({ recording: await sessions.recording(table), maxBytes }), percent),
  };
}

function describeStep({ game, rules, seats }: Table, { player, move, ...entry }: Lead["steps"][number]): Text {
  const user = game.players[player ?? -1]?.user;
  const seat = rules.seats[entry.seat] ?? "";
  if (user === undefined) return say("replay-step", { who: bold(seat), move });
  const who = user === null ? say("replay-someone") : { user };
  return seats.length > 1 ? say("replay-step-as", { who, seat, move }) : say("replay-step", { who, move });
}

async function searchReel({ services: { store, workers }, user }: Call, { setup, options }: Solve): Promise<Reel> {
  const solve = { stored: await store.setup(setup), options };
  return {
    async frame(number) {
      const { png, caption } = await workers.run(user, "solveFrame", { ...solve, number });
      return { lines: [caption], files: [{ name: "search.png", bytes: png, description: caption }] };
    },
    film: (maxBytes, percent) => workers.run(user, "solveFilm", { ...solve, maxBytes }, percent),
  };
}
