/** The command of each game: its own options, and those of the table. */

import { unknownControl } from "../discord/command.ts";
import { personOf } from "../discord/people.ts";
import { isAlone } from "../discord/threads.ts";
import { Refusal } from "../engine/refusal.ts";
import { dotted, lines, type Part, present, say, spaced } from "../engine/text.ts";
import type { Action, BackEnd, GameOption, Request, Values } from "../games/back-end.ts";
import { backEndOf, gameFor } from "../games/index.ts";
import type { Option } from "../render/screen.ts";
import type { Game } from "../store/games.ts";
import { claimInvitations } from "../table/invitations.ts";
import { pressBoard } from "../table/press.ts";
import { progressOf, starRow } from "../table/progress.ts";
import { seatingFor, TURNS, type Turns } from "../table/seating/index.ts";
import { checkPartner } from "../table/seating/inviting.ts";
import type { Person } from "../table/seating/seating.ts";
import type { Call, Command, Press, SlashCall } from "../table/services.ts";
import {
  boardFor,
  checkMayStartHere,
  make,
  openingFor,
  postNewGame,
  rememberView,
  VIEW_OPTION,
} from "../table/start.ts";
import { openTable } from "../table/table.ts";
import { downloadText } from "../util/download.ts";
import { SEARCHED_GAMES } from "./listing.ts";

export function playCommand(backEnd: BackEnd): Command {
  const { rules, help } = backEnd;
  const hasSeats = rules.seats.length > 1;
  const ofTable = present<Option>([
    hasSeats && { name: "partner", type: "user", about: say("option-partner") },
    hasSeats && { name: "turns", type: "string", about: say("option-turns"), choices: TURNS },
    { name: "seed", type: "string", about: say("option-seed") },
    VIEW_OPTION,
  ]);
  return {
    name: rules.kind,
    about: help.about,
    options: [...backEnd.options, ...ofTable],
    run: (call) => run(call, backEnd),
    press(press) {
      const [first, , onBoard] = press.parts;
      if ((onBoard ?? first) === "new") return start(press, backEnd, { values: {} });
      return (onBoard ?? first) === "continue" ? pressContinue(press, backEnd) : pressBoard(rules.kind, press);
    },
    async suggest(call) {
      const { options } = call.interaction;
      const values = Object.fromEntries(options.data.map(({ name, value }) => [name, value]));
      const request = { values, levels: await levelsFor(call, backEnd) };
      const progress = await progressOf(call.services.store, call.user, backEnd);
      return (backEnd.starting?.suggest?.(options.getFocused(true).name, request) ?? []).map(
        ({ name, value, place = -1 }) => {
          const best = progress[place]?.best;
          return { name: spaced(name, best?.won && starRow(best)), value };
        },
      );
    },
  };
}

async function levelsFor({ services, guild }: Call, backEnd: BackEnd): Promise<Request["levels"]> {
  return backEnd.starting?.usesLevels ? services.store.levels.ofGuild(guild) : [];
}

async function givenFor({ interaction }: SlashCall, { name, maxBytes = 0 }: GameOption): Promise<Values[string]> {
  const { value, attachment } = interaction.options.get(name) ?? {};
  return attachment ? { name: attachment.name, text: await downloadText(attachment, maxBytes) } : value;
}

interface StartOptions {
  readonly values: Values;
  readonly seed?: string;
  readonly turns?: Turns;
  readonly note?: Part;
  /** The caller's own id stands for playing solo. */
  readonly partner?: Person;
}

async function run(call: SlashCall, backEnd: BackEnd): Promise<void> {
  const { options } = call.interaction;
  const picked = options.getUser("partner");
  const partner = picked ? personOf(picked, options.getMember("partner")) : undefined;
  const turns = (options.getString("turns") as Turns | null) ?? undefined;
  if (picked && picked.id !== call.user) checkPartner(isAlone(call), picked);
  if (turns === "channel" && isAlone(call)) throw new Refusal(say("channel-game-in-dm"));
  if (partner && turns === "channel") throw new Refusal(say("partner-in-channel-game"));
  const values: Record<string, Values[string]> = {};
  for (const option of backEnd.options) values[option.name] = await givenFor(call, option);
  await rememberView(call);
  const wanted = { values, seed: options.getString("seed") ?? undefined, turns, partner };
  const { backEnd: chosen, ...given } = gameFor(backEnd, values);
  await start(call, chosen, { ...wanted, ...given });
}

async function store(call: Call, backEnd: BackEnd, wanted: StartOptions, idempotencyKey = call.interaction.id) {
  const { values, seed = call.services.newSeed(), turns = "alternate", partner } = wanted;
  await checkMayStartHere(call);
  const guest = partner && partner.user !== call.user && { ...partner, seat: 1, invited: true };
  const company = guest ? "guest" : partner || isAlone(call) ? "alone" : undefined;
  const seating = seatingFor(backEnd, turns, company);
  const made = await make(call, backEnd, { values, seed, levels: await levelsFor(call, backEnd) });
  const opening = openingFor(call, made, seating);
  const players = [...opening.players, ...present([guest])];
  await claimInvitations(call, players, idempotencyKey);
  const isSeedTyped = wanted.seed !== undefined;
  return {
    ...(await call.services.sessions.start(backEnd.rules, made, { ...opening, idempotencyKey, players, isSeedTyped })),
    made,
  };
}

async function start(call: Call, backEnd: BackEnd, wanted: StartOptions): Promise<void> {
  const isBare = Object.values(wanted.values)
    .concat(wanted.seed, wanted.turns, wanted.partner?.user)
    .every((given) => given === undefined);
  const offer = isBare && backEnd.campaign && (await continueOffer(call, backEnd));
  const { people } = call.services.store;
  const taught = `taught ${backEnd.rules.kind} ${backEnd.rules.version}`;
  const lesson = wanted.seed === undefined ? backEnd.starting?.firstValues?.(wanted.values) : undefined;
  const isFirst = lesson !== undefined && !(await people.preferences(call.user))[taught];
  const { game, made } = await store(call, backEnd, isFirst ? { ...wanted, values: lesson } : wanted);
  if (isFirst) await people.prefer(call.user, { [taught]: "yes" });
  await postNewGame(call, game, { ...made, note: lines(wanted.note, made.note) }, offer || undefined);
}

/** The first stage of the campaign that the caller has not won, and their game that is under way at it. */
async function placeToContinue({ services, user }: Call, backEnd: BackEnd): Promise<{ place: number; game?: Game }> {
  const place = (await progressOf(services.store, user, backEnd)).findIndex(({ best }) => !best?.won);
  const unfinished = await services.store.games.ofUser({ user, unfinished: true }, SEARCHED_GAMES);
  const game = unfinished.find((one) => {
    if (one.kind !== backEnd.rules.kind || one.steps === 0) return false;
    const { campaign, details } = backEndOf(one);
    return campaign?.placeOf(details.parse(one.details), one.stage) === place;
  });
  return { place, game };
}

/** Undefined for someone who has not begun the campaign, or has won all of it. */
export async function continueOffer(call: Call, backEnd: BackEnd): Promise<Action | undefined> {
  const { place, game } = await placeToContinue(call, backEnd);
  const stage = backEnd.campaign?.stages()[place];
  if (!stage || (place === 0 && !game)) return undefined;
  return {
    id: "continue",
    label: dotted(say("continue-at", { level: stage.number }), stage.pack),
    style: "good",
  };
}

/** Continues the campaign, replacing the pressed game if it is the caller's own and nobody has joined or played it. */
function pressContinue(press: Press, backEnd: BackEnd): Promise<void> {
  const { services, user, answer, interaction } = press;
  const offeredOn = press.parts.length > 1 ? (press.parts[0] ?? "") : "";
  return services.queue.inTurn(offeredOn || user, async () => {
    const { place, game: underWay } = await placeToContinue(press, backEnd);
    if (!backEnd.campaign) throw unknownControl();
    if (place < 0) throw new Refusal(say("campaign-all-won"));
    const idempotencyKey = services.store.keyedHash(`continue ${interaction.message?.id} ${user} ${place}`);
    const game =
      underWay ?? (await store(press, backEnd, { values: backEnd.campaign.valuesAt(place) }, idempotencyKey)).game;
    const board = await boardFor(press, await openTable(services, game));
    const fresh = await services.store.games.find(offeredOn);
    const isOwn = fresh?.steps === 0 && fresh.players.every((player) => player.user === user);
    const isReplaced = fresh ? isOwn && (await services.store.games.remove(fresh)) : offeredOn !== "";
    await (isReplaced ? answer.update(board) : answer.send(board));
  });
}
