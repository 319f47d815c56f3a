import { setTimeout as sleep } from "node:timers/promises";
import { uploadLimit } from "../../discord/answer.ts";
import { lines, plain, subtext } from "../../render/markdown.ts";
import type { Game } from "../../store/games.ts";
import { progressCell } from "../../workers/progress.ts";
import { gameLine } from "../boards/board.ts";
import type { Call } from "../services.ts";
import { reelOf } from "./reel.ts";

const PROGRESS_EVERY_MS = 1200;

function progressBar(percent: number): string {
  const filled = Math.floor(percent / 10);
  return `🎬 Animating… ${"▰".repeat(filled)}${"▱".repeat(10 - filled)} ${percent}%`;
}

/** Answers with a progress bar, and then replaces it with the animation. */
export async function animate(call: Call, game: Game, isPrivate: boolean): Promise<void> {
  const { answer, interaction } = call;
  const percent = progressCell();
  const film = reelOf(call, game).film(uploadLimit(interaction), percent);
  const done = film.then(
    () => true,
    () => true,
  );
  // A full pool refuses at once, and that should be a private answer.
  if (await Promise.race([done, sleep(0, false)])) await film;
  const waiting = { content: progressBar(0) };
  await (isPrivate ? answer.whisper(waiting) : answer.send(waiting));
  while (!(await Promise.race([done, sleep(PROGRESS_EVERY_MS, false, { ref: false })]))) {
    await answer.update({ content: progressBar(Atomics.load(percent, 0)) });
  }
  try {
    const files = [
      { name: "replay.webp", bytes: await film, description: `An animation of a ${game.kind}, from start to end` },
    ];
    await answer.update({ content: lines(`🎬 **${game.kind}** ${plain(game.title)}`, subtext(gameLine(game))), files });
  } catch (error) {
    await answer.update({ content: "🎬 The animation could not be made." });
    throw error;
  }
}
