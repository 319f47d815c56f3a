/** The daily's card, with which a server is greeted each day. */

import { dateOf, dayStart } from "../calendar.ts";
import { dayBefore, timeOn } from "../days.ts";
import { lines, type Part, present, say, small } from "../engine/text.ts";
import { DAILIES } from "../games/index.ts";
import { controlId, type Screen } from "../render/screen.ts";
import type { Greeting } from "../store/greetings.ts";
import type { ClaimedJob } from "../store/jobs.ts";
import { type Day, dailyContest, todayIn } from "../table/contests.ts";
import type { Services } from "../table/services.ts";
import { dailyEntries, describeSection } from "./standings.ts";
import { asTrouble } from "./trouble.ts";

const PLACES = 3;

/** In the past if today's is still owed. */
export function nextCardAt({ day, hour }: Greeting, today: Day): number {
  return timeOn(today.zoning, Math.max(today.day, day + 1), hour);
}

/** Posts today's card if it is due, and gives the time of the next. After an outage, the days between are left out. */
export async function greet(services: Services, { subject: guild, tries }: ClaimedJob): Promise<number | undefined> {
  const { store, poster } = services;
  const greeting = await store.greetings.find(guild);
  if (!greeting || greeting.trouble === "deleted") return undefined;
  const { channel, hour, role } = greeting;
  const today = await todayIn(services, guild);
  const dueAt = nextCardAt(greeting, today);
  if (services.now() < dueAt) return dueAt;

  const run = await runUpTo(services, greeting, today);
  const card = await cardOf(services, greeting, today, run);
  const language = await services.languages.of(guild);
  const post = async (): Promise<string> =>
    (tries > 1 ? await poster.findPost(channel, playId(DAILIES[0]?.rules.kind ?? "", today.day)) : undefined) ??
    poster.post(
      channel,
      { ...card, pingRole: role ?? undefined },
      language,
      store.keyedHash(`greeting ${channel} ${today.day}`),
    );
  const outcome = await post().then(
    (message) => ({ message, trouble: null }),
    (error: unknown) => ({ message: null, trouble: asTrouble(error) }),
  );
  // Yesterday can still be played for an hour, so a run is only known once it has been.
  const counted = run > 0 && { runDay: dayBefore(today.zoning, today.day), run };
  await store.greetings.record({ ...greeting, ...outcome, ...counted, day: today.day });
  return timeOn(today.zoning, today.day + 1, hour);
}

/** Brings the standings on the newest card up to date, also when a result of its day comes after midnight. */
export async function refreshGreeting(services: Services, { subject: guild }: ClaimedJob): Promise<undefined> {
  const greeting = await services.store.greetings.find(guild);
  if (!greeting?.message) return;
  const { zoning, owner } = await todayIn(services, guild);
  const day = { day: greeting.day, closesAt: timeOn(zoning, greeting.day + 1), zoning, owner };
  const card = await cardOf(services, greeting, day, await runUpTo(services, greeting, day));
  const language = await services.languages.of(guild);
  await services.poster.edit(greeting.channel, greeting.message, card, language).catch(asTrouble);
}

/** On how many days in a row, up to the one before this, somebody there has finished a daily. */
async function runUpTo({ store }: Services, { guild, runDay, run }: Greeting, { day, zoning }: Day): Promise<number> {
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

async function cardOf(
  { store }: Services,
  { guild, role }: Greeting,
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
    winners.push(best && say("greeting-winner", { game: backEnd.name, who: best.who, result: best.result }));
  }
  return {
    lines: [
      lines(
        say("greeting-heading", { date: dateOf(dayStart(day)) }),
        role !== null && { role },
        small(say("greeting-ends", { when: { moment: closesAt } })),
      ),
      ...sections,
      present(winners).length > 0 && lines(say("greeting-yesterday"), ...winners),
      run > 0 ? say("greeting-run", { days: run }) : say("greeting-no-run"),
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
