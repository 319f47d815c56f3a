/** Finds a time zone by what people call it: its name, a city, a country, or an offset from UTC. */

import { rawTimeZones } from "@vvo/tzdb";
import { Info } from "luxon";
import { folded } from "../text/folded.ts";

export interface Zone {
  readonly value: string;
  readonly name: string;
}

/** Other abbreviations, such as IST and CST, stand for several zones. */
const PLAIN = ["UTC", "GMT", "CET", "EET", "WET"];

function wordsOf(text: string): string {
  return folded(text)
    .replace(/[_\s]+/g, " ")
    .trim();
}

function offsetIn(typed: string): string | undefined {
  const [, sign, hours, minutes = "00"] =
    /^(?:utc|gmt) ?([+-]) ?(1[0-4]|0?\d)(?::?(00|30|45))?$/.exec(wordsOf(typed)) ?? [];
  return sign && `UTC${sign}${Number(hours)}${minutes === "00" ? "" : `:${minutes}`}`;
}

/** Those with a name or a place that is just these words. A zone's own name comes before another's city. */
function namesFor(typed: string): string[] {
  const wanted = wordsOf(typed);
  // Old names without a region mislead: EST is a zone that has no summer time.
  const names = rawTimeZones.flatMap(({ name, group }) => [name, ...group]).filter((name) => name.includes("/"));
  const byName = [...PLAIN, ...names].find((name) => `/${wordsOf(name)}`.endsWith(`/${wanted}`));
  const byPlace = rawTimeZones.filter(({ countryName, mainCities }) =>
    [countryName, ...mainCities].some((place) => wordsOf(place) === wanted),
  );
  const offset = offsetIn(typed);
  return offset ? [offset] : byName ? [byName] : byPlace.map(({ name }) => name);
}

/** Undefined if it fits none, or several. */
export function findZone(typed: string): string | undefined {
  const [zone = typed.trim(), other] = namesFor(typed);
  const isKnown = offsetIn(zone) || PLAIN.includes(zone) || (zone.includes("/") && Info.isValidIANAZone(zone));
  return isKnown && other === undefined ? zone : undefined;
}

/** What the typed words name, if they name any zone, and else every zone. */
export function zonesFor(typed: string): Zone[] {
  const all = [
    ...PLAIN.map((value) => ({ value, name: value })),
    ...rawTimeZones.map(({ name, countryName, mainCities, abbreviation }) => ({
      value: name,
      name: [name.replaceAll("_", " "), countryName, mainCities.join(", "), abbreviation].join(" · "),
    })),
  ];
  const named = namesFor(typed).map((value) => all.find((zone) => zone.value === value) ?? { value, name: value });
  // Suggestions are filtered by the typed words, so these are appended to a name that lacks them.
  const withWords = (zone: Zone): Zone =>
    wordsOf(zone.name).includes(wordsOf(typed)) && !typed.includes("_")
      ? zone
      : { ...zone, name: `${zone.name} (${typed})` };
  return named.length > 0 ? named.map(withWords) : all;
}
