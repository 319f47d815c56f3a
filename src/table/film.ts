import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import type { Upload } from "../render/upload.ts";
import { SHORT_WAIT_MS } from "../workers/pool.ts";
import type { Services } from "./services.ts";
import type { Table } from "./table.ts";

/** Far below any server's upload limit, and quick on a phone. */
const MOST_FILM_BYTES = 4 * 2 ** 20;

/** Of every step, or of those with the `shown` numbers. There is none if the workers are busy or it fails: Replay can animate it later. */
export async function filmOfWin(
  { sessions, workers, log }: Services,
  table: Table,
  shown?: number[],
): Promise<Upload[]> {
  const input = async () => ({ recording: await sessions.recording(table), shown, maxBytes: MOST_FILM_BYTES });
  const asker = { user: table.channel?.id ?? table.game.id, guild: null, patienceMs: SHORT_WAIT_MS };
  const film = await workers.run(asker, "filmGame", input).catch((error: unknown) => {
    if (!(error instanceof Refusal)) log.error({ err: error }, "A win could not be animated");
  });
  return film ? [{ name: "win.webp", bytes: film, description: say("card-animation") }] : [];
}
