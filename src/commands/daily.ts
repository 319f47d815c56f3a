import { dateOf, dayOf, dayStart } from "../calendar.ts";
import { unknownControl } from "../discord/command.ts";
import { Refusal } from "../engine/refusal.ts";
import { say, small } from "../engine/text.ts";
import { backEndOf, NEWEST, newestOf } from "../games/index.ts";
import { isPlayer } from "../sessions/access.ts";
import { dailyResult } from "../table/board.ts";
import { named } from "../table/names.ts";
import type { Call, Command } from "../table/services.ts";
import { make, openingFor, postBoard, rememberView, VIEW_OPTION } from "../table/start.ts";
import { findGame, openTable } from "../table/table.ts";

/** All that every attempt at one daily starts from. It is stored, so that an upgrade does not change a day's game. */
interface Daily {
  readonly version: number;
  readonly setup: unknown;
  readonly details: unknown;
}

const KINDS = NEWEST.filter(({ daily }) => daily).map(({ rules }) => rules.kind);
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
    const { services, user, answer } = press;
    const [id = "", control] = press.parts;
    if (id === "new") return openDaily(press, control ?? "");
    const game = await findGame(services, id);
    const { kind, day } = game;
    if (day === null || game.status === "playing" || !isPlayer(game, user)) throw unknownControl();
    if (control === "share" && game.origin === "daily") {
      const result = await dailyResult(services, await openTable(services, game));
      return answer.send({ lines: [named(press), result, small(say("daily-play-it", { kind }))] });
    }
    if (control !== "practise") throw unknownControl();
    if (day !== dayOf(services.now())) throw new Refusal(say("daily-is-over"));
    return startDaily(press, kind, day, press.interaction.id);
  },
};

async function openDaily(call: Call, kind: string): Promise<void> {
  const { services, user } = call;
  const day = dayOf(services.now());
  const attempt = await services.store.dailies.attempt({ user, day, kind });
  await (attempt ? postBoard(call, await findGame(services, attempt)) : startDaily(call, kind, day));
}

/** Makes the day's game if nobody has asked for it yet. */
async function dailyOf(call: Call, kind: string, day: number, seed: string): Promise<Daily> {
  const { dailies } = call.services.store;
  const stored = await dailies.find(day, kind);
  if (stored !== undefined) return stored as Daily;
  const backEnd = newestOf(kind);
  if (!backEnd?.daily) throw unknownControl();
  const { setup, details } = await make(call, backEnd, { values: backEnd.daily.values, seed, levels: [] });
  return (await dailies.offer(day, kind, { version: backEnd.rules.version, setup, details })) as Daily;
}

/** Without a `cause` it is the person's first game of this daily, however many calls ask for that at once. */
async function startDaily(call: Call, kind: string, day: number, cause?: string): Promise<void> {
  const { user, services, answer } = call;
  const { store, sessions } = services;
  answer.expectPrivate();
  const seed = store.keyedHash(`${kind} ${day}`);
  const { version, setup, details } = await dailyOf(call, kind, day, seed);
  const attempt = { user, day, kind, mark: store.keyedHash(`${kind} ${day} ${user}`) };
  const { game } = await sessions.start(
    backEndOf({ kind, version }).rules,
    { setup, seed },
    {
      ...openingFor(call, { title: dateOf(dayStart(day)), details }, { solo: true }),
      cause: cause ?? attempt.mark,
      origin: (await store.dailies.hasEntered(attempt)) ? "practice" : "daily",
      day,
      attempt,
    },
  );
  await postBoard(call, game);
}
