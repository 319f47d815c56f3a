/** What a replay is made of: a game's log, or the spreading of a maze search. */

import { LRUCache } from "lru-cache";
import { bold, lines, type Part, say, type Text } from "../../engine/text.ts";
import type { Upload } from "../../render/upload.ts";
import { isGame, type Watchable, whyClosed } from "../../sessions/access.ts";
import type { Lead } from "../../sessions/timeline.ts";
import type { Solve } from "../../store/solves.ts";
import { pictureOf } from "../../table/board.ts";
import { nameMove } from "../../table/last-moves.ts";
import { named } from "../../table/names.ts";
import { signOf } from "../../table/seating/seats.ts";
import type { Call } from "../../table/services.ts";
import { openTable, type Table } from "../../table/table.ts";
import type { SearchFrame } from "../../workers/maze-replays.ts";

export type ReplayView = "text" | "picture";

export interface Reel {
  frame(number: number, view: ReplayView): Promise<{ lines: readonly Part[]; files: readonly Upload[] }>;
  film(maxBytes: number, progress: (percent: number) => void): Promise<Uint8Array>;
}

export function lastFrameOf(watchable: Watchable): number {
  return isGame(watchable) ? watchable.steps : (watchable.frames ?? 0);
}

export async function reelOf(call: Call, watchable: Watchable): Promise<Reel> {
  return isGame(watchable) ? gameReel(call, await openTable(call.services, watchable)) : searchReel(call, watchable);
}

function gameReel(call: Call, table: Table): Reel {
  const { sessions, workers } = call.services;
  const hand = whyClosed(table.game, call.services.now()) ? undefined : ("all" as const);
  return {
    async frame(number, view) {
      const timeline = sessions.timeline(table);
      const { state, events, lead } = await timeline.frameAt(number);
      const [entry] = lead.steps;
      const focus = { seat: entry?.seat ?? 0, movers: [], lead, hand };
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
    film: (maxBytes, progress) =>
      workers.run(call, "filmGame", async () => ({ recording: await sessions.recording(table), maxBytes }), progress),
  };
}

function describeStep({ game, seats, backEnd }: Table, { player, ...entry }: Lead["steps"][number]): Text {
  const move = nameMove(backEnd, entry.move);
  const person = game.players[player ?? -1];
  const seat = signOf(backEnd, entry.seat);
  if (!person) return say("replay-step", { who: bold(seat), move });
  const who = person.user === null ? say("replay-someone") : named(person);
  return seats.length > 1 ? say("replay-step-as", { who, seat, move }) : say("replay-step", { who, move });
}

/** The frames of large maps, by the id of the solve. */
const SEARCH_FRAMES = new LRUCache<string, readonly SearchFrame[]>({
  maxSize: 8 * 2 ** 20,
  sizeCalculation: (frames) => frames.reduce((sum, { png }) => sum + png.length, 0),
});

async function searchReel(call: Call, { id, setup, options }: Solve): Promise<Reel> {
  const { store, workers } = call.services;
  const solve = { stored: await store.setup(setup), options };
  const drawFrame = async (number: number): Promise<SearchFrame> => {
    const { frame, all } = await workers.run(call, "solveFrames", { ...solve, number });
    if (all) SEARCH_FRAMES.set(id, all);
    return frame;
  };
  return {
    async frame(number) {
      const { png, caption } = SEARCH_FRAMES.get(id)?.[number] ?? (await drawFrame(number));
      return { lines: [caption], files: [{ name: "search.png", bytes: png, description: caption }] };
    },
    film: (maxBytes, progress) => workers.run(call, "solveFilm", { ...solve, maxBytes }, progress),
  };
}
