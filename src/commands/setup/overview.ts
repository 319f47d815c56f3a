/** `/setup show`: a server's settings, with buttons and forms for the usual ones. */

import { DEFAULT_PACE } from "../../channels/pace.ts";
import { languageChoices } from "../../discord/server-languages.ts";
import { dotted, joined, lines, type Part, say } from "../../engine/text.ts";
import { gameLabel } from "../../games/index.ts";
import { controlId, type Form, type MenuOption, type Screen } from "../../render/screen.ts";
import { isRunning } from "../../store/channels.ts";
import { CHANNEL_GAMES, channelToOpen, describeChannel, MOST_CHANNELS } from "./channel.ts";
import { describeDaily, runningCard, USUAL_HOUR } from "./daily.ts";
import type { Given, SetupCall } from "./given.ts";
import { AUTOMATIC } from "./server.ts";

const PACES = [1, 2, DEFAULT_PACE, 5, 10];

export async function overview(call: SetupCall, note?: Part): Promise<Screen> {
  const { services, guild, interaction } = call;
  const { store } = services;
  const { view, gameChannels, bars } = await store.servers.settings(guild);
  const channels = (await store.channels.ofGuild(guild)).filter(({ pauseReason }) => pauseReason !== "off");
  const language = await services.languages.of(guild);
  const where = joined(
    "and",
    gameChannels.map((channel) => ({ channel })),
  );
  const languages = languageChoices().map(({ value, name }) => ({ value, label: name }));
  const isPlayedHere = channels.some((channel) => channel.id === interaction.channelId && isRunning(channel));
  return {
    lines: [
      say("setup-heading"),
      say("setup-language", { language: language.plain(say("language-name")) }),
      say("setup-view", { view: say("view-as", { view: view ?? "picture" }) }),
      gameChannels.length > 0 ? say("setup-games-in", { channels: where }) : say("setup-games-everywhere"),
      await describeDaily(call),
      say("setup-bars", { count: bars }),
      say("setup-channels", { count: channels.length, most: MOST_CHANNELS }),
      lines(...channels.map(describeChannel)),
      note,
    ],
    controls: [
      [
        { id: controlId("setup", "daily form"), label: say("setup-daily-button"), style: "main" },
        runningCard(await store.dailyCards.find(guild)) && {
          id: controlId("setup", "daily off"),
          label: say("setup-stop-daily"),
        },
      ],
      [
        { id: controlId("setup", "channel form"), label: say("setup-channel-button"), style: "main" },
        isPlayedHere && { id: controlId("setup", "off"), label: say("setup-stop-channel") },
      ],
      {
        id: controlId("setup", "language"),
        placeholder: say("setup-language-menu"),
        options: [{ value: AUTOMATIC, label: say("setup-language-automatic") }, ...languages],
      },
    ],
  };
}

/** An option of a form's menu. Its value spells out the command's options that it stands for, as in `game:hunt`. */
function option(given: Given, label: MenuOption["label"]): MenuOption {
  return { value: controlId(...Object.entries(given).flatMap(([name, value]) => [name, String(value)])), label };
}

/** Parses the values that `option` made back into the command's options. */
export function givenBy(picks: readonly string[]): Given {
  const pairs = [...picks.join(":").matchAll(/([^:]+):([^:]+)/g)];
  return Object.fromEntries(
    pairs.map(([, name, value = ""]) => [name, /^\d{1,9}$/.test(value) ? Number(value) : value]),
  );
}

export async function dailyForm({ services: { store }, guild, interaction }: SetupCall): Promise<Form> {
  const known = await store.dailyCards.find(guild);
  const hours = Array.from({ length: 24 }, (_, hour) => option({ hour }, `${hour}:00`));
  const here = option({ channel: interaction.channelId ?? "" }, say("setup-form-here"));
  const channel = runningCard(known)?.channel ?? interaction.channelId ?? "";
  const places = channel === interaction.channelId ? [here] : [option({ channel }, say("setup-form-stay")), here];
  return {
    id: controlId("setup", "daily"),
    title: say("setup-daily-title"),
    menus: [
      { label: say("setup-form-channel"), options: places, chosen: places[0] },
      { label: say("setup-form-hour"), options: hours, chosen: hours[known?.hour ?? USUAL_HOUR] },
    ],
    field: {
      label: say("setup-form-zone"),
      help: say("setup-form-zone-help", { zone: (await store.servers.zoning(guild)).zone ?? "UTC" }),
      example: "Berlin",
      maxLength: 60,
      isOptional: true,
    },
  };
}

export async function channelForm(call: SetupCall): Promise<Form> {
  const known = await channelToOpen(call);
  const games = CHANNEL_GAMES.flatMap((game) => {
    const [{ kind }, { variants }, name] = [game.rules, game.channel, gameLabel(game)];
    const isKnown = kind === known?.kind;
    if (!variants) return { isKnown, ...option({ game: kind }, name) };
    return (variants.choices as string[]).map((value, index) => ({
      isKnown: isKnown && known.pack === (index === 0 ? null : value),
      ...option({ game: kind, [variants.name]: value }, dotted(name, index > 0 && say("choice", { value }))),
    }));
  });
  const pace = known?.pace ?? DEFAULT_PACE;
  const counts = [...new Set([...PACES, 0, pace])];
  const paces = counts.map((count) =>
    option({ pace: count }, count > 0 ? `${count}` : say("channel-pace", { count, what: "level" })),
  );
  return {
    id: controlId("setup", "channel"),
    title: say("setup-channel-title"),
    menus: [
      { label: say("setup-form-game"), options: games, chosen: games.find(({ isKnown }) => isKnown) ?? games[0] },
      { label: say("setup-form-pace"), options: paces, chosen: paces[counts.indexOf(pace)] },
    ],
  };
}
