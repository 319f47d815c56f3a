import { promisify } from "node:util";
import { crc32, deflate, deflateSync } from "node:zlib";
import sharp, { type Sharp } from "sharp";
import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import { pause } from "../../util/pause.ts";
import { type Bitmap, Canvas, type Drawing, painted } from "./canvas.ts";
import { COLOURS, channelsOf, PALETTE } from "./palette.ts";

// Every picture is new, so libvips' cache would only hold memory.
sharp.cache(false);

const MAX_FRAMES = 200;
const MAX_ANIMATION_PIXELS = 24_000_000;
/** All frames are in memory together, at five bytes a pixel. As much again is left for the program and the encoder. */
const BYTES_PER_PIXEL = 10;
const LAST_FRAME_MS = 2500;

const PNG_SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const PNG_PALETTE = chunk("PLTE", Buffer.from(COLOURS.flatMap(channelsOf)));
const PNG_END = chunk("IEND", Buffer.alloc(0));

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, "latin1");
  data.copy(bytes, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

const DEFLATION = { level: 3 };

export function encodePng({ width, height, pixels }: Bitmap): Buffer {
  const memory = new Uint8Array((width + 1) * height);
  memory.set(pixels);
  return pngOf(deflateSync(scanlines(memory, width, height), DEFLATION), width, height);
}

/** Every board is painted here. With new memory for each, collecting the garbage took longer than the painting. */
let sharedPixels = new Uint8Array(0);

export function encodeDrawing(drawing: Drawing): Buffer {
  const { width, height } = drawing;
  if (sharedPixels.length < (width + 1) * height) sharedPixels = new Uint8Array((width + 1) * height);
  painted(drawing, sharedPixels);
  return pngOf(deflateSync(scanlines(sharedPixels, width, height), DEFLATION), width, height);
}

/** For the main thread, where a large picture must let presses through. */
export async function encodeBetweenPresses(drawing: Drawing): Promise<Buffer> {
  const { width, height, background } = drawing;
  if (!drawing.paintInLayers) return encodeDrawing(drawing);
  const memory = new Uint8Array((width + 1) * height);
  for (const _ of drawing.paintInLayers(new Canvas(width, height, background, memory))) await pause();
  return pngOf(await promisify(deflate)(scanlines(memory, width, height), DEFLATION), width, height);
}

/** `memory` begins with the pixels, and has a byte to spare for each row. This puts a 0 before each, for no filter. */
function scanlines(memory: Uint8Array, width: number, height: number): Uint8Array {
  for (let row = height - 1; row >= 0; row--) {
    memory.copyWithin(row * (width + 1) + 1, row * width, (row + 1) * width);
    memory[row * (width + 1)] = 0;
  }
  return memory.subarray(0, (width + 1) * height);
}

/** Written here because sharp takes no indexed pixels: it would quantise every picture anew. */
function pngOf(data: Buffer, width: number, height: number): Buffer {
  // After the size: eight bits a pixel, in indexed colour.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([PNG_SIGNATURE, chunk("IHDR", header), PNG_PALETTE, chunk("IDAT", data), PNG_END]);
}

const RGBA = new Uint32Array(Uint8Array.from(COLOURS.flatMap((colour) => [...channelsOf(colour), 255])).buffer);

/** Frames of `pageHeight` rows, one below another. */
function filmImage({ pixels, width, height }: Bitmap, pageHeight: number): Sharp {
  const rgba = new Uint32Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) rgba[at] = RGBA[pixels[at] as number] as number;
  return sharp(new Uint8Array(rgba.buffer), {
    raw: { width, height, channels: 4, pageHeight },
    limitInputPixels: false,
  });
}

/** Draws the states of one game for an animation, none larger than the size given. */
export interface FilmSet<State> {
  readonly width: number;
  readonly height: number;
  draw(state: State): Promise<Drawing>;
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
export async function encodeFilm(
  film: Film,
  maxBytes: number,
  { progress, memoryBytes }: { progress(share: number): void; memoryBytes: number },
): Promise<Buffer> {
  const { width, height, last } = film;
  const pixels = Math.min(MAX_ANIMATION_PIXELS, memoryBytes / BYTES_PER_PIXEL);
  let length = Math.min(last + 1, MAX_FRAMES + 1, Math.max(2, Math.floor(pixels / (width * height))));
  for (;;) {
    const numbers = Array.from({ length }, (_, index) => Math.round((index * last) / Math.max(1, length - 1)));
    const strip = new Canvas(width, height * length, PALETTE.night);
    let drawn = 0;
    for await (const frame of film.frames(numbers)) {
      strip.draw(frame, (width - frame.width) >> 1, drawn * height + ((height - frame.height) >> 1));
      progress(++drawn / length);
    }
    const pace = length > 60 ? 120 : 250;
    const delay = numbers.map((_, index) => (index === length - 1 ? LAST_FRAME_MS : pace));
    const webp = await filmImage(strip, height)
      .webp({ lossless: true, effort: 0, quality: 20, delay, loop: 0 })
      .toBuffer();
    if (webp.length <= maxBytes) return webp;
    if (length <= 2) throw new Refusal(say("upload-film-too-large"));
    length = Math.max(2, Math.floor((0.8 * length * maxBytes) / webp.length));
  }
}
