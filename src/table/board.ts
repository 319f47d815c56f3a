/** A table as a screen. This needs an audience and the time, and never an interaction. */

import { dotted, joined, lines, oneLine, type Part, say, small, spaced, type Text, truncate } from "../engine/text.ts";
import type { Action, GameScreen } from "../games/back-end.ts";
import { encodeDrawing } from "../render/picture/encode.ts";
import { type Button, controlId, type Row, type Screen } from "../render/screen.ts";
import type { Upload } from "../render/upload.ts";
import { isSecret } from "../sessions/access.ts";
import type { Trouble } from "../store/channels.ts";
import type { Game } from "../store/games.ts";
import { attemptButtons, attemptResult, describeAttempt, isAttempt, isFirstAttempt, whyUnranked } from "./contests.ts";
import { type Audience, addressed, playControls, viewOf } from "./controls.ts";
import { openVotes, votesNeeded } from "./crowd.ts";
import { lastMoves } from "./last-moves.ts";
import { named } from "./names.ts";
import { describeStars } from "./progress.ts";
import { hasResults } from "./results.ts";
import { emptySeat, holderOf, isOut, moversOf, playsAll, seatNumbers } from "./seating.ts";
import type { Services } from "./services.ts";
import { stageOf, type Table } from "./table.ts";

/** A question that is asked on the board, in place of its controls, because a private prompt could not update it. */
export interface Prompt {
  readonly question: Text;
  readonly rows: readonly Row[];
}

/** What one answer adds to a board. */
export interface Extras {
  readonly note?: Part;
  readonly prompt?: Prompt;
  /** Leaves out the news of the last stored press. */
  readonly isQuiet?: boolean;
  /** A way on to another game, below an ending's own buttons. */
  readonly onward?: Button;
  /** A control of the game's command, which comes first among the board's own. */
  readonly offer?: Action;
  /** The players whom it mentions, and so notifies. */
  readonly ping?: readonly string[];
}

export const CANCEL: Button = { id: "cancel", label: say("cancel") };

export function confirmation(question: Text, label: Text, id: string): Prompt {
  return { question, rows: [[{ id, label, style: "danger" }, CANCEL]] };
}

export function describeTrouble(trouble: Trouble): Text {
  return trouble === "automod" ? say("channel-blocked-by-automod") : say("channel-trouble", { trouble });
}

/** The words by which people and programs find a game. */
export function gameLine({ id, origin, steps }: Game, step: number = steps): Text {
  return dotted(say("game-id", { id }), say("step-number", { step }), origin !== "play" && say("origin", { origin }));
}

export function replayButton(id: string): Button {
  return { id: controlId("replay", id, 0, "text", "open"), label: say("replay"), emoji: "🎞️" };
}

export async function pictureOf(screen: GameScreen): Promise<Upload> {
  return { name: "board.png", bytes: encodeDrawing(await screen.picture()), description: screen.describe() };
}

export async function boardOf(
  services: Pick<Services, "store" | "now">,
  table: Table,
  audience: Audience,
  { note, prompt, isQuiet, onward, offer, ping = [] }: Extras = {},
): Promise<Screen> {
  const { game, backEnd, memory, seats } = table;
  const focus = { seat: memory.turn, movers: moversOf(table), lead: isQuiet ? undefined : table.lead };
  const screen = backEnd.screen(isQuiet ? { ...table, events: [] } : table, focus);
  const view = viewOf(table, audience.preferences);
  const now = services.now();
  const ending = game.status === "playing" ? undefined : await endingOf(services, table, audience);
  const showsPicture = view === "picture" || (view === "buttons" && ending !== undefined);
  const news = lines(...screen.news, !isQuiet && starsEarned(table));
  // News comes below the map, so that the map does not jump. Of a finished stage it comes before the next one's.
  const isNewStage = !ending && game.steps > 0 && game.steps === memory.stageStart;
  const player = seats.length === 1 && memory.turns !== "channel" && holderOf(table, 0);
  return {
    lines: [
      lines(
        isNewStage && news,
        dotted(screen.heading, player && named(player)),
        small(dotted(gameLine(game), ...(screen.facts ?? []))),
      ),
      view === "text" && screen.text(),
      view === "buttons" && !ending && screen.gridLegend,
      !isNewStage && lastMoves(table, isQuiet ?? false),
      !isNewStage && news,
      screen.status,
      memory.isLost && !ending ? say("position-lost") : screen.advice,
      note,
      !ending && votesOpen(table, now),
      prompt?.question ?? ending?.text ?? ((seats.length > 1 || memory.turns === "channel") && whoMoves(table, ping)),
      !ending && describeAttempt(table, audience.guild, now),
      !ending && audience.isInThread && small(wayBack(game)),
    ],
    controls: [
      ...(ending ? ending.rows : addressed(table, prompt?.rows ?? playControls(table, audience, now, offer))),
      [onward],
    ],
    files: showsPicture ? [await pictureOf(screen)] : [],
    ping,
    isPersonal: memory.turns !== "channel" && (memory.solo || seats.length === 1),
  };
}

/** Presses do not keep a thread awake, and in an archived one they may never reach the bot. So this is said beforehand. */
function wayBack({ id, channel }: Game): Text {
  return channel === null ? say("thread-way-back", { id }) : say("thread-way-back-standing");
}

function whoMoves(table: Table, ping: readonly string[]): Text {
  const { memory, game, seats } = table;
  const seated = (seat: number): Text => {
    const [name = "", holder] = [seats[seat], holderOf(table, seat)];
    if (!holder?.user) return say("seat-free", { name });
    const user = ping.includes(holder.user) ? { user: holder.user } : named(holder);
    return say(holder.invited ? "seat-invited" : "seat-taken", { name, user });
  };
  const all = dotted(
    ...seatNumbers(table)
      .filter((seat) => !table.backEnd.isParty || holderOf(table, seat))
      .map(seated),
  );
  const name = seats[memory.turn] ?? "";
  if (emptySeat(table) !== undefined)
    return lines(all, say(table.backEnd.isParty ? "waiting-for-party" : "waiting-for-players"));
  if (memory.turns === "channel") return seats.length > 1 ? say("turn-anyones", { name }) : say("turn-anyone");
  if (memory.solo) return say("turn-solo", { name });
  if (playsAll(table)) return lines(all, say("turn-covering", { name }));
  const invitation =
    game.players.some(({ invited }) => invited) &&
    small(spaced(say("invitation-open"), game.steps === 0 && say("invitation-refusable")));
  if (memory.turns === "free") return lines(say("turn-free", { seats: all }), invitation);
  const seat = seated(memory.turn);
  const next = seats
    .map((_, ahead) => (memory.turn + ahead) % seats.length)
    .find((other) => other !== memory.turn && !isOut(table, other) && !memory.resting.includes(other));
  if (next !== undefined) return lines(say("turn-of", { seat, next: seated(next) }), invitation);
  const resting = joined("and", memory.resting.map(seated));
  return memory.resting.length > 0 ? say("turn-kept", { seat, resting }) : say("turn-alone", { seat });
}

function votesOpen(table: Table, now: number): Text {
  const votes = openVotes(table, now).map(({ motion, voters, until, player }) =>
    say("vote-open", {
      motion: motion.replace(" ", "-"),
      who: named(table.game.players[player ?? -1]),
      votes: voters.length,
      needed: votesNeeded(table, now),
      when: { moment: until },
    }),
  );
  return lines(...votes);
}

/** For a stage of the campaign that the last press has won. */
function starsEarned(table: Table): Part {
  const { game, memory, backEnd } = table;
  const achieved = hasResults(game) ? backEnd.achievement(table) : undefined;
  const isCampaign = !isAttempt(game) && backEnd.campaign?.placeOf(table.details, 0) !== undefined;
  if (!achieved?.won || !isCampaign) return undefined;
  const stage = stageOf({ backEnd, state: table.lead.from });
  const atPar = achieved.steps <= (achieved.par ?? 0);
  return describeStars({ won: true, unhinted: !memory.hinted.includes(stage), atPar });
}

export function challengeButton(table: Table): Button | false {
  const isOffered = table.backEnd.challenge?.(table) !== undefined;
  return isOffered && { id: controlId("challenge", "from", table.game.id), label: say("challenge-offer"), emoji: "🏁" };
}

async function endingOf(
  services: Pick<Services, "store" | "now">,
  table: Table,
  { isAlone }: Audience,
): Promise<{ text: Text; rows: Row[] }> {
  const { game, backEnd } = table;
  const replay = replayButton(game.id);
  if (game.channel !== null) {
    const trouble = table.channel?.trouble;
    return { text: trouble ? describeTrouble(trouble) : say("next-level-coming"), rows: [[replay]] };
  }
  const isLive = isSecret(game, services.now());
  if (isLive && isAttempt(game)) {
    const next = game.day !== null && small(say("daily-next", { when: { moment: game.closesAt ?? 0 } }));
    return {
      text: lines(isFirstAttempt(game) && (await attemptResult(services, table)), whyUnranked(table), next),
      rows: [[...attemptButtons(table), replay]],
    };
  }
  const remix = backEnd.usesLevels === true &&
    game.status === "won" && { id: controlId("levels", "remix", game.id, game.stage), label: say("remix") };
  return {
    text: lines(whyUnranked(table), !isLive && small(say("seed", { seed: truncate(oneLine(game.seed), 100) }))),
    rows: [
      ...addressed(table, [backEnd.rematches(table)]),
      [replay, !isLive && !isAlone && challengeButton(table), remix],
    ],
  };
}
