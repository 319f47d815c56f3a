import type { Size } from "../../engine/puzzle/grid.ts";
import {
  type PuzzleEvent,
  type PuzzleSetup,
  type PuzzleState,
  type Scene,
  sceneOf,
  titleOf,
} from "../../engine/puzzle/index.ts";
import { namedLevelAt } from "../../engine/puzzle/state.ts";
import { lines } from "../../engine/text.ts";
import { english } from "../../text/language.ts";
import type { GameView } from "../game-view.ts";
import type { Canvas } from "../picture/canvas.ts";
import { drawPuzzle, pictureSize } from "./picture.ts";
import { puzzleMap } from "./text.ts";
import { puzzleNews, puzzleStatus, riddleText } from "./words.ts";

/** Tiles come in a few sizes, so that few tile sheets are ever made. */
function sideWithin({ width, height }: Size, pixels: Size): number {
  return (
    [48, 40, 32, 24, 20, 16, 12].find((side) => side * width <= pixels.width && side * height <= pixels.height) ?? 8
  );
}

const STILL: Size = { width: 1280, height: 640 };
const FILM: Size = { width: 480, height: 264 };

export function drawStill(scene: Scene): Promise<Canvas> {
  return drawPuzzle(scene, sideWithin(scene, STILL));
}

export const puzzleView: GameView<PuzzleSetup, PuzzleState, PuzzleEvent> = {
  chapter(setup, state) {
    return setup.levels.length > 1 ? titleOf(namedLevelAt(setup, state.levelIndex)) : undefined;
  },
  map: (setup, state, seat) => english.markdown(puzzleMap(sceneOf(setup, state), seat)),
  status(setup, state) {
    const scene = sceneOf(setup, state);
    return english.markdown(lines(puzzleStatus(scene), riddleText(scene)));
  },
  news: (setup, _state, events) => puzzleNews(setup, events).map((news) => english.markdown(news)),
  picture: (setup, state) => drawStill(sceneOf(setup, state)),
  film(setup) {
    const sizes = setup.levels.map(({ level }) => pictureSize(level, sideWithin(level, FILM)));
    return {
      width: Math.max(...sizes.map(({ width }) => width)),
      height: Math.max(...sizes.map(({ height }) => height)),
      draw(state) {
        const scene = sceneOf(setup, state);
        return drawPuzzle(scene, sideWithin(scene, FILM));
      },
    };
  },
};
