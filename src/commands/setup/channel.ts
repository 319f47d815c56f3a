/** `/setup channel` and `/setup off`: a channel's own game. */

import { DEFAULT_PACE } from "../../channels/pace.ts";
import { placeAfter, placesOf } from "../../channels/places.ts";
import { Refusal } from "../../engine/refusal.ts";
import { dotted, joined, lines, say, small, type Text, truncate } from "../../engine/text.ts";
import type { BackEnd } from "../../games/back-end.ts";
import { GAMES, titleOf } from "../../games/index.ts";
import { JOBS } from "../../posting/jobs.ts";
import type { Option } from "../../render/screen.ts";
import type { Channel, ChannelSettings } from "../../store/channels.ts";
import { describePause } from "../../table/board.ts";
import { stageKind } from "../../table/controls.ts";
import { changeAndSync, checkMayPost, postedAnew, removeJob } from "../../table/live-board.ts";
import { DEFAULT_COOLDOWN } from "../../table/seating/crowd.ts";
import { roleToPing, type SetupCall } from "./given.ts";

export const MOST_CHANNELS = 5;
const LONGEST_COOLDOWN = 300;

type ChannelGame = BackEnd & Required<Pick<BackEnd, "channel">>;

/** The game with a campaign comes first, and is the default. */
export const CHANNEL_GAMES = GAMES.filter(({ channel }) => channel).sort(
  (a, b) => Number(!a.campaign) - Number(!b.campaign),
) as [ChannelGame, ...ChannelGame[]];

const VARIANTS = CHANNEL_GAMES.flatMap(({ channel }) => channel.variants ?? []);

export const CHANNEL_OPTIONS: readonly Option[] = [
  {
    name: "game",
    type: "string",
    about: say("option-setup-game"),
    choices: CHANNEL_GAMES.map(({ rules }) => rules.kind),
  },
  { name: "pack", type: "string", about: say("option-setup-pack"), suggests: true },
  ...VARIANTS,
  {
    name: "cooldown",
    type: "integer",
    about: say("option-setup-cooldown", { usual: DEFAULT_COOLDOWN, most: LONGEST_COOLDOWN }),
    least: 0,
    most: LONGEST_COOLDOWN,
  },
  { name: "level", type: "integer", about: say("option-setup-level"), least: 1 },
  { name: "pace", type: "integer", about: say("option-setup-pace", { usual: DEFAULT_PACE }), least: 0 },
  { name: "role", type: "role", about: say("option-setup-role") },
];

function channelGame(kind: string | undefined): ChannelGame {
  return CHANNEL_GAMES.find(({ rules }) => rules.kind === kind) ?? CHANNEL_GAMES[0];
}

async function chosenPack(
  { given, services, guild }: SetupCall,
  { channel, name }: ChannelGame,
): Promise<string | undefined> {
  const typed = given.pack?.trim();
  if (typed === undefined) return undefined;
  const known = channel.packsOf(await services.store.levels.ofGuild(guild));
  if (known.length === 0) throw new Refusal(say("game-has-no-packs", { game: name }));
  const pack = known.find((name) => name.toLowerCase() === typed.toLowerCase());
  if (pack === undefined)
    throw new Refusal(say("pack-unknown", { name: truncate(typed, 40), known: joined("comma", known) }));
  return pack;
}

/** Null for the default variant, and undefined if none was given. */
function chosenVariant({ given }: SetupCall, { channel, name }: ChannelGame): string | null | undefined {
  const option = VARIANTS.find((one) => given[one.name] !== undefined);
  if (!option) return undefined;
  if (option !== channel.variants) throw new Refusal(say("game-lacks-option", { game: name, option: option.name }));
  return given[option.name] === option.choices?.[0] ? null : String(given[option.name]);
}

/** The caller's channel, or else a deleted one, whose game then goes on here. */
export async function channelToOpen({ services, guild, interaction }: SetupCall): Promise<Channel | undefined> {
  const all = await services.store.channels.ofGuild(guild);
  return all.find(({ id }) => id === interaction.channelId) ?? all.find(({ pauseReason }) => pauseReason === "deleted");
}

/** Options that are left out stay as they were. A channel that is set up again goes on where it stood. */
export async function openChannel(call: SetupCall): Promise<Text> {
  const { interaction, services, guild, given } = call;
  const { channels } = services.store;
  checkMayPost(call);
  const id = interaction.channelId as string;
  const known = await channelToOpen(call);
  const isMoved = known !== undefined && known.id !== id;
  const backEnd = channelGame(given.game ?? known?.kind);
  const [variant, role] = [chosenVariant(call, backEnd), roleToPing(call)];
  const chosen = (await chosenPack(call, backEnd)) ?? variant;
  const places = placesOf(known);
  const lastPlayed = places.findLast((place) => place.kind === backEnd.rules.kind);
  const pack = chosen === undefined ? (lastPlayed?.pack ?? backEnd.channel.packsOf([])[0] ?? null) : chosen;
  const settings = {
    key: known?.key,
    id,
    kind: backEnd.rules.kind,
    pack,
    cooldown: given.cooldown ?? known?.cooldown ?? DEFAULT_COOLDOWN,
    pace: given.pace ?? known?.pace ?? DEFAULT_PACE,
    role: role === undefined ? (known?.role ?? null) : role,
    ...(known && postedAnew(known)),
    ...(isMoved && { board: null }),
    ...placeAfter(places, backEnd.rules.kind, pack, given.level ?? null),
  };
  const key = await channels.open(guild, settings, MOST_CHANNELS, {
    name: JOBS.syncChannel,
    guild,
    dueAt: services.now(),
  });
  if (key === undefined) throw new Refusal(say("channels-too-many", { most: MOST_CHANNELS }));
  services.scheduler.wake();
  return lines(
    say(isMoved ? "channel-moved-here" : "channel-opened"),
    describeSettings(settings),
    small(say("channel-advice")),
  );
}

export async function turnOff({ interaction, services, guild, given }: SetupCall): Promise<Text> {
  const channel = await services.store.channels.at(given.channel ?? interaction.channelId);
  if (channel?.guild !== guild) throw new Refusal(say("not-a-game-channel"));
  // Uses the game's queue, so that a board being posted right now is removed too.
  await services.queue.inTurn(channel.game ?? "", async () => {
    const board = (await services.store.channels.find(channel.key))?.board;
    const removal = board ? [removeJob(channel, board, services.now())] : [];
    await changeAndSync(services, channel, { pauseReason: "off" }, ...removal);
  });
  return say("channel-turned-off", { channel: { channel: channel.id } });
}

function describeSettings({ kind, pack, cooldown, pace, role }: ChannelSettings): Text {
  const backEnd = channelGame(kind);
  const title = pack === null ? undefined : titleOf({ ...backEnd.rules, title: pack, details: null }, 100);
  return dotted(
    title === undefined
      ? backEnd.name
      : backEnd.channel?.variants
        ? dotted(backEnd.name, title)
        : say("channel-pack", { pack: title }),
    say("channel-cooldown", { seconds: cooldown }),
    say("channel-pace", { count: pace, what: stageKind(backEnd) }),
    role && say("channel-role", { role: { role } }),
  );
}

export function describeChannel(channel: Channel): Text {
  const place = say("channel-place", { level: channel.place + 1, what: stageKind(channelGame(channel.kind)) });
  return lines(
    dotted({ channel: channel.id }, place, describeSettings(channel)),
    channel.pauseReason && describePause(channel.pauseReason),
  );
}
