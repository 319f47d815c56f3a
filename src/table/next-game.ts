/** The one way from a game to the next: by a rematch button, or by itself in a game that is for anyone. */

import { isAlone } from "../discord/threads.ts";
import { say } from "../engine/text.ts";
import type { BackEnd, Rematch, Request } from "../games/back-end.ts";
import { gameFor, usualOf } from "../games/index.ts";
import { controlId } from "../render/screen.ts";
import type { Opening, Started } from "../sessions/sessions.ts";
import type { Game } from "../store/games.ts";
import type { MadeGame } from "../workers/games.ts";
import { claimInvitations } from "./invitations.ts";
import { seatingFor } from "./seating/index.ts";
import type { Person } from "./seating/seating.ts";
import { seatOf, takesPart } from "./seating/seats.ts";
import type { Call, Press } from "./services.ts";
import { boardFor, checkMayStartHere, make, openingFor, postNewGame } from "./start.ts";
import type { Table } from "./table.ts";
import { newTableState } from "./table-state.ts";

type Maker = Pick<Call, "services" | "user" | "guild">;

/** Makes what a rematch asks for: under the usual rules if it is made anew, and else under those of `before`. */
export async function makeNext(
  maker: Maker,
  before: Pick<Game, "kind" | "seed">,
  rules: BackEnd,
  rematch: Rematch,
  levels: Request["levels"] = [],
): Promise<{ backEnd: BackEnd; made: MadeGame }> {
  const { newSeed } = maker.services;
  if ("creation" in rematch) {
    return { backEnd: rules, made: { ...rematch.creation, seed: rematch.keepsSeed ? before.seed : newSeed() } };
  }
  const { backEnd, values } = gameFor(usualOf(rematch.kind ?? before.kind) ?? rules, rematch.values);
  return { backEnd, made: await make(maker, backEnd, { values, seed: newSeed(), levels }) };
}

/** The same people, seated as they were. */
export function companyAfter(table: Table, now: number, person?: Person): Pick<Opening, "tableState" | "players"> {
  const { seating, players } = table.seating.next(now, person);
  return { tableState: newTableState(seating), players };
}

export async function answerRematch(press: Press, table: Table, name: string, rematch: Rematch): Promise<void> {
  const { answer, user } = press;
  await checkMayStartHere(press);
  const { game, isNew, made } = await startNext(press, table, name, rematch);
  const onward = { id: controlId("resume", game.id), label: say("rematch-show"), emoji: "↪️" };
  const note = say("rematch-under-way", { id: game.id });
  const isOwnEnding = takesPart(table, user) && table.game.status !== "playing";
  if (isOwnEnding) await answer.update(await boardFor(press, table, { note, onward }));
  if (isNew && made) await postNewGame(press, game, made);
  else if (!isOwnEnding) await answer.whisper({ lines: [note], controls: [[onward]] });
}

export async function postNextGame(press: Press, table: Table, name: string, rematch: Rematch): Promise<void> {
  const { game, isNew, made } = await startNext(press, table, name, rematch);
  if (isNew && made) await postNewGame(press, game, made);
}

/** Those who play together get one game, however many of them press. Anyone else gets one of their own. */
async function startNext(
  press: Press,
  table: Table,
  name: string,
  rematch: Rematch,
): Promise<Started & { made?: MadeGame }> {
  const { services, user } = press;
  const { store, sessions } = services;
  const isIn = (game: Game): boolean => table.seating.audience === "anyone" || seatOf({ game }, user) !== undefined;
  const keyOf = (game: Game): string => store.keyedHash(`${game.id} ${name} ${isIn(game) ? "" : user}`);
  // If the rematch has ended too, or they have left it, this press is for the one after it.
  let idempotencyKey = keyOf(table.game);
  for (
    let next = await store.games.startedBy(idempotencyKey);
    next;
    next = await store.games.startedBy(idempotencyKey)
  ) {
    if (next.status === "playing" && isIn(next)) return { game: next, isNew: false };
    idempotencyKey = keyOf(next);
  }

  const { backEnd, made } = await makeNext(press, table.game, table.backEnd, rematch);
  const needsPartner = backEnd.turns?.hasHands && table.seating.audience === "one";
  const isSameCompany = isIn(table.game) && backEnd.rules.kind === table.game.kind && !needsPartner;
  const seating = seatingFor(
    backEnd,
    table.seating.order === "free" ? "free" : "alternate",
    isAlone(press) ? "alone" : undefined,
  );
  const opening = {
    ...openingFor(press, made, seating),
    ...(isSameCompany && companyAfter(table, services.now(), press)),
    idempotencyKey,
    isSeedTyped: table.game.isSeedTyped && made.seed === table.game.seed,
  };
  await claimInvitations(press, opening.players, idempotencyKey);
  return { ...(await sessions.start(backEnd.rules, made, opening)), made };
}
