import { dailyEntries, describeSection, entryOf, replayMenu, type Section } from "../channels/standings.ts";
import { unknownControl } from "../discord/command.ts";
import { Refusal } from "../engine/refusal.ts";
import { lines, type Part, say, small, spaced, type Text } from "../engine/text.ts";
import type { BackEnd, CampaignStage } from "../games/back-end.ts";
import { DAILIES, NEWEST } from "../games/index.ts";
import { controlId, type Screen } from "../render/screen.ts";
import { todayIn } from "../table/contests.ts";
import { named } from "../table/names.ts";
import type { Call, Command } from "../table/services.ts";
import { dateOf, dayStart, monthStart, weekStart } from "../time/calendar.ts";
import { dayBefore } from "../time/days.ts";

const PLACES = 10;

interface Ranking {
  readonly title: Text;
  readonly about?: Part;
  readonly sections: readonly Section[];
}

type Stage = CampaignStage & { readonly backEnd: BackEnd };

/** By the values of the `board` option. `campaign` and `levels` stand for their first level. */
const BOARDS: Readonly<Record<string, { label: Text; rank(call: Call, guild: string): Promise<Ranking> }>> = {
  daily: { label: say("ranking-todays"), rank: (call, guild) => dailies(call, guild, 0) },
  yesterday: { label: say("ranking-yesterdays"), rank: (call, guild) => dailies(call, guild, 1) },
  week: { label: say("ranking-week"), rank: (call, guild) => wins(call, guild, say("ranking-week"), weekStart) },
  month: { label: say("ranking-month"), rank: (call, guild) => wins(call, guild, say("ranking-month"), monthStart) },
  streaks: { label: say("ranking-streaks"), rank: streaks },
  channel: { label: say("ranking-channel"), rank: earners },
  campaign: { label: say("ranking-campaign"), rank: (call, guild) => rankingOf(call, guild, "1") },
  levels: {
    label: say("ranking-own-levels"),
    rank: async (call, guild) => rankingOf(call, guild, (await ownStages(call))[0]?.contest ?? "own"),
  },
};

export const leaderboardCommand: Command = {
  name: "leaderboard",
  about: say("command-leaderboard"),
  options: [
    { name: "board", type: "string", about: say("option-leaderboard-board"), choices: Object.keys(BOARDS) },
    { name: "level", type: "integer", about: say("option-leaderboard-level"), suggests: true },
    { name: "own", type: "string", about: say("option-leaderboard-own"), suggests: true },
  ],

  async run(call) {
    const { options } = call.interaction;
    const here = await call.services.store.channels.at(call.interaction.channelId);
    const board = options.getString("board") ?? (here && here.pauseReason !== "off" ? "channel" : "daily");
    const typed = options.getString("own")?.trim().toLowerCase();
    const isTyped = ({ contest, title }: Stage): boolean =>
      contest === typed ||
      call.answer.language
        .plain(title)
        .toLowerCase()
        .endsWith(typed ?? "");
    const own = typed === undefined ? undefined : ((await ownStages(call)).find(isTyped)?.contest ?? "own");
    await call.answer.send(await leaderboard(call, own ?? String(options.getInteger("level") ?? board)));
  },
  press: async (press) => press.answer.update(await leaderboard(press, press.value)),
  async suggest(call) {
    if (call.interaction.options.getFocused(true).name === "own")
      return (await ownStages(call)).map(({ title, contest }) => ({ name: title, value: contest }));
    return campaignStages().map(({ title }, index) => ({ name: spaced(`${index + 1}.`, title), value: index + 1 }));
  },
};

function campaignStages(): Stage[] {
  return NEWEST.flatMap((backEnd) => backEnd.campaign?.stages().map((stage) => ({ ...stage, backEnd })) ?? []);
}

async function ownStages({ services, guild }: Call): Promise<Stage[]> {
  const levels = await services.store.levels.ofGuild(guild);
  return NEWEST.flatMap((backEnd) => backEnd.campaign?.ownStages(levels).map((stage) => ({ ...stage, backEnd })) ?? []);
}

/** `which` is a board, a campaign level's number, or the contest of one of the server's levels. */
async function leaderboard(call: Call, which: string): Promise<Screen> {
  if (call.guild === null) throw new Refusal(say("ranking-needs-server"));
  const { title, about, sections } = await rankingOf(call, call.guild, which);
  const boards = Object.entries(BOARDS).map(([value, { label }]) => ({ label, value }));
  const isOwn = which === "levels" || which.startsWith("own");
  const levels = isOwn
    ? (await ownStages(call)).map(({ title, contest }) => ({ label: title, value: contest }))
    : campaignStages().map(({ title }, index) => ({
        label: say("ranking-level", { level: index + 1, title }),
        value: `${index + 1}`,
      }));
  return {
    lines: [lines(say("heading", { title }), about && small(about)), ...sections.map(describeSection)],
    controls: [
      replayMenu(sections),
      (isOwn || /^(campaign|\d+)$/.test(which)) && {
        id: controlId("leaderboard", "level"),
        placeholder: say("ranking-another-level"),
        options: levels,
      },
      { id: controlId("leaderboard", "board"), placeholder: say("ranking-another"), options: boards },
    ],
  };
}

async function rankingOf(call: Call, guild: string, which: string): Promise<Ranking> {
  if (Object.hasOwn(BOARDS, which)) return (BOARDS[which] as (typeof BOARDS)[string]).rank(call, guild);
  if (which.startsWith("own")) {
    const stage = (await ownStages(call)).find(({ contest }) => contest === which);
    if (!stage) throw new Refusal(say("ranking-no-own-level"));
    return ofStage(call, guild, stage, stage.title);
  }
  if (!/^-?\d+$/.test(which)) throw unknownControl();
  const [stages, level] = [campaignStages(), Number(which)];
  const stage = stages[level - 1];
  if (!stage) throw new Refusal(say("ranking-no-such-level", { last: stages.length, level }));
  return ofStage(call, guild, stage, say("ranking-level", { level, title: stage.title }));
}

async function ofStage(
  { services }: Call,
  guild: string,
  { backEnd, contest, about }: Stage,
  title: Text,
): Promise<Ranking> {
  const section = async (name: Text, people: number): Promise<Section> => ({
    title: name,
    entries: (await services.store.results.top(guild, contest, people, PLACES)).map((one) =>
      entryOf(backEnd, people, one),
    ),
  });
  return { title, about, sections: [await section(say("ranking-pairs"), 2), await section(say("ranking-solo"), 1)] };
}

async function dailies({ services }: Call, guild: string, daysAgo: number): Promise<Ranking> {
  const day = (await todayIn(services, guild)).day - daysAgo;
  const sections = DAILIES.map(async (backEnd) => ({
    title: say("ranking-daily", { game: backEnd.name }),
    entries: await dailyEntries(services.store, guild, backEnd, day, PLACES),
  }));
  return { title: say("ranking-dailies-of", { date: dateOf(dayStart(day)) }), sections: await Promise.all(sections) };
}

async function wins(
  { services }: Call,
  guild: string,
  title: Text,
  firstDay: (day: number) => number,
): Promise<Ranking> {
  const since = firstDay((await todayIn(services, guild)).day);
  const entries = (await services.store.results.topWinners(guild, since, PLACES)).map((one) => ({
    who: named(one),
    result: say("ranking-wins", { wins: one.wins }),
  }));
  return {
    title,
    about: say("ranking-since", { date: dateOf(dayStart(since)) }),
    sections: [{ title: say("ranking-dailies-won"), entries }],
  };
}

async function streaks({ services }: Call, guild: string): Promise<Ranking> {
  const { day, zoning } = await todayIn(services, guild);
  const top = await services.store.results.topStreaks(guild, dayBefore(zoning, day), day, PLACES, DAILIES.length);
  const entries = top.map(({ length, gameId, ...person }) => ({
    who: named(person),
    result: say("ranking-days", { days: length }),
    gameId,
  }));
  return { title: say("ranking-streaks"), sections: [{ title: say("ranking-days-in-a-row"), entries }] };
}

async function earners({ services, interaction }: Call): Promise<Ranking> {
  const channel = await services.store.channels.at(interaction.channelId);
  if (!channel) throw new Refusal(say("not-a-game-channel"));
  const since = async (title: Text, day: number): Promise<Section> => ({
    title,
    entries: (await services.store.results.topEarners(channel.key, dayStart(day), PLACES)).map(
      ({ points, wins, ...person }) => ({
        who: named(person),
        result: say("ranking-points", { points, wins }),
      }),
    ),
  });
  const monday = weekStart((await todayIn(services, null)).day);
  return {
    title: { channel: channel.id },
    about: say("ranking-points-about"),
    sections: [await since(say("ranking-week"), monday), await since(say("ranking-all-time"), 0)],
  };
}
