import { expect, it } from "vitest";
import { dayOf, HOUR_MS, monthStart, weekStart } from "../src/time/calendar.ts";
import { dayIn, rezoned, startOf, timeOn, UTC } from "../src/time/days.ts";
import { findZone } from "../src/time/zones.ts";

const day = (date: string) => dayOf(Date.parse(date));

it("begins a week on Monday, and a month on its first", () => {
  expect(["2027-01-17", "2027-01-18", "2027-01-19"].map(day).map(weekStart)).toEqual(
    ["2027-01-11", "2027-01-18", "2027-01-18"].map(day),
  );
  expect(["2028-02-29", "2028-03-01"].map(day).map(monthStart)).toEqual(["2028-02-01", "2028-03-01"].map(day));
});

it.each([
  "Europe/Berlin",
  "America/Santiago",
  "America/Havana",
  "Australia/Lord_Howe",
  "Pacific/Kiritimati",
  "Asia/Katmandu",
  "UTC+5:30",
  "CET",
])("cuts a year in %s into days without a gap, each with its hour", (zone) => {
  for (let each = day("2027-01-01"); each < day("2028-01-01"); each++) {
    const [start, two] = [timeOn({ zone }, each), timeOn({ zone }, each, 2)];
    expect([start - 1, start, two].map((time) => dayIn({ ...UTC, zone }, time))).toEqual([each - 1, each, each]);
    expect(two - start).toBeLessThanOrEqual(3 * HOUR_MS);
  }
});

const FAR_APART = ["UTC", "Pacific/Pago_Pago", "Pacific/Kiritimati"];

it.each(FAR_APART.flatMap((from) => FAR_APART.map((to) => [from, to])))(
  "keeps today, and skips no day, when the zone goes from %s to %s",
  (from, to) => {
    const [now, before] = [Date.parse("2027-01-15T10:30Z"), { ...UTC, zone: from }];
    const [today, after] = [dayIn(before, now), rezoned(rezoned(before, "Europe/Berlin", now), to, now)];
    expect(dayIn(after, now)).toBe(today);
    expect(startOf(after, today + 1)).toBe(startOf(before, today + 1));
    for (let each = today + 1; each < today + 5; each++) {
      const start = startOf(after, each);
      expect([start - 1, start].map((time) => dayIn(after, time))).toEqual([each - 1, each]);
      expect(startOf(after, each + 1) - start).toBeGreaterThan(10 * HOUR_MS);
    }
  },
);

it("finds a zone as people type it", () => {
  expect(["new york", " Europe/berlin", "utc", "Asia/Kolkata", "Mars", "+02:00", "local"].map(findZone)).toEqual([
    "America/New_York",
    "Europe/Berlin",
    "UTC",
    "Asia/Kolkata",
    undefined,
    undefined,
    undefined,
  ]);
});
