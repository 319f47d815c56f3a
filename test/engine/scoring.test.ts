import { expect, it } from "vitest";
import { pointsOfBestDays, streakOf } from "../../src/engine/scoring.ts";

/** One character a day: x is played, and the last is today. */
const streak = (days: string) =>
  streakOf(
    [...days].flatMap((mark, day) => (mark === "x" ? [{ day, skipped: 0 }] : [])),
    days.length - 1,
  );

it.each([
  [".", 0, 0],
  ["xx.", 2, 0],
  ["xx..", 0, 0],
  ["xx.x", 1, 0],
  ["xxxxxxx", 7, 1],
  ["xxxxxxx..", 7, 0],
  ["xxxxxxx.x", 8, 0],
  ["xxxxxxx..x", 1, 0],
  ["xxx.xxxx.x", 5, 0],
  [`${"x".repeat(21)}`, 21, 2],
  [`${"x".repeat(21)}..x`, 22, 0],
  [`${"x".repeat(21)}...x`, 1, 0],
])("%s is a streak of %i, with %i saved days", (days, length, savedDays) => {
  expect(streak(days)).toMatchObject({ length, savedDays });
});

it("keeps the longest streak, goes over a day that a zone skipped, and ignores days that have not come", () => {
  expect(streak("xxx..xx")).toMatchObject({ length: 2, longest: 3, since: 5 });
  const played = [1, 3, 400].map((day) => ({ day, skipped: Number(day === 3) }));
  expect(streakOf(played, 3).length).toBe(2);
});

it("adds up the best days, each with all its games", () => {
  const results = [1, 2, 3, 3, 3].map((day) => ({ day, points: day === 1 ? 2 : 1 }));
  expect(pointsOfBestDays(results, 2)).toBe(5);
});
