/** How far a channel has come, for its board and for `/setup`. */

import { dotted, joined, say, type Text } from "../engine/text.ts";
import type { BackEnd } from "../games/back-end.ts";
import { titleOf } from "../games/index.ts";
import type { Channel } from "../store/channels.ts";
import { stageKind } from "./controls.ts";

export function describePack({ rules }: BackEnd, pack: string): Text {
  return titleOf({ ...rules, title: pack, details: null }, 100);
}

export function describeProgress({ pack, place, record }: Channel, backEnd: BackEnd): Text {
  const score = record !== null && backEnd.names?.score?.(record);
  return dotted(
    joined("comma", [
      pack !== null && describePack(backEnd, pack),
      say("channel-place", { level: place + 1, what: stageKind(backEnd) }),
    ]),
    score && say("channel-record", { score }),
  );
}
