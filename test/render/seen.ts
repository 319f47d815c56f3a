import { createHash } from "node:crypto";
import type { GameScreen } from "../../src/games/back-end.ts";
import { encodeDrawing } from "../../src/render/picture/encode.ts";
import { english } from "../../src/text/language.ts";

/** All that a screen shows of its map. The picture is a hash, because a diff of its bytes would take minutes. */
export async function seen(screen: GameScreen) {
  const drawing = await screen.picture();
  const png = encodeDrawing(drawing);
  return {
    width: drawing.width,
    height: drawing.height,
    bytes: png.length,
    picture: createHash("sha256").update(png).digest("hex"),
    alt: english.plain(screen.describe()),
    text: english.plain(screen.text()),
  };
}
