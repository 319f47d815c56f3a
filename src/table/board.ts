/** A table as a screen. This needs an audience and the time, and never an interaction. */

import { attemptButtons, attemptResult, describeAttempt, describeRanking } from "../contests/attempt.ts";
import { describePlacing } from "../contests/rankings.ts";
import { MAX_ROWS } from "../discord/rows.ts";
import { dotted, lines, oneLine, type Part, present, say, small, type Text, truncate } from "../engine/text.ts";
import type { GameScreen } from "../games/back-end.ts";
import { encodeBetweenPresses } from "../render/picture/encode.ts";
import { type Button, controlId, type Row, type Screen } from "../render/screen.ts";
import type { Upload } from "../render/upload.ts";
import { isAttempt, isFirstAttempt, isPrivateIn, isSecret } from "../sessions/access.ts";
import type { PauseReason } from "../store/channels.ts";
import type { Game } from "../store/games.ts";
import { type Audience, addressed, motionOf, playControls, stageKind, viewOf } from "./controls.ts";
import type { Extras } from "./decide/decision.ts";
import { named } from "./names.ts";
import { describePlans, openPlans } from "./plans/plans.ts";
import { describeStars } from "./progress.ts";
import { hasResults, isRankable } from "./results.ts";
import { handOf } from "./seating/hands.ts";
import { holderOf, moversOf } from "./seating/seats.ts";
import { openVotes } from "./seating/votes.ts";
import type { Services } from "./services.ts";
import { stageOf, type Table } from "./table.ts";

export function describePause(reason: PauseReason): Text {
  return reason === "automod" ? say("channel-blocked-by-automod") : say("channel-paused", { reason });
}

/** The words by which people and programs find a game. */
export function gameLine({ id, origin, steps: step }: Game): Text {
  return dotted(say("game-id", { id }), say("step-number", { step }), origin !== "play" && say("origin", { origin }));
}

/** `place` tells the button on one message from that on another. */
export function replayButton(id: string, ...place: string[]): Button {
  return { id: controlId("replay", id, 0, "text", "open", ...place), label: say("replay"), emoji: "🎞️" };
}

export async function pictureOf(screen: Pick<GameScreen, "picture" | "describe">): Promise<Upload> {
  return {
    name: "board.png",
    bytes: await encodeBetweenPresses(await screen.picture()),
    description: screen.describe(),
  };
}

export async function boardOf(
  services: Pick<Services, "store" | "now">,
  table: Table,
  audience: Audience,
  { note, prompt, isQuiet, onward, offer, ping = [] }: Extras = {},
): Promise<Screen> {
  const { game, backEnd, tableState, seats, seating } = table;
  const plans = openPlans(table);
  // Open plans are shown instead of the last moves, both on the map and below it.
  const isPastShown = plans.length === 0;
  const lead = isQuiet || !isPastShown ? undefined : table.lead;
  const focus = { seat: tableState.turn, movers: moversOf(table), lead, plans, hand: handOf(table, audience.viewer) };
  const screen = backEnd.screen(isQuiet ? { ...table, events: [] } : table, focus);
  const view = viewOf(table, audience);
  const now = services.now();
  const ending = game.status === "playing" ? undefined : await endingOf(services, table, audience, screen);
  const showsPicture = view === "picture" || (view === "buttons" && ending !== undefined);
  const news = lines(...screen.news, !isQuiet && (await stageEarned(services, table)));
  // News comes below the map, so that the map does not jump. Of a finished stage it comes before the next one's.
  const isNewStage = !ending && game.steps > 0 && game.steps === tableState.stageStart;
  const player = seating.audience === "one" && seats.length === 1 && holderOf(table, 0);
  const { lastMoves, turn } = seating.describe(ping, isQuiet ?? false);
  // On a board that others use too, one person's question must not take their controls away.
  const playsOn = !prompt || (seating.audience !== "one" && !isAttempt(game) && prompt.rows.length === 1);
  const rows = (): Row[] => {
    const asked = prompt?.rows ?? [];
    return [...(playsOn ? playControls(table, audience, now, offer).slice(0, MAX_ROWS - asked.length) : []), ...asked];
  };
  return {
    lines: [
      lines(
        isNewStage && news,
        dotted(screen.heading, player && named(player)),
        small(dotted(gameLine(game), ...(screen.facts ?? []))),
      ),
      view === "text" && screen.text(),
      view === "buttons" && !ending && screen.gridLegend,
      !isNewStage && isPastShown && lastMoves,
      !isNewStage && news,
      screen.status,
      tableState.isLost && !ending ? say("position-lost") : isPastShown && screen.advice,
      describePlans(table, showsPicture),
      note,
      !ending && votesOpen(table, now),
      ending ? ending.text : playsOn && turn,
      prompt?.question,
      !ending && (await describeAttempt(services, table, audience.guild)),
      !ending && footer(table, audience),
    ],
    controls: [...(ending ? ending.rows : addressed(table, rows())), [onward]],
    files: showsPicture ? [await pictureOf(screen)] : [],
    ping,
    isPersonal: seating.audience === "one",
  };
}

/** Says how to get the board back, because presses do not keep a thread open and may fail once it is archived. */
export function footer({ game, channel, backEnd }: Table, { isInThread }: Pick<Audience, "isInThread">): Part {
  if (!channel) return isInThread && small(say("thread-way-back", { id: game.id }));
  const wayBack = say(isInThread ? "thread-way-back-standing" : "channel-way-back");
  const place = say("channel-place", { level: channel.place + 1, what: stageKind(backEnd) });
  const score = channel.record !== null && backEnd.names?.score?.(channel.record);
  return small(dotted(place, score && say("channel-record", { score }), wayBack));
}

function votesOpen(table: Table, now: number): Text {
  const votes = openVotes(table, now).map((vote) =>
    say("vote-open", {
      motion: motionOf(table, vote),
      who: named(table.game.players[vote.player ?? -1]),
      votes: vote.voters.length,
      needed: Math.max(vote.voters.length, table.seating.votesNeeded(vote.voters, now)),
      when: { moment: vote.until },
    }),
  );
  return lines(...votes);
}

/** For a stage that the last press has won: its stars, if it is the campaign's, and its place, if it is ranked. */
async function stageEarned({ store }: Pick<Services, "store">, table: Table): Promise<Part> {
  const { game, tableState, backEnd } = table;
  const outcome = backEnd.campaign && hasResults(game) && !isAttempt(game) && backEnd.outcome(table);
  if (!outcome || outcome.grade === "failed") return undefined;
  const unhinted = !tableState.hinted.includes(stageOf({ backEnd, state: table.lead.from }));
  const result = isRankable(table) ? await store.results.latestOf(game.key) : undefined;
  const earned = present([
    backEnd.campaign?.placeOf(table.details, 0) !== undefined &&
      describeStars({ won: true, unhinted, atPar: outcome.grade === "perfect" }),
    result?.ranked && (await describePlacing(store, result, "level")),
  ]);
  return earned.length > 0 && lines(...earned);
}

export function challengeButton(table: Table): Button | false {
  const isOffered = table.backEnd.contest?.challenge?.(table) !== undefined;
  return isOffered && { id: controlId("challenge", "from", table.game.id), label: say("challenge-offer"), emoji: "🏁" };
}

export function bestLineButton(table: Table): Button | false {
  const isOffered = table.backEnd.hints?.bestLine?.(table) !== undefined;
  return isOffered && { id: controlId("replay", table.game.id, 0, "picture", "best"), label: say("best-line") };
}

function seedLines({ seed }: Game, { seedOptions = {} }: GameScreen): Text {
  const options = Object.entries(seedOptions).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}:${value}`],
  );
  return lines(
    options.length > 0 && small(options.join(" ")),
    small(say("seed", { seed: truncate(oneLine(seed), 100) })),
  );
}

async function endingOf(
  services: Pick<Services, "store" | "now">,
  table: Table,
  { isAlone, guild, viewer }: Audience,
  screen: GameScreen,
): Promise<{ text: Text; rows: Row[] }> {
  const { game, backEnd } = table;
  const replay = replayButton(game.id);
  if (game.channel !== null) {
    const reason = table.channel?.pauseReason;
    // A private board is not replaced by the next game's.
    const onward = viewer === undefined ? say("channel-goes-on") : footer(table, {});
    return { text: lines(reason ? describePause(reason) : onward), rows: [[replay]] };
  }
  const isLive = isSecret(game, services.now());
  const ranking = await describeRanking(services, table, guild);
  if (isLive && isAttempt(game)) {
    const next = game.day !== null && small(say("daily-next", { when: { moment: game.closesAt ?? 0 } }));
    return {
      text: lines(isFirstAttempt(game) && (await attemptResult(services, table)), ranking, next),
      rows: [[...(await attemptButtons(services, table, guild)), replay]],
    };
  }
  return {
    text: lines(
      ranking,
      !isLive && seedLines(game, screen),
      isPrivateIn(game, guild) && small(say("rematch-is-public")),
    ),
    rows: [
      ...addressed(table, [backEnd.rematches(table)]),
      [replay, !isLive && !isAlone && challengeButton(table), ...(screen.endingButtons?.(game.id) ?? [])],
      [!isLive && bestLineButton(table)],
    ],
  };
}
