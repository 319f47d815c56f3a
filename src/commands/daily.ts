import { attemptResult, describeRanking, rankedHere } from "../contests/attempt.ts";
import { dailyName, ownerOn, todayIn } from "../contests/calendar.ts";
import { dailyOf } from "../contests/contest.ts";
import { enter } from "../contests/enter.ts";
import { attemptOf, isUnderWay } from "../contests/seen.ts";
import { unknownControl } from "../discord/command.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { DAILIES } from "../games/index.ts";
import { controlId } from "../render/screen.ts";
import { isPlayer, opensAt } from "../sessions/access.ts";
import { DAILY_KEPT_DAYS } from "../store/expiry.ts";
import type { Extras } from "../table/decide/decision.ts";
import { named } from "../table/names.ts";
import type { Call, Command, Press } from "../table/services.ts";
import { postBoard, rememberView, VIEW_OPTION } from "../table/start.ts";
import { findGame, openTable } from "../table/table.ts";
import type { Zoning } from "../time/days.ts";
import { openReplay } from "./replay/command.ts";

const KINDS = DAILIES.map(({ rules }) => rules.kind);
const [DEFAULT_KIND = ""] = KINDS;

export const dailyCommand: Command = {
  name: "daily",
  about: say("command-daily"),
  options: [
    { name: "kind", type: "string", about: say("option-daily-kind", { kind: DEFAULT_KIND }), choices: KINDS },
    VIEW_OPTION,
  ],

  async run(call) {
    await rememberView(call);
    await openDaily(call, call.interaction.options.getString("kind") ?? DEFAULT_KIND);
  },

  async press(press) {
    const { services, user } = press;
    const [id = "", control] = press.parts;
    if (id === "new") return openDaily(press, control ?? "");
    if (id === "past") return pressPast(press, Number(control));
    const game = await findGame(services, id);
    if (game.day === null || game.status === "playing" || !isPlayer(game, user)) throw unknownControl();
    if (control === "share" && game.origin === "daily") return services.queue.inTurn(id, () => share(press, id));
    if (control !== "practise") throw unknownControl();
    const contest = await services.store.contests.find(game.contest ?? "");
    if (!contest) throw new Refusal(say("daily-is-over"));
    press.answer.expectPrivate();
    return postBoard(press, await enter(press, contest, "again"));
  },
};

/** The result is marked as shared only after it is posted, so that a refused post can be tried again. */
async function share(press: Press, id: string): Promise<void> {
  const { services, answer, user, interaction } = press;
  const before = await findGame(services, id);
  const table = await openTable(services, await rankedHere(press, before));
  const { game, backEnd, tableState } = table;
  const isAdopted = game.guild !== before.guild;
  if (tableState.isShared && !isAdopted) throw new Refusal(say("daily-shared-already"));
  await answer.send({
    lines: [named(press), await attemptResult(services, table)],
    controls: [
      [{ id: controlId("daily", "new", game.kind), label: say("daily-play", { game: backEnd.name }), style: "main" }],
    ],
  });
  await services.sessions.commit(table, {
    interaction: interaction.id,
    user,
    tableState: { ...tableState, isShared: true },
  });
  const ranking = isAdopted && (await describeRanking(services, table, game.guild));
  if (ranking) await answer.tell(ranking);
}

async function openDaily(call: Call, kind: string): Promise<void> {
  call.answer.expectPrivate();
  const { day, zoning } = await todayIn(call.services, call.guild);
  const game = await enter(call, await dailyOf(call, zoning, kind, day));
  await postBoard(call, game, await unfinishedOn(call, zoning, day - 1));
}

/** Leads to a game of that day that can still be finished in time, if the caller has one. */
async function unfinishedOn({ services, user, guild }: Call, zoning: Zoning, day: number): Promise<Extras> {
  for (const { rules, name } of DAILIES) {
    const game = await attemptOf(services, user, dailyName(rules.kind, day, ownerOn(zoning, day, guild)));
    if (!game || !isUnderWay(game, services.now())) continue;
    return {
      note: say("daily-unfinished", { game: name, when: { moment: opensAt(game) } }),
      onward: { id: controlId("resume", game.id), label: say("daily-finish"), emoji: "↩️" },
    };
  }
  return {};
}

/** Handles the daily card's menu for playing or watching the previous day's games. */
async function pressPast(press: Press, day: number): Promise<void> {
  const [action, subject = ""] = press.value.split(":");
  press.answer.expectPrivate();
  if (action === "watch") return openReplay(press, subject, 0, true);
  const today = await todayIn(press.services, press.guild);
  if (action !== "play" || !Number.isInteger(day) || day >= today.day) throw unknownControl();
  if (day < today.day - DAILY_KEPT_DAYS) throw new Refusal(say("daily-is-over"));
  const game = await enter(press, await dailyOf(press, today.zoning, subject, day), "again");
  await postBoard(press, game, {}, true);
}
