/** A contest is one game that everyone may try once. A person posts a challenge, and the calendar makes a daily. */

import { LRUCache } from "lru-cache";
import { unknownControl } from "../discord/command.ts";
import type { BackEnd } from "../games/back-end.ts";
import { backEndOf, usualOf } from "../games/index.ts";
import type { Upload } from "../render/upload.ts";
import type { Contest, NewContest } from "../store/contests.ts";
import { compressAside } from "../store/setups.ts";
import { pictureOf } from "../table/board.ts";
import type { Call, Services } from "../table/services.ts";
import { make } from "../table/start.ts";
import { dateOf, dayStart } from "../time/calendar.ts";
import { startOf, type Zoning } from "../time/days.ts";
import type { MadeGame } from "../workers/games.ts";
import { dailyName, difficultyOn, ownerOn } from "./calendar.ts";
import { fingerprintOf } from "./seen.ts";

type Content = Pick<NewContest, "kind" | "version" | "setup" | "seed" | "title" | "details" | "fingerprint">;

/** What every attempt starts from. It is stored, so that an upgrade does not change a contest's game. */
export async function contentOf(
  { sessions }: Services,
  backEnd: BackEnd,
  { setup, seed, title, details }: Pick<MadeGame, "setup" | "seed" | "title" | "details">,
): Promise<Content> {
  const { kind, version } = backEnd.rules;
  const json = JSON.stringify(setup);
  const fingerprint = fingerprintOf({ backEnd, setup: await sessions.parse(backEnd.rules, json) }, 0);
  return { kind, version, seed, title, details, fingerprint, setup: await compressAside(json) };
}

/** The server's own daily if it has one, or else the installation's. It is made when someone first asks for it. */
export async function dailyOf(
  call: Pick<Call, "services" | "user" | "guild">,
  zoning: Zoning,
  kind: string,
  day: number,
): Promise<Contest> {
  const { services } = call;
  const { store } = services;
  const guild = ownerOn(zoning, day, call.guild);
  const name = dailyName(kind, day, guild);
  const stored = await store.contests.find(name);
  if (stored) return stored;
  const backEnd = usualOf(kind);
  if (!backEnd?.contest?.valuesAt) throw unknownControl();
  const seed = store.keyedHash(name.replace("daily ", ""));
  const made = await make(call, backEnd, { values: backEnd.contest.valuesAt(difficultyOn(day)), seed, levels: [] });
  const content = await contentOf(services, backEnd, { ...made, title: dateOf(dayStart(day)) });
  const closesAt = guild === null ? dayStart(day + 1) : startOf(zoning, day + 1);
  const noHost = { host: null, hostName: null, hostMark: null, isAuthored: false, source: null, marks: [] };
  return store.contests.add(
    { ...content, ...noHost, name, idempotencyKey: name, guild, day, closesAt },
    services.now(),
  );
}

/** By seed. Most servers' cards show the same one. */
const startPictures = new LRUCache<string, Upload>({ max: 50 });

/** What everyone sees before their first move. */
export async function startPictureOf({ store, sessions }: Services, contest: Contest): Promise<Upload> {
  const { seed, title } = contest;
  const known = startPictures.get(seed);
  if (known) return known;
  const backEnd = backEndOf(contest);
  const setup = await sessions.parse(backEnd.rules, await store.setupJson(contest.setup));
  const state = backEnd.rules.start(setup, seed);
  const play = { setup, state, events: [], details: backEnd.details.parse(contest.details), title, steps: 0 };
  const picture = await pictureOf(backEnd.screen(play, { seat: 0, movers: [] }));
  startPictures.set(seed, picture);
  return picture;
}
