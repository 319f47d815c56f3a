import { expect, it } from "vitest";
import { dayOf, HOUR_MS, monthStart, weekStart } from "../src/time/calendar.ts";
import { dayBefore, dayIn, findZone, rezoned, timeOn, UTC } from "../src/time/days.ts";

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
])("cuts a year in %s into days without a gap, each with its hour", (zone) => {
  for (let each = day("2027-01-01"); each < day("2028-01-01"); each++) {
    const [start, two] = [timeOn({ zone }, each), timeOn({ zone }, each, 2)];
    expect([start - 1, start, two].map((time) => dayIn({ zone }, time))).toEqual([each - 1, each, each]);
    expect(two - start).toBeLessThanOrEqual(3 * HOUR_MS);
  }
});

it("bridges the day that a change of zone cuts short, also when it is changed twice", () => {
  const now = Date.parse("2027-01-15T10:30Z");
  const behind = rezoned(UTC, "Pacific/Pago_Pago", now);
  const ahead = rezoned(rezoned(behind, "Europe/Berlin", now), "Pacific/Kiritimati", now);
  expect([dayBefore(behind, dayIn(behind, now)), dayBefore(ahead, dayIn(ahead, now))]).toEqual([
    day("2027-01-13"),
    day("2027-01-13"),
  ]);
  expect(dayBefore(ahead, day("2027-01-17"))).toBe(day("2027-01-16"));
});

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
