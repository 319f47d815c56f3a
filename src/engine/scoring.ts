/** Grades, the points of a week, and streaks. Each is worked out from results alone, in whatever order those came. */

/** A grade's place in this list is what it is worth in points. */
export const GRADES = ["failed", "finished", "good", "perfect"] as const;
export type Grade = (typeof GRADES)[number];

/** How many of a week's days count, so that a missed one costs nothing. */
export const BEST_DAYS = 5;
const DAYS_PER_SAVED_DAY = 7;
export const MOST_SAVED_DAYS = 2;

export function pointsOf(grade: Grade): number {
  return GRADES.indexOf(grade);
}

/** The sum of the days with the most points. */
export function pointsOfBestDays(results: readonly { day: number; points: number }[], days: number): number {
  const byDay = new Map<number, number>();
  for (const { day, points } of results) byDay.set(day, (byDay.get(day) ?? 0) + points);
  const best = [...byDay.values()].sort((a, b) => b - a).slice(0, days);
  return best.reduce((sum, points) => sum + points, 0);
}

export interface PlayedDay {
  readonly day: number;
  /** How many days before it could not be played, because a change of time zone skipped them. */
  readonly skipped: number;
}

export interface Streak {
  /** In days played. It is 0 once the streak is broken. */
  readonly length: number;
  readonly longest: number;
  /** Its first day. */
  readonly since: number;
  readonly savedDays: number;
  /** The last day that earned a saved day, and the last that came after a miss which one made up for. */
  readonly earnedOn?: number;
  readonly savedOn?: number;
}

/** `played` is in order, with each day once. Today is not missed until it is over. */
export function streakOf(played: readonly PlayedDay[], today: number): Streak {
  let streak: Streak = { length: 0, longest: 0, since: today, savedDays: 0 };
  let last = Number.NEGATIVE_INFINITY;
  const afterMissing = (missed: number): Streak => ({
    ...streak,
    length: missed > streak.savedDays ? 0 : streak.length,
    savedDays: Math.max(0, streak.savedDays - Math.max(0, missed)),
  });
  // In another time zone it may be tomorrow already.
  for (const [index, { day, skipped }] of played.filter(({ day }) => day <= today + 1).entries()) {
    const missed = day - skipped - last - 1;
    const { length, longest, since, savedDays, earnedOn, savedOn } = afterMissing(missed);
    const earns = (index + 1) % DAYS_PER_SAVED_DAY === 0 && savedDays < MOST_SAVED_DAYS;
    streak = {
      length: length + 1,
      longest: Math.max(longest, length + 1),
      since: length === 0 ? day : since,
      savedDays: savedDays + Number(earns),
      earnedOn: earns ? day : earnedOn,
      savedOn: length > 0 && missed > 0 ? day : savedOn,
    };
    last = day;
  }
  return afterMissing(today - last - 1);
}
