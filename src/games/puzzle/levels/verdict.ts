import { type NamedLevel, previewScene, titleOf } from "../../../engine/puzzle/index.ts";
import type { Verdict } from "../../../engine/puzzle/solver/solve.ts";
import { say } from "../../../engine/text.ts";
import { encodeDrawing } from "../../../render/picture/encode.ts";
import { drawWhole } from "../../../render/puzzle/picture.ts";
import { describeSlips, describeVerdict } from "../../../render/puzzle/words.ts";
import type { Screen } from "../../../render/screen.ts";
import type { Call } from "../../../table/services.ts";

export type Judged = NamedLevel & { readonly verdict: Verdict };

export async function judged(call: Call, named: NamedLevel): Promise<Judged> {
  return { ...named, verdict: await call.services.workers.run(call, "judgeLevel", named.level) };
}

/** A level's picture, its likely slips and the solver's verdict. */
export async function verdictScreen(named: Judged): Promise<Screen> {
  const { level, verdict } = named;
  return {
    lines: [
      say("levels-checked", { title: titleOf(named), width: level.width, height: level.height }),
      describeSlips(level),
      describeVerdict(verdict, level),
    ],
    files: [
      {
        name: "level.png",
        bytes: encodeDrawing(await drawWhole(previewScene(named))),
        description: say("levels-preview"),
      },
    ],
  };
}
