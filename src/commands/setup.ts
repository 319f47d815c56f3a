/** `/setup`, for those who may manage a server. */

import { PermissionFlagsBits } from "discord.js";
import { DEFAULT_PACE } from "../channels/pace.ts";
import { placeAfter, placesOf } from "../channels/places.ts";
import { inviteLink } from "../discord/client.ts";
import { isMember } from "../discord/poster.ts";
import { languageChoices } from "../discord/server-languages.ts";
import { Refusal } from "../engine/refusal.ts";
import { dotted, joined, lines, type Part, say, small, type Text, truncate } from "../engine/text.ts";
import type { BackEnd } from "../games/back-end.ts";
import { GAMES, titleOf, usualOf } from "../games/index.ts";
import { JOBS } from "../posting/jobs.ts";
import { type Channel, type ChannelSettings, isRunning } from "../store/channels.ts";
import { describePause } from "../table/board.ts";
import { stageKind } from "../table/controls.ts";
import { changeAndSync, checkMayPost, postedAnew, removeJob } from "../table/live-board.ts";
import { DEFAULT_COOLDOWN } from "../table/seating/crowd.ts";
import type { Command, SlashCall } from "../table/services.ts";
import { allowedChannels } from "../table/start.ts";
import { DAILY_OPTIONS, describeDaily, setUpDaily } from "./setup-daily.ts";

const MOST_CHANNELS = 5;
const MOST_GAME_CHANNELS = 25;
const LONGEST_COOLDOWN = 300;

const AUTOMATIC = "auto";

type ChannelGame = BackEnd & Required<Pick<BackEnd, "channel">>;

/** The first is the usual one: that which has a campaign. */
const CHANNEL_GAMES = GAMES.filter(({ channel }) => channel).sort(
  (a, b) => Number(!a.campaign) - Number(!b.campaign),
) as [ChannelGame, ...ChannelGame[]];

const VARIANTS = CHANNEL_GAMES.flatMap(({ channel }) => channel.variants ?? []);

export const setupCommand: Command = {
  name: "setup",
  about: say("command-setup"),
  permissions: PermissionFlagsBits.ManageGuild,
  subcommands: [
    {
      name: "channel",
      about: say("command-setup-channel"),
      options: [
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
      ],
    },
    { name: "daily", about: say("command-setup-daily"), options: DAILY_OPTIONS },
    { name: "show", about: say("command-setup-show") },
    {
      name: "off",
      about: say("command-setup-off"),
      options: [{ name: "channel", type: "channel", about: say("option-setup-off-channel"), holdsMessages: true }],
    },
    {
      name: "server",
      about: say("command-setup-server"),
      options: [
        {
          name: "language",
          type: "string",
          about: say("option-setup-language"),
          choices: [AUTOMATIC, ...languageChoices()],
        },
        { name: "view", type: "string", about: say("option-setup-view"), choices: ["picture", "text"] },
        { name: "allow", type: "channel", about: say("option-setup-allow") },
        { name: "disallow", type: "channel", about: say("option-setup-disallow") },
        { name: "everywhere", type: "boolean", about: say("option-setup-everywhere") },
      ],
    },
  ],

  async run(call) {
    const { interaction, guild, answer } = call;
    answer.expectPrivate();
    if (guild === null) throw new Refusal(say("setup-needs-server"));
    // A server can override who is shown a command.
    if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild))
      throw new Refusal(say("setup-needs-manager"));
    if (!isMember(interaction))
      return answer.tell(say("not-a-member", { link: { link: inviteLink(interaction.client) } }));
    const { store, poster } = call.services;
    for (const { key, id } of (await store.channels.ofGuild(guild)).filter(isRunning)) {
      if (await poster.isGone(id)) await store.channels.change(key, { pauseReason: "deleted" });
    }
    await allowedChannels(call.services, guild);
    const action = interaction.options.getSubcommand();
    if (action === "channel") return openChannel(call, guild);
    if (action === "daily") return setUpDaily(call, guild, chosenRole(call, guild));
    if (action === "off") return turnOff(call);
    if (action === "server") await changeServer(call, guild);
    return answer.tell(...(await describeServer(call, guild)));
  },

  async suggest({ services, guild, interaction }) {
    if (interaction.options.getFocused(true).name === "zone")
      return (await import("../time/zones.ts")).zonesFor(interaction.options.getFocused());
    const levels = await services.store.levels.ofGuild(guild);
    const names = CHANNEL_GAMES.flatMap(({ channel }) => channel.packsOf(levels));
    return names.map((name) => ({ name, value: name }));
  },
};

async function chosenPack(
  { interaction, services }: SlashCall,
  guild: string,
  { channel, name }: ChannelGame,
): Promise<string | undefined> {
  const typed = interaction.options.getString("pack")?.trim();
  if (typed === undefined) return undefined;
  const known = channel.packsOf(await services.store.levels.ofGuild(guild));
  if (known.length === 0) throw new Refusal(say("game-has-no-packs", { game: name }));
  const pack = known.find((name) => name.toLowerCase() === typed.toLowerCase());
  if (pack === undefined)
    throw new Refusal(say("pack-unknown", { name: truncate(typed, 40), known: joined("comma", known) }));
  return pack;
}

/** Null for the usual one. */
function chosenVariant({ interaction }: SlashCall, { channel, name }: ChannelGame): string | null | undefined {
  const given = VARIANTS.find((option) => interaction.options.get(option.name));
  if (!given) return undefined;
  if (given !== channel.variants) throw new Refusal(say("game-lacks-option", { game: name, option: given.name }));
  const value = interaction.options.getString(given.name);
  return value === given.choices?.[0] ? null : value;
}

/** Null for @everyone, which stands for no role. */
function chosenRole({ interaction }: SlashCall, guild: string): string | null | undefined {
  const role = interaction.options.getRole("role");
  if (!role || role.id === guild) return role ? null : undefined;
  if (role.mentionable || interaction.appPermissions.has(PermissionFlagsBits.MentionEveryone)) return role.id;
  throw new Refusal(say("role-not-pingable", { role: role.name }));
}

/** Options that are left out stay as they were. A channel that is set up again goes on where it stood. */
async function openChannel(call: SlashCall, guild: string): Promise<void> {
  const { interaction, services, answer } = call;
  const { channels } = services.store;
  checkMayPost(call);
  const cooldown = interaction.options.getInteger("cooldown");
  const level = interaction.options.getInteger("level");

  const id = interaction.channelId;
  const all = await channels.ofGuild(guild);
  const own = all.find((channel) => channel.id === id);
  // The game of a deleted channel goes on in the next one.
  const known = own ?? all.find(({ pauseReason }) => pauseReason === "deleted");
  const kind = interaction.options.getString("game") ?? known?.kind;
  const backEnd = CHANNEL_GAMES.find(({ rules }) => rules.kind === kind) ?? CHANNEL_GAMES[0];
  const [variant, role] = [chosenVariant(call, backEnd), chosenRole(call, guild)];
  const chosen = (await chosenPack(call, guild, backEnd)) ?? variant;
  const places = placesOf(known);
  const lastPlayed = places.findLast((place) => place.kind === backEnd.rules.kind);
  const pack = chosen === undefined ? (lastPlayed?.pack ?? backEnd.channel.packsOf([])[0] ?? null) : chosen;
  const settings = {
    key: known?.key,
    id,
    kind: backEnd.rules.kind,
    pack,
    cooldown: cooldown ?? known?.cooldown ?? DEFAULT_COOLDOWN,
    pace: interaction.options.getInteger("pace") ?? known?.pace ?? DEFAULT_PACE,
    role: role === undefined ? (known?.role ?? null) : role,
    ...(known && postedAnew(known)),
    ...(known && !own && { board: null }),
    ...placeAfter(places, backEnd.rules.kind, pack, level),
  };
  const key = await channels.open(guild, settings, MOST_CHANNELS, {
    name: JOBS.syncChannel,
    guild,
    dueAt: services.now(),
  });
  if (key === undefined) throw new Refusal(say("channels-too-many", { most: MOST_CHANNELS }));
  await answer.tell(
    say(known && !own ? "channel-moved-here" : "channel-opened"),
    describeSettings(settings),
    small(say("channel-advice")),
  );
  services.scheduler.wake();
}

async function turnOff({ interaction, services, answer, guild }: SlashCall): Promise<void> {
  const channel = await services.store.channels.at(
    interaction.options.getChannel("channel")?.id ?? interaction.channelId,
  );
  if (channel?.guild !== guild || channel.pauseReason === "off") throw new Refusal(say("not-a-game-channel"));
  // In turn with the board's posting, so that none is left behind.
  await services.queue.inTurn(channel.game ?? "", async () => {
    const board = (await services.store.channels.find(channel.key))?.board;
    const removal = board ? [removeJob(channel, board, services.now())] : [];
    await changeAndSync(services, channel, { pauseReason: "off" }, ...removal);
  });
  await answer.tell(say("channel-turned-off", { channel: { channel: channel.id } }));
}

async function changeServer({ interaction: { options }, services }: SlashCall, guild: string): Promise<void> {
  const { servers, channels } = services.store;
  const [allow, disallow] = [options.getChannel("allow")?.id, options.getChannel("disallow")?.id];
  const allowEverywhere = options.getBoolean("everywhere") ?? false;
  const allowed = new Set(allowEverywhere ? [] : await servers.gameChannels(guild));
  if (allow) allowed.add(allow);
  if (allowed.size > MOST_GAME_CHANNELS) throw new Refusal(say("game-channels-too-many", { most: MOST_GAME_CHANNELS }));
  // An empty list would allow every channel, which is the opposite of what was asked.
  if (disallow && [...allowed].every((channel) => channel === disallow))
    throw new Refusal(say("game-channels-none-left"));
  if (disallow && !allowed.has(disallow))
    throw new Refusal(say("game-channel-not-listed", { channel: { channel: disallow } }));
  const view = options.getString("view") ?? undefined;
  await servers.change(guild, { view, allow, disallow, allowEverywhere });
  const language = options.getString("language");
  if (language) await services.languages.choose(guild, language === AUTOMATIC ? null : language);
  for (const channel of view || language ? await channels.ofGuild(guild) : [])
    await changeAndSync(services, channel, { shown: "" });
}

function describeSettings({ kind, pack, cooldown, pace, role }: ChannelSettings): Text {
  const backEnd = usualOf(kind) ?? CHANNEL_GAMES[0];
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

async function describeServer(call: SlashCall, guild: string): Promise<Text[]> {
  const { services } = call;
  const { store } = services;
  const { view, gameChannels, bars } = await store.servers.settings(guild);
  const channels = (await store.channels.ofGuild(guild)).filter(({ pauseReason }) => pauseReason !== "off");
  const describe = (channel: Channel): Part =>
    lines(
      dotted(
        { channel: channel.id },
        say("channel-place", { level: channel.place + 1, what: stageKind(usualOf(channel.kind) ?? CHANNEL_GAMES[0]) }),
        describeSettings(channel),
      ),
      channel.pauseReason && describePause(channel.pauseReason),
    );
  const language = await services.languages.of(guild);
  const where = joined(
    "and",
    gameChannels.map((channel) => ({ channel })),
  );
  return [
    say("setup-heading"),
    say("setup-language", { language: language.plain(say("language-name")) }),
    say("setup-view", { view: say("view-as", { view: view ?? "picture" }) }),
    gameChannels.length > 0 ? say("setup-games-in", { channels: where }) : say("setup-games-everywhere"),
    await describeDaily(call, guild),
    say("setup-bars", { count: bars }),
    say("setup-channels", { count: channels.length, most: MOST_CHANNELS }),
    lines(...channels.map(describe)),
  ];
}
