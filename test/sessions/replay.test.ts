import { expect, it, vi } from "vitest";
import { loadCampaign } from "../../src/content/campaign.ts";
import { playFromStart } from "../../src/engine/log.ts";
import { makeSetup, readLevel } from "../../src/engine/puzzle/index.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { recordedHistory } from "../../src/sessions/history.ts";
import { checkStepsFile, readStepsFile, writeStepsFile } from "../../src/sessions/steps-file.ts";
import { begin, opening, playAtRandom, SAMPLES } from "../support/games.ts";
import { openStore } from "../support/store.ts";

it.each([
  ["dungeon", ["treasure", "wounded", "slain", "escaped", "eaten"], 15],
  // A chase cannot be lost, so each run has the full length.
  ["chase", ["caught", "undone", "restarted"], 3],
  ["hunt", ["slain", "entered", "missed", "bitten", "died"], 15],
  ["puzzle", ["undo", "restart", "riddle", "blast", "life lost", "door"], 15],
])(
  "every replayed frame of a random %s equals the live state, also without snapshots and after export",
  async (kind, mustHappen, runs) => {
    const { run: change, store, sessions, afresh } = await openStore();
    const { rules } = SAMPLES[kind];
    const happened = new Set<string>();
    let snapshots = 0;
    for (let run = 0; run < runs; run++) {
      const seed = `seed ${run}`;
      const random = seededRandom(seed);
      const { session, live } = await playAtRandom(sessions, kind, seed, random, 230);
      const expected = live.map((state) => JSON.stringify(state));
      const seekAll = async () => {
        const reopened = await afresh().open(rules, await store.games.find(session.game.id));
        expect([reopened.state, reopened.events]).toEqual([session.state, session.events]);
        const frames = await Promise.all(live.map((_, number) => sessions.timeline(reopened).frameAt(number)));
        return frames.map(({ state }) => JSON.stringify(state));
      };
      expect(await seekAll()).toEqual(expected);
      const at = random.below(live.length);
      const branch = await sessions.fork(session, await sessions.timeline(session).frameAt(at), opening());
      const branched = await sessions.open(rules, branch.game);
      expect(branched.state).toEqual(live[at]);
      const earlier = random.below(at + 1);
      const twig = await sessions.fork(branched, await sessions.timeline(branched).frameAt(earlier), opening());
      for (const { game } of [branch, twig]) {
        const number = random.below(game.steps + 1);
        expect(await sessions.timeline({ ...session, game }).stateAt(number)).toEqual(live[number]);
        const ask = ({ key }: typeof game) =>
          Promise.all([store.steps.pressStart(key, number), store.steps.milestoneBefore(key, number)]);
        expect(await ask(game)).toEqual(await ask(session.game));
        const next = await store.steps.milestoneAfter(session.game.key, number);
        expect(await store.steps.milestoneAfter(game.key, number)).toBe(next && next <= game.steps ? next : undefined);
      }
      snapshots += await change("DELETE FROM snapshots");
      expect(await seekAll()).toEqual(expected);

      const steps = await sessions.timeline(session).entries(0, Number.MAX_SAFE_INTEGER);
      const text = writeStepsFile(rules, { ...session.game, setup: rules.writeSetup(session.setup), steps });
      const { recording } = checkStepsFile(rules, readStepsFile(text));
      const imported = [...playFromStart(rules, rules.readSetup(recording.setup), recording.seed, recording.steps)];
      expect(imported.map(({ state }) => JSON.stringify(state))).toEqual(expected);
      for (const { type } of imported.flatMap(({ events }) => events)) happened.add(type);
    }
    expect([...happened]).toEqual(expect.arrayContaining(mustHappen));
    expect(snapshots).toBeGreaterThan(0);
  },
);

it("follows undos that lead to undos without playing any stretch twice", async () => {
  const { sessions } = await openStore();
  const { rules } = SAMPLES.puzzle;
  const setup = makeSetup([readLevel("hall", "$& 1")], loadCampaign().riddles);
  const moves = Array.from({ length: 101 }, () => "wait");
  for (let group = 0; group < 8; group++) moves.push("undo 0", ...Array(3).fill(`undo ${moves.length}`));
  const steps = moves.map((move) => ({ seat: 0, move }));
  const history = recordedHistory(rules, setup, "", steps);
  const undo = vi.fn(rules.undo);
  await begin(sessions, { ...rules, undo }, { setup: rules.writeSetup(setup), seed: "", history });
  expect(undo.mock.calls.length).toBeLessThan(50);
});

it("gives each of two versions of a game its own reading of one stored setup", async () => {
  const { sessions } = await openStore();
  const { rules, setup } = SAMPLES.dungeon;
  const newer = { ...rules, version: 2, readSetup: (data: unknown) => ({ ...rules.readSetup(data), isNewer: true }) };
  const games = [];
  for (const version of [rules, newer, rules])
    games.push(await begin(sessions, version, { setup: setup(""), seed: "" }));
  expect(new Set(games.map(({ game }) => game.setup)).size).toBe(1);
  expect(games.map(({ setup }) => "isNewer" in setup)).toEqual([false, true, false]);
});
