/** `/setup daily`: the day's card, and a server's own time zone. */

import { nextCardAt } from "../channels/daily-card.ts";
import { Refusal } from "../engine/refusal.ts";
import { dotted, lines, say, type Text, truncate } from "../engine/text.ts";
import { JOBS } from "../posting/jobs.ts";
import type { Option } from "../render/screen.ts";
import { todayIn } from "../table/contests.ts";
import { checkPermissions } from "../table/live-board.ts";
import type { Services, SlashCall } from "../table/services.ts";
import { findZone, rezoned } from "../time/days.ts";

const USUAL_HOUR = 9;

export const DAILY_OPTIONS: readonly Option[] = [
  { name: "channel", type: "channel", about: say("option-setup-daily-channel") },
  { name: "zone", type: "string", about: say("option-setup-daily-zone"), suggests: true },
  { name: "hour", type: "integer", about: say("option-setup-daily-hour", { usual: USUAL_HOUR }) },
  { name: "role", type: "role", about: say("option-setup-daily-role") },
  { name: "off", type: "boolean", about: say("option-setup-daily-off") },
];

/** Options that are left out stay as they were. `role` is null for none. */
export async function setUpDaily(call: SlashCall, guild: string, role: string | null | undefined): Promise<void> {
  const { interaction, services, answer } = call;
  const { options } = interaction;
  const { dailyCards, servers } = services.store;
  const known = await dailyCards.find(guild);
  const [typed, hour] = [options.getString("zone"), options.getInteger("hour") ?? known?.hour ?? USUAL_HOUR];
  const zone = typed === null ? null : findZone(typed);
  if (zone === undefined) throw new Refusal(say("zone-unknown", { typed: truncate(typed ?? "", 40) }));
  if (hour < 0 || hour > 23) throw new Refusal(say("hour-range", { value: hour }));
  const isOff = options.getBoolean("off") ?? false;
  const channel =
    options.getChannel("channel")?.id ??
    (known?.pauseReason === "deleted" ? undefined : known?.channel) ??
    interaction.channelId;
  if (!isOff) checkPermissions(services.poster.lackingIn(interaction, channel));

  if (zone !== null) await servers.setZoning(guild, rezoned(await servers.zoning(guild), zone, services.now()));
  const job = { name: JOBS.postDailyCard, subject: guild, guild, dueAt: services.now() };
  if (isOff) await dailyCards.remove(guild);
  else await dailyCards.set({ guild, channel, hour, role: role === undefined ? (known?.role ?? null) : role }, job);
  await answer.tell(await describeDaily(services, guild));
  services.scheduler.wake();
}

export async function describeDaily(services: Services, guild: string): Promise<Text> {
  const card = await services.store.dailyCards.find(guild);
  const today = await todayIn(services, guild);
  const { zoning } = today;
  const days = zoning.zone === null ? say("setup-days-shared") : say("setup-days-own", { zone: zoning.zone });
  if (!card) return lines(say("setup-daily-off"), days);
  const { channel, hour, role, pauseReason } = card;
  const moment = nextCardAt(card, today);
  const when = moment > services.now() ? { moment } : say("setup-daily-now");
  return lines(
    dotted(say("setup-daily", { channel: { channel }, hour, when }), role && say("channel-role", { role: { role } })),
    days,
    pauseReason && say("daily-card-paused", { reason: pauseReason }),
  );
}
