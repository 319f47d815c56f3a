import type { Post } from "../discord/answer.ts";
import { choices, matching, slashCommand, unknownControl } from "../discord/command.ts";
import { type Choice, customId, menu } from "../discord/components.ts";
import { type NamedLevel, titleOf } from "../engine/puzzle/index.ts";
import { Refusal } from "../engine/refusal.ts";
import { count } from "../engine/words.ts";
import { lines, mention, plain, subtext } from "../render/markdown.ts";
import { dateOf, dayOf } from "../sessions/access.ts";
import type { Standing } from "../store/rankings.ts";
import { DAILY_KINDS, dailyRanking } from "./daily/ranking.ts";
import { campaignPack, fromLevel, levelChoices } from "./puzzle/packs.ts";
import { levelRanking } from "./puzzle/ranking.ts";
import { describePar } from "./puzzle/session.ts";
import type { Call, Command } from "./services.ts";

const PLACES = 10;
const MEDALS = ["🥇", "🥈", "🥉"];
const BOARDS = ["daily", "streaks", "campaign"] as const;

interface Section {
  readonly title: string;
  readonly entries: readonly { who: string; result: string; gameId: string; fromStep: number }[];
}

export const leaderboardCommand: Command = {
  definition: slashCommand("leaderboard", "See this server's rankings")
    .addStringOption((option) =>
      option.setName("board").setDescription("Which ranking (default: today's dailies)").addChoices(choices(BOARDS)),
    )
    .addIntegerOption((option) => option.setName("level").setDescription("A campaign level").setAutocomplete(true)),

  run(call) {
    const { options } = call.interaction;
    const board = options.getString("board") ?? "daily";
    const level = options.getInteger("level") ?? (board === "campaign" ? 1 : undefined);
    return call.answer.send(leaderboard(call, String(level ?? board)));
  },
  press: (press) => press.answer.update(leaderboard(press, press.value)),
  suggest: ({ interaction }) => matching(interaction, levelChoices(campaignPack())),
};

/** `which` is "daily", "streaks" or a level's number. */
function leaderboard(call: Call, which: string): Post {
  const { heading, sections } = rankingsFor(call, which);
  const listed = sections.map(({ title, entries }) => {
    const places = entries.map(({ who, result }, index) => `${MEDALS[index] ?? `#${index + 1}`} ${who}: ${result}`);
    return lines(`**${title}**`, ...places, places.length === 0 && subtext("Nobody yet."));
  });
  const replays = sections.flatMap(({ title, entries }) =>
    entries.map(({ result, gameId, fromStep }, index) => ({
      label: `${title} #${index + 1}`,
      description: result,
      value: `${gameId}:${fromStep}`,
    })),
  );
  const boards: Choice[] = [
    { label: "Today's dailies", value: "daily" },
    { label: "Streaks", value: "streaks" },
    ...levelChoices(campaignPack()).map(({ name, value }) => ({ label: `Level ${name}`, value: String(value) })),
  ];
  return {
    content: lines(`## ${heading}`, ...listed),
    components: [
      ...(replays.length > 0 ? [menu(customId("replay", "pick"), "Watch a replay…", replays)] : []),
      menu(customId("leaderboard", "board"), "Another ranking…", boards.slice(0, 25)),
    ],
  };
}

function rankingsFor({ services, guild }: Call, which: string): { heading: string; sections: Section[] } {
  if (guild === null) throw new Refusal("Rankings belong to a server. Use /leaderboard in one.");
  const { rankings } = services.store;
  const today = dayOf(services.now());
  const section = (title: string, ranking: string, hasScore: boolean): Section => ({
    title,
    entries: rankings.top(guild, ranking, PLACES).map((standing) => ({ ...standing, ...describe(standing, hasScore) })),
  });

  if (which === "daily") {
    const sections = DAILY_KINDS.map((kind) => section(`Daily ${kind}`, dailyRanking(kind, today), kind === "dungeon"));
    return { heading: `Dailies of ${dateOf(services.now())}`, sections };
  }
  if (which === "streaks") {
    const entries = rankings.topStreaks(guild, today, PLACES).map(({ user, length, gameId }) => ({
      who: mention(user),
      result: `🔥 ${count(length, "day")}`,
      gameId,
      fromStep: 0,
    }));
    return { heading: "Streaks", sections: [{ title: "Days in a row", entries }] };
  }
  if (!/^-?\d+$/.test(which)) throw unknownControl();
  const { levels, pars } = fromLevel(campaignPack(), Number(which));
  const named = levels[0] as NamedLevel;
  const { name } = named;
  return {
    heading: lines(`Level ${which}: ${plain(titleOf(named))}`, pars[0] && subtext(describePar(pars[0]))),
    sections: [section("Pairs", levelRanking(name, 2), false), section("Solo", levelRanking(name, 1), false)],
  };
}

function describe({ first, second, won, score, steps }: Standing, hasScore: boolean): { who: string; result: string } {
  const people = (second === "" ? [first] : [first, second]).map((user) => (user === null ? "someone" : mention(user)));
  const outcome = hasScore ? `${won ? "won" : "did not get out"}, score ${score}, ` : "";
  return { who: people.join(" and "), result: `${outcome}${count(steps, "step")}` };
}
