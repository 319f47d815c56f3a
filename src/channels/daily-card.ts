/** The card that a server gets each day, with the dailies' buttons and standings. */

import { lines, type Part, present, say, small } from "../engine/text.ts";
import { DAILIES } from "../games/index.ts";
import { showLiveMessage } from "../posting/live-message.ts";
import { pauseReasonOf } from "../posting/pause-reason.ts";
import type { RunningJob } from "../posting/scheduler.ts";
import { controlId, type Screen } from "../render/screen.ts";
import type { DailyCard } from "../store/daily-cards.ts";
import { type Day, dailyContest, todayIn } from "../table/contests.ts";
import type { Services } from "../table/services.ts";
import { dateOf, dayStart } from "../time/calendar.ts";
import { dayBefore, timeOn } from "../time/days.ts";
import { dailyEntries, describeSection } from "./standings.ts";

const PLACES = 3;

/** In the past if today's is still to come. */
export function nextCardAt({ day, hour }: DailyCard, today: Day): number {
  return timeOn(today.zoning, Math.max(today.day, day + 1), hour);
}

/** Posts today's card if it is due, and gives the time of the next. After an outage, the days between are left out. */
export async function postDailyCard(services: Services, job: RunningJob): Promise<number | undefined> {
  const { store } = services;
  const guild = job.subject;
  const card = await store.dailyCards.find(guild);
  if (!card || card.pauseReason === "deleted") return undefined;
  const { channel, hour, role } = card;
  const today = await todayIn(services, guild);
  const dueAt = nextCardAt(card, today);
  if (services.now() < dueAt) return dueAt;

  const run = await runUpTo(services, card, today);
  const outcome = await showLiveMessage(services, job, {
    guild,
    channel,
    posting: { key: `daily card ${today.day}`, marker: playId(DAILIES[0]?.rules.kind ?? "", today.day) },
    draw: async () => ({ ...(await screenOf(services, card, today, run)), pingRole: role ?? undefined }),
  }).then(
    (message = "") => ({ message, pauseReason: null }),
    (error: unknown) => ({ message: null, pauseReason: pauseReasonOf(error) }),
  );
  // Yesterday can still be played for an hour, so a run is only known once it has been.
  const counted = run > 0 && { runDay: dayBefore(today.zoning, today.day), run };
  await store.dailyCards.record({ ...card, ...outcome, ...counted, day: today.day });
  return timeOn(today.zoning, today.day + 1, hour);
}

/** Brings the standings on the newest card up to date, also when a result of its day comes after midnight. */
export async function refreshDailyCard(services: Services, job: RunningJob): Promise<void> {
  const guild = job.subject;
  const card = await services.store.dailyCards.find(guild);
  if (!card?.message) return;
  const { zoning, owner } = await todayIn(services, guild);
  const day = { day: card.day, closesAt: timeOn(zoning, card.day + 1), zoning, owner };
  const draw = async (): Promise<Screen> => screenOf(services, card, day, await runUpTo(services, card, day));
  await showLiveMessage(services, job, { guild, channel: card.channel, message: card.message, draw }).catch(
    pauseReasonOf,
  );
}

/** On how many days in a row, up to the one before this, somebody there has finished a daily. */
async function runUpTo({ store }: Services, { guild, runDay, run }: DailyCard, { day, zoning }: Day): Promise<number> {
  let counted = 0;
  for (let earlier = dayBefore(zoning, day); earlier !== runDay; earlier = dayBefore(zoning, earlier), counted++) {
    const contests = DAILIES.flatMap(({ rules }) =>
      [guild, null].map((owner) => dailyContest(rules.kind, earlier, owner)),
    );
    if (!(await store.results.isPlayed(guild, contests, earlier))) return counted;
  }
  return counted + run;
}

/** The day tells one card from another. Whichever is pressed, it is today's game that opens. */
function playId(kind: string, day: number): string {
  return controlId("daily", "new", kind, day);
}

async function screenOf(
  { store }: Services,
  { guild, role }: DailyCard,
  { day, closesAt }: Day,
  run: number,
): Promise<Screen> {
  const [sections, winners]: [Part[], Part[]] = [[], []];
  for (const backEnd of DAILIES) {
    const entries = await dailyEntries(store, guild, backEnd, day, PLACES);
    const [best] = await dailyEntries(store, guild, backEnd, day - 1, 1);
    sections.push(
      entries.length > 0 && describeSection({ title: say("ranking-daily", { game: backEnd.name }), entries }),
    );
    winners.push(best && say("daily-card-winner", { game: backEnd.name, who: best.who, result: best.result }));
  }
  return {
    lines: [
      lines(
        say("daily-card-heading", { date: dateOf(dayStart(day)) }),
        role !== null && { role },
        small(say("daily-card-ends", { when: { moment: closesAt } })),
      ),
      ...sections,
      present(winners).length > 0 && lines(say("daily-card-yesterday"), ...winners),
      run > 0 ? say("daily-card-run", { days: run }) : say("daily-card-no-run"),
    ],
    controls: [
      DAILIES.map(({ rules, name }) => ({
        id: playId(rules.kind, day),
        label: say("daily-play", { game: name }),
        style: "main",
      })),
    ],
  };
}
