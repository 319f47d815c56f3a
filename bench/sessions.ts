import { join } from "node:path";
import { loadCampaign, solutionSteps } from "../src/content/campaign.ts";
import { messageOf } from "../src/discord/message.ts";
import { generateDungeon } from "../src/engine/dungeon/generate.ts";
import { tourRoute } from "../src/engine/dungeon/routes.ts";
import { dungeonRules } from "../src/engine/dungeon/rules.ts";
import type { Step } from "../src/engine/game.ts";
import { undoMove } from "../src/engine/log.ts";
import { puzzleRules } from "../src/engine/puzzle/index.ts";
import { seededRandom } from "../src/engine/random.ts";
import { type Session, Sessions, type Started } from "../src/sessions/sessions.ts";
import { openFile } from "../src/store/sqlite/file.ts";
import { SqliteSql } from "../src/store/sqlite/sqlite.ts";
import { Store } from "../src/store/store.ts";
import { boardOf } from "../src/table/board.ts";
import { findGame, openTable, tableOf } from "../src/table/table.ts";
import { newTableState } from "../src/table/table-state.ts";
import { english } from "../src/text/language.ts";
import { Workers } from "../src/workers/pool.ts";
import { framesOf, opening } from "../test/support/games.ts";
import type { Report } from "./report.ts";
import { inScratchFolder, median, ms, percentile, sample, times } from "./support/measure.ts";

const LONG = 10_000;

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const generating = median(await sample(21, (seed) => generateDungeon({ rows: 100, columns: 100 }, `${seed}`)));
    report.target("a 100x100 dungeon is generated in under 50 ms", ms(generating), generating < 50);

    const { db } = openFile(join(folder, "warren.db"));
    const store = await Store.on(new SqliteSql({ db }));
    const sessions = new Sessions(store, Date.now);
    const services = { store, sessions, now: Date.now };
    const open = async ({ game }: Started) => openTable(services, await findGame(services, game.id));
    const start = (rules: Session["rules"], setup: unknown) =>
      sessions.start(rules, { setup, seed: "" }, { ...opening(), tableState: newTableState({ kind: "solo" }) });
    let interaction = 1_500_000_000_000_000_000n;
    /** All that a press does between Discord's event and its answer. */
    const press = async (started: Started, steps: Step[]) => {
      const table = await open(started);
      const frames = await framesOf(sessions, table, steps);
      const after = await sessions.commit(table, { interaction: `${interaction++}`, user: "1", frames });
      const audience = { preferences: { view: "text" }, canThread: false };
      return messageOf(await boardOf(services, tableOf(after, table, table.tableState), audience), english);
    };
    const bytes = () =>
      Number(db.pragma("page_count", { simple: true })) * Number(db.pragma("page_size", { simple: true }));

    const dungeon = generateDungeon({ rows: 100, columns: 100, mode: "tour" }, "long");
    const tour = tourRoute(dungeon, 0).map((move) => ({ seat: 0, move }));
    const startTour = () => start(dungeonRules, dungeonRules.writeSetup(dungeon));
    const long = await startTour();
    for (const step of tour.slice(0, LONG)) await press(long, [step]);
    const young = await Promise.all(Array.from({ length: 200 }, startTour));
    for (const game of young) await press(game, tour.slice(0, 10));
    const [early, late]: number[][] = [[], []];
    for (const [index, game] of young.entries()) {
      early.push(...(await sample(1, () => press(game, [tour[10]]))));
      late.push(...(await sample(1, () => press(long, [tour[LONG + index]]))));
    }
    const growth = median(late) / median(early);
    report.target(
      "a press at step 10,000 costs at most twice one at step 10",
      `${times(growth)} (${ms(median(late))})`,
      growth <= 2,
    );

    const campaign = loadCampaign();
    const setup = puzzleRules.writeSetup(campaign.setup);
    const puzzle = await start(puzzleRules, setup);
    const solution = solutionSteps(campaign.setup, "", campaign.levels);
    const before = bytes();
    // Presses of three steps, every twentieth of them an undo.
    for (let number = 0, presses = 1; number < LONG; presses++) {
      const moves = presses % 20 === 0 ? [undoMove(number - 3)] : ["wait", "wait", "wait"];
      await press(
        puzzle,
        moves.map((move) => ({ seat: 0, move })),
      );
      number += moves.length;
    }
    report.note(
      `${((bytes() - before) / LONG).toFixed(0)} bytes are stored for a puzzle step, with indexes and snapshots`,
    );

    const random = seededRandom("seek");
    for (const started of [long, puzzle]) {
      const { game } = started;
      const timeline = sessions.timeline(await open(started));
      const seeks = await sample(2000, () => timeline.frameAt(random.below(LONG)));
      const measured = `99th percentile ${ms(percentile(seeks, 0.99))}, slowest ${ms(Math.max(...seeks))}`;
      report.target(`seeking in a 10,000-step ${game.kind} takes under 10 ms`, measured, percentile(seeks, 0.99) < 10);
    }
    db.close();

    const workers = new Workers();
    const walked = generateDungeon({ rows: 12, columns: 14, mode: "tour" }, "film");
    const recordings = [
      {
        ...dungeonRules,
        setup: dungeonRules.writeSetup(walked),
        steps: tourRoute(walked, 0).map((move) => ({ seat: 0, move })),
      },
      { ...puzzleRules, setup, steps: solution },
    ];
    for (const { kind, version, setup, steps } of recordings) {
      const recording = { kind, version, setup, title: "", seed: "", steps: steps.slice(0, 200) };
      const [cold, ...warm] = await sample(4, () =>
        workers.run({ user: "1", guild: null }, "filmGame", { recording, maxBytes: 10 * 2 ** 20 }),
      );
      report.target(
        `a 200-step ${kind} is animated in under 1 s, in a worker`,
        `${ms(median(warm))} (first: ${ms(cold)})`,
        median(warm) < 1000,
      );
    }
    await workers.close();
  });
