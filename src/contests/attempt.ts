/** What a board says of an attempt at a contest: whether it counts, where, and how it placed. */

import { pointsOf, type Streak } from "../engine/scoring.ts";
import { dotted, lines, type Part, say, small, type Text } from "../engine/text.ts";
import { type Button, controlId } from "../render/screen.ts";
import { GRACE_MS, isAttempt, isPlayer, isSecret } from "../sessions/access.ts";
import type { Game } from "../store/games.ts";
import { isBarred } from "../table/bars.ts";
import type { Call, Services } from "../table/services.ts";
import { findGame, type Table } from "../table/table.ts";
import { dateOf, dayStart } from "../time/calendar.ts";
import { challengeId, ownerOn, todayIn } from "./calendar.ts";
import { cardJob } from "./card-jobs.ts";
import { describePlacing } from "./rankings.ts";

type ReadServices = Pick<Services, "store" | "now">;

/** A daily that was begun in a DM belongs to the first server where it is played or shared, if that has the same one. */
async function canAdopt({ store, now }: ReadServices, game: Game, guild: string | null = null): Promise<boolean> {
  if (game.origin !== "daily" || game.guild !== null || guild === null || !isSecret(game, now())) return false;
  return ownerOn(await store.servers.zoning(guild), game.day ?? 0, guild) === null;
}

export async function rankedHere({ services, guild, user }: Call, game: Game): Promise<Game> {
  if (guild === null || !isPlayer(game, user) || !(await canAdopt(services, game, guild))) return game;
  const job = cardJob({ name: game.contest ?? "", guild, day: game.day }, services.now());
  await services.store.games.adopt(game.key, guild, job);
  return findGame(services, game.id);
}

async function hasBarredPlayer({ store }: ReadServices, { players, guild }: Game): Promise<boolean> {
  for (const { user } of players) if (user && (await isBarred(store, guild, user))) return true;
  return false;
}

/** For a board in play, which is shown in the server `here`: whether, where and until when it counts. */
export async function describeAttempt(
  services: ReadServices,
  { game, tableState }: Table,
  here?: string | null,
): Promise<Part> {
  const now = services.now();
  if (!isAttempt(game)) return undefined;
  if (game.origin === "practice")
    return small(say(game.players.length > 1 ? "attempt-practice-pair" : "attempt-practice"));
  if (!isSecret(game, now)) return small(say("attempt-too-late"));
  const place =
    game.day === null ? "challenge" : game.guild === null ? "nowhere" : game.guild === here ? "here" : "elsewhere";
  const when = { moment: game.closesAt ?? 0 };
  const ranked = (await hasBarredPlayer(services, game)) ? say("attempt-barred") : say("attempt-ranked", { place });
  return small(
    dotted(
      tableState.hinted.length > 0 ? say("attempt-hinted") : ranked,
      now >= when.moment
        ? say("attempt-grace", { when: { moment: when.moment + GRACE_MS } })
        : say(game.day === null ? "challenge-ends" : "daily-ends", { when }),
    ),
  );
}

/** Where an ended attempt placed, or why it is in no ranking. */
export async function describeRanking(
  services: ReadServices,
  { game, tableState }: Table,
  here?: string | null,
): Promise<Part> {
  if (!isAttempt(game)) return undefined;
  if (game.origin === "practice") return say("attempt-was-practice");
  const result = await services.store.results.latestOf(game.key);
  if (result?.ranked && result.guild === null) return isSecret(game, services.now()) && say("daily-share-to-rank");
  if (result?.ranked) {
    const where =
      game.day !== null && game.guild !== here ? "elsewhere" : isSecret(game, services.now()) ? "open" : "final";
    return (await describePlacing(services.store, result, where)) ?? say("attempt-barred");
  }
  if (!isSecret(game, game.playedAt)) return say(game.day === null ? "challenge-was-late" : "daily-was-late");
  if (game.status === "given up") return say("attempt-was-given-up");
  return say(tableState.hinted.length > 0 ? "attempt-hinted" : "attempt-unranked");
}

/** `day` is that of the game which has just extended it, if one has. */
export function describeStreak({ length, savedDays, earnedOn, savedOn }: Streak, day?: number | null): Text {
  return lines(
    dotted(say("daily-streak", { days: length }), savedDays > 0 && say("streak-saved-days", { count: savedDays })),
    day !== undefined && day === savedOn && small(say("streak-was-saved")),
    day !== undefined && day === earnedOn && small(say("streak-earned-saved-day")),
  );
}

/** An attempt's result for sharing, with nothing in it that would help another player. */
export async function attemptResult(services: ReadServices, table: Table): Promise<Text> {
  const { game, backEnd, tableState } = table;
  const { store } = services;
  const status = say("daily-outcome", { status: game.status.replace(" ", "-") });
  const result = lines(
    dotted(status, ...(backEnd.contest?.facts(table) ?? []), tableState.hinted.length > 0 && say("daily-with-hints")),
    backEnd.contest?.grid?.(table),
  );
  if (game.day === null) return result;
  const { grade = "failed", isPartial } = backEnd.outcome(table) ?? {};
  const stored = await store.results.latestOf(game.key);
  const earnsPoints = grade !== "failed" && stored?.ranked;
  const streak = await store.results.streak(game.players[0]?.user ?? "", (await todayIn(services, game.guild)).day);
  return lines(
    say("daily-heading", { game: backEnd.name, date: dateOf(dayStart(game.day)) }),
    result,
    earnsPoints && dotted(say("grade", { grade }), say("points", { points: pointsOf(grade) })),
    describeStreak(streak, grade !== "failed" || isPartial ? stored?.day : undefined),
  );
}

/** While its contest lasts, an attempt ends with these in place of its rematches. */
export async function attemptButtons(
  services: ReadServices,
  { game, tableState }: Table,
  here?: string | null,
): Promise<(Button | false)[]> {
  if (game.day === null) {
    const id = challengeId(game.contest ?? "");
    return [
      { id: controlId("challenge", id, "standings"), label: say("challenge-standings"), style: "good" },
      { id: controlId("challenge", id, "practise"), label: say("daily-practise") },
    ];
  }
  return [
    game.origin === "daily" && {
      id: controlId("daily", game.id, "share"),
      label: say("daily-share"),
      style: "good",
      disabled: tableState.isShared && !(await canAdopt(services, game, here)),
    },
    { id: controlId("daily", game.id, "practise"), label: say("daily-practise") },
  ];
}
