import type { GameEvent } from "../engine/game.ts";
import type { Canvas } from "./picture/canvas.ts";

/** How a game is shown, live and in replay. Text is ready for Discord, and shows only what the players may know. */
export interface GameView<Setup, State, Event extends GameEvent> {
  /** In a game of several parts, the name of the present one, as plain text. */
  chapter?(setup: Setup, state: State): string | undefined;
  /** A code block that fits a phone, around the given seat's character. */
  map(setup: Setup, state: State, seat: number): string;
  status(setup: Setup, state: State): string;
  news(setup: Setup, state: State, events: readonly Event[]): string[];
  picture(setup: Setup, state: State): Promise<Canvas>;
  /** Whether that picture takes long enough to belong in a worker. */
  isLarge?(setup: Setup): boolean;
  /** Smaller pictures for an animation, none larger than the size given with them. */
  film(setup: Setup): { width: number; height: number; draw(state: State): Promise<Canvas> };
}
