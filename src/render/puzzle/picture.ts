import type { Size } from "../../engine/puzzle/grid.ts";
import { type Level, LIVES, type Scene, SEATS } from "../../engine/puzzle/index.ts";
import type { ScenePlayer } from "../../engine/puzzle/scene.ts";
import { say, truncate } from "../../engine/text.ts";
import { english } from "../../text/language.ts";
import { type BarItem, drawBanner, drawLine } from "../picture/bar.ts";
import { Canvas } from "../picture/canvas.ts";
import { PALETTE } from "../picture/palette.ts";
import { spritesAt } from "../picture/sprites.ts";
import { CHARACTERS, Painter } from "./painter.ts";

const BAR_ICON = 22;
const BAR_HEIGHT = 56;
const LEAST_WIDTH = 380;

/** A level that reserves rows for the status bar needs no strip below it. */
export function pictureSize(level: Size & Pick<Level, "statusBar">, side: number): Size {
  return {
    width: Math.max(LEAST_WIDTH, level.width * side),
    height: level.height * side + (level.statusBar ? 0 : BAR_HEIGHT),
  };
}

/** The whole map with tiles of `side` pixels. */
export async function drawPuzzle(scene: Scene, side: number): Promise<Canvas> {
  const { width, height } = pictureSize(scene, side);
  const canvas = new Canvas(width, height, PALETTE.night);
  const sprites = await spritesAt(side);
  const left = (width - scene.width * side) >> 1;
  const painter = new Painter(canvas, scene, sprites, left, side);
  painter.ground();
  painter.things();
  painter.torchlight();
  painter.bombsAndBeings();

  const bar = scene.statusBar;
  if (bar) {
    canvas.fill(0, bar.row * side, width, bar.height * side, PALETTE.panel);
    [tally(scene), ...scene.players.map(inventory)].forEach((items, line) => {
      drawLine(canvas, sprites, items, left + bar.column * side, (bar.row + line + 0.5) * side);
    });
  } else {
    const top = height - BAR_HEIGHT;
    const icons = await spritesAt(BAR_ICON);
    canvas.fill(0, top, width, BAR_HEIGHT, PALETTE.panel);
    canvas.write(truncate(scene.title, Math.floor(width / 12) - 1), 8, top + 7, 2, PALETTE.gold);
    drawLine(canvas, icons, [...tally(scene), ...scene.players.flatMap(inventory)], 6, top + 39);
  }
  if (scene.status === "lost") drawBanner(canvas, english.plain(say("puzzle-banner-lost")));
  if (scene.status === "won") drawBanner(canvas, english.plain(say("puzzle-banner-won")));
  return canvas;
}

function tally({ lives, score }: Scene): BarItem[] {
  const hearts = Array.from({ length: LIVES }, (_, life) => ({ tile: life < lives ? "heart" : "heart-lost" }));
  return [...hearts, { tile: "diamond" }, `${score} `];
}

function inventory({ keys, item }: ScenePlayer, seat: number): BarItem[] {
  const held = [...(keys > 0 ? [{ tile: "key" }, keys > 1 ? `${keys}` : ""] : []), ...(item ? [{ tile: item }] : [])];
  return [{ tile: CHARACTERS[seat] as string }, `${SEATS[seat]}`, ...held, " "];
}
