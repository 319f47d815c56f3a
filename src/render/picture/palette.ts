/** The colours that all pictures share. */
export const PALETTE = {
  night: 0x14121f,
  panel: 0x242038,
  stone: 0x3d3a55,
  sand: 0xf0e2c0,
  ink: 0xf7f3e8,
  faint: 0x9d98b8,
  red: 0xe8433f,
  green: 0x2fb866,
  gold: 0xffc233,
  blue: 0x2f8fe8,
  violet: 0xa45de0,
} as const;
