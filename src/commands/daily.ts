import { unknownControl } from "../discord/command.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { backEndOf, DAILIES, newestOf } from "../games/index.ts";
import { controlId } from "../render/screen.ts";
import { isPlayer } from "../sessions/access.ts";
import type { Game } from "../store/games.ts";
import { attemptAt, attemptResult, dailyContest, fingerprintMarks, rankedHere, todayIn } from "../table/contests.ts";
import { named } from "../table/names.ts";
import type { Call, Command, Press } from "../table/services.ts";
import { make, openingFor, postBoard, rememberView, VIEW_OPTION } from "../table/start.ts";
import { findGame, openTable } from "../table/table.ts";
import { dateOf, dayStart } from "../time/calendar.ts";

/** All that every attempt at one daily starts from. It is stored, so that an upgrade does not change a day's game. */
interface Daily {
  readonly version: number;
  readonly setup: unknown;
  readonly details: unknown;
}

type Wanted = Pick<Game, "kind"> & { readonly contest: string; readonly day: number; readonly closesAt: number };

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
    const { kind, day, contest, closesAt, ...game } = await findGame(services, id);
    if (day === null || !contest || !closesAt || game.status === "playing" || !isPlayer(game, user))
      throw unknownControl();
    if (control === "share" && game.origin === "daily") return services.queue.inTurn(id, () => share(press, id));
    if (control !== "practise") throw unknownControl();
    if (services.now() >= closesAt) throw new Refusal(say("daily-is-over"));
    return startDaily(press, { kind, day, contest, closesAt }, press.interaction.id);
  },
};

/** It is noted only once it is posted, so that a refused post can be tried again. */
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
  if (isAdopted) await answer.tell(say("daily-now-ranked"));
}

async function openDaily(call: Call, kind: string): Promise<void> {
  const { services, user, guild } = call;
  const { day, closesAt, owner } = await todayIn(services, guild);
  const contest = dailyContest(kind, day, owner);
  const attempt = await services.store.contests.attempt(user, contest);
  await (attempt
    ? postBoard(call, await findGame(services, attempt))
    : startDaily(call, { kind, day, contest, closesAt }));
}

/** Makes the day's game if nobody has asked for it yet. */
async function dailyOf(call: Call, { kind, day, contest, closesAt }: Wanted, seed: string): Promise<Daily> {
  const { store } = call.services;
  const stored = await store.contests.daily(contest);
  if (stored !== undefined) return stored as Daily;
  const backEnd = newestOf(kind);
  if (!backEnd?.contest) throw unknownControl();
  const { setup, details } = await make(call, backEnd, { values: backEnd.contest.values, seed, levels: [] });
  const marks = fingerprintMarks(store, backEnd, backEnd.rules.readSetup(setup), closesAt);
  return (await store.contests.offerDaily(
    contest,
    day,
    { version: backEnd.rules.version, setup, details },
    marks,
  )) as Daily;
}

/** Without a `idempotencyKey` it is the person's first game of this daily, however many calls ask for that at once. */
async function startDaily(call: Call, wanted: Wanted, idempotencyKey?: string): Promise<void> {
  const { user, services, answer } = call;
  const { store, sessions } = services;
  const { kind, day, contest, closesAt } = wanted;
  answer.expectPrivate();
  const seed = store.keyedHash(contest.replace("daily ", ""));
  const { version, setup, details } = await dailyOf(call, wanted, seed);
  const attempt = attemptAt(store, user, contest, closesAt);
  const { game } = await sessions.start(
    backEndOf({ kind, version }).rules,
    { setup, seed },
    {
      ...openingFor(call, { title: dateOf(dayStart(day)), details }),
      idempotencyKey: idempotencyKey ?? attempt.mark,
      origin: (await store.contests.isMarked(attempt.mark, services.now())) ? "practice" : "daily",
      day,
      contest,
      closesAt,
      attempt,
    },
  );
  await postBoard(call, game);
}
