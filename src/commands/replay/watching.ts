/** The two ways to watch: one frame at a time, or as an animation. */

import { setTimeout as sleep } from "node:timers/promises";
import { reveal, stagesUpTo } from "../../contests/seen.ts";
import { uploadLimit } from "../../discord/answer.ts";
import { dotted, lines, say, small, type Text } from "../../engine/text.ts";
import { type Button, controlId, type Screen } from "../../render/screen.ts";
import { isGame, type Watchable, whyClosed } from "../../sessions/access.ts";
import { bestLineButton } from "../../table/board.ts";
import type { Call } from "../../table/services.ts";
import { openTable, stageOf } from "../../table/table.ts";
import { nameOf, originOf, titleIn } from "../listing.ts";
import { lastFrameOf, type ReplayView, reelOf } from "./reel.ts";

const PROGRESS_EVERY_MS = 1200;

function placeLine(watchable: Watchable, step: number): Text {
  return dotted(say("game-id", { id: watchable.id }), say("step-number", { step }), originOf(watchable));
}

/** Refuses a frame that would spoil a contest for the caller. True if it could for others here. */
export async function revealFrame(call: Call, watched: Watchable, number: number): Promise<boolean> {
  if (!isGame(watched)) return false;
  const table = await openTable(call.services, watched);
  const state = watched.stage === 0 ? table.state : await call.services.sessions.timeline(table).stateAt(number);
  return (await reveal(call, table, [stageOf({ ...table, state })])) !== undefined;
}

/** One frame and its controls. They carry the game, the step and the view, so nothing is kept between presses. */
export async function scrubber(
  call: Call,
  watched: Watchable,
  number: number,
  view: ReplayView,
  note?: Text,
): Promise<Screen> {
  await revealFrame(call, watched, number);
  const frame = await (await reelOf(call, watched)).frame(number, view);
  const control = (name: string, look: Omit<Button, "id">): Button => ({
    id: controlId("replay", watched.id, number, view, name),
    ...look,
  });
  // A search has only pictures, no events to skip to, and nothing to export or play on from.
  const game = isGame(watched) && watched;
  const isOpen = game && !whyClosed(game, call.services.now());
  const last = lastFrameOf(watched);
  // An unfinished game may have more steps by the time of the press.
  const [atStart, atEnd] = [number === 0, number === last && !(game && game.status === "playing")];
  const heading = say("replay-heading", { game: nameOf(watched), title: titleIn(watched, 60) });
  return {
    lines: [
      lines(heading, small(dotted(placeLine(watched, number), say("replay-length", { last })))),
      ...frame.lines,
      note,
    ],
    files: frame.files,
    controls: [
      [
        control("first", { emoji: "⏮️", disabled: atStart }),
        control("back", { emoji: "◀️", style: "main", disabled: atStart }),
        control("forward", { emoji: "▶️", style: "main", disabled: atEnd }),
        control("last", { emoji: "⏭️", disabled: atEnd }),
      ],
      [
        game && control("previous event", { label: say("replay-previous-event"), disabled: atStart }),
        game && control("next event", { label: say("replay-next-event"), disabled: atEnd }),
        control("jump", { label: say("replay-jump") }),
      ],
      [
        control("animate", { label: say("replay-animate"), emoji: "🎬" }),
        game && control("view", { label: say("view-as", { view: view === "text" ? "picture" : "text" }) }),
        isOpen && bestLineButton(await openTable(call.services, game)),
      ],
      isOpen && [
        control("branch", { label: say("replay-branch") }),
        control("export", { label: say("replay-export") }),
      ],
    ],
  };
}

function progressBar(percent: number): Screen {
  const filled = Math.floor(percent / 10);
  return { lines: [say("animation-progress", { bar: "▰".repeat(filled) + "▱".repeat(10 - filled), percent })] };
}

/** Answers with a progress bar, and then replaces it with the animation. */
export async function animate(call: Call, watched: Watchable, isPrivate: boolean): Promise<void> {
  const { answer, interaction, services } = call;
  const spoils = isGame(watched) && (await reveal(call, await openTable(services, watched), stagesUpTo(watched.stage)));
  const reel = await reelOf(call, watched);
  services.workers.checkRoom(call);
  let percent = 0;
  const film = reel.film(uploadLimit(interaction), (now) => {
    percent = now;
  });
  const done = Promise.allSettled([film]);
  await (isPrivate || spoils ? answer.whisper(progressBar(0)) : answer.send(progressBar(0)));
  while (!(await Promise.race([done, sleep(PROGRESS_EVERY_MS, false, { ref: false })]))) {
    await answer.update(progressBar(percent));
  }
  try {
    const game = nameOf(watched);
    await answer.update({
      lines: [
        say("animation-heading", { game, title: titleIn(watched, 60) }),
        small(placeLine(watched, lastFrameOf(watched))),
      ],
      files: [{ name: "replay.webp", bytes: await film, description: say("animation-described", { game }) }],
    });
  } catch (error) {
    await answer.update({ lines: [say("animation-failed")] });
    throw error;
  }
}
