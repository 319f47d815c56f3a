/** Where a channel stands in each game and pack that it has played. */

import type { Channel, ChannelChange } from "../store/channels.ts";

type Place = Pick<Channel, "kind" | "pack" | "place" | "game" | "record">;

/** The present one comes last. */
export function placesOf(channel: Channel | undefined): Place[] {
  if (!channel) return [];
  const { kind, pack, place, game, record } = channel;
  return [...JSON.parse(channel.places), { kind, pack, place, game, record }];
}

/** Switches to this game and pack. The one that is left keeps its place, record and unfinished game for later. */
export function placeAfter(
  places: readonly Place[],
  kind: string,
  pack: string | null,
  level: number | null,
): ChannelChange {
  const kept = places.find((place) => place.kind === kind && place.pack === pack);
  const isKept = kept !== undefined && (level === null || level - 1 === kept.place);
  // Writing the present place again could undo a level that is won just now.
  if (isKept && kept === places.at(-1)) return {};
  const others = JSON.stringify(places.filter((place) => place !== kept));
  return { ...(isKept ? kept : { place: (level ?? 1) - 1, game: null }), record: kept?.record ?? null, places: others };
}

/** Advances one stage in this pack, then switches to `nextPack`, if given, at the place where it was left. */
export function stepOn(channel: Channel, nextPack: string | undefined): ChannelChange {
  const place = channel.place + 1;
  if (nextPack === undefined) return { place };
  return { pack: nextPack, ...placeAfter(placesOf({ ...channel, place, game: null }), channel.kind, nextPack, null) };
}
