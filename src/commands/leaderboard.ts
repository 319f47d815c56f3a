import { dateOf, dayOf, weekStart } from "../calendar.ts";
import { unknownControl } from "../discord/command.ts";
import { MAX_OPTIONS } from "../discord/message.ts";
import { Refusal } from "../engine/refusal.ts";
import { bold, joined, lines, say, small, type Text } from "../engine/text.ts";
import type { BackEnd, CampaignStage } from "../games/back-end.ts";
import { NEWEST } from "../games/index.ts";
import { controlId, type Screen } from "../render/screen.ts";
import { named } from "../table/names.ts";
import { dailyContest } from "../table/results.ts";
import type { Call, Command } from "../table/services.ts";

const PLACES = 10;
const MEDALS = ["🥇", "🥈", "🥉"];
const DAILIES = NEWEST.filter(({ daily }) => daily);

interface Section {
  readonly title: Text;
  readonly entries: readonly { who: Text; result: Text; gameId?: string; fromStep?: number }[];
}

export const leaderboardCommand: Command = {
  name: "leaderboard",
  about: say("command-leaderboard"),
  options: [
    {
      name: "board",
      type: "string",
      about: say("option-leaderboard-board"),
      choices: ["daily", "streaks", "campaign", "channel"],
    },
    { name: "level", type: "integer", about: say("option-leaderboard-level"), suggests: true },
  ],

  async run(call) {
    const { options } = call.interaction;
    const here = await call.services.store.channels.at(call.interaction.channelId);
    const ranking = options.getString("board") ?? (here && here.trouble !== "off" ? "channel" : "daily");
    const level = options.getInteger("level") ?? (ranking === "campaign" ? 1 : undefined);
    await call.answer.send(await leaderboard(call, String(level ?? ranking)));
  },
  press: async (press) => press.answer.update(await leaderboard(press, press.value)),
  suggest: async () =>
    campaignStages().map(({ title }, index) => ({ name: `${index + 1}. ${title}`, value: index + 1 })),
};

function campaignStages(): CampaignStage[] {
  return NEWEST.flatMap(({ campaign }) => campaign?.stages() ?? []);
}

/** `which` is "daily", "streaks", "channel" or a level's number. */
async function leaderboard(call: Call, which: string): Promise<Screen> {
  const { heading, sections } = await rankingsFor(call, which);
  const listed = sections.map(({ title, entries }) => {
    const places = entries.map(({ who, result }, index) =>
      say("ranking-entry", { place: MEDALS[index] ?? say("ranking-place", { place: index + 1 }), who, result }),
    );
    return lines(bold(title), ...places, places.length === 0 && small(say("ranking-empty")));
  });
  const replays = sections.flatMap(({ title, entries }) =>
    entries.slice(0, MAX_OPTIONS / sections.length).flatMap(({ result, gameId, fromStep = 0 }, index) => {
      const label = say("ranking-replay", { title, place: index + 1 });
      return gameId === undefined ? [] : [{ label, description: result, value: controlId(gameId, fromStep) }];
    }),
  );
  const rankings = [
    { label: say("ranking-todays"), value: "daily" },
    { label: say("ranking-streaks"), value: "streaks" },
    { label: say("ranking-channel"), value: "channel" },
    ...campaignStages().map(({ title }, index) => ({
      label: say("ranking-level", { level: index + 1, title }),
      value: `${index + 1}`,
    })),
  ];
  return {
    lines: [heading, ...listed],
    controls: [
      replays.length > 0 && { id: controlId("replay", "pick"), placeholder: say("ranking-watch"), options: replays },
      { id: controlId("leaderboard", "board"), placeholder: say("ranking-another"), options: rankings },
    ],
  };
}

async function rankingsFor(
  { services, guild, interaction }: Call,
  which: string,
): Promise<{ heading: Text; sections: Section[] }> {
  if (guild === null) throw new Refusal(say("ranking-needs-server"));
  const { results } = services.store;
  const today = dayOf(services.now());
  const headed = (title: Text): Text => say("heading", { title });
  const section = async (title: Text, contest: string, people: number, backEnd?: BackEnd): Promise<Section> => ({
    title,
    entries: (await results.top(guild, contest, people, PLACES)).map(({ team, won, score, steps, ...replay }) => {
      const names = Array.from({ length: people }, (_, at) => named(team[at]));
      const result =
        backEnd?.describeScore?.(score) ??
        (backEnd?.daily?.isScored
          ? say(won ? "ranking-won" : "ranking-not-won", { score, steps })
          : say("steps", { count: steps }));
      return { who: joined("and", names), result, ...replay };
    }),
  });

  if (which === "daily") {
    const sections = DAILIES.map((backEnd) =>
      section(say("ranking-daily", { game: backEnd.name }), dailyContest(backEnd.rules.kind, today), 1, backEnd),
    );
    return {
      heading: headed(say("ranking-dailies-of", { date: dateOf(services.now()) })),
      sections: await Promise.all(sections),
    };
  }
  if (which === "channel") {
    const channel = await services.store.channels.at(interaction.channelId);
    if (!channel) throw new Refusal(say("not-a-puzzle-channel"));
    const since = async (title: Text, time: number): Promise<Section> => ({
      title,
      entries: (await results.topEarners(channel.key, time, PLACES)).map(({ points, wins, ...person }) => ({
        who: named(person),
        result: say("ranking-points", { points, wins }),
      })),
    });
    return {
      heading: lines(headed({ channel: channel.id }), small(say("ranking-points-about"))),
      sections: [await since(say("ranking-week"), weekStart(services.now())), await since(say("ranking-all-time"), 0)],
    };
  }
  if (which === "streaks") {
    const entries = (await results.topStreaks(guild, today, PLACES, DAILIES.length)).map(
      ({ length, gameId, ...person }) => ({
        who: named(person),
        result: say("ranking-days", { days: length }),
        gameId,
        fromStep: 0,
      }),
    );
    return { heading: headed(say("ranking-streaks")), sections: [{ title: say("ranking-days-in-a-row"), entries }] };
  }
  if (!/^-?\d+$/.test(which)) throw unknownControl();
  const [stages, level] = [campaignStages(), Number(which)];
  const stage = stages[level - 1];
  if (!stage) throw new Refusal(say("ranking-no-such-level", { last: stages.length, level }));
  const { title, contest, about } = stage;
  return {
    heading: lines(headed(say("ranking-level", { level, title })), about && small(about)),
    sections: [await section(say("ranking-pairs"), contest, 2), await section(say("ranking-solo"), contest, 1)],
  };
}
