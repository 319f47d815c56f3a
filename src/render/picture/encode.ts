import sharp, { type Sharp } from "sharp";
import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import { type Bitmap, Canvas, PALETTE } from "./canvas.ts";

// Every picture is new, so libvips' cache would only hold memory.
sharp.cache(false);

const MAX_FRAMES = 200;
/** All frames are in memory together, at four bytes a pixel. */
const MAX_ANIMATION_PIXELS = 24_000_000;
const LAST_FRAME_MS = 2500;

function rawImage({ pixels, width, height }: Bitmap, pageHeight?: number): Sharp {
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  return sharp(bytes, { raw: { width, height, channels: 4, pageHeight }, limitInputPixels: false });
}

export function encodePng(bitmap: Bitmap): Promise<Buffer> {
  return rawImage(bitmap).png({ compressionLevel: 4 }).toBuffer();
}

/** Draws the states of one game for an animation, none larger than the size given. */
export interface FilmSet<State> {
  readonly width: number;
  readonly height: number;
  draw(state: State): Promise<Canvas>;
}

export interface Film {
  /** Frames are numbered from 0 to `last`. */
  readonly last: number;
  /** The size of the largest frame; smaller ones are centred. */
  readonly width: number;
  readonly height: number;
  /** Draws the frames with these numbers, which ascend. */
  frames(numbers: readonly number[]): AsyncIterable<Bitmap> | Iterable<Bitmap>;
}

/** An animated WebP of at most `maxBytes`. A long film skips frames evenly, and keeps its first and last. */
export async function encodeFilm(film: Film, maxBytes: number, progress: (share: number) => void): Promise<Buffer> {
  const { width, height, last } = film;
  let length = Math.min(last + 1, MAX_FRAMES + 1, Math.max(2, Math.floor(MAX_ANIMATION_PIXELS / (width * height))));
  for (;;) {
    const numbers = Array.from({ length }, (_, index) => Math.round((index * last) / Math.max(1, length - 1)));
    const strip = new Canvas(width, height * length, PALETTE.night);
    let drawn = 0;
    for await (const frame of film.frames(numbers)) {
      const corner = (drawn * height + ((height - frame.height) >> 1)) * width + ((width - frame.width) >> 1);
      for (let row = 0; row < frame.height; row++) {
        strip.pixels.set(frame.pixels.subarray(row * frame.width, (row + 1) * frame.width), corner + row * width);
      }
      progress(++drawn / length);
    }
    const pace = length > 60 ? 120 : 250;
    const delay = numbers.map((_, index) => (index === length - 1 ? LAST_FRAME_MS : pace));
    const webp = await rawImage(strip, height)
      .webp({ lossless: true, effort: 0, quality: 20, delay, loop: 0 })
      .toBuffer();
    if (webp.length <= maxBytes) return webp;
    if (length <= 2) throw new Refusal(say("upload-film-too-large"));
    length = Math.max(2, Math.floor((0.8 * length * maxBytes) / webp.length));
  }
}
