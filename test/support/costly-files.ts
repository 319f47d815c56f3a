/** Small files that ask a decoder for a great deal of memory. */
import { crc32, deflateSync } from "node:zlib";
import sharp from "sharp";

function chunk(type: string, data: Buffer) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const numbers = (value: number) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  return Buffer.concat([numbers(data.length), body, numbers(crc32(body))]);
}

/** All of one grey, or with `isHeaderOnly` cut off after its first rows. */
export function blankPng(
  width: number,
  height: number,
  { bits = 8, colour = 0, isInterlaced = false, isHeaderOnly = false } = {},
) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, bits, colour, 0, 0, +isInterlaced]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const row = 1 + Math.ceil((width * bits * (colour === 2 ? 3 : 1)) / 8);
  const data = deflateSync(Buffer.alloc(row * (isHeaderOnly ? 2 : height)));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", data),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** One pixel in the far corner of a canvas of 8000 by 8000. */
export const HUGE_GIF = Buffer.from("474946383961401f401f800000ffffff0000002c3f1f3f1f010001000002024401003b", "hex");

export function blankJpeg(width: number, height: number, progressive: boolean) {
  const create = { width, height, channels: 3, background: "white" } as const;
  return sharp({ create }).jpeg({ progressive, chromaSubsampling: "4:4:4", optimiseCoding: false }).toBuffer();
}
