import { playFromStart } from "../../src/engine/log.ts";
import { Sessions } from "../../src/sessions/sessions.ts";
import { openDatabase } from "../../src/store/location.ts";
import { Store } from "../../src/store/store.ts";
import { findGame, openTable } from "../../src/table/table.ts";
import { english } from "../../src/text/language.ts";
import type { Shown } from "./crowd.ts";

/** The logged errors that are bugs: all but Discord's refusals, and our own with their causes. */
export function unexpectedErrors(output: string): string[] {
  return output.split("\n").filter((line) => {
    const isExpected =
      /An interaction failed|A solve could not be stored/.test(line) &&
      /"err":\{"type":"(DiscordAPIError|HTTPError|UnconfirmedError|Refusal)/.test(line);
    return line.includes('"level":"error"') && !isExpected;
  });
}

/** Holds the database against what people saw and what they pressed. */
export async function audit(database: string, shown: readonly Shown[], pressed: ReadonlyMap<string, string>) {
  const sql = await openDatabase(database);
  const store = await Store.on(sql);
  const sessions = new Sessions(store, Date.now);
  const problems: string[] = [];
  await sql.check().catch((error) => problems.push(`The database is not sound: ${error.message}`));
  const stored = new Set(await sql.values("SELECT id FROM games UNION SELECT id FROM solves"));
  for (const { id } of shown) if (!stored.has(id)) problems.push(`Game ${id} was shown, and is not stored`);

  const ids = await sql.values<string>("SELECT id FROM games");
  const applied = new Set<string>();
  const changedTurns = new Set(
    [...pressed.values()].filter((used) => used.includes(":turns:")).map((used) => used.split(":")[1]),
  );
  const boards = new Map<string, Shown[]>(ids.map((id) => [id, []]));
  for (const board of shown) boards.get(board.id)?.push(board);
  let [steps, compared] = [0, 0];
  for (const id of ids) {
    const session = await openTable({ store, sessions }, await findGame({ sessions }, id));
    const { game, rules, backEnd, tableState, seating } = session;
    const entries = await sessions.timeline(session).entries(0, Number.MAX_SAFE_INTEGER);
    const states = [...playFromStart(rules, session.setup, game.seed, entries)].map(({ state }) => state);
    steps += entries.length;
    if (entries.length !== game.steps || JSON.stringify(states.at(-1)) !== JSON.stringify(session.state)) {
      problems.push(`Game ${id} does not replay to where it stands`);
    }
    const hadFreeTurns = tableState.seating.isFree === true || changedTurns.has(id);
    for (const { number, press, player } of entries) {
      if (press === null || player === null) continue;
      const used = pressed.get(press) ?? "";
      const pressedAt = Number(used.split(":")[2]);
      // A vote counts from any board that offered it.
      const mayBeLate = hadFreeTurns || (seating.audience === "anyone" && used.includes("!"));
      const isInPlace = mayBeLate ? pressedAt < number : pressedAt === number - 1;
      if (!isInPlace || applied.has(press))
        problems.push(`Game ${id}: step ${number} is doubled, or nobody pressed for it`);
      applied.add(press);
    }
    for (const { step, content } of boards.get(id) ?? []) {
      if (step > game.steps) problems.push(`Game ${id}: step ${step} was shown, and is lost`);
      else if (content.includes("```")) {
        compared++;
        const mapFor = (seat: number) =>
          backEnd.screen({ ...session, state: states[step], events: [] }, { seat, movers: [] }).text();
        const isSame = rules.seats.some((_, seat) => content.includes(english.markdown(mapFor(seat))));
        if (!isSame) problems.push(`Game ${id}: step ${step} was shown otherwise than it is stored`);
      }
    }
  }
  await store.close();
  return { problems, games: ids.length, steps, compared };
}
