import type { World } from "../../src/playground/world/world.ts";
import { lookInto, openDatabase } from "../../src/store/location.ts";
import { Store } from "../../src/store/store.ts";
import { type ChannelCrowd, isBoard } from "./channel-crowd.ts";

export async function hasJobsLeft(database: string) {
  // A failed job is tried again within 15 minutes. One that is due later is not late, such as a challenge's end.
  const soon = Date.now() + 20 * 60_000;
  return (await lookInto(database, ({ sql }) => sql.values("SELECT 1 FROM jobs WHERE due_at < ?", soon)))?.length !== 0;
}

/** Holds what each game channel shows, once the bot has nothing left to do, against its stored games. */
export async function auditChannels(database: string, world: World, { channels, unremovable }: ChannelCrowd) {
  const sql = await openDatabase(database);
  const store = await Store.on(sql);
  const problems: string[] = [];
  let [wins, picked] = [0, 0];
  for (const place of channels.flatMap((id) => world.directory.places.get(id) ?? [])) {
    const expect = (what: string, found: unknown, wanted: unknown) => {
      const [is, should] = [JSON.stringify(found), JSON.stringify(wanted)];
      if (is !== should) problems.push(`#${place.name}: ${what}: ${is}, and not ${should}`);
    };
    const channel = await store.channels.at(place.id);
    const games = await sql.rows<{ id: string; status: string; steps: number; memory: string }>(
      "SELECT id, status, steps, memory FROM games WHERE channel = ? ORDER BY key",
      channel?.key,
    );
    const idsOf = (wanted: string) => games.filter(({ status }) => status === wanted).map(({ id }) => id);
    const posts = world.posts.in(place).filter(({ viewer }) => !viewer);
    const shownBy = (content: string) => /Game (\w+) · Step (\d+)/.exec(content)?.slice(1);

    expect("why it is paused", channel?.pauseReason, null);
    expect("the games in play", idsOf("playing"), [channel?.game]);
    expect("the stages passed", channel?.place, games.length - 1 - idsOf("lost").length);

    // The last board of an ended game has no controls left but Replay, and must go too.
    const isCard = ({ message }: (typeof posts)[number]) => JSON.stringify(message.components).includes(":open:card");
    const boards = posts.filter(
      (post) =>
        !post.message.webhook_id && !isCard(post) && shownBy(post.message.content) && !unremovable.has(post.message.id),
    );
    const last = games.at(-1);
    expect(
      "the boards",
      boards.map((post) => [post.message.id, shownBy(post.message.content), isBoard(post)]),
      [[channel?.board, [last?.id, `${last?.steps}`], true]],
    );
    const cards = posts.filter(isCard).map(({ message }) => shownBy(message.content)?.[0]);
    expect(
      "the cards",
      cards,
      games.slice(0, -1).map(({ id }) => id),
    );
    picked += games.filter(({ memory }) => JSON.parse(memory).pickers.length > 0).length;
    wins += idsOf("won").length;
  }
  await store.close();
  return { problems, wins, picked };
}
