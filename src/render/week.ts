/** The daily card's picture: the week as steps that rise with the difficulty. It shows nothing of any day's games. */

import { LRUCache } from "lru-cache";
import { seededRandom } from "../engine/random.ts";
import { encodeDrawing } from "./picture/encode.ts";
import { PALETTE } from "./picture/palette.ts";
import { spritesAt } from "./picture/sprites.ts";

const [WIDTH, HEIGHT] = [490, 140];
const STEP = WIDTH / 7;
const RISE = 13;
const FIGURE = 36;
const STARS = 40;
const FOES = ["monster", "bat", "ghost", "ogre", "bomb-lit"];

/** Every server's card has the same, and at most three days are under way in the world's zones. */
const pictures = new LRUCache<number, Buffer>({ max: 4 });

/** `today` is an index into the week's `difficulties`. `day` picks the stars and the foes. */
export async function weekPicture(day: number, today: number, difficulties: readonly number[]): Promise<Buffer> {
  const known = pictures.get(day);
  if (known) return known;
  const sprite = await spritesAt(FIGURE);
  const [sky, week] = [seededRandom(`sky ${day}`), seededRandom(`week ${day - today}`)];
  const foes = week.shuffled(FOES);
  const picture = encodeDrawing({
    width: WIDTH,
    height: HEIGHT,
    background: PALETTE.night,
    paint(canvas) {
      for (let star = 0; star < STARS; star++)
        canvas.fill(sky.below(WIDTH), sky.below(HEIGHT), 2, 2, sky.pick([PALETTE.ledge, PALETTE.faint, PALETTE.sky]));
      for (const [index, difficulty] of difficulties.entries()) {
        const [left, top] = [index * STEP, HEIGHT - (difficulty + 1) * RISE];
        const [x, y] = [left + STEP / 2, top - FIGURE / 2];
        const colour = index === today ? PALETTE.gold : index < today ? PALETTE.shade : PALETTE.stone;
        canvas.fill(left + 2, top, STEP - 4, HEIGHT - top, colour);
        if (index === today) {
          canvas.stamp(sprite("rabbit"), x - FIGURE / 2 + 2, y);
          canvas.stamp(sprite("mole"), x + FIGURE / 2 - 2, y);
        } else if (index < today) canvas.stamp(sprite("diamond"), x, y);
        else
          canvas.stamp(
            sprite(index === difficulties.length - 1 ? "flag" : (foes[index % foes.length] as string)),
            x,
            y,
          );
      }
    },
  });
  pictures.set(day, picture);
  return picture;
}
