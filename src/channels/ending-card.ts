/** What each of a channel's games leaves behind: how it ended, why, and by whom. */

import { dotted, joined, lines, type Part, say, small, spaced } from "../engine/text.ts";
import type { Screen } from "../render/screen.ts";
import { challengeButton, gameLine, replayButton } from "../table/board.ts";
import { stageKind } from "../table/controls.ts";
import { filmOfWin } from "../table/film.ts";
import { named } from "../table/names.ts";
import { isRewarded } from "../table/results.ts";
import type { Services } from "../table/services.ts";
import type { Table } from "../table/table.ts";
import { winningLine } from "../table/winning-line.ts";
import { HOUR_MS } from "../time/calendar.ts";

const MOST_NAMED = 20;

export async function endingCard(services: Services, table: Table): Promise<Screen> {
  const { game, backEnd } = table;
  const outcome = backEnd.outcome(table);
  const screen = backEnd.screen(table, { seat: 0, movers: [], lead: table.lead });
  const story = [
    spaced(game.status === "won" && "🏆", screen.heading),
    game.status !== "won" && game.status !== "given up" && lines(...screen.news, screen.advice),
    whoEnded(table),
  ];
  const replay = replayButton(game.id, "card");
  if (!outcome || !isRewarded(outcome)) return { lines: [...story, small(gameLine(game))], controls: [[replay]] };
  const line = winningLine(table, await services.sessions.timeline(table).entries());
  const { steps, par } = outcome;
  const pickers = table.tableState.pickers.slice(0, MOST_NAMED).map((place) => named(game.players[place]));
  const result = par === undefined ? say("card-steps", { steps }) : say("card-against-par", { steps, par });
  return {
    lines: [
      ...story,
      backEnd.contest?.isScored ? dotted(...backEnd.contest.facts(table)) : result,
      await earners(services, table),
      pickers.length > 0 && small(say("card-pickers", { who: joined("and", pickers) })),
      small(gameLine(game)),
    ],
    files: await filmOfWin(services, table, [0, ...line]),
    controls: [[replay, challengeButton(table)]],
  };
}

/** Nothing for a game that was simply won. */
function whoEnded({ game, backEnd, lead, tableState }: Table): Part {
  const last = lead.steps.at(-1);
  const isChosen = last?.move.split(" ")[0] === backEnd.turns?.ending;
  if (game.status === "won" && !isChosen) return undefined;
  const places = tableState.carriedBy.length > 0 ? tableState.carriedBy : [last?.player ?? -1];
  const who = joined(
    "and",
    places.map((place) => named(game.players[place])),
  );
  if (game.status === "given up") return say("card-skipped", { who, what: stageKind(backEnd) });
  return say(isChosen ? "card-ended" : "card-lost", { who });
}

/** Everyone who pressed, with what they earned. */
async function earners({ store }: Services, { game }: Table): Promise<Part> {
  const points = await store.results.pointsIn(game.channel ?? 0, game.key, game.playedAt - HOUR_MS);
  const pressers = [...new Set((await store.steps.movesAfter(game.key, 0)).map(({ player }) => player))].flatMap(
    (place) => {
      const player = game.players[place ?? -1];
      return player?.user ? [{ place: place ?? 0, user: named(player), points: points.get(player.user) ?? 0 }] : [];
    },
  );
  const shown = pressers.sort((a, b) => b.points - a.points || a.place - b.place).slice(0, MOST_NAMED);
  return dotted(
    ...shown.map(({ user, points: earned }) => say("card-earner", { user, points: earned })),
    pressers.length > MOST_NAMED && say("list-many", { count: pressers.length - MOST_NAMED }),
  );
}
