/** `/setup daily`: the day's card, a server's own time zone, and the role of its champions. */

import { PermissionFlagsBits } from "discord.js";
import { todayIn } from "../../contests/calendar.ts";
import { championJob } from "../../contests/card-jobs.ts";
import { nextCardAt } from "../../contests/daily-card.ts";
import { inviteLink } from "../../discord/client.ts";
import type { RoleObstacle } from "../../discord/poster.ts";
import { Refusal } from "../../engine/refusal.ts";
import { dotted, lines, type Part, present, say, spaced, type Text, truncate } from "../../engine/text.ts";
import { JOBS } from "../../posting/jobs.ts";
import type { Option } from "../../render/screen.ts";
import type { DailyCard } from "../../store/daily-cards.ts";
import { checkPermissions, removeJob } from "../../table/live-board.ts";
import { rezoned } from "../../time/days.ts";
import { roleToPing, type SetupCall } from "./given.ts";

export const USUAL_HOUR = 9;

export const DAILY_OPTIONS: readonly Option[] = [
  { name: "channel", type: "channel", about: say("option-setup-daily-channel"), holdsMessages: true },
  { name: "zone", type: "string", about: say("option-setup-daily-zone"), suggests: true },
  { name: "hour", type: "integer", about: say("option-setup-daily-hour", { usual: USUAL_HOUR }), least: 0, most: 23 },
  { name: "role", type: "role", about: say("option-setup-daily-role") },
  { name: "champion", type: "role", about: say("option-setup-daily-champion") },
  { name: "off", type: "boolean", about: say("option-setup-daily-off") },
];

export function runningCard(card: DailyCard | undefined): DailyCard | undefined {
  return card?.pauseReason === "deleted" || card?.pauseReason === "off" ? undefined : card;
}

/** Options that are left out stay as they were. */
export async function setUpDaily(call: SetupCall): Promise<void> {
  const { interaction, services, guild, given } = call;
  const { dailyCards, servers, champions, jobs } = services.store;
  const role = roleToPing(call);
  const known = await dailyCards.find(guild);
  const { zone: typed, hour = known?.hour ?? USUAL_HOUR, off: isOff } = given;
  const zone = typed === undefined ? null : (await import("../../time/zones.ts")).findZone(typed);
  if (zone === undefined) throw new Refusal(say("zone-unknown", { typed: truncate(typed ?? "", 40) }));
  const running = runningCard(known);
  const channel = given.channel ?? running?.channel ?? (interaction.channelId as string);
  if (!isOff) checkPermissions(services.poster.lackingIn(interaction, channel));
  const champion = chosenChampion(call);

  const now = services.now();
  if (zone !== null) await servers.setZoning(guild, rezoned(await servers.zoning(guild), zone, now));
  // A new zone moves the end of the week too.
  await (champion === undefined
    ? jobs.add(championJob(guild, now))
    : champions.setRole(guild, champion, championJob(guild, now)));
  const { day } = await todayIn(services, guild);
  if (!isOff) {
    const isMoved = known?.day === day && known.channel !== channel;
    const removal = isMoved && known.message !== null && removeJob({ id: known.channel, guild }, known.message, now);
    const settings = {
      guild,
      channel,
      hour,
      role: role === undefined ? (known?.role ?? null) : role,
      firstDay: running?.firstDay ?? day,
    };
    await dailyCards.set(
      settings,
      { name: JOBS.postDailyCard, subject: guild, guild, dueAt: now },
      ...present([removal]),
    );
  } else if (known) await dailyCards.pause(known, "off");
  services.scheduler.wake();
}

/** Null for @everyone, which stands for no role. Nobody may have the bot give out a role that they could not give. */
function chosenChampion(call: SetupCall): string | null | undefined {
  const { interaction, services, user, guild } = call;
  const role = call.given.champion;
  if (!role || role === guild) return role ? null : undefined;
  const obstacle = services.poster.roleObstacle(guild, role);
  if (obstacle) throw new Refusal(spaced(describeObstacle(call, obstacle), say("champion-unchanged")));
  const mayGive =
    interaction.inCachedGuild() &&
    (interaction.guild.ownerId === user ||
      (interaction.memberPermissions.has(PermissionFlagsBits.ManageRoles) &&
        interaction.member.roles.highest.comparePositionTo(role) > 0));
  if (!mayGive) throw new Refusal(spaced(say("champion-not-yours"), say("champion-unchanged")));
  return role;
}

function describeObstacle({ interaction }: SetupCall, reason: RoleObstacle | "refused"): Text {
  if (reason !== "permission") return say("champion-obstacle", { reason });
  return say("champion-needs-permission", {
    link: { link: inviteLink(interaction.client, PermissionFlagsBits.ManageRoles) },
  });
}

async function describeChampion(call: SetupCall): Promise<Part> {
  const { guild } = call;
  const { role, isRefused } = await call.services.store.champions.of(guild);
  if (role === null) return undefined;
  const obstacle = call.services.poster.roleObstacle(guild, role) ?? (isRefused && "refused");
  return lines(say("setup-champion", { role: { role } }), obstacle && spaced("⚠️", describeObstacle(call, obstacle)));
}

export async function describeDaily(call: SetupCall): Promise<Text> {
  const { services, guild } = call;
  const card = await services.store.dailyCards.find(guild);
  const today = await todayIn(services, guild);
  const { zone, changeDay } = today.zoning;
  const days = lines(
    zone === null ? say("setup-days-shared") : say("setup-days-own", { zone }),
    changeDay === today.day + 1 && say("setup-zone-pending", { when: { moment: today.closesAt } }),
    await describeChampion(call),
  );
  if (!card || card.pauseReason === "off") return lines(say("setup-daily-off"), days);
  const { channel, hour, role, pauseReason } = card;
  // A card that was refused is not tried again by itself until tomorrow.
  const moment = nextCardAt(pauseReason ? { ...card, day: today.day, message: "" } : card, today);
  const when = moment > services.now() ? { moment } : say("setup-daily-now");
  return lines(
    dotted(say("setup-daily", { channel: { channel }, hour, when }), role && say("channel-role", { role: { role } })),
    days,
    pauseReason && say("daily-card-paused", { reason: pauseReason }),
  );
}
