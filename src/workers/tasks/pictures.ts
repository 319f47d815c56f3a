import { knownGame } from "../../render/games.ts";
import { encodePng } from "../../render/picture/encode.ts";

export async function drawBoard(input: {
  kind: string;
  version: number;
  setup: unknown;
  state: unknown;
}): Promise<Uint8Array> {
  return encodePng(await knownGame(input).view.picture(input.setup, input.state));
}
