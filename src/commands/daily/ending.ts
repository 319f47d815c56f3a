import { button, customId, type Row, row } from "../../discord/components.ts";
import { count } from "../../engine/words.ts";
import { dotted, lines, subtext } from "../../render/markdown.ts";
import { dateOf, dayOf, dayStart } from "../../sessions/access.ts";
import type { Game } from "../../store/games.ts";
import { replayButton } from "../boards/board.ts";
import { openGame } from "../boards/playable.ts";
import type { PuzzleSession } from "../puzzle/session.ts";
import type { Call } from "../services.ts";

const OUTCOMES = { won: "🏆 Won", lost: "☠️ Lost", "given up": "🏳️ Gave up", playing: "Playing" };

/** A daily's result, with nothing that would help another player. */
export function dailyResult({ services }: Call, game: Game): string {
  const streak = services.store.rankings.streak(game.players[0]?.user ?? "", dayOf(services.now()));
  const facts =
    game.kind === "puzzle" ? puzzleFacts(openGame(services, game)) : [`score ${game.score}`, count(game.steps, "step")];
  return lines(
    `**Warren daily ${game.kind}**, ${dateOf(dayStart(game.day ?? 0))}`,
    dotted(OUTCOMES[game.status], ...facts),
    `🔥 Streak: ${count(streak, "day")}`,
  );
}

function puzzleFacts({ game, state }: PuzzleSession): (string | false)[] {
  const par = game.board.pars[0];
  return [
    count(state.levelSteps, "step"),
    par ? `par ${par.steps}` : false,
    game.board.hinted.length > 0 && "with hints",
  ];
}

/** What a finished daily offers while its day lasts, in place of its seed and its rematch. */
export function dailyEnding(call: Call, game: Game): { text: string; rows: Row[] } {
  const isRanked = game.origin === "daily";
  const share = isRanked && button(customId("daily", game.id, "share"), { label: "Share result", style: "good" });
  const practise = button(customId("daily", game.id, "practise"), { label: "Practise" });
  const next = subtext(`The next daily starts <t:${dayStart((game.day ?? 0) + 1) / 1000}:R>.`);
  return {
    text: lines(isRanked ? dailyResult(call, game) : "That was practice: only your first attempt is ranked.", next),
    rows: [row(share, practise, replayButton(game))],
  };
}
