import { knownGame } from "../../render/games.ts";
import type { Upload } from "../../render/upload.ts";
import type { Session } from "../../sessions/sessions.ts";
import { Busy } from "../../workers/pool.ts";
import { drawBoard } from "../../workers/tasks/pictures.ts";
import type { Call } from "../services.ts";

export async function boardPicture(
  { services, user }: Call,
  { game, setup, state }: Pick<Session, "game" | "setup" | "state">,
  description: string,
): Promise<Upload> {
  const input = { kind: game.kind, version: game.version, setup, state };
  // The step is stored by now, so its board is shown even when the workers have no room.
  const drawHereIfBusy = (error: unknown): Promise<Uint8Array> =>
    error instanceof Busy ? drawBoard(input) : Promise.reject(error);
  const drawing = knownGame(game).view.isLarge?.(setup)
    ? services.workers.run(user, "drawBoard", input).catch(drawHereIfBusy)
    : drawBoard(input);
  return { name: "board.png", bytes: await drawing, description };
}
