import { type Day, todayIn } from "../contests/calendar.ts";
import { dailyRanking, gamesRanking, pageOf, type Ranking } from "../contests/rankings.ts";
import { unknownControl } from "../discord/command.ts";
import { isMember } from "../discord/poster.ts";
import { Refusal } from "../engine/refusal.ts";
import { BEST_DAYS } from "../engine/scoring.ts";
import { dotted, lines, type Part, say, small, spaced, type Text } from "../engine/text.ts";
import type { BackEnd, CampaignStage, RankedStage } from "../games/back-end.ts";
import { DAILIES, GAMES } from "../games/index.ts";
import { type Button, controlId, type MenuOption, type Screen } from "../render/screen.ts";
import { RANKINGS } from "../store/standings-cache.ts";
import type { Call, Command } from "../table/services.ts";
import { dateOf, dayOf, dayStart, monthStart, weekStart } from "../time/calendar.ts";

interface Board {
  /** Its name in button ids, which includes the day so that a button opens the same board tomorrow. */
  readonly name: string;
  readonly title: Text;
  readonly about?: Part;
  readonly rankings: readonly Ranking[];
  /** Buttons for the previous and the next day, week or month. */
  readonly travel?: readonly Button[];
}

type Stage<Kind = RankedStage> = Kind & { readonly backEnd: BackEnd };

/** The values of the `board` option. `campaign` and `levels` stand for their first level. */
const BOARDS = {
  daily: say("ranking-todays"),
  yesterday: say("ranking-yesterdays"),
  week: say("ranking-week"),
  month: say("ranking-month"),
  streaks: say("ranking-streaks"),
  channel: say("ranking-channel"),
  campaign: say("ranking-campaign"),
  levels: say("ranking-own-levels"),
} as const;

/** The first day of the period that has a given day. */
const PERIODS = { daily: (day: number): number => day, week: weekStart, month: monthStart } as const;
type Period = keyof typeof PERIODS;

export const leaderboardCommand: Command = {
  name: "leaderboard",
  about: say("command-leaderboard"),
  options: [
    { name: "board", type: "string", about: say("option-leaderboard-board"), choices: Object.keys(BOARDS) },
    { name: "level", type: "integer", about: say("option-leaderboard-level"), least: 1, suggests: true },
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
  async press(press) {
    const [, name = "", page = ""] = press.parts;
    await press.answer.update(await leaderboard(press, press.value || name, Number.parseInt(page, 10) || 0));
  },
  async suggest(call) {
    if (call.interaction.options.getFocused(true).name === "own")
      return (await ownStages(call)).map(({ title, contest }) => ({ name: title, value: contest }));
    return campaignStages().map(({ title, pack, number }, index) => ({
      name: spaced(pack, `${number}.`, title),
      value: index + 1,
    }));
  },
};

function nameLevel({ pack, number, title }: CampaignStage): Text {
  return dotted(pack, say("ranking-level", { level: number, title }));
}

/** A menu cannot hold every level, so it lists this level's pack and the first level of each other pack. */
function levelsAround(level: number): MenuOption[] {
  const stages = campaignStages();
  const first = level - (stages[level - 1]?.number ?? 0);
  return stages.flatMap((stage, index) =>
    stage.number === 1 || index + 1 - stage.number === first
      ? [{ label: nameLevel(stage), value: `${index + 1}` }]
      : [],
  );
}

function campaignStages(): Stage<CampaignStage>[] {
  return GAMES.flatMap((backEnd) => backEnd.campaign?.stages().map((stage) => ({ ...stage, backEnd })) ?? []);
}

async function ownStages({ services, guild }: Call): Promise<Stage[]> {
  const levels = await services.store.levels.ofGuild(guild);
  return GAMES.flatMap((backEnd) => backEnd.campaign?.ownStages(levels).map((stage) => ({ ...stage, backEnd })) ?? []);
}

/** `which` is a board, a period and a day in it, a campaign level's number, or the contest of one of the server's levels. */
async function leaderboard(call: Call, which: string, number = 0): Promise<Screen> {
  if (call.guild === null) throw new Refusal(say("ranking-needs-server"));
  const { name, title, about, rankings, travel = [] } = await boardOf(call, call.guild, which);
  const page = await pageOf(call.services.store, rankings, call.user, number, (to) =>
    controlId("leaderboard", "page", name, to),
  );
  const boards = Object.entries(BOARDS).map(([value, label]) => ({ label, value }));
  const isOwn = name.startsWith("own");
  const levels = isOwn
    ? (await ownStages(call)).map(({ title, contest }) => ({ label: title, value: contest }))
    : levelsAround(Number(name));
  return {
    lines: [lines(say("heading", { title }), about && small(about)), ...page.lines],
    controls: [
      [...page.turning, ...travel],
      page.replays,
      (isOwn || /^\d+$/.test(name)) && {
        id: controlId("leaderboard", "level"),
        placeholder: say("ranking-another-level"),
        options: levels,
      },
      { id: controlId("leaderboard", "board"), placeholder: say("ranking-another"), options: boards },
    ],
  };
}

async function boardOf(call: Call, guild: string, which: string): Promise<Board> {
  const today = await todayIn(call.services, guild);
  const [, period, day = today.day] = /^(daily|week|month)(?: (\d{1,6}))?$/.exec(which) ?? [];
  if (period) return ofPeriod(call, guild, today, period as Period, Number(day));
  if (which === "yesterday") return ofPeriod(call, guild, today, "daily", today.day - 1);
  if (which === "streaks") return streaks(guild, today);
  if (which === "channel") return earners(call, guild);
  if (which === "levels" || which.startsWith("own")) {
    const stage = (await ownStages(call)).find(({ contest }) => which === "levels" || contest === which);
    if (!stage) throw new Refusal(say("ranking-no-own-level"));
    return ofStage(guild, stage.contest, stage, stage.title);
  }
  if (!/^(-?\d+|campaign)$/.test(which)) throw unknownControl();
  const [stages, level] = [campaignStages(), which === "campaign" ? 1 : Number(which)];
  const stage = stages[level - 1];
  if (!stage) throw new Refusal(say("ranking-no-such-level", { last: stages.length, level }));
  return ofStage(guild, `${level}`, stage, nameLevel(stage));
}

function ofStage(guild: string, name: string, { backEnd, contest, about }: Stage, title: Text): Board {
  const [pairs, solo] = [say("ranking-pairs"), say("ranking-solo")];
  return {
    name,
    title,
    about,
    rankings: [gamesRanking(backEnd, guild, contest, pairs, 2), gamesRanking(backEnd, guild, contest, solo)],
  };
}

async function ofPeriod({ services }: Call, guild: string, today: Day, period: Period, day: number): Promise<Board> {
  const firstOf = PERIODS[period];
  const first = firstOf(day);
  const next = firstOf(first + { daily: 1, week: 7, month: 31 }[period]);
  const [date, isOver] = [dateOf(dayStart(first)), next <= today.day];
  const wayTo = (other: number): string => controlId("leaderboard", "period", `${period} ${other}`);
  const hasEarlier = await services.store.dailyCards.isPlayed(guild, 0, first - 1);
  const travel = [
    { id: wayTo(first - 1), label: say("ranking-earlier"), disabled: !hasEarlier },
    { id: wayTo(next), label: say("ranking-later"), disabled: !isOver },
  ];
  const common = { name: `${period} ${first}`, travel: hasEarlier || isOver ? travel : [] };
  if (period === "daily") {
    const rankings = DAILIES.map((backEnd) => dailyRanking(backEnd, guild, today.zoning, day));
    return { ...common, title: say("ranking-dailies-of", { date }), rankings };
  }
  return {
    ...common,
    title: isOver
      ? say(`ranking-${period}-of`, { date: period === "month" ? date.slice(0, 7) : date })
      : BOARDS[period],
    about: spaced(say("ranking-grades-about"), period === "week" && say("ranking-best-days", { days: BEST_DAYS })),
    rankings: [
      {
        guild,
        ranking: RANKINGS[period](first),
        title: say("ranking-since", { date }),
        describe: ({ score, wins }) => dotted(say("points", { points: score }), say("ranking-wins", { wins })),
      },
    ],
  };
}

function streaks(guild: string, { day }: Day): Board {
  const ranking: Ranking = {
    guild,
    ranking: RANKINGS.streaks(day),
    title: say("ranking-days-in-a-row"),
    describe: ({ score }) => say("ranking-days", { days: score }),
  };
  return { name: "streaks", title: BOARDS.streaks, rankings: [ranking] };
}

async function earners({ services, interaction }: Call, guild: string): Promise<Board> {
  const channel = await services.store.channels.at(interaction.channelId);
  if (!channel) throw new Refusal(say(isMember(interaction) ? "not-a-game-channel" : "game-channels-need-server"));
  const pointsIn = (title: Text, day?: number): Ranking => ({
    guild,
    ranking: RANKINGS.channel(channel.key, day),
    title,
    describe: ({ score, wins }) => say("ranking-points", { points: score, wins }),
  });
  return {
    name: "channel",
    title: { channel: channel.id },
    about: say("ranking-points-about"),
    rankings: [pointsIn(BOARDS.week, dayOf(services.now())), pointsIn(say("ranking-all-time"))],
  };
}
