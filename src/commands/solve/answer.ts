import { uploadLimit } from "../../discord/answer.ts";
import { type Button, button, customId, type Row, row } from "../../discord/components.ts";
import type { Size } from "../../engine/maze/maze.ts";
import { formatHeader } from "../../engine/maze/read/header.ts";
import type { SolveOptions } from "../../engine/maze/solve.ts";
import { oneLine, shorten } from "../../engine/words.ts";
import { dotted, lines, plain, subtext } from "../../render/markdown.ts";
import type { Game } from "../../store/games.ts";
import { english } from "../../text/language.ts";
import type { MapSource, SolveResult } from "../../workers/tasks/mazes.ts";
import { fitted, openingFor, replayButton } from "../boards/board.ts";
import type { Call } from "../services.ts";

export const SOLVE = "solve";

export async function answerSolve(
  call: Call,
  name: string,
  options: SolveOptions,
  fetchMap: () => Promise<MapSource>,
): Promise<void> {
  const { services, answer, interaction, user } = call;
  const result = await services.workers.run(user, "solveMap", async () => ({
    source: await fetchMap(),
    options,
    uploadLimit: uploadLimit(interaction),
  }));
  const title = shorten(oneLine(name), 60);
  const game = keep(call, title, options, result);
  const refit = game && result.fit ? refitButton(game, result.fit) : false;
  if ("fault" in result) return answer.whisper({ content: english.markdown(result.fault), components: rowOf(refit) });

  const { size, warnings, text, files } = result;
  const header = options.header
    ? `read as ${formatHeader(size)}`
    : `${size.rows}×${size.columns}${size.levels > 1 ? `×${size.levels}` : ""}`;
  return answer.send({
    content: fitted(
      english.markdown(text),
      lines(...warnings.map((warning) => `⚠️ ${english.markdown(warning)}`)),
      subtext(dotted(plain(title), header, game && `Game ${game.id}`)),
    ),
    files,
    components: rowOf(game ? replayButton(game) : false, refit),
  });
}

function rowOf(...buttons: (Button | false)[]): Row[] {
  return buttons.some(Boolean) ? [row(...buttons)] : [];
}

function refitButton({ id }: Game, fit: Size): Button {
  const label = `Solve it as ${formatHeader(fit)}`;
  return button(customId(SOLVE, id, fit.rows, fit.columns, fit.levels), { label, style: "main" });
}

/** Stores the solve for its buttons. The route matters more, so a database that fails costs only them. */
function keep(call: Call, title: string, options: SolveOptions, result: SolveResult): Game | undefined {
  const { packed } = result;
  if (!packed) return undefined;
  const { store, log, now } = call.services;
  const outcome =
    "fault" in result
      ? ({ origin: "unread", steps: 0, status: "lost", score: 0 } as const)
      : ({
          steps: result.frames,
          status: result.steps === undefined ? "lost" : "won",
          score: result.steps ?? 0,
        } as const);
  const fields = {
    ...openingFor(call, title, options),
    ...outcome,
    kind: SOLVE,
    version: 1,
    seed: "",
    playedAt: now(),
  };
  try {
    return store.write(
      () =>
        store.games.startedBy(fields.interaction) ?? store.games.add({ ...fields, setup: store.setups.add(packed) }),
    );
  } catch (err) {
    log.error({ err }, "A solve could not be stored");
    return undefined;
  }
}
