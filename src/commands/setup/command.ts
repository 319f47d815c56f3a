/** `/setup`, for those who may manage a server. */

import { PermissionFlagsBits } from "discord.js";
import { inviteLink } from "../../discord/client.ts";
import { unknownControl } from "../../discord/command.ts";
import { isManager } from "../../discord/people.ts";
import { isMember } from "../../discord/poster.ts";
import { Refusal } from "../../engine/refusal.ts";
import { type Part, say } from "../../engine/text.ts";
import { isRunning } from "../../store/channels.ts";
import type { Call, Command } from "../../table/services.ts";
import { allowedChannels } from "../../table/start.ts";
import { CHANNEL_GAMES, CHANNEL_OPTIONS, openChannel, turnOff } from "./channel.ts";
import { DAILY_OPTIONS, describeDaily, setUpDaily } from "./daily.ts";
import type { Given, SetupCall } from "./given.ts";
import { channelForm, dailyForm, givenBy, overview } from "./overview.ts";
import { changeServer, SERVER_OPTIONS } from "./server.ts";

export const setupCommand: Command = {
  name: "setup",
  about: say("command-setup"),
  permissions: PermissionFlagsBits.ManageGuild,
  subcommands: [
    { name: "channel", about: say("command-setup-channel"), options: CHANNEL_OPTIONS },
    { name: "daily", about: say("command-setup-daily"), options: DAILY_OPTIONS },
    { name: "show", about: say("command-setup-show") },
    {
      name: "off",
      about: say("command-setup-off"),
      options: [{ name: "channel", type: "channel", about: say("option-setup-off-channel"), holdsMessages: true }],
    },
    { name: "server", about: say("command-setup-server"), options: SERVER_OPTIONS },
  ],

  async run(slash) {
    const { interaction, answer } = slash;
    const { name: action, options = [] } = interaction.options.data[0] ?? {};
    const call = await managing(slash, Object.fromEntries(options.map(({ name, value }) => [name, value])));
    await noteDeletedChannels(call);
    if (action === "channel") return answer.tell(await openChannel(call));
    if (action === "off") return answer.tell(await turnOff(call));
    if (action === "daily") return setUpDaily(call).then(async () => answer.tell(await describeDaily(call)));
    if (action === "server") await changeServer(call);
    return answer.whisper(await overview(call));
  },

  async press(press) {
    const { answer, parts, value, picks } = press;
    const call = await managing(press, givenBy(picks));
    // A form must be the first answer, so these two do not wait for anything slow.
    if (parts[0] === "daily form") return answer.ask(await dailyForm(call));
    if (parts[0] === "channel form") return answer.ask(await channelForm(call));
    await noteDeletedChannels(call);
    const also = (given: Given): SetupCall => ({ ...call, given: { ...call.given, ...given } });
    let note: Part;
    if (parts[0] === "channel") note = await openChannel(call);
    else if (parts[0] === "off") note = await turnOff(call);
    else if (parts[0] === "daily") await setUpDaily(also({ zone: value.trim() || undefined }));
    else if (parts[0] === "daily off") await setUpDaily(also({ off: true }));
    else if (parts[0] === "language") await changeServer(also({ language: value }));
    else if (parts[0] !== "show") throw unknownControl();
    await answer.update(await overview(call, note));
  },

  async suggest({ services, guild, interaction }) {
    if (interaction.options.getFocused(true).name === "zone")
      return (await import("../../time/zones.ts")).zonesFor(interaction.options.getFocused());
    const levels = await services.store.levels.ofGuild(guild);
    const names = CHANNEL_GAMES.flatMap(({ channel }) => channel.packsOf(levels));
    return names.map((name) => ({ name, value: name }));
  },
};

async function managing(call: Call, given: Given): Promise<SetupCall> {
  const { interaction, guild, answer, services } = call;
  answer.expectPrivate();
  if (guild === null) throw new Refusal(say("setup-needs-server"));
  // A server can override who is shown a command.
  if (!isManager(interaction)) throw new Refusal(say("setup-needs-manager"));
  if (!isMember(interaction))
    throw new Refusal(say("not-a-member", { link: { link: inviteLink(interaction.client) } }));
  // A manager who has found /setup needs no tip about it.
  if (services.setupTips.mayBeDue(guild)) await services.setupTips.claim(guild);
  return { ...call, guild, given };
}

/** Finds the server's game channels and allowed channels that were deleted while the bot was offline. */
async function noteDeletedChannels({ services, guild }: SetupCall): Promise<void> {
  const { store, poster } = services;
  for (const { key, id } of (await store.channels.ofGuild(guild)).filter(isRunning)) {
    if (await poster.isGone(id)) await store.channels.change(key, { pauseReason: "deleted" });
  }
  await allowedChannels(services, guild);
}
