/** Several stores on one database, as the processes of one bot are. */
import { expect, it } from "vitest";
import { USER_ALLOWANCE } from "../../src/store/allowances.ts";
import { compress } from "../../src/store/setups.ts";
import { begin, press, SAMPLES } from "../support/games.ts";
import { newDatabase, openStore } from "../support/store.ts";

async function processes() {
  const location = await newDatabase();
  const all = await Promise.all([1, 2, 3].map(() => openStore(location)));
  type Opened = (typeof all)[number];
  const race = <T>(work: (opened: Opened, racer: number) => Promise<T>) =>
    Promise.all(Array.from({ length: 24 }, (_, racer) => work(all[racer % 3], racer)));
  return { all, race };
}

it("are migrated by one, and share their secret", async () => {
  const { all } = await processes();
  expect(all.filter(({ store }) => store.applied.length > 0)).toHaveLength(1);
  expect(new Set(all.map(({ store }) => store.keyedHash("a"))).size).toBe(1);
});

it("apply one of many presses on one board", async () => {
  const { all, race } = await processes();
  const { rules, setup } = SAMPLES.puzzle;
  const session = await begin(all[0].sessions, rules, { setup: setup(""), seed: "" });
  const pressed = await race(({ sessions }) => press(sessions, session, [{ seat: 0, move: "wait" }]));
  expect([pressed.filter((one) => one?.session).length, await all[0].value("SELECT count(*) FROM steps")]).toEqual([
    1, 1,
  ]);
});

it("hold a limit and an allowance between them", async () => {
  const { all, race } = await processes();
  const refusals = await race(({ store }, racer) =>
    store.invitations.claim({ idempotencyKey: `${racer}`, sender: "a", guest: "b", at: Date.now() }),
  );
  expect(refusals.filter((excess) => !excess)).toHaveLength(3);

  const map = compress("S.E");
  await all[0].run("INSERT INTO usage VALUES ('1', ?)", USER_ALLOWANCE - 5 * (1000 + map.data.length));
  const solve = { user: "1", guild: "2", title: "", options: {}, frames: 1, route: 1, playedAt: 0 };
  const stored = await race(({ store }, racer) =>
    store.solves.add(`${racer}`, map, solve).catch((error) => error.message),
  );
  expect(stored.filter((result) => result.includes("allowance-used"))).toHaveLength(19);
  expect(await all[0].value("SELECT count(*) FROM solves")).toBe(5);
});

it("give each job and each turn to one of them", async () => {
  const { race } = await processes();
  await race(({ store }, racer) => store.jobs.add({ name: "work", subject: `${racer}`, guild: "1", dueAt: 0 }));
  const claimed = await race(({ store }) => store.jobs.claim(["work"], { shardCount: 1, shardIds: [0] }, 1, 9, 2));
  expect([claimed.flat().length, new Set(claimed.flat().map(({ subject }) => subject)).size]).toEqual([24, 24]);
  const waits = await race(({ store }) => store.leases.take("identify", 60_000));
  expect(waits.filter((wait) => wait === 0)).toHaveLength(1);
});
