/** Uses a control that some release posted, on a database of that release, and says what came of it. */
import { startBot } from "../../src/app/bot.ts";
import { submitModal, useComponent } from "../../src/playground/client/components.ts";
import { startPlayground } from "../../src/playground/server.ts";
import { flatten } from "../../src/playground/shared/components.ts";
import { type Component, Kind, type Modal } from "../../src/playground/shared/shapes.ts";
import type { Post } from "../../src/playground/world/posts.ts";
import { TABLES } from "../../src/store/copy.ts";
import { openDatabase } from "../../src/store/location.ts";
import { marksFor, type Sql, type WholeRow } from "../../src/store/sql.ts";
import { createLog } from "../../src/util/log.ts";
import { Chat } from "./driver.ts";
import { processes } from "./job-processes.ts";

export interface PostedControl {
  name: string;
  user: string;
  /** The game that it belongs to, if any. */
  game?: string;
  /** A button or a menu as it was posted, or else a form as it was shown. */
  component?: Component;
  form?: Modal;
  /** For one that works only there: a message that its user alone sees, or its channel's live board. */
  on?: "private" | "live board";
  /** The option or the person that is picked, or what is typed. */
  value?: string;
}

const PEOPLE = ["ann", "bob", "cat"];
const DANGER = 4;

/** The stored games in terms that do not depend on the schema. This is the only part that follows a migration. */
async function storedGames(sql: Sql, names: Map<string, string>, user: string) {
  const chosen = await sql.tuples<string[]>("SELECT name, value FROM preferences WHERE user = ?", user);
  const { view, strides } = Object.fromEntries(chosen);
  const players = await sql.tuples<string[]>(
    "SELECT game, user, seat FROM players WHERE seat IS NOT NULL ORDER BY seat",
  );
  const steps = await sql.tuples<string[]>("SELECT game, seat || ' ' || move FROM steps ORDER BY number");
  const rows = await sql.rows<Record<string, string>>("SELECT * FROM games ORDER BY key");
  const games = rows.map(({ key, id, kind, origin, status, memory, prelude_steps }) => {
    const { turn, hinted, seating, ...first } = JSON.parse(memory);
    const turnsNow = seating?.kind === "crowd" ? "channel" : seating?.isFree ? "free" : "alternate";
    const { turns = turnsNow, covered = [], nudged = [] } = seating ?? first;
    // Only a game with several characters tells playing solo from waiting for a partner.
    const solo = kind === "puzzle" && (first.solo ?? seating.kind === "solo");
    return {
      id,
      kind,
      origin,
      status,
      seats: players.filter(([game]) => game === key).map(([, user, seat]) => `${seat} ${names.get(user)}`),
      steps: [...Array(prelude_steps), ...steps.filter(([game]) => game === key).map(([, step]) => step)],
      table: {
        view,
        strides: strides !== "0",
        turns,
        turn,
        solo,
        covered: covered[0] ?? null,
        nudged: nudged[0] ?? null,
        hinted,
      } as Record<string, unknown>,
    };
  });
  // Release 1.0.0 stored a solve as a game.
  const solves = await sql.rows<Record<string, string>>("SELECT * FROM solves");
  for (const { id, user, frames, route } of solves) {
    const [origin, status] = [frames === null ? "unread" : "play", route === null ? "lost" : "won"];
    games.push({ id, kind: "solve", origin, status, seats: [`0 ${names.get(user)}`], steps: [], table: {} });
  }
  return new Map(games.map((game) => [game.id, game]));
}

function describeMessage({ message, viewer }: Post, pressed: string, control: PostedControl, known: Set<string>) {
  const [, id] = /Game (\w{10})/.exec(message.content) ?? [];
  const [, step] = /Step (\d+)/.exec(message.content) ?? [];
  const components = flatten(message.components);
  return {
    where: message.id === pressed ? "in place" : viewer ? "private" : "public",
    game: id && (id === control.game ? "this" : known.has(id) ? id : "new"),
    step: step && Number(step),
    // A new dungeon is random, and may begin beside a danger.
    asks: (!id || known.has(id)) && components.some(({ style, type }) => style === DANGER || type === Kind.userSelect),
    // A board's picture follows the view, and the view is recorded with the game.
    files: message.attachments.map(({ filename }) => filename).filter((name) => name !== "board.png"),
    pings: message.mentions.map(({ username }) => username),
  };
}

/** Gives a function that puts every row back as it is now. */
async function savedRows(sql: Sql) {
  const saved = await sql.read(async (reading) => {
    const tables: [string, WholeRow[]][] = [];
    for (const table of TABLES) {
      const rows = [];
      for await (const batch of reading.scan(`SELECT * FROM ${table} ${table === "games" ? "ORDER BY key" : ""}`, 100))
        rows.push(...batch);
      tables.push([table, rows]);
    }
    return tables;
  });
  return () =>
    sql.write(async (writing) => {
      for (const table of TABLES.toReversed()) await writing.run(`DELETE FROM ${table}`);
      for (const [table, rows] of saved) {
        const columns = Object.keys(rows[0] ?? {});
        const tuples = rows.map(() => `(${marksFor(columns)})`);
        if (rows.length > 0)
          await writing.run(`INSERT INTO ${table} (${columns}) VALUES ${tuples}`, ...rows.flatMap(Object.values));
      }
    });
}

/** One bot on a copy of a release's database. Each control finds that database as the first did. */
export async function openRelease(database: string, began: number) {
  const playground = await startPlayground();
  const { world } = playground;
  const chat = new Chat(playground);
  chat.shortenRateLimits(0);
  let [time, ending] = [began, ""];
  const bot = await startBot({
    connection: { token: playground.token, apiUrl: playground.apiUrl, shardCount: 1, shardIds: [0] },
    database,
    log: createLog("error"),
    newSeed: () => "moss",
    now: () => time,
    sleep: async () => {},
    processes,
    observe(_command, how) {
      ending = how;
    },
  });
  await bot.ready;
  await bot.idle();
  const sql = await openDatabase(database);
  const restore = await savedRows(sql);
  const names = new Map(PEOPLE.map((name) => [chat.user(name).id, name]));
  const posts = new Map<string, Post>();
  world.events.on("post", (post) => posts.set(post.message.id, post));

  async function use(control: PostedControl, usedAt: number) {
    time = usedAt;
    // Any message of the bot's can carry the control.
    const carrier = await (control.on === "private"
      ? chat.user(control.user).command("help")
      : chat.user("ann").command("leaderboard"));
    await bot.idle();
    if (control.on === "live board")
      await sql.write((writing) =>
        writing.run("UPDATE channels SET board = ? WHERE game = ?", carrier.id, control.game),
      );
    const stored = () => storedGames(sql, names, chat.user(control.user).id);
    const before = await stored();
    const violations = chat.violations.length;
    posts.clear();

    const user = world.directory.user(control.user);
    const seat = { world, user, place: world.directory.findPlace("general", user) as never };
    const { component, form, value } = control;
    const picked = component?.type === Kind.userSelect ? chat.user(value as string).id : value;
    const sent = component
      ? useComponent(seat, carrier.id, component, picked === undefined ? [] : [picked])
      : submitModal(seat, { modal: form, opener: { ...seat, sourceId: carrier.id } } as never, { text: value });
    const answer = await sent.answer;
    await bot.idle();
    const outcome = { ending, opensForm: answer.kind === "modal", violations: chat.violations.slice(violations) };

    const after = await stored();
    const [was, now] = [before.get(control.game ?? ""), after.get(control.game ?? "")];
    const changed = Object.entries(now?.table ?? {}).filter(([key, to]) => `${to}` !== `${was?.table[key]}`);
    const effect = {
      ...outcome,
      steps: now?.steps.slice(was?.steps.length),
      status: now?.status,
      seats: now?.seats,
      changed: Object.fromEntries(changed),
      started: [...after.values()]
        .filter(({ id }) => !before.has(id))
        .map(({ kind, origin, seats, steps }) => ({ kind, origin, seats, steps: steps.length })),
      deleted: [...before.keys()].filter((id) => !after.has(id)),
      messages: [...posts.values()].map((post) => describeMessage(post, carrier.id, control, new Set(before.keys()))),
    };
    const shownForm = answer.kind === "modal" ? answer.modal : undefined;
    await restore();
    return { effect: JSON.parse(JSON.stringify(effect)), table: now?.table ?? {}, form: shownForm };
  }

  async function close() {
    await sql.close();
    await bot.stop();
    await playground.close();
  }
  return { use, close };
}
