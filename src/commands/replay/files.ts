import type { Attachment } from "discord.js";
import { uploadLimit } from "../../discord/answer.ts";
import { downloadText } from "../../discord/download.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Text } from "../../engine/text.ts";
import { oneLine } from "../../engine/words.ts";
import { knownGame } from "../../render/games.ts";
import type { Session } from "../../sessions/sessions.ts";
import { MAX_FILE_STEPS, MAX_STEPS_FILE_BYTES } from "../../sessions/steps-file.ts";
import type { Game } from "../../store/games.ts";
import { openingFor } from "../boards/board.ts";
import type { Call } from "../services.ts";
import { recordingOf } from "./reel.ts";

export async function exportSteps({ services, answer, user, interaction }: Call, session: Session): Promise<void> {
  const { id, steps } = session.game;
  if (steps > MAX_FILE_STEPS)
    throw new Refusal(`This game is longer than the ${MAX_FILE_STEPS} steps that a file may hold.`);
  answer.expectPrivate();
  const bytes = Buffer.from(await services.workers.run(user, "exportGame", async () => recordingOf(services, session)));
  if (bytes.length > uploadLimit(interaction))
    throw new Refusal("The file would be larger than the upload limit here.");
  const content = `Game ${id} as a file. It names no people. \`/replay file:\` or \`warren replay\` plays it anywhere.`;
  await answer.whisper({ content, files: [{ name: `${id}.steps`, bytes }] });
}

/** Stores a file that checks out as a game of the caller's, so that it has a replay like any other. */
export async function importSteps(call: Call, file: Attachment): Promise<{ game?: Game; verdict: Text }> {
  const { services, user } = call;
  const imported = await services.workers.run(user, "importGame", () => downloadText(file, MAX_STEPS_FILE_BYTES));
  if (!imported.history) return { verdict: imported.verdict };
  const opening = { ...openingFor(call, oneLine(imported.title), null), origin: "import" } as const;
  return {
    game: services.sessions.start(knownGame(imported).rules, imported, opening).game,
    verdict: imported.verdict,
  };
}
