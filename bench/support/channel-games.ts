import { loadCampaign } from "../../src/content/campaign.ts";
import { puzzleRules } from "../../src/engine/puzzle/index.ts";
import { puzzleBackEnd } from "../../src/games/puzzle/back-end.ts";
import { JOBS } from "../../src/posting/jobs.ts";
import { Sessions } from "../../src/sessions/sessions.ts";
import { Store } from "../../src/store/store.ts";
import { shownBy } from "../../src/table/live-board.ts";
import { NOBODY } from "../../src/table/seating/seats.ts";
import { openTable } from "../../src/table/table.ts";
import { newTableState } from "../../src/table/table-state.ts";
import { DAY_MS } from "../../src/time/calendar.ts";
import { opening } from "../../test/support/games.ts";
import type { Server } from "./lean-discord.ts";

/** Gives each channel a game of the campaign's second level, as text. Its board has the channel's id. */
export async function fillChannels(path: string, servers: readonly Server[]) {
  const store = await Store.open(path);
  const sessions = new Sessions(store, Date.now);
  const campaign = loadCampaign().setup;
  const setup = puzzleRules.writeSetup({ ...campaign, levels: campaign.levels.slice(1, 2) });
  async function open(guild: string, id: string) {
    const settings = { id, kind: puzzleRules.kind, pack: null, cooldown: 30, pace: 3, role: null };
    const job = { name: JOBS.syncChannel, guild, dueAt: 0 };
    const channel = (await store.channels.open(guild, settings, Infinity, job)) as number;
    const tableState = newTableState({ kind: "crowd" });
    const own = { origin: "channel", guild, channel, tableState, players: [NOBODY] } as const;
    const details = puzzleBackEnd.detailsOf(puzzleRules.readSetup(setup));
    const { game } = await sessions.start(puzzleRules, { setup, seed: id }, { ...opening(), ...own, details });
    const shown = shownBy(await openTable({ sessions, store }, game), 0);
    await store.servers.change(guild, { view: "text" });
    await store.channels.change(channel, { game: game.id, board: id, postedAt: Date.now(), shown });
    await store.jobs.cancel({ name: JOBS.syncChannel, subject: `${channel}` });
    await store.jobs.add({ ...job, subject: `${channel}`, dueAt: Date.now() + DAY_MS });
    return { guild, channel: id, game: game.id };
  }
  const games = await Promise.all(servers.flatMap(({ id, channels }) => channels.map((channel) => open(id, channel))));
  await store.close();
  return games;
}
