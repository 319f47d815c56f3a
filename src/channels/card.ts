/** What a win, or a run that got somewhere, leaves in its channel. */

import { Refusal } from "../engine/refusal.ts";
import { dotted, lines, say, small, spaced } from "../engine/text.ts";
import type { Screen } from "../render/screen.ts";
import type { Upload } from "../render/upload.ts";
import { challengeButton, gameLine, replayButton } from "../table/board.ts";
import { named } from "../table/names.ts";
import type { Services } from "../table/services.ts";
import type { Table } from "../table/table.ts";
import { winningLine } from "../table/winning-line.ts";

const MOST_NAMED = 20;
/** Far below any server's upload limit, and quick on a phone. */
const MOST_FILM_BYTES = 4 * 2 ** 20;

/** Of every step, or of those with the `shown` numbers. Nothing waits for it if that fails: Replay can animate it later. */
export async function filmOfWin(
  { sessions, workers, log }: Services,
  table: Table,
  shown?: number[],
): Promise<Upload[]> {
  const input = async () => ({ recording: await sessions.recording(table), shown, maxBytes: MOST_FILM_BYTES });
  const asker = { user: table.channel?.id ?? table.game.id, guild: null };
  const film = await workers.run(asker, "filmGame", input).catch((error: unknown) => {
    if (!(error instanceof Refusal)) log.error({ err: error }, "A win could not be animated");
  });
  return film ? [{ name: "win.webp", bytes: film, description: say("card-animation") }] : [];
}

export async function cardOf(services: Services, table: Table): Promise<Screen> {
  const { sessions } = services;
  const { game, backEnd } = table;
  const { par, score = 0 } = backEnd.achievement(table) ?? {};
  const { numbers, points } = winningLine(table, await sessions.timeline(table).entries(), par);
  const earners = [...points]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([player, earned]) => {
      const earner = game.players[player];
      return earner?.user ? [say("card-earner", { user: named(earner), points: earned })] : [];
    });
  const steps = numbers.length;
  const screen = backEnd.screen(table, { seat: 0, movers: [] });
  return {
    lines: [
      spaced(game.status === "won" && "🏆", screen.heading),
      game.status !== "won" && lines(...screen.news, screen.advice),
      backEnd.describeScore?.(score) ??
        (par === undefined ? say("card-steps", { steps }) : say("card-against-par", { steps, par })),
      dotted(
        ...earners.slice(0, MOST_NAMED),
        earners.length > MOST_NAMED && say("list-many", { count: earners.length - MOST_NAMED }),
      ),
      small(gameLine(game)),
    ],
    files: await filmOfWin(services, table, [0, ...numbers]),
    controls: [[replayButton(game.id), challengeButton(table)]],
  };
}
