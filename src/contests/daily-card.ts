/** The card that a server gets each day: the dailies' buttons, the standings, and how yesterday and last week went. */

import { MAX_CONTENT } from "../discord/message.ts";
import { GRADES, pointsOf } from "../engine/scoring.ts";
import { bold, dotted, joined, lines, type Part, present, say, small, spaced, type Text } from "../engine/text.ts";
import { DAILIES, gameLabel } from "../games/index.ts";
import { showLiveMessage } from "../posting/live-message.ts";
import { pauseReasonOf } from "../posting/pause-reason.ts";
import type { RunningJob } from "../posting/scheduler.ts";
import { controlId, type MenuOption, type Screen } from "../render/screen.ts";
import type { DailyCard } from "../store/daily-cards.ts";
import { RANKINGS } from "../store/standings-cache.ts";
import type { Store } from "../store/store.ts";
import { removeJob } from "../table/live-board.ts";
import { named } from "../table/names.ts";
import type { Services } from "../table/services.ts";
import { dateOf, dayStart, weekdayOf, weekStart } from "../time/calendar.ts";
import { timeOn } from "../time/days.ts";
import { type Day, dailyName, dayAt, difficultyOn, HARDEST, ownerOn, todayIn } from "./calendar.ts";
import { dailyOf, startPictureOf } from "./contest.ts";
import { dailyRanking, describeSection, type Ranking, type Section, sectionOf, teamOf, winnersOf } from "./rankings.ts";

const FIRST_KIND = DAILIES[0]?.rules.kind ?? "";
const PLACES = 3;
/** Equals share a place, so a podium can have more lines than places. */
const MOST_ON_PODIUM = 5;
/** Characters reserved for the headings in the list of those who played. */
const ROOM_FOR_GRADES = 200;
const MOST_NAMED = 100;
const QUIET_DAYS = 3;

/** When the next card is due, which is in the past if today's has not been posted in the current channel. */
export function nextCardAt(card: DailyCard, { day, closesAt, zoning }: Day): number {
  const isPending = card.day !== day || card.message === null;
  const todays = timeOn(zoning, day, card.hour);
  return isPending && todays < closesAt ? todays : Math.max(closesAt, timeOn(zoning, day + 1, card.hour));
}

/** Posts today's card if it is due, and gives the time of the next. After an outage, the days between are left out. */
export async function postDailyCard(services: Services, job: RunningJob): Promise<number | undefined> {
  const { store } = services;
  const guild = job.subject;
  const last = await store.dailyCards.find(guild);
  if (!last || last.pauseReason === "deleted" || last.pauseReason === "off") return undefined;
  const today = await todayIn(services, guild);
  const { day } = today;
  if (last.previousDay === day) {
    // The clock was on another day for a moment. That day's card goes, and today's is the newest again.
    const restored = { ...last, day, message: last.previousMessage, previousDay: day - 1, previousMessage: null };
    const removal = last.message !== null && removeJob({ id: last.channel, guild }, last.message, services.now());
    await store.dailyCards.record(restored, ...present([removal]));
    return services.now();
  }
  const dueAt = nextCardAt(last, today);
  if (services.now() < dueAt) return dueAt;

  const isMoved = last.day === day;
  const run = await runBefore(store, last, day);
  // Yesterday can still be played for an hour, so a run is only known once it has been.
  const card = {
    ...last,
    day,
    ...(!isMoved && { previousDay: last.day, previousMessage: last.message }),
    ...(run > 0 && { runDay: day - 1, run }),
  };
  const isQuiet = day - card.firstDay >= QUIET_DAYS && !(await store.dailyCards.isPlayed(guild, day - QUIET_DAYS, day));
  const role = isMoved || isQuiet ? null : card.role;
  await showLiveMessage(services, job, {
    guild,
    channel: card.channel,
    posting: {
      key: `daily card ${day} ${isMoved ? job.revision : ""}`,
      marker: playId(FIRST_KIND, day),
    },
    draw: async () => ({ ...(await screenOf(services, card, today, role)), pingRole: role ?? undefined }),
  }).then(
    (message = "") => store.dailyCards.record({ ...card, message }),
    (error: unknown) => store.dailyCards.pause(card, pauseReasonOf(error)),
  );
  return nextCardAt({ ...card, message: "" }, today);
}

/** Brings the newest card up to date, also when a result of its day comes after midnight. */
export async function refreshDailyCard(services: Services, job: RunningJob): Promise<void> {
  const { store } = services;
  const guild = job.subject;
  const card = await store.dailyCards.find(guild);
  if (!card?.message) return;
  const draw = async (): Promise<Screen> =>
    screenOf(services, card, dayAt(await store.servers.zoning(guild), card.day), null);
  await showLiveMessage(services, job, { guild, channel: card.channel, message: card.message, draw }).catch(
    pauseReasonOf,
  );
}

async function wasPlayed(store: Store, guild: string, day: number): Promise<boolean> {
  return (await store.standings.page({ guild, ranking: RANKINGS.grades(day) }, 1)).length > 0;
}

/** On how many days in a row, up to the one before this, somebody there has ended a daily. */
async function runBefore(store: Store, { guild, runDay, run }: DailyCard, day: number): Promise<number> {
  for (let earlier = day - 1; earlier !== runDay; earlier--) {
    if (!(await wasPlayed(store, guild, earlier))) return day - 1 - earlier;
  }
  return day - 1 - runDay + run;
}

/** The day tells one card from another. Whichever is pressed, it is today's game that opens. */
function playId(kind: string, day: number): string {
  return controlId("daily", "new", kind, day);
}

async function screenOf(
  services: Services,
  card: DailyCard,
  { day, closesAt, zoning }: Day,
  role: string | null,
): Promise<Screen> {
  const { store, languages, queue } = services;
  const { guild } = card;
  // In turn, so that of thousands of cards that fall due together only the first makes the day's game.
  const daily = await queue.inTurn(dailyName(FIRST_KIND, day, ownerOn(zoning, day, guild)), () =>
    dailyOf({ services, user: card.channel, guild }, zoning, FIRST_KIND, day),
  );
  const [todays, yesterdays]: [Part[], Section[]] = [[], []];
  for (const backEnd of DAILIES) {
    todays.push(await podiumOf(store, dailyRanking(backEnd, guild, zoning, day), PLACES));
    yesterdays.push(await sectionOf(store, dailyRanking(backEnd, guild, zoning, day - 1), PLACES + 1));
  }
  const isNewWeek = weekdayOf(day) === 0 || card.previousDay < weekStart(day);
  const week = (ofDay: number, title: Text): Promise<Part> =>
    podiumOf(
      store,
      { guild, ranking: RANKINGS.week(ofDay), title, describe: ({ score }) => say("points", { points: score }) },
      MOST_ON_PODIUM,
    );
  const difficulty = difficultyOn(day);
  const run = (await runBefore(store, card, day)) + Number(await wasPlayed(store, guild, day));
  const winners = present(yesterdays.map(describeWinners));
  const above = [
    lines(say("daily-card-heading", { date: dateOf(dayStart(day)) }), role !== null && { role }),
    isNewWeek && (await week(day - 7, say("daily-card-last-week"))),
    lines(
      say("daily-card-difficulty", { dots: "●".repeat(difficulty).padEnd(HARDEST, "○"), difficulty, most: HARDEST }),
      small(say("daily-card-ends", { when: { moment: closesAt } })),
    ),
    ...todays,
    weekdayOf(day) > 0 && (await week(day, say("ranking-week"))),
    winners.length > 0 && lines(say("daily-card-yesterday"), ...winners),
  ];
  const below = run > 0 ? say("daily-card-run", { days: run }) : say("daily-card-no-run");
  const language = await languages.of(guild);
  const lengthOf = (text: Text): number => language.markdown(text).length;
  const room = MAX_CONTENT - ROOM_FOR_GRADES - lengthOf(lines(...above, below));
  return {
    lines: [...above, await describeGrades(store, guild, day - 1, room, lengthOf), below],
    files: [await startPictureOf(services, daily)],
    controls: [
      DAILIES.map((game) => ({
        id: playId(game.rules.kind, day),
        label: gameLabel(game),
        style: "main",
      })),
      { id: controlId("daily", "past", day - 1), placeholder: say("daily-card-menu"), options: optionsFor(yesterdays) },
    ],
  };
}

/** The first three places. Where more share them than there is room for, it says that there are more. */
async function podiumOf(store: Store, ranking: Ranking, room: number): Promise<Part> {
  const standings = (await sectionOf(store, ranking, room + 1)).standings.filter(({ place }) => place <= PLACES);
  const section = describeSection({ ranking, standings: standings.slice(0, room) });
  return standings.length > 0 && lines(section, standings.length > room && small(say("daily-card-more-equals")));
}

function describeWinners({ ranking, standings }: Section, index: number): Part {
  const winners = winnersOf(standings);
  const names = winners.map((winner, at) => (at < PLACES ? teamOf(ranking, winner) : "…"));
  const game = DAILIES[index]?.name ?? "";
  return (
    winners[0] && say("daily-card-winner", { game, who: joined("comma", names), result: ranking.describe(winners[0]) })
  );
}

/** Everyone who ended one of that day's games, once, under the best grade that they earned. */
async function describeGrades(
  store: Store,
  guild: string,
  day: number,
  room: number,
  lengthOf: (text: Text) => number,
): Promise<Part> {
  const key = { guild, ranking: RANKINGS.grades(day) };
  const players = await store.standings.page(key, MOST_NAMED);
  if (players.length === 0) return undefined;
  let left = room;
  const shown = players.filter(({ team }) => {
    left -= lengthOf(named(team[0])) + ", ".length;
    return left >= 0;
  });
  const groups = GRADES.toReversed().map((grade) => {
    const names = shown.filter(({ score }) => score === pointsOf(grade)).map(({ team }) => named(team[0]));
    return (
      names.length > 0 && spaced(say("daily-card-grade", { grade: say("grade", { grade }) }), joined("comma", names))
    );
  });
  const others = (await store.standings.size(key)) - shown.length;
  return lines(bold(say("daily-card-played")), ...groups, others > 0 && say("list-shortened", { count: others }));
}

function optionsFor(yesterdays: readonly Section[]): MenuOption[] {
  return DAILIES.flatMap(({ rules, name }, index) => {
    const { ranking, standings } = yesterdays[index] as Section;
    const [best] = winnersOf(standings);
    return present<MenuOption>([
      { value: controlId("play", rules.kind), label: say("daily-card-play-past", { game: name }), emoji: "🎮" },
      best?.gameId != null && {
        value: controlId("watch", best.gameId),
        label: say("daily-card-watch-past", { game: name }),
        description: dotted(teamOf(ranking, best), ranking.describe(best)),
        emoji: "🎞️",
      },
    ]);
  });
}
