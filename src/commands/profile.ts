import { describeStreak } from "../contests/attempt.ts";
import { dailyName, todayIn } from "../contests/calendar.ts";
import { describePlace } from "../contests/rankings.ts";
import { unknownControl } from "../discord/command.ts";
import { bold, dotted, lines, type Part, present, say, small, type Text } from "../engine/text.ts";
import type { BackEnd } from "../games/back-end.ts";
import { GAMES } from "../games/index.ts";
import { controlId, type Screen } from "../render/screen.ts";
import type { Best } from "../store/results.ts";
import { RANKINGS } from "../store/standings-cache.ts";
import { MOST_STARS, progressOf, starRow, starsOf } from "../table/progress.ts";
import type { Call, Command } from "../table/services.ts";
import { continueOffer } from "./play.ts";

export const profileCommand: Command = {
  name: "profile",
  about: say("command-profile"),
  run: async (call) => call.answer.whisper(await profileOf(call)),

  /** From the profile itself, or from a ping. */
  async press(press) {
    const { answer, services, user } = press;
    const [setting, value, source] = press.parts;
    const isKnown = setting === "pings" || setting === "invitations";
    if (!isKnown || (value !== "on" && value !== "off")) throw unknownControl();
    await services.store.people.prefer(user, { [setting]: value === "off" ? value : undefined });
    if (setting === "invitations" && value === "off") await services.store.invitations.declineAll(user);
    if (source === "own") return answer.update(await profileOf(press));
    return answer.tell(say(setting === "pings" ? "pings-stopped" : "invitations-stopped"));
  },
};

async function profileOf(call: Call): Promise<Screen> {
  const { services, user } = call;
  const { results, people } = services.store;
  const bests = await results.bests(user);
  const { day } = await todayIn(services, call.guild);
  const streak = await results.streak(user, day);
  const campaigns = GAMES.filter(({ campaign }) => campaign);
  const offers = await Promise.all(
    campaigns.map(async (backEnd) => {
      const offer = await continueOffer(call, backEnd);
      return offer && { ...offer, id: controlId(backEnd.rules.kind, offer.id) };
    }),
  );
  const { pings, invitations } = await people.preferences(user);
  const [isPinged, isInvitable] = [pings !== "off", invitations !== "off"];
  const records = present(GAMES.flatMap((backEnd) => recordsOf(backEnd, bests)));
  return {
    lines: [
      say("profile-heading"),
      streak.longest > 0
        ? dotted(describeStreak(streak), say("profile-longest", { days: streak.longest }))
        : say("profile-no-streak"),
      await describeWeek(call, day),
      ...records,
      ...(await Promise.all(campaigns.map((backEnd) => describeCampaign(call, backEnd)))),
    ],
    controls: [
      [
        ...offers,
        {
          id: controlId("profile", "pings", isPinged ? "off" : "on", "own"),
          label: say(isPinged ? "pings-stop" : "pings-start"),
          emoji: isPinged ? "🔕" : "🔔",
        },
        {
          id: controlId("profile", "invitations", isInvitable ? "off" : "on", "own"),
          label: say(isInvitable ? "invitations-stop" : "invitations-start"),
          emoji: isInvitable ? "🚫" : "✉️",
        },
      ],
    ],
  };
}

async function describeWeek({ services: { store }, user, guild }: Call, day: number): Promise<Part> {
  const key = { guild: guild ?? "", ranking: RANKINGS.week(day) };
  const standing = await store.standings.find(key, [user]);
  return (
    standing &&
    dotted(
      bold(say("ranking-week")),
      say("points", { points: standing.score }),
      await describePlace(store, key, [user]),
    )
  );
}

/** A line for its dailies, and one for its games outside the campaign. */
function recordsOf({ rules, name, contest: daily, names }: BackEnd, bests: readonly Best[]): (Text | undefined)[] {
  const record = (what: Text, own: readonly Best[]): Text | undefined => {
    const won = own.filter((best) => best.won);
    if (won.length === 0) return undefined;
    const wins = won.reduce((sum, best) => sum + best.wins, 0);
    const best = Math.max(...won.map(({ score }) => score));
    if (names?.score) return say("profile-best-score", { what, wins, score: names.score(best) });
    // A plain score says nothing without its dungeon.
    return daily?.isScored
      ? say("profile-perfects", { what, wins, perfects: won.reduce((sum, { perfects }) => sum + perfects, 0) })
      : say("profile-fewest-steps", { what, wins, steps: Math.min(...won.map(({ steps }) => steps)) });
  };
  const dailies = bests.filter(({ contest }) => contest.startsWith(dailyName(rules.kind, "")));
  const others = bests.filter(({ contest }) => contest === rules.kind);
  return [record(say("ranking-daily", { game: name }), dailies), record(`/${rules.kind}`, others)];
}

/** A later pack is listed once it is begun or is next. */
async function describeCampaign({ services, user }: Call, backEnd: BackEnd): Promise<Text> {
  const all = await progressOf(services.store, user, backEnd);
  const starts = all.flatMap(({ number }, index) => (number === 1 ? [index] : []));
  const packs = starts.map((start, index) => {
    const stages = all.slice(start, starts[index + 1]);
    const tally = { stars: stages.reduce((sum, { best }) => sum + starsOf(best), 0), most: MOST_STARS * stages.length };
    if (tally.stars === 0 && !all.slice(0, start).every(({ best }) => best?.won)) return undefined;
    const pack = stages[0]?.pack;
    return lines(
      pack ? say("profile-pack", { ...tally, pack }) : say("profile-campaign", tally),
      ...stages.map(
        ({ title, number, best }) =>
          best?.won && say("profile-level", { stars: starRow(best), level: number, title, steps: best.steps }),
      ),
    );
  });
  return lines(...packs, small(say("stars-explained")));
}
