import { uploadLimit } from "../../discord/answer.ts";
import { completeOptions, type DungeonOptions } from "../../engine/dungeon/options.ts";
import { dungeonRules } from "../../engine/dungeon/rules.ts";
import { fileWithin } from "../../render/upload.ts";
import { randomId } from "../../store/games.ts";
import type { MadeDungeon } from "../../workers/tasks/dungeons.ts";
import { fitted, openingFor } from "../boards/board.ts";
import type { Call } from "../services.ts";
import { dungeonBoard } from "./board.ts";
import type { DungeonBoard } from "./session.ts";

function dungeonTitle(options: DungeonOptions): string {
  const { rows, columns, wrapping, mode } = completeOptions(options);
  return `${rows}×${columns}${wrapping ? " wrapping" : ""}${mode === "play" ? "" : ` ${mode}`}`;
}

export function makeDungeon(call: Call, options: DungeonOptions, seed: string): Promise<MadeDungeon> {
  return call.services.workers.run(call.user, "makeDungeon", { options, seed });
}

export async function startDungeon(call: Call, board: DungeonBoard, seed: string = randomId()): Promise<void> {
  await postDungeon(call, board, await makeDungeon(call, board.options, seed));
}

export async function postDungeon(call: Call, board: DungeonBoard, made: MadeDungeon): Promise<void> {
  const session = call.services.sessions.start(
    dungeonRules,
    made,
    openingFor(call, dungeonTitle(board.options), board),
  );
  const post = await dungeonBoard(call, session);
  if (made.transcript === undefined) return call.answer.send(post);
  const file = fileWithin(uploadLimit(call.interaction), "transcript.txt", Buffer.from(made.transcript));
  const tooLarge = "The transcript is too large to upload here. `warren dungeon` prints it from the same options.";
  await call.answer.send(
    file ? { ...post, files: [...(post.files ?? []), file] } : { ...post, content: fitted(post.content, tooLarge) },
  );
}
